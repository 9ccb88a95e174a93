"""Building a new engine from the baseline and everything confirmed."""

import secrets
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager

from filelock import FileLock, Timeout

from workbench.engine.progress import Reporter, unreported
from workbench.errors import WorkbenchError
from workbench.project.engines import discard_all_but, discard_engine, engine_folder, engines_folder
from workbench.project.files import writing_to
from workbench.project.processes import low_priority_pool
from workbench.project.project import Project
from workbench.store.records import Build
from workbench.text import tags

BUILD_DIED = "The rebuild stopped unexpectedly. Close other programs to free memory, and try again."


def rebuild(
    project: Project,
    report: Reporter = unreported,
    *,
    thorough: bool = False,
    baseline_only: bool = False,
) -> Build:
    """Build an engine and switch to it. Until the very end, the one before stays in use."""
    # Imported here, since the window imports this module and must never load numba.
    from workbench.engine.build import TrainingText, build_engine
    from workbench.engine.compiling import compile_kernels
    from workbench.engine.settings import QUICK, THOROUGH

    last_revision = 0 if baseline_only else project.file.segments.last_revision()
    corpora = project.corpora()
    text = TrainingText(
        project.languages,
        baseline={corpus.name: project.file.corpora.pairs(corpus.id) for corpus in corpora},
        project=[
            (tags.plain(source), tags.plain(target, source))
            for revision, source, target in project.file.segments.confirmed()
            if revision <= last_revision
        ],
    )
    if not text.baseline and not text.project:
        raise WorkbenchError(
            "There is nothing to learn from yet. Add baseline text, or confirm a few segments."
        )
    compile_kernels(report)
    started = time.monotonic()
    token = secrets.randbits(63)
    with _only_build(project):
        folder = engine_folder(project, token)
        try:
            with low_priority_pool() as pool:
                result = build_engine(text, folder, THOROUGH if thorough else QUICK, pool, report)
        except BaseException:
            discard_engine(folder)
            raise
        # Recording the build is the switch: one transaction, seen at once by every process.
        build = project.file.builds.add(
            token=token,
            seconds=time.monotonic() - started,
            last_revision=last_revision,
            corpus_ids=[corpus.id for corpus in corpora],
            **result._asdict(),
        )
        discard_all_but(folder)
    return build


@contextmanager
def _only_build(project: Project) -> Iterator[None]:
    folder = engines_folder(project)
    with writing_to(folder):
        folder.mkdir(exist_ok=True)
        try:
            with FileLock(folder / "lock", blocking=False):
                yield
        except Timeout:
            raise WorkbenchError(
                "Another rebuild of this project is running. Wait for it to finish."
            ) from None
        except BrokenExecutor as error:
            raise WorkbenchError(BUILD_DIED) from error
