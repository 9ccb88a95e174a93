"""Taking translations from a bilingual file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.formats import read_bitext
from workbench.project.files import read_file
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
    rows: dict[str, list[str]] = defaultdict(list)
    for source, target in bitext.pairs:
        rows[_squeezed(source)].append(target)
    segments: dict[str, list[Segment]] = defaultdict(list)
    for segment in project.file.segments.all():
        segments[_squeezed(tags.shown(segment.source))].append(segment)
    if rows.keys().isdisjoint(segments):
        raise WorkbenchError(
            f"No row of “{path.name}” has the source text of a segment in this project. "
            "To learn from it anyway, add it as baseline text."
        )
    offers: list[Offer] = []
    unknown = unclear = 0
    for source, targets in rows.items():
        if source not in segments:
            unknown += sum(map(bool, targets))
        elif len(targets) != len(segments[source]) and len(set(filter(None, targets))) > 1:
            unclear += len(targets)
        else:
            offers += _offers(segments[source], targets)
    notices = list(bitext.notices)
    if unknown:
        notices.append(f"{counted(unknown, 'row')} left out: the source is not in this project.")
    if unclear:
        notices.append(
            f"{counted(unclear, 'row')} left out: they translate one source in different ways, "
            "and it is unclear which segment each belongs to."
        )
    return Merge(sorted(offers, key=lambda offer: offer.segment.id), notices)


def apply_merge(project: Project, merge: Merge, prefer: Prefer = Prefer.PROJECT) -> int:
    """Confirm the file's translations and return their number. Replaced text stays in history."""
    taken = [offer for offer in merge.offers if prefer is Prefer.FILE or not offer.conflicts]
    project.file.segments.revise(
        Change(offer.segment.id, offer.target, State.CONFIRMED, Origin.MERGED) for offer in taken
    )
    return len(taken)


def _offers(repeats: Sequence[Segment], targets: Sequence[str]) -> Iterator[Offer]:
    """Pair the repeats of one source with the file's rows for it: in order, or all with the one."""
    in_order = len(targets) == len(repeats)
    only = max(targets)
    if not in_order and any(_same(segment, only) for segment in repeats):
        # A TMX leaves out unconfirmed repeats: its row came from here, and says nothing of them.
        repeats = [segment for segment in repeats if _same(segment, only)]
    for segment, target in zip(
        repeats, targets if in_order else [only] * len(repeats), strict=True
    ):
        if _same(segment, target):
            if segment.state is not State.CONFIRMED:
                yield Offer(segment, segment.target)
        elif target.strip():
            yield Offer(segment, tags.from_shown(target, segment.source))


def _same(segment: Segment, shown_target: str) -> bool:
    return bool(shown_target) and _squeezed(tags.shown(segment.target)) == _squeezed(shown_target)


def _squeezed(text: str) -> str:
    # Plain spaces only: a no-break space that a reviewer added is a change.
    return " ".join(filter(None, text.replace("\t", " ").replace("\n", " ").split(" ")))
