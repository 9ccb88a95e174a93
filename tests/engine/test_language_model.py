import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.toy import sentences
from workbench.engine.corpus.conditioning import combine, condition
from workbench.engine.corpus.sentences import encode
from workbench.engine.corpus.vocabulary import BEGIN, END
from workbench.engine.lm.arpa import write_arpa
from workbench.engine.lm.estimation import estimate, interpolate
from workbench.engine.lm.fragments import add_fragment, add_word, empty_fragment
from workbench.engine.lm.models import gather, score_sentence, weigh
from workbench.engine.lm.ngrams import EMPTY, ORDER, collect_ngrams, step
from workbench.engine.models import estimate_language_models, group_subcorpora
from workbench.text.languages import language_pair
from workbench.text.tokens import token_keys

texts = st.lists(sentences("abcd", 9), min_size=2, max_size=25)


class TextbookKneserNey:
    def __init__(self, text, predictable):
        self.uniform = 1 / predictable
        seen = Counter(
            tuple(padded[start : start + n])
            for padded in (["<s>", *sentence, "</s>"] for sentence in text)
            for n in range(1, ORDER + 1)
            for start in range(len(padded) - n + 1)
        )
        preceders = Counter(ngram[1:] for ngram in seen)
        self.counts = {
            ngram: count if len(ngram) == ORDER or ngram[0] == "<s>" else preceders[ngram]
            for ngram, count in seen.items()
            if ngram != ("<s>",)
        }

    def discounts(self, length):
        n = Counter(count for ngram, count in self.counts.items() if len(ngram) == length)
        if all(n[k] for k in (1, 2, 3, 4)):
            y = n[1] / (n[1] + 2 * n[2])
            found = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
            if min(found) > 0:
                return [0, *found]
        return [0, 0.5, 1, 1.5]

    def probability(self, context, word):
        lower = self.probability(context[1:], word) if context else self.uniform
        after = {ngram[-1]: count for ngram, count in self.counts.items() if ngram[:-1] == context}
        if not after:
            return lower
        discount, count = self.discounts(len(context) + 1), after.get(word, 0)
        spare = sum(discount[min(each, 3)] for each in after.values())
        return (count - discount[min(count, 3)] + spare * lower) / sum(after.values())

    def score(self, sentence):
        padded = ["<s>", *sentence, "</s>"]
        return sum(
            math.log(self.probability(tuple(padded[max(0, i - ORDER + 1) : i]), padded[i]))
            for i in range(1, len(padded))
        )


def three_models(text):
    """Of all the text, of its first sentence, and of their even mix."""
    (words, starts), vocabulary = encode(text)
    ngrams, ending = collect_ngrams(words, len(vocabulary))
    whole, part = estimate(ngrams, ending), estimate(ngrams, ending[:, : starts[1]])
    return gather(ngrams, [whole, part, interpolate(whole, part, 0.5)]), vocabulary


def scores(models, vocabulary, sentence, count=3):
    totals = np.zeros(count, np.float32)
    score_sentence(models, np.array(list(map(vocabulary.find, sentence)), np.int32), totals)
    return totals


@given(texts, sentences("abcde", 9))
def test_each_model_in_the_shared_table_is_textbook_kneser_ney(text, sentence):
    models, vocabulary = three_models(text)
    expected = [TextbookKneserNey(each, len(vocabulary) - 2) for each in (text, text[:1])]
    assert scores(models, vocabulary, sentence)[:2] == pytest.approx(
        [model.score(sentence) for model in expected], abs=1e-3
    )


@given(texts, sentences("abcd", 6), st.sampled_from(range(3)))
def test_the_next_word_is_a_probability_distribution(text, history, which):
    models, vocabulary = three_models(text)
    model, state = weigh(models, np.eye(3)[which]), EMPTY
    for word in [BEGIN, *map(vocabulary.find, history)]:
        state = model.ngrams.entries[step(model.ngrams, int(state), word)]["state"]
    following = model.scores[
        [step(model.ngrams, int(state), w) for w in range(END, len(vocabulary))]
    ]
    logs = following["value"] - following["backoff"] + model.scores[state]["backoff"]
    assert np.exp(logs).sum() == pytest.approx(1, abs=1e-4)


@given(texts, sentences("abcde", 12), st.randoms(use_true_random=False))
def test_fragments_joined_in_any_order_score_as_the_weighted_sum(text, sentence, random):
    models, vocabulary = three_models(text)
    weights = np.array([0.7, -0.2, 0.4])
    model = weigh(models, weights)
    words = [BEGIN, *map(vocabulary.find, sentence), END]
    fragments = [add_word(model, empty_fragment(0.0), word) for word in words]
    while len(fragments) > 1:
        at = random.randrange(len(fragments) - 1)
        fragments[at : at + 2] = [add_fragment(model, *fragments[at : at + 2])]
    expected = weights @ scores(models, vocabulary, sentence)
    assert fragments[0].score == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("weights", [*np.eye(3), np.array([0.5, 0.2, 0.3])], ids=str)
def test_kenlm_scores_our_arpa_file_as_we_score_the_model(shared, tmp_path, weights):
    kenlm = pytest.importorskip("kenlm", reason="the kenlm extra is not installed")
    languages = language_pair("en", "ps")

    def pairs(name):
        rows = (shared / "corpora/en-ps" / name).read_text("utf-8").rstrip("\n").split("\n")
        return [tuple(row.split("\t")) for row in rows[:300]]

    corpus = combine([condition(pairs(n), languages) for n in ("book/01.tsv", "baseline/news.tsv")])
    models = estimate_language_models(corpus, [[1]], np.ones(len(corpus.subcorpus), bool))
    vocabulary = corpus.target.vocabulary
    with (tmp_path / "model.arpa").open("w", encoding="utf-8") as file:
        write_arpa(weigh(models, weights), vocabulary.words, file)
    theirs = kenlm.Model(str(tmp_path / "model.arpa"))
    for _, target in pairs("book/02.tsv") + pairs("book/01.tsv")[:50]:
        words = token_keys(target, languages.target)
        ours = weights @ scores(models, vocabulary, words) / math.log(10)
        assert ours == pytest.approx(theirs.score(" ".join(words)), rel=1e-5, abs=1e-4)


def test_many_subcorpora_share_models_smallest_first():
    assert group_subcorpora({"news": 5, "empty": 0, "law": 2}) == {"news": [1], "law": [3]}
    groups = group_subcorpora({f"file{size}": size for size in range(1, 201)})
    assert len(groups) == 12
    assert groups["file200"] == [200]
    assert sorted(number for group in groups.values() for number in group) == list(range(1, 201))
