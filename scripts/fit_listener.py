"""Fit the listener's weights to recorded human turns, and write them into the package.

    python scripts/fit_listener.py DATA

Needs GloVe and the companion installed. Uses the half of the games that `cluewise bench
codenames` does not report on.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.special import logsumexp, softmax

from cluewise.bench.codenames.turns import recorded_turns
from cluewise.codenames.listener import FEATURES, WEIGHTS, Listener
from cluewise.settings import Settings
from cluewise.vectors.arrays import Floats
from cluewise.vectors.models import Mix, Models

# What one pick counts for. The larger sources repeat each clue many times.
SOURCES = {"duet": 1.0, "prescott": 0.15, "connector": 0.25, "connector_online": 0.25}
# Each kind of pick has a sharpness of its own, and the first kind sets the scale of the weights.
KINDS = ["first guess in Duet", *SOURCES]
LARGEST_BOARD = 25
# A pull towards zero that keeps the correlated features from cancelling each other.
RIDGE = 5.0

# A kind, a clue, and a card that was picked followed by the cards that it was preferred to.
Choice = tuple[str, str, tuple[str, ...]]


def choices(data: Path) -> Counter[Choice]:
    found: Counter[Choice] = Counter()
    for source in SOURCES:
        for turn in recorded_turns(data, source, held_out=False):
            for place, guess in enumerate(turn.guesses):
                taken = turn.guesses[: place + 1] if source == "duet" else turn.guesses
                passed_over = (word for word in turn.board if word not in taken)
                kind = KINDS[0] if (source, place) == ("duet", 0) else source
                found[kind, turn.clue, (guess, *passed_over)] += 1
    return found


def fit(listener: Listener, made: Counter[Choice]) -> Floats:
    """Maximum likelihood: models × FEATURES."""
    shape = (len(listener.outlooks), len(FEATURES))
    features = np.zeros((len(made), LARGEST_BOARD, shape[0] * shape[1]))
    absent = np.full((len(made), LARGEST_BOARD), -np.inf)
    for row, (_, clue, cards) in enumerate(made):
        features[row, : len(cards)] = listener.features([clue], cards).reshape(-1, len(cards)).T
        absent[row, : len(cards)] = 0
    counts = np.array([SOURCES.get(kind, 1.0) * count for (kind, _, _), count in made.items()])
    kinds = np.array([KINDS.index(kind) for kind, _, _ in made])

    def loss(values: Floats) -> float:
        weights, sharpness = np.split(values, [features.shape[2]])
        pulls = features @ weights * np.append(1.0, sharpness)[kinds, None] + absent
        return float(counts @ (logsumexp(pulls, axis=1) - pulls[:, 0]) + RIDGE * weights @ weights)

    start = np.append(np.full(features.shape[2], 0.1), np.ones(len(KINDS) - 1))
    best = minimize(loss, start, method="L-BFGS-B")
    print(f"{listener.kind}: {best.fun / counts.sum():.3f} nats a pick; sharpness", best.x[-4:])
    weights, first = best.x[: features.shape[2]], kinds == 0
    scale = calibrating_scale(features[first] @ weights + absent[first], counts[first])
    print(f"  scaled by {scale:.3f}")
    return np.reshape(scale * weights, shape)


def calibrating_scale(pulls: Floats, counts: Floats) -> float:
    """The scale at which the likeliest card is picked as often as is claimed for it.

    Likelihood alone comes out too modest, because of people's few wild guesses.
    """
    hits = pulls.argmax(axis=1) == 0
    return float(
        brentq(lambda by: counts @ (softmax(by * pulls, axis=1).max(axis=1) - hits), 0.5, 2)
    )


def main(data: Path) -> None:
    both = Models(Settings.load().home).mix()
    if len(both.spaces) < 2:
        sys.exit("Install GloVe and the companion first.")
    made = choices(data)
    fitted = {}
    for mix in (both, Mix(word_model=both.word_model), Mix(companion=both.companion)):
        listener = Listener(mix)
        weights = fit(listener, made).round(3).tolist()
        fitted[listener.kind] = [dict(zip(FEATURES, model, strict=True)) for model in weights]
    WEIGHTS.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
