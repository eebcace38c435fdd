"""A model's vectors as evidence: how close the clue lies to the card, and to its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from cluewise.knowledge.recent import Recent
from cluewise.knowledge.source import Evidence
from cluewise.knowledge.vocabulary import Vocabulary
from cluewise.vectors.arrays import Flags, Floats, Ints, unit
from cluewise.vectors.space import COMMON_WORDS, Space, spread_of
from cluewise.vectors.tables import Table, in_blocks

_METHOD = "5"
# The widest few directions of any model say how common a word is, not what it means, so each is
# narrowed to the width of this one.
_WIDEST = 12
_DIMENSIONS = 300
# A word is averaged with its other forms, which cancels tense and number.
_FORMS_WEIGHT = 0.6
# A card's theme is the mean of its few nearest clue words.
_THEME_WORDS = 30
# A card's closeness is noted at these shares of the clue words, counted from the nearest.
_SHARES = np.geomspace(1e-4, 0.9, 20)
# The share that stands for how crowded a card's neighbourhood is: about its 60th nearest clue word.
_CROWDED = 8
_SPREAD_SAMPLE = 1_000
_REMEMBERED = 2_000
_BATCH = 100


@dataclass(frozen=True)
class _Neighbourhood:
    theme: Floats  # the unit mean of a card's nearest clue words
    quantiles: Floats  # its closeness to the clue word at each of _SHARES


class VectorSource:
    """`table` has a unit row for each word of the vocabulary, or zeros if the model lacks it.

    Closeness is a cosine in `spread`s: standard deviations of the cosine of two random words.
    That, and ranks, carry over from one model to another, so any word model takes GloVe's weights.
    """

    features = ("closeness", "nearness", "nearness_squared", "theme", "crowding")

    def __init__(self, space: Space, vocabulary: Vocabulary) -> None:
        self.name = "companion" if space.encoder else "words"
        self.space = space
        self._vocabulary = vocabulary
        name, version = f"codenames-{vocabulary.language.code}", f"{_METHOD} {vocabulary.stamp}"
        self.kept = space.table(name, version, self._build)
        self.table: Floats = self.kept["vectors"]
        self.known: Flags = self.kept["known"]
        self.spread = float(self.kept["spread"][0])
        self._unlisted = Recent(self._new_vectors, _REMEMBERED)
        usual = space.table(f"around-{vocabulary.language.code}", version, self._build_usual)
        around = map(_Neighbourhood, usual["themes"], usual["quantiles"])
        cards = dict(zip(vocabulary.language.lexicon.cards, around, strict=True))
        self._neighbourhoods = Recent(self._new_neighbourhoods, _REMEMBERED, cards)

    def vectors(self, texts: Sequence[str]) -> Floats:
        """A unit row for each folded text; zero if the model knows no part of it."""
        rows = np.array([self._vocabulary.index.get(text, -1) for text in texts])
        vectors: Floats = self.table[rows]
        if unlisted := list(compress(texts, rows < 0)):
            vectors[rows < 0] = self._unlisted(unlisted)
        return vectors

    def evidence(self, clues: Sequence[str], cards: Sequence[str]) -> Evidence:
        said, seen = self.vectors(clues), self.vectors(cards)
        around = self._neighbourhoods(cards)
        quantiles = np.stack([each.quantiles for each in around])
        close = seen @ said.T / self.spread
        # How few clue words are nearer to the card than this one: 0 for all of them, 9 for none.
        steps = -np.log(_SHARES[::-1])
        pairs = zip(close, quantiles, strict=True)
        nearness = np.array([np.interp(row, marks[::-1], steps) for row, marks in pairs], "f4").T
        theme = said @ np.stack([each.theme for each in around]).T / self.spread
        # The companion has a vector for any text, but for a very rare card it is mostly spelling.
        is_rare = np.array([self._vocabulary.language.is_rare(card) for card in cards])
        is_guess = is_rare & (self.space.encoder is not None)
        return Evidence(
            features=[close.T, nearness, nearness**2 / 8, theme, quantiles[:, _CROWDED]],
            known=said.any(axis=1, keepdims=True) & seen.any(axis=1) & ~is_guess,
        )

    def plain_closeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """Clues × cards, with the widest directions left wide, so that broad topics count too."""
        said, seen = (unit(self.vectors(texts) * self.kept["widths"]) for texts in (clues, cards))
        closeness: Floats = said @ seen.T / float(self.kept["spread"][1])
        return closeness

    def published(self, texts: Sequence[str]) -> Floats:
        """The model's own unit rows, as the published methods use them."""
        found = self.space.vectors(texts)
        for place, row in enumerate(map(self.space.row, texts)):
            if row is not None:
                found[place] = self.space.raw[row]
        return unit(found)

    @cached_property
    def published_clues(self) -> tuple[Ints, Floats]:
        """Which clue words the model has, and its own vectors for them."""
        found = map(self.space.row, self._vocabulary.words[: self._vocabulary.clue_count])
        rows = {clue: row for clue, row in enumerate(found) if row is not None}
        return np.array(list(rows), dtype=int), unit(self.space.raw[list(rows.values())])

    def _new_vectors(self, texts: Sequence[str]) -> Floats:
        return unit(self._with_forms(texts) @ self.kept["axes"])

    def _new_neighbourhoods(self, cards: Sequence[str]) -> list[_Neighbourhood]:
        clues = self.table[: self._vocabulary.clue_count]
        batches = (cards[start : start + _BATCH] for start in range(0, len(cards), _BATCH))
        return [
            self._neighbourhood(row) for some in batches for row in self.vectors(some) @ clues.T
        ]

    def _build_usual(self) -> Table:
        around = self._new_neighbourhoods(self._vocabulary.language.lexicon.cards)
        return {
            "themes": np.stack([each.theme for each in around]),
            "quantiles": np.stack([each.quantiles for each in around]),
        }

    def _neighbourhood(self, cosines: Floats) -> _Neighbourhood:
        rows = np.flatnonzero(self.known[: len(cosines)])
        if not len(rows):
            return _Neighbourhood(self.table[-1], np.zeros(len(_SHARES), dtype=np.float32))
        closeness = cosines[rows] / self.spread
        falling = np.sort(closeness)[::-1]
        nearest = rows[closeness >= falling[min(_THEME_WORDS, len(rows) // 20)]]
        marks = np.minimum((_SHARES * len(rows)).round().astype(int), len(rows) - 1)
        return _Neighbourhood(unit(self.table[nearest[: 2 * _THEME_WORDS]].sum(0)), falling[marks])

    def _with_forms(self, texts: Sequence[str]) -> Floats:
        space = self.space
        vectors = space.vectors(texts)
        for text, vector in zip(texts, vectors, strict=True):
            forms = sorted(self._vocabulary.language.forms(text) - {text}) if vector.any() else []
            if rows := [space.index[form] for form in forms if form in space.index]:
                vector += _FORMS_WEIGHT * space.unit[rows].mean(axis=0)
        return vectors

    def _build(self) -> Table:
        axes, words = _axes(self.space), self._vocabulary.words
        blocks = in_blocks(len(words), lambda some: {"rows": self._with_forms(words[some]) @ axes})
        return self._measured(np.concatenate([block["rows"] for block in blocks]), axes)

    def _measured(self, rows: Floats, axes: Floats) -> Table:
        vectors = unit(rows)
        known = np.asarray(vectors.any(axis=1))
        sample = vectors[np.flatnonzero(known[: self._vocabulary.clue_count])]
        if len(sample) <= _SPREAD_SAMPLE:
            sample = unit(self.space.unit[:COMMON_WORDS] @ axes)
        widths = 1 / np.maximum(np.linalg.norm(axes, axis=0), 1e-3)
        spread = np.array([spread_of(sample), spread_of(unit(sample * widths))])
        return {
            "vectors": vectors,
            "known": known,
            "axes": axes,
            "widths": widths,
            "spread": spread,
        }


def _axes(space: Space) -> Floats:
    common = space.unit[:COMMON_WORDS]
    variances, axes = np.linalg.eigh((common.T @ common).astype(np.float64))
    variances, axes = variances[::-1][:_DIMENSIONS], axes[:, ::-1][:, :_DIMENSIONS]
    # In a small model, the twelfth direction is already noise.
    ceiling = variances[min(_WIDEST, len(variances) // 8, len(common) // 100)]
    narrowed: Floats = axes * np.sqrt(ceiling / np.maximum(variances, max(ceiling, 1e-12)))
    return narrowed.astype(np.float32)
