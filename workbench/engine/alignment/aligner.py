"""Aligning a corpus: several independent chains, on word stems."""

import numpy as np

from workbench.engine.alignment.chain import sample_links
from workbench.engine.alignment.symmetrise import Links, symmetrise, vote
from workbench.engine.corpus.sentences import Text
from workbench.engine.tasks import Tasks

_STEM_LETTERS = 4


def align(source: Text, target: Text, chains: int, seed: int, tasks: Tasks) -> Links:
    source, target = source.mapped(stem), target.mapped(stem)
    runs = tasks.map(sample_links, [(source, target, (seed, chain)) for chain in range(chains)])
    of_source, of_target = (np.concatenate(direction) for direction in zip(*runs, strict=True))
    return symmetrise(source.sentences, target.sentences, vote(of_source), vote(of_target))


def stem(word: str) -> str:
    """A crude stem. With little text, pooling a word's forms matters more than being right."""
    return word if any(map(str.isdigit, word)) else word[:_STEM_LETTERS]
