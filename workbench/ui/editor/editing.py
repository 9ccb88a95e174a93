"""The editor's parts put together, and the commands that act on them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QMenu, QWidget

from workbench.project import Project
from workbench.ui.commands import Command, bind
from workbench.ui.dialogs.messages import reporting_errors
from workbench.ui.editor.grid import SegmentGrid
from workbench.ui.editor.live_segment import LiveSegment
from workbench.ui.editor.navigator import Navigator
from workbench.ui.widgets import column

_CONTEXT_MENU = (
    Command.UNDO,
    Command.REDO,
    Command.CUT,
    Command.COPY,
    Command.PASTE,
    Command.COPY_SOURCE,
    Command.NEXT_TAG,
)


class Editing(QWidget):
    all_confirmed = Signal()

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.grid = SegmentGrid(project.languages)
        self.editor = editor = self.grid.editor
        self.live = LiveSegment(project, editor)
        self.navigator = navigator = Navigator(project, self.grid, self.live)
        self.commands = bind(
            self,
            {
                Command.UNDO: editor.undo,
                Command.REDO: editor.redo,
                Command.CUT: editor.cut,
                Command.COPY: self._copy,
                Command.PASTE: editor.paste,
                Command.CONFIRM: self._confirm,
                Command.COPY_SOURCE: editor.copy_source,
                Command.NEXT_TAG: editor.insert_next_tag,
                Command.NEXT: partial(navigator.step, 1),
                Command.PREVIOUS: partial(navigator.step, -1),
                Command.NEXT_UNCONFIRMED: self._go_to_next_unconfirmed,
                Command.NEXT_CHUNK: partial(navigator.step_chunk, 1),
                Command.PREVIOUS_CHUNK: partial(navigator.step_chunk, -1),
            },
        )
        # A held key would confirm a run of drafts that nobody has read.
        self.commands[Command.CONFIRM].setAutoRepeat(False)
        self.setLayout(column(self.grid))
        self.setFocusProxy(editor)
        self._connect()

    def enable_commands(self) -> None:
        """Leave enabled only those that would do something."""
        editor = self.editor
        useful = {
            Command.UNDO: editor.content.isUndoAvailable(),
            Command.REDO: editor.content.isRedoAvailable(),
            Command.CUT: editor.has_selection,
            Command.COPY: editor.has_selection or self.grid.source.has_selection,
            Command.NEXT_TAG: bool(editor.missing_tags),
        }
        for command, action in self.commands.items():
            action.setEnabled(self.live.segment is not None and useful.get(command, True))

    def go_to_chunk(self, chunk_id: int) -> None:
        with reporting_errors(self):
            place = self.navigator.place
            if place is None or place.chunk_id != chunk_id:
                self.navigator.go_to_chunk(chunk_id)
        self.editor.setFocus()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self.commands[command] for command in _CONTEXT_MENU])
        menu.popup(event.globalPos())

    def _connect(self) -> None:
        editor, source = self.editor, self.grid.source
        self.grid.row_chosen.connect(self._go_to_row)
        editor.stepped.connect(self._step)
        self.live.saved.connect(lambda segment: self.grid.rows.update([segment]))
        editor.selectionChanged.connect(self._prefer_target_selection)
        for signal in (
            editor.textChanged,
            editor.selectionChanged,
            editor.undoAvailable,
            editor.redoAvailable,
            source.selectionChanged,
            self.navigator.arrived,
        ):
            signal.connect(self.enable_commands)
        for view in (source, editor):
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # defer to ours

    def _prefer_target_selection(self) -> None:
        if self.editor.has_selection:
            self.grid.source.deselect()

    def _copy(self) -> None:
        (self.grid.source if self.grid.source.has_selection else self.editor).copy()

    def _confirm(self) -> None:
        self.live.confirm()
        self._go_to_next_unconfirmed()

    def _go_to_next_unconfirmed(self) -> None:
        if not self.navigator.go_to_next_unconfirmed():
            self.all_confirmed.emit()

    def _go_to_row(self, row: int) -> None:
        with reporting_errors(self):
            self.navigator.go_to_row(row)

    def _step(self, segments: int) -> None:
        with reporting_errors(self):
            self.navigator.step(segments)
