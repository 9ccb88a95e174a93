"""Several back-off models in one table, and their weighted sum as a single model.

A back-off model's log probability of a sentence is a plain sum, over every n-gram in the sentence
that the model knows, of one term for that n-gram: its gain over backing off, plus its own back-off
weight, charged in advance (Heafield, Koehn and Lavie 2012). Sums of such terms are terms again, so
the search makes one probe however many models there are. Logarithms are natural.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Floats, Ints, Records, offsets, record_type
from workbench.engine.corpus.vocabulary import BEGIN, END
from workbench.engine.jit import kernel, leaf
from workbench.engine.lm.estimation import Backoff
from workbench.engine.lm.ngrams import EMPTY, Ngrams, step

TERM = record_type(model=np.int32, value=np.float32, backoff=np.float32)
# Both are summed over the n-gram and all its suffixes.
SCORE = record_type(value=np.float32, backoff=np.float32)


class LanguageModels(NamedTuple):
    ngrams: Ngrams
    terms: Records  # of TERM, grouped by n-gram
    term_starts: Ints  # [n-grams + 1]


class WeightedModel(NamedTuple):
    ngrams: Ngrams
    scores: Records  # of SCORE, for each n-gram


def gather(ngrams: Ngrams, models: Iterable[Backoff]) -> LanguageModels:
    shares = [(model.numbers.astype(np.int32), _terms(model)) for model in models]
    counts = np.zeros(len(ngrams.entries), np.int32)
    for numbers, _ in shares:
        counts[numbers] += 1
    starts = offsets(counts)
    gathered, free = np.empty(starts[-1], TERM), starts.copy()
    for model, (numbers, terms) in enumerate(shares):
        terms["model"] = model
        gathered[free[numbers]] = terms
        free[numbers] += 1
    return LanguageModels(ngrams, gathered, starts)


@kernel
def weigh(models: LanguageModels, weights: Floats) -> WeightedModel:
    """The sum of the models, each multiplied by its weight."""
    entries = models.ngrams.entries
    scores = np.zeros(len(entries), SCORE)
    for ngram in range(EMPTY + 1, len(entries)):
        suffixes = scores[entries[ngram].shorter]
        value, backoff = suffixes.value, suffixes.backoff
        for term in models.terms[models.term_starts[ngram] : models.term_starts[ngram + 1]]:
            value += weights[term.model] * term.value
            backoff += weights[term.model] * term.backoff
        scores[ngram].value, scores[ngram].backoff = value, backoff
    return WeightedModel(models.ngrams, scores)


@leaf
def score_sentence(models: LanguageModels, words: Ints, totals: Floats) -> None:
    """Add each model's log probability of a whole sentence to its place in `totals`."""
    entries = models.ngrams.entries
    state = EMPTY
    for position in range(-1, len(words) + 1):
        word = BEGIN if position < 0 else END if position == len(words) else words[position]
        ngram = step(models.ngrams, state, word)
        state = entries[ngram].state
        while ngram != EMPTY:
            for term in models.terms[models.term_starts[ngram] : models.term_starts[ngram + 1]]:
                totals[term.model] += term.value
            ngram = entries[ngram].shorter


def _terms(model: Backoff) -> Records:
    probability, backoff = np.log(model.probability), np.log(model.backoff)
    terms = np.empty(len(probability), TERM)
    terms["value"] = probability - backoff[model.context] - probability[model.shorter] + backoff
    terms["backoff"] = backoff
    return terms
