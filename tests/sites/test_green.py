"""Codenames Green: replaying its events, for one side."""

import pytest

from cluewise.sites.adapters import green as adapter
from tests.sites.replicas import duet, true_duet_cards


@pytest.fixture
def after(scrape, green):
    def read(*moves, **options):
        green.games["game"] = duet(*moves)
        return scrape(f"{green.address}/game", **options).json

    return read


def covered(board):
    return {at: card["color"] for at, card in enumerate(board["cards"]) if card["revealed"]}


def guesses(side, cards):
    return [f"{side}{card}" for card in cards]


def test_every_captured_stage_reads_as_its_truth(scrape, green, captures):
    for stage in captures("green"):
        green.games["game"], truth = stage["api_reply"], stage["truth"]
        for side in "ab":
            for role in ("spymaster", "guesser"):
                board = scrape(f"{green.address}/game", role=role, side=side).json
                assert board["cards"] == true_duet_cards(stage, side, role)
                assert board["turn"] == (truth["guessing_side"] and truth["guessing_side"].lower())
                assert board["turns_left"] == 9 - truth["tokens_used"]
                assert board["over"] == (truth["outcome"] is not None)


@pytest.mark.parametrize(
    ("moves", "turn", "tokens_used"),
    [
        ([], None, 0),
        (["a"], None, 0),
        (["a9"], "a", 0),
        (["a9", "a"], "b", 1),
        (["a9", "b"], "a", 0),
        (["a9", "a20"], "b", 1),
        # B's key has no greens left, so the turn passes to B, and then stays there.
        (guesses("a", range(6, 15)), "b", 1),
        ([*guesses("a", range(6, 15)), "b20"], "b", 2),
        ([*guesses("a", range(6, 15)), "b0", "b"], "b", 2),
    ],
)
def test_turns_and_tokens(after, moves, turn, tokens_used):
    board = after(*moves)
    assert (board["turn"], board["turns_left"], board["over"]) == (turn, 9 - tokens_used, False)


def test_a_guess_out_of_turn_is_ignored(after):
    board = after("a9", "b16")
    assert (covered(board), board["over"]) == ({9: "green"}, False)


def test_a_bystander_is_covered_only_for_the_side_that_guessed_it(after):
    assert covered(after("a1", role="guesser", side="a")) == {1: "neutral"}
    assert covered(after("a1", role="spymaster", side="b")) == {1: "neutral"}
    assert covered(after("a1", role="guesser", side="b")) == {}
    assert after("a1", role="spymaster", side="a")["cards"][1]["color"] == "green"
    assert covered(after("a1", "b20", "a20")) == {20: "neutral"}


@pytest.mark.parametrize("side", ["a", "b", None])
def test_a_guesser_gets_neither_key(after, side):
    cards = after("a9", "a1", side=side)["cards"]
    assert {card["color"] for card in cards if not card["revealed"]} == {None}


def test_the_two_endings(after):
    won = after(*guesses("a", range(6, 15)), *guesses("b", range(6)))
    lost = after("a0")
    assert (won["over"], won["winner"], won["turn"]) == (True, "both", None)
    assert (lost["over"], lost["winner"], covered(lost)) == (True, None, {0: "assassin"})


def test_a_spymaster_must_choose_a_side(after):
    assert after(role="spymaster")["error"]["field"] == "side"


def test_no_browser_joins_the_game(after):
    assert "its API was used" in after(via="browser")["warnings"][0]


def test_an_unknown_id_is_not_created_and_an_id_is_not_decoded(scrape, green):
    green.games = {"a%20b": duet(), "c d": duet()}
    assert scrape(f"{green.address}/a%20b").status_code == 200
    missing = scrape(f"{green.address}/c%20d")
    assert (missing.status_code, missing.json["error"]["code"]) == (404, "no_such_game")


def test_a_page_that_is_not_the_api_is_passed_over(scrape, green, odd, monkeypatch):
    monkeypatch.setattr(adapter, "api_addresses", lambda page: [odd.address, page])
    green.games["game"] = duet("a9")
    assert covered(scrape(f"{green.address}/game").json) == {9: "green"}
    assert odd.calls == [("POST", "/events")]
