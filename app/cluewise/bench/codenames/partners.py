"""Guessers that do not share the spymaster's vectors. Only benchmarks may use their data."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from cluewise.bench.records import Records
from cluewise.vectors.arrays import Floats, unit
from cluewise.vectors.space import Space

_ASSOCIATION_WEIGHT = 3.0


def word2vec_subset(data: Path) -> Space:
    site = Records(data).word2vec
    return Space("word2vec-subset", site.words, unit(site.raw))


class Word2vecPartner:
    """Takes the cards that are nearest to the clue in word2vec."""

    name = "word2vec"

    def __init__(self, space: Space) -> None:
        self._space = space

    def knows(self, word: str) -> bool:
        return word in self._space.index

    def closeness(self, clue: str, cards: Sequence[str]) -> Floats:
        index, vectors = self._space.index, self._space.raw
        cosines: Floats = vectors[[index[card] for card in cards]] @ vectors[index[clue]]
        return cosines


class StandIn(Word2vecPartner):
    """Stands in for a person: word2vec, plus what people answered in free association."""

    name = "stand-in"

    def __init__(self, space: Space, data: Path) -> None:
        super().__init__(space)
        self._rows, self._links = _associations(Records(data).objects("codenames/eat.jsonl"))
        self._vector = lru_cache(maxsize=1_000)(self._new_vector)

    def closeness(self, clue: str, cards: Sequence[str]) -> Floats:
        said = self._vector(clue)
        associated = np.array([self._vector(card) @ said for card in cards])
        return super().closeness(clue, cards) + _ASSOCIATION_WEIGHT * associated

    def _new_vector(self, word: str) -> Floats:
        itself = np.zeros(len(self._rows), dtype=np.float32)
        if word not in self._rows:
            return itself
        itself[self._rows[word]] = 1
        one_step = self._links[[self._rows[word]]]
        return unit(0.25 * itself + (one_step + one_step @ self._links).toarray()[0])


def _associations(entries: Sequence[Any]) -> tuple[dict[str, int], Any]:
    """Each word's row, and the symmetric, normalised matrix of links between words."""
    rows: dict[str, int] = {}
    cues, answers, shares = [], [], []
    for entry in entries:
        total = sum(entry["responses"].values())
        for answer, count in entry["responses"].items():
            cues.append(rows.setdefault(entry["cue"], len(rows)))
            answers.append(rows.setdefault(answer, len(rows)))
            shares.append(count / total)
    links = sparse.csr_array((shares, (cues, answers)), shape=(len(rows), len(rows)))
    links = (links + links.T).sqrt()
    scale = sparse.diags_array(1 / np.sqrt(links.sum(axis=1)))
    return rows, (scale @ links @ scale).tocsr()
