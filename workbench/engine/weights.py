"""The weights that tuning starts from, and that serve when there is too little text to tune on."""

from collections.abc import Iterable

import numpy as np

from workbench.engine.arrays import Floats
from workbench.engine.rules.rules import FEATURE_NAMES

_MIXED, _PROJECT = "model of all text", "model of the project"
# Rounded means of the weights tuned for five books, none of them on its last chunk.
_STARTING = {
    "forward": 0.6,
    "backward": 0.4,
    "lexical_forward": 0.2,
    "lexical_backward": 0.25,
    "support": 0.05,
    "singleton": -1.1,
    "rare_source": -0.2,
    "project_forward": 0.45,
    "in_project": 0.25,
    "not_in_project": -0.2,
    "dropped": -0.55,
    "inserted": -0.1,
    "words": 2.2,
    "rules": -0.65,
    "edge_gaps": -0.2,
    "glue": 0.1,
    "copied_word": -6.0,
    "copied_other": -1.5,
    "input_cost": -1.0,
    _MIXED: 0.7,
}


def weight_names(baseline_models: Iterable[str]) -> list[str]:
    """The name of each weight, in the decoder's order."""
    return [*FEATURE_NAMES, _MIXED, _PROJECT, *(f"model of “{name}”" for name in baseline_models)]


def starting_weights(names: Iterable[str]) -> Floats:
    return np.array([_STARTING.get(name, 0.0) for name in names])
