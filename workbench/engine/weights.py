"""The weights that tuning starts from, and that serve when there is too little text to tune on."""

from collections.abc import Iterable

import numpy as np

from workbench.engine.arrays import Floats
from workbench.engine.rules.rules import FEATURE_NAMES

_MIXED, _PROJECT = "model of all text", "model of the project"
_STARTING = {
    "forward": 0.4,
    "backward": 0.3,
    "lexical_forward": 0.2,
    "lexical_backward": 0.2,
    "support": 0.1,
    "singleton": -0.1,
    "project_forward": 0.3,
    "in_project": 0.3,
    "dropped": -0.3,
    "words": 2.2,
    "rules": -0.2,
    "reordered": -0.2,
    "copied_word": -5.0,
    "copied_other": -2.0,
    "input_cost": -1.0,
    _MIXED: 0.7,
}


def weight_names(baseline_models: Iterable[str]) -> list[str]:
    """The name of each weight, in the decoder's order."""
    return [*FEATURE_NAMES, _MIXED, _PROJECT, *(f"model of “{name}”" for name in baseline_models)]


def starting_weights(names: Iterable[str]) -> Floats:
    return np.array([_STARTING.get(name, 0.0) for name in names])
