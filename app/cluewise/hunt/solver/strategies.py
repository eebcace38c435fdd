"""Two published ways to choose a guess, for comparison. Both weigh only the core vocabulary."""

import numpy as np

from cluewise.hunt.solver.posterior import Hunt
from cluewise.vectors.arrays import Floats, Ints, unit

# The default settings of CarlosUziel/contexto-solver.
RANDOM_SAMPLE = 256
CENTROID_WORDS = 3
SEARCH_LIMIT = 4
# fkodom/semantle allows for rounding, and more only if the user asks.
FILTER_POINTS = 0.01
_FILTER_ROWS = 64
_PAIRS_AT_ONCE = 100


def discovery(hunt: Hunt) -> Ints:
    """Qdrant's discovery search around the best guesses, then the commonest of its first four."""
    words, rows = hunt.words, hunt.evidence
    places = _pool(hunt)
    if not rows.words:
        sample = _shuffled(places)[:RANDOM_SAMPLE]
        return sample[np.argsort(-words.zipf[sample], kind="stable")]
    leaders, pairs = context(rows.closeness)
    vectors = rows.probes.vectors
    target = unit(vectors[leaders[-CENTROID_WORDS:]].mean(axis=0))
    scores = discovery_scores(words.core, target, vectors[pairs])
    found = places[np.argsort(-scores[places], kind="stable")]
    first = found[:SEARCH_LIMIT]
    return np.append(first[np.argsort(-words.zipf[first], kind="stable")], found[SEARCH_LIMIT:])


def context(closeness: Floats) -> tuple[list[int], Ints]:
    """The guesses that have led the game, and each later guess paired with the leader before it.

    Pairs are (better, worse).
    """
    leaders, pairs = [0], []
    for guess in range(1, len(closeness)):
        if closeness[guess] > closeness[leaders[-1]]:
            pairs.append((guess, leaders[-1]))
            leaders.append(guess)
        else:
            pairs.append((leaders[-1], guess))
    return leaders, np.array(pairs, dtype=int).reshape(-1, 2)


def discovery_scores(points: Floats, target: Floats, pairs: Floats) -> Floats:
    """Pairs agreed with less pairs opposed, plus 0 to 1 for nearness to the target.

    All vectors have length 1. `pairs` is pairs × (better, worse) × dimensions.
    """
    nearness = (points @ target).astype(float)
    scores: Floats = 0.5 * (nearness / (1 + np.abs(nearness)) + 1)
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        better, worse = pairs[start : start + _PAIRS_AT_ONCE].swapaxes(0, 1)
        scores += np.sign(points @ (better - worse).T).sum(axis=1)
    return scores


def score_filter(hunt: Hunt, uncertainty: float | None) -> Ints:
    """Any word that gives every score. The original stops if none does; this takes the nearest."""
    rows = hunt.evidence.closest(_FILTER_ROWS)
    places = _shuffled(_pool(hunt))
    errors = np.abs(100 * hunt.words.cosines(rows.probes.vectors, places) - rows.shown[:, None])
    worst = errors.max(axis=0, initial=max(uncertainty or 0, FILTER_POINTS))
    return places[np.argsort(worst, kind="stable")]


def _pool(hunt: Hunt) -> Ints:
    return np.flatnonzero(hunt.possible[: len(hunt.words.core)])


def _shuffled(places: Ints) -> Ints:
    """In an order that is random, but the same for the same request."""
    return np.random.default_rng(len(places)).permutation(places)
