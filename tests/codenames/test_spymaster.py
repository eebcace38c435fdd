import random
from dataclasses import replace

import numpy as np
import pytest

from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.deal import deal
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from cluewise.vectors.models import Ensemble
from cluewise.vectors.space import Space
from tests.support.boards import FILLER, board

DEALT = [deal(random.Random(seed)) for seed in range(12)]
THEIRS = "GLUE TENT CANDLE LADDER STAMP MIRROR"


def words(mix, cards, **options):
    return [clue.word for clue in give_clues(mix, cards, "red", **options).clues]


def best(mix, cards, **options):
    return give_clues(mix, cards, "red", **options).clues[0]


def test_an_obvious_pair_is_found_with_sound_odds(mix):
    clue = best(mix, board(red="WHALE SHARK", blue=THEIRS, neutral=FILLER, assassin="OPERA"))
    assert set(clue.targets) == {"WHALE", "SHARK"}
    assert 0.7 < clue.p_all <= clue.expected_cards / 2 <= 1
    assert clue.p_assassin + sum(d.probability for d in clue.dangers[:1]) <= 2 * (1 - clue.p_all)


@pytest.mark.parametrize("strategy", ["listener", "careful", "somers", "kim"])
def test_every_strategy_gives_legal_clues_for_the_teams_own_cards(mix, strategy):
    for cards in DEALT[:3]:
        own = {card.word for card in cards if card.color == "blue"}
        clues = give_clues(mix, cards, "blue", strategy=strategy).clues
        assert len({clue.word for clue in clues}) == 10
        for clue in clues:
            assert judge_clue(clue.word, cards, mix).legal
            assert set(clue.targets) <= own
            assert len(clue.targets) == clue.number
        assert clues == give_clues(mix, cards, "blue", strategy=strategy).clues


def test_a_list_is_never_all_names(mix):
    listed = words(mix, board(red="CHINA", blue=THEIRS, neutral=FILLER))
    assert len(listed) == 10
    assert any(map(ENGLISH.lexicon.is_name, listed))
    assert sum(not ENGLISH.lexicon.is_name(word) for word in listed) >= 2


def test_no_promise_is_made_for_cards_that_no_model_knows(mix):
    cards = board(red="ZZQXV BRXTL", blue=THEIRS, neutral=FILLER, assassin="OPERA")
    assert max(clue.p_all for clue in give_clues(mix, cards, "red").clues) < 0.5


def test_clues_are_content_words_in_their_base_forms():
    listed = set(ENGLISH.clue_words)
    assert {"ocean", "building", "egypt", "scissors"} <= listed
    assert not listed & {"the", "s", "gonna", "maybe", "anyway", "fell", "climbed", "days", "mike"}


@pytest.mark.parametrize(
    "cards",
    [
        board(red="PART STATE TIME POINT", blue="OCTOPUS KIWI"),
        board(red="CHECK PASS ROLL", blue="TOKYO"),
        board(red="ROSE SHOT", blue="PIANO"),
    ],
)
def test_vague_cards_draw_no_filler_and_no_past_tenses(mix, cards):
    for word in words(mix, cards, limit=30):
        assert not ENGLISH.is_stop_word(word)
        is_base_form = any(word in bases for bases in ENGLISH.readings(word).values())
        assert is_base_form or not ENGLISH.readings(word) or word in ENGLISH.word_list("names")


def test_with_no_wrong_card_the_clues_still_mean_something(mix):
    given = give_clues(mix, board(red="WHALE SHARK", neutral="BEACH", covered="BEACH"), "red")
    assert {"ocean", "sea"} & {clue.word for clue in given.clues[:3]}
    assert {(clue.p_all, len(clue.dangers)) for clue in given.clues} == {(1, 0)}
    assert "no clue can miss" in given.warnings[0]


def test_no_clue_rests_on_spelling(mix):
    cards = board(red="PLATYPUS", neutral=FILLER)
    assert not [word for word in words(mix, cards, limit=20) if word.startswith("pla")]


def test_a_misread_clue_does_not_come_back_in_any_form(mix):
    cards = board(red="WHALE SHARK", neutral=f"BEACH {FILLER}", covered="BEACH")
    first = words(mix, cards, limit=40)
    again = words(mix, cards, limit=40, avoid=["Oceans", first[0]])
    assert "ocean" in first
    assert not {"ocean", "oceanic", first[0]} & set(again)


def test_forms_of_visible_cards_are_never_offered(mix):
    offered = words(mix, board(red="GERMANY MOUSE THEATER", neutral=FILLER), limit=100)
    assert not {"german", "mice", "theatre", "theatrical"} & set(offered)


def test_offensive_clues_need_the_setting(both):
    cards = board(red="TOILET", neutral=FILLER)
    assert not any(map(ENGLISH.is_offensive, words(both, cards, limit=100)))
    assert any(map(ENGLISH.is_offensive, words(both, cards, limit=100, allow_offensive=True)))


def test_a_cornered_card_still_gets_clues_with_honest_risk(mix):
    cards = board(red="IVORY", assassin="TOOTH", blue="MAMMOTH")
    clues = give_clues(mix, cards, "red", limit=5).clues
    assert len(clues) == 5
    assert all(0 < clue.p_assassin < 1 - clue.p_all + 1e-4 for clue in clues)


def test_it_tries_for_everything_only_when_the_opponent_is_about_to_win(both):
    cards = board(red="APPLE LEMON MOON", blue=THEIRS, neutral=FILLER, assassin="OPERA")
    assert best(both, cards).number == 2
    last = [replace(card, revealed=card.word in THEIRS.split()[1:]) for card in cards]
    assert best(both, last).number == 3


def test_it_does_not_strand_a_card(both):
    cards = board(red="DOG CAT HORSE KNIGHT", blue=THEIRS, neutral=FILLER, assassin="OPERA")
    left = {"DOG", "CAT", "HORSE", "KNIGHT"} - set(best(both, cards, number=2).targets)
    assert left in ({"DOG", "CAT"}, {"HORSE", "KNIGHT"})


def test_a_near_card_matters_far_more_as_the_assassin(mix):
    def rank_of_music(**opera):
        cards = board(red="PIANO FLUTE", blue=THEIRS, **opera)
        offered = words(mix, cards, limit=100, number=2)
        return offered.index("melody") if "melody" in offered else 100

    assert rank_of_music(neutral=f"OPERA {FILLER}") < rank_of_music(
        neutral=FILLER, assassin="OPERA"
    )


def test_risk_trades_safety_for_cards(mix):
    careful, bold = ([best(mix, c, risk=risk) for c in DEALT] for risk in ("careful", "bold"))
    assert sum(clue.number for clue in careful) < sum(clue.number for clue in bold)
    assert sum(clue.p_assassin for clue in careful) < sum(clue.p_assassin for clue in bold)


def test_the_list_is_varied(mix):
    for cards in DEALT[:4]:
        assert len({frozenset(clue.targets) for clue in give_clues(mix, cards, "red").clues}) >= 5


def test_a_chosen_number_or_chosen_targets_hold(mix):
    cards = board(red="WHALE SHARK ICE_CREAM PIZZA", neutral=FILLER)
    assert {clue.number for clue in give_clues(mix, cards, "red", number=3).clues} == {3}
    for clue in give_clues(mix, cards, "red", targets=["ice cream", "Pizza"]).clues:
        assert set(clue.targets) == {"ICE CREAM", "PIZZA"}


def test_duet_needs_no_team_and_hurries_as_time_runs_out(mix):
    cards = board(green="WHALE SHARK CASTLE", neutral=FILLER, assassin="OPERA TENT GLUE")
    assert give_clues(mix, cards, variant="duet", turns_left=8).clues[0].number < 3
    assert give_clues(mix, cards, variant="duet", turns_left=1).clues[0].number == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"team": None}, "red or blue"),
        ({"team": "blue"}, "No blue card"),
        ({"team": "red", "number": 3}, "1 to 2"),
        ({"team": "red", "targets": ["TAX"]}, "TAX is not one of"),
    ],
)
def test_an_impossible_request_says_why(both, options, message):
    with pytest.raises(BadInput, match=message):
        give_clues(both, board(red="WHALE SHARK", neutral="TAX"), **options)


def test_the_largest_board_works(both):
    cards = board(
        red=" ".join(ENGLISH.clue_words[2000:2060]), blue=" ".join(ENGLISH.clue_words[3000:3040])
    )
    assert len(best(both, cards, number=60).targets) == 60
    assert 1 <= best(both, cards).number <= 9


def test_a_tiny_model_serves_and_names_the_cards_that_it_lacks(real_models):
    axes = {"whale": 0, "shark": 0, "ocean": 0, "piano": 1, "music": 1, "bread": 2, "butter": 2}
    tiny = Space("tiny", list(axes), np.eye(3, dtype=np.float32)[list(axes.values())])
    mix = real_models.listener_without(Ensemble(tiny), ())
    given = give_clues(mix, board(red="WHALE SHARK", blue="PIANO BREAD ZEBRINA"), "red")
    assert given.clues[0].word == "ocean"
    assert "ZEBRINA" in given.warnings[0]
