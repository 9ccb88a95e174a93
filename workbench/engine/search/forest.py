"""Every way to apply a grammar's rules to the input, before any language model is consulted.

A *cell* is a span of the input. Cells are numbered so that each follows those that it is built
from: the spans that rules cover, narrowest first; then the prefixes of the input, which glue joins
from left to right; and last the goal.
"""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import NONE, Ints, Record, Records, record_type
from workbench.engine.jit import as_int, kernel, leaf
from workbench.engine.rules.grammar import CLOSING, GLUE, OPENING, Grammar

# A run of rules, with the cells that fill their gaps (or NONE).
APPLICATION = record_type(
    first_rule=np.int32, end_rule=np.int32, first_gap=np.int32, second_gap=np.int32
)


class Forest(NamedTuple):
    applications: Records  # of APPLICATION, grouped by cell
    starts: Ints  # [cells + 1]


@kernel
def parse(grammar: Grammar) -> Forest:
    cells = _prefix_cell(grammar, grammar.last_node) + 2
    # A counting sort: one pass finds each cell's size, and a second fills it from its end.
    ends = np.zeros(cells + 1, np.int32)
    _apply_all(grammar, Forest(np.empty(0, APPLICATION), ends))
    for cell in range(cells):
        ends[cell + 1] += ends[cell]
    forest = Forest(np.empty(ends[cells], APPLICATION), ends)
    _apply_all(grammar, forest)
    return forest


@leaf
def _apply_all(grammar: Grammar, forest: Forest) -> None:
    for match in grammar.matches:
        _apply(grammar, match, forest)
    _add(forest, _prefix_cell(grammar, 0), OPENING, OPENING + 1, NONE, NONE)
    for end in range(1, grammar.last_node + 1):
        for start in range(max(0, end - grammar.span), end):
            before, span = _prefix_cell(grammar, start), _span_cell(grammar, start, end)
            _add(forest, _prefix_cell(grammar, end), GLUE, GLUE + 1, before, span)
    whole = _prefix_cell(grammar, grammar.last_node)
    _add(forest, whole + 1, CLOSING, CLOSING + 1, whole, NONE)


@leaf
def _apply(grammar: Grammar, match: Record, forest: Forest) -> None:
    """Add a match over each span that its leading and trailing gaps and the zones let it reach."""
    lowest = max(0, match.end - grammar.span) if match.leading else match.start
    for start in range(lowest, match.start + 1 - match.leading):
        highest = min(grammar.last_node, start + grammar.span) if match.trailing else match.end
        for end in range(match.end + match.trailing, highest + 1):
            if end > grammar.zones[start].end or start < grammar.zones[end].start:
                continue
            first = second = NONE
            for gap_start, gap_end in (
                (start, as_int(match.start)),
                (as_int(match.gap_start), as_int(match.gap_end)),
                (as_int(match.end), end),
            ):
                if gap_start < gap_end:
                    cell = _span_cell(grammar, gap_start, gap_end)
                    first, second = (cell, NONE) if first == NONE else (first, cell)
            cell = _span_cell(grammar, start, end)
            _add(forest, cell, match.first_rule, match.end_rule, first, second)


@leaf
def _add(
    forest: Forest, cell: int, first_rule: int, end_rule: int, first: int, second: int
) -> None:
    if not len(forest.applications):
        forest.starts[cell] += 1
        return
    forest.starts[cell] -= 1
    application = forest.applications[forest.starts[cell]]
    application.first_rule, application.end_rule = first_rule, end_rule
    application.first_gap, application.second_gap = first, second


@leaf
def _span_cell(grammar: Grammar, start: int, end: int) -> int:
    return (end - start - 1) * grammar.last_node + start


@leaf
def _prefix_cell(grammar: Grammar, end: int) -> int:
    return grammar.span * grammar.last_node + end
