"""How likely each word is to be the secret.

Nobody tells the solver how well its vectors match the site's, so it holds several theories at
once, from an exact match to a loose one, and the guesses decide between them.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cluewise.hunt.solver.closeness import compare, kinship
from cluewise.hunt.solver.evidence import Evidence, OwnCloseness
from cluewise.hunt.solver.fitted import SiteFit
from cluewise.hunt.vocabulary import Vocabulary
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.curves import expit

# The chance that a row is simply wrong: mistyped, or from another day's game.
SLIP = 0.01
DOUBTFUL_ABOVE = 0.6
# Student's t: a site sometimes sees a sense of a word that our vectors miss.
FREEDOM = 7
_T_PEAK = 0.385
# The logistic curve at this slope stands in for the area under it, at a tenth of the cost.
_T_SLOPE = 1.6
# Theories about a site with other vectors: a multiple of the fitted noise, and its prior share.
LOOSE = ((0.8, 0.6), (1.25, 0.4))
# A site with our vectors but another word list, or rounded scores: a multiple of the same noise.
NEARLY = 0.2
# Its share of that theory, where there is reason to expect it and where there is none. Some
# word always fits a few middling rows this closely by chance, so the second must be tiny.
_NEARLY_SHARE, _NEARLY_BY_SURPRISE = 0.25, 1e-5
# A word list twice as long stretches closeness by about this share.
_STRETCH = 0.1

# Only the closest rows are weighed: the rest add little but time.
MOST_ROWS = 200
# Each stage weighs as many rows as fit in `_MOST_PAIRS`, and keeps at most one word in `_CULL`.
_MOST_PAIRS = 100_000
_CULL = 6
_KEPT_MASS = 0.998
_FEWEST_KEPT = 500
# After a very close guess, so many rare words around the middle of the best rows are weighed.
_HOT_ROWS = 5
_RARE_NEIGHBOURS = 300
# Log odds below this would give subnormal floats, which are slow.
_NEGLIGIBLE = -70
# Products are cheaper than logarithms. A density is from 1e-6 to 1e5, so this many fit a float32.
_ROWS_PER_LOG = 6


@dataclass(frozen=True)
class Hunt:
    """One game as seen through one model."""

    words: Vocabulary
    fit: SiteFit
    evidence: Evidence
    prior: Floats  # log odds by place; minus infinity for a word that is ruled out
    own: OwnCloseness
    own_share: float  # the prior chance that the site uses this very model
    usual: tuple[float, float]  # the middle and the scale of closeness for any guess at all
    thorough: bool = True  # whether rare words are weighed when common ones fail
    is_hot: bool = False  # whether a guess is so close that the rare words around it are weighed
    is_rounded: bool = False  # whether the player has plainly rounded the scores

    @cached_property
    def possible(self) -> Flags:
        return np.isfinite(self.prior)

    @property
    def expects_own(self) -> bool:
        """Whether the site more likely uses this very model than not."""
        return self.own_share > 1 - self.own_share


@dataclass(frozen=True)
class Posterior:
    places: Ints  # likeliest first
    chances: Floats
    log_evidence: float  # how well this model explains the rows
    noise: float  # the likeliest scale of the site's errors
    doubtful: tuple[str, ...]
    on_own_vectors: bool  # whether the site seems to use this model, if only roughly

    @property
    def exact(self) -> bool:
        """Whether the site seems to use this very model."""
        return self.noise == 0

    def by_place(self, words: Vocabulary) -> Floats:
        """Every word's chance, in the vocabulary's order."""
        chances = np.zeros(len(words.rows))
        chances[self.places] = self.chances
        return chances


@dataclass(frozen=True)
class _Theory:
    """One account of the site, and its density for rows × places if each row is right or wrong."""

    share: float
    noise: float  # 0 if exact
    right: Floats
    wrong: Floats
    on_own_vectors: bool

    def log_odds(self) -> Floats:
        densities = self.right + self.wrong
        total = np.full(densities.shape[1], math.log(self.share), dtype=densities.dtype)
        for start in range(0, len(densities), _ROWS_PER_LOG):
            total += np.log(densities[start : start + _ROWS_PER_LOG].prod(axis=0))
        return total


def posterior(hunt: Hunt, reach: int) -> Posterior:
    """Weigh the first `reach` words of the vocabulary, and any others next to a hot guess."""
    places = np.append(np.flatnonzero(hunt.possible[:reach]), _rare_neighbours(hunt, reach))
    count = min(len(hunt.evidence.words), MOST_ROWS)
    while len(places) > _FEWEST_KEPT and count * len(places) > _MOST_PAIRS:
        rows = hunt.evidence.closest(max(2, _MOST_PAIRS // len(places)))
        joint, _ = _joint(hunt, _theories(hunt, rows, places), places)
        most = max(len(places) // _CULL, _MOST_PAIRS // count)
        places = places[_survivors(joint.sum(axis=0), most)]
    rows = hunt.evidence.closest(count)
    theories = _theories(hunt, rows, places)
    joint, log_evidence = _joint(hunt, theories, places)
    chances = joint.sum(axis=0)
    order = np.argsort(-chances)
    leading = int(joint.sum(axis=1).argmax())
    theory = theories[leading]
    blame = theory.wrong / (theory.right + theory.wrong) @ joint[leading] / joint[leading].sum()
    doubtful = tuple(w for w, p in zip(rows.words, blame, strict=True) if p > DOUBTFUL_ABOVE)
    return Posterior(
        places[order], chances[order], log_evidence, theory.noise, doubtful, theory.on_own_vectors
    )


def _rare_neighbours(hunt: Hunt, reach: int) -> Ints:
    rare = reach + np.flatnonzero(hunt.possible[reach:])
    if not (hunt.thorough and hunt.is_hot and hunt.evidence.words and len(rare)):
        return rare[:0]
    middle = hunt.evidence.closest(_HOT_ROWS).probes.vectors.mean(axis=0) - hunt.words.centre
    nearness = hunt.words.cosines(middle[None], rare)[0]
    return rare[np.argpartition(-nearness, min(_RARE_NEIGHBOURS, len(rare) - 1))[:_RARE_NEIGHBOURS]]


def error_covariance(hunt: Hunt, rows: Evidence) -> Floats:
    """Rows × rows: how the site's errors go together, in units of its noise."""
    return kinship(hunt.words, hunt.fit, rows.probes, rows.probes) + np.eye(len(rows.words))


def whitener(rows: Evidence, covariance: Floats) -> tuple[Floats, Floats]:
    """A matrix that leaves of each row's error what earlier rows do not explain, and its scale.

    Only rows with a value explain others: a vague row has no error to measure.
    """
    count, known = len(rows.words), int((~rows.vague).sum())
    lower = np.diag(np.sqrt(np.diag(covariance)))
    lower[:known, :known] = np.linalg.cholesky(covariance[:known, :known])
    if known < count:
        explained = np.linalg.solve(lower[:known, :known], covariance[:known, known:]).T
        vague = np.arange(known, count)
        lower[known:, :known] = explained
        lower[vague, vague] = np.sqrt(covariance[vague, vague] - (explained**2).sum(axis=1))
    return np.linalg.inv(lower).astype(np.float32), np.diag(lower).astype(np.float32)


def _joint(hunt: Hunt, theories: list[_Theory], places: Ints) -> tuple[Floats, float]:
    """The chances of theories × places, and the log of the evidence for them all."""
    odds = np.array([theory.log_odds() for theory in theories]) + hunt.prior[places]
    peak = odds.max()
    joint = np.exp((odds - peak).clip(_NEGLIGIBLE))
    return joint / joint.sum(), float(peak + np.log(joint.sum()))


def _survivors(chances: Floats, most: int) -> Flags:
    """The likeliest words: enough to hold nearly all the chance, within the work allowed."""
    falling = np.sort(chances)[::-1]
    needed = int(np.searchsorted(np.cumsum(falling), _KEPT_MASS))
    kept = min(max(min(needed, most), _FEWEST_KEPT), len(chances))
    flags = np.zeros(len(chances), dtype=bool)
    flags[np.argpartition(-chances, kept - 1)[:kept]] = True
    return flags


def _theories(hunt: Hunt, rows: Evidence, places: Ints) -> list[_Theory]:
    cosines, on_site = compare(hunt.words, hunt.fit, rows.probes, places)
    shown, slips = rows.closeness[:, None], _slips(hunt, rows)
    own = hunt.own(rows, places, cosines)
    errors = shown - own, shown - on_site
    ours, theirs, noise = hunt.own_share, 1 - hunt.own_share, hunt.fit.noise
    if rows.doubt is not None:
        doubt = np.maximum(rows.doubt, rows.rounding)
        return [
            _Theory(share, noise, _density(rows, error / doubt[:, None], doubt), slips, is_own)
            for share, error, is_own in zip((ours, theirs), errors, (True, False), strict=True)
        ]
    covariance = error_covariance(hunt, rows)
    whiten, scale = whitener(rows, covariance)
    stretch = rows.closeness * (_STRETCH / (NEARLY * noise))
    own_whiten, own_scale = whitener(rows, covariance + np.outer(stretch, stretch))
    news = whiten @ errors[1]
    nearly = _NEARLY_SHARE if hunt.expects_own or hunt.is_rounded else _NEARLY_BY_SURPRISE
    loose = [(ours * nearly, NEARLY * noise, own_whiten @ errors[0], own_scale, True)]
    loose += [(theirs * share, times * noise, news, scale, False) for times, share in LOOSE]
    return [
        _exact(ours * (1 - nearly), rows, own, slips),
        *(
            _Theory(share, size, _density(rows, news / size, scale * size), slips, is_own)
            for share, size, news, scale, is_own in loose
        ),
    ]


def _exact(share: float, rows: Evidence, own: Floats, slips: Floats) -> _Theory:
    """Every row is right to its rounding. The commonest slip, a lost minus sign, still tells."""
    shown, rounding = rows.closeness[:, None], rows.rounding[:, None]
    right = (np.abs(own - shown) <= rounding) / (2 * rounding)
    right[rows.vague] = (own - shown)[rows.vague] <= rounding[rows.vague]
    if (shown > 0).any():
        slips = slips + (np.abs(own + shown) <= rounding) * ((shown > 0) * (SLIP / 2 / rounding))
    return _Theory(share, 0, right, slips, on_own_vectors=True)


def _density(rows: Evidence, standard: Floats, scale: Floats) -> Floats:
    """In place: the density of each valued row's error, and the chance that a vague row holds."""
    known = int((~rows.vague).sum())
    valued = standard[:known]
    valued *= valued
    valued += FREEDOM
    np.divide(FREEDOM, valued, out=valued)
    valued *= valued
    valued *= valued  # Squared twice is the power (FREEDOM + 1) / 2.
    valued *= _T_PEAK / scale[:known, None]
    standard[known:] = expit(_T_SLOPE * standard[known:])
    return standard


def _slips(hunt: Hunt, rows: Evidence) -> Floats:
    """Rows × 1: the density of each row if it is wrong, and so says nothing of the secret."""
    middle, scale = hunt.usual
    density = 1 / (np.pi * scale * (1 + ((rows.closeness - middle) / scale) ** 2))
    return (SLIP * np.where(rows.vague, 1, density)).astype(np.float32)[:, None]
