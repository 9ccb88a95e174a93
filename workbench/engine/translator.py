"""Drafting with a built engine: tagged text in, tagged text out, ready to read."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np

from workbench.engine.arrays import NONE
from workbench.engine.decoder import Decoder
from workbench.engine.folder import Engine, load_engine
from workbench.engine.reading import read
from workbench.engine.surface.tagging import retag, untag
from workbench.engine.surface.writing import Word, without_stray_marks, write
from workbench.text.tokens import Token

_CANDIDATES_PER_ALTERNATIVE = 30
_LONGEST_SEARCH = 300  # tokens; a longer segment is drafted in parts, to bound the chart's memory


class Translator:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        weights = np.array(list(engine.weights.values()))
        self._decoder = Decoder(engine.models, weights, engine.sampling, engine.beam)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(load_engine(folder))

    def translate(self, source: str, drafts: int = 1) -> list[str]:
        """The best draft, then alternatives that differ from it most, up to `drafts` in all."""
        tokens, places = untag(source, self._engine.languages.source)
        k = 1 + _CANDIDATES_PER_ALTERNATIVE * (drafts - 1)
        candidates: list[list[Word]] = [[]]
        for part in _parts(tokens):
            candidates = [candidates[0] + words for words in self._search(tokens, part, k)]
        written = []
        for words in _most_varied([without_stray_marks(c, tokens) for c in candidates], drafts):
            target = write(words, tokens, self._engine.habits)
            written.append(retag(target, [word.origin for word in words], places))
        return written

    def _search(self, tokens: Sequence[Token], part: range, k: int) -> Iterator[list[Word]]:
        lattice = read(tokens[part.start : part.stop], self._engine.vocabularies)
        found = self._decoder.decode(lattice, k)
        spellings = self._engine.vocabularies.target.words
        origins = np.where(found.arcs == NONE, NONE, part.start + lattice.arcs["token"][found.arcs])
        for span in map(found.span, range(len(found.scores))):
            yield [
                Word(spellings[word] if word < len(spellings) else tokens[origin].key, origin)
                for word, origin in zip(
                    found.words[span].tolist(), origins[span].tolist(), strict=True
                )
            ]


def _parts(tokens: Sequence[Token]) -> Iterator[range]:
    """Stretches short enough to search, ending at a full stop where there is one."""
    start = 0
    while start < len(tokens):
        end = min(len(tokens), start + _LONGEST_SEARCH)
        if end < len(tokens):
            end = max((i + 1 for i in range(start, end) if tokens[i].key == "."), default=end)
        yield range(start, end)
        start = end


def _most_varied(candidates: Sequence[list[Word]], count: int) -> list[list[Word]]:
    """The first, then each time the one with the most word pairs that none before it had.

    Neighbours in a k-best list differ by one word, which is not worth a translator's reading.
    """
    pairs = [set(pairwise(["", *(word.key for word in words), ""])) for words in candidates]
    chosen, seen = [0], set(pairs[0])
    while len(chosen) < count:
        best = max(range(len(pairs)), key=lambda number: len(pairs[number] - seen))
        if pairs[best] <= seen:
            break
        chosen.append(best)
        seen |= pairs[best]
    return [candidates[number] for number in chosen]
