"""Drafts for a segment, from the project's current engine and its memory."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from workbench.errors import WorkbenchError
from workbench.project.engines import current_build, discard_engine, engine_folder
from workbench.project.memory import Match, Memory
from workbench.project.project import Project
from workbench.store.records import Build
from workbench.text import tags

if TYPE_CHECKING:
    from workbench.engine.translator import Translator

_ENGINE_SUGGESTIONS = 3


class DraftKind(StrEnum):
    BEST = "best"  # the translator's own exact match if there is one, else the engine's first
    HIERARCHICAL = "hierarchical"


class SuggestionKind(StrEnum):
    ENGINE = "engine"
    ALTERNATIVE = "alternative"
    MEMORY = "memory"


class Suggestion(NamedTuple):
    kind: SuggestionKind
    text: str  # tagged, ready to take
    match: Match | None = None  # for a suggestion from memory


class Drafter:
    """Holds an engine, so it belongs in a command or the drafting process, never the window."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._memory = Memory(project)
        self._translator: Translator | None = None
        self.build: Build | None = None
        self.refresh()

    def refresh(self) -> None:
        """Switch to the latest engine. Without one, `build` is None and only memory is offered."""
        from workbench.engine.compiling import compile_kernels
        from workbench.engine.translator import Translator

        build = current_build(self._project)
        if build == self.build:
            return
        self.build = self._translator = None
        if build:
            compile_kernels()
            folder = engine_folder(self._project, build.token)
            try:
                self._translator, self.build = Translator.load(folder), build
            except WorkbenchError:
                discard_engine(folder)  # with it gone, the window and `translate` build another

    def draft(self, source: str, kind: DraftKind = DraftKind.BEST) -> str:
        """One draft of tagged text; empty if nothing can offer one."""
        if kind is DraftKind.BEST and (own := self._project.file.segments.confirmed_target(source)):
            return own
        return self._translator.translate(source)[0] if self._translator else ""

    def draft_line(self, line: str, kind: DraftKind = DraftKind.BEST) -> str:
        """Like `draft`, for text in which tags are written {1} and {/1}."""
        literal = tags.as_text(line)
        # In a bilingual document such text is only text, and may have been confirmed as that.
        known = self._project.file.segments.confirmed_target(literal) is not None
        source = literal if known and kind is DraftKind.BEST else tags.from_shown(line)
        return tags.shown(self.draft(source, kind))

    def suggestions(self, source: str) -> list[Suggestion]:
        """The engine's best, its alternatives, and the closest memory match."""
        drafts = self._translator.translate(source, _ENGINE_SUGGESTIONS) if self._translator else []
        suggestions = [
            Suggestion(SuggestionKind.ALTERNATIVE if rank else SuggestionKind.ENGINE, draft)
            for rank, draft in enumerate(drafts)
        ]
        if match := self._memory.closest(source):
            same_tags = tags.tags_in(match.source) == tags.tags_in(source)
            text = match.target if same_tags else tags.plain(match.target, match.source)
            suggestions.append(Suggestion(SuggestionKind.MEMORY, text, match))
        return suggestions
