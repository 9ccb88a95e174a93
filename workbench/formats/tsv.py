"""Tab-separated text, with no quoting: a quotation mark is just text."""

from collections.abc import Iterator, Sequence

import regex

from workbench.formats.columns import Row, find_layout
from workbench.formats.decoding import LINE_END, decode, encode
from workbench.formats.faults import FileFault
from workbench.formats.model import Bitext, Unit
from workbench.text import tags
from workbench.text.languages import LanguagePair
from workbench.text.wording import counted

_ROW_OR_CELL_END = regex.compile(r"\r\n|[\t\r\n]")
_SPREADSHEET_QUOTED = regex.compile(r'"(?:[^"]|"")*+"')


def read(data: bytes, languages: LanguagePair, *, need_targets: bool) -> Bitext:
    rows = [
        Row(number, [cell.strip(" ") for cell in line.split("\t")])
        for number, line in enumerate(LINE_END.split(decode(data)), 1)
        if line.strip()
    ]
    layout = find_layout(rows, languages)
    body = rows[layout.first_row :]
    pairs = [(row.cell(layout.source), row.cell(layout.target)) for row in body]
    kept = [pair for pair in pairs if pair[0].strip()]
    if not kept:
        raise FileFault("It holds no rows with source text.", "Check that this is the right file.")
    if need_targets and all(len(row.cells) == 1 for row in rows):
        raise FileFault(
            "It has only one column.", "Put a tab between each source text and its translation."
        )
    notices = list(_doubts(body))
    if layout.first_row:
        notices.append(f"Line {rows[layout.first_row - 1].line} was read as the header.")
    if skipped := len(pairs) - len(kept):
        notices.append(f"Left out {counted(skipped, 'row')} with no source text.")
    return Bitext(kept, notices)


def write(units: Sequence[Unit], languages: LanguagePair) -> bytes:
    return encode("".join(f"{_cell(unit.source)}\t{_cell(unit.target)}\n" for unit in units))


def _cell(tagged: str) -> str:
    return _ROW_OR_CELL_END.sub(" ", tags.shown(tagged))


def _doubts(rows: Sequence[Row]) -> Iterator[str]:
    """What was read as it stands, but may not be what the file's owner meant."""
    untabbed = [row.line for row in rows if len(row.cells) == 1]
    if 0 < len(untabbed) <= len(rows) / 2:
        yield (
            f"Read {counted(len(untabbed), 'line')} with no tab as text with no translation, "
            f"starting at line {untabbed[0]}. A title, or a line break in a cell, can cause this."
        )
    cells = [cell for row in rows for cell in row.cells if cell]
    quoted = [cell for cell in cells if '"' in cell]
    is_telling = len(quoted) == len(cells) or any('""' in cell for cell in quoted)
    if is_telling and all(map(_SPREADSHEET_QUOTED.fullmatch, quoted)):
        yield (
            "A spreadsheet seems to have put quotation marks round some cells. They were kept as "
            "text. If they are not yours, save the file again without quoting."
        )
