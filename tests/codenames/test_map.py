import math

import numpy as np
import pytest
from sklearn.cluster import DBSCAN

from cluewise.codenames.map import dbscan, map_board
from tests.support.boards import FILLER, board

CARDS = board(unknown=f"WHALE SHARK DOLPHIN PIANO FLUTE VIOLIN {FILLER}", covered="TAX")


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("method", ["pca", "tsne"])
def test_kindred_cards_and_their_clue_lie_together(both, method, dimensions):
    drawn = map_board(both, CARDS, method=method, dimensions=dimensions, clues=["ocean"])
    points = {point.word: point for point in drawn.points}

    def apart(first, second):
        return math.dist(points[first].position, points[second].position)

    assert "TAX" not in points
    assert all(
        len(p.position) == dimensions and max(map(abs, p.position)) <= 1 for p in drawn.points
    )
    assert apart("WHALE", "SHARK") < apart("WHALE", "PIANO")
    assert apart("ocean", "WHALE") < apart("ocean", "PIANO")
    assert points["ocean"].kind == "clue"
    assert None is not points["WHALE"].cluster == points["SHARK"].cluster != points["PIANO"].cluster
    assert drawn == map_board(both, CARDS, method=method, dimensions=dimensions, clues=["ocean"])


@pytest.mark.parametrize("covered", ["", "A", "A B"])
def test_the_smallest_boards_have_a_map(both, covered):
    drawn = map_board(both, board(unknown="A B", covered=covered), method="tsne", dimensions=3)
    assert len(drawn.points) == 2 - len(covered.split())


@pytest.mark.parametrize("radius", [0.001, 0.01, 0.03, 0.2])
def test_clusters_are_those_of_scikit_learn(radius):
    places = np.random.default_rng(0).random(100)
    distances = np.abs(places[:, None] - places)
    expected = DBSCAN(radius, min_samples=2, metric="precomputed").fit_predict(distances)
    assert dbscan(distances, radius).tolist() == expected.tolist()
