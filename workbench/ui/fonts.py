"""Choosing an installed font that has a language's letters."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont, QFontDatabase, QRawFont
from PySide6.QtWidgets import QApplication

from workbench.text.languages import Language

# Text faces, ahead of the display faces that also have the letters.
_FAVOURITES = {
    "Arab": ("Noto Naskh Arabic", "Segoe UI", "Geeza Pro", "Noto Sans Arabic", "Tahoma"),
    "Deva": ("Noto Sans Devanagari", "Nirmala UI", "Kohinoor Devanagari"),
    "Hans": ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"),
    "Hant": ("Noto Sans CJK TC", "Microsoft JhengHei", "PingFang TC"),
    "Jpan": ("Noto Sans CJK JP", "Yu Gothic", "Hiragino Sans"),
}
# Beside the interface's font. Dots and marks tell letters apart in most scripts, and need room.
_SCALES = {"Latn": 1.1, "Cyrl": 1.1, "Grek": 1.1, "Arab": 1.3}
_USUAL_SCALE = 1.25


def text_font(language: Language) -> QFont:
    """The font for reading and writing the language."""
    font = QApplication.font()
    font.setFamilies([_family(language), font.family()])
    font.setPointSizeF(font.pointSizeF() * _SCALES.get(language.script, _USUAL_SCALE))
    return font


@cache
def _family(language: Language) -> str:
    letters = _letters(language)
    covering = (family for family in _candidates(language) if _covers(family, letters))
    return next(covering, QApplication.font().family())


def _candidates(language: Language) -> Iterator[str]:
    yield from filter(QFontDatabase.hasFamily, _FAVOURITES.get(language.script, ()))
    yield QApplication.font().family()
    script = QLocale.scriptToString(QLocale.codeToScript(language.script))
    yield from sorted(QFontDatabase.families(), key=lambda family: f"Sans {script}" not in family)


def _covers(family: str, letters: set[str]) -> bool:
    font = QRawFont.fromFont(QFont(family))
    return all(font.supportsCharacter(ord(letter)) for letter in letters)


def _letters(language: Language) -> set[str]:
    """A sample of the alphabet: the language's names for itself, the months and the days."""
    script = QLocale.codeToScript(language.script)
    locale = QLocale(QLocale.codeToLanguage(language.base), script)
    if locale.script() != script:  # Qt does not know the language, so take another in its script
        locale = QLocale(QLocale.Language.AnyLanguage, script)
    names = [locale.nativeLanguageName(), *map(locale.monthName, range(1, 13))]
    names += map(locale.dayName, range(1, 8))
    return set(filter(str.isalpha, "".join(names)))
