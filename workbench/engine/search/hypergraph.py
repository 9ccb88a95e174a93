"""What a search produces: many translations, sharing their parts."""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Records, record_type

# The translations of one span that no later step can tell apart.
NODE = record_type(
    score=np.float64,  # of its best derivation
    promise=np.float64,  # what it is ranked by
    edge=np.int32,  # its best; the others follow by `next`
    left=np.int32,  # these three are its language model state
    right=np.int32,
    whole=np.bool_,
)

# One way to build a node: a rule, with nodes (or NONE) in its gaps.
EDGE = record_type(
    score=np.float64,  # with the best derivation of each of those nodes
    rule=np.int32,
    first=np.int32,
    second=np.int32,
    next=np.int32,
)


class Hypergraph(NamedTuple):
    """A node comes after all that it is built from, and the last is the goal."""

    nodes: Records
    edges: Records
