"""Files written by other programs, and LibreOffice as an independent reader of ours."""

import shutil
import subprocess
from collections import Counter

import pytest
from lxml import etree

from tests.formats.making import EN_PS, export, pseudo_translated, unzipped
from workbench.formats import Original, read_bitext, read_document, write_document
from workbench.text.languages import language_pair

STRUCTURE = (
    *("p", "tbl", "tc", "sectPr", "drawing", "pict", "hyperlink", "sdt", "fldChar", "fldSimple"),
    *("bookmarkStart", "bookmarkEnd", "footnoteReference", "commentReference", "br", "tab"),
)


def translate(path):
    data = path.read_bytes()
    units = pseudo_translated(read_document(path.name, data, EN_PS).units)
    return write_document(Original(path.name, data, units), ".docx", EN_PS)


def structure(data):
    parts = (content for name, content in unzipped(data).items() if name.endswith(".xml"))
    names = [f"{{*}}{name}" for name in STRUCTURE]
    return Counter(each.tag for part in parts for each in etree.fromstring(part).iter(*names))


def test_every_document_is_translated_whole_and_keeps_its_structure(shared):
    paths = sorted((shared / "formats/docx").glob("*.docx"))
    assert paths
    for path in paths:
        result = translate(path)
        left = "".join(unit.source for unit in read_document(path.name, result, EN_PS).units)
        assert not any(each.isascii() and each.isalpha() for each in left), path.name
        if not path.name.startswith("tracked"):
            assert structure(result) == structure(path.read_bytes()), path.name


def test_every_baseline_row_is_read_intact(shared):
    paths = sorted(shared.glob("corpora/*/baseline/*.tsv"))
    assert paths
    for path in paths:
        data, languages = path.read_bytes(), language_pair(*path.parts[-3].split("-"))
        rows = [tuple(line.decode().split("\t")) for line in data.splitlines()]
        assert read_bitext(path.name, data, languages).pairs == rows, path


@pytest.mark.parametrize(
    ("name", "target", "count"),
    [
        ("en-ps-excerpt", "ps", 150),
        ("utf16-inline-codes", "fr", 7),
        ("five-languages", "fr", 3),
    ],
)
def test_memories_from_other_tools(shared, name, target, count):
    data = (shared / f"formats/tmx/{name}.tmx").read_bytes()
    pairs = read_bitext("a.tmx", data, language_pair("en", target)).pairs
    assert len(pairs) == count


@pytest.fixture
def render(tmp_path):
    """The text of each page, as LibreOffice lays a document out."""
    if not (shutil.which("soffice") and shutil.which("pdftotext")):
        pytest.skip("LibreOffice or pdftotext is not installed")

    def pages(data):
        (tmp_path / "a.docx").write_bytes(data)
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        for command in (
            ["soffice", profile, "--headless", "--convert-to", "pdf", "a.docx"],
            ["pdftotext", "a.pdf"],
        ):
            subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)
        return (tmp_path / "a.txt").read_text(encoding="utf-8").split("\f")[:-1]

    return pages


def test_libreoffice_opens_a_plain_document(render):
    targets = ["پمپونه", "د \u202aGPS\u202c او \u202dUSB\u202c سر"]
    (page,) = render(export(b"Pumps\n\nStop.", *targets, name="a.txt", to=".docx"))
    assert "GPS" in page
    assert "USB" in page


def test_libreoffice_lays_out_the_translated_manual(shared, render):
    pages = render(translate(shared / "formats/docx/manual-statecu.docx"))
    # The original has about 190 pages. How many more depends on the Arabic fonts installed.
    assert 170 <= len(pages) <= 340
    assert not any("consumptive" in page for page in pages)
