"""The screen for an open project. It lays out the panels and carries news between them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from workbench.project import Segment, events
from workbench.project.sample import SAMPLE_NOTE
from workbench.ui.commands import TAKE_DRAFT, Command, Handlers, bind
from workbench.ui.desk import Desk
from workbench.ui.dialogs.export import export_translation
from workbench.ui.dialogs.files import BASELINE, DOCUMENTS
from workbench.ui.dialogs.merge import merge_translations
from workbench.ui.dialogs.messages import run_dialog
from workbench.ui.dialogs.project_files import ProjectFilesDialog, choose_and_add
from workbench.ui.editor.editing import Editing
from workbench.ui.panels.banner import Banner
from workbench.ui.panels.chunks import ChunkList
from workbench.ui.panels.drafts import DraftPanel
from workbench.ui.panels.engine import EnginePanel
from workbench.ui.panels.header import Header, no_documents_page
from workbench.ui.panels.status import StatusLine
from workbench.ui.preferences import Place, Preferences
from workbench.ui.widgets import column, frame, splitter


class Workspace(QWidget):
    def __init__(self, desk: Desk, preferences: Preferences) -> None:
        super().__init__()
        self.desk, self._project, self._preferences = desk, desk.project, preferences
        desk.setParent(self)
        self.editing = Editing(desk.project)
        self.commands = {**self.editing.commands, **bind(self, self._handlers())}
        self.header = Header(desk.project, self.commands)
        self.chunks = ChunkList()
        self.drafts = DraftPanel(desk.project.languages, self.commands)
        self.engine = EnginePanel(self.commands)
        self.status = StatusLine()
        self.note = Banner()
        self.save_problem, self.engine_problem = Banner(problem=True), Banner(problem=True)
        self._pages = QStackedWidget()
        self._arrange()
        self._connect()
        if desk.is_sample:
            self.note.tell(SAMPLE_NOTE)
        self._show_contents()

    def _handlers(self) -> Handlers:
        desk = self.desk
        after_saving: Handlers = {
            Command.FILES: lambda: run_dialog(ProjectFilesDialog(self, desk)),
            Command.ADD_DOCUMENTS: partial(choose_and_add, self, desk, DOCUMENTS),
            Command.ADD_BASELINE: partial(choose_and_add, self, desk, BASELINE),
            Command.MERGE: partial(merge_translations, self, desk),
            Command.EXPORT: partial(export_translation, self, desk),
            Command.REBUILD: desk.rebuild,
        }
        return {
            **{command: partial(self._save_then, work) for command, work in after_saving.items()},
            **{command: partial(self._take_draft, n) for n, command in enumerate(TAKE_DRAFT)},
            Command.CANCEL_REBUILD: self._cancel_rebuild,
        }

    def _arrange(self) -> None:
        engine = column(self.engine, margins=(12, 12))
        sidebar = frame(column(self.chunks, engine, spacing=0), "panel")
        sidebar.setMinimumWidth(200)
        self._pages.addWidget(no_documents_page(self.commands))
        self._pages.addWidget(
            splitter(Qt.Orientation.Vertical, (self.editing, 440), (self.drafts, 190))
        )
        banners = self.note, self.engine_problem, self.save_problem
        main = column(*banners, self._pages, spacing=0)
        main.setStretchFactor(self._pages, 1)
        body = splitter(Qt.Orientation.Horizontal, (sidebar, 250), (frame(main), 1100))
        layout = column(self.header, body, self.status, spacing=0)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.editing)

    def _connect(self) -> None:
        live = self.editing.live
        self.desk.happened.connect(self._react)
        self.desk.failed.connect(self._show_engine_problem)
        self.desk.contents_changed.connect(self._show_contents)
        self.chunks.chunk_chosen.connect(self._go_to_chunk)
        self.editing.navigator.arrived.connect(self._arrive)
        self.editing.all_confirmed.connect(
            partial(self.status.announce, "Every segment is confirmed. You can export now.")
        )
        live.saved.connect(self._show_progress)
        live.save_failed.connect(self._show_save_problem)
        live.save_recovered.connect(self.save_problem.hide)

    def _react(self, event: events.Event) -> None:
        live = self.editing.live
        match event:
            case events.Suggested(segment_id, suggestions):
                if live.segment and live.segment.id == segment_id:
                    self.drafts.show_suggestions(suggestions)
            case events.Redrafted(segments):
                self.editing.grid.rows.update(segments)
                live.take_new_drafts(segments)
                self.status.show_segment(live.segment)
            case events.RebuildStarted():
                self.engine_problem.hide()
                self._show_engine()
            case events.RebuildProgressed(progress):
                self.engine.show_progress(progress)
            case events.RebuildFinished():
                self.status.announce("The new engine is ready. Untouched segments get its drafts.")
                self._show_engine()
            case events.RebuildFailed(message) | events.DraftingFailed(message):
                self._show_engine_problem(message)

    def _arrive(self, segment: Segment) -> None:
        self.drafts.await_suggestions()
        self.desk.focus(segment)
        self.chunks.mark_current(segment.chunk_id)
        self.status.show_segment(segment)
        self._preferences.set_place(self._project.path, Place(segment.chunk_id, segment.id))

    def _show_contents(self) -> None:
        chunks = self._project.chunks()
        self.chunks.show_book(self._project.documents(), chunks)
        self._pages.setCurrentIndex(bool(chunks))
        self.drafts.await_suggestions()
        self.editing.navigator.reload(self._preferences.place(self._project.path))
        self.editing.enable_commands()
        for command in (Command.EXPORT, Command.MERGE):
            self.commands[command].setEnabled(bool(chunks))
        self._show_progress()

    def _show_progress(self) -> None:
        chunks = self._project.chunks()
        self.chunks.show_progress(chunks)
        self.status.show_progress(chunks)
        self.status.show_segment(self.editing.live.segment)
        self._show_engine()
        self.desk.wake()  # a confirmation may be the one that starts the first build

    def _show_engine(self) -> None:
        assistant = self.desk.assistant
        status = assistant.status()
        self.engine.show_status(status, rebuilding=assistant.rebuilding)
        self.drafts.show_status(status, rebuilding=assistant.rebuilding)

    def _show_engine_problem(self, message: str) -> None:
        self.engine_problem.tell(message)
        self._show_engine()

    def _show_save_problem(self, message: str) -> None:
        self.save_problem.tell(f"Your latest typing is not saved yet. {message}")

    def _save_then(self, work: Callable[[], object]) -> None:
        self.editing.live.save()
        self.editing.setFocus()
        work()

    def _take_draft(self, position: int) -> None:
        self.editing.editor.replace_text(self.drafts.suggestions[position].text)

    def _cancel_rebuild(self) -> None:
        self.desk.cancel_rebuild()
        self.status.announce("The rebuild was cancelled.")
        self._show_engine()
        self.editing.setFocus()

    def _go_to_chunk(self, chunk_id: int) -> None:
        self.editing.go_to_chunk(chunk_id)
        if segment := self.editing.live.segment:
            self.chunks.mark_current(segment.chunk_id)  # the old one, if saving failed
