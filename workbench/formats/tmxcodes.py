"""A TMX segment's inline codes as our tags, and the reverse."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

import regex
from lxml import etree

from workbench.formats.safexml import Element, writable
from workbench.text import tags
from workbench.text.tags import Tag

_BREAK = regex.compile(r"(?<! ) *+[\t\r\n]\s*")


class _Code(NamedTuple):
    key: tuple[str, str]  # the same for a code in the source and its match in the target
    closing: bool = False


def read_pair(source: Element | None, target: Element | None) -> tuple[str, str]:
    """Two seg elements as tagged text. Codes are numbered in the order of the source."""
    source_pieces, target_pieces = _pieces(source), _pieces(target)
    codes = [piece for piece in source_pieces if isinstance(piece, _Code)]
    known: dict[_Code, Tag] = {}
    if codes:
        taken = tags.lookalike_numbers("".join(p for p in source_pieces if isinstance(p, str)))
        numbers = (number for number in count(1) if number not in taken)
        for code in dict.fromkeys(codes):
            opening = known.get(_Code(code.key)) if code.closing else None
            known[code] = Tag(opening.number, closing=True) if opening else Tag(next(numbers))
    return _tagged(source_pieces, known), _tagged(target_pieces, known)


def segment(tagged: str, source: str) -> Element:
    """A seg element. Half a pair, which a translator can leave, becomes an isolated code."""
    paired = {tag.number for tag in tags.tags_in(source) if tag.closing}
    element = etree.Element("seg")
    unclosed: dict[int, Element] = {}
    for piece in tags.pieces(tagged):
        if isinstance(piece, str):
            if len(element):
                element[-1].tail = writable(piece)
            else:
                element.text = writable(piece)
        elif piece.number not in paired:
            etree.SubElement(element, "ph", x=str(piece.number))
        elif not piece.closing:
            unclosed[piece.number] = etree.SubElement(
                element, "it", pos="begin", x=str(piece.number)
            )
        elif (opening := unclosed.pop(piece.number, None)) is None:
            etree.SubElement(element, "it", pos="end", x=str(piece.number))
        else:
            pairing = str(len(element.findall("ept")) + 1)
            opening.tag = "bpt"
            del opening.attrib["pos"]
            opening.set("i", pairing)
            etree.SubElement(element, "ept", i=pairing)
    return element


def _tagged(pieces: Sequence[str | _Code], known: Mapping[_Code, Tag]) -> str:
    # A code that the source lacks has nothing to stand for, but a break still parts two words.
    return tags.join(
        piece if isinstance(piece, str) else known.get(piece, " " * (piece.key[0] == "break"))
        for piece in pieces
    )


def _pieces(segment: Element | None) -> list[str | _Code]:
    if segment is None:
        return []
    seen: Counter[str] = Counter()
    raw = list(_walk(segment, {}, seen)) if len(segment) else [segment.text or ""]
    pieces: list[str | _Code] = []
    for index, piece in enumerate(raw):
        if isinstance(piece, _Code):
            pieces.append(piece)
            continue
        text = piece.lstrip() if index == 0 else piece
        first, *rest = _BREAK.split(tags.as_text(text.rstrip() if index == len(raw) - 1 else text))
        pieces.append(first)
        for line in rest:
            pieces += (_Code(_next_key("break", seen)), line)
    return pieces


def _walk(
    parent: Element, pairs: dict[str | None, tuple[str, str]], seen: Counter[str]
) -> Iterator[str | _Code]:
    """Text and codes. What a code contains is the markup of some other format, and is left out."""
    yield parent.text or ""
    for child in parent:
        name = str(child.tag).rpartition("}")[2]
        family = "pair" if name in ("bpt", "ept", "it", "hi") else "lone"
        if name == "ept":
            yield _Code(pairs.get(child.get("i")) or _next_key(name, seen), closing=True)
        else:
            key = (family, match) if (match := child.get("x")) else _next_key(name, seen)
            if name == "bpt":
                pairs[child.get("i")] = key
            yield _Code(key, closing=child.get("pos") == "end")
            if name == "hi":
                yield from _walk(child, pairs, seen)
                yield _Code(key, closing=True)
        yield child.tail or ""


def _next_key(name: str, seen: Counter[str]) -> tuple[str, str]:
    """Codes with no x attribute match by their order."""
    seen[name] += 1
    return name, str(seen[name])
