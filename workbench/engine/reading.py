"""From a segment's tokens to the lattice that the decoder searches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.engine.corpus.vocabulary import UNKNOWN, Vocabulary
from workbench.engine.lattice import Arc, Lattice, lattice_of
from workbench.text.tokens import Token

_CLOSERS = {"(": ")", "[": "]", '"': '"'}
_BEFORE_NUMBERS, _AFTER_NUMBERS = frozenset("<>≤≥±~≈$€£"), frozenset("%‰°")


class Vocabularies(NamedTuple):
    source: Vocabulary
    target: Vocabulary


def read(tokens: Sequence[Token], vocabularies: Vocabularies) -> Lattice:
    """A token that the target language lacks is numbered past its vocabulary, by position."""
    source, target = vocabularies
    arcs = []
    for position, token in enumerate(tokens):
        word = UNKNOWN if _is_label(tokens, position) else source.find(token.key)
        copy = target.find(token.key)
        if copy == UNKNOWN:
            copy = len(target) + position
        after_first = token.text[1:] if position == 0 else token.text
        plain = token.key.isalpha() and after_first == after_first.lower()
        arcs.append(Arc(position, position + 1, word, copy, position, plain))
    return lattice_of(arcs, [*_bracketed(tokens), *_quantities(tokens)])


def _is_label(tokens: Sequence[Token], position: int) -> bool:
    """Whether this is the A of "valve A", which lower-casing would turn into an article."""
    if tokens[position].text != "A" or not position:
        return False
    following = tokens[position + 1].text if position + 1 < len(tokens) else ""
    return tokens[position - 1].text[-1].islower() and not following[:1].isupper()


def _bracketed(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for position, token in enumerate(tokens):
        if opened and token.key == _CLOSERS[tokens[opened[-1]].key]:
            yield opened.pop(), position + 1
        elif token.key in _CLOSERS:
            opened.append(position)


def _quantities(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Each number with the signs that belong to it, as in "≤ 10" and "40 °C"."""
    keys = ["", *(token.key for token in tokens), "", ""]
    for position, token in enumerate(tokens):
        before, after, unit = keys[position], keys[position + 2], keys[position + 3]
        if token.key[-1].isdigit():
            signs_after = (after in _AFTER_NUMBERS) + (after == "°" and unit in ("c", "f"))
            yield position - (before in _BEFORE_NUMBERS), position + 1 + signs_after
