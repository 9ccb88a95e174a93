"""How hard the engine works. Settings are passed in; nothing reads a global."""

from typing import NamedTuple


class Sampling(NamedTuple):
    """Limits on finding a segment's rules."""

    occurrences: int = 60  # of a source pattern, in each of the project and the baseline
    scanned: int = 150  # occurrences of one half of a gapped pattern, searched for the other
    translations: int = 10  # kept for each source pattern
    span: int = 15  # source words that one rule may cover, gaps included


class Beam(NamedTuple):
    """Limits on the search."""

    pops: int = 20  # candidates taken for each span
    width: float = 6.0  # how far below a span's best score a candidate may fall


class Settings(NamedTuple):
    seed: int = 0
    alignment_chains: int = 2  # independent runs of the sampler, which then vote
    tuning_segments: int = 500
    tuning_rounds: int = 3
    tuning_list: int = 100  # translations of each segment in each round
    sampling: Sampling = Sampling()
    beam: Beam = Beam()


QUICK = Settings()
THOROUGH = Settings(
    alignment_chains=6,
    tuning_segments=1000,
    tuning_rounds=6,
    sampling=Sampling(occurrences=150, scanned=600, span=20),
)
