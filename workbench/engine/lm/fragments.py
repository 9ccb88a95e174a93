"""Scoring pieces of a translation that the chart search joins in any order.

A fragment's score covers the n-grams inside it. Joining two adds those that cross the seam.
"""

from typing import NamedTuple

from workbench.engine.jit import as_int, leaf
from workbench.engine.lm.models import WeightedModel
from workbench.engine.lm.ngrams import EMPTY, step


class Fragment(NamedTuple):
    """Fragments that differ only in score behave alike in every context."""

    score: float
    left: int  # the longest prefix that an n-gram from further left could reach into
    right: int  # the automaton's state after the last word
    whole: bool  # whether `left` is the entire fragment


@leaf
def empty_fragment(score: float) -> Fragment:
    return Fragment(score, EMPTY, EMPTY, True)


@leaf
def add_word(model: WeightedModel, fragment: Fragment, word: int) -> Fragment:
    entries = model.ngrams.entries
    ngram = step(model.ngrams, fragment.right, word)
    found = entries[ngram]
    whole = fragment.whole and found.extends_left and found.context == fragment.left
    left = ngram if whole else fragment.left
    return Fragment(fragment.score + model.scores[ngram].value, left, as_int(found.state), whole)


@leaf
def add_fragment(model: WeightedModel, first: Fragment, second: Fragment) -> Fragment:
    if first.whole and first.left == EMPTY:
        return Fragment(first.score + second.score, second.left, second.right, second.whole)
    entries = model.ngrams.entries
    joined = Fragment(first.score + second.score, first.left, first.right, first.whole)
    reach = entries[second.left].length
    for length in range(1, reach + 1):
        prefix = second.left
        for _ in range(reach - length):
            prefix = entries[prefix].context
        # Score the word again with its new context, in place of the score that it had.
        score, left, right, whole = add_word(model, joined, entries[prefix].word)
        joined = Fragment(score - model.scores[prefix].value, left, right, whole)
        if not whole and entries[right].length <= length:
            return Fragment(joined.score, left, second.right, False)  # nothing more can cross
    return joined if second.whole else Fragment(joined.score, joined.left, second.right, False)


@leaf
def promise(model: WeightedModel, fragment: Fragment) -> float:
    """The score to rank by: without the back-off that was charged for words still to come."""
    return float(fragment.score - model.scores[fragment.right].backoff)
