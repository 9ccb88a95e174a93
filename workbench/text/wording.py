"""Phrases for messages to the user."""


def counted(number: int, noun: str) -> str:
    """Such as "1 segment" or "1,200 segments"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
