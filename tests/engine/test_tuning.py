import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu import BLEU

from tests.engine.toy import LANGUAGES
from workbench.engine.corpus.conditioning import combine, condition
from workbench.engine.tuning.bleu import bleu, statistics
from workbench.engine.tuning.optimiser import Candidates, optimise
from workbench.engine.tuning.selection import hold_out

numbers = st.lists(st.integers(4, 7), min_size=1, max_size=14)


def statistics_of(hypothesis, reference):
    return statistics(np.int32(hypothesis), np.int32([0, len(hypothesis)]), np.int32(reference))[0]


@given(numbers, numbers)
def test_statistics_are_those_of_sacrebleu(hypothesis, reference):
    one, other = (" ".join(map(str, words)) for words in (hypothesis, reference))
    theirs = BLEU(tokenize="none").corpus_score([one], [[other]])
    assert statistics_of(hypothesis, reference).tolist() == [
        *theirs.counts,
        *theirs.totals,
        theirs.ref_len,
    ]


def test_bleu_is_that_of_sacrebleu_on_a_real_sized_text():
    correct, total = [6000, 3000, 1500, 700], [9000, 8600, 8200, 7800]
    theirs = BLEU.compute_bleu(correct, total, 9000, 9500).score
    assert bleu(np.array([*correct, *total, 9500])) == pytest.approx(theirs, abs=0.01)


def lists_where_the_first_feature_tells_quality(count, seed):
    random = np.random.default_rng(seed)
    reference = np.arange(4, 20)
    lists = []
    for _ in range(count):
        spoiled = random.random((20, len(reference))) < 0.3
        features = random.normal(size=(20, 3))
        features[:, 0] -= spoiled.sum(axis=1)
        features[:, 2] = 0
        rows = [statistics_of(np.where(mask, 99, reference), reference) for mask in spoiled]
        lists.append(Candidates(np.float32(features), np.array(rows)))
    return lists


def bleu_of_best(lists, weights):
    return bleu(sum(each.statistics[np.argmax(each.features @ weights)] for each in lists))


def test_the_optimiser_finds_the_telling_feature_and_leaves_an_unseen_one_alone():
    start = np.array([0.0, 0.5, -2.0])
    tuned = optimise(lists_where_the_first_feature_tells_quality(200, seed=0), start, start)
    unseen = lists_where_the_first_feature_tells_quality(200, seed=1)
    assert bleu_of_best(unseen, tuned) > bleu_of_best(unseen, start) + 15
    assert tuned[2] == -2.0


def corpus_of(project, baseline):
    return combine([condition(project, LANGUAGES), condition(baseline, LANGUAGES)])


def pairs(name, count):
    return [(f"{name} number {n} is in this place", f"{name} {n}") for n in range(count)]


def test_the_latest_confirmed_text_is_held_out_with_every_pair_of_the_same_source():
    project = pairs("own", 100)
    held = hold_out(corpus_of(project, [(project[-1][0].upper(), "altro"), ("a", "b")]), 30, seed=0)
    assert held.sentences.tolist() == list(range(70, 100))
    assert np.flatnonzero(~held.visible).tolist() == list(range(70, 101))


def test_at_least_half_of_the_confirmed_text_stays_visible():
    assert len(hold_out(corpus_of(pairs("own", 60), []), 500, seed=0).sentences) == 30


def test_with_nothing_confirmed_baseline_sentences_are_held_out():
    words = [(f"w{n}", f"p{n}") for n in range(200)]
    held = hold_out(corpus_of([], words + pairs("general", 200)), 30, seed=0)
    assert len(held.sentences) == 30
    assert held.sentences.min() >= len(words)
    assert not held.visible[held.sentences].any()


def test_a_handful_of_segments_is_not_tuned_on():
    held = hold_out(corpus_of(pairs("own", 5), []), 500, seed=0)
    assert not len(held.sentences)
    assert held.visible.all()
