"""Word alignment beside eflomal: the cost, and the BLEU of the same untuned engine over each.

Both get the same stems and the same symmetrising. eflomal is GPL, so install it apart from the
product and give its command.

python benchmarks/aligners.py CORPORA/en-ps PATH/TO/eflomal-align
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measuring import Book, measure
from trial import Trial

from workbench.engine.alignment.aligner import align, stem
from workbench.engine.alignment.symmetrise import Links, symmetrise
from workbench.engine.corpus.conditioning import Corpus
from workbench.engine.models import estimate_models
from workbench.engine.settings import QUICK
from workbench.engine.tasks import Tasks


def ours(corpus: Corpus) -> tuple[Links, float]:
    started = time.process_time()
    links = align(corpus.source, corpus.target, QUICK.alignment_chains, QUICK.seed, Tasks())
    return links, time.process_time() - started


def eflomal(corpus: Corpus, command: str, samplers: int, scratch: Path) -> tuple[Links, float]:
    sides = corpus.source.mapped(stem).sentences, corpus.target.mapped(stem).sentences
    for name, side in zip("st", sides, strict=True):
        lines = (" ".join(map(str, side.sentence(n))) for n in range(len(corpus.subcorpus)))
        (scratch / name).write_text("\n".join(lines) + "\n")
    files = [part for name in "stfr" for part in (f"-{name}", scratch / name)]
    cost = measure(command, *files, "--overwrite", "--n-samplers", samplers)
    chosen = [np.zeros(len(side.words), np.int8) for side in sides]
    for own, name in enumerate("rf"):  # the reverse file links each source word once
        lines = (scratch / name).read_text().split("\n")
        for start, line in zip(sides[own].starts, lines, strict=True):
            for link in line.split():
                places = [int(place) + 1 for place in link.split("-")]
                chosen[own][start + places[own]] = places[1 - own]
    return symmetrise(*sides, *chosen), cost.cpu_seconds


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        trial = Trial(Book(Path(sys.argv[1])), Path(folder))
        everything = np.ones(len(trial.corpus.subcorpus), bool)
        for label, (links, seconds) in {
            "ours": ours(trial.corpus),
            "eflomal, its default 3 samplers": eflomal(trial.corpus, sys.argv[2], 3, Path(folder)),
            "eflomal, 1 sampler": eflomal(trial.corpus, sys.argv[2], 1, Path(folder)),
        }.items():
            bleu = trial.bleu(models=estimate_models(trial.corpus, links, trial.groups, everything))
            print(f"{label:34}{seconds:5.1f} CPU s, BLEU {bleu:.1f}")
