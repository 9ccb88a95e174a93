"""Every command's name, keys and place in the menus. Menus, buttons and Help all read this."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QPushButton, QWidget

from workbench.ui.dialogs.messages import reporting_errors
from workbench.ui.theme import icon
from workbench.ui.widgets import button

_Standard = QKeySequence.StandardKey


class Command(Enum):
    NEW = "&New project…", "file-plus-outline", _Standard.New
    OPEN = "&Open project…", "folder-open-outline", _Standard.Open
    SAMPLE = "Open the &sample", "book-open-variant"
    ADD_DOCUMENTS = "&Add documents…", "plus"
    FILES = "&Documents and baseline…", "file-multiple-outline", "Ctrl+D"
    MERGE = "&Merge translations…", "call-merge"
    EXPORT = "&Export…", "export-variant", "Ctrl+Shift+E"
    CLOSE = "&Close project", "", "Ctrl+W"
    QUIT = "&Quit", "", "Ctrl+Q"

    UNDO = "&Undo", "undo", _Standard.Undo
    REDO = "&Redo", "redo", _Standard.Redo
    CUT = "Cu&t", "content-cut", "Ctrl+X"
    COPY = "&Copy", "content-copy", "Ctrl+C"
    PASTE = "&Paste", "content-paste", "Ctrl+V"

    CONFIRM = "&Confirm", "check", "Ctrl+Return", "Ctrl+Enter"
    COPY_SOURCE = "Copy &source", "content-duplicate", "Ctrl+Insert", "Ctrl+Shift+C"
    NEXT_TAG = "Next &tag", "tag-outline", "F9"
    TAKE_1 = "Take draft &1", "", "Ctrl+1"
    TAKE_2 = "Take draft &2", "", "Ctrl+2"
    TAKE_3 = "Take draft &3", "", "Ctrl+3"
    TAKE_4 = "Take draft &4", "", "Ctrl+4"

    NEXT = "&Next segment", "arrow-down", "Ctrl+Down"
    PREVIOUS = "&Previous segment", "arrow-up", "Ctrl+Up"
    NEXT_UNCONFIRMED = "Next &unconfirmed segment", "", "Ctrl+U"
    NEXT_CHUNK = "Next &chunk", "", "Ctrl+PgDown"
    PREVIOUS_CHUNK = "Previous c&hunk", "", "Ctrl+PgUp"

    REBUILD = "&Rebuild", "refresh", "F5"
    CANCEL_REBUILD = "&Cancel the rebuild", "close"
    ADD_BASELINE = "Add &baseline text…", "plus"

    KEYS = "&Keys", "keyboard-outline", "F1"
    ABOUT = "&About", "information-outline"

    def __init__(self, text: str, icon_name: str, *keys: str | _Standard) -> None:
        self.text = text
        self.icon_name = icon_name
        self._keys = keys

    @property
    def title(self) -> str:
        return self.text.replace("&", "").removesuffix("…")

    @property
    def shortcuts(self) -> list[QKeySequence]:
        return [
            shortcut
            for key in self._keys
            for shortcut in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        ]

    @property
    def key_name(self) -> str:
        """The main key, as the keyboard has it; empty if there is none."""
        names = (each.toString(QKeySequence.SequenceFormat.NativeText) for each in self.shortcuts)
        return next(names, "").replace("Return", "Enter")


Actions = Mapping[Command, QAction]
Handlers = Mapping[Command, Callable[[], object]]

TAKE_DRAFT = (Command.TAKE_1, Command.TAKE_2, Command.TAKE_3, Command.TAKE_4)
MENUS = {
    "&File": (
        (Command.NEW, Command.OPEN, Command.SAMPLE),
        (Command.ADD_DOCUMENTS, Command.FILES),
        (Command.MERGE, Command.EXPORT),
        (Command.CLOSE, Command.QUIT),
    ),
    "&Edit": ((Command.UNDO, Command.REDO), (Command.CUT, Command.COPY, Command.PASTE)),
    "&Segment": ((Command.CONFIRM, Command.COPY_SOURCE, Command.NEXT_TAG), TAKE_DRAFT),
    "&Go": (
        (Command.NEXT, Command.PREVIOUS, Command.NEXT_UNCONFIRMED),
        (Command.NEXT_CHUNK, Command.PREVIOUS_CHUNK),
    ),
    "E&ngine": ((Command.REBUILD, Command.CANCEL_REBUILD), (Command.ADD_BASELINE,)),
    "&Help": ((Command.KEYS, Command.ABOUT),),
}


def bind(owner: QWidget, handlers: Handlers) -> Actions:
    """An action for each command, lasting as long as `owner`."""
    return {command: _action(owner, command, handler) for command, handler in handlers.items()}


def fill_menu_bar(bar: QMenuBar, actions: Actions) -> None:
    """Show these commands and no others."""
    for old in bar.actions():
        if menu := old.menu():
            menu.deleteLater()
    bar.clear()
    for title, groups in MENUS.items():
        present = [[actions[each] for each in group if each in actions] for group in groups]
        if any(present):
            menu = bar.addMenu(title)
            for group in filter(None, present):
                menu.addSeparator()
                menu.addActions(group)


def command_button(command: Command, actions: Actions, *, primary: bool = False) -> QPushButton:
    widget = button(command.title, actions[command].trigger, command.icon_name, primary=primary)
    if command.key_name:
        widget.setToolTip(actions[command].toolTip())
    return widget


def _action(owner: QWidget, command: Command, handler: Callable[[], object]) -> QAction:
    action = QAction(command.text, owner)
    action.setShortcuts(command.shortcuts)
    if command.key_name:
        action.setToolTip(f"{command.title} ({command.key_name})")
    if command.icon_name:
        action.setIcon(icon(command.icon_name))
    action.triggered.connect(partial(_perform, owner, handler))
    return action


def _perform(owner: QWidget, handler: Callable[[], object], _checked: bool = False) -> None:
    with reporting_errors(owner):
        handler()
