import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.making import EN_PS, export, pseudo_translated, sources
from workbench.formats import Original, read_document, write_document
from workbench.text.languages import language_pair

WRAPPED = (
    "Check the oil level every day before you start the\r\n"
    "  engine, and write the result in the log. Tell the\r\n"
    "Chief Engineer.\r\n"
)
SENTENCES = [
    "Check the oil level every day before you start the engine, and write the result in the log.",
    "Tell the Chief Engineer.",
]
AWKWARD = st.lists(
    st.sampled_from(["Go", "on and on " * 5, ".", " ", "\t", "\n", "\r\n", "\r", "\f", "1.", "{1}"])
).map(lambda pieces: f"{''.join(pieces)} End")


def segments(text):
    return sources(text.encode(), "a.txt")


def test_wrapped_lines_are_joined():
    assert segments(WRAPPED) == SENTENCES


@pytest.mark.parametrize(
    "lines",
    [
        ["Daily checks", "Check the oil.", "Record it."],
        ["rope", "water", "spare parts"],
        ["Preventive maintenance of the diesel pump", "Check the oil level every day."],
        ["and a pain in the chest when i walk uphill", "and i have a dry cough and a high fever"],
    ],
)
def test_separate_lines_stay_separate(lines):
    assert segments("\n".join(lines)) == lines


def test_wrapped_lines_in_a_script_with_no_case():
    lines = ["د ماشین له چالانولو مخکې هره ورځ د تېلو کچه وګورئ او"] * 3
    assert segments("\n".join(lines)) == [" ".join(lines)]


def test_list_items_and_rules_end_a_paragraph():
    text = "Tools\n=====\n- a long spanner for the nuts under the pump\n  and its cover.\n- a rag."
    expected = ["Tools", "a long spanner for the nuts under the pump and its cover.", "a rag."]
    assert segments(text) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings(encoding):
    assert sources("Café – پمپ".encode(encoding), "a.txt") == ["Café – پمپ"]


def test_white_space_between_segments_is_kept():
    data = codecs.BOM_UTF8 + b"\n  1. One.  Two.\r\n\r\n\tName\tDate \r12"
    result = export(data, "یو.", "", "نوم{1}نېټه", name="a.txt")
    assert result.decode() == "\ufeff\n  1. یو.  Two.\r\n\r\n\tنوم\tنېټه \r12"


def test_an_untranslated_sentence_keeps_its_wrapping():
    result = export(WRAPPED.encode(), "یو.", "", name="a.txt")
    assert result.decode() == "یو. Tell the\r\nChief Engineer.\r\n"


@pytest.mark.parametrize(
    ("pair", "source", "targets", "expected"),
    [
        (("zh", "en"), "停。等。", ["Stop.", "Wait."], "Stop. Wait."),
        (("en", "zh"), "Stop. Wait.", ["停。", "等。"], "停。等。"),
        (("en", "zh"), "Stop. Wait.", ["", "等。"], "Stop. 等。"),
    ],
)
def test_sentences_are_spaced_as_the_target_language_does(pair, source, targets, expected):
    result = export(source.encode(), *targets, name="a.txt", languages=language_pair(*pair))
    assert result.decode() == expected


@given(AWKWARD)
def test_the_pieces_rejoin_to_the_original(text):
    data = text.encode()
    units = read_document("a.txt", data, EN_PS).units
    assert write_document(Original("a.txt", data, units), ".txt", EN_PS) == data
    result = write_document(Original("a.txt", data, pseudo_translated(units)), ".txt", EN_PS)
    assert not any(each.isascii() and each.isalpha() for each in result.decode())
    assert result.count(b"{1}") == data.count(b"{1}")
