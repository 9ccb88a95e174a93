"""Interpolated modified Kneser-Ney estimation (Chen and Goodman 1998), as back-off models."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Floats, Ints
from workbench.engine.corpus.vocabulary import BEGIN, END
from workbench.engine.lm.ngrams import EMPTY, Ngrams

_FALLBACK_DISCOUNTS = np.array([0.0, 0.5, 1.0, 1.5])


class Backoff(NamedTuple):
    """One model: its share of the common n-grams, in order. Every unigram is among them."""

    numbers: Ints  # each n-gram's number in the common table
    context: Ints  # these two are indexes into this model's own arrays
    shorter: Ints
    starts: Ints  # [ORDER + 1]: where each length begins
    probability: Floats  # of the last word, given the others
    backoff: Floats  # the weight of the shorter context when this one lacks a word

    def levels(self) -> Iterator[slice]:
        """The unigrams, the bigrams and so on."""
        return (slice(start, end) for start, end in pairwise(self.starts))


def estimate(ngrams: Ngrams, ending: Ints) -> Backoff:
    """A model of the positions in `ending`: some columns of the array from `collect_ngrams`."""
    frequency = np.bincount(ending.ravel(), minlength=len(ngrams.entries))
    kept = frequency > 0
    kept[: ngrams.starts[1]] = True
    model = skeleton(ngrams, np.flatnonzero(kept))
    # An n-gram counts once for each word seen before it or, if none can be, each time it occurs.
    preceders = np.bincount(model.shorter, minlength=len(model.numbers))
    counts = np.where(preceders > 0, preceders, frequency[model.numbers])
    counts[[EMPTY, BEGIN]] = 0
    model.probability[EMPTY] = 1 / (ngrams.starts[1] - END)  # uniform over what can be predicted
    for level in model.levels():
        count, context = counts[level], model.context[level]
        discount = _discounts(count)[np.minimum(count, 3)]
        total = np.bincount(context, count)
        seen = np.flatnonzero(total)
        model.backoff[seen] = np.bincount(context, discount)[seen] / total[seen]
        lower = model.backoff[context] * model.probability[model.shorter[level]]
        model.probability[level] = (count - discount) / np.maximum(total[context], 1) + lower
    model.probability[[EMPTY, BEGIN]] = model.backoff[EMPTY] = 1
    return model


def skeleton(ngrams: Ngrams, numbers: Ints) -> Backoff:
    """A model of these n-grams whose probabilities are still to be filled in."""
    own = np.zeros(len(ngrams.entries), np.int32)
    own[numbers] = np.arange(len(numbers))
    return Backoff(
        numbers,
        own[ngrams.entries["context"][numbers]],
        own[ngrams.entries["shorter"][numbers]],
        np.searchsorted(numbers, ngrams.starts),
        np.ones(len(numbers)),
        np.ones(len(numbers)),
    )


def interpolate(whole: Backoff, part: Backoff, share: float) -> Backoff:
    """A linear mix of a model of all the text with a model of part of it, which gets `share`.

    The mix is exact for every n-gram seen; back-off weights then make each context sum to one.
    """
    in_part, part_backoff = np.zeros(len(whole.numbers)), np.ones(len(whole.numbers))
    in_part[part.numbers], part_backoff[part.numbers] = part.probability, part.backoff
    mix = whole._replace(probability=np.empty(len(in_part)), backoff=np.ones(len(in_part)))
    for length, level in enumerate(whole.levels(), 1):
        context, shorter = whole.context[level], whole.shorter[level]
        backed_off = part_backoff[context] * in_part[shorter]
        in_part[level] = np.where(in_part[level] > 0, in_part[level], backed_off)
        mix.probability[level] = share * in_part[level] + (1 - share) * whole.probability[level]
        if length > 1:
            taken = np.bincount(context, mix.probability[level])
            seen = np.flatnonzero(taken)
            taken_below = np.bincount(context, mix.probability[shorter])
            mix.backoff[seen] = (1 - taken[seen]) / (1 - taken_below[seen])
    return mix


def _discounts(counts: Ints) -> Floats:
    """What to take from a count of 0, 1, 2, and 3 or more."""
    having = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if not having.all():
        return _FALLBACK_DISCOUNTS  # the text is too small to estimate them
    times = np.arange(1, 4)
    ratio = having[0] / (having[0] + 2 * having[1])
    discounts = times - (times + 1) * ratio * having[1:] / having[:-1]
    return np.concatenate(([0.0], discounts)) if (discounts > 0).all() else _FALLBACK_DISCOUNTS
