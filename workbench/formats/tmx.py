"""Translation Memory eXchange: any version in, 1.4b out."""

import io
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import regex
from lxml import etree

from workbench.errors import WorkbenchError
from workbench.formats import safexml, tmxcodes
from workbench.formats.decoding import UTF16_MARKS, decode
from workbench.formats.faults import FileFault, refuse_other_kinds
from workbench.formats.model import Bitext, Unit
from workbench.formats.safexml import XML_NAMESPACE, Element
from workbench.text.languages import Language, LanguagePair, language
from workbench.text.wording import counted

_LANG = f"{XML_NAMESPACE}lang"
_EXPORT_AGAIN = "Export it again as TMX from the program that made it."
# XML forbids these, raw or as references, but other tools write them.
_RAW_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_CONTROLS_TO_SPACES = bytes.maketrans(_RAW_CONTROLS, b" " * len(_RAW_CONTROLS))
_CONTROL_REFERENCE = regex.compile(
    rb"&#(?:x0*(?:[0-8bBcCeEfF]|1[0-9a-fA-F])|0*(?:[0-8]|1[124-9]|2[0-9]|3[01]));"
)


def read(data: bytes, languages: LanguagePair, *, need_targets: bool) -> Bitext:
    """The units in our source language, as tagged text."""
    refuse_other_kinds(data, "a TMX file", "Unpack it or export it again as TMX.")
    is_utf16 = data.startswith(UTF16_MARKS)
    cleaned, controls = _without_controls(decode(data).encode() if is_utf16 else data)
    pairs, held, skipped = [], set[str](), 0
    for unit in _units(cleaned, "utf-8" if is_utf16 else None):
        variants = _variants(unit)
        held.update(variants)
        source_code, target_code = _choose(tuple(variants), languages)
        pair = tmxcodes.read_pair(variants.get(source_code), variants.get(target_code))
        if pair[0]:
            pairs.append(pair)
        else:
            skipped += 1
    _require_languages(sorted(held), languages, need_targets)
    notices = []
    if controls:
        notices.append(f"Replaced {counted(controls, 'control character')} with a space.")
    if skipped:
        notices.append(f"Left out {counted(skipped, 'unit')} with no {languages.source.name} text.")
    return Bitext(pairs, notices)


def write(units: Sequence[Unit], languages: LanguagePair) -> bytes:
    root = etree.Element("tmx", version="1.4")
    header = {
        "creationtool": "Translation Workbench",
        "creationtoolversion": "1",
        "segtype": "sentence",
        "o-tmf": "Translation Workbench",
        "adminlang": "en",
        "srclang": languages.source.code,
        "datatype": "unknown",
    }
    etree.SubElement(root, "header", header).tail = "\n"
    body = etree.SubElement(root, "body")
    root.text = body.text = body.tail = "\n"
    for unit in units:
        if unit.target:
            element = etree.SubElement(body, "tu")
            element.tail = "\n"
            for side, text in zip(languages, (unit.source, unit.target), strict=True):
                variant = etree.SubElement(element, "tuv", {_LANG: side.code})
                variant.append(tmxcodes.segment(text, unit.source))
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n"


def _without_controls(data: bytes) -> tuple[bytes, int]:
    if b"\0" in data[:2]:  # two bytes a character, which the parser reads for itself
        return data, 0
    raw = sum(data.count(control) for control in _RAW_CONTROLS if control in data)
    if raw:
        data = data.translate(_CONTROLS_TO_SPACES)
    data, references = _CONTROL_REFERENCE.subn(b" ", data)
    return data, raw + references


def _units(data: bytes, encoding: str | None) -> Iterator[Element]:
    """Each tu element, which is freed once the caller has read it."""
    events = etree.iterparse(
        io.BytesIO(data), tag="{*}tu", encoding=encoding, **safexml.PARSER_OPTIONS
    )
    try:
        for index, (_, unit) in enumerate(events):
            if index == 0:
                safexml.refuse_entities(unit)
            yield unit
            unit.clear()
            while unit.getprevious() is not None:
                del unit.getparent()[0]
    except etree.XMLSyntaxError as error:
        raise FileFault(
            f"It is damaged, cut short or not XML ({safexml.explain(error)}).",
            _EXPORT_AGAIN,
            line=error.lineno,
        ) from error
    if (name := etree.QName(events.root).localname) != "tmx":
        raise FileFault(f"It is XML of another kind ({name}), not TMX.", _EXPORT_AGAIN)


def _variants(unit: Element) -> dict[str, Element]:
    variants: dict[str, Element] = {}
    for variant in unit.iterchildren("{*}tuv"):
        code = variant.get(_LANG) or variant.get("lang")  # TMX 1.1 has the plain attribute
        for segment in variant.iterchildren("{*}seg"):
            variants.setdefault(code or "unstated", segment)
    return variants


@lru_cache(maxsize=256)
def _choose(codes: tuple[str, ...], languages: LanguagePair) -> tuple[str, str]:
    """The codes of our source and target among these, or "" for one that is absent."""
    exact_target = [code for code in codes if _is_exactly(code, languages.target)]
    source = _closest((code for code in codes if code not in exact_target), languages.source)
    return source, _closest((code for code in codes if code != source), languages.target)


def _closest(codes: Iterable[str], wanted: Language) -> str:
    matching = filter(wanted.matches, codes)
    return min(
        matching,
        key=lambda code: (not _is_exactly(code, wanted), language(code).locale != wanted.locale),
        default="",
    )


def _is_exactly(code: str, wanted: Language) -> bool:
    return wanted.matches(code) and language(code).code == wanted.code


def _require_languages(held: Sequence[str], languages: LanguagePair, need_targets: bool) -> None:
    if not held:
        raise FileFault("It holds no translation units.", "Check that this is the right file.")
    is_source_only = all(map(languages.source.matches, held))
    if not all(_choose(tuple(held), languages)) and (need_targets or not is_source_only):
        source, target = (_described(side.code) for side in languages)
        raise FileFault(
            f"It holds {', '.join(dict.fromkeys(map(_described, held)))}, "
            f"but the project needs {source} and {target}.",
            "Choose another file or, if a language in it is wrongly labelled, correct its code.",
        )


def _described(code: str) -> str:
    try:
        return f"{language(code).name} ({language(code).code})"
    except WorkbenchError:
        return f"“{code}”"
