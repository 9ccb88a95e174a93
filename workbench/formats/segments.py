"""Paragraphs into segments, and translated segments into paragraphs again.

An anchor is the JSON array [place, start, end]: the paragraph, and the segment's span in
`Paragraph.reading`. Whatever is outside every span comes back from the original.
"""

import json
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.formats.faults import FileFault
from workbench.formats.model import Line, Unit
from workbench.formats.paragraphs import Kind, Paragraph, Stretch, Style, text_of
from workbench.formats.tagging import TaggedSentence
from workbench.text import tags
from workbench.text.languages import Language, LanguagePair
from workbench.text.sentences import sentence_spans

_UNSPACED_SCRIPTS = {"Hans", "Hant", "Jpan"}


class _Placed(NamedTuple):
    place: str
    start: int
    end: int
    unit: Unit


def split(paragraphs: Iterable[Paragraph], language: Language) -> list[Unit]:
    units = []
    for number, paragraph in enumerate(_distinct(paragraphs)):
        cutter, heading = _Cutter(paragraph), paragraph.heading
        for start, end in sentence_spans(paragraph.reading, language):
            _, sentence = cutter.cut(start, end)
            anchor = json.dumps([paragraph.place, start, end], separators=(",", ":"))
            units.append(Unit(TaggedSentence(sentence).source, "", number, heading, anchor))
            heading = 0
    return units


def rejoin(
    paragraphs: Sequence[Paragraph], units: Iterable[Unit], languages: LanguagePair
) -> list[list[Stretch] | None]:
    """Each paragraph's stretches with the targets in, or None for one that has no target."""
    placed = _by_place(units)
    if strays := placed.keys() - {paragraph.place for paragraph in paragraphs}:
        raise _misfit(placed[min(strays)][0].unit)
    return [
        _translated(paragraph, placed[paragraph.place], languages.target)
        if any(_has_target(each.unit) for each in placed[paragraph.place])
        else None
        for paragraph in paragraphs
    ]


def translated_lines(
    paragraphs: Iterable[Paragraph], units: Iterable[Unit], languages: LanguagePair
) -> list[Line]:
    distinct = list(_distinct(paragraphs))
    lines = []
    for paragraph, result in zip(distinct, rejoin(distinct, units, languages), strict=True):
        stretches = result or paragraph.stretches
        text = "".join(" " if each.kind is Kind.WRAP else each.text for each in stretches)
        if text.strip():
            lines.append(Line(text.strip("\r\n"), paragraph.heading, result is not None))
    return lines


def place_of(unit: Unit) -> str:
    return _placed(unit).place


class _Cutter:
    """Hands out a paragraph's stretches from left to right, cut at offsets in its reading."""

    def __init__(self, paragraph: Paragraph) -> None:
        self.rest = deque(paragraph.stretches)
        self._position = 0

    def cut(self, start: int, end: int) -> tuple[list[Stretch], list[Stretch]]:
        """What comes before the span, with the objects that flank it, and the span itself."""
        before = self._take_to(start)
        while self.rest and not self.rest[0].reading:
            before.append(self.rest.popleft())
        return before, self._take_to(end)

    def _take_to(self, offset: int) -> list[Stretch]:
        taken = []
        while self.rest and (room := offset - self._position) > 0:
            stretch = self.rest.popleft()
            if len(stretch.reading) > room:
                self.rest.appendleft(stretch._replace(text=stretch.text[room:]))
                stretch = stretch._replace(text=stretch.text[:room])
            self._position += len(stretch.reading)
            taken.append(stretch)
        return taken


def _translated(paragraph: Paragraph, placed: Sequence[_Placed], target: Language) -> list[Stretch]:
    cutter = _Cutter(paragraph)
    result: list[Stretch] = []
    previous = None
    for _, start, end, unit in placed:
        gap, stretches = cutter.cut(start, end)
        sentence = TaggedSentence(stretches)
        if sentence.source != unit.source:
            raise _misfit(unit)
        if previous is not None:
            gap = _respaced(gap, previous, unit, sentence.plain, target)
        result += gap
        result += sentence.translated(unit.target) if _has_target(unit) else stretches
        previous = unit
    return [*result, *cutter.rest]


def _respaced(
    gap: list[Stretch], left: Unit, right: Unit, style: Style, target: Language
) -> list[Stretch]:
    """What parts two sentences, with a space only if the target language writes one there."""
    text = text_of(gap)
    if target.script in _UNSPACED_SCRIPTS:
        if _has_target(left) and _has_target(right) and not text.strip(" "):
            return [each for each in gap if each.kind is not Kind.TEXT]
    elif (_has_target(left) or _has_target(right)) and not text and not left.target.endswith(" "):
        return [*gap, Stretch(" ", style=style)]
    return gap


def _distinct(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    seen = set()
    for paragraph in paragraphs:
        if paragraph.place not in seen:
            seen.add(paragraph.place)
            yield paragraph


def _has_target(unit: Unit) -> bool:
    return bool(unit.target.strip())


def _placed(unit: Unit) -> _Placed:
    try:
        place, start, end = json.loads(unit.anchor)
        return _Placed(str(place), int(start), int(end), unit)
    except (ValueError, TypeError) as error:
        raise _misfit(unit) from error


def _by_place(units: Iterable[Unit]) -> defaultdict[str, list[_Placed]]:
    by_place = defaultdict(list)
    for placed in sorted(map(_placed, units), key=lambda each: each.start):
        by_place[placed.place].append(placed)
    return by_place


def _misfit(unit: Unit) -> FileFault:
    return FileFault(
        f"The segment “{tags.shown(unit.source)[:60]}” does not fit the original document.",
        "Export to TMX, add the document to a new project, and merge the TMX file into it.",
    )
