"""One language's side of a corpus."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.engine.arrays import Ints, offsets
from workbench.engine.corpus.vocabulary import BEGIN, END, FIRST_WORD, Vocabulary


class Sentences(NamedTuple):
    """Sentences laid end to end, each between BEGIN and END."""

    words: Ints
    starts: Ints  # [sentences + 1]: the position of each BEGIN, then the total length

    def sentence(self, number: int) -> Ints:
        return self.words[self.starts[number] + 1 : self.starts[number + 1] - 1]

    def lengths(self) -> Ints:
        return np.diff(self.starts) - 2

    def spread(self, per_sentence: NDArray[Any]) -> NDArray[Any]:
        """A value for each sentence, repeated for each of its positions."""
        return np.repeat(per_sentence, np.diff(self.starts))


class Text(NamedTuple):
    """Sentences with the vocabulary that spells them."""

    sentences: Sentences
    vocabulary: Vocabulary

    def mapped(self, change: Callable[[str], str]) -> "Text":
        """The same text with every word changed, for instance to its stem."""
        changed = Vocabulary()
        words = self.vocabulary.words
        ids = changed.add_all([*words[:FIRST_WORD], *map(change, words[FIRST_WORD:])])
        return Text(Sentences(ids[self.sentences.words], self.sentences.starts), changed)


def encode(sentences: Iterable[Sequence[str]]) -> Text:
    vocabulary = Vocabulary()
    words, lengths = [], []
    for sentence in sentences:
        words += [BEGIN, *map(vocabulary.add, sentence), END]
        lengths.append(len(sentence) + 2)
    return Text(Sentences(np.array(words, np.int32), offsets(lengths)), vocabulary)


def concatenate(texts: Sequence[Text]) -> Text:
    shared = Vocabulary()
    words = [shared.add_all(text.vocabulary.words)[text.sentences.words] for text in texts]
    lengths = [np.diff(text.sentences.starts) for text in texts]
    return Text(Sentences(np.concatenate(words), offsets(np.concatenate(lengths))), shared)
