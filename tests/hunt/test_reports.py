"""Faults that players have reported in other solvers and copies of the games."""

import pytest

from cluewise.hunt.practice.oracles import SemantleOracle


def scored(models, secret, *words):
    oracle = SemantleOracle(models, secret)
    return [{"word": word, "similarity": oracle.answer(word).similarity} for word in words]


def test_a_lost_minus_sign_is_named_and_the_secret_still_offered(ask_site):
    reply = ask_site(text="win 40.28\nfriend 2.32")
    assert reply["doubtful"] == ["friend"]
    assert "friend" in reply["warnings"][0]
    assert reply["next"][0] == "prevail"


@pytest.mark.parametrize("minus", ["-", "−"])
def test_a_negative_score_is_read_as_negative(ask_site, minus):
    reply = ask_site(text=f"idea {minus}3.59\nwin 40.28")
    assert (reply["next"][0], reply["doubtful"]) == ("prevail", [])


@pytest.mark.parametrize("typed", ["colour", "Colour"])
def test_a_british_spelling_has_the_american_score(ask, real_models, typed):
    rows = scored(real_models, "ladder", "color", "dog", "music")
    reply = ask("semantle", guesses=[rows[0] | {"word": typed}, *rows[1:]], limit=100)
    assert (reply["next"][0], reply["doubtful"]) == ("ladder", [])
    assert "color" not in reply["next"]


def test_semantle_counts_the_guesses_up_to_the_win(ask):
    words = ["dog", "cat", "tree", "lose", "game", "win"]
    early = [f"{n}\t{word}\t{n}.50\t(cold)" for n, word in enumerate(words, start=1)]
    table = ["9\tbeat\t30.10\t500/1000", "7\tprevail\t100.00\tFOUND!", "8\tsky\t1.00\t(cold)"]
    reply = ask("semantle", text="\n".join([*table, *early]))
    assert (reply["solved"], reply["solved_in"], reply["likely"]) == (True, 7, ["prevail"])


def test_a_low_percentile_is_evidence_that_a_cold_word_is_not(ask):
    ranked = ask("semantle", text="13 pray 26.35 60/1000")
    cold = ask("semantle", text="13 pray 26.35 (cold)")
    assert not ranked["solved"]
    assert ranked["doubtful"] == []
    assert ranked["candidates"] != cold["candidates"]


def test_an_unfinished_game_has_its_likeliest_secrets(ask):
    reply = ask("contexto", text="water 1555\ncake 144\napple 2")
    assert (reply["solved"], reply["solved_in"]) == (False, None)
    assert "pear" in reply["likely"]


def test_contexto_guesses_after_the_win_change_nothing(ask):
    rows = [{"word": "pear", "rank": 1}, {"word": "apple", "rank": 2}]
    reply = ask("contexto", guesses=rows)
    assert (reply["solved"], reply["solved_in"], reply["next"]) == (True, 1, [])
    assert reply == ask("contexto", guesses=rows[:1])


def test_two_forms_with_one_rank_are_one_observation(ask):
    def advice(**ranks):
        return ask("contexto", guesses=[{"word": w, "rank": rank} for w, rank in ranks.items()])

    assert advice(apples=2, apple=2) == advice(apple=2)
    assert advice(rolling=40, roll=40) == advice(roll=40)
    assert advice(burn=1030, burning=2368)["candidates"] != advice(burn=1030)["candidates"]
    assert advice(apples=2, apple=2, burn=1030, burning=2368, pear=1)["solved_in"] == 4


def test_a_middling_score_can_be_very_close(ask):
    reply = ask("semantle", text="capitulate 41.60 980/1000", limit=25)
    assert {"surrender", "concede", "yield"} & set(reply["likely"])


@pytest.mark.parametrize("game", ["contexto", "semantle"])
def test_a_newcomer_gets_a_first_word(ask, game):
    reply = ask(game)
    assert len(reply["next"]) == 10
    assert reply == ask(game, guesses=[]) == ask(game, text="")


def test_a_word_that_the_model_lacks_gets_a_note_and_play_goes_on(ask):
    reply = ask("contexto", text="dishclothery 50112\napple 2")
    assert "dishclothery" in reply["warnings"][0]
    assert reply["next"] == ask("contexto", text="apple 2")["next"]


def test_a_repeated_guess_counts_once(ask):
    row = {"word": "water", "rank": 1555}
    assert ask("contexto", guesses=[row, row]) == ask("contexto", guesses=[row])
    assert ask("contexto", guesses=[row, row, {"word": "pear", "rank": 1}])["solved_in"] == 2


def test_rank_two_is_no_win(ask):
    assert not ask("contexto", guesses=[{"word": "apple", "rank": 2}])["solved"]


def test_a_far_word_is_evidence_and_is_allowed_in_the_next_game(ask):
    far = ask("contexto", text="pistol 90\ngun 24523", limit=100)
    assert far["candidates"] != ask("contexto", text="pistol 90", limit=100)["candidates"]
    assert "gun" in ask("contexto", text="pistol 3\nrifle 2")["likely"]
