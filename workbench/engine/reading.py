"""From a segment's tokens to the lattice that the decoder searches."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.engine.corpus.vocabulary import UNKNOWN, Vocabulary
from workbench.engine.lattice import Arc, Lattice, lattice_of
from workbench.text.tokens import Token


class Vocabularies(NamedTuple):
    source: Vocabulary
    target: Vocabulary


def read(tokens: Sequence[Token], vocabularies: Vocabularies) -> Lattice:
    """A token that the target language lacks is numbered past its vocabulary, by position."""
    source, target = vocabularies
    arcs = []
    for position, token in enumerate(tokens):
        copy = target.find(token.key)
        if copy == UNKNOWN:
            copy = len(target) + position
        after_first = token.text[1:] if position == 0 else token.text
        plain = token.key.isalpha() and after_first == after_first.lower()
        arcs.append(Arc(position, position + 1, source.find(token.key), copy, position, plain))
    return lattice_of(arcs)
