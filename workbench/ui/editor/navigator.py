"""Moving through the book, a chunk in the grid at a time."""

from PySide6.QtCore import QObject, Signal

from workbench.project import Chunk, Project, Segment, State
from workbench.ui.editor.grid import SegmentGrid
from workbench.ui.editor.live_segment import LiveSegment
from workbench.ui.preferences import Place


class Navigator(QObject):
    """Every move saves first. If that fails, it raises and the editor stays where it is."""

    arrived = Signal(Segment)

    def __init__(self, project: Project, grid: SegmentGrid, live: LiveSegment) -> None:
        super().__init__(grid)
        self._project = project
        self._grid = grid
        self._live = live

    @property
    def place(self) -> Place | None:
        segment = self._live.segment
        return Place(segment.chunk_id, segment.id) if segment else None

    def reload(self, place: Place | None) -> None:
        """Read the project again and go to `place`, or failing that to the first work to do."""
        self._live.save()
        self._live.close()
        self._grid.rows.show([])
        chunks = self._project.chunks()
        if place and any(chunk.id == place.chunk_id for chunk in chunks):
            ids = [segment.id for segment in self._load(place.chunk_id)]
            self.go_to_row(ids.index(place.segment_id) if place.segment_id in ids else 0)
        elif chunks:
            self.go_to_chunk(next(filter(_unfinished, chunks), chunks[0]).id)

    def go_to_row(self, row: int) -> None:
        if row == self._grid.rows.current_row:
            self._grid.editor.setFocus()
            return
        self._live.save()
        segment = self._grid.rows.segments[row]
        self._live.open(segment)
        self._grid.open_row(row)
        self.arrived.emit(segment)

    def go_to_chunk(self, chunk_id: int) -> None:
        """To its first unconfirmed segment, or its first."""
        self._load(chunk_id)
        self.go_to_row(next(iter(self._unconfirmed_rows()), 0))

    def step(self, segments: int) -> None:
        """Move on or back. From a chunk's edge, that is into the next chunk."""
        if (row := self._grid.rows.current_row) is None:
            return
        wanted = min(max(row + segments, 0), self._grid.rows.rowCount() - 1)
        if wanted != row:
            self.go_to_row(wanted)
        elif chunk := self._neighbour(1 if segments > 0 else -1):
            last = len(self._load(chunk.id)) - 1
            self.go_to_row(0 if segments > 0 else last)

    def step_chunk(self, direction: int) -> None:
        if chunk := self._neighbour(direction):
            self.go_to_chunk(chunk.id)

    def go_to_next_unconfirmed(self) -> bool:
        """Search on, and round from the book's start. False if everything is confirmed."""
        self._live.save()
        current = self._grid.rows.current_row or 0
        if later := [row for row in self._unconfirmed_rows() if row > current]:
            self.go_to_row(later[0])
            return True
        chunks = self._project.chunks()
        after = self._position(chunks) + 1
        chunk = next(filter(_unfinished, chunks[after:] + chunks[:after]), None)
        if chunk:
            self.go_to_chunk(chunk.id)
        return chunk is not None

    def _load(self, chunk_id: int) -> list[Segment]:
        self._live.save()
        self._grid.rows.show(self._project.segments(chunk_id))
        return self._grid.rows.segments

    def _unconfirmed_rows(self) -> list[int]:
        segments = self._grid.rows.segments
        return [row for row, each in enumerate(segments) if each.state is not State.CONFIRMED]

    def _neighbour(self, direction: int) -> Chunk | None:
        chunks = self._project.chunks()
        position = self._position(chunks) + direction
        return chunks[position] if 0 <= position < len(chunks) else None

    def _position(self, chunks: list[Chunk]) -> int:
        place = self.place
        return next(
            (i for i, chunk in enumerate(chunks) if place and chunk.id == place.chunk_id), 0
        )


def _unfinished(chunk: Chunk) -> bool:
    return chunk.confirmed < chunk.segments
