"""Naming a language."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from workbench.errors import WorkbenchError
from workbench.text.languages import Language, language, named_languages


class LanguageField(QLineEdit):
    """Offers the names that contain what is typed, and accepts any code besides."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self.setPlaceholderText("Type a name or a code, such as Pashto or ps")
        completer = QCompleter([_entry(each) for each in _languages()], self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCompleter(completer)
        if code:
            self.setText(_entry(language(code)))

    def code(self) -> str:
        typed = self.text().strip()
        if not typed:
            raise WorkbenchError("Choose both languages: the one you translate from, and into.")
        if typed.endswith(")"):
            return typed[:-1].rpartition("(")[2]
        named = (each.code for each in _languages() if each.name.casefold() == typed.casefold())
        return next(named, typed)


_languages = cache(named_languages)


def _entry(choice: Language) -> str:
    return f"{choice.name} ({choice.code})"
