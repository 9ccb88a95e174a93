"""What the background work reports to the window."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.engine.progress import Progress
from workbench.project.drafting import Suggestion
from workbench.store.records import Build, Segment


@dataclass(frozen=True)
class Suggested:
    """Suggestions for the segment in focus. They come again after a rebuild."""

    segment_id: int
    suggestions: Sequence[Suggestion]


@dataclass(frozen=True)
class Redrafted:
    """These untouched segments have new drafts, already saved."""

    segments: Sequence[Segment]


@dataclass(frozen=True)
class RebuildStarted:
    pass


@dataclass(frozen=True)
class RebuildProgressed:
    progress: Progress


@dataclass(frozen=True)
class RebuildFinished:
    build: Build


@dataclass(frozen=True)
class RebuildFailed:
    message: str


@dataclass(frozen=True)
class DraftingFailed:
    """Drafting keeps failing, and has stopped until the next rebuild."""

    message: str


Event = (
    Suggested
    | Redrafted
    | RebuildStarted
    | RebuildProgressed
    | RebuildFinished
    | RebuildFailed
    | DraftingFailed
)
