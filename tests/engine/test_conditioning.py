from workbench.engine.corpus.conditioning import combine, condition
from workbench.text.languages import language_pair

LANGUAGES = language_pair("en", "ps")


def spelled(text):
    count = len(text.sentences.starts) - 1
    words = text.vocabulary.words
    return [" ".join(words[word] for word in text.sentences.sentence(n)) for n in range(count)]


def test_the_engines_copy_is_split_squeezed_folded_and_lower_cased():
    pair = "  Drain the TANK (20%),\u00a0 now!", "\u200fﻻ ماشين، ۲۰٪\u200e"
    source, target, *_ = condition([pair], LANGUAGES)
    assert spelled(source) == ["drain the tank ( 20 % ) , now !"]
    assert spelled(target) == ["لا ماشین , 20 %"]


def test_pairs_that_are_empty_or_over_99_tokens_are_dropped():
    pairs = [("a " * 99, "x"), ("a " * 100, "x"), ("a", "x " * 100), ("a", "\u200e"), ("", "x")]
    assert condition(pairs, LANGUAGES).source.sentences.lengths().tolist() == [99]


def test_repeats_are_dropped_within_a_file_but_not_across_files():
    file = condition([("Stop.", "x"), ("go", "y"), ("stop .", "x"), ("stop.", "z")], LANGUAGES)
    assert spelled(file.source) == ["go", "stop .", "stop ."]
    corpus = combine([condition([("go", "y")], LANGUAGES), file])
    assert spelled(corpus.target) == ["y", "y", "x", "z"]
    assert corpus.subcorpus.tolist() == [0, 1, 1, 1]
