"""Naming a language."""

from contextlib import suppress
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
        self.editingFinished.connect(self._spell_out)
        self.setText(code)
        self._spell_out()

    def chosen(self) -> Language:
        typed = self.text().strip()
        if not typed:
            raise WorkbenchError("Choose both languages: the one you translate from, and into.")
        if typed.endswith(")"):
            return language(typed[:-1].rpartition("(")[2])
        similar = [each for each in _languages() if typed.casefold() in each.name.casefold()]
        # "Ga" is the name of one language and "ga" the code of another.
        named = [each for each in similar if len(each.name) == len(typed)]
        if named and not (typed.islower() and len(typed) == 2):
            return named[0]
        try:
            return language(typed)
        except WorkbenchError:
            if len(similar) != 1:
                raise
            return similar[0]

    def _spell_out(self) -> None:
        """Show how the entry has been understood."""
        with suppress(WorkbenchError):
            self.setText(_entry(self.chosen()))


_languages = cache(named_languages)


def _entry(choice: Language) -> str:
    return f"{choice.name} ({choice.code})"
