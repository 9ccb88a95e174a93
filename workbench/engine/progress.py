"""How a build says where it has got to. Imports no numba."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple


class Stage(StrEnum):
    COMPILING = "Preparing the engine (first use only)"
    CONDITIONING = "Reading the text"
    ALIGNING = "Aligning words"
    MODELLING = "Modelling the language"
    TUNING = "Tuning"
    SAVING = "Saving the engine"


class Progress(NamedTuple):
    stage: Stage
    fraction: float  # of the whole build; it never falls


Reporter = Callable[[Progress], None]

# Where each stage begins and ends, as shares of a typical build's time.
_SHARES = {
    Stage.COMPILING: (0.0, 0.0),
    Stage.CONDITIONING: (0.0, 0.08),
    Stage.ALIGNING: (0.08, 0.35),
    Stage.MODELLING: (0.35, 0.42),
    Stage.TUNING: (0.42, 0.94),
    Stage.SAVING: (0.94, 1.0),
}


def progress_of(stage: Stage, done: float = 0.0) -> Progress:
    """The build's progress when the share `done` of this stage is finished."""
    start, end = _SHARES[stage]
    return Progress(stage, start + done * (end - start))


def unreported(_: Progress) -> None:
    """The reporter for a build that nobody watches."""
