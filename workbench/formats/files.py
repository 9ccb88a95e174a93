"""Picks the format by a file's suffix."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath

from workbench.formats import docx, plaintext, tmx, tsv
from workbench.formats.faults import FileFault, naming
from workbench.formats.model import Bitext, Line, Original, Reading, Unit
from workbench.formats.segments import translated_lines
from workbench.text import tags
from workbench.text.languages import LanguagePair

# Formats whose paragraphs are split into sentences, and formats whose rows are segments already.
_READERS = {".docx": docx.read, ".txt": plaintext.read}
_PARAGRAPHS = {".docx": docx.paragraphs, ".txt": plaintext.paragraphs}
_PATCHERS = {".docx": docx.patch, ".txt": plaintext.patch}
_BUILDERS = {".docx": docx.build, ".txt": plaintext.build}
_ROW_READERS = {".tsv": tsv.read, ".tmx": tmx.read}
_ROW_WRITERS = {".tsv": tsv.write, ".tmx": tmx.write}

BILINGUAL_SUFFIXES = tuple(_ROW_READERS)
DOCUMENT_SUFFIXES = (*_READERS, *_ROW_READERS)
EXPORT_SUFFIXES = (*_BUILDERS, *_ROW_WRITERS)
MAX_FILE_BYTES = 500 * 2**20


def read_document(name: str, data: bytes, languages: LanguagePair) -> Reading:
    """A document's segments. Each row of a bilingual file is one, and may have a target."""
    with naming(name):
        suffix = _suffix_to_read(name, data, DOCUMENT_SUFFIXES)
        if suffix in _READERS:
            reading = _READERS[suffix](data, languages)
        else:
            rows = _ROW_READERS[suffix](data, languages, need_targets=False)
            units = [Unit(*pair, paragraph=row) for row, pair in enumerate(rows.pairs)]
            reading = Reading(units, rows.notices)
        if not reading.units:
            raise FileFault(
                "It holds no text to translate.",
                "If its pages are pictures, run text recognition on it first.",
            )
        return reading


def read_bitext(
    name: str, data: bytes, languages: LanguagePair, *, show_tags: bool = False
) -> Bitext:
    """A bilingual file's rows as ordinary text. Inline codes are dropped, or shown as {1} {/1}."""
    with naming(name):
        suffix = _suffix_to_read(name, data, BILINGUAL_SUFFIXES)
        rows = _ROW_READERS[suffix](data, languages, need_targets=True)
    if show_tags:
        pairs = [(tags.shown(source), tags.shown(target)) for source, target in rows.pairs]
    else:
        pairs = [(_words(source, source), _words(target, source)) for source, target in rows.pairs]
    return Bitext(pairs, rows.notices)


def write_document(original: Original, suffix: str, languages: LanguagePair) -> bytes:
    """The translated document, as .docx or .txt. A unit with no target keeps its source text."""
    with naming(original.name, "export"):
        wanted = _known(suffix, _BUILDERS)
        if wanted == _known(PurePath(original.name).suffix, DOCUMENT_SUFFIXES):
            return _PATCHERS[wanted](original, languages)
        return _BUILDERS[wanted](_lines(original, languages), languages)


def write_bitext(units: Sequence[Unit], suffix: str, languages: LanguagePair) -> bytes:
    """The units as a .tsv or .tmx file."""
    with naming("the segments", "export"):
        return _ROW_WRITERS[_known(suffix, _ROW_WRITERS)](units, languages)


def _lines(original: Original, languages: LanguagePair) -> list[Line]:
    if read := _PARAGRAPHS.get(PurePath(original.name).suffix.lower()):
        return translated_lines(read(original.data, languages), original.units, languages)
    return [
        Line(_words(unit.target or unit.source, unit.source), unit.heading, bool(unit.target))
        for unit in original.units
    ]


def _words(tagged: str, source: str) -> str:
    return tags.plain(tagged, source).strip(" ")


def _suffix_to_read(name: str, data: bytes, suffixes: Sequence[str]) -> str:
    suffix = _known(PurePath(name).suffix, suffixes)
    if not data:
        raise FileFault("The file is empty.", "Check that it was saved or copied in full.")
    return suffix


def _known(suffix: str, suffixes: Iterable[str]) -> str:
    if suffix.lower() not in suffixes:
        kind = f"The file type {suffix}" if suffix else "A file name with no suffix"
        raise FileFault(f"{kind} is not supported here.", f"Use one of {', '.join(suffixes)}.")
    return suffix.lower()
