"""An English model's vectors for another language's words, by way of its dictionary."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from cluewise.knowledge.vectors import VectorSource
from cluewise.knowledge.vocabulary import Vocabulary
from cluewise.language.translated import Translated
from cluewise.text import fold, strip_accents
from cluewise.vectors.arrays import Floats, Ints, unit
from cluewise.vectors.tables import Table


class TranslatedVectors(VectorSource):
    def __init__(self, english: VectorSource, vocabulary: Vocabulary, language: Translated) -> None:
        self._english = english
        self._language = language
        super().__init__(english.space, vocabulary)

    def published(self, texts: Sequence[str]) -> Floats:
        return self.vectors([fold(text) for text in texts])

    @cached_property
    def published_clues(self) -> tuple[Ints, Floats]:
        rows = np.flatnonzero(self.known[: self._vocabulary.clue_count])
        return rows, self.table[rows]

    def _new_vectors(self, texts: Sequence[str]) -> Floats:
        # What the dictionary lacks is often a name, or a word that English shares.
        senses = [
            self._language.lexicon.in_english(text) or {strip_accents(text): 1.0} for text in texts
        ]
        english: dict[str, int] = {}
        columns = [english.setdefault(word, len(english)) for each in senses for word in each]
        weights = np.array([weight for each in senses for weight in each.values()], np.float32)
        mixing = sparse.csr_array((weights, columns, np.cumsum([0, *map(len, senses)])))
        return unit(mixing @ self._english.vectors(list(english)))

    def _build(self) -> Table:
        return self._measured(self._new_vectors(self._vocabulary.words), self._english.kept["axes"])
