"""Keeping two programs from doing the same job on one project. A lock ends with its process."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from filelock import FileLock, Timeout

from workbench.errors import WorkbenchError
from workbench.project.engines import engines_folder
from workbench.project.files import writing_to
from workbench.project.project import Project


def sole_editor(project: Project) -> AbstractContextManager[None]:
    """For a window, for as long as it shows the project."""
    refusal = f"“{project.path.name}” is open in another window. Work there, or close it first."
    return _holding(project, "editing", refusal, wait=False)


def check_no_window(project: Project) -> None:
    """A window would not see a change to its segments, and could then write over it."""
    if engines_folder(project).is_dir():
        with sole_editor(project):
            pass


def sole_builder(project: Project, *, wait: bool) -> AbstractContextManager[None]:
    refusal = "Another rebuild of this project is running. Wait for it to finish."
    return _holding(project, "building", refusal, wait)


@contextmanager
def _holding(project: Project, job: str, refusal: str, wait: bool) -> Iterator[None]:
    folder = engines_folder(project)
    lock = FileLock(folder / f"{job}.lock", blocking=wait)
    with writing_to(folder):
        folder.mkdir(exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise WorkbenchError(refusal) from None
    try:
        yield
    finally:
        lock.release()
