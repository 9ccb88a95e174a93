"""Minimum error rate training (Och 2003), as the peer of the engine's own optimiser."""

from collections.abc import Sequence

import numba
import numpy as np

from workbench.engine.arrays import Floats, Ints, offsets
from workbench.engine.tuning.bleu import LENGTH, MATCHED, PROPOSED, REFERENCE_LENGTH
from workbench.engine.tuning.optimiser import Candidates

_RESTARTS = 2
_PASSES = 2
_REACH = 0.3  # of one step; beyond it, k-best lists say nothing of what the search would find


def mert(lists: Sequence[Candidates], weights: Floats, random: np.random.Generator) -> Floats:
    """Exact line searches along each axis, from the given weights and from points near them."""
    starts = offsets([len(each.features) for each in lists])
    features = np.concatenate([each.features for each in lists], dtype=np.float64)
    statistics = np.concatenate([each.statistics for each in lists], dtype=np.float64)
    results = []
    for restart in range(1 + _RESTARTS):
        point = weights + (random.normal(0, 0.05, len(weights)) if restart else 0)
        for axis in np.tile(random.permutation(len(weights)), _PASSES):
            step, reached = _line_search(
                features @ point, features[:, axis].copy(), starts, statistics
            )
            point[axis] += step
        results.append((reached, point))
    best = max(results, key=lambda result: result[0])[1]
    return best * np.abs(weights).sum() / np.abs(best).sum()  # the beam's width assumes this scale


def _line_search(
    scores: Floats, slopes: Floats, starts: Ints, statistics: Floats
) -> tuple[float, float]:
    steps, losers, winners, leftmost = _envelopes(scores, slopes, starts)
    order = np.argsort(steps)
    changes = statistics[winners[order]] - statistics[losers[order]]
    totals = np.cumsum(np.vstack((statistics[leftmost].sum(axis=0), changes)), axis=0)
    log_bleu = np.log((totals[:, MATCHED] + 0.1) / (totals[:, PROPOSED] + 0.1)).mean(axis=1)
    log_bleu += np.minimum(0, 1 - totals[:, REFERENCE_LENGTH] / totals[:, LENGTH])
    edges = np.concatenate(([-_REACH], steps[order].clip(-_REACH, _REACH), [_REACH]))
    best = int(np.argmax(np.where(np.diff(edges) > 0, log_bleu, -np.inf)))
    return (edges[best] + edges[best + 1]) / 2, log_bleu[best]


@numba.njit
def _envelopes(scores: Floats, slopes: Floats, starts: Ints) -> tuple[Floats, Ints, Ints, Ints]:
    """Where each segment's best translation changes, from which to which; and its first."""
    steps, changes = np.empty(len(scores)), 0
    losers, winners, leftmost = np.empty((3, len(scores)), np.int64)
    for segment in range(len(starts) - 1):
        lines = range(starts[segment], starts[segment + 1])
        top = np.int64(starts[segment])
        for line in lines:
            if (slopes[line], -scores[line]) < (slopes[top], -scores[top]):
                top = line
        leftmost[segment] = top
        while True:
            crossing, rival = np.inf, top
            for line in lines:
                if slopes[line] > slopes[top] + 1e-4:
                    at = (scores[top] - scores[line]) / (slopes[line] - slopes[top])
                    if at < crossing:
                        crossing, rival = at, line
            if rival == top:
                break
            steps[changes], losers[changes], winners[changes] = crossing, top, rival
            top, changes = rival, changes + 1
    return steps[:changes], losers[:changes], winners[:changes], leftmost[: len(starts) - 1]
