"""Gibbs sampling of word links in one direction (Östling and Tiedemann 2016).

Each *emitted* word links to one word of the *given* sentence, or to none. A link is a position in
that sentence; 0, where BEGIN stands, is no word. The model is IBM 1 with a sparse prior, to which
HMM jumps and then fertility are added.

A sweep visits all tokens of one emitted word together. The only translation counts that it needs
are then one dense row, rebuilt for each word, so there is no table of word pairs to store or hash.
"""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Floats, Ints, offsets
from workbench.engine.corpus.conditioning import MAX_TOKENS
from workbench.engine.corpus.sentences import Sentences, Text
from workbench.engine.corpus.vocabulary import FIRST_WORD, UNKNOWN
from workbench.engine.jit import as_int, kernel, leaf

UNLINKED = 0
LEXICAL_PRIOR = 0.001
TWIN_PRIOR = 1.0  # added between words spelled alike in both languages, such as numbers
UNLINKED_PRIOR = 0.2
NO_JUMP = MAX_TOKENS + 1  # the index of a jump of zero
FERTILITIES = 8
_FERTILITY_PRIOR = 4.0  # the weight, in tokens, of the fertility of words in general
_SAMPLES = 10


class Problem(NamedTuple):
    given: Sentences
    emitted: Sentences
    sentence_of: Ints  # [emitted positions]
    by_word: Ints  # the emitted positions, grouped by word
    word_starts: Ints  # [emitted words + 1], into `by_word`
    twins: Ints  # [emitted words]: the given word with the same spelling, or UNKNOWN


class Chain(NamedTuple):
    """A sampler's state."""

    links: Ints  # [emitted positions]
    fertility: Ints  # [given positions]: the links to each
    totals: Floats  # [given words]: the links to each, plus its prior mass


class Model(NamedTuple):
    """What a sweep holds fixed. Uniform values switch a part off."""

    jumps: Floats  # [2 * NO_JUMP + 1]: probabilities
    growth: Floats  # [given words, FERTILITIES]: P(fertility + 1) / P(fertility)


def sample_links(given: Text, emitted: Text, seed: tuple[int, ...]) -> Ints:
    """Run one chain, and return its last samples: [samples, emitted positions]."""
    random = np.random.default_rng(seed)
    problem = pose(given, emitted)
    chain = random_chain(problem, len(given.vocabulary), random)
    model = Model(
        np.full(2 * NO_JUMP + 1, 1 / (2 * NO_JUMP + 1), np.float32),
        np.ones((len(given.vocabulary), FERTILITIES), np.float32),
    )
    # Small corpora need more sweeps, and can afford them.
    sweeps = int(np.clip(5000 / np.sqrt(len(given.sentences.starts)), 2 * _SAMPLES, 200))
    lexical_only = sweeps // 4
    samples = []
    for number in range(-2 * lexical_only, sweeps):
        if number >= -lexical_only:
            model = model._replace(jumps=_jump_probabilities(problem, chain))
        if number >= 0:
            model = model._replace(growth=_fertility_growth(problem, chain))
        sweep(problem, chain, model, random.random(len(chain.links), np.float32))
        if number >= sweeps - _SAMPLES:
            samples.append(chain.links.copy())
    return np.stack(samples)


def pose(given: Text, emitted: Text) -> Problem:
    words = emitted.sentences.words
    return Problem(
        given.sentences,
        emitted.sentences,
        emitted.sentences.spread(np.arange(len(emitted.sentences.starts) - 1, dtype=np.int32)),
        np.argsort(words, kind="stable").astype(np.int32),
        offsets(np.bincount(words, minlength=len(emitted.vocabulary))),
        np.array([given.vocabulary.find(word) for word in emitted.vocabulary.words], np.int32),
    )


def random_chain(problem: Problem, given_words: int, random: np.random.Generator) -> Chain:
    given, emitted = problem.given, problem.emitted
    links = random.integers(1, emitted.spread(given.lengths()), endpoint=True).astype(np.int8)
    # The sentence ends are linked for good, to anchor the first and last jumps.
    links[emitted.starts[:-1]] = 0
    links[emitted.starts[1:] - 1] = given.lengths() + 1
    linked = (given.starts[problem.sentence_of] + links)[emitted.words >= FIRST_WORD]
    totals = np.bincount(given.words[linked], minlength=given_words)
    return Chain(
        links,
        np.bincount(linked, minlength=len(given.words)).astype(np.int8),
        totals + LEXICAL_PRIOR * len(problem.twins),
    )


@kernel
def sweep(problem: Problem, chain: Chain, model: Model, uniform: Floats) -> None:
    """Draw every link again, each with its own number from `uniform`: [emitted positions]."""
    counts = np.zeros(len(chain.totals), np.int32)
    cumulative = np.empty(MAX_TOKENS + 1, np.float32)
    for word in range(FIRST_WORD, len(problem.twins)):
        positions = problem.by_word[problem.word_starts[word] : problem.word_starts[word + 1]]
        for position in positions:
            counts[problem.given.words[_linked(problem, chain, position)]] += 1
        for position in positions:
            _count(problem, chain, counts, position, -1)
            choices = _weigh(problem, chain, model, counts, position, cumulative)
            link, threshold = 0, uniform[position] * cumulative[choices - 1]
            while link < choices - 1 and cumulative[link] <= threshold:
                link += 1
            chain.links[position] = link
            _count(problem, chain, counts, position, 1)
        for position in positions:
            counts[problem.given.words[_linked(problem, chain, position)]] = 0


@leaf
def _linked(problem: Problem, chain: Chain, position: int) -> int:
    return as_int(problem.given.starts[problem.sentence_of[position]] + chain.links[position])


@leaf
def _count(problem: Problem, chain: Chain, counts: Ints, position: int, change: int) -> None:
    linked = _linked(problem, chain, position)
    word = problem.given.words[linked]
    counts[word] += change
    chain.totals[word] += change
    chain.fertility[linked] += change


@leaf
def _weigh(
    problem: Problem, chain: Chain, model: Model, counts: Ints, position: int, cumulative: Floats
) -> int:
    """Fill `cumulative` with the running weight of each link for one word. Returns how many."""
    sentence = problem.sentence_of[position]
    start = problem.given.starts[sentence]
    choices = as_int(problem.given.starts[sentence + 1] - start - 1)
    before, after = position - 1, position + 1
    while chain.links[before] == UNLINKED and problem.emitted.words[before] >= FIRST_WORD:
        before -= 1
    while chain.links[after] == UNLINKED:
        after += 1
    previous, following = chain.links[before], chain.links[after]
    twin = problem.twins[problem.emitted.words[position]]

    nothing = problem.given.words[start]
    lexical = (counts[nothing] + LEXICAL_PRIOR) / chain.totals[nothing]
    total = UNLINKED_PRIOR * lexical * model.jumps[NO_JUMP + following - previous]
    cumulative[UNLINKED] = total
    for link in range(1, choices):
        word = problem.given.words[start + link]
        prior = TWIN_PRIOR if word == twin and twin != UNKNOWN else LEXICAL_PRIOR
        lexical = (counts[word] + prior) / chain.totals[word]
        jumps = model.jumps[NO_JUMP + link - previous] * model.jumps[NO_JUMP + following - link]
        growth = model.growth[word, min(chain.fertility[start + link], FERTILITIES - 1)]
        total += lexical * jumps * growth
        cumulative[link] = total
    return choices


def _jump_probabilities(problem: Problem, chain: Chain) -> Floats:
    begins = np.zeros(len(chain.links), np.bool_)
    begins[problem.emitted.starts[:-1]] = True
    anchored = begins | (chain.links != UNLINKED)
    jumps = np.diff(chain.links[anchored].astype(np.int16))[~begins[anchored][1:]]
    counts = np.bincount(jumps + NO_JUMP, minlength=2 * NO_JUMP + 1) + 0.5
    return np.asarray(counts / counts.sum(), np.float32)


def _fertility_growth(problem: Problem, chain: Chain) -> Floats:
    cells = problem.given.words * FERTILITIES + np.minimum(chain.fertility, FERTILITIES - 1)
    counts = np.bincount(cells, minlength=len(chain.totals) * FERTILITIES).reshape(-1, FERTILITIES)
    overall = counts[FIRST_WORD:].sum(axis=0) + 0.5
    smoothed = counts + _FERTILITY_PRIOR * overall / overall.sum()
    growth = np.full(counts.shape, 1e-6, np.float32)
    growth[:, :-1] = smoothed[:, 1:] / smoothed[:, :-1]
    return growth
