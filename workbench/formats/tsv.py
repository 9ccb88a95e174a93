"""Tab-separated text, with no quoting: a quotation mark is just text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from workbench.formats.decoding import LINE_END, decode, encode
from workbench.formats.faults import FileFault, counted
from workbench.formats.model import Bitext, Unit
from workbench.text import tags
from workbench.text.languages import Language, LanguagePair

_SOURCE_TITLES = {"source", "src", "original"}
_TARGET_TITLES = {"target", "tgt", "trg", "translation", "translated"}
_TITLE = regex.compile(r"(.*?)(?:[ _](?:text|segment|sentence)| ?\(.*\))?:?")
_OTHER_SEPARATORS = {";": "semicolons", ",": "commas", "|": "vertical bars"}
_ROW_OR_CELL_END = regex.compile(r"\r\n|[\t\r\n]")
_SCRIPT_LETTERS = {
    "Hans": r"\p{Han}",
    "Hant": r"\p{Han}",
    "Jpan": r"[\p{Han}\p{Hiragana}\p{Katakana}]",
    "Kore": r"\p{Hangul}",
}
_HEADER_WITHIN = 10  # rows
_SAMPLE = 200  # rows
_EVIDENT = 0.8  # of the sample


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


class _Layout(NamedTuple):
    source: int
    target: int | None
    first_row: int = 0


def read(data: bytes, languages: LanguagePair, *, need_targets: bool) -> Bitext:
    rows = [
        _Row(number, [cell.strip(" ") for cell in line.split("\t")])
        for number, line in enumerate(LINE_END.split(decode(data)), 1)
        if line.strip()
    ]
    if all(len(row.filled) == 1 for row in rows):
        _refuse_other_separators([row.cell(row.filled[0]) for row in rows[:_SAMPLE]], languages)
    if need_targets and rows and all(len(row.cells) == 1 for row in rows):
        raise FileFault(
            "It has only one column.", "Put a tab between each source text and its translation."
        )
    layout = _layout_by_header(rows, languages) or _layout_by_position(rows, languages)
    body = rows[layout.first_row :]
    pairs = [(row.cell(layout.source), row.cell(layout.target)) for row in body]
    kept = [pair for pair in pairs if pair[0].strip()]
    if not kept:
        raise FileFault("It holds no rows of text.", "Check that this is the right file.")
    notices = []
    if layout.first_row:
        notices.append(f"Line {rows[layout.first_row - 1].line} was read as the header.")
    if skipped := len(pairs) - len(kept):
        notices.append(f"Left out {counted(skipped, 'row')} with no source text.")
    return Bitext(kept, notices)


def write(units: Sequence[Unit], languages: LanguagePair) -> bytes:
    return encode("".join(f"{_cell(unit.source)}\t{_cell(unit.target)}\n" for unit in units))


def _cell(tagged: str) -> str:
    return _ROW_OR_CELL_END.sub(" ", tags.shown(tagged))


def _layout_by_header(rows: Sequence[_Row], languages: LanguagePair) -> _Layout | None:
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if columns := _titled_columns(row.cells, languages):
            return _Layout(*columns, first_row=index + 1)
        if len(row.filled) > 1:  # only a title may stand above a header
            break
    return None


def _titled_columns(cells: Sequence[str], languages: LanguagePair) -> tuple[int, int] | None:
    sources = _columns_titled(cells, _SOURCE_TITLES, languages.source)
    targets = _columns_titled(cells, _TARGET_TITLES, languages.target)
    choices = ((source, target) for source in sources for target in targets if source != target)
    return next(choices, None)


def _columns_titled(cells: Sequence[str], words: set[str], language: Language) -> list[int]:
    """The columns headed by this language, then those headed by one of the general words."""
    matches = (_TITLE.fullmatch(cell.strip('"').strip().lower()) for cell in cells)
    titles = [match[1] if match else "" for match in matches]
    tests = (
        lambda title: title.replace("_", "-") == language.code.lower(),
        lambda title: title == language.name.lower() or language.matches(title),
        words.__contains__,
    )
    return [column for test in tests for column, title in enumerate(titles) if test(title)]


def _layout_by_position(rows: Sequence[_Row], languages: LanguagePair) -> _Layout:
    columns = sorted({column for row in rows for column in row.filled})
    if len(columns) > 2:
        raise FileFault(
            f"It has text in {len(columns)} columns, and no header to say which two to use.",
            f"Remove the others, or add a first row that heads two of them "
            f"{languages.source.code} and {languages.target.code}.",
            line=next(row.line for row in rows if row.filled[-1] >= columns[2]),
        )
    if len(columns) < 2:
        return _Layout(min(columns, default=0), None)
    first, second = columns
    swapped = [(row.cell(second), row.cell(first)) for row in rows if len(row.filled) == 2]
    if _evidently_in(languages, swapped[:_SAMPLE]):
        raise FileFault(
            f"Its columns seem to be {languages.target.name} and then {languages.source.name}.",
            f"Swap them, or add a first row that heads them "
            f"{languages.target.code} and {languages.source.code}.",
        )
    return _Layout(first, second)


def _refuse_other_separators(lines: Sequence[str], languages: LanguagePair) -> None:
    for separator, name in _OTHER_SEPARATORS.items():
        rows = [line.split(separator) for line in lines]
        ends = [(cells[0], "".join(cells[1:])) for cells in rows]
        has_header = any(_titled_columns(cells, languages) for cells in rows[:_HEADER_WITHIN])
        if has_header or _evidently_in(languages, ends):
            raise FileFault(
                f"Its columns are parted by {name}, not tabs.",
                "Save it as tab-delimited text (in Excel, “Unicode Text”).",
            )


def _evidently_in(languages: LanguagePair, pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether the scripts alone show that these pairs run from the source to the target."""
    # Latin names and codes turn up in any language, so the other script is the telling one.
    telling = languages.source if languages.target.script == "Latn" else languages.target
    expected = (telling == languages.source, telling == languages.target)
    letter = regex.compile(_SCRIPT_LETTERS.get(telling.script, rf"\p{{Script={telling.script}}}"))
    agreeing = sum(_found(letter, pair) == expected for pair in pairs)
    distinct = languages.source.script != languages.target.script
    return distinct and agreeing >= _EVIDENT * len(pairs) > 0


def _found(letter: regex.Pattern[str], texts: Iterable[str]) -> tuple[bool, ...]:
    return tuple(bool(letter.search(text)) for text in texts)
