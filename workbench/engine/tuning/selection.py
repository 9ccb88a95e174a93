"""Choosing the text to tune on.

An engine reproduces a segment that it has seen almost perfectly, and weights tuned on that are
wrong for new text. So tuning text is hidden from the models, and so is any pair with its source.
"""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Flags, Ints
from workbench.engine.corpus.conditioning import Corpus

_FEWEST = 10  # on fewer segments than this, the starting weights do better than tuned ones
_LONGEST = 60  # tokens; longer segments cost much and say no more
_SHORTEST_IN_BASELINE = 6  # dictionary entries and menu labels are unlike a manual's sentences


class HeldOut(NamedTuple):
    sentences: Ints  # to tune on; none if there are too few
    visible: Flags  # [sentences]: what the models may see meanwhile


def hold_out(corpus: Corpus, wanted: int, seed: int) -> HeldOut:
    """The latest confirmed segments, at most half of them; failing that, some of the baseline."""
    source = corpus.source.sentences
    usable = source.lengths() <= _LONGEST
    confirmed = np.flatnonzero(usable & corpus.in_project)
    chosen = confirmed[len(confirmed) - min(wanted, len(confirmed) // 2) :]
    if len(chosen) < _FEWEST:
        long_enough = source.lengths() >= _SHORTEST_IN_BASELINE
        baseline = np.flatnonzero(usable & long_enough & ~corpus.in_project)
        count = min(wanted, len(baseline) // 4)
        chosen = np.sort(np.random.default_rng(seed).choice(baseline, count, replace=False))
    if len(chosen) < _FEWEST:
        chosen = chosen[:0]
    hidden = {source.sentence(number).tobytes() for number in chosen}
    visible = [source.sentence(number).tobytes() not in hidden for number in range(len(usable))]
    return HeldOut(chosen, np.array(visible, np.bool_))
