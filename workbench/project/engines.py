"""The folder of built engines beside a project. It is a cache: deleting it loses only time."""

import shutil
from pathlib import Path

from workbench.engine.version import engine_version
from workbench.project.project import Project
from workbench.store.records import Build


def engines_folder(project: Project) -> Path:
    return Path(f"{project.path.resolve()}.engine")


def engine_folder(project: Project, token: int) -> Path:
    return engines_folder(project) / f"{token:x}-{engine_version()}"


def current_build(project: Project) -> Build | None:
    """The latest build, if its files are here and this release can read them."""
    build = project.file.builds.latest()
    return build if build and engine_folder(project, build.token).is_dir() else None


def discard_engine(folder: Path) -> None:
    # Windows will not delete files that a process still maps; the next build tries again.
    shutil.rmtree(folder, ignore_errors=True)


def discard_all_but(kept: Path) -> None:
    """Clear away earlier engines, and what cancelled builds left."""
    for folder in set(kept.parent.glob(f"*-{'[0-9a-f]' * len(engine_version())}/")) - {kept}:
        discard_engine(folder)
