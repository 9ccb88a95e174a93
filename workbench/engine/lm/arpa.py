"""Writing a language model in the ARPA format that other toolkits read."""

from collections.abc import Sequence
from typing import TextIO

import numpy as np

from workbench.engine.corpus.vocabulary import BEGIN
from workbench.engine.lm.models import WeightedModel
from workbench.engine.lm.ngrams import EMPTY, ORDER


def write_arpa(model: WeightedModel, words: Sequence[str], file: TextIO) -> None:
    """Write one model or a weighted sum of models; `words` spells the vocabulary."""
    entries, starts = model.ngrams.entries, model.ngrams.starts.tolist()
    value, charged = (model.scores[name] / np.log(10) for name in ("value", "backoff"))
    probability = value - charged + charged[entries["context"]]
    probability[BEGIN] = -99  # the format's way of saying that it is never predicted
    backoff = charged - charged[entries["shorter"]]
    levels = [range(max(starts[n], EMPTY + 1), starts[n + 1]) for n in range(ORDER)]
    file.write("\\data\\\n")
    file.writelines(f"ngram {n}={len(level)}\n" for n, level in enumerate(levels, 1))
    spelled = [""]
    for n, level in enumerate(levels, 1):
        file.write(f"\n\\{n}-grams:\n")
        for ngram in level:
            entry = entries[ngram]
            spelled.append(f"{spelled[entry['context']]} {words[entry['word']]}".lstrip(" "))
            weight = f"\t{backoff[ngram]:.7f}" if n < ORDER else ""
            file.write(f"{probability[ngram]:.7f}\t{spelled[ngram]}{weight}\n")
    file.write("\n\\end\\\n")
