"""An untuned engine whose parts can be swapped, scored on a book's last chunk but one."""

from pathlib import Path

from measuring import Book

from workbench.engine.build import TrainingText, build_engine
from workbench.engine.corpus.conditioning import combine, condition
from workbench.engine.folder import load_engine
from workbench.engine.settings import Settings
from workbench.engine.translator import Translator
from workbench.project.replaying import score


class Trial:
    def __init__(self, book: Book, scratch: Path) -> None:
        *earlier, self._scored, _ = map(book.pairs, book.files("book"))
        baseline = {file.stem: book.pairs(file) for file in book.files("baseline")}
        project = [pair for chunk in earlier for pair in chunk]
        self.text = TrainingText(book.languages, baseline, project)
        build_engine(self.text, scratch / "engine", Settings(tuning_segments=0))
        self.engine = load_engine(scratch / "engine")
        parts = project, *baseline.values()
        self.corpus = combine([condition(pairs, book.languages) for pairs in parts])
        self.groups = [[number] for number in range(1, len(parts))]

    def bleu(self, **swapped: object) -> float:
        translator = Translator(self.engine._replace(**swapped))
        sources, references = zip(*self._scored, strict=True)
        return score("", [translator.translate(each)[0] for each in sources], references).bleu
