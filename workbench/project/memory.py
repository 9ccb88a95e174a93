"""The translation memory: the closest source that has been translated before."""

import sys
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from workbench.project.project import Project
from workbench.text import tags
from workbench.text.tokens import token_keys

_LEAST_SIMILARITY = 0.3  # below this, a match shares little but function words


class Match(NamedTuple):
    source: str
    target: str
    origin: str  # the subcorpus, or "" for the project's own text
    percent: int  # by word edit distance; 100 only if the sources are identical, tags and all


class Memory:
    """Searches the confirmed segments and the baseline, as they stand at each call."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._letters: dict[str, str] = {}
        self._spelled: dict[str, str] = {}
        self._baseline: dict[int, tuple[list[tuple[str, str]], list[str]]] = {}

    def closest(self, source: str) -> Match | None:
        if (target := self._project.file.segments.confirmed_target(source)) is not None:
            return Match(source, target, "", 100)
        latest_first = [each[1:] for each in reversed(self._project.file.segments.confirmed())]
        shelves = [("", latest_first, [self._spell(each) for each, _ in latest_first])]
        shelves += [(each.name, *self._subcorpus(each.id)) for each in self._project.corpora()]
        query, best, least = self._spell(source), None, _LEAST_SIMILARITY
        for origin, pairs, spelled in shelves:
            found = process.extractOne(
                query, spelled, scorer=Levenshtein.normalized_similarity, score_cutoff=least
            )
            if found and (best is None or found[1] > least):  # a tie goes to the project
                _, least, index = found
                percent = 100 if pairs[index][0] == source else min(99, int(100 * least))
                best = Match(*pairs[index], origin, percent)
        return best

    def _subcorpus(self, corpus_id: int) -> tuple[list[tuple[str, str]], list[str]]:
        if corpus_id not in self._baseline:
            pairs = self._project.file.corpora.pairs(corpus_id)
            self._baseline[corpus_id] = pairs, [self._spell(source) for source, _ in pairs]
        return self._baseline[corpus_id]

    def _spell(self, source: str) -> str:
        """One character for each word: rapidfuzz compares strings far faster than lists."""
        if source not in self._spelled:
            words = token_keys(tags.plain(source), self._project.languages.source)
            self._spelled[source] = "".join(
                self._letters.setdefault(word, chr(len(self._letters) % sys.maxunicode))
                for word in words
            )
        return self._spelled[source]
