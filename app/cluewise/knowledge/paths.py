"""The lexicon as a web: how many short paths lead from the clue to the card."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from cluewise.knowledge.source import Evidence
from cluewise.knowledge.vocabulary import Links, Vocabulary, scaled_rows

# A compound is a weaker tie between meanings than a listed word is.
_COMPOUND = 0.5
# Brings a faint tie to about 1, from where the logarithm takes over.
_FAINT = 1_000


class PathSource:
    """Finds ties that neither entry states: `harpoon` lists `whale`, which lists SHARK."""

    name = "paths"
    features = ("both_ways", "two_steps", "three_steps", "siblings")

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def evidence(self, clues: Sequence[str], cards: Sequence[str]) -> Evidence:
        vocabulary = self._vocabulary
        said, seen = vocabulary.rows(clues), vocabulary.rows(cards)
        listed, steps, kinds = vocabulary.listed, self._steps, vocabulary.kinds
        both_ways = listed[said][:, seen].multiply(listed[seen][:, said].T).sign()
        # The walk starts from the side that has fewer words.
        starts, ends = (said, seen) if len(said) < len(seen) else (seen, said)
        two = (steps[starts] @ steps).T.toarray(order="C")
        walks = [np.log1p(_FAINT * walk) for walk in (two[ends], steps[ends] @ two)]
        return Evidence(
            features=[
                both_ways.toarray(),
                *(walk if ends is said else walk.T for walk in walks),
                (kinds[said] @ kinds[seen].T).toarray(),
            ],
            known=vocabulary.has_entry[said, None] & vocabulary.has_entry[seen],
        )

    @cached_property
    def _steps(self) -> Links:
        """Every link, both ways. Those of a word with very many, such as `thing`, count less."""
        links = self._vocabulary.listed + _COMPOUND * self._vocabulary.compounds
        shares = scaled_rows(links, 1 / np.maximum(links.sum(axis=1), 1e-9))
        both_ways = (shares + shares.T).sqrt()
        scales = 1 / np.sqrt(np.maximum(both_ways.sum(axis=1), 1e-9))
        return scaled_rows(scaled_rows(both_ways, scales).T, scales)
