"""The statistical models of one build: the rule index and the language models."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from workbench.engine.alignment.symmetrise import Links
from workbench.engine.arrays import Flags
from workbench.engine.corpus.conditioning import PROJECT, Corpus
from workbench.engine.lm.estimation import Backoff, estimate, interpolate
from workbench.engine.lm.models import LanguageModels, gather
from workbench.engine.lm.ngrams import collect_ngrams
from workbench.engine.rules.index import Index, build_index

MAX_BASELINE_MODELS = 12
_PROJECT_SHARE = 0.5


class Models(NamedTuple):
    rules: Index
    language: LanguageModels  # the mix of all text, the project's text, then each group's


def group_subcorpora(sizes: Mapping[str, int]) -> dict[str, list[int]]:
    """The subcorpus numbers for each of the baseline's language models, by the model's name.

    Each has its own, except that the smallest share one when there are too many weights to tune.
    """
    numbers = {name: number for number, name in enumerate(sizes, PROJECT + 1) if sizes[name]}
    if len(numbers) <= MAX_BASELINE_MODELS:
        return {name: [number] for name, number in numbers.items()}
    largest = sorted(numbers, key=lambda name: -sizes[name])[: MAX_BASELINE_MODELS - 1]
    groups = {name: [numbers.pop(name)] for name in largest}
    return groups | {" + ".join(numbers): list(numbers.values())}


def estimate_language_models(
    corpus: Corpus, groups: Iterable[Sequence[int]], visible: Flags
) -> LanguageModels:
    sentences = corpus.target.sentences
    shown = sentences.spread(visible)
    ngrams, ending = collect_ngrams(sentences.words[shown], len(corpus.target.vocabulary))
    subcorpus = sentences.spread(corpus.subcorpus)[shown]

    def model_of(numbers: Sequence[int]) -> Backoff:
        return estimate(ngrams, ending[:, np.isin(subcorpus, numbers)])

    project = model_of([PROJECT])
    share = _PROJECT_SHARE if (subcorpus == PROJECT).any() else 0.0
    mix = interpolate(estimate(ngrams, ending), project, share)
    return gather(ngrams, chain([mix, project], map(model_of, groups)))


def estimate_models(
    corpus: Corpus, links: Links, groups: Iterable[Sequence[int]], visible: Flags
) -> Models:
    """Models that know only the sentences marked `visible`."""
    return Models(
        build_index(corpus, links, visible), estimate_language_models(corpus, groups, visible)
    )
