"""The tuning loop: translate the held-out text, pool the k-best lists, optimise, and repeat."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Floats, Ints, load_arrays
from workbench.engine.decoder import Decoder
from workbench.engine.lattice import Lattice
from workbench.engine.models import Models
from workbench.engine.progress import Stage
from workbench.engine.settings import Settings
from workbench.engine.tasks import Tasks
from workbench.engine.tuning.bleu import bleu, statistics
from workbench.engine.tuning.optimiser import Candidates

_BATCH = 20

# From the lists so far and the present weights, to better weights.
Optimiser = Callable[[Sequence[Candidates], Floats], Floats]


class Example(NamedTuple):
    lattice: Lattice
    reference: Ints


class Tuned(NamedTuple):
    weights: Floats
    bleu: float  # on the examples, by the engine's own tokens


def tune(
    models: Path,
    examples: Sequence[Example],
    start: Floats,
    optimise: Optimiser,
    settings: Settings,
    tasks: Tasks,
) -> Tuned:
    """Tune for the `Models` saved in a folder. The result never scores below `start`."""
    rounds = settings.tuning_rounds + 1  # the last only measures
    pooled: list[Candidates] = []
    tried: list[Tuned] = []
    for number in range(rounds):
        stretch = tasks.during(Stage.TUNING, number / rounds, (number + 1) / rounds)
        weights = optimise(pooled, tried[-1].weights) if tried else start
        k = settings.tuning_list if number < settings.tuning_rounds else 1
        lists = _translate_all(models, examples, weights, settings, k, stretch)
        tried.append(Tuned(weights, bleu(np.sum([each.statistics[0] for each in lists], axis=0))))
        pooled = list(map(_pool, pooled, lists)) if pooled else lists
    _decoder.cache_clear()
    return max(tried[-1], tried[0], key=lambda each: each.bleu)


def _translate_all(
    models: Path,
    examples: Sequence[Example],
    weights: Floats,
    settings: Settings,
    k: int,
    tasks: Tasks,
) -> list[Candidates]:
    batches = [
        (models, examples[start : start + _BATCH], tuple(weights), settings, k)
        for start in range(0, len(examples), _BATCH)
    ]
    return [candidates for batch in tasks.map(_translate, batches) for candidates in batch]


def _pool(old: Candidates, new: Candidates) -> Candidates:
    features = np.concatenate((old.features, new.features))
    distinct = list({row.tobytes(): number for number, row in enumerate(features)}.values())
    return Candidates(
        features[distinct], np.concatenate((old.statistics, new.statistics))[distinct]
    )


def _translate(
    models: Path,
    examples: Sequence[Example],
    weights: tuple[float, ...],
    settings: Settings,
    k: int,
) -> list[Candidates]:
    decoder = _decoder(models, weights, settings)
    lists = []
    for lattice, reference in examples:
        found = decoder.decode(lattice, k)
        lists.append(
            Candidates(decoder.features(found), statistics(found.words, found.starts, reference))
        )
    return lists


@lru_cache(maxsize=1)  # a worker gets many batches in each round
def _decoder(models: Path, weights: tuple[float, ...], settings: Settings) -> Decoder:
    return Decoder(load_arrays(Models, models), np.array(weights), settings.sampling, settings.beam)
