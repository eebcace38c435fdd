"""One word's entry in the lexicon as evidence: whether it lists the other, or anything like it."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from cluewise.knowledge.source import Evidence
from cluewise.knowledge.vectors import VectorSource
from cluewise.knowledge.vocabulary import Links, Vocabulary, scaled_rows
from cluewise.vectors.arrays import Floats

# How far the likeness to an entry leans from the mean of its words towards the nearest of them.
_SHARPNESS = 0.6
# Being listed is counted apart, so the listed word itself is only as close as a synonym.
_LARGEST_COSINE = 0.7


class EntrySource:
    """Reads the entry of the card, or of the clue. People go both ways, and the two add up."""

    features = ("listed", "strength", "category", "compound", "likeness")

    def __init__(
        self, whose: Literal["card", "clue"], vocabulary: Vocabulary, models: list[VectorSource]
    ) -> None:
        self.name = f"{whose}_entry"
        self._is_clues = whose == "clue"
        self._vocabulary = vocabulary
        self._models = models

    def evidence(self, clues: Sequence[str], cards: Sequence[str]) -> Evidence:
        vocabulary = self._vocabulary
        headwords, others = (clues, cards) if self._is_clues else (cards, clues)
        rows, columns = vocabulary.rows(headwords), vocabulary.rows(others)
        strength, category, compound = (
            links[rows][:, columns].toarray()
            for links in (vocabulary.listed, vocabulary.categories, vocabulary.compounds)
        )
        likeness = self._likeness(vocabulary.listed[rows], others)
        features = [np.sign(strength), strength, category, np.sqrt(compound), likeness]
        known = vocabulary.has_entry[rows, None]
        if self._is_clues:
            return Evidence(features, known)
        return Evidence([feature.T for feature in features], known.T)

    def _likeness(self, entries: Links, others: Sequence[str]) -> Floats:
        """Entries × others: a soft maximum of the closeness to an entry's words.

        This reaches the words that no entry lists.
        """
        listed = np.unique(entries.indices)
        closeness = np.zeros((len(listed), len(others)), dtype=np.float32)
        counts = np.zeros_like(closeness)
        for model in self._models:
            vectors = model.vectors(others)
            closeness += np.minimum(model.table[listed] @ vectors.T, _LARGEST_COSINE) / model.spread
            counts += model.known[listed, None] & vectors.any(axis=1)
        weights = scaled_rows(entries[:, listed], 1 / np.maximum(entries.sum(axis=1), 1e-9))
        means = weights @ np.exp(np.minimum(_SHARPNESS * closeness / np.maximum(counts, 1), 20))
        likeness: Floats = np.log(np.maximum(means, 1e-3)) / _SHARPNESS
        return likeness
