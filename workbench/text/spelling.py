"""The match key: one spelling for what differs only by keyboard. Stored text is never folded."""

import unicodedata
from collections.abc import Callable
from functools import cache, partial

import regex

from workbench.text.languages import Language

# Joiners (U+200C, U+200D) are spelling, so they stay.
_INVISIBLE = (
    r"\u00AD\u061C\u0640\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFDD0-\uFDEF\uFEFF"
    r"\x00-\x08\x0E-\x1B\x7F"
)
_PRESENTATION_FORMS = r"\uFB00-\uFDCF\uFDF0-\uFDFF\uFE70-\uFEFC"
_UNTIDY = regex.compile(f"(?P<invisible>[{_INVISIBLE}]+)|[{_PRESENTATION_FORMS}]+")
_OTHER_DIGIT = regex.compile(r"(?![0-9])\p{Nd}")
_ASCII_MARKS = str.maketrans(
    {
        **dict(zip("،؛؟۔٪٫٬।。、’‘“”«»„‐‑", ',;?.%.,..,\'\'"""""--', strict=True)),
        "…": "...",
        **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    }
)


def tidy(text: str) -> str:
    """The text without direction marks or presentation forms, in NFC."""
    # NFKC is safe for presentation forms only: elsewhere it would turn 10² into 102.
    text = _UNTIDY.sub(
        lambda m: "" if m["invisible"] else unicodedata.normalize("NFKC", m[0]), text
    )
    return unicodedata.normalize("NFC", text).replace("\u06cc\u0654", "\u0626")


def ascii_digits(text: str) -> str:
    return _OTHER_DIGIT.sub(lambda match: str(unicodedata.decimal(match[0], match[0])), text)


def word_key(word: str, language: Language) -> str:
    """The form in which the engine and the memory know a tidy word or mark."""
    for fold in _folds(language):
        word = fold(word)
    return ascii_digits(word).translate(_ASCII_MARKS).lower()


@cache
def _folds(language: Language) -> list[Callable[[str], str]]:
    return [partial(regex.compile(pattern).sub, letter) for pattern, letter in language.folds]
