"""The loop, from an install outside the checkout. Dependencies are shared with this environment."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.cli.running import run_the_loop

pytestmark = pytest.mark.install

CHECKOUT = Path(__file__).parents[2]
IMPORT_EVERYTHING = """
import importlib, pkgutil, sys, workbench
from workbench.project.sample import create_sample
from pathlib import Path
create_sample(Path("sample.workbench"))
for module in pkgutil.walk_packages(workbench.__path__, "workbench."):
    assert importlib.import_module(module.name).__file__.startswith(sys.prefix), module.name
"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own, so that uncommitted changes are tested."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    copy = tmp_path_factory.mktemp("repository")
    for name in ("workbench", "resources"):
        shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / name, copy)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    # A path listed in a .pth file is searched, but the editable install's hook there is not run.
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder, Path(paths["scripts"])


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_install_runs_the_loop(origin, repository, environment, tmp_path):
    folder, scripts = environment
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=repository)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    python = scripts / "python"
    run(python, "-m", "pip", "install", "--no-deps", "--ignore-installed", package, cwd=tmp_path)
    run(python, "-c", IMPORT_EVERYTHING, cwd=tmp_path)
    own_cache = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
    run_the_loop(tmp_path, program=[scripts / "workbench"], env=own_cache)
