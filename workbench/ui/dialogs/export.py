"""Exporting the translation."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from workbench.project import BILINGUAL_SUFFIXES, EXPORT_SUFFIXES, Document
from workbench.project.exporting import Exported, export, export_name
from workbench.project.files import writing_to
from workbench.ui.desk import Desk
from workbench.ui.dialogs.files import Destination, usual_folder
from workbench.ui.dialogs.form import Form, field
from workbench.ui.dialogs.messages import ask, inform, run_dialog
from workbench.ui.panels.status import describe_progress
from workbench.ui.widgets import column, label

_FOLDER = ""
_FORMAT_NAMES = {
    _FOLDER: "A folder, with each document in its own format",
    ".docx": "Word document (DOCX)",
    ".txt": "Plain text (TXT)",
    ".tsv": "Table of source and translation (TSV)",
    ".tmx": "Translation memory (TMX)",
}
_WHAT_GOES_OUT = (
    "Machine drafts are never exported. A document gets everything that you have typed, and keeps "
    "its source text elsewhere. TSV and TMX get confirmed translations only."
)


def export_translation(parent: QWidget, desk: Desk) -> None:
    dialog = ExportDialog(parent, desk)
    # Only once it has closed: if both closed together, the window would not get the keyboard back.
    if run_dialog(dialog) and (result := dialog.exported):
        inform(parent, result.summary, "", "Exported to:", *map(str, result.paths))


class ExportDialog(Form):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "Export", 600)
        self._desk = desk
        self.exported: Exported | None = None
        self._documents = desk.project.documents()
        self._suffixes, usual = _choices(self._documents)
        self.destination = Destination(usual)
        self.formats = QButtonGroup(self)
        for number, suffix in enumerate(self._suffixes):
            choice = QRadioButton(_FORMAT_NAMES.get(suffix, suffix[1:].upper()))
            choice.setChecked(suffix == usual)
            self.formats.addButton(choice, number)
        self.formats.idClicked.connect(self._choose_format)
        self.arrange(
            label(describe_progress(desk.project.chunks())),
            column(*self.formats.buttons()),
            label(_WHAT_GOES_OUT, "muted", wrap=True),
            field("Save to", self.destination),
            buttons=self.cancel_or("Export", self._export),
        )
        self._choose_format(self.formats.checkedId())

    def _choose_format(self, number: int) -> None:
        project, line = self._desk.project, self.destination.line
        before, suffix = self.destination.suffix, self._suffixes[number]
        self.destination.suffix = suffix
        if line.isModified():
            line.setText(line.text().removesuffix(before) + suffix)
            line.setModified(True)
        stem = Path(self._documents[0].name).stem if len(self._documents) == 1 else project.name
        folder = usual_folder() if self._desk.is_sample else project.path.parent
        self.destination.suggest(folder / f"{stem}.{project.languages.target.code}{suffix}")

    def _export(self) -> bool:
        out = self.destination.path()
        if not self._may_replace(out):
            return False
        if self.destination.suffix == _FOLDER:
            with writing_to(out):
                out.mkdir(exist_ok=True)  # else a dot in its name would be taken for a format
        self.exported = self._desk.work_on(self, "Exporting", lambda project: export(project, out))
        return True

    def _may_replace(self, out: Path) -> bool:
        paths = [out]
        if out.is_dir():
            paths = [out / export_name(self._desk.project, each) for each in self._documents]
        names = ", ".join(f"“{path.name}”" for path in paths if path.exists())
        return not names or ask(self, f"This will replace {names}.", "Replace")


class _Choices(NamedTuple):
    suffixes: list[str]
    usual: str


def _choices(documents: list[Document]) -> _Choices:
    if len(documents) > 1:
        return _Choices([_FOLDER, *BILINGUAL_SUFFIXES], _FOLDER)
    suffixes, own = list(EXPORT_SUFFIXES), Path(documents[0].name).suffix.lower()
    return _Choices(suffixes, own if own in suffixes else suffixes[0])
