"""Making the engine's own copy of the training text. The stored text is never changed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import Flags, Ints
from workbench.engine.corpus.sentences import Text, concatenate, encode
from workbench.engine.surface.observations import Observations, observe
from workbench.text.languages import LanguagePair
from workbench.text.tokens import Token, token_keys, tokenize

MAX_TOKENS = 99
PROJECT = 0  # the subcorpus number of the project's own text

Pairs = Sequence[tuple[str, str]]


class Subcorpus(NamedTuple):
    source: Text
    target: Text
    written_sources: list[str]
    observations: Observations  # of how its targets were written


class Corpus(NamedTuple):
    """All the training text: the project's own first, in the order it was confirmed."""

    source: Text
    target: Text
    subcorpus: Ints  # [sentences]
    written_sources: list[str]  # so that tuning can read a source exactly as drafting would

    @property
    def in_project(self) -> Flags:
        return np.asarray(self.subcorpus == PROJECT)


def condition(pairs: Pairs, languages: LanguagePair, favour_recent: bool = False) -> Subcorpus:
    """Tokenise and fold one file's pairs, dropping the empty, the over-long and the repeated."""
    kept: dict[tuple[tuple[str, ...], tuple[str, ...]], tuple[str, list[Token]]] = {}
    for source, target in pairs:
        written = tokenize(target, languages.target)
        pair = tuple(token_keys(source, languages.source)), tuple(token.key for token in written)
        if all(0 < len(side) <= MAX_TOKENS for side in pair):
            kept.pop(pair, None)  # a repeat takes the later place, as the more recent text
            kept[pair] = source, written
    return Subcorpus(
        encode(source for source, _ in kept),
        encode(target for _, target in kept),
        [source for source, _ in kept.values()],
        observe([written for _, written in kept.values()], favour_recent),
    )


def combine(subcorpora: Sequence[Subcorpus]) -> Corpus:
    sizes = [len(each.source.sentences.lengths()) for each in subcorpora]
    return Corpus(
        concatenate([each.source for each in subcorpora]),
        concatenate([each.target for each in subcorpora]),
        np.repeat(np.arange(len(sizes), dtype=np.int32), sizes),
        [source for each in subcorpora for source in each.written_sources],
    )
