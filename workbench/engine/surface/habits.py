"""How this translator writes what the engine's tokens leave open: spelling, case, digits, spacing.

The project's own text decides. Where it is silent, the baseline decides case and spacing, and the
language's usual forms decide the rest.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import regex

from workbench.text.languages import Language
from workbench.text.tokens import UNSPACED_SCRIPT, Token

NUMBER, PART_NUMBER, LATIN_WORD, WORD, CHARACTER = (
    "<number>",
    "<part>",
    "<latin>",
    "<word>",
    "<char>",
)
OPENING_QUOTE, CLOSING_QUOTE = "<quote>", "</quote>"
SENTENCE_ENDS = frozenset(".?!")
_KINDS = regex.compile(
    rf"""(?P<number>[0-9]+(?:,[0-9]{{3}})*(?:[.,:/-][0-9]+)?$) | (?P<part>[0-9][0-9.,:/-]*$)
    | (?P<char>{UNSPACED_SCRIPT}) | (?P<latin>(?!').*[\p{{Latin}}\d]) | (?P<word>\p{{L}})""",
    regex.VERBOSE,
)
_HALF_LIFE = 400  # segments, after which a way of writing counts half


@dataclass
class Observations:
    """Weighted counts of how some text was written."""

    forms: Counter[tuple[str, str]] = field(default_factory=Counter)  # (key or quote, as written)
    digits: Counter[tuple[str, str]] = field(default_factory=Counter)  # (setting, its zero)
    spaces: Counter[tuple[str, str, bool]] = field(default_factory=Counter)  # (kind, kind, spaced)


@dataclass(frozen=True)
class Habits:
    forms: dict[str, str]  # by key or quote, where it is known
    letters: dict[str, str]  # for other words: how a key's letter is typed inside a word
    zeros: dict[str, str]  # the digit zero, by the setting of the number
    spaces: dict[str, bool]  # by "kind kind"


def observe(sentences: Sequence[Sequence[Token]], favour_recent: bool) -> Observations:
    forms, digits, spaces = defaultdict(float), defaultdict(float), defaultdict(float)  # type: ignore[var-annotated]
    for age, tokens in enumerate(reversed(sentences)):
        weight = 0.5 ** min(age / _HALF_LIFE, 20) if favour_recent else 1.0
        before = "."
        for position, (token, kind) in enumerate(
            zip(tokens, kinds(t.key for t in tokens), strict=True)
        ):
            if position:
                spaces[before, kind, token.spaced] += weight
            if kind in (NUMBER, PART_NUMBER):
                zero = chr(ord(token.text[0]) - int(token.key[0]))
                digits[number_setting(before, kind), zero] += weight
            elif kind in (OPENING_QUOTE, CLOSING_QUOTE):
                forms[kind, token.text] += weight
            else:
                # A capital that opens a sentence says little about the word.
                positional = before in SENTENCE_ENDS and token.text.istitle()
                forms[token.key, token.text.lower() if positional else token.text] += (
                    weight / 100 if positional else weight
                )
            before = kind
    return Observations(Counter(forms), Counter(digits), Counter(spaces))


def learn_habits(
    project: Observations, baseline: Iterable[Observations], language: Language
) -> Habits:
    general = Observations()
    for each in baseline:
        general.forms.update(each.forms)
        general.spaces.update(each.spaces)
    cased = {
        key: form for key, form in _commonest(general.forms).items() if form.lower() == key != form
    }
    usual_zeros = {number_setting(WORD, NUMBER): language.digits[0]}
    return Habits(
        forms=cased | dict(language.punctuation) | _commonest(project.forms),
        letters=_letters(project.forms),
        zeros=usual_zeros | _commonest(project.digits),
        spaces=_spaces(project.spaces, general.spaces),
    )


def kinds(keys: Iterable[str]) -> Iterator[str]:
    """What matters about each token for spacing: its class or, for a mark, the mark itself."""
    quoting = False
    for key in keys:
        if key == '"':
            quoting = not quoting
            yield OPENING_QUOTE if quoting else CLOSING_QUOTE
        else:
            yield _kind(key)


def number_setting(before: str, kind: str) -> str:
    """Translators often keep ASCII digits in part numbers, and after a name in Latin letters."""
    return f"{LATIN_WORD} {kind}" if before == LATIN_WORD else kind


def usually_spaced(before: str, kind: str) -> bool:
    """The convention to fall back on for two kinds never seen together."""
    if CHARACTER in (before, kind) or before == OPENING_QUOTE or kind == CLOSING_QUOTE:
        return False
    opens = before in "-/\\#$@_" or unicodedata.category(before[0]) == "Ps"
    closes = kind[0] in ".,;:?!%…'-/\\_²³°" or unicodedata.category(kind[0]) == "Pe"
    return not opens and not closes


@lru_cache(1 << 16)
def _kind(key: str) -> str:
    match = _KINDS.match(key)
    return f"<{match.lastgroup}>" if match else key


def _commonest(counts: Counter[tuple[str, str]]) -> dict[str, str]:
    return dict(pair for pair, _ in reversed(counts.most_common()))


def _letters(forms: Counter[tuple[str, str]]) -> dict[str, str]:
    typed: Counter[tuple[str, str]] = Counter()
    for (key, form), count in forms.items():
        if _kind(key) == WORD and len(key) == len(form):
            for pair in zip(key[:-1], form.lower(), strict=False):
                typed[pair] += count
    return {letter: form for letter, form in _commonest(typed).items() if letter != form}


def _spaces(
    project: Counter[tuple[str, str, bool]], baseline: Counter[tuple[str, str, bool]]
) -> dict[str, bool]:
    spaces = {}
    for before, kind in sorted({(before, kind) for before, kind, _ in (*project, *baseline)}):
        likelihood = float(usually_spaced(before, kind))
        for counts, doubt in ((baseline, 10), (project, 1)):
            spaced, joined = counts[before, kind, True], counts[before, kind, False]
            likelihood = (spaced + doubt * likelihood) / (spaced + joined + doubt)
        spaces[f"{before} {kind}"] = likelihood > 0.5
    return spaces
