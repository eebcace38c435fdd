from dataclasses import replace

import pytest

from cluewise.codenames.guesser import rank_guesses
from cluewise.codenames.said import Said
from cluewise.errors import BadInput
from tests.support.boards import FILLER, board

CARDS = board(unknown=f"WHALE SHARK PIANO FLUTE APPLE BANANA SPY LEPRECHAUN SUPERHERO {FILLER}")


def test_every_hidden_card_is_ranked(mix):
    cards = [replace(card, revealed=card.word == "TAX") for card in CARDS]
    ranked = rank_guesses(mix, cards, "ocean", 2)
    chances = [guess.probability for guess in ranked.guesses]
    assert set(ranked.plan) == {"WHALE", "SHARK"}
    assert len(chances) == len(CARDS) - 1
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1, abs=1e-3)


def test_hidden_colours_change_nothing(mix):
    keyed = [replace(card, color="assassin" if card.word == "PIANO" else "red") for card in CARDS]
    earlier = [Said("music", 2)]
    blind = rank_guesses(mix, CARDS, "ocean", 2, earlier)
    assert rank_guesses(mix, keyed, "ocean", 2, earlier) == blind


def test_it_stops_when_the_clue_runs_out(mix):
    assert rank_guesses(mix, CARDS, "melody", 4).stop_after == 2


def test_the_extra_guess_goes_to_an_unfinished_clue(mix):
    cards = [replace(card, revealed=card.word == "PIANO") for card in CARDS]
    plan = rank_guesses(mix, cards, "ocean", 2, [Said("melody", 2)]).plan
    assert set(plan) == {"WHALE", "SHARK", "FLUTE"}


def test_a_finished_clue_earns_no_extra_guess(mix):
    cards = [replace(card, revealed=card.word in ("PIANO", "FLUTE")) for card in CARDS]
    assert rank_guesses(mix, cards, "ocean", 2, [Said("melody", 2)]).stop_after == 2


def test_zero_rules_its_cards_out_and_frees_the_rest(mix):
    ranked = rank_guesses(mix, CARDS, "ocean", 0, [Said("melody", 2)])
    assert set(ranked.plan) == {"PIANO", "FLUTE"}
    assert {guess.word for guess in ranked.guesses[-2:]} == {"WHALE", "SHARK"}
    assert rank_guesses(mix, CARDS, "ocean", 0).stop_after == 1


def test_unlimited_takes_what_stands_out_and_what_was_left(mix):
    plan = rank_guesses(mix, CARDS, "fruit", "unlimited", [Said("melody", 2)]).plan
    assert set(plan) == {"APPLE", "BANANA", "PIANO", "FLUTE"}


@pytest.mark.parametrize(
    ("clue", "card"),
    [("stpatrick", "LEPRECHAUN"), ("Hulk.", "SUPERHERO"), ("espionnage", "SPY")],
)
def test_clues_are_taken_as_people_type_them(both, clue, card):
    assert rank_guesses(both, CARDS, clue, 1).plan == [card]


@pytest.mark.parametrize("clue", ["007", "wi-fi", "R2-D2"])
def test_digits_and_hyphens_are_heard_whole(mix, clue):
    ranked = rank_guesses(mix, CARDS, clue, 1)
    assert ranked.warnings == []
    assert ranked.guesses[0].probability > 2 / len(CARDS)


def test_a_clue_that_the_model_lacks_names_the_remedy(real_models):
    with pytest.raises(BadInput, match="model fetch companion"):
        rank_guesses(real_models.mix("glove-test"), CARDS, "zxqvwk", 1)


def test_odd_cards_and_foreign_boards_are_warned_of(mix):
    assert rank_guesses(mix, CARDS, "ocean", 1).warnings == []
    odd = rank_guesses(mix, [*CARDS, *board(unknown="ZXQVWK")], "ocean", 1)
    assert "ZXQVWK" in odd.warnings[0]
    german = board(unknown="SCHLÜSSEL PFERD BRÜCKE KIRCHE ZWERG BAND")
    assert "another language" in rank_guesses(mix, german, "ocean", 1).warnings[0]
