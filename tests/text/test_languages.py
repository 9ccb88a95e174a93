import pytest

from workbench.errors import WorkbenchError
from workbench.text.languages import language, language_pair, named_languages


@pytest.mark.parametrize("code", ["ps", "PUS", "pbt", "prs-AF", "fa_IR", "ar", "ur", "he", "ckb"])
def test_right_to_left_languages(code):
    assert language(code).right_to_left


@pytest.mark.parametrize("code", ["en", "hi", "zh-Hant", "ku", "ms-Latn"])
def test_left_to_right_languages(code):
    assert not language(code).right_to_left


def test_regions_and_three_letter_codes_match_their_language():
    assert language("en").matches("EN-us")
    assert language("ps").matches("ps_AF")
    assert language("de").matches("deu")
    assert not language("ps").matches("not a code")


def test_dari_has_two_codes_and_is_not_iranian_persian():
    dari = language("prs")
    assert (dari.name, dari.locale) == ("Dari", "prs-AF")
    assert dari.matches("fa-AF")
    assert not dari.matches("fa-IR")


@pytest.mark.parametrize("code", ["", "qq", "Pashto", "p s"])
def test_an_unknown_code_is_refused(code):
    with pytest.raises(WorkbenchError, match="not a language code"):
        language(code)


def test_a_pair_needs_two_languages():
    with pytest.raises(WorkbenchError, match="Both languages are Pashto"):
        language_pair("ps", "pus")


def test_every_listed_language_can_be_found_again_by_its_code():
    listed = named_languages()
    assert {"Pashto", "Dari", "English"} <= {each.name for each in listed}
    assert all(language(each.code) == each for each in listed)
