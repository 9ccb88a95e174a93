"""Taking translations from a bilingual file."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QWidget

from workbench.project.merging import Merge, Offer, Prefer, apply_merge, plan_merge
from workbench.text import tags
from workbench.text.languages import LanguagePair
from workbench.text.wording import counted
from workbench.ui.desk import Desk
from workbench.ui.dialogs.files import BILINGUAL, choose_file
from workbench.ui.dialogs.form import Form
from workbench.ui.dialogs.messages import inform, run_dialog
from workbench.ui.editor.text_table import TAGGED_ROLE, TextTable
from workbench.ui.widgets import button, label


def merge_translations(parent: QWidget, desk: Desk) -> None:
    if not (path := choose_file(parent, "Merge translations", BILINGUAL)):
        return
    merge = desk.work_on(parent, "Reading the file", lambda project: plan_merge(project, path))
    prefer = Prefer.PROJECT
    if merge.conflicts:
        dialog = ConflictsDialog(parent, merge, desk.project.languages)
        if not run_dialog(dialog):
            return
        prefer = dialog.prefer
    taken = desk.change(parent, "Merging", lambda project: apply_merge(project, merge, prefer))
    inform(parent, f"{counted(taken, 'translation')} merged and confirmed.", *merge.notices)


class ConflictsDialog(Form):
    def __init__(self, parent: QWidget, merge: Merge, languages: LanguagePair) -> None:
        super().__init__(parent, "The file differs from your text", 960)
        self.prefer = Prefer.PROJECT
        conflicts = merge.conflicts
        source, target = languages
        self.table = TextTable(self._model(conflicts), {1: source, 2: target, 3: target})
        self.table.setAccessibleName("Conflicts")
        self.table.setMinimumHeight(340)
        summary = (
            f"Nothing has been changed yet. Choose whose text stands in the "
            f"{counted(len(conflicts), 'segment')} below. Either way, the file's "
            f"{counted(len(merge.offers) - len(conflicts), 'other translation')} will be merged."
        )
        buttons = [
            button("Cancel", self.reject),
            button("Take the file's text", partial(self._settle, Prefer.FILE)),
            button("Keep my text", partial(self._settle, Prefer.PROJECT), primary=True),
        ]
        self.arrange(label(summary, wrap=True), self.table, buttons=buttons)

    def _model(self, conflicts: Sequence[Offer]) -> QStandardItemModel:
        model = QStandardItemModel(self)
        model.setHorizontalHeaderLabels(["No.", "Source", "Your text", "The file's text"])
        for segment, offered in conflicts:
            texts = map(_tagged_item, (segment.source, segment.target, offered))
            model.appendRow([QStandardItem(str(segment.number)), *texts])
        return model

    def _settle(self, prefer: Prefer) -> None:
        self.prefer = prefer
        self.accept()


def _tagged_item(tagged: str) -> QStandardItem:
    item = QStandardItem(tags.shown(tagged))
    item.setData(tagged, TAGGED_ROLE)
    return item
