"""Taking translations from a bilingual file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.formats import read_bitext
from workbench.project.files import read_file
from workbench.project.placing import Row, place_rows
from workbench.project.project import Project
from workbench.store.records import Origin, Segment, State
from workbench.store.segments import Change
from workbench.text import tags
from workbench.text.wording import counted


class Prefer(StrEnum):
    """Whose text stands where the project and the file differ."""

    FILE = "file"
    PROJECT = "project"


class Offer(NamedTuple):
    """The file's translation of one segment."""

    segment: Segment
    target: str

    @property
    def conflicts(self) -> bool:
        """Whether taking it would replace other text by a person."""
        return bool(self.segment.target.strip()) and self.segment.target != self.target


@dataclass(frozen=True)
class Merge:
    """What merging a file would change. Nothing changes until `apply_merge`."""

    offers: Sequence[Offer]
    notices: Sequence[str]

    @property
    def conflicts(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.conflicts]


def plan_merge(project: Project, path: Path) -> Merge:
    bitext = read_bitext(path.name, read_file(path), project.languages, show_tags=True)
    segments = project.file.segments.all()
    rows = [Row(*map(_squeezed, pair)) for pair in bitext.pairs]
    shown = [
        Row(_squeezed(tags.shown(s.source)), _squeezed(tags.shown(s.target))) for s in segments
    ]
    places = place_rows(rows, shown)
    if {row.source for row in rows}.isdisjoint(row.source for row in shown):
        cause = f"No row of “{path.name}” has the source text of a segment in this project."
        raise WorkbenchError(" ".join([cause, *bitext.notices]))
    offers = []
    for row, place in sorted(places.items(), key=lambda item: item[1]):
        segment = segments[place]
        same = rows[row].target == shown[place].target
        target = segment.target if same else tags.from_shown(bitext.pairs[row][1], segment.source)
        if tags.has_text(target) and not (same and segment.state is State.CONFIRMED):
            offers.append(Offer(segment, target))
    placed = {rows[row] for row in places}
    left_out = sum(bool(row.target) and row not in placed for row in rows)
    return Merge(offers, [*bitext.notices, *_notices(offers, left_out)])


def apply_merge(project: Project, merge: Merge, prefer: Prefer = Prefer.PROJECT) -> int:
    """Confirm the file's translations and return their number. Replaced text stays in history."""
    taken = [offer for offer in merge.offers if prefer is Prefer.FILE or not offer.conflicts]
    project.file.segments.revise(
        Change(offer.segment.id, offer.target, State.CONFIRMED, Origin.MERGED) for offer in taken
    )
    return len(taken)


def _notices(offers: Sequence[Offer], left_out: int) -> Iterator[str]:
    if left_out:
        yield (
            f"{counted(left_out, 'row')} left out: the source is not in this project, or the file "
            "translates it in more ways than the book has segments for."
        )
    faulty = [each.number for each, target in offers if tags.missing_tags(each.source, target)]
    if faulty:
        yield (
            f"Tags are missing from {counted(len(faulty), 'translation')}, starting at segment "
            f"{faulty[0]}. The window marks them."
        )


def _squeezed(text: str) -> str:
    # Plain spaces only: a no-break space that a reviewer added is a change.
    return " ".join(filter(None, text.replace("\t", " ").replace("\n", " ").split(" ")))
