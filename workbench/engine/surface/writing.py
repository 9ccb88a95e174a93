"""Writing the engine's tokens as text that is ready to read."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.engine.arrays import NONE
from workbench.engine.surface.habits import (
    CHARACTER,
    CLOSING_QUOTE,
    LATIN_WORD,
    NUMBER,
    OPENING_QUOTE,
    PART_NUMBER,
    SENTENCE_ENDS,
    Habits,
    kinds,
    number_setting,
    usually_spaced,
)
from workbench.text.tokens import Token


class Word(NamedTuple):
    """A token of a draft."""

    key: str
    origin: int  # the source token that it translates, or NONE


def write(words: Sequence[Word], source: Sequence[Token], habits: Habits) -> list[Token]:
    """Give each word its spelling, case and spacing."""
    copied = [word.origin != NONE and source[word.origin].key == word.key for word in words]
    classes = list(kinds(word.key for word in words))
    tokens = []
    for position, (word, kind) in enumerate(zip(words, classes, strict=True)):
        before = classes[position - 1] if position else ""
        text = _spell(word, before, kind, habits)
        if copied[position] and _keeps_source_form(word, kind, source, habits):
            text = source[word.origin].text
        spaced = bool(position) and habits.spaces.get(
            f"{before} {kind}", usually_spaced(before, kind)
        )
        follows_in_source = position and words[position - 1].origin == word.origin - 1
        both_copied = copied[position] and copied[position - 1] and follows_in_source
        if both_copied and LATIN_WORD in (before, kind) and CHARACTER not in (before, kind):
            # Inside a name such as "dpkg-source", the source knows best.
            spaced = source[word.origin].spaced or (spaced and not _is_spaced_text(source))
        tokens.append(Token(text, word.key, spaced))
    return _capitalised(tokens, source)


def _spell(word: Word, before: str, kind: str, habits: Habits) -> str:
    if kind in (NUMBER, PART_NUMBER):
        zero = ord(habits.zeros.get(number_setting(before, kind), "0"))
        return "".join(chr(zero + int(char)) if char.isdigit() else char for char in word.key)
    known = habits.forms.get(kind if kind in (OPENING_QUOTE, CLOSING_QUOTE) else word.key)
    return known or word.key[:-1].translate(str.maketrans(habits.letters)) + word.key[-1]


def _keeps_source_form(word: Word, kind: str, source: Sequence[Token], habits: Habits) -> bool:
    """Names and codes do. A word that is capital only for opening the source need not."""
    text = source[word.origin].text
    if not any(map(str.isalpha, text)):
        return False
    opens_source = word.origin == 0 and text.isalpha() and text.istitle()
    return not (opens_source and kind == LATIN_WORD and word.key in habits.forms)


def _is_spaced_text(source: Sequence[Token]) -> bool:
    return CHARACTER not in kinds(token.key for token in source)


def _capitalised(tokens: list[Token], source: Sequence[Token]) -> list[Token]:
    """Follow the source's capitals: on every letter, or at the start of each sentence."""
    letters = "".join(token.text for token in source if token.text.isalpha())
    if letters.isupper() and len(letters) > 3:
        kept = {token.text for token in source}
        return [t if t.text in kept else t._replace(text=t.text.upper()) for t in tokens]
    if letters[:1].islower():
        return tokens
    kept = {token.text for token in source}
    opening = True
    for position, token in enumerate(tokens):
        if opening and token.text.islower() and token.text not in kept:
            tokens[position] = token._replace(text=token.text[0].title() + token.text[1:])
        opening = token.key in SENTENCE_ENDS or (opening and not token.key[0].isalnum())
    return tokens
