"""The application as a process of its own: starting, failing to start, and being killed."""

import os
import subprocess
import sys

import pytest

from tests.ui.conftest import stored
from workbench.project import State

# Runs the application, and calls `act(workspace)` once the project is on screen.
_DRIVER = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tests.ui.user import type_text
from workbench.ui import app, preferences

def look():
    window = QApplication.activeWindow()
    if getattr(window, "workspace", None):
        timer.stop()
        act(window.workspace)

{act}

book = Path(sys.argv[1])
preferences.preferences_path = lambda: book.with_name("window.ini")
application = QApplication([])
timer = QTimer(interval=10, timeout=look)
timer.start()
sys.exit(app.run(book))
"""
_TYPE = """
def act(workspace):
    type_text(workspace.editing.editor, "ورک نه شو")
"""
_COPY_AND_QUIT = """
def act(workspace):
    editor = workspace.editing.editor
    type_text(editor, "پای")
    editor.selectAll()
    editor.copy()
    workspace.desk.happened.connect(lambda _: finish(workspace))

def finish(workspace):
    print("numba" in sys.modules)
    QTimer.singleShot(0, workspace.window().close)
"""
_START = """
from workbench.errors import WorkbenchError
from workbench.ui.app import run
try:
    run()
except WorkbenchError as error:
    print(error)
"""


def python(script, *arguments):
    return [sys.executable, "-c", script, *map(str, arguments)]


def test_l1_typed_text_survives_a_kill(book, open_window, qtbot, pytestconfig):
    command = python(_DRIVER.format(act=_TYPE), book)
    with subprocess.Popen(command, cwd=pytestconfig.rootpath) as process:
        try:
            qtbot.waitUntil(lambda: stored(book)[0].state is State.EDITED, timeout=60_000)
        finally:
            process.kill()
    assert open_window(book).workspace.editing.editor.text == "ورک نه شو"


def test_it_exits_cleanly_having_saved_and_never_imported_numba(book, pytestconfig):
    command = python(_DRIVER.format(act=_COPY_AND_QUIT), book)
    result = subprocess.run(
        command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=120
    )
    assert (result.returncode, result.stdout) == (0, "False\n")
    assert "Traceback" not in result.stderr
    assert stored(book)[0].target == "پای"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("preamble", "remedy"),
    [
        ("", "no display"),
        ("import sys; sys.modules['PySide6.QtWidgets'] = None", "sudo apt install libegl1"),
    ],
)
def test_a_window_that_cannot_open_gives_the_remedy(preamble, remedy):
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(
        python(preamble + _START), env=environment, capture_output=True, text=True, timeout=60
    )
    assert remedy in result.stdout
    assert (result.returncode, result.stderr) == (0, "")
