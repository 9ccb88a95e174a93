from hypothesis import given
from hypothesis import strategies as st

from workbench.text import tags
from workbench.text.tags import Tag

parts = st.lists(st.text().map(tags.as_text) | st.builds(Tag, st.integers(1, 20), st.booleans()))


@given(parts)
def test_pieces_rejoin_and_no_text_becomes_a_tag(parts):
    tagged = tags.join(parts)
    assert tags.join(tags.pieces(tagged)) == tagged
    assert tags.tags_in(tagged) == [part for part in parts if isinstance(part, Tag)]


def test_a_lone_tag_parts_words_and_a_pair_does_not():
    source = tags.join(["Name", Tag(1), "un", Tag(2), "safe", Tag(2, True)])
    assert tags.plain(source) == "Name unsafe"
    assert tags.plain(tags.join(["a", Tag(2), "b"]), source) == "ab"


def test_only_the_sources_own_tags_are_read_back_as_tags():
    source = tags.join([Tag(2), "set {1}", Tag(2, True)])
    assert tags.shown(source) == "{2}set {1}{/2}"
    assert tags.from_shown("{2}x {1} {3}{/2}", source) == tags.join(
        [Tag(2), "x {1} {3}", Tag(2, True)]
    )
    assert tags.lookalike_numbers(source) == {1}
