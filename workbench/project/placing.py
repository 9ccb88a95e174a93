"""Which segment each row of a bilingual file belongs to, when a book repeats itself.

The file may hold the whole book, one chunk, or only what was confirmed. A row goes to one segment
at most, since "Clear" may be meant differently each time.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class Row(NamedTuple):
    source: str
    target: str


def place_rows(rows: Sequence[Row], book: Sequence[Row]) -> dict[int, int]:
    """From row numbers to places in the book. Rows that have no clear place are left out."""
    in_file, in_book = _by_source(rows), _by_source(book)
    places: dict[int, int] = {}
    for source, numbers in in_file.items():
        repeats = in_book.get(source, [])
        if len(numbers) == len(repeats):
            places.update(zip(numbers, repeats, strict=True))
        elif len(numbers) > len(repeats) and len({rows[n].target for n in numbers} - {""}) == 1:
            places.update(zip((n for n in numbers if rows[n].target), repeats, strict=False))
    landmarks = sorted(places)
    for source, numbers in in_file.items():
        if len(numbers) < len(free := in_book.get(source, [])):
            for number in numbers:
                expected = _expected_place(number, landmarks, places)
                places[number] = _likeliest(free, expected, rows[number], book)
                free.remove(places[number])
    return places


def _by_source(rows: Sequence[Row]) -> dict[str, list[int]]:
    numbers = defaultdict(list)
    for number, row in enumerate(rows):
        numbers[row.source].append(number)
    return numbers


def _expected_place(number: int, landmarks: Sequence[int], places: dict[int, int]) -> int | None:
    """Where a row would be if it kept its distance from the nearest row whose place is certain."""
    at = bisect_left(landmarks, number)
    nearest = min(landmarks[max(0, at - 1) : at + 1], key=lambda n: abs(n - number), default=None)
    return None if nearest is None else places[nearest] + number - nearest


def _likeliest(free: Sequence[int], expected: int | None, row: Row, book: Sequence[Row]) -> int:
    """The expected place; else one with the row's target, as when the file came from this book."""
    if expected is None:
        return min(free, key=lambda at: (book[at].target != row.target, not book[at].target))
    if expected in free:
        return expected
    return min(free, key=lambda at: (book[at].target != row.target, abs(at - expected)))
