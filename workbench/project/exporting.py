"""Writing the translation out. Machine drafts never leave the project."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.formats import BILINGUAL_SUFFIXES, EXPORT_SUFFIXES, write_bitext, write_document
from workbench.formats.model import Original, Unit
from workbench.project.files import atomically, writing_to
from workbench.project.merging import plan_merge
from workbench.project.project import Project
from workbench.store.records import Document, Segment, State
from workbench.text import tags
from workbench.text.wording import counted


@dataclass(frozen=True)
class Exported:
    paths: Sequence[Path]
    segments: int
    unconfirmed: int

    @property
    def summary(self) -> str:
        if not self.unconfirmed:
            return f"Every segment is confirmed ({self.segments:,} in all)."
        total = counted(self.segments, "segment")
        return f"Unfinished: {self.unconfirmed:,} of {total} not confirmed."


def export(project: Project, out: Path) -> Exported:
    """Write to the file `out`, in the format that its suffix names, or into the folder `out`.

    A bilingual file gets every document's segments, with confirmed targets only. A translated
    document gets all the text that a person has typed, and keeps its source text elsewhere.
    A folder gets each document in its own format.
    """
    documents = project.documents()
    if not documents:
        raise WorkbenchError("The project has no document to export. Add one first.")
    into_folder = out.is_dir() or not out.suffix
    if into_folder:
        plan = {out / export_name(project, document): [document] for document in documents}
    else:
        _check_format(out, documents)
        plan = {out: documents}
    for path in plan:
        _check_not_an_input(project, path)
        _check_holds_no_new_work(project, path)
    contents = {path: _render(project, plan[path], path.suffix.lower()) for path in plan}
    if into_folder:
        with writing_to(out):
            out.mkdir(exist_ok=True)
    for path, data in contents.items():
        with atomically(path) as scratch:
            scratch.write_bytes(data)
    chunks = project.chunks()
    total = sum(chunk.segments for chunk in chunks)
    return Exported(list(plan), total, total - sum(chunk.confirmed for chunk in chunks))


def export_name(project: Project, document: Document) -> str:
    """The usual file name for a document's translation, such as manual.ps.docx."""
    name = Path(document.name)
    return f"{name.stem}.{project.languages.target.code}{name.suffix.lower()}"


def _check_format(out: Path, documents: Sequence[Document]) -> None:
    suffix = out.suffix.lower()
    if suffix not in EXPORT_SUFFIXES:
        raise WorkbenchError(
            f"“{out.suffix}” is not a format that can be exported. "
            f"End the name with one of {', '.join(EXPORT_SUFFIXES)}, or name a folder."
        )
    if len(documents) > 1 and suffix not in BILINGUAL_SUFFIXES:
        raise WorkbenchError(
            f"The project's {len(documents)} documents cannot share one {suffix} file. "
            "Export them into a folder."
        )


def _check_not_an_input(project: Project, out: Path) -> None:
    inputs = [Path(document.path) for document in project.documents()]
    inputs += [Path(corpus.path) for corpus in project.corpora()]
    # A project and its sources often move together, to another folder or computer.
    moved = [project.path.with_name(path.name) for path in inputs if not path.exists()]
    for path in (project.path, *inputs, *moved):
        if out.exists() and path.exists() and out.samefile(path):
            raise WorkbenchError(
                f"“{out.name}” is one of this project's source files, and would be lost. "
                "Export under another name."
            )


def _check_holds_no_new_work(project: Project, out: Path) -> None:
    """An earlier export may have been filled in or corrected, and not yet merged."""
    try:
        offers = plan_merge(project, out).offers if out.suffix.lower() in BILINGUAL_SUFFIXES else []
    except WorkbenchError:
        return  # it is missing, or is no translation of this book
    if any(target not in {r.target for r in project.revisions(each.id)} for each, target in offers):
        raise WorkbenchError(
            f"“{out.name}” holds translations that this project has never had. "
            "Merge it first, or export under another name."
        )


def _render(project: Project, documents: Sequence[Document], suffix: str) -> bytes:
    segments = [each for doc in documents for each in project.file.segments.of_document(doc.id)]
    if suffix in BILINGUAL_SUFFIXES:
        units = [_unit(each, each.state is State.CONFIRMED) for each in segments]
        return write_bitext(units, suffix, project.languages)
    (document,) = documents
    units = [_unit(each, tags.has_text(each.target)) for each in segments]
    original = Original(document.name, project.file.documents.data(document.id), units)
    return write_document(original, suffix, project.languages)


def _unit(segment: Segment, translated: bool) -> Unit:
    target = segment.target if translated else ""
    return Unit(segment.source, target, segment.paragraph, segment.heading, segment.anchor)
