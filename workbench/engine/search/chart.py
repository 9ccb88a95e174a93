"""Chart search with cube pruning (Chiang 2007).

In each cell, an application's rules and the nodes of its two gaps are three ranked lists: a cube.
The search scores the best corner of every cube, then repeatedly takes the best candidate so far and
scores its neighbours.
"""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import NONE, Floats, Ints, Record, Records, record_type
from workbench.engine.jit import as_int, kernel, leaf
from workbench.engine.lm.fragments import Fragment, add_fragment, add_word, empty_fragment, promise
from workbench.engine.lm.models import WeightedModel
from workbench.engine.lm.ngrams import EMPTY
from workbench.engine.rules.grammar import Grammar
from workbench.engine.rules.rules import FIRST_GAP, Rules
from workbench.engine.search.forest import Forest, parse
from workbench.engine.search.heap import HEAP_ENTRY, pop, push
from workbench.engine.search.hypergraph import EDGE, NODE, Hypergraph
from workbench.engine.settings import Beam

_CANDIDATE = record_type(
    score=np.float64,
    left=np.int32,
    right=np.int32,
    whole=np.bool_,
    application=np.int32,
    rank=np.int32,  # an index into the ranked rules
    first=np.int32,  # nodes
    second=np.int32,
)


class _Chart(NamedTuple):
    model: WeightedModel
    rules: Rules
    rule_scores: Floats
    ranked: Ints  # the rules, best first within each match
    forest: Forest
    graph: Hypergraph
    cell_starts: Ints  # [cells + 1]: each cell's nodes, best first
    candidates: Records  # for the cell being filled
    heap: Records


class _Queue(NamedTuple):
    """How many candidates the current cell has made, and how many still wait in the heap."""

    made: int
    waiting: int


@kernel
def search(grammar: Grammar, rule_scores: Floats, model: WeightedModel, beam: Beam) -> Hypergraph:
    """Search one input. `rule_scores` is each rule's weighted sum of features."""
    forest = parse(grammar)
    cells = len(forest.starts) - 1
    queue_room = 3 * beam.pops
    for cell in range(cells):
        queue_room = max(queue_room, 3 * beam.pops + forest.starts[cell + 1] - forest.starts[cell])
    graph = Hypergraph(np.empty(cells * beam.pops, NODE), np.empty(cells * beam.pops, EDGE))
    chart = _Chart(
        model,
        grammar.rules,
        rule_scores,
        _rank_rules(grammar, rule_scores, model),
        forest,
        graph,
        np.zeros(cells + 1, np.int32),
        np.empty(queue_room, _CANDIDATE),
        np.empty(queue_room, HEAP_ENTRY),
    )
    edges = 0
    for cell in range(cells):
        edges = _fill(chart, cell, beam, edges)
    return Hypergraph(graph.nodes[: chart.cell_starts[cells]], graph.edges[:edges])


@kernel
def _rank_rules(grammar: Grammar, rule_scores: Floats, model: WeightedModel) -> Ints:
    """Order each match's rules by their score with a guess at the language model's."""
    ranked = np.arange(len(rule_scores))
    guesses = np.empty(len(rule_scores))
    for match in grammar.matches:
        for rule in range(match.first_rule, match.end_rule):
            guesses[rule] = rule_scores[rule] + _guess(model, grammar.rules, rule)
            place = rule
            while place > match.first_rule and guesses[ranked[place - 1]] < guesses[rule]:
                ranked[place] = ranked[place - 1]
                place -= 1
            ranked[place] = rule
    return ranked


@leaf
def _guess(model: WeightedModel, rules: Rules, rule: int) -> float:
    """The language model's score for a rule's words, with nothing known of its gaps."""
    fragment = empty_fragment(0.0)
    for symbol in rules.symbols[rule, : rules.lengths[rule]]:
        if symbol < 0:
            fragment = empty_fragment(promise(model, fragment))
        else:
            fragment = add_word(model, fragment, symbol)
    return promise(model, fragment)


@leaf
def _fill(chart: _Chart, cell: int, beam: Beam, edges: int) -> int:
    """Give a cell its nodes. Returns the new number of edges."""
    starts = chart.cell_starts
    starts[cell + 1] = starts[cell]
    queue = _Queue(0, 0)
    for number in range(chart.forest.starts[cell], chart.forest.starts[cell + 1]):
        application = chart.forest.applications[number]
        first, second = application.first_gap, application.second_gap
        first_node = NONE if first == NONE else starts[first]
        second_node = NONE if second == NONE else starts[second]
        queue = _offer(
            chart, queue, number, as_int(application.first_rule), first_node, second_node
        )
    best = -np.inf
    for _ in range(beam.pops):
        if not queue.waiting or chart.heap[0].key < best - beam.width:
            break
        best = max(best, chart.heap[0].key)
        taken = chart.candidates[pop(chart.heap, queue.waiting)]
        queue = _offer_neighbours(chart, _Queue(queue.made, queue.waiting - 1), taken)
        _record(chart, cell, taken, edges)
        edges += 1
    _sort_nodes(chart.graph.nodes[starts[cell] :], starts[cell + 1] - starts[cell])
    return edges


@leaf
def _offer_neighbours(chart: _Chart, queue: _Queue, taken: Record) -> _Queue:
    """Step along an axis only while the later axes are at their best, so no point comes twice."""
    number, rank = as_int(taken.application), as_int(taken.rank)
    first, second = as_int(taken.first), as_int(taken.second)
    application = chart.forest.applications[number]
    if second != NONE:
        queue = _offer(chart, queue, number, rank, first, second + 1)
        if second != chart.cell_starts[application.second_gap]:
            return queue
    if first != NONE:
        queue = _offer(chart, queue, number, rank, first + 1, second)
        if first != chart.cell_starts[application.first_gap]:
            return queue
    return _offer(chart, queue, number, rank + 1, first, second)


@leaf
def _offer(chart: _Chart, queue: _Queue, number: int, rank: int, first: int, second: int) -> _Queue:
    """Score a point of an application's cube and queue it, unless it lies outside."""
    application = chart.forest.applications[number]
    if (
        rank == application.end_rule
        or (first != NONE and first == chart.cell_starts[application.first_gap + 1])
        or (second != NONE and second == chart.cell_starts[application.second_gap + 1])
    ):
        return queue
    rule = chart.ranked[rank]
    fragment = empty_fragment(chart.rule_scores[rule])
    for symbol in chart.rules.symbols[rule, : chart.rules.lengths[rule]]:
        if symbol >= 0:
            fragment = add_word(chart.model, fragment, symbol)
        else:
            node = chart.graph.nodes[first if symbol == FIRST_GAP else second]
            filler = Fragment(node.score, as_int(node.left), as_int(node.right), node.whole)
            fragment = add_fragment(chart.model, fragment, filler)
    candidate = chart.candidates[queue.made]
    candidate.score, candidate.left, candidate.right, candidate.whole = fragment
    candidate.application, candidate.rank = number, rank
    candidate.first, candidate.second = first, second
    push(chart.heap, queue.waiting, promise(chart.model, fragment), queue.made)
    return _Queue(queue.made + 1, queue.waiting + 1)


@leaf
def _record(chart: _Chart, cell: int, taken: Record, number: int) -> None:
    """Make a candidate edge `number`, into the cell's node with its state or into a new one."""
    nodes, edges = chart.graph
    edge = edges[number]
    edge.score, edge.rule = taken.score, chart.ranked[taken.rank]
    edge.first, edge.second = taken.first, taken.second
    place, end = chart.cell_starts[cell], chart.cell_starts[cell + 1]
    while place < end and not _same_state(nodes[place], taken):
        place += 1
    node = nodes[place]
    if place == end:
        chart.cell_starts[cell + 1] += 1
        node.left, node.right, node.whole, node.edge = taken.left, taken.right, taken.whole, NONE
    if node.edge == NONE or taken.score > node.score:
        edge.next, node.edge, node.score = node.edge, number, taken.score
        node.promise = promise(chart.model, Fragment(node.score, EMPTY, as_int(node.right), False))
    else:
        edge.next, edges[node.edge].next = edges[node.edge].next, number


@leaf
def _same_state(node: Record, candidate: Record) -> bool:
    same_ends = node.left == candidate.left and node.right == candidate.right
    return bool(same_ends and node.whole == candidate.whole)


@leaf
def _sort_nodes(nodes: Records, count: int) -> None:
    """Insertion sort, since they arrive nearly in order. The place after them is scratch space."""
    for unsorted in range(1, count):
        nodes[count] = nodes[unsorted]
        place = unsorted
        while place and nodes[place - 1].promise < nodes[count].promise:
            nodes[place] = nodes[place - 1]
            place -= 1
        nodes[place] = nodes[count]
