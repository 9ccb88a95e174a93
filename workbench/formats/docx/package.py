"""The zip archive of XML parts that a DOCX file is."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterable
from urllib.parse import unquote

from lxml import etree

from workbench.formats import safexml
from workbench.formats.faults import FileFault, refuse_other_kinds
from workbench.formats.safexml import Element

MAX_PARTS = 20_000
MAX_UNPACKED_BYTES = 2**30
MAX_XML_BYTES = 64 * 2**20  # a tree takes about ten times the memory of its XML
_MAX_EXPANSION = 200  # Word's own XML packs about 10 to 50 times
_ALWAYS_ALLOWED_BYTES = 16 * 2**20
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)

SAVE_AS_DOCX = "Open it in Word or LibreOffice and save it as a Word document (.docx)."


class Package:
    def __init__(self, data: bytes) -> None:
        self._members = _unpack(data)
        self._names = {name.lower(): name for name in self._members}  # part names ignore case
        self._trees: dict[str, Element] = {}
        self._xml_bytes = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._names

    def tree(self, name: str) -> Element:
        """A part's root element. Changes to it are saved."""
        if name not in self:
            raise FileFault(f"It is damaged: its part {name} is missing.", SAVE_AS_DOCX)
        name = self._names[name.lower()]
        if name not in self._trees:
            self._xml_bytes += len(self._members[name])
            if self._xml_bytes > MAX_XML_BYTES:
                raise _too_large()
            self._trees[name] = _parse(name, self._members[name])
        return self._trees[name]

    def related(self, source: str, kind: str) -> list[str]:
        """The parts that `source` ("" for the package) refers to by this kind of relationship."""
        folder, file = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        if listing not in self:
            return []
        targets = (
            posixpath.join("/", folder, each.get("Target", "").replace("\\", "/"))
            for each in self.tree(listing)
            if each.get("Type", "").endswith(f"/{kind}") and each.get("TargetMode") != "External"
        )
        names = (posixpath.normpath(target).lstrip("/") for target in targets)
        return sorted({name if name in self else unquote(name) for name in names})

    def save(self) -> bytes:
        return pack(
            (name, serialise(self._trees[name]) if name in self._trees else data)
            for name, data in self._members.items()
        )


def pack(members: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members:
            # A bare ZipInfo has a fixed date, so the same work always gives the same file.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def serialise(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)


def _unpack(data: bytes) -> dict[str, bytes]:
    if not data.startswith(b"PK"):
        if _ENCRYPTED_STREAM in data:
            raise _protected()
        refuse_other_kinds(data, "a DOCX document", SAVE_AS_DOCX)
        raise FileFault("It is not a DOCX document, whatever its name says.", SAVE_AS_DOCX)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check(archive.infolist(), len(data))
            return {
                member.filename.replace("\\", "/"): _inflate(archive, member)
                for member in archive.infolist()
            }
    except _ZIP_ERRORS as error:
        raise FileFault(
            "It is damaged or cut short.", "Get a new copy, or open it in Word to repair it."
        ) from error


def _check(members: list[zipfile.ZipInfo], packed: int) -> None:
    allowed = min(MAX_UNPACKED_BYTES, max(_ALWAYS_ALLOWED_BYTES, _MAX_EXPANSION * packed))
    if len(members) > MAX_PARTS or sum(member.file_size for member in members) > allowed:
        raise _too_large()
    if any(member.flag_bits & 1 for member in members):
        raise _protected()
    if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise FileFault("It is packed in a way that Word does not use.", SAVE_AS_DOCX)


def _inflate(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return stream.read(member.file_size)  # the bound holds even if the stated size is false


def _parse(name: str, data: bytes) -> Element:
    try:
        root = etree.fromstring(data, etree.XMLParser(**safexml.PARSER_OPTIONS))
    except etree.XMLSyntaxError as error:
        raise FileFault(
            f"Its part {name} is damaged at line {error.lineno} ({safexml.explain(error)}).",
            SAVE_AS_DOCX,
        ) from error
    safexml.refuse_entities(root)
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root


def _too_large() -> FileFault:
    return FileFault(
        "It unpacks to more than is safe to open.",
        "If it is a real document, split it into smaller ones.",
    )


def _protected() -> FileFault:
    return FileFault("It is protected by a password.", "Save a copy without the password.")
