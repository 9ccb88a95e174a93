"""Building an engine: condition, align, tune on held-out text, then model all of it."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from workbench.engine.alignment.aligner import align
from workbench.engine.arrays import save_arrays
from workbench.engine.corpus.conditioning import MAX_TOKENS, Corpus, Pairs, combine, condition
from workbench.engine.folder import Engine, save_engine
from workbench.engine.models import Models, estimate_models, group_subcorpora
from workbench.engine.progress import Reporter, Stage, unreported
from workbench.engine.reading import Vocabularies, read
from workbench.engine.settings import QUICK, Settings
from workbench.engine.surface.habits import Habits, learn_habits
from workbench.engine.tasks import Tasks
from workbench.engine.tuning.optimiser import optimise
from workbench.engine.tuning.selection import hold_out
from workbench.engine.tuning.tuner import Example, tune
from workbench.engine.weights import starting_weights, weight_names
from workbench.errors import WorkbenchError
from workbench.text.languages import LanguagePair
from workbench.text.tokens import tokenize


@dataclass(frozen=True)
class TrainingText:
    """Pairs of (source, target), as people wrote them and without tags."""

    languages: LanguagePair
    baseline: Mapping[str, Pairs] = field(default_factory=dict)  # by subcorpus
    project: Pairs = ()  # the translator's own, oldest first


class BuildResult(NamedTuple):
    baseline_pairs: int  # that were used
    project_pairs: int
    tuning_pairs: int
    tuning_bleu: float | None


def build_engine(
    text: TrainingText,
    folder: Path,
    settings: Settings = QUICK,
    pool: Executor | None = None,
    report: Reporter = unreported,
) -> BuildResult:
    """Write an engine into a new folder. The same text and settings give the same engine."""
    tasks = Tasks(pool, report)
    corpus, habits = _condition(text, tasks.during(Stage.CONDITIONING, 0, 0.1))
    sizes = np.bincount(corpus.subcorpus, minlength=1 + len(text.baseline)).tolist()
    groups = group_subcorpora(dict(zip(text.baseline, sizes[1:], strict=True)))

    aligning = tasks.during(Stage.ALIGNING, 0.1, 0.5)
    links = align(corpus.source, corpus.target, settings.alignment_chains, settings.seed, aligning)
    models_of = partial(estimate_models, corpus, links, groups.values())

    names = weight_names(groups)
    weights, tuning_bleu = starting_weights(names), None
    held_out = hold_out(corpus, settings.tuning_segments, settings.seed)
    folder.mkdir(parents=True)
    if len(held_out.sentences):
        tasks.during(Stage.MODELLING, 0.5, 0.58)
        examples = tuning_examples(text, corpus, held_out.sentences.tolist())
        with _mappable(models_of(held_out.visible), folder) as blind:
            tuning, step = tasks.during(Stage.TUNING, 0.58, 0.92), partial(optimise, prior=weights)
            weights, tuning_bleu = tune(blind, examples, weights, step, settings, tuning)

    tasks.during(Stage.SAVING, 0.92, 1)
    engine = Engine(
        text.languages,
        Vocabularies(corpus.source.vocabulary, corpus.target.vocabulary),
        models_of(np.ones(len(corpus.subcorpus), np.bool_)),
        dict(zip(names, weights.tolist(), strict=True)),
        habits,
        settings.sampling,
        settings.beam,
    )
    save_engine(engine, folder)
    tasks.during(Stage.SAVING, 1, 1)
    return BuildResult(sum(sizes[1:]), sizes[0], len(held_out.sentences), tuning_bleu)


def tuning_examples(text: TrainingText, corpus: Corpus, sentences: Sequence[int]) -> list[Example]:
    vocabularies = Vocabularies(corpus.source.vocabulary, corpus.target.vocabulary)
    return [
        Example(
            read(tokenize(corpus.written_sources[number], text.languages.source), vocabularies),
            corpus.target.sentences.sentence(number),
        )
        for number in sentences
    ]


def _condition(text: TrainingText, tasks: Tasks) -> tuple[Corpus, Habits]:
    project, *baseline = tasks.map(
        condition,
        [(text.project, text.languages, True)]
        + [(pairs, text.languages, False) for pairs in text.baseline.values()],
    )
    corpus = combine([project, *baseline])
    if not len(corpus.subcorpus):
        raise WorkbenchError(
            f"No pair can be learned from: each is empty or over {MAX_TOKENS} words. "
            "Add text that has one sentence in each row."
        )
    general = (each.observations for each in baseline)
    return corpus, learn_habits(project.observations, general, text.languages.target)


@contextmanager
def _mappable(models: Models, parent: Path) -> Iterator[Path]:
    """The models as files for a while, so that all the workers share one copy."""
    # Workers that still map the files keep Windows from deleting them.
    with TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as scratch:
        save_arrays(models, Path(scratch, "models"))
        del models
        yield Path(scratch, "models")
