"""The run properties that a language's script needs: direction, font, language and twins."""

from enum import Enum

from workbench.formats.docx.markup import (
    child,
    descendants,
    discard,
    ensure,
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


def adapt_run(properties: Element, languages: LanguagePair, right_to_left: bool) -> None:
    """Make a run's properties fit for text in the target language."""
    source, target = languages
    slot = font_slot(target)
    if is_on(child(properties, "rtl")) or is_on(child(properties, "cs")):
        _copy(properties, {twin: name for name, twin in TWINS.items()})
    discard(properties, "cs")
    if slot is FontSlot.COMPLEX or right_to_left:
        _copy(properties, TWINS)
    if right_to_left or source.right_to_left:  # then the styles may say rtl too
        switch(properties, "rtl", right_to_left)
    else:
        discard(properties, "rtl")
    set_attribute(ensure(properties, "lang"), slot.language, target.locale)
    font = _COMPLEX_FONTS.get(target.script) or _EAST_ASIAN_FONTS.get(target.script)
    if font and target.script != source.script:
        fonts = ensure(properties, "rFonts")
        fonts.attrib.pop(qualified(fonts, slot.theme), "")  # a theme font would win
        set_attribute(fonts, slot.font, font)


def adapt_definitions(root: Element, languages: LanguagePair) -> None:
    """Give a complex script the bold, italic and sizes that styles or numbering give to Latin."""
    if font_slot(languages.target) is FontSlot.COMPLEX is not font_slot(languages.source):
        for properties in descendants(root, "rPr"):
            for name, twin in TWINS.items():
                if child(properties, name) is None:
                    discard(properties, twin)  # it never showed, and must not start to
            _copy(properties, TWINS)


def _copy(properties: Element, names: dict[str, str]) -> None:
    for name, twin in names.items():
        if (original := child(properties, name)) is not None:
            copy = ensure(properties, twin)
            copy.attrib.clear()
            copy.attrib.update(original.attrib)
