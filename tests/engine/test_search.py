from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.engine.toy import Toy, aligned_corpora, sentences
from workbench.engine.decoder import Decoder
from workbench.engine.lattice import Arc, lattice_of
from workbench.engine.lm.models import score_sentence
from workbench.engine.rules.grammar import GLUE, extract_grammar
from workbench.engine.rules.rules import FEATURE_NAMES
from workbench.engine.search.heap import HEAP_ENTRY, pop, push
from workbench.engine.settings import Beam, Sampling

FEW_RULES = Sampling(translations=2)
NO_PRUNING = Beam(pops=60_000, width=np.inf)
weight_vectors = st.integers(0, 999).map(
    lambda seed: np.random.default_rng(seed).normal(size=len(FEATURE_NAMES) + 3)
)


def every_translation(toy, lattice, weights, limits, zones):
    """{words: best score}, by trying every rule on every span and every way of gluing spans."""
    index, language = toy.models
    rules, matches, _, last_node, _ = extract_grammar(index, language.ngrams, lattice, limits)
    rule_weights, model_weights = np.split(weights, [len(FEATURE_NAMES)])
    costs = [np.dot(list(features), rule_weights) for features in rules.features.tolist()]

    def apply(rule, fillers, found):
        for choice in product(*(filler.items() for filler in fillers)):
            symbols = rules.symbols[rule, : rules.lengths[rule]].tolist()
            words = sum(((s,) if s >= 0 else choice[-s - 1][0] for s in symbols), ())
            score = costs[rule] + sum(score for _, score in choice)
            found[words] = max(score, found.get(words, -np.inf))

    @cache
    def span(start, end):
        found = {}
        if any(start < left < end < right or left < start < right < end for left, right in zones):
            return found
        for first, stop, left, right, gap_start, gap_end, leading, trailing in matches.tolist():
            fits_left = start < left if leading else start == left
            fits_right = right < end if trailing else right == end
            if fits_left and fits_right and end - start <= limits.span:
                gaps = (start, left), (gap_start, gap_end), (right, end)
                for rule in range(first, stop):
                    apply(rule, [span(*gap) for gap in gaps if gap[0] < gap[1]], found)
        return found

    @cache
    def prefix(end):
        found = {} if end else {(): 0.0}
        for start in range(end):
            apply(GLUE, [prefix(start), span(start, end)], found)
        return found

    def language_score(words):
        totals = np.zeros(3, np.float32)
        score_sentence(language, np.array(words, np.int32), totals)
        return model_weights @ totals

    return {words: score + language_score(words) for words, score in prefix(last_node).items()}


def decoded(toy, lattice, weights, limits, beam, k):
    found = Decoder(toy.models, weights, limits, beam).decode(lattice, k)
    return {
        tuple(found.words[found.span(n)].tolist()): s for n, s in enumerate(found.scores)
    }, found


def assert_exhaustive(toy, lattice, weights, limits, zones=()):
    expected = every_translation(toy, lattice, weights, limits, zones)
    assume(len(expected) < 3000)
    ours, found = decoded(toy, lattice, weights, limits, NO_PRUNING, k=len(expected) + 5)
    assert len(found.scores) == len(expected)
    assert ours == pytest.approx(expected, abs=1e-3)
    assert (np.diff(found.scores) <= 1e-9).all()


@given(aligned_corpora(), sentences("abcd", 5), weight_vectors, st.sampled_from([2, 3, 15]))
def test_without_pruning_the_search_ranks_every_translation(pairs, words, weights, span):
    toy = Toy(pairs)
    assert_exhaustive(toy, toy.lattice(words), weights, FEW_RULES._replace(span=span))


@given(aligned_corpora(), st.lists(st.sampled_from("abc"), min_size=5, max_size=5), weight_vectors)
def test_so_it_does_over_a_lattice_with_several_paths(pairs, words, weights):
    toy = Toy(pairs)
    ends = (0, 1), (1, 2), (2, 3), (0, 2), (1, 2)
    arcs = [
        Arc(start, end, toy.vocabularies.source.find(word), 100 + number, number, cost=number / 4)
        for number, (word, (start, end)) in enumerate(zip(words, ends, strict=True))
    ]
    assert_exhaustive(toy, lattice_of(arcs), weights, FEW_RULES)


@given(aligned_corpora(), st.lists(st.sampled_from("abc"), min_size=5, max_size=5), weight_vectors)
def test_and_where_zones_keep_words_together(pairs, words, weights):
    toy, zones = Toy(pairs), [(1, 4), (2, 4)]
    arcs = [Arc(*arc) for arc in toy.lattice(words).arcs.tolist()]
    assert_exhaustive(toy, lattice_of(arcs, zones), weights, FEW_RULES, zones)


@given(aligned_corpora(), sentences("abcd", 25), weight_vectors, st.integers(1, 20))
def test_a_pruned_search_always_answers_and_its_features_explain_its_scores(
    pairs, words, weights, pops
):
    toy = Toy(pairs)
    decoder = Decoder(toy.models, weights, Sampling(), Beam(pops, 3.0))
    found = decoder.decode(toy.lattice(words), 30)
    assert len(found.scores) >= 1
    assert decoder.features(found) @ weights == pytest.approx(found.scores, abs=1e-2)
    assert ((found.arcs >= -1) & (found.arcs < len(words))).all()


@given(st.lists(st.integers(-50, 50), max_size=40))
def test_the_heap_sorts(keys):
    heap = np.empty(len(keys), HEAP_ENTRY)
    for size, key in enumerate(keys):
        push(heap, size, float(key), key)
    assert [pop(heap, size) for size in range(len(keys), 0, -1)] == sorted(keys, reverse=True)
