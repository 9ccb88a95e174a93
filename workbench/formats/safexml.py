"""XML from strangers, and text on its way into XML."""

from typing import Any, TypeAlias

import regex
from lxml import etree

from workbench.formats.faults import FileFault

Element: TypeAlias = etree._Element
XML_NAMESPACE = "{http://www.w3.org/XML/1998/namespace}"

# Without huge_tree, libxml2 also refuses elements nested more than 256 deep.
PARSER_OPTIONS: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "huge_tree": False,
    "remove_comments": True,
    "remove_pis": True,
}
_FORBIDDEN = regex.compile(r"([\x0b\x0c\x1c-\x1f])|[\x00-\x08\x0e-\x1b\p{Cs}\ufffe\uffff]")


def refuse_entities(element: Element) -> None:
    declarations: Any = element.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise FileFault(
            "It declares XML entities, which are refused because they can expand without limit "
            "or read other files.",
            "Save or export it again from the program that made it.",
        )


def explain(error: etree.XMLSyntaxError) -> str:
    """The parser's complaint, without its position or its advice to programmers."""
    return regex.sub(
        r"(?s),? (use XML_PARSE|see xmlCtxt|line \d+, column).*", "", error.msg
    ).strip()


def writable(text: str) -> str:
    """The text without the characters that XML forbids. Those that part words become spaces."""
    return _FORBIDDEN.sub(lambda match: " " if match[1] else "", text)
