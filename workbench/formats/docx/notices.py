"""What the translator should know about a Word document on import."""

from collections.abc import Iterable, Iterator, Sequence

import regex

from workbench.formats.docx.content import field_name, text_within
from workbench.formats.docx.markup import attribute, descendants
from workbench.formats.docx.package import Package
from workbench.formats.docx.reading import is_floating
from workbench.formats.safexml import Element
from workbench.text.languages import LanguagePair
from workbench.text.sentences import has_letters

_WORDS = regex.compile(r"\p{L}{2}|\p{Han}")  # a lone letter is a bullet or part of a number

TRACKED_CHANGES = (
    "The document has tracked changes. The segments, and a translated export, have them accepted."
)


def text_left_out(
    package: Package, main: str, stories: Sequence[Element], has_hidden_text: bool
) -> Iterator[str]:
    def trees(kind: str) -> list[Element]:
        return [package.tree(name) for name in package.related(main, kind) if name in package]

    levels = (each for root in trees("numbering") for each in root.iter("{*}lvlText"))
    found = {
        "diagrams": any(has_letters(text_within(root)) for root in trees("diagramData")),
        "charts": bool(package.related(main, "chart")),
        "embedded files": any(descendants(root, "object", "altChunk") for root in stories),
        "WordArt and watermarks": _has_words(stories, "textpath", "string"),
        "alt text": _has_words(stories, "docPr", "descr") or _has_words(stories, "shape", "alt"),
        "list numbering": any(_WORDS.search(attribute(each) or "") for each in levels),
        "comments": any(has_letters(text_within(root)) for root in trees("comments")),
        "hidden text": has_hidden_text,
    }
    if kinds := [kind for kind, is_present in found.items() if is_present]:
        yield f"Some text is not offered for translation and stays as it is: {', '.join(kinds)}."


def checks_after_export(stories: Sequence[Element], languages: LanguagePair) -> Iterator[str]:
    codes = (each.text or "" for each in descendants(stories[0], "instrText"))
    if any(field_name(code) == "TOC" for code in codes):
        yield (
            "The document has a table of contents. After export, update it in Word (Ctrl+A, F9) "
            "to correct its page numbers."
        )
    shapes = (each for root in stories for each in descendants(root, "drawing", "pict"))
    is_mirrored = languages.source.right_to_left != languages.target.right_to_left
    if is_mirrored and any(map(is_floating, shapes)):
        yield "Floating pictures and text boxes are not mirrored. Check their places after export."


def _has_words(roots: Iterable[Element], element: str, name: str) -> bool:
    return any(
        has_letters(each.get(name, "")) for root in roots for each in root.iter(f"{{*}}{element}")
    )
