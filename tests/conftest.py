import os
from pathlib import Path

import pytest
from hypothesis import settings

from workbench.project import Project
from workbench.project.importing import new_project
from workbench.text.languages import language_pair

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of outside test data, which is not part of this repository."""
    if not SHARED.is_dir():
        pytest.skip("the outside test data is not at ../shared")
    return SHARED


@pytest.fixture
def write(tmp_path):
    """Saves text as a file in the test's folder."""

    def save(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


@pytest.fixture
def project(tmp_path, write):
    """An English to Pashto project of four segments, two of them alike."""
    manual = write("manual.txt", "Open the valve. Clear\n\nName\tDate\n\nClear\n")
    new_project(tmp_path / "book.workbench", language_pair("en", "ps"), [manual])
    with Project(tmp_path / "book.workbench") as opened:
        yield opened
