"""Doing slow work in a thread, behind a dialog, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from workbench.ui.dialogs.messages import run_dialog
from workbench.ui.theme import PRODUCT
from workbench.ui.widgets import column, label, progress_bar

Result = TypeVar("Result")


def wait_for(parent: QWidget, activity: str, work: Callable[[], Result]) -> Result:
    """Return what `work` returns, or raise what it raises. It must touch no widget."""
    dialog = WaitingDialog(parent, activity)
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(work)
        outcome.add_done_callback(lambda _: dialog.work_ended.emit())
        run_dialog(dialog)
    return outcome.result()


class WaitingDialog(QDialog):
    work_ended = Signal()

    def __init__(self, parent: QWidget, activity: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(PRODUCT)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.setMinimumWidth(340)
        bar = progress_bar(activity)
        bar.setRange(0, 0)
        self.setLayout(column(label(f"{activity}…"), bar, spacing=14, margins=(24, 24)))
        self.work_ended.connect(self.accept, Qt.ConnectionType.QueuedConnection)

    def reject(self) -> None:
        """Ignore Escape: the work cannot be stopped half way."""
