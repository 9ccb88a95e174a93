"""Bytes to text, for the formats that do not state their encoding."""

import codecs

import regex

from workbench.formats.faults import FileFault, refuse_other_kinds
from workbench.text import tags

UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
LINE_END = regex.compile(r"\r\n|\r|\n")
_SAVE_AS_UTF8 = "Open it in the program that made it and save it as UTF-8 text."


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with a byte-order mark. Anything else would be a guess, so it is refused."""
    refuse_other_kinds(data, "text", _SAVE_AS_UTF8)
    encoding = "utf-16" if data.startswith(UTF16_MARKS) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode(encoding, errors="replace")
        raise FileFault(
            "It is not UTF-8 text: it is in another encoding, damaged, or not text at all.",
            _SAVE_AS_UTF8,
            line=len(LINE_END.split(readable)),
        ) from error
    if "\0" in text:
        raise FileFault(
            "It holds zero bytes, so it is binary data or text in another encoding.", _SAVE_AS_UTF8
        )
    return tags.as_text(text)


def encode(text: str) -> bytes:
    # Half a surrogate pair, which a clipboard can deliver, must not stop an export.
    return text.encode("utf-8", errors="replace")
