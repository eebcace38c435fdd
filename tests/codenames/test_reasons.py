import random

import pytest

import cluewise
from cluewise.codenames.reasons import reasons
from cluewise.codenames.rules.deal import deal
from cluewise.language.english import ENGLISH
from tests.support.boards import FILLER, board


def test_a_reason_is_the_sense_or_the_compound():
    assert reasons(ENGLISH, "tooth", ["PASTE", "Tax"]) == {"PASTE": "tooth + paste"}
    assert reasons(ENGLISH, "vampires", ["Bat"]) == {"Bat": "the animal"}
    assert reasons(ENGLISH, "zxqv", ["BAT"]) == {}


def test_a_second_sense_is_a_danger_with_its_reason(mix):
    cards = board(red="BEAN MUG", neutral=f"PRESS {FILLER}")
    scored = cluewise.score_clue(mix, cards, "red", "coffee 2")
    assert scored.dangers[0].word == "PRESS"
    assert set(scored.reasons) >= {"BEAN", "MUG", "PRESS"}


def test_a_scored_clue_has_the_odds_that_it_has_in_our_list(client):
    body = {"cards": [vars(card) for card in deal(random.Random(4))], "team": "blue"}
    for clue in client.post("/api/v1/codenames/clues", json=body).json["clues"]:
        said = {"clue": clue["word"], "number": clue["number"]}
        scored = client.post("/api/v1/codenames/score", json=body | said).json
        assert scored["legal"]
        assert {name: scored[name] for name in clue} == clue


def test_an_illegal_clue_is_scored_and_called_illegal(both):
    scored = cluewise.score_clue(both, board(red="WHALE SHARK", blue=FILLER), "red", "whales", 1)
    assert (scored.legal, scored.targets) == (False, ["WHALE"])


def test_with_chosen_targets_the_likeliest_clue_is_first(mix):
    cards = board(red="WHALE SHARK PIANO", neutral=f"BEACH {FILLER}")
    chances = [c.p_all for c in cluewise.give_clues(mix, cards, "red", targets="WHALE").clues]
    assert chances == sorted(chances, reverse=True)


def test_the_guesser_tries_the_number_and_risk_moves_it(mix):
    cards = board(unknown=f"PIE ICE_CREAM WHALE PIANO {FILLER}")
    ranked = cluewise.rank_guesses(mix, cards, "dessert", 2)
    assert set(ranked.plan) == {"PIE", "ICE CREAM"}
    assert sum(guess.p_meant for guess in ranked.guesses) == pytest.approx(2, abs=0.1)
    boards = [deal(random.Random(seed)) for seed in range(20)]
    careful, normal, bold = (
        sum(cluewise.rank_guesses(mix, each, "water", 3, risk=risk).stop_after for each in boards)
        for risk in ("careful", "normal", "bold")
    )
    assert careful < normal < bold


def test_a_card_that_is_known_only_poorly_is_named(mix):
    cards = board(red="BUZZ WOODY", neutral=FILLER)
    (warning,) = cluewise.give_clues(mix, cards, "red").warnings
    assert "BUZZ, WOODY only poorly" in warning


def test_python_takes_what_is_natural(real_models):
    text = "red: whale, shark; blue: moon, piano"
    rows = [("whale", "red"), ("shark", "Red"), ("moon", "blue"), ("piano", "blue")]
    given = [
        cluewise.give_clues(real_models, cards, "Red").clues
        for cards in (text, cluewise.parse_board(text), rows)
    ]
    assert given[0] == given[1] == given[2]
    assert cluewise.rank_guesses(real_models, ["whale", "moon"], "ocean two").plan[0] == "whale"


@pytest.mark.parametrize(
    ("arguments", "field", "remedy"),
    [
        ({"mix": "glove"}, "mix", "open_models()"),
        ({"cards": 25}, "cards", "a list of `Card`s"),
        ({"number": 1.5}, "number", "a whole number"),
        ({"risk": "wild"}, "risk", "'careful'"),
    ],
)
def test_python_says_what_to_pass(real_models, arguments, field, remedy):
    sound = {"mix": real_models, "cards": [("whale", "red")], "team": "red"}
    with pytest.raises(cluewise.CluewiseError) as refusal:
        cluewise.give_clues(**sound | arguments)
    assert refusal.value.field == field
    assert remedy in refusal.value.message
