"""Acting on the window as a person does: with keys, clicks and answers to dialogs."""

from collections import deque
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMessageBox

from workbench.ui.dialogs.waiting import WaitingDialog

_PATIENCE_TICKS = 300


def type_text(widget, text):
    for character in text:
        QTest.sendKeyEvent(
            QTest.KeyAction.Click, widget, Qt.Key.Key_unknown, character, Qt.NoModifier
        )


def press(widget, *keys):
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.keyClick(widget, combination.key(), combination.keyboardModifiers())


def retype(widget, text):
    press(widget, "Ctrl+A", "Backspace")
    type_text(widget, text)


def click(widget, point=None):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.LeftButton, pos=point or widget.rect().center())


def click_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = (each for each in buttons if each.isVisible() and _name(each) == text)
    click(button, button.rect().center() if not button.isCheckable() else _indicator(button))


def click_item(view, index):
    click(view.viewport(), view.visualRect(index).center())


def choose_from_menu(window, text):
    for title in window.menuBar().actions():
        for action in title.menu().actions():
            if _name(action) == text:
                assert action.isEnabled()
                click(window.menuBar(), window.menuBar().actionGeometry(title).center())
                click(title.menu(), title.menu().actionGeometry(action).center())
                return
    raise AssertionError(f"no menu has {text!r}")


def _name(control):
    return control.text().replace("&", "")


def _indicator(button):
    return button.rect().adjusted(0, 0, 16 - button.width(), 0).center()


class Dialogs(QObject):
    """Answers modal dialogs, in the order expected. Any other dialog fails the test."""

    def __init__(self):
        super().__init__()
        self.messages = []
        self.unexpected = []
        self.expected = deque()
        self._unanswered_ticks = 0
        self._timer = QTimer(self, interval=10, timeout=self._look)
        self._timer.start()

    def stop(self):
        self._timer.stop()

    def expect(self, kind, answer):
        self.expected.append((kind, answer))

    def expect_message(self, button="OK"):
        def read(box):
            assert box.textFormat() == Qt.PlainText
            self.messages.append(box.text())
            click_button(box, button)

        self.expect(QMessageBox, read)

    def expect_file_choice(self, *paths):
        def choose(dialog):
            dialog.setDirectory(str(paths[0].parent))
            names = dialog.findChild(QLineEdit, "fileNameEdit")
            names.setText(" ".join(f'"{p.name}"' for p in paths) if paths[1:] else paths[0].name)
            press(names, "Return")

        self.expect(QFileDialog, choose)

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or isinstance(dialog, WaitingDialog):
            self._unanswered_ticks = 0
        elif (
            self.expected and isinstance(dialog, self.expected[0][0]) and not dialog.property("met")
        ):
            dialog.setProperty("met", True)
            self._unanswered_ticks = 0
            # Not called from here: a timer is silent while its slot waits on a further dialog.
            QTimer.singleShot(0, partial(self.expected.popleft()[1], dialog))
        else:
            self._unanswered_ticks += 1
            if self._unanswered_ticks > _PATIENCE_TICKS:
                is_message = isinstance(dialog, QMessageBox)
                self.unexpected.append(dialog.text() if is_message else dialog.windowTitle())
                dialog.done(0)
