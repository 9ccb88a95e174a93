"""Which way each part of a paragraph's text runs, for formats that have to say so."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import regex

from workbench.formats.paragraphs import Kind, Stretch
from workbench.text.sentences import after_labels

_LEFT = r"\p{Bidi_Class=L}"
_RIGHT = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
_STRONG_RIGHT = regex.compile(_RIGHT)
_STRONG_LEFT = regex.compile(_LEFT)
# Left-to-right words, the spaces and marks between them, and the numbers that touch or follow
# them. A part number such as 5330-01-234 counts as a word, or its groups would be reversed.
_LEFT_WORD = rf"(?:(?<![0-9])[0-9]++(?:(?:[-‑][0-9]++)++|(?:[.,][0-9]++)?(?={_LEFT}))|{_LEFT})"
_NEUTRAL = r"[^\p{Bidi_Class=L}\p{Bidi_Class=R}\p{Bidi_Class=AL}\d\t\n]"
_LEFT_ISLAND = regex.compile(rf"{_LEFT_WORD}(?:{_NEUTRAL}*+(?:{_LEFT}|[0-9])++)*+[\p{{M}}+#%®™]*+")
_RIGHT_ISLAND = regex.compile(rf"{_RIGHT}(?:{_NEUTRAL}*+(?:{_RIGHT}|\d)++)*+\p{{M}}*+")
_STOCK_NUMBER = regex.compile(r"[0-9]+(?:[-‑][0-9]+){2}")
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def with_direction_marks(stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    """A right-to-left paragraph, with an invisible mark wherever its order would come out wrong.

    Word goes by each run's stated direction, but LibreOffice by the characters alone.
    """
    marks = deque(_marks_needed("".join(stretch.reading for stretch in stretches)))
    start = 0
    for stretch in stretches:
        end, text = start + len(stretch.reading), stretch.text
        while marks and marks[0][0] < end:
            position, mark = marks.popleft()
            if stretch.kind is Kind.TEXT:
                text = text[: position - end] + mark + text[position - end :]
        yield stretch._replace(text=text)
        start = end


def _marks_needed(text: str) -> Iterator[tuple[int, str]]:
    words = after_labels(text)
    if _STRONG_LEFT.search(text, 0, words) and _LEFT_ISLAND.match(text, words):
        yield words, _RIGHT_TO_LEFT_MARK  # or "a. GPS" would read as one phrase
    for island in _LEFT_ISLAND.finditer(text, words):
        if _STOCK_NUMBER.match(island[0]):
            yield island.start(), _LEFT_TO_RIGHT_MARK


def directions(text: str, right_to_left: bool) -> list[bool]:
    """For each character of a paragraph with this direction, whether it runs right to left."""
    result = [right_to_left] * len(text)
    for island in (_LEFT_ISLAND if right_to_left else _RIGHT_ISLAND).finditer(text):
        start, end = island.span()
        for opening, closing in _BRACKETS.items():  # a pair of brackets must face the same way
            if island[0].count(opening) > island[0].count(closing) and text.startswith(
                closing, end
            ):
                end += 1
        result[start:end] = [not right_to_left] * (end - start)
        for position in _unpaired_brackets(text, start, end):
            result[position] = right_to_left
    return result


def split_by_direction(text: str, flow: Iterable[bool]) -> Iterator[tuple[str, bool]]:
    """The text cut wherever its `directions` change."""
    start = 0
    for right_to_left, group in groupby(flow):
        end = start + len(list(group))
        yield text[start:end], right_to_left
        start = end


def own_direction(text: str) -> bool | None:
    """Whether the text's letters run right to left; None if it has no letters."""
    if _STRONG_LEFT.search(text):
        return False
    return True if _STRONG_RIGHT.search(text) else None


def _unpaired_brackets(text: str, start: int, end: int) -> list[int]:
    unclosed: list[int] = []
    unopened = []
    for position in range(start, end):
        if text[position] in _BRACKETS:
            unclosed.append(position)
        elif unclosed and text[position] == _BRACKETS[text[unclosed[-1]]]:
            unclosed.pop()
        elif text[position] in _BRACKETS.values():
            unopened.append(position)
    return unclosed + unopened
