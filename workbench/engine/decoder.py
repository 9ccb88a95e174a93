"""From a lattice to ranked translations: rules, then search, then the k best."""

import numpy as np

from workbench.engine.arrays import Floats
from workbench.engine.jit import kernel
from workbench.engine.lattice import Lattice
from workbench.engine.lm.models import LanguageModels, score_sentence, weigh
from workbench.engine.models import Models
from workbench.engine.rules.grammar import extract_grammar
from workbench.engine.rules.rules import FEATURE_NAMES
from workbench.engine.search.chart import search
from workbench.engine.search.hypotheses import Hypotheses, spell_out
from workbench.engine.search.kbest import rank_derivations
from workbench.engine.settings import Beam, Sampling


class Decoder:
    """Models with weights: one for each rule feature, then one for each language model."""

    def __init__(self, models: Models, weights: Floats, sampling: Sampling, beam: Beam) -> None:
        self._models, self._sampling, self._beam = models, sampling, beam
        self._rule_weights, self._model_weights = np.split(weights, [len(FEATURE_NAMES)])
        self._language_model = weigh(models.language, self._model_weights)

    def decode(self, lattice: Lattice, k: int = 1) -> Hypotheses:
        """The `k` best distinct translations, or as many as the search found."""
        index, language = self._models
        grammar = extract_grammar(index, language.ngrams, lattice, self._sampling)
        features = grammar.rules.features.view(np.float32).reshape(-1, len(FEATURE_NAMES))
        rule_scores = np.einsum("rf,f->r", features, self._rule_weights)
        graph = search(grammar, rule_scores, self._language_model, self._beam)
        ranking = rank_derivations(graph, grammar.rules, k)
        return spell_out(graph, grammar.rules, features, ranking, grammar.last_node)

    def features(self, hypotheses: Hypotheses) -> Floats:
        """[hypotheses, weights]: what each weight multiplies in each score."""
        language = np.zeros((len(hypotheses.scores), len(self._model_weights)), np.float32)
        _score_each(self._models.language, hypotheses, language)
        return np.hstack((hypotheses.features, language))


@kernel
def _score_each(models: LanguageModels, hypotheses: Hypotheses, totals: Floats) -> None:
    for number in range(len(totals)):
        words = hypotheses.words[hypotheses.starts[number] : hypotheses.starts[number + 1]]
        score_sentence(models, words, totals[number])
