"""The aligned corpus with its suffix array: all that is stored in place of a grammar."""

import zlib
from typing import NamedTuple

import numpy as np
import regex

from workbench.engine.alignment.symmetrise import Links
from workbench.engine.arrays import NONE, Flags, Floats, Ints, Records, offsets, record_type
from workbench.engine.corpus.conditioning import Corpus
from workbench.engine.corpus.sentences import Text
from workbench.engine.corpus.vocabulary import FIRST_WORD, NOTHING
from workbench.engine.jit import leaf

MAX_SOURCE = 5  # words and gaps on a rule's source side; suffixes are sorted this deep
PARTS = 2  # indexed apart, so that the project's few matches are never lost among the baseline's
IN_PROJECT, IN_BASELINE = range(PARTS)
LONGEST_GAP = 12  # between two phrases of a rule, in corpus words
UNREACHED = np.iinfo(np.int32).max

WORD = record_type(
    word=np.int32,
    first=np.int32,  # the first position on the other side that it links to, or UNREACHED
    last=np.int32,  # the last, or NONE
    lexical=np.float32,  # log P(this word | the words that it links to)
)

_THOUSANDS = regex.compile(r"(?<=\d)[,\u00a0](?=\d{3}\b)")
_LITERAL = regex.compile(
    r"""
      ^(?=.*[/\\@{%])..+    # an address, path or placeholder
    | ^[-+−–.]*\d+ | \d+    # a number, with its sign or leading point
    | ^[()\[\]"<>≤≥±≠]$     # a mark that has a partner, or that changes a value
    """,
    regex.VERBOSE,
)


class Side(NamedTuple):
    positions: Records  # of WORD
    literals: Ints  # [vocabulary]: a checksum of what in a word must pass through, else 0


class Index(NamedTuple):
    source: Side
    target: Side
    words: Ints  # the source words again, packed close for searching
    before: Ints  # for each position, the bits of the LONGEST_GAP words before it
    after: Ints  # and of those after it
    suffixes: Ints  # source positions: each part's, sorted by the words from there on
    part_starts: Ints  # [PARTS + 1], into `suffixes`


def build_index(corpus: Corpus, links: Links, visible: Flags) -> Index:
    """Index the sentences marked `visible`. No rule or probability draws on the others."""
    sentences = corpus.source.sentences
    searchable = sentences.spread(visible) & (sentences.words >= FIRST_WORD)
    in_project = sentences.spread(corpus.in_project)
    parts = [
        _sorted_suffixes(sentences.words, np.flatnonzero(searchable & members))
        for members in (in_project, ~in_project)
    ]
    source, target = (positions[searchable[links.source]] for positions in links)
    return Index(
        _side(corpus.source, source, target, corpus.target.sentences.words[target], visible),
        _side(corpus.target, target, source, sentences.words[source], visible),
        sentences.words,
        _nearby(sentences.words, -1),
        _nearby(sentences.words, 1),
        np.concatenate(parts).astype(np.int32),
        offsets([len(part) for part in parts]),
    )


@leaf
def word_bit(word: int) -> int:
    """A word's bit in `Index.before` and `after`. Words share bits: only a clear one is sure."""
    return 1 << (word & 63)


def _nearby(words: Ints, direction: int) -> Ints:
    bits = np.int64(1) << (words & 63)
    nearby = np.zeros(len(words), np.int64)
    for distance in range(1, LONGEST_GAP + 1):
        nearby |= np.roll(bits, -direction * distance)
    return nearby


def _sorted_suffixes(words: Ints, positions: Ints) -> Ints:
    columns = [words.take(positions + depth, mode="clip") for depth in range(MAX_SOURCE)]
    return np.asarray(positions[np.lexsort(columns[::-1])])


def _side(text: Text, here: Ints, there: Ints, linked_words: Ints, visible: Flags) -> Side:
    """One side of the corpus, given each link's position `here` and `there` and the word there."""
    words = text.sentences.words
    first, last = np.full(len(words), UNREACHED, np.int32), np.full(len(words), NONE, np.int32)
    np.minimum.at(first, here, there)
    np.maximum.at(last, here, there)
    unlinked = np.flatnonzero(
        (last == NONE) & (words >= FIRST_WORD) & text.sentences.spread(visible)
    )
    positions = np.empty(len(words), WORD)
    positions["word"], positions["first"], positions["last"] = words, first, last
    positions["lexical"] = _lexical_weights(
        words,
        np.concatenate((here, unlinked)),
        np.concatenate((linked_words, np.full(len(unlinked), NOTHING))),
    )
    return Side(positions, np.array([_checksum(word) for word in text.vocabulary.words], np.int64))


def _lexical_weights(words: Ints, positions: Ints, givens: Ints) -> Floats:
    """Each position's mean word translation probability over its links (Koehn et al. 2003)."""
    pairs = givens.astype(np.int64) << 32 | words[positions]
    _, pair, together = np.unique(pairs, return_inverse=True, return_counts=True)
    probability = together[pair] / np.bincount(givens)[givens]
    total = np.bincount(positions, probability, minlength=len(words))
    links = np.bincount(positions, minlength=len(words))
    return np.log(np.divide(total, links, out=np.ones(len(words)), where=links > 0))


def _checksum(word: str) -> int:
    """Additive, so that "covid-19" on one side balances "کوویډ", "-", "19" on the other."""
    if word.isalpha():
        return 0
    return sum(zlib.crc32(found.encode()) for found in _LITERAL.findall(_THOUSANDS.sub("", word)))
