"""How this translator spells, capitalises, writes digits and spaces marks.

The project's own text decides. Where it is silent, the baseline decides case and spacing, and the
language's usual forms decide the rest.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from workbench.engine.surface.observations import (
    CHARACTER,
    CLOSING_QUOTE,
    FULL_WEIGHT,
    NUMBER,
    OPENING_QUOTE,
    WORD,
    Observations,
    kind_of,
)
from workbench.text.languages import Language

# How many observations it takes to overturn what is otherwise believed.
_PROJECT_DOUBT, _BASELINE_DOUBT = 1 * FULL_WEIGHT, 10 * FULL_WEIGHT


@dataclass(frozen=True)
class Habits:
    forms: dict[str, str]  # by key or quote, where it is known
    letters: dict[str, str]  # for other words: how a key's letter is typed inside a word
    zeros: dict[str, str]  # the digit zero, by the setting of the number
    spaces: dict[str, bool]  # by "kind kind"

    def spaced(self, before: str, kind: str) -> bool:
        return self.spaces.get(f"{before} {kind}", _usually_spaced(before, kind))


def learn_habits(
    project: Observations, baseline: Iterable[Observations], language: Language
) -> Habits:
    general = Observations()
    for each in baseline:
        general.forms.update(each.forms)
        general.spaces.update(each.spaces)
    usual_cases = Counter(
        {
            (key, form): _PROJECT_DOUBT
            for key, form in _commonest(general.forms).items()
            if key.islower() and form.lower() == key
        }
    )
    return Habits(
        forms=dict(language.punctuation) | _commonest(usual_cases + project.forms),
        letters=_letters(project.forms),
        zeros={NUMBER: language.digits[0]} | _commonest(project.digits),
        spaces=_spaces(project.spaces, general.spaces),
    )


def _commonest(counts: Counter[tuple[str, str]]) -> dict[str, str]:
    return dict(pair for pair, _ in reversed(counts.most_common()))


def _letters(forms: Counter[tuple[str, str]]) -> dict[str, str]:
    typed: Counter[tuple[str, str]] = Counter()
    for (key, form), count in forms.items():
        if kind_of(key) == WORD and len(key) == len(form):
            for pair in zip(key[:-1], form.lower(), strict=False):
                typed[pair] += count
    return {letter: form for letter, form in _commonest(typed).items() if letter != form}


def _spaces(
    project: Counter[tuple[str, str, bool]], baseline: Counter[tuple[str, str, bool]]
) -> dict[str, bool]:
    spaces = {}
    for before, kind in sorted({(before, kind) for before, kind, _ in (*project, *baseline)}):
        likelihood = float(_usually_spaced(before, kind))
        for counts, doubt in ((baseline, _BASELINE_DOUBT), (project, _PROJECT_DOUBT)):
            spaced, joined = counts[before, kind, True], counts[before, kind, False]
            likelihood = (spaced + doubt * likelihood) / (spaced + joined + doubt)
        spaces[f"{before} {kind}"] = likelihood > 0.5
    return spaces


def _usually_spaced(before: str, kind: str) -> bool:
    """The convention to fall back on for two kinds never seen together."""
    if CHARACTER in (before, kind) or before == OPENING_QUOTE or kind == CLOSING_QUOTE:
        return False
    opens = before in set("-/\\#$@_") or unicodedata.category(before[0]) == "Ps"
    closes = kind[0] in ".,;:?!%'-/\\_²³°" or unicodedata.category(kind[0]) == "Pe"
    return not opens and not closes
