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


def unreported(_: Progress) -> None:
    """The reporter for a build that nobody watches."""
