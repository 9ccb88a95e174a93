"""The run properties that a language's script needs: direction, font, language and twins."""

from collections.abc import Hashable
from copy import copy
from enum import Enum

from workbench.formats.docx.markup import (
    append,
    child,
    discard,
    ensure,
    fingerprint,
    is_on,
    qualified,
    set_attribute,
    switch,
)
from workbench.formats.safexml import Element
from workbench.text.languages import Language, LanguagePair

# Complex scripts take bold, italic and size only from the second of each pair.
TWINS = {"b": "bCs", "i": "iCs", "sz": "szCs"}

# Fonts that come with Windows. Tahoma has the Pashto and Urdu letters and no italic face, so Word
# slants it; the italic faces of Arial and Times New Roman have no Arabic letters at all.
_COMPLEX_FONTS = {
    **dict.fromkeys(("Arab", "Hebr", "Thai"), "Tahoma"),
    **dict.fromkeys(
        ("Beng", "Deva", "Gujr", "Guru", "Knda", "Mlym", "Orya", "Sinh", "Taml", "Telu"),
        "Nirmala UI",
    ),
    **dict.fromkeys(("Khmr", "Laoo"), "Leelawadee UI"),
    "Mymr": "Myanmar Text",
}
_EAST_ASIAN_FONTS = {
    "Hans": "SimSun",
    "Hant": "PMingLiU",
    "Jpan": "Yu Gothic",
    "Kore": "Malgun Gothic",
}


class FontSlot(Enum):
    """Word's three kinds of script, each with its own attributes in rFonts and lang."""

    LATIN = ("ascii", "asciiTheme", "val")
    COMPLEX = ("cs", "cstheme", "bidi")
    EAST_ASIAN = ("eastAsia", "eastAsiaTheme", "eastAsia")

    def __init__(self, font: str, theme: str, language: str) -> None:
        self.font, self.theme, self.language = font, theme, language


def font_slot(language: Language) -> FontSlot:
    if language.right_to_left or language.script in _COMPLEX_FONTS:
        return FontSlot.COMPLEX
    return FontSlot.EAST_ASIAN if language.script in _EAST_ASIAN_FONTS else FontSlot.LATIN


class Runs:
    """Makes runs that look like the source's and are fit for text in the target language."""

    def __init__(self, languages: LanguagePair) -> None:
        self.languages = languages
        self._templates: dict[Hashable, Element] = {}

    def add(self, parent: Element, model: Element | None, right_to_left: bool) -> Element:
        properties = child(model, "rPr")
        key = fingerprint(properties), right_to_left, qualified(parent, "r")
        if key not in self._templates:
            template = self._templates[key] = append(parent, "r")
            parent.remove(template)
            if properties is not None:
                template.append(copy(properties))
            self._adapt(ensure(template, "rPr"), right_to_left)
        run = copy(self._templates[key])  # lxml copies the children too
        parent.append(run)
        return run

    def _adapt(self, properties: Element, right_to_left: bool) -> None:
        source, target = self.languages
        if is_on(child(properties, "rtl")) or is_on(child(properties, "cs")):
            _copy(properties, {twin: name for name, twin in TWINS.items()})
        discard(properties, "cs")
        match_twins(properties, self.languages)
        if right_to_left or source.right_to_left:  # then the styles may say rtl too
            switch(properties, "rtl", right_to_left)
        else:
            discard(properties, "rtl")
        slot = font_slot(target)
        set_attribute(ensure(properties, "lang"), slot.language, target.locale)
        font = _COMPLEX_FONTS.get(target.script) or _EAST_ASIAN_FONTS.get(target.script)
        if font and target.script != source.script:
            fonts = ensure(properties, "rFonts")
            fonts.attrib.pop(qualified(fonts, slot.theme), "")  # a theme font would win
            set_attribute(fonts, slot.font, font)


def match_twins(properties: Element, languages: LanguagePair) -> None:
    """Give a complex target script the bold, italic and size that the source's script had."""
    if font_slot(languages.target) is FontSlot.COMPLEX is not font_slot(languages.source):
        for twin in TWINS.values():
            discard(properties, twin)  # alone it never showed, and must not start to
        _copy(properties, TWINS)


def _copy(properties: Element, names: dict[str, str]) -> None:
    for name, twin in names.items():
        if (original := child(properties, name)) is not None:
            discard(properties, twin)
            ensure(properties, twin).attrib.update(original.attrib)
