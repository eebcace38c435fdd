import math

import pytest

from cluewise.codenames.map import map_board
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
