"""The board laid out by meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from cluewise.codenames.board import Card, checked_board, hidden
from cluewise.codenames.cautions import card_warnings
from cluewise.codenames.listener import Listener
from cluewise.errors import BadInput
from cluewise.text import fold
from cluewise.vectors.arrays import Floats, Ints, unit
from cluewise.vectors.curves import softmax

Method = Literal["pca", "tsne"]

# A cluster bigger than this share of the board is a chain of strangers, not a theme.
_LARGEST_CLUSTER = 0.22
# t-SNE needs a few neighbours to work with.
_FEWEST_FOR_TSNE = 5
# About how many neighbours each card keeps near.
_PERPLEXITY = 6
_TSNE_STEPS = 400
# The usual rate is for thousands of points, and throws a few dozen apart.
_TSNE_RATE = 5
# A clue is placed by its pulls times this, so that it lies among its cards and not on the first.
_CLUE_FOCUS = 0.7


@dataclass(frozen=True)
class Point:
    """`position` lies within -1 and 1. `cluster` is None for a clue, and for a card on its own."""

    word: str
    kind: Literal["card", "clue"]
    position: list[float]
    cluster: int | None


@dataclass(frozen=True)
class BoardMap:
    points: list[Point]
    warnings: list[str]


def map_board(
    listener: Listener,
    cards: Iterable[Card],
    *,
    method: Method = "pca",
    dimensions: int = 2,
    clues: Sequence[str] = (),
) -> BoardMap:
    """Place the hidden cards, and then each clue among the cards that it points at."""
    if method not in ("pca", "tsne") or dimensions not in (2, 3):
        raise BadInput("A map's method is pca or tsne, in 2 or 3 dimensions.", field="method")
    left = hidden(checked_board(cards))
    if not left:
        return BoardMap([], [])
    words = [card.word for card in left]
    vectors = _vectors(listener, words)
    distances = np.maximum(1 - vectors @ vectors.T, 0).astype(np.float64)
    np.fill_diagonal(distances, 0)
    places = _pca(vectors, dimensions)
    if method == "tsne" and len(words) >= _FEWEST_FOR_TSNE and places.any():
        places = _tsne(distances, places)
    places = places - (places.max(axis=0) + places.min(axis=0)) / 2
    places = places / max(float(np.abs(places).max()), 1e-9)
    points = [
        Point(word, "card", _rounded(place), cluster)
        for word, place, cluster in zip(words, places, _clusters(distances), strict=True)
    ]
    warnings = card_warnings(listener, left)
    for clue in dict.fromkeys(clues):
        if listener.knows(listener.language.speller.meant(clue)):
            # Cards stay where they are as clues come and go.
            place = softmax(_CLUE_FOCUS * listener.pulls([clue], words))[0] @ places
            points.append(Point(clue, "clue", _rounded(place), None))
        else:
            warnings.append(f"No model knows the clue “{clue}”, so it is not on the map.")
    return BoardMap(points, warnings)


def _vectors(listener: Listener, words: Sequence[str]) -> Floats:
    return unit(np.hstack([model.vectors(list(map(fold, words))) for model in listener.models]))


def _pca(vectors: Floats, dimensions: int) -> Floats:
    sides, widths, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    places = (sides * widths)[:, :dimensions].astype(np.float64)
    return np.pad(places, ((0, 0), (0, dimensions - places.shape[1])))


def _tsne(distances: Floats, start: Floats) -> Floats:
    """Exact t-SNE, which for a board's few points is a short descent."""
    near = _neighbour_chances(distances, min(_PERPLEXITY, (len(distances) - 1) / 3))
    wanted = (near + near.T) / (2 * len(near))
    places, velocity = start * 1e-3, np.zeros_like(start)
    for step in range(_TSNE_STEPS):
        gaps = places[:, None] - places
        kernel = 1 / (1 + (gaps**2).sum(axis=2)) - np.eye(len(places))
        # At first neighbours pull harder, so that groups form before they settle.
        pull = 2 * wanted if step < _TSNE_STEPS / 2 else wanted
        slope = 4 * np.einsum("ij,ijk->ik", (pull - kernel / kernel.sum()) * kernel, gaps)
        velocity = 0.8 * velocity - _TSNE_RATE * slope
        places = places + velocity
    return places


def _neighbour_chances(distances: Floats, perplexity: float) -> Floats:
    """Each row is a softmax of nearness, just so sharp that `perplexity` cards count."""
    nearness = -(distances**2) - 1e6 * np.eye(len(distances))
    log_sharpness = np.zeros((len(distances), 1))
    for stride in 8 / 2.0 ** np.arange(20):
        chances = softmax(np.exp(log_sharpness) * nearness)
        entropy = -(chances * np.log(chances + 1e-12)).sum(axis=1, keepdims=True)
        log_sharpness += stride * np.sign(entropy - np.log(perplexity))
    return chances


def _clusters(distances: Floats) -> list[int | None]:
    """DBSCAN, at the widest radius that leaves no cluster too big and the weakest ties out."""
    count = len(distances)
    labels = np.full(count, -1)
    if count > 2:
        nearest = np.sort(distances, axis=1)[:, 1]
        for radius in np.quantile(nearest, [0.7, 0.55, 0.4, 0.25, 0.1]):
            labels = dbscan(distances, radius + 1e-6)
            if np.bincount(labels[labels >= 0]).max() <= max(4, _LARGEST_CLUSTER * count):
                break
    return [int(label) if label >= 0 else None for label in labels]


def dbscan(distances: Floats, radius: float) -> Ints:
    """Each card's cluster, or -1. Two cards make one, so clusters are chains of near cards."""
    linked = distances <= radius
    for _ in range(len(distances).bit_length()):
        linked = linked @ linked
    labels, together = np.full(len(distances), -1), linked.sum(axis=1) > 1
    labels[together] = np.unique(linked[together].argmax(axis=1), return_inverse=True)[1]
    return labels


def _rounded(place: Floats) -> list[float]:
    return [round(float(value), 4) for value in place]
