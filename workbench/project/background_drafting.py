"""The drafting process, and the queue that feeds it: the segment in focus first."""

import time
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.project.drafting import Drafter, Suggestion
from workbench.project.events import DraftingFailed, Event, Redrafted, Suggested
from workbench.project.processes import Worker, WorkerDiedError
from workbench.project.project import Project
from workbench.store.records import Segment

_BATCH_SECONDS = 0.08  # the longest that the segment in focus waits behind other drafts
_BATCH_SEGMENTS = 24
_RESTARTS = 3


class _Request(NamedTuple):
    sources: Mapping[int, str]  # by segment; the process drafts as many as it has time for
    suggest_for: int | None


class _Reply(NamedTuple):
    build_id: int | None
    drafts: Mapping[int, str]
    suggest_for: int | None
    suggestions: Sequence[Suggestion]


class BackgroundDrafting:
    """Keeps one request with the drafting process at a time, and restarts it if it dies."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._worker: Worker | None = None
        self._waiting = False
        self._deaths = 0
        self._focus: Segment | None = None
        self._focus_answered = True
        self._queue: dict[int, Segment] = {}

    @property
    def busy(self) -> bool:
        wanted = bool(self._queue) or not self._focus_answered
        return self._waiting or (wanted and self._deaths <= _RESTARTS)

    def focus(self, segment: Segment) -> None:
        moved = self._focus is None or self._focus.chunk_id != segment.chunk_id
        self._focus, self._focus_answered = segment, False
        if moved:
            self._order_queue()

    def redraft(self, segments: Sequence[Segment]) -> None:
        """Replace the queue, and renew the suggestions for the segment in focus."""
        self._deaths = 0
        self._queue = {segment.id: segment for segment in segments}
        self._focus_answered = self._focus is None
        self._order_queue()

    def poll(self) -> list[Event]:
        try:
            replies = list(self._worker.messages()) if self._worker else []
        except WorkerDiedError:
            return self._restart("Drafting stopped unexpectedly. Rebuild to start it again.")
        events: list[Event] = []
        for reply in replies:
            self._waiting = False
            if isinstance(reply, WorkbenchError):
                return self._restart(str(reply))
            events += self._accept(reply)
        if self.busy and not self._waiting:
            self._ask()
        return events

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self._waiting = None, False

    def _order_queue(self) -> None:
        """From the focus to the end of the book, then what lies before it."""
        here = self._focus.id if self._focus else 0
        self._queue = dict(sorted(self._queue.items(), key=lambda item: (item[0] < here, item[0])))

    def _ask(self) -> None:
        if self._focus and not self._focus_answered:
            request = _Request({self._focus.id: self._focus.source}, self._focus.id)
            self._focus_answered = True
        else:
            batch = zip(range(_BATCH_SEGMENTS), self._queue.values(), strict=False)
            request = _Request({segment.id: segment.source for _, segment in batch}, None)
        self._worker = self._worker or Worker(_serve, self._project.path)
        self._worker.send(request)
        self._waiting = True

    def _accept(self, reply: _Reply) -> list[Event]:
        self._deaths = 0
        # Without an engine, an empty draft must not replace the one that an earlier engine made.
        drafts = {id_: draft for id_, draft in reply.drafts.items() if draft or reply.build_id}
        saved = self._project.file.segments.save_drafts(drafts, reply.build_id)
        latest = self._project.file.builds.latest()
        if reply.build_id is None:
            self._queue.clear()
        elif latest and latest.id == reply.build_id:  # else they are due again, from the new engine
            for segment_id in reply.drafts:
                self._queue.pop(segment_id, None)
        events: list[Event] = [Redrafted(saved)] if saved else []
        if self._focus and self._focus.id == reply.suggest_for:
            events.append(Suggested(self._focus.id, reply.suggestions))
        return events

    def _restart(self, message: str) -> list[Event]:
        self.stop()
        self._deaths += 1
        self._focus_answered = self._focus is None
        return [DraftingFailed(message)] if self._deaths > _RESTARTS else []


def _serve(connection: Connection, path: Path) -> None:
    with Project(path) as project:
        drafter = Drafter(project)
        while True:
            request: _Request = connection.recv()
            drafter.refresh()
            connection.send(_answer(drafter, request))


def _answer(drafter: Drafter, request: _Request) -> _Reply:
    deadline = time.monotonic() + _BATCH_SECONDS
    drafts = {}
    for segment_id, source in request.sources.items():
        drafts[segment_id] = drafter.draft(source)
        if time.monotonic() > deadline:
            break
    wanted = request.suggest_for
    suggestions = [] if wanted is None else drafter.suggestions(request.sources[wanted])
    return _Reply(drafter.build.id if drafter.build else None, drafts, wanted, suggestions)
