"""A plain Word document, for text that came from another format."""

from collections.abc import Sequence

from lxml import etree

from workbench.formats.direction import directions, split_by_direction
from workbench.formats.docx.document import Document
from workbench.formats.docx.markup import TRANSITIONAL, append, ensure, set_attribute, switch
from workbench.formats.docx.package import pack, serialise
from workbench.formats.docx.writing import fill_run
from workbench.formats.model import Line
from workbench.formats.safexml import Element
from workbench.text.languages import LanguagePair

_SCHEMAS = "http://schemas.openxmlformats.org"
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_CONTENT_TYPES = f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml" ContentType="{_WORD_TYPE}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="{_WORD_TYPE}.styles+xml"/>
</Types>"""
_HEADING_SIZES = (32, 28, 26, 24, 24, 24, 24, 24, 24)  # half-points


def build(lines: Sequence[Line], languages: LanguagePair) -> bytes:
    """Lays the text out as the source language would, then turns what is translated."""
    draft = pack(
        [
            ("[Content_Types].xml", _CONTENT_TYPES.encode()),
            ("_rels/.rels", _relationship("officeDocument", "word/document.xml")),
            ("word/_rels/document.xml.rels", _relationship("styles", "styles.xml")),
            ("word/document.xml", _body(lines, languages.source.right_to_left)),
            ("word/styles.xml", _styles()),
        ]
    )
    if not any(line.translated for line in lines):
        return draft
    document = Document(draft, languages)
    pairs = zip(lines, document.paragraphs, strict=True)
    return document.translated(
        [each.stretches if line.translated else None for line, each in pairs]
    )


def _body(lines: Sequence[Line], right_to_left: bool) -> bytes:
    root = etree.Element(f"{{{TRANSITIONAL}}}document", nsmap={"w": TRANSITIONAL})
    body = append(root, "body")
    for line in lines:
        paragraph = append(body, "p")
        if line.heading:
            style = ensure(ensure(paragraph, "pPr"), "pStyle")
            set_attribute(style, "val", f"Heading{line.heading}")
        if right_to_left and not line.translated:
            _fill_right_to_left(paragraph, line.text)
        else:
            fill_run(append(paragraph, "r"), line.text)
    append(body, "sectPr")
    return serialise(root)


def _fill_right_to_left(paragraph: Element, text: str) -> None:
    switch(ensure(paragraph, "pPr"), "bidi", True)
    for piece, right_to_left in split_by_direction(text, directions(text, True)):
        run = append(paragraph, "r")
        switch(ensure(run, "rPr"), "rtl", right_to_left)
        fill_run(run, piece)


def _relationship(kind: str, target: str) -> bytes:
    return f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="{_SCHEMAS}/officeDocument/2006/relationships/{kind}"
 Target="{target}"/></Relationships>""".encode()


def _styles() -> bytes:
    headings = "".join(
        f"""<w:style w:type="paragraph" w:styleId="Heading{level}">
<w:name w:val="heading {level}"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="{level - 1}"/></w:pPr>
<w:rPr><w:b/><w:bCs/><w:sz w:val="{size}"/><w:szCs w:val="{size}"/></w:rPr></w:style>"""
        for level, size in enumerate(_HEADING_SIZES, 1)
    )
    return f"""<w:styles xmlns:w="{TRANSITIONAL}"><w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Tahoma"/>
<w:sz w:val="22"/><w:szCs w:val="22"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="120"/></w:pPr></w:pPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>
{headings}</w:styles>""".encode()
