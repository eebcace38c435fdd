"""The rules of both games: examples from the rulebooks, and invariants of random games."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluewise.codenames.rules.classic import MOST_TURNS, Classic
from cluewise.codenames.rules.duet import Duet
from cluewise.errors import BadInput, Conflict, Forbidden
from tests.rooms.table import RED_STARTS

CLASSIC = Classic.dealt(random.Random(RED_STARTS))
DUET = Duet.dealt(random.Random(1))


def words(game, color, holder="red"):
    return [card.word for card in game.board(holder) if card.color == color and not card.revealed]


def both(front, back):
    """The Duet cards with these colours on sides a and b."""
    return [word for word in words(DUET, front, "a") if word in words(DUET, back, "b")]


def touching(game, side, cards):
    for word in cards:
        game = game.guess(side, word)
    return game


def sudden_death(game=DUET):
    while game.phase != "sudden_death":
        game = game.forfeit()
    return game


def test_a_team_gets_one_guess_more_than_the_number():
    game = touching(CLASSIC.give_clue("red", "x", 2), "red", words(CLASSIC, "red")[:2])
    assert (game.turn, game.guesses_left) == ("red", 1)
    game = game.guess("red", words(game, "red")[0])
    assert (game.turn, game.phase, game.clue) == ("blue", "clue", None)


@pytest.mark.parametrize("number", [0, "unlimited"])
def test_zero_and_unlimited_lift_the_cap(number):
    game = touching(CLASSIC.give_clue("red", "x", number), "red", words(CLASSIC, "red"))
    assert (game.winner, game.ending) == ("red", "agents")


@pytest.mark.parametrize("number", [0, 1, "unlimited"])
def test_one_guess_is_required(number):
    game = CLASSIC.give_clue("red", "x", number)
    with pytest.raises(BadInput, match="at least one guess"):
        game.stop("red")
    assert game.guess("red", words(game, "red")[0]).stop("red").turn == "blue"


@pytest.mark.parametrize("color", ["blue", "neutral"])
def test_a_wrong_card_ends_the_turn(color):
    game = CLASSIC.give_clue("red", "x", 3).guess("red", words(CLASSIC, color)[0])
    assert (game.turn, game.phase) == ("blue", "clue")


def test_the_assassin_loses_and_nothing_follows():
    game = CLASSIC.give_clue("red", "x", 1).guess("red", *words(CLASSIC, "assassin"))
    assert (game.winner, game.ending) == ("blue", "assassin")
    with pytest.raises(Conflict):
        game.guess("red", words(game, "red")[0])


def test_touching_the_other_teams_last_agent_wins_it_the_game():
    *most, last = words(CLASSIC, "blue")
    game = touching(CLASSIC.forfeit().give_clue("blue", "x", 0), "blue", most).stop("blue")
    assert game.give_clue("red", "x", 1).guess("red", last).winner == "blue"


def test_a_game_left_to_its_timer_ends():
    game = CLASSIC
    for _ in range(MOST_TURNS):
        game = game.forfeit()
    assert (game.phase, game.winner, game.ending) == ("over", None, "time")


@given(st.randoms(use_true_random=True))
def test_keys_are_those_of_the_rulebooks(rng):
    game = Classic.dealt(rng)
    second = "blue" if game.turn == "red" else "red"
    assert Counter(game.key) == {game.turn: 9, second: 8, "neutral": 7, "assassin": 1}
    front, back = Duet.dealt(rng).keys.values()
    assert Counter(a[0] + b[0] for a, b in zip(front, back, strict=True)) == {
        **{"gg": 3, "gn": 5, "ng": 5, "nn": 7},
        **{"ga": 1, "ag": 1, "na": 1, "an": 1, "aa": 1},
    }


def test_either_duet_side_opens_and_then_they_alternate():
    game = DUET.give_clue("b", "x", 1).guess("a", both("green", "green")[0]).stop("a")
    assert (game.turn, game.tokens_left) == ("a", 8)
    with pytest.raises(Forbidden):
        game.give_clue("b", "x", 1)


def test_a_duet_guess_is_judged_by_the_givers_side():
    game = DUET.give_clue("a", "x", 1)
    assert game.guess("b", *both("green", "assassin")).agents_left == {"green": 14}
    assert game.guess("b", *both("assassin", "green")).ending == "assassin"


def test_a_duet_bystander_closes_a_card_to_one_side_until_both_have_missed():
    word = both("neutral", "neutral")[0]
    game = DUET.give_clue("a", "x", 1).guess("b", word)
    assert word in game.open_words("a") and word not in game.open_words("b")
    assert not any(card.revealed or card.color for card in game.board())
    game = game.give_clue("b", "x", 1).guess("a", word)
    assert [(c.word, c.color) for c in game.board() if c.revealed] == [(word, "neutral")]


def test_duet_has_no_cap_and_a_finished_side_gives_no_more_clues():
    game = touching(DUET.give_clue("a", "x", 1), "b", words(DUET, "green", "a"))
    assert (game.turn, game.phase, game.tokens_left) == ("b", "clue", 8)
    game = game.give_clue("b", "x", 1).guess("a", words(game, "green", "b")[0]).stop("a")
    assert game.turn == "b"
    game = touching(game.give_clue("b", "x", 1), "a", words(game, "green", "b"))
    assert (game.winner, game.ending) == ("both", "agents")


def test_sudden_death_has_no_clues_and_any_miss_loses():
    game = sudden_death()
    assert (game.round, game.tokens_left) == (9, 0)
    with pytest.raises(Forbidden):
        game.give_clue(game.turn, "x", 1)
    with pytest.raises(BadInput):
        game.guess("a", both("green", "green")[0]).stop("a")
    assert game.guess("a", both("neutral", "neutral")[0]).ending == "bystander"
    assert game.forfeit().ending == "time"


def test_sudden_death_can_be_won_in_any_order():
    first, *rest = words(DUET, "green", "a")
    game = sudden_death().guess("b", first).guess("a", both("neutral", "green")[0])
    game = touching(game, "b", rest)
    assert game.turn == "a" and not game.may_guess("b")
    assert touching(game, "a", words(game, "green", "b")).winner == "both"


def random_move(game, rng):
    """Mostly right guesses, so that games reach their later stages."""
    side = game.turn
    if game.phase == "clue":
        return game.give_clue(side, "x", rng.choice([0, 1, 2, 3, "unlimited"]))
    if game.may_pass(side) and rng.random() < 0.5:
        return game.stop(side)
    if rng.random() < 0.03:
        return game.forfeit()
    right = words(game, "green" if game.variant == "duet" else side, game.partner(side))
    return game.guess(side, rng.choice(right if rng.random() < 0.8 else game.open_words(side)))


@pytest.mark.parametrize("kind", [Classic, Duet])
@settings(deadline=None)
@given(rng=st.randoms(use_true_random=True))
def test_random_games_keep_the_invariants(kind, rng):
    game, at_clues = kind.dealt(rng), {}
    while game.phase != "over":
        at_clues.setdefault(game.round, game)
        before, game = game, random_move(game, rng)
        public = game.board()
        covered = {card for card in public if card.revealed}
        assert covered >= {card for card in before.board() if card.revealed}
        assert all(card.color is None for card in public if not card.revealed)
        assert game.touches[: len(before.touches)] == before.touches
        assert len({(touch.side, touch.word) for touch in game.touches}) == len(game.touches)
        assert game.round - before.round in (0, 1)
        assert (game.ending is None) == (game.phase != "over")
        if kind is Duet:
            assert (game.tokens_left == 0) == (game.phase == "sudden_death") or game.ending
        elif game.round > before.round:
            assert game.turn != before.turn
    assert (game.ending == "agents") == (0 in game.agents_left.values())
    assert (game.ending == "assassin") == any(t.color == "assassin" for t in game.touches)
    for clue in game.clues:
        assert game.before(clue) == at_clues[clue.round]
        if kind is Classic and clue.number not in (0, "unlimited"):
            assert len(game.touches_in(clue.round)) <= clue.number + 1
