"""How one model sees the clue words, and each card's neighbourhood among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cluewise.codenames.listener import vocabulary
from cluewise.text import fold
from cluewise.vectors import lexicon
from cluewise.vectors.arrays import Flags, Floats, Ints, unit
from cluewise.vectors.space import COMMON_WORDS, Space
from cluewise.vectors.tables import Table, in_blocks

_METHOD = "3"
# The widest few directions of any model say how common a word is, not what it means, so each is
# narrowed to the width of this one.
_WIDEST = 12
_DIMENSIONS = 300
# A word is averaged with its other forms, which cancels tense and number.
_FORMS_WEIGHT = 0.6
# A card's theme is the mean of its few nearest clue words. Clues are sought among its many nearest.
_THEME_WORDS = 30
_NEIGHBOURS = 512
# A card's closeness is noted at these shares of the clue words, counted from the nearest.
SHARES = np.geomspace(1e-4, 0.9, 20)
_SPREAD_SAMPLE = 1_000
_PROFILE = ("vectors", "themes", "knots")


@dataclass(frozen=True)
class Profiles:
    """One row a card. The rows of a card that the model does not know are zero."""

    vectors: Floats  # unit length
    themes: Floats  # the unit mean of the card's nearest clue words
    knots: Floats  # its closeness, in spreads, to the clue word at each of SHARES

    @property
    def known(self) -> Flags:
        return np.asarray(self.vectors.any(axis=1))


class Outlook:
    """A model, reshaped for Codenames. `vectors` has a row for every clue word, known or not."""

    def __init__(self, space: Space) -> None:
        self.space = space
        version = f"{_METHOD} {vocabulary.stamp()}"
        self._table = space.table("codenames", version, lambda: _build(space))
        self.words: list[str] = self._table["words"].tolist()
        self.vectors: Floats = self._table["vectors"]
        self.known: Flags = self._table["known"]
        self.spread = float(self._table["spread"][0])
        self._rows = {word: row for row, word in enumerate(self.words) if self.known[row]}
        self._plain = lru_cache(maxsize=2_000)(space.vector)
        self._surroundings = lru_cache(maxsize=2_000)(self._new_surroundings)

    def vector(self, text: str) -> Floats:
        """A unit vector for any card or clue; zero if the model knows no part of it."""
        if (row := self._rows.get(fold(text))) is not None:
            vector: Floats = self.vectors[row]
            return vector
        return unit(_with_forms(self.space, fold(text)) @ self._table["axes"])

    def profiles(self, cards: Sequence[str]) -> Profiles:
        rows = [self._surroundings(fold(card)) for card in cards]
        return Profiles(*(np.array([row[name] for row in rows]) for name in _PROFILE))

    def neighbours(self, card: str) -> tuple[Ints, Floats]:
        """The rows of the clue words nearest to a card, and how near they are, in spreads."""
        found = self._surroundings(fold(card))
        return found["neighbours"], found["closeness"]

    def plain_closeness(self, clues: Ints, cards: Sequence[str]) -> Floats:
        """Clue words × cards, in spreads, by the model's own centred cosine with no reshaping."""
        blank = np.zeros(self.space.unit.shape[1], dtype=np.float32)
        vectors = [blank if vector is None else vector for vector in map(self._plain, cards)]
        cosines = self.space.unit[self._table["rows"][clues]] @ np.stack(vectors).T
        closeness: Floats = cosines * self.known[clues, None] / self.space.spread
        return closeness

    def _new_surroundings(self, card: str) -> Table:
        table, row = self._table, self._rows.get(card)
        if row is None:
            vectors = self.vector(card)[None]
            table, row = _survey(vectors, self.vectors, self.known, self.spread), 0
        return {name: table[name][row] for name in (*_PROFILE, "neighbours", "closeness")}


def _build(space: Space) -> Table:
    words = vocabulary.clue_words()
    rows = [space.row(word) for word in words]
    known = np.array([row is not None for row in rows])
    axes = _axes(space)
    vectors = np.zeros((len(words), axes.shape[1]), dtype=np.float32)
    if known.any():
        found = [_with_forms(space, word) for word, ok in zip(words, known, strict=True) if ok]
        vectors[known] = unit(np.stack(found) @ axes)
    sample = unit(space.unit[:COMMON_WORDS][:: max(1, len(space.words) // 3_000)] @ axes)[
        :_SPREAD_SAMPLE
    ]
    if known.sum() > _SPREAD_SAMPLE:
        sample = vectors[known][:: known.sum() // _SPREAD_SAMPLE]
    spread = max(float((sample @ sample.T)[np.triu_indices(len(sample), k=1)].std()), 1e-3)
    blocks = in_blocks(len(words), lambda block: _survey(vectors[block], vectors, known, spread))
    return {
        "words": np.array(words),
        "rows": np.array([row or 0 for row in rows]),
        "known": known,
        "axes": axes,
        "spread": np.array([spread]),
        **{name: np.vstack([block[name] for block in blocks]) for name in blocks[0]},
    }


def _axes(space: Space) -> Floats:
    common = space.unit[:COMMON_WORDS]
    variances, axes = np.linalg.eigh((common.T @ common).astype(np.float64))
    variances, axes = variances[::-1][:_DIMENSIONS], axes[:, ::-1][:, :_DIMENSIONS]
    # In a small model, the twelfth direction is already noise.
    ceiling = variances[min(_WIDEST, len(variances) // 8, len(common) // 100)]
    narrowed: Floats = axes * np.sqrt(ceiling / np.maximum(variances, max(ceiling, 1e-12)))
    return narrowed.astype(np.float32)


def _with_forms(space: Space, text: str) -> Floats:
    vector = space.vector(text)
    if vector is None:
        return np.zeros(space.unit.shape[1], dtype=np.float32)
    rows = [
        space.index[form] for form in sorted(lexicon.forms(text) - {text}) if form in space.index
    ]
    return vector + _FORMS_WEIGHT * space.unit[rows].mean(axis=0) if rows else vector


def _survey(cards: Floats, clues: Floats, known: Flags, spread: float) -> Table:
    """What lies around each of `cards` among the clue words. Zero where either is unknown."""
    themes = np.zeros_like(cards)
    knots = np.zeros((len(cards), len(SHARES)), dtype=np.float32)
    neighbours = np.zeros((len(cards), _NEIGHBOURS), dtype=np.uint16)
    how_close = np.zeros((len(cards), _NEIGHBOURS), dtype=np.float16)
    if count := int(known.sum()):
        closeness = (cards / spread) @ clues.T
        closeness[:, ~known] = -np.inf
        falling = np.sort(closeness, axis=1)[:, ::-1]
        knots[:] = falling[:, np.minimum((SHARES * count).round().astype(int), count - 1)]
        for card in np.flatnonzero(cards.any(axis=1)):
            limit = falling[card, min(_NEIGHBOURS, count) - 1]
            rows = np.flatnonzero(closeness[card] >= limit)[:_NEIGHBOURS]
            near = closeness[card, rows]
            neighbours[card, : len(rows)], how_close[card, : len(rows)] = rows, near
            core = near >= falling[card, min(_THEME_WORDS, count // 20)]
            themes[card] = clues[rows[core]].sum(axis=0)
    return {
        "vectors": cards,
        "themes": unit(themes),
        "knots": knots,
        "neighbours": neighbours,
        "closeness": how_close,
    }
