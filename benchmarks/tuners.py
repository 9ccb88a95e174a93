"""How steady the tuner is, beside MERT.

Both run in the same loop, from the same weights, on the same random halves of the held-out text.
MERT gets twice the rounds. Each result is scored on the book's last chunk but one.

python benchmarks/tuners.py CORPORA/en-ps
"""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measuring import Book
from mert import mert
from trial import Trial

from workbench.engine.alignment.aligner import align
from workbench.engine.arrays import save_arrays
from workbench.engine.build import tuning_examples
from workbench.engine.models import estimate_models
from workbench.engine.settings import QUICK
from workbench.engine.tasks import Tasks
from workbench.engine.tuning.optimiser import optimise
from workbench.engine.tuning.selection import hold_out
from workbench.engine.tuning.tuner import tune
from workbench.engine.weights import starting_weights

RUNS = 5


def compare(book: Book, scratch: Path) -> None:
    trial = Trial(book, scratch)
    corpus = trial.corpus
    links = align(corpus.source, corpus.target, QUICK.alignment_chains, QUICK.seed, Tasks())
    held_out = hold_out(corpus, QUICK.tuning_segments, QUICK.seed)
    save_arrays(estimate_models(corpus, links, trial.groups, held_out.visible), scratch / "blind")

    def bleu_with(weights: np.ndarray) -> float:
        return trial.bleu(weights=dict(zip(trial.engine.weights, weights, strict=True)))

    start = starting_weights(trial.engine.weights)
    print(f"{book.folder.name}: untuned {bleu_with(start):.2f}")
    for name, rounds in (("expected BLEU", QUICK.tuning_rounds), ("MERT", 2 * QUICK.tuning_rounds)):
        settings = QUICK._replace(tuning_rounds=rounds)
        results = []
        for run in range(RUNS):
            random = np.random.default_rng(run)
            half = random.permutation(held_out.sentences)[::2].tolist()
            step = (
                partial(mert, random=random) if name == "MERT" else partial(optimise, prior=start)
            )
            examples = tuning_examples(trial.text, corpus, half)
            results.append(
                bleu_with(tune(scratch / "blind", examples, start, step, settings, Tasks()).weights)
            )
        summary = f"mean {np.mean(results):.2f}, deviation {np.std(results, ddof=1):.2f}"
        print(f"  {name:14}{summary}, runs {np.round(results, 2)}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        compare(Book(Path(sys.argv[1])), Path(folder))
