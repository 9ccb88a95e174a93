"""Every n-gram of the target text, numbered once for all the language models.

The n-grams also form an automaton: `step` takes a state and a word to the longest n-gram that ends
there. A unigram's number is its word's, and longer n-grams follow in order of length.
"""

from typing import NamedTuple

import numpy as np

from workbench.engine.arrays import NONE, Flags, Ints, Records, record_type
from workbench.engine.corpus.vocabulary import BEGIN, NOTHING, UNKNOWN
from workbench.engine.jit import as_int, leaf

ORDER = 5
EMPTY = NOTHING  # the n-gram of no words

NGRAM = record_type(
    context=np.int32,  # without its last word
    word=np.int32,  # its last word
    shorter=np.int32,  # without its first word
    state=np.int32,  # its longest suffix that some n-gram continues
    frequency=np.int32,
    length=np.int8,
    extends_left=np.bool_,  # whether some n-gram is this one with a word in front
)


class Ngrams(NamedTuple):
    entries: Records  # of NGRAM
    slots: Ints  # an open hash table from (context, word) to an entry; its size is a power of two
    starts: Ints  # [ORDER + 1]: where the unigrams, bigrams and so on begin, then the end


def collect_ngrams(words: Ints, vocabulary_size: int) -> tuple[Ngrams, Ints]:
    """Number the n-grams in sentences laid end to end.

    Also returns the n-gram of each length that ends at each position, or EMPTY: [ORDER, positions].
    """
    ending = np.zeros((ORDER, len(words)), np.int32)
    ending[0] = words
    levels = [np.zeros(vocabulary_size, NGRAM)]
    levels[0]["word"] = np.arange(vocabulary_size)
    levels[0]["length"][EMPTY + 1 :] = 1
    starts = [0, vocabulary_size]
    for n in range(1, ORDER):
        positions = np.flatnonzero((ending[n - 1, :-1] != EMPTY) & (words[1:] != BEGIN)) + 1
        keys = ending[n - 1, positions - 1].astype(np.int64) * vocabulary_size + words[positions]
        distinct, numbers = np.unique(keys, return_inverse=True)
        ending[n, positions] = starts[-1] + numbers
        level = np.zeros(len(distinct), NGRAM)
        level["context"], level["word"] = np.divmod(distinct, vocabulary_size)
        level["shorter"][numbers] = ending[n - 1, positions]
        level["length"] = n + 1
        levels.append(level)
        starts.append(starts[-1] + len(level))
    entries = np.concatenate(levels, dtype=NGRAM)
    entries["frequency"] = np.bincount(ending.ravel(), minlength=len(entries))
    entries["extends_left"][entries["shorter"]] = True
    continued = np.zeros(len(entries), np.bool_)
    continued[entries["context"]] = True
    table = Ngrams(
        entries,
        np.full(2 << len(entries).bit_length(), NONE, np.int32),
        np.array(starts, np.int32),
    )
    _link(table, continued)
    return table, ending


@leaf
def step(ngrams: Ngrams, state: int, word: int) -> int:
    """The longest n-gram that is a suffix of `state` followed by `word`.

    A word beyond the vocabulary, as the decoder numbers those that it copies, is UNKNOWN.
    """
    if word >= ngrams.starts[1]:
        return UNKNOWN
    while state != EMPTY:
        found = ngrams.slots[_slot(ngrams, state, word)]
        if found != NONE:
            return as_int(found)
        state = ngrams.entries[state].shorter
    return word


@leaf
def _slot(ngrams: Ngrams, context: int, word: int) -> int:
    """The slot that holds this n-gram, or the free one where it belongs."""
    mask = len(ngrams.slots) - 1
    slot = ((context * 0x5851F42D4C957F2D + word * 0x2545F4914F6CDD1D) >> 32) & mask
    while ngrams.slots[slot] != NONE:
        entry = ngrams.entries[ngrams.slots[slot]]
        if entry.context == context and entry.word == word:
            break
        slot = (slot + 1) & mask
    return slot


@leaf
def _link(ngrams: Ngrams, continued: Flags) -> None:
    for number, entry in enumerate(ngrams.entries):
        entry.state = number if continued[number] else ngrams.entries[entry.shorter].state
        if entry.length > 1:
            ngrams.slots[_slot(ngrams, entry.context, entry.word)] = number
