"""Which columns of a table hold the source and the target. Where that is unclear, it says so."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import regex
from babel import Locale, localedata

from workbench.formats.faults import FileFault
from workbench.text.languages import Language, LanguagePair

_SOURCE_TITLES = {"source", "src", "original"}
_TARGET_TITLES = {"target", "tgt", "trg", "translation", "translated"}
_TITLE = regex.compile(r"(.*?)(?:[ _](?:text|segment|sentence)| ?\(.*\))?:?")
_OTHER_SEPARATORS = {";": "semicolons", ",": "commas", "|": "vertical bars"}
_SCRIPT_LETTERS = {
    "Hans": r"\p{Han}",
    "Hant": r"\p{Han}",
    "Jpan": r"[\p{Han}\p{Hiragana}\p{Katakana}]",
    "Kore": r"\p{Hangul}",
}
_HEADER_WITHIN = 10  # rows
_SAMPLE = 200  # rows
_EVIDENT = 0.8  # of the sample


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


class Layout(NamedTuple):
    source: int
    target: int | None
    first_row: int = 0


def find_layout(rows: Sequence[Row], languages: LanguagePair) -> Layout:
    if all(len(row.cells) == 1 for row in rows):
        _refuse_other_separators([row.cell(row.filled[0]) for row in rows[:_SAMPLE]], languages)
    return _layout_by_header(rows, languages) or _layout_by_position(rows, languages)


def _layout_by_header(rows: Sequence[Row], languages: LanguagePair) -> Layout | None:
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if columns := _titled_columns(row.cells, languages):
            _refuse_untitled_cells(rows[index + 1 :], row.filled[-1])
            return Layout(*columns, first_row=index + 1)
        if len(row.filled) > 1:  # only a title may stand above a header
            break
    return None


def _refuse_untitled_cells(rows: Sequence[Row], last_column: int) -> None:
    for row in rows:
        if row.filled[-1] > last_column:
            raise FileFault(
                "This row has more cells than the header.",
                "Remove the extra tab, or give the column a title.",
                line=row.line,
            )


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
        lambda title: title in _names(language) or language.matches(title),
        words.__contains__,
    )
    return [column for test in tests for column, title in enumerate(titles) if test(title)]


@cache
def _names(language: Language) -> set[str]:
    """The language's name in English and in itself."""
    own = Locale(language.base).language_name if localedata.exists(language.base) else None
    return {name.lower() for name in (language.name, own) if name}


def _layout_by_position(rows: Sequence[Row], languages: LanguagePair) -> Layout:
    columns = sorted({column for row in rows for column in row.filled})
    if len(columns) > 2:
        raise FileFault(
            f"It has text in {len(columns)} columns, and no header to say which two to use.",
            f"Remove the others, or add a first row that heads two of them "
            f"{languages.source.code} and {languages.target.code}.",
            line=next(row.line for row in rows if row.filled[-1] >= columns[2]),
        )
    if len(columns) < 2:
        only = min(columns, default=0)
        _refuse_targets_alone([row.cell(only) for row in rows[:_SAMPLE]], languages)
        return Layout(only, None)
    first, second = columns
    swapped = [(row.cell(second), row.cell(first)) for row in rows if len(row.filled) == 2]
    if _evidently_in(languages, swapped[:_SAMPLE]):
        raise FileFault(
            f"Its columns seem to be {languages.target.name} and then {languages.source.name}.",
            f"Swap them, or add a first row that heads them "
            f"{languages.target.code} and {languages.source.code}.",
        )
    _refuse_another_script([target for target, _ in swapped[:_SAMPLE]], languages)
    return Layout(first, second)


def _refuse_another_script(targets: Sequence[str], languages: LanguagePair) -> None:
    def is_foreign(text: str) -> bool:
        expected = any(_has_script(text, language) for language in languages)
        return not expected and bool(regex.search(r"(?!\p{Latin})\p{L}", text))

    source, target = languages
    if sum(map(is_foreign, targets)) > len(targets) / 2:
        raise FileFault(
            f"Its second column is not in the script of {target.name}.",
            f"If the file is right, add a first row that heads it {source.code} and {target.code}.",
        )


def _refuse_targets_alone(texts: Sequence[str], languages: LanguagePair) -> None:
    source, target = languages
    foreign = sum(_has_script(text, target) and not _has_script(text, source) for text in texts)
    if foreign >= _EVIDENT * len(texts) > 0:
        raise FileFault(
            f"Its only column seems to be {target.name}.",
            f"Put the {source.name} text in a column before it.",
        )


def _refuse_other_separators(lines: Sequence[str], languages: LanguagePair) -> None:
    for separator, name in _OTHER_SEPARATORS.items():
        rows = [line.split(separator) for line in lines]
        parted = [(first, "".join(rest)) for first, *rest in rows if rest]
        has_header = any(_titled_columns(cells, languages) for cells in rows[:_HEADER_WITHIN])
        is_table = separator != "," and len(rows) > 1 and all(len(cells) == 2 for cells in rows)
        is_bilingual = len(parted) > len(rows) / 2 and _evidently_in(languages, parted)
        if has_header or is_table or is_bilingual:
            raise FileFault(
                f"Its columns are parted by {name}, not tabs.",
                "Save it as tab-delimited text (in Excel, “Unicode Text”).",
            )


def _evidently_in(languages: LanguagePair, pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether the scripts alone show that these pairs run from the source to the target."""
    # Latin names and codes turn up in any language, so the other script is the telling one.
    telling = languages.source if languages.target.script == "Latn" else languages.target
    expected = [side == telling for side in languages]
    agreeing = sum([_has_script(text, telling) for text in pair] == expected for pair in pairs)
    distinct = languages.source.script != languages.target.script
    return distinct and agreeing >= _EVIDENT * len(pairs) > 0


def _has_script(text: str, language: Language) -> bool:
    letter = _SCRIPT_LETTERS.get(language.script, rf"\p{{Script={language.script}}}")
    try:
        return bool(regex.search(letter, text))
    except regex.error:  # ISO 15924 has scripts that Unicode does not
        return False
