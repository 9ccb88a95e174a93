"""Making a project and bringing text into it. An import happens whole or not at all."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.formats import DOCUMENT_SUFFIXES, read_bitext, read_document
from workbench.formats.model import Unit
from workbench.project import chunking
from workbench.project.files import atomically, read_file
from workbench.project.project import SUFFIX, Project
from workbench.store.file import ProjectFile
from workbench.store.records import Origin, State
from workbench.store.segments import Change, NewSegment
from workbench.text import tags
from workbench.text.languages import LanguagePair
from workbench.text.wording import counted


class Imported(NamedTuple):
    """What became of one file, in words for the user."""

    name: str
    summary: str
    notices: Sequence[str] = ()


def new_project(
    path: Path,
    languages: LanguagePair,
    documents: Iterable[Path] = (),
    baseline: Iterable[Path] = (),
) -> list[Imported]:
    """Create the project file at `path`. Open it afterwards with `Project`."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        raise WorkbenchError(f"“{path.name}” is a document's name. Name the project NAME{SUFFIX}.")
    if path.exists():
        raise WorkbenchError(f"“{path}” already exists. Choose another name for the project.")
    with atomically(path) as scratch:
        with closing(ProjectFile(scratch, create=True)) as file:
            file.save_settings(
                {"source_language": languages.source.code, "target_language": languages.target.code}
            )
        with Project(scratch) as project:
            return add_documents(project, documents) + add_corpora(project, baseline)


def add_documents(
    project: Project, paths: Iterable[Path], *, chunk_size: int = chunking.CHUNK_SEGMENTS
) -> list[Imported]:
    """Add documents to translate. Rows of a bilingual file that have a target start confirmed."""
    # All reading comes first, so that the project is locked only for the writing.
    files = [(path, read_file(path)) for path in paths]
    readings = [read_document(path.name, data, project.languages) for path, data in files]
    with project.file.transaction():
        return [
            Imported(
                path.name,
                _add_document(project, path, data, reading.units, chunk_size),
                reading.notices,
            )
            for (path, data), reading in zip(files, readings, strict=True)
        ]


def add_corpora(project: Project, paths: Iterable[Path]) -> list[Imported]:
    """Add baseline text: a subcorpus for each file, named after it."""
    bitexts = [(path, read_bitext(path.name, read_file(path), project.languages)) for path in paths]
    with project.file.transaction():
        return [
            Imported(path.name, _add_corpus(project, path, bitext.pairs), bitext.notices)
            for path, bitext in bitexts
        ]


def _add_document(
    project: Project, path: Path, data: bytes, units: Sequence[Unit], chunk_size: int
) -> str:
    documents, segments = project.file.documents, project.file.segments
    if path.name.casefold() in {document.name.casefold() for document in documents.all()}:
        raise WorkbenchError(
            f"The project already has a document named “{path.name}”. "
            "Remove that one, or rename this file."
        )
    document_id = documents.add(path.name, str(path.resolve()), data)
    new = [
        NewSegment(number, unit.source, unit.paragraph, unit.heading, unit.anchor)
        for number, unit in enumerate(units, 1)
    ]
    chunks = list(chunking.cut(units, chunk_size))
    for chunk in chunks:
        chunk_id = documents.add_chunk(document_id, chunking.title(units[chunk.start : chunk.stop]))
        segments.add(chunk_id, new[chunk.start : chunk.stop])
    translated = [
        Change(segment.id, unit.target, State.CONFIRMED, Origin.IMPORTED)
        for segment, unit in zip(segments.of_document(document_id), units, strict=True)
        if tags.has_text(unit.target)
    ]
    segments.revise(translated)
    summary = f"{counted(len(units), 'segment')} in {counted(len(chunks), 'chunk')}"
    if translated:
        summary += f", {len(translated):,} confirmed"
    if (removed := documents.last_removed(path.name, data)) is not None:
        summary += _restore(project, removed, document_id)
    return summary


def _restore(project: Project, removed_id: int, document_id: int) -> str:
    """Bring a removed document's translations to the segments that still have their source."""
    segments = project.file.segments
    repeats: dict[str, deque[int]] = defaultdict(deque)
    for segment in segments.of_document(document_id):
        repeats[segment.source].append(segment.id)
    restored, left = [], 0
    for source, target, state in segments.work_on(removed_id):
        segment_id = repeats[source].popleft() if repeats[source] else None
        if state and segment_id:
            restored.append(Change(segment_id, target, state, Origin.RESTORED))
        elif state:
            left += 1
    segments.revise(restored)
    said = f"; {counted(len(restored), 'earlier translation')} restored" if restored or left else ""
    return f"{said}, and {left:,} not, as their source has changed" if left else said


def _add_corpus(project: Project, path: Path, rows: Sequence[tuple[str, str]]) -> str:
    if path.stem.casefold() in {corpus.name.casefold() for corpus in project.corpora()}:
        raise WorkbenchError(
            f"The baseline already has a subcorpus named “{path.stem}”. "
            "Remove that one, or rename this file."
        )
    pairs = [(source, target) for source, target in rows if source.strip() and target.strip()]
    if not pairs:
        raise WorkbenchError(
            f"“{path.name}” holds no translations. Baseline text needs a source and its "
            "translation in each row, with a tab between them."
        )
    project.file.corpora.add(path.stem, str(path.resolve()), pairs)
    summary, skipped = counted(len(pairs), "pair"), len(rows) - len(pairs)
    return (
        f"{summary}; {counted(skipped, 'row')} with an empty side left out" if skipped else summary
    )
