"""The words of one model that could be a secret, with what is worked out about them ahead."""

import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import get_args

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import Game
from cluewise.hunt.solver import fitted
from cluewise.hunt.words import TRAITS, USUAL_ZIPF, headword, is_plain, traits
from cluewise.language.english import ENGLISH
from cluewise.vectors.arrays import Flags, Floats, Ints, unit
from cluewise.vectors.curves import expit, softmax
from cluewise.vectors.models import Models
from cluewise.vectors.space import Space
from cluewise.vectors.tables import Table, in_blocks

_VERSION = 4
MOST_WORDS = 100_000
# The likeliest secrets, which every request weighs. The rest are weighed when these fail.
CORE_WORDS = 20_000
# The share of the prior that is spread evenly, so that no word is out of reach.
_EVEN_SHARE = 0.01
_FEWEST_RANKED = 10
_FORMS = 3
_KNOTS = 48
# A rare word's knots are measured on one ranked word in this many, to build four times as fast.
_RARE_STRIDE = 4
# Copying a vector out of a matrix costs about as much as multiplying this many where they lie.
_COPY_COST = 3


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Plain words, likeliest secret first. A word's position in these arrays is its place."""

    space: Space
    rows: Ints  # each word's row in the space
    places: Ints  # each row's place, or -1
    core: Floats  # the first CORE_WORDS vectors, at length 1 but not centred, as the sites use them
    lengths: Floats  # of the raw vectors
    letter_counts: Ints
    initials: Ints  # the code of the first letter
    zipf: Floats
    contexto_prior: Floats  # log probabilities
    semantle_prior: Floats
    lemma: Flags  # a decent base form and no stop word, as Contexto wants
    noun: Flags
    british: Flags
    forms: Ints  # words × _FORMS: the places of the words that it is the headword of, then -1
    decent: Flags
    ranked: Ints  # the places among which ranks are counted
    centre: Floats  # the mean of the ranked words' vectors
    mean: Floats  # of each word's cosines with the ranked words
    spread: Floats  # their standard deviation
    knot_ranks: Ints  # the ranks at which cosines are kept; 1 is the nearest other word
    knots: Floats  # knot ranks × words: the cosine at that rank
    nearest: Floats  # the cosine of the nearest other word, inflected or not

    def prior(self, game: Game) -> Floats:
        return self.contexto_prior if game == "contexto" else self.semantle_prior

    def word(self, place: int) -> str:
        return self.space.words[int(self.rows[place])]

    def place(self, word: str) -> int | None:
        row = self.space.index.get(word)
        return None if row is None or self.places[row] < 0 else int(self.places[row])

    def places_of(self, words: Iterable[str]) -> list[int]:
        """The places of those words that have one."""
        return [place for place in map(self.place, words) if place is not None]

    def cosines_at(self, rank: float) -> Floats:
        """Each word's cosine with its neighbour at about this rank."""
        knot = min(int(np.searchsorted(self.knot_ranks, rank)), len(self.knots) - 1)
        cosines: Floats = self.knots[knot]
        return cosines

    def vector(self, row: int) -> Floats:
        """The unit vector for any row of the space."""
        return unit(self.space.raw[row])

    def vectors(self, places: Ints) -> Floats:
        return unit(self.space.raw.take(self.rows[places], axis=0))

    def cosines(self, vectors: Floats, places: Ints) -> Floats:
        """Vectors × places. Where much of a matrix is wanted, it is read in place, not copied."""
        rare, few = np.flatnonzero(places >= len(self.core)), len(self.core) // _COPY_COST
        if len(places) > few >= len(rare):
            found = (vectors @ self.core.T).take(places, axis=1, mode="clip")
            found[:, rare] = self.cosines(vectors, places[rare])
            return found
        raw, rows = self.space.raw, self.rows[places]
        if len(places) > few:
            products = (raw[: rows.max() + 1] @ vectors.T).take(rows, axis=0)
        else:
            products = raw.take(rows, axis=0) @ vectors.T
        return np.ascontiguousarray(products.T) / self.lengths[places]


def vocabulary(space: Space) -> Vocabulary:
    """The vocabulary of a usable model."""
    return Vocabulary(space, **_table(space))


def is_usable(space: Space) -> bool:
    """Whether the model has enough English words for a game. Asking builds its table."""
    return "core" in _table(space)


def usable_spaces(models: Models, name: str | None = None) -> list[Space]:
    """The models to hunt with, best first: those named, or else all.

    One is used at a time. Adding the companion to GloVe predicts neither site much better.
    """
    mix = models.ensemble(name)
    spaces = [space for space in (mix.spaces if name else models.spaces()) if is_usable(space)]
    if not spaces:
        raise BadInput(
            f"{mix.name} has too few English words for this game. "
            "Run `cluewise model fetch companion`, and use that.",
            code="unusable_model",
            field="model",
        )
    return spaces


def _table(space: Space) -> Table:
    return space.table("hunt", _stamp(), lambda: _build(space))


@cache
def _stamp() -> str:
    lists = [sorted(ENGLISH.word_list(name)) for name in ("stop", "offensive", "harmless")]
    priors = [fitted.prior_weights(game) for game in get_args(Game)]
    return f"{_VERSION}-{zlib.crc32(json.dumps([lists, priors]).encode()):x}"


def _build(space: Space) -> Table:
    words = [word for word in space.index if is_plain(word)][:MOST_WORDS]
    table = _describe(space, words) if words else {"lemma": np.zeros(0, dtype=bool)}
    ranked = np.flatnonzero(table["lemma"][:CORE_WORDS])
    if len(ranked) < _FEWEST_RANKED:
        return {"ranked": ranked}
    rows = table["rows"]
    places = np.full(len(space.words), -1, dtype=np.int32)
    places[rows] = np.arange(len(rows))
    core = unit(space.raw[rows[:CORE_WORDS]])
    measured = _measure(space, rows, core, ranked)
    # Kept column by column, it is multiplied by a few guesses much faster.
    return {**table, **measured, "places": places, "core": np.asfortranarray(core)}


def _describe(space: Space, words: Sequence[str]) -> Table:
    """What the dictionary and the prior say of each plain word."""
    found = traits(space, words)
    trait = dict(zip(TRAITS, found.T, strict=True))
    chances = {
        game: softmax(found @ [fitted.prior_weights(game)[name] for name in TRAITS])
        for game in get_args(Game)
    }
    decent = np.array([not ENGLISH.is_offensive(word) for word in words])
    columns = {
        "rows": np.array([space.index[word] for word in words], dtype=np.int32),
        "letter_counts": np.array([len(word) for word in words], dtype=np.int16),
        "initials": np.array([ord(word[0]) for word in words], dtype=np.uint8),
        "zipf": trait["zipf"] + USUAL_ZIPF,
        "lemma": decent & (trait["inflected"] + trait["stop"] == 0),
        "british": trait["british"] > 0,
        "noun": trait["noun"] > 0,
        "decent": decent,
    }
    for game, chance in chances.items():
        columns[f"{game}_prior"] = np.log(chance + _EVEN_SHARE / len(words)).astype(np.float32)
    order = np.argsort(-sum(chances.values()), kind="stable")
    forms = _forms([words[at] for at in order])
    return {"forms": forms, **{name: column[order] for name, column in columns.items()}}


def _forms(words: Sequence[str]) -> Ints:
    places = {word: place for place, word in enumerate(words)}
    forms = np.full((len(words), _FORMS), -1, dtype=np.int32)
    for word in sorted(words, key=ENGLISH.zipf, reverse=True):
        head = places.get(headword(word), places[word])
        if head != places[word] and forms[head, -1] < 0:
            forms[head, (forms[head] >= 0).sum()] = places[word]
    return forms


def _measure(space: Space, rows: Ints, core: Floats, ranked: Ints) -> Table:
    """Each word's cosines with the ranked words, summed up."""
    # Knots crowd at both ends, where the cosine changes fastest with the rank.
    others, reach = len(ranked) - 1, np.log(len(ranked))
    knot_ranks = np.unique(np.round(others * expit(np.linspace(-reach, reach, _KNOTS))).clip(1))
    # With the ranked words first, their cosines can be sorted where they lie.
    order = np.append(ranked, np.setdiff1d(np.arange(len(core)), ranked))
    whole, sample, own_column = core[order], core[ranked[::_RARE_STRIDE]], np.argsort(order)

    def measure(block: slice) -> Table:
        raw, is_core = space.raw[rows[block]], block.start < len(core)
        cosines = unit(raw) @ (whole if is_core else sample).T
        if is_core:
            # A word is not its own neighbour: it sorts first, and the first is left out.
            cosines[np.arange(len(raw)), own_column[block]] = -1
        rising = cosines[:, : len(ranked)] if is_core else cosines
        rising.sort()
        count = rising.shape[1]
        mean = np.einsum("ij->i", rising[:, 1:]) / (count - 1)
        square = np.vecdot(rising[:, 1:], rising[:, 1:]) / (count - 1)
        return {
            "lengths": np.linalg.norm(raw, axis=1).clip(1e-12),
            "spread": np.sqrt((square - mean**2).clip(1e-6)),
            "mean": mean,
            "knots": rising.T[-1 - ((knot_ranks - 1) * count / len(ranked)).astype(int)],
            "nearest": cosines[:, count - 1 :].max(axis=1),
        }

    blocks = in_blocks(len(rows), measure)
    table = {name: np.hstack([block[name] for block in blocks]) for name in blocks[0]}
    centre = core[ranked].mean(axis=0)
    return {**table, "ranked": ranked, "centre": centre, "knot_ranks": knot_ranks.astype(int)}
