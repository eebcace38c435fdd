"""One scale for ranks and scores, and where a model expects a guess to fall on it.

Closeness rises toward the secret. It is bent so that a site's disagreement with our vectors is
about as large near the secret as far from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cluewise.hunt.solver.fitted import SiteFit
from cluewise.hunt.vocabulary import Vocabulary
from cluewise.hunt.words import USUAL_ZIPF
from cluewise.language.english import ENGLISH
from cluewise.vectors.arrays import Floats, Ints, unit
from cluewise.vectors.curves import expit, logit

RANK_POWER = 0.15
SCORE_BEND = 25
# Words rarer than this are treated alike: frequency lists say little about them.
_RAREST_ZIPF = 2.0

TERMS = (
    *("constant", "cosine", "cosine_squared", "cosine_by_spread"),
    *("guess_zipf", "guess_hub", "secret_zipf", "secret_hub", "both_zipf"),
)


def of_rank(rank: ArrayLike) -> Floats:
    # NumPy takes a logarithm and an exponent much faster than a power.
    return np.exp(RANK_POWER * np.log(np.asarray(rank, dtype=np.float32))) / -RANK_POWER


def of_score(score: ArrayLike) -> Floats:
    bends = np.asarray(score, dtype=np.float32) / SCORE_BEND
    return bends / np.sqrt(np.sqrt(1 + bends * bends))


@dataclass(frozen=True)
class Probes:
    """Words that are guessed, or might be: unit vectors and frequencies."""

    vectors: Floats
    zipf: Floats
    forms: Ints  # as in the vocabulary

    @classmethod
    def at_rows(cls, words: Vocabulary, rows: Sequence[int]) -> "Probes":
        zipf = [ENGLISH.zipf(words.space.words[row].lower()) for row in rows]
        places = words.places[list(rows)]
        forms = np.where(places[:, None] < 0, -1, words.forms[places])
        return cls(unit(words.space.raw[list(rows)]), np.array(zipf, np.float32), forms)

    @classmethod
    def at_places(cls, words: Vocabulary, places: Ints) -> "Probes":
        return cls(words.vectors(places), words.zipf[places], words.forms[places])

    def __getitem__(self, chosen: Ints) -> "Probes":
        return Probes(self.vectors[chosen], self.zipf[chosen], self.forms[chosen])


def compare(
    words: Vocabulary, fit: SiteFit, probes: Probes, secrets: Ints
) -> tuple[Floats, Floats]:
    """Probes × secrets, twice: our own cosines, and the closeness expected of the site."""
    # Contexto's lists are best explained if `bring` takes the rank of `brings` when that is near.
    owners, slots = np.nonzero((probes.forms >= 0) & fit.merges_forms)
    vectors = np.vstack([probes.vectors, words.vectors(probes.forms[owners, slots])])
    own, of_forms = np.split(words.cosines(vectors, secrets), [len(probes.vectors)])
    best = own.copy()
    for slot in np.unique(slots):
        held = owners[slots == slot]
        best[held] = np.maximum(best[held], of_forms[slots == slot])
    return own, _on_site(words, fit, probes, secrets, best)


def _on_site(
    words: Vocabulary, fit: SiteFit, probes: Probes, secrets: Ints, cosines: Floats
) -> Floats:
    """Probes × secrets: the closeness expected of a site whose vectors are not ours."""
    weight = fit.weights
    # Every term is measured in the model's own spreads, so the weights suit other models too.
    usual_mean, usual_spread = words.centre @ words.centre, words.spread[: len(words.core)].mean()
    mean, spread = words.mean[secrets], words.spread[secrets]
    guess_zipf, secret_zipf = _commonness(probes.zipf), _commonness(words.zipf[secrets])
    guess_hub = (probes.vectors @ words.centre - usual_mean) / usual_spread
    of_guess = weight["guess_zipf"] * guess_zipf + weight["guess_hub"] * guess_hub
    of_secret = weight["secret_zipf"] * secret_zipf + weight["constant"]
    of_secret += weight["secret_hub"] * (mean - usual_mean) / usual_spread
    slope = weight["cosine"] + weight["cosine_by_spread"] * (spread / usual_spread - 1)

    standard = (cosines - mean) / spread
    expected: Floats = standard * (slope + weight["cosine_squared"] * standard) + of_secret
    expected += of_guess[:, None] + np.outer(weight["both_zipf"] * guess_zipf, secret_zipf)
    return expected


def kinship(words: Vocabulary, fit: SiteFit, first: Probes, second: Probes) -> Floats:
    """First × second: how much of the site's error two guesses share, beside 1 of their own."""
    alike = unit(first.vectors - words.centre) @ unit(second.vectors - words.centre).T
    common = np.outer(_commonness(first.zipf), _commonness(second.zipf))
    shared: Floats = fit.shared + fit.kindred * alike + fit.common * common
    return shared


def variance(fit: SiteFit, probes: Probes) -> Floats:
    """Each guess's whole error: its own, and its kinship with itself."""
    return 1 + fit.shared + fit.kindred + fit.common * _commonness(probes.zipf) ** 2


def own_ranks(words: Vocabulary, secrets: Ints, cosines: Floats, about: Floats) -> Floats:
    """Guesses × secrets: ranks on our own vectors, accurate where they are near `about`.

    Each is read off the line through the two knots around the rank that the guess was given,
    which saves a search for every pair.
    """
    count = len(words.ranked)
    marks = logit(words.knot_ranks / count).astype(np.float32)
    after = np.searchsorted(words.knot_ranks, about - 1).clip(1, len(marks) - 1)
    starts = after[:, None] * words.knots.shape[1] + secrets
    near, far = words.knots.take(starts - words.knots.shape[1]), words.knots.take(starts)
    along = (near - cosines) / np.maximum(near - far, 1e-5)
    ranks: Floats = 1 + count * expit(
        marks[after - 1, None] + along * (marks[after] - marks[after - 1])[:, None]
    )
    return ranks


def _commonness(zipf: Floats) -> Floats:
    return np.maximum(zipf, _RAREST_ZIPF) - USUAL_ZIPF
