"""The frame that all our dialogs share."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from workbench.ui.dialogs.messages import reporting_errors
from workbench.ui.widgets import STRETCH, Part, button, column, heading, label, row


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str, width: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(width)

    def arrange(self, *parts: Part, buttons: list[QPushButton]) -> None:
        """A title, the parts and the buttons. Enter presses the last button."""
        buttons[-1].setDefault(True)
        title = heading(self.windowTitle(), 1.4)
        self.setLayout(column(title, *parts, row(STRETCH, *buttons), spacing=14, margins=(24, 20)))

    def cancel_or(self, text: str, work: Callable[[], bool]) -> list[QPushButton]:
        """Buttons. The dialog closes if `work` returns true, and keeps its entries if it fails."""

        def attempt() -> None:
            with reporting_errors(self):
                if work():
                    self.accept()

        return [button("Cancel", self.reject), button(text, attempt, primary=True)]

    def close_button(self) -> list[QPushButton]:
        return [button("Close", self.accept, primary=True)]


def field(name: str, widget: QWidget) -> Part:
    """A control under its name."""
    caption = label(name)
    caption.setBuddy(widget)
    widget.setAccessibleName(name)
    return column(caption, widget, spacing=4)
