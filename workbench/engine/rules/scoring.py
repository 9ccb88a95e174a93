"""Turning a pattern's best translations into rules with features."""

from math import log
from typing import NamedTuple

from workbench.engine.arrays import NONE, Record, Records
from workbench.engine.jit import as_int, leaf
from workbench.engine.lm.ngrams import EMPTY, Ngrams, step
from workbench.engine.rules.extraction import Extraction, Shape
from workbench.engine.rules.index import IN_PROJECT, Index
from workbench.engine.rules.occurrences import Pattern
from workbench.engine.rules.phrases import Phrases, arc_at
from workbench.engine.rules.rules import FIRST_GAP, Rules
from workbench.engine.rules.tally import symbol_at

_PROJECT_PRIOR = 1.0  # the weight, in occurrences, that the project's estimate gives all the text


class Sample(NamedTuple):
    """How many occurrences of a pattern were examined."""

    size: int
    project_size: int


@leaf
def sample_of(occurrences: Records) -> Sample:
    in_project = 0
    for occurrence in occurrences:
        in_project += occurrence.part == IN_PROJECT
    return Sample(len(occurrences), in_project)


@leaf
def keep_best(translations: Records, limit: int) -> int:
    """Move the likeliest translations, at most `limit`, to the front. Returns how many."""
    count = len(translations)
    while count > limit:
        worst = 0
        for number in range(1, limit + 1):
            if _merit(translations[number]) <= _merit(translations[worst]):
                worst = number
        count -= 1
        translations[worst] = translations[count]
    return count


@leaf
def write_target(
    index: Index,
    phrases: Phrases,
    pattern: Pattern,
    occurrence: Record,
    found: Extraction,
    rules: Rules,
    rule: int,
) -> None:
    """Fill in a rule's target side, and the features that its word alignment decides."""
    features = rules.features[rule]
    position, length, furthest = found.whole.first, 0, NONE
    while position <= found.whole.last:
        link = index.target.positions[position].first
        linked = index.target.positions[position].last != NONE
        symbol, position = symbol_at(index, found, position)
        arc = NONE
        if symbol >= 0 and linked and link < occurrence.gap_start:
            arc = arc_at(phrases, pattern.first, link - occurrence.start)
        elif symbol >= 0 and linked:
            arc = arc_at(phrases, pattern.second, link - occurrence.gap_end)
        rules.symbols[rule, length], rules.arcs[rule, length] = symbol, arc
        features.words += symbol >= 0
        features.inserted += not linked
        if linked:
            after_gap = length > 0 and rules.symbols[rule, length - 1] <= FIRST_GAP
            if link < furthest and (symbol < 0 or after_gap):
                features.reordered = 1
            furthest = max(furthest, link)
        length += 1
    rules.lengths[rule] = length
    for position in range(occurrence.start, occurrence.end):
        if not occurrence.gap_start <= position < occurrence.gap_end:
            features.dropped += index.source.positions[position].last == NONE


@leaf
def write_counts(
    ngrams: Ngrams, translation: Record, sample: Sample, rules: Rules, rule: int
) -> None:
    """Fill in the features that come from counting. The target side is already written."""
    features = rules.features[rule]
    forward = translation.count / sample.size
    in_project = (translation.project_count + _PROJECT_PRIOR * forward) / (
        sample.project_size + _PROJECT_PRIOR
    )
    features.forward = log(forward)
    features.project_forward = log(in_project / forward)
    features.backward = log(min(1.0, translation.estimated_count / _frequency(ngrams, rules, rule)))
    features.lexical_forward = translation.lexical_forward
    features.lexical_backward = translation.lexical_backward
    features.support = log(translation.count)
    features.singleton = translation.count == 1
    features.rare_source = sample.size == 1
    features.in_project = translation.project_count > 0
    features.not_in_project = translation.project_count == 0 and sample.project_size > 0
    features.rules = 1


@leaf
def write_source(phrases: Phrases, pattern: Pattern, shape: Shape, features: Record) -> None:
    """Fill in the features that depend on the source side alone."""
    features.edge_gaps = as_int(shape.leading) + as_int(shape.trailing)
    features.input_cost = phrases.entries[pattern.first].cost
    if pattern.second != NONE:
        features.inner_gaps = 1
        features.input_cost += phrases.entries[pattern.second].cost


@leaf
def _merit(translation: Record) -> float:
    lexical = translation.lexical_forward + translation.lexical_backward
    return float(translation.count + 2 * translation.project_count + 0.02 * lexical)


@leaf
def _frequency(ngrams: Ngrams, rules: Rules, rule: int) -> int:
    """An upper bound on how often the target side occurs: the count of its rarest n-gram."""
    rarest, state = ngrams.entries[EMPTY].frequency, EMPTY
    for symbol in rules.symbols[rule, : rules.lengths[rule]]:
        if symbol < 0:
            state = EMPTY
        else:
            found = ngrams.entries[step(ngrams, state, symbol)]
            rarest, state = min(rarest, found.frequency), found.state
    return as_int(rarest)
