"""An engine's folder: its arrays, and one JSON file for everything else."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from workbench.engine.arrays import load_arrays, save_arrays
from workbench.engine.corpus.vocabulary import Vocabulary
from workbench.engine.models import Models
from workbench.engine.reading import Vocabularies
from workbench.engine.settings import Beam, Sampling
from workbench.engine.surface.habits import Habits
from workbench.engine.version import engine_version
from workbench.errors import WorkbenchError
from workbench.text.languages import LanguagePair, language_pair


class Engine(NamedTuple):
    """All that a build produces."""

    languages: LanguagePair
    vocabularies: Vocabularies
    models: Models
    weights: dict[str, float]  # by name, in the decoder's order
    habits: Habits
    sampling: Sampling
    beam: Beam


def save_engine(engine: Engine, folder: Path) -> None:
    save_arrays(engine.models, folder / "models")
    description = {
        "version": engine_version(),
        "languages": [language.code for language in engine.languages],
        "weights": engine.weights,
        "sampling": engine.sampling._asdict(),
        "beam": engine.beam._asdict(),
        "habits": asdict(engine.habits),
        "vocabularies": [vocabulary.words for vocabulary in engine.vocabularies],
    }
    (folder / "engine.json").write_text(json.dumps(description), encoding="utf-8")


def load_engine(folder: Path) -> Engine:
    try:
        description = json.loads((folder / "engine.json").read_bytes())
        if description["version"] != engine_version():
            raise ValueError("another release built it")
        return Engine(
            language_pair(*description["languages"]),
            Vocabularies(*map(Vocabulary, description["vocabularies"])),
            load_arrays(Models, folder / "models"),
            description["weights"],
            Habits(**description["habits"]),
            Sampling(**description["sampling"]),
            Beam(**description["beam"]),
        )
    except (OSError, EOFError, KeyError, ValueError) as error:
        raise WorkbenchError(
            f"The engine in “{folder}” is unusable ({error}). Rebuild it."
        ) from error
