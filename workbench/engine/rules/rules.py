"""Rules as the search sees them: a target side and features."""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Ints, Records, record_type
from workbench.engine.jit import kernel

MAX_TARGET = 9  # words and gaps on a rule's target side
FIRST_GAP, SECOND_GAP = -1, -2  # as target symbols; the gaps are numbered in source order

# A translation's features are the sums of its rules'. Probabilities and counts are logarithms.
FEATURES = record_type(
    forward=np.float32,  # P(target | source)
    backward=np.float32,  # P(source | target), estimated from the target's frequency
    lexical_forward=np.float32,
    lexical_backward=np.float32,
    support=np.float32,  # how often the rule was seen
    singleton=np.float32,  # it was seen once
    rare_source=np.float32,  # and so was its source
    project_forward=np.float32,  # how far the project's own text raises P(target | source)
    in_project=np.float32,  # the translator has used it
    not_in_project=np.float32,  # the translator has met its source and chosen otherwise
    dropped=np.float32,  # source words with no link
    inserted=np.float32,  # target words with no link
    words=np.float32,
    rules=np.float32,
    edge_gaps=np.float32,
    inner_gaps=np.float32,
    reordered=np.float32,  # a gap has changed sides with a word or the other gap
    glue=np.float32,  # spans joined in their source order, by no rule
    copied_word=np.float32,  # an ordinary word left untranslated
    copied_other=np.float32,  # a name, number or mark passed through
    input_cost=np.float32,  # of the lattice path
)
FEATURE_NAMES: tuple[str, ...] = FEATURES.names or ()


class Rules(NamedTuple):
    symbols: Ints  # [rules, MAX_TARGET]: target words and gaps
    arcs: Ints  # [rules, MAX_TARGET]: the input arc that each word translates, or NONE
    lengths: Ints
    features: Records  # of FEATURES


@kernel
def with_room(rules: Rules, count: int, room: int) -> Rules:
    """The first `count` rules, in arrays of size `room`."""
    grown = no_rules(room)
    for rule in range(count):
        grown.lengths[rule], grown.features[rule] = rules.lengths[rule], rules.features[rule]
        for place in range(rules.lengths[rule]):
            grown.symbols[rule, place] = rules.symbols[rule, place]
            grown.arcs[rule, place] = rules.arcs[rule, place]
    return grown


@kernel
def no_rules(room: int) -> Rules:
    return Rules(
        np.empty((room, MAX_TARGET), np.int32),
        np.empty((room, MAX_TARGET), np.int32),
        np.zeros(room, np.int32),
        np.zeros(room, FEATURES),
    )
