"""Tiny aligned corpora, for checking kernels against slow and obvious versions."""

import numpy as np
from hypothesis import strategies as st

from workbench.engine.alignment.symmetrise import Links
from workbench.engine.corpus.conditioning import combine, condition
from workbench.engine.models import estimate_models
from workbench.engine.reading import Vocabularies, read
from workbench.text.languages import language_pair
from workbench.text.tokens import tokenize

LANGUAGES = language_pair("en", "it")


def sentences(letters, longest):
    return st.lists(st.sampled_from(letters), min_size=1, max_size=longest)


@st.composite
def aligned_pair(draw, longest=6):
    """Mostly word for word, with some words moved, some links lost and some added."""
    source = draw(sentences("abc", longest))
    order = draw(st.permutations(range(len(source))) | st.just(range(len(source))))
    target = draw(st.lists(st.sampled_from("wxyz"), min_size=len(source), max_size=len(source) + 1))
    cell = st.tuples(st.integers(0, len(source) - 1), st.integers(0, len(target) - 1))
    links = set(enumerate(order)) ^ draw(st.sets(cell, max_size=2))
    return source, target, sorted(links)


def aligned_corpora(most=6):
    return st.lists(
        aligned_pair(), min_size=2, max_size=most, unique_by=lambda pair: (*pair[0], *pair[1])
    )


class Toy:
    """Models of (source words, target words, links); the first `in_project` are the project's."""

    def __init__(self, pairs, in_project=1, hidden=()):
        text = [(" ".join(source), " ".join(target)) for source, target, _ in pairs]
        parts = text[:in_project], text[in_project:]
        self.corpus = corpus = combine([condition(part, LANGUAGES) for part in parts])
        cells = [
            (corpus.source.sentences.starts[n] + 1 + i, corpus.target.sentences.starts[n] + 1 + j)
            for n, (_, _, links) in enumerate(pairs)
            for i, j in links
        ]
        links = Links(*np.array(cells, np.int32).reshape(-1, 2).T)
        visible = np.array([number not in hidden for number in range(len(pairs))])
        self.models = estimate_models(corpus, links, [[1]], visible)
        self.vocabularies = Vocabularies(corpus.source.vocabulary, corpus.target.vocabulary)

    def lattice(self, words):
        return read(tokenize(" ".join(words), LANGUAGES.source), self.vocabularies)
