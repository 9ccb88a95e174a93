import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.text.languages import language
from workbench.text.spelling import tidy
from workbench.text.tokens import token_keys, tokenize


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "The 55-year-old's (new) pump!", "the 55 - year - old 's ( new ) pump !"),
        ("en", "P-204, SAE 15W-40, 3.5 or 1,000.", "p-204 , sae 15w-40 , 3.5 or 1,000 ."),
        ("en", "See https://a.org/b?c=1, a@b.org.", "see https://a.org/b?c=1 , a@b.org ."),
        ("en", "Run --force on /etc/apt/x.list {1}", "run --force on /etc/apt/x.list {1}"),
        ("en", "and/or “ﬁrst”.Then 10²", 'and / or " first " . then 10 ²'),
        ("en", "-5 to (+.5), 3-4 or x-y .5", "-5 to ( +.5 ) , 3-4 or x - y .5"),
        ("en", "10 000 and 1 1/2 in 2020 100", "10\u00a0000 and 1\u00a01/2 in 2020 100"),
        ("en", r"C:\Users\a.docx, \\host\b docs/c.md.", r"c:\users\a.docx , \\host\b docs/c.md ."),
        ("en", "A/C W-A {name} %1$d 5%s 👍🏽", "a/c w-a {name} %1$d 5 % s 👍🏽"),
        ("ps", "\u200fماشين، ۲۵٪ وګورئ۔", "ماشین , 25 % وګورئ ."),
        ("ps", "دCOVID-19لپاره", "د covid-19 لپاره"),
        ("fa", "پیچ\u200cها كتاب", "پیچ\u200cها کتاب"),
        ("ar", "ﻻ يـــوجد ٢٥", "لا يوجد 25"),
        ("hi", "हिन्दी में।", "हिन्दी में ."),
        ("zh", "你好，Debian。", "你 好 , debian ."),
    ],
)
def test_keys(code, text, expected):
    assert token_keys(text, language(code)) == expected.split(" ")


@pytest.mark.parametrize("words", ["دی دي دې", "ګل کل", "سړی سړي", "کړئ کړۍ"])
def test_pashto_words_that_differ_in_meaning_keep_different_keys(words):
    assert len(set(token_keys(words, language("ps")))) == len(words.split())


@given(st.text(), st.sampled_from(["en", "ps", "zh"]))
def test_tokens_hold_every_visible_character_in_order(text, code):
    def visible(text):
        return "".join(text.split()).replace("\u200c", "").replace("\u200d", "")

    tokens = tokenize(text, language(code))
    assert visible("".join(token.text for token in tokens)) == visible(tidy(text))
    assert all(token.key for token in tokens)
