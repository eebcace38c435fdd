"""Four small curves. SciPy has them all, but importing it would slow every start."""

import numpy as np

from cluewise.vectors.arrays import Floats


def expit(odds: Floats) -> Floats:
    """From log odds to a chance."""
    chance: Floats = 0.5 + 0.5 * np.tanh(0.5 * odds)
    return chance


def logit(chance: Floats) -> Floats:
    return np.log(chance / (1 - chance))


def softmax(odds: Floats) -> Floats:
    """Chances that sum to 1 along the last axis."""
    weights: Floats = np.exp(odds - odds.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights


def entropy(chances: Floats) -> Floats:
    """In nats, along the last axis."""
    nats: Floats = -np.sum(chances * np.log(chances + 1e-30), axis=-1)
    return nats
