import numpy as np
import pytest

from cluewise.codenames.spymaster.turn import clean_chances, run_chances
from cluewise.codenames.spymaster.winning import cards_to_go, classic_worth


def test_the_race_gives_the_odds_of_picking_cards_one_by_one():
    runs = run_chances(np.array([[6.0], [3.0]]), np.array([1.0]))[:, :, 0]
    assert runs[0, 1] == pytest.approx(6 / 7, abs=0.005)
    assert runs[1, 1] == pytest.approx(9 / 10, abs=0.005)
    assert runs[1, 2] == pytest.approx(6 / 10 * 3 / 4 + 3 / 10 * 6 / 7, abs=0.005)


def test_with_no_wrong_card_every_target_is_found():
    runs = run_chances(np.array([[0.9], [0.1]]), np.array([0.0]))
    assert clean_chances(runs) == pytest.approx(1)


def test_a_position_is_better_with_fewer_of_our_cards_and_more_of_theirs():
    worth = classic_worth(1.0)[1:10, 1:10]
    assert (np.diff(worth, axis=0) < 0).all()
    assert (np.diff(worth, axis=1) > 0).all()
    assert 0.35 < worth[7, 7] < 0.5


def test_a_straggler_counts_for_more_than_a_card_with_a_partner():
    # Three sure pairs among four cards: 0 and 1, 2 and 3, and 1 and 2, which strands 0 and 3.
    order = np.array([[0, 1, 2, 3], [2, 3, 0, 1], [1, 2, 0, 3]]).T
    runs = run_chances(np.full((2, 3), 50.0), np.ones(3))
    after_pair = cards_to_go(order, runs)[2]
    assert after_pair[0] == after_pair[1] < 2 < after_pair[2]
