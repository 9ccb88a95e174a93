"""Cutting text into the words and marks that the engine sees."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from workbench.text.languages import Language
from workbench.text.spelling import tidy, word_key

# Scripts written without spaces: each character, with its marks, is a token.
UNSPACED_SCRIPT = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_LETTER = rf"[[\p{{L}}\p{{M}}]--{UNSPACED_SCRIPT}]"
_PART = r"[\p{Latin}\d_]"
_TOKEN = regex.compile(
    rf"""
      (?:[a-z]{{2,8}}://|www\.)[!-~]*[a-z0-9/]                  # a web address
    | {_PART}{{1,64}}(?:[.+-]{_PART}{{1,64}}){{0,8}}@{_PART}++(?:[.-]{_PART}++)++   # e-mail
    | (?<!\w)~?(?:/\.?{_PART}++(?:[.-]{_PART}++)*+)++/?         # a path
    | ^--?\p{{Latin}}{_PART}*+(?:-{_PART}++)*+                   # a command's option
    | \.{{3}}
    | \{{/?\d+\}}                                               # a placeholder
    | (?=\p{{Latin}}){_PART}++(?:-{_PART}++){{0,4}}-\d{_PART}*+(?:[.-]\d{_PART}*+)*+   # P-204
    | \d++(?:[.,:/\-٫٬]\d++)*+(?:\p{{Latin}}{_PART}*+(?:-\d{_PART}*+)*+)?   # 3.5, 2-1, 15W-40
    | \p{{Latin}}{_PART}*+(?:\.(?-i:[a-z\d]){_PART}*+)++        # sources.list, e.g
    | (?<=\p{{Latin}})['’](?:s|t|d|m|re|ve|ll)\b                # an English clitic
    | \p{{Latin}}[\p{{Latin}}\p{{M}}\d_]*+
    | [{_LETTER}--\p{{Latin}}]++(?:[\u200C\u200D]++[{_LETTER}--\p{{Latin}}]++)*+
    | [^\s\x1C-\x1F\u200C\u200D]\p{{M}}*+
    """,
    regex.VERBOSE | regex.IGNORECASE | regex.VERSION1,
)
_REMEMBERED_WORDS = 1 << 17


class Token(NamedTuple):
    text: str  # as written, less invisible marks and presentation forms
    key: str  # what it shares with its other spellings and letter cases
    spaced: bool  # whether white space comes before it


def tokenize(text: str, language: Language) -> list[Token]:
    split = _splitter(language)
    return [token for stretch in tidy(text).split() for token in split(stretch)]


def token_keys(text: str, language: Language) -> list[str]:
    return [token.key for token in tokenize(text, language)]


@cache
def _splitter(language: Language) -> Callable[[str], tuple[Token, ...]]:
    """Splits the text between two spaces. Most such stretches recur, so it remembers them."""

    @lru_cache(_REMEMBERED_WORDS)
    def split(stretch: str) -> tuple[Token, ...]:
        return tuple(
            Token(text, word_key(text, language), spaced=not position)
            for position, text in enumerate(_TOKEN.findall(stretch))
        )

    return split
