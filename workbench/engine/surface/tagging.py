"""Taking tags off before the engine, and putting them back by word alignment."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from workbench.engine.arrays import NONE
from workbench.text import tags
from workbench.text.languages import Language
from workbench.text.spelling import tidy
from workbench.text.tags import Tag
from workbench.text.tokens import Token, tokenize


class Place(NamedTuple):
    """Where a tag stood in the source."""

    tag: Tag
    token: int  # the number of tokens before it
    before: str  # the character on each side of it, if any
    after: str


def untag(tagged: str, language: Language) -> tuple[list[Token], list[Place]]:
    """A pair that starts or ends inside a word takes in all of it."""
    tokens = tokenize(tags.plain(tagged), language)
    edges = [0, *accumulate(_letters(token.text) for token in tokens)]
    pieces = list(tags.pieces(tagged))
    texts = ["", *(piece if isinstance(piece, str) else "" for piece in pieces), ""]
    places, letters = [], 0
    for before, piece, after in zip(texts, pieces, texts[2:], strict=False):
        if isinstance(piece, Tag):
            token = (
                bisect_left(edges, letters) if piece.closing else bisect_right(edges, letters) - 1
            )
            places.append(Place(piece, token, before[-1:], after[:1]))
        else:
            letters += _letters(tidy(piece))
    return tokens, places


def retag(tokens: Sequence[Token], origins: Sequence[int], places: Sequence[Place]) -> str:
    """The draft as tagged text. It has each of the source's tags once, properly nested."""
    paired = {place.tag.number for place in places if place.tag.closing}
    text: list[str] = []
    seam: list[Place] = []
    for item in _weave(places, origins, range(len(tokens))):
        if isinstance(item, Place):
            seam.append(item)
        else:
            text += [_write_seam(seam, tokens[item], paired), tokens[item].text]
            seam = []
    return "".join([*text, _write_seam(seam, Token("", "", False), paired)]).strip(" ")


def _letters(text: str) -> int:
    return len("".join(text.split()))


def _weave(places: Sequence[Place], origins: Sequence[int], words: range) -> list[int | Place]:
    """These word numbers in order, with the tags among them."""
    free = set(words)
    runs: list[tuple[float, Sequence[int | Place]]] = []
    for group in _outermost(places):
        wrapped = _best_run(range(group[0].token, group[-1].token), origins, words, free)
        if wrapped:
            free.difference_update(wrapped)
            inside = _weave(group[1:-1], origins, wrapped)
            runs.append((wrapped.start, [group[0], *inside, group[-1]]))
        else:
            runs.append((_best_break(group[0].token, origins, words) - 0.5, group))
    runs += [(word, [word]) for word in free]
    return [item for _, run in sorted(runs, key=lambda each: each[0]) for item in run]


def _outermost(places: Sequence[Place]) -> Iterator[Sequence[Place]]:
    """Each lone tag, and each pair with everything inside it."""
    closers = {place.tag.number: index for index, place in enumerate(places) if place.tag.closing}
    start = 0
    while start < len(places):
        end = max(start, closers.get(places[start].tag.number, start)) + 1
        yield places[start:end]
        start = end


def _best_run(source: range, origins: Sequence[int], words: range, free: set[int]) -> range:
    """The run of free words in which translations of `source` most outnumber those of the rest."""
    best, best_lead, start, lead = range(0), 0, words.start, 0
    for word in words:
        lead += 0 if origins[word] == NONE else 1 if origins[word] in source else -1
        if word not in free or lead <= 0:
            start, lead = word + 1, 0
        elif lead > best_lead:
            best, best_lead = range(start, word + 1), lead
    return best


def _best_break(token: int, origins: Sequence[int], words: range) -> int:
    """The word to stand before, to part translations of earlier tokens from those of later ones."""
    votes = (0 if origins[word] == NONE else 1 if origins[word] < token else -1 for word in words)
    leads = [0, *accumulate(votes)]
    return words.start + leads.index(max(leads))


def _write_seam(seam: Sequence[Place], following: Token, paired: set[int]) -> str:
    """The tags between two words. A space goes outside a pair, and round a lone tag as it did."""
    text, spaced = "", following.spaced
    for tag, _, before, after in seam:
        if tag.closing:
            text += tag.mark
        elif tag.number in paired:
            text, spaced = text + " " * spaced + tag.mark, False
        else:
            text += " " * before.isspace() + tag.mark
            if after.isalnum() and not before.isspace():  # it parts words itself, as a tab does
                spaced = False
            elif after.isspace() and following.text[:1].isalnum():
                spaced = True
    return text + " " * spaced
