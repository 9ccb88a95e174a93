"""What a project holds, as plain values."""

from dataclasses import dataclass
from enum import StrEnum


class State(StrEnum):
    EMPTY = "empty"
    DRAFT = "draft"  # the engine has drafted it and no person has touched it
    EDITED = "edited"
    CONFIRMED = "confirmed"


class Origin(StrEnum):
    """How a revision came to be."""

    TYPED = "typed"
    IMPORTED = "imported"
    MERGED = "merged"
    RESTORED = "restored"  # from a removed document that was added again


@dataclass(frozen=True)
class Document:
    id: int
    name: str
    path: str  # where it was read from, so that no export goes over it


@dataclass(frozen=True)
class Chunk:
    id: int
    document_id: int
    title: str  # its first heading, else its first words
    segments: int
    confirmed: int


@dataclass(frozen=True)
class Segment:
    """A person's text and the machine's are kept apart, so neither can pass for the other."""

    id: int
    chunk_id: int
    number: int  # within its document, from 1
    source: str
    target: str  # only ever a person's text
    draft: str  # only ever the machine's
    state: State
    paragraph: int
    heading: int
    anchor: str

    @property
    def touched(self) -> bool:
        return self.state in (State.EDITED, State.CONFIRMED)

    @property
    def text(self) -> str:
        """What the editor shows as the translation."""
        return self.target if self.touched else self.draft


@dataclass(frozen=True)
class Revision:
    id: int
    target: str
    state: State
    origin: Origin
    first_draft: str  # what the translator was shown before their first change
    seconds: float  # spent on the segment since the revision before
    saved_at: str  # ISO 8601, UTC


@dataclass(frozen=True)
class Corpus:
    id: int
    name: str
    path: str
    pairs: int


@dataclass(frozen=True)
class Build:
    id: int
    token: int  # random; names the engine's folder
    finished_at: str
    seconds: float
    last_revision: int  # segments confirmed up to this revision were learned
    corpus_ids: tuple[int, ...]
    baseline_pairs: int
    project_pairs: int
    tuning_pairs: int
    tuning_bleu: float | None
