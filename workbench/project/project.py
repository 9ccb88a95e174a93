"""An open project: reading it, and the edits of a translator at work."""

from pathlib import Path
from typing import Self

from workbench.errors import WorkbenchError
from workbench.store.file import ProjectFile
from workbench.store.records import Build, Chunk, Corpus, Document, Origin, Revision, Segment, State
from workbench.store.segments import Change
from workbench.text import tags
from workbench.text.languages import language_pair

SUFFIX = ".workbench"


class Project:
    """Every change is in the file by the time its method returns. Use from one thread."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.file = ProjectFile(path)
        try:
            settings = self.file.settings()
            self.languages = language_pair(settings["source_language"], settings["target_language"])
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    @property
    def name(self) -> str:
        return self.path.stem

    def documents(self) -> list[Document]:
        return self.file.documents.all()

    def chunks(self) -> list[Chunk]:
        """The chunks of all documents, in reading order."""
        return self.file.documents.chunks()

    def segments(self, chunk_id: int) -> list[Segment]:
        return self.file.segments.of_chunk(chunk_id)

    def segment(self, segment_id: int) -> Segment:
        return self.file.segments.get(segment_id)

    def revisions(self, segment_id: int) -> list[Revision]:
        return self.file.segments.revisions(segment_id)

    def corpora(self) -> list[Corpus]:
        return self.file.corpora.all()

    def builds(self) -> list[Build]:
        return self.file.builds.all()

    def edit(
        self, segment_id: int, target: str, *, seconds: float = 0.0, shown_draft: str = ""
    ) -> Segment:
        """Save unconfirmed text. From now on no draft replaces it, even if it is empty.

        `seconds` is the time spent on the segment since it was last saved, and `shown_draft` the
        machine's draft that the translator started from.
        """
        return self._revise(
            Change(segment_id, target, State.EDITED, Origin.TYPED, seconds, shown_draft)
        )

    def confirm(
        self, segment_id: int, target: str, *, seconds: float = 0.0, shown_draft: str = ""
    ) -> Segment:
        """Save finished text, for the engine to learn. The arguments are those of `edit`."""
        if not tags.has_text(target):
            raise WorkbenchError("There is nothing to confirm. Type a translation first.")
        return self._revise(
            Change(segment_id, target, State.CONFIRMED, Origin.TYPED, seconds, shown_draft)
        )

    def remove_document(self, document_id: int) -> None:
        """Take a document out. Its translations stay in the file, for when it is added again."""
        self.file.documents.remove(document_id)

    def remove_corpus(self, corpus_id: int) -> None:
        self.file.corpora.remove(corpus_id)

    def _revise(self, change: Change) -> Segment:
        before = self.segment(change.segment_id)
        if (before.target, before.state) != (change.target, change.state):
            self.file.segments.revise([change])
        return self.segment(change.segment_id)
