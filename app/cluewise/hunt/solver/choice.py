"""Which word to try: the one that reveals most, unless another is likely enough to win."""

from functools import cache

import numpy as np

from cluewise.hunt.solver.closeness import Probes, compare, kinship, variance
from cluewise.hunt.solver.posterior import Hunt, Posterior, error_covariance, whitener
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.curves import entropy, softmax

# What a sure win is worth, in nats of information.
WIN_WORTH = 8.0
# Replies are imagined for this many secrets, drawn by their chances.
SAMPLED_SECRETS = 350
# The words considered: the likeliest secrets, typical secrets, and the commonest words.
LIKELY_PROBES = 120
TYPICAL_PROBES = 75
COMMON_PROBES = 75
# A word that is tried for what it reveals must be one that every site and model knows.
GENERAL_ZIPF = 4.0
# So many of the closest rows correct the replies that are expected.
_ROWS = 32
# Replies are sorted into bins, in units of the site's noise.
_STEP = 0.5
_BINS = np.arange(-6, 10, _STEP)


def best_guesses(hunt: Hunt, belief: Posterior) -> Ints:
    """Places to try, best first."""
    if belief.exact and len(hunt.evidence.words):
        # Any exact reply tells the few words left apart, so each guess may as well try to win.
        return belief.places
    probes = np.union1d(belief.places[:LIKELY_PROBES], _general(hunt, hunt.possible))
    worth = _information(hunt, belief, probes) + WIN_WORTH * belief.by_place(hunt.words)[probes]
    return probes[np.argsort(-worth, kind="stable")]


def telling_words(hunt: Hunt, belief: Posterior) -> Ints:
    """Ordinary words, by what their replies would reveal, with no thought of winning."""
    likely = belief.places[:LIKELY_PROBES]
    probes = np.union1d(likely[hunt.words.lemma[likely]], _general(hunt, hunt.words.lemma))
    return probes[np.argsort(-_information(hunt, belief, probes), kind="stable")]


def _general(hunt: Hunt, among: Flags) -> Ints:
    """Words to try for what they reveal: typical secrets, and common words, near to many."""
    words = hunt.words
    places = np.flatnonzero(among & words.lemma & (words.zipf >= GENERAL_ZIPF))
    typical = np.argsort(-hunt.prior[places])[:TYPICAL_PROBES]
    commonest = np.argsort(-words.zipf[places])[:COMMON_PROBES]
    return places[np.append(typical, commonest)]


def _information(hunt: Hunt, belief: Posterior, places: Ints) -> Floats:
    """The nats that the reply to each word would give about the secret."""
    marks = (np.arange(SAMPLED_SECRETS) + 0.5) / SAMPLED_SECRETS
    drawn = np.searchsorted(np.cumsum(belief.chances), marks * belief.chances.sum())
    secrets, counts = np.unique(belief.places[drawn], return_counts=True)
    weights = counts / SAMPLED_SECRETS
    expected, noise = expected_replies(hunt, Probes.at_places(hunt.words, places), secrets)
    bounds = hunt.evidence.closeness[hunt.evidence.vague]
    origin = bounds.min() if len(bounds) else (expected @ weights)[:, None]
    standard = (expected - origin) / (noise * (belief.noise or hunt.fit.noise))[:, None]
    bins = ((standard - _BINS[0]) / _STEP + 0.5).clip(0, len(_BINS) - 1).astype(np.intp)
    bins += np.arange(len(places))[:, None] * len(_BINS)
    shares = np.bincount(bins.ravel(), np.tile(weights, len(places)), len(places) * len(_BINS))
    shares = shares.reshape(len(places), len(_BINS))
    blur = _blur(bounded=len(bounds) > 0)
    information: Floats = entropy(shares @ blur) - shares @ entropy(blur)
    return information


def expected_replies(hunt: Hunt, probes: Probes, secrets: Ints) -> tuple[Floats, Floats]:
    """The closeness expected for probes × secrets, and each probe's share of the noise.

    The site's errors on earlier guesses carry over to similar words, which so reveal less.
    """
    words, fit = hunt.words, hunt.fit
    rows = hunt.evidence.closest(min(_ROWS, int((~hunt.evidence.vague).sum())))
    errors = rows.closeness[:, None] - compare(words, fit, rows.probes, secrets)[1]
    whiten, _ = whitener(rows, error_covariance(hunt, rows))
    carried = kinship(words, fit, probes, rows.probes) @ whiten.T
    _, expected = compare(words, fit, probes, secrets)
    left = variance(fit, probes) - (carried**2).sum(axis=1)
    return expected + carried @ (whiten @ errors), np.sqrt(left)


@cache
def _blur(*, bounded: bool) -> Floats:
    """Expected bin × bin of the reply. Past a bound, all replies read the same."""
    blur: Floats = softmax(-0.5 * (_BINS[:, None] - _BINS) ** 2)
    if bounded:
        return np.column_stack([blur[:, _BINS < 0].sum(axis=1), blur[:, _BINS >= 0]])
    return blur
