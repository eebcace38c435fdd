"""A model of the person who gives a clue: how readily a card brings each word to mind."""

from collections.abc import Sequence

import numpy as np

from cluewise.codenames.listener import Listener
from cluewise.text import fold
from cluewise.vectors.arrays import Floats

# An ordinary clue word's Zipf frequency, and how many entries list it. Features count from here.
_USUAL_ZIPF = 4
_USUAL_MENTIONS = 30


def aptness(listener: Listener, cards: Sequence[str], pulls: Floats) -> Floats:
    """Cards × clue words, as `pulls` is. People give a clue in proportion to exp(mean aptness).

    Pull alone would as soon give `turtle` for SHARK as `fish`. People name the category, or the
    first thing that they think of, and in a common word.
    """
    weights = listener.weights.speaker
    features = speaker_features(listener, cards, pulls)
    total: Floats = weights["pull"] * features.pop("pull")
    for name, feature in features.items():
        total += weights[name] * feature
    return total


def speaker_features(listener: Listener, cards: Sequence[str], pulls: Floats) -> dict[str, Floats]:
    vocabulary, count = listener.vocabulary, len(listener.words)
    rows = vocabulary.rows([fold(card) for card in cards])
    return {
        "pull": pulls,
        "strength": vocabulary.listed[rows].toarray()[:, :count],
        "category": vocabulary.categories[rows].toarray()[:, :count],
        "frequency": vocabulary.zipfs[:count] - _USUAL_ZIPF,
        "mentions": np.log((1 + vocabulary.mentions[:count]) / _USUAL_MENTIONS),
    }
