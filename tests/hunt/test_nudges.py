"""Nudges, and what the player knows of the secret."""

import inspect

import pytest

from cluewise import CluewiseError, contexto_nudge, semantle_nudge
from cluewise.bench.hunt import nudges
from cluewise.hunt.practice.game import rank_of
from cluewise.hunt.practice.oracles import ORACLES
from cluewise.hunt.words import family
from cluewise.progress import silent

both_games = pytest.mark.parametrize("game", ["contexto", "semantle"])


@both_games
@pytest.mark.parametrize("secret", ["violin", "banana", "winter"])
def test_the_steps_rise_and_only_the_last_names_the_secret(client, real_models, game, secret):
    oracle = ORACLES[game](real_models, secret)
    guesses = [vars(oracle.answer(oracle.word_at(rank))) for rank in (400, 90, 250, 150, 320)]
    steps = [
        client.post(f"/api/v1/{game}/nudge", json={"guesses": guesses, "level": level}).json
        for level in range(1, 6)
    ]
    assert [step["kind"] for step in steps] == ["warmer", "theme", "closer", "letters", "answer"]
    assert secret not in str(steps[:4])
    assert (
        1 < rank_of(oracle.answer(steps[2]["word"])) < rank_of(oracle.answer(steps[0]["word"])) < 90
    )
    assert f"6 letters and starts with {secret[0].upper()}" in steps[3]["text"]
    assert steps[4]["word"] == secret


@pytest.mark.parametrize("level", [2, 4])
@pytest.mark.parametrize("guesses", [[], [("gravel", 9000)]])
def test_an_unsure_solver_says_so_and_offers_a_probe(real_models, guesses, level):
    given = contexto_nudge(real_models, guesses, level)
    assert given.kind == "probe"
    assert "not sure" in given.text and f"“{given.word}”" in given.text


def test_a_won_game_needs_no_nudge(real_models):
    given = semantle_nudge(real_models, [("prevail", 100)])
    assert (given.solved, given.word) == (True, None)


@pytest.mark.parametrize(
    "asked", [{"level": 0}, {"level": 6}, {"length": 1}, {"first_letter": "7"}]
)
def test_an_impossible_request_names_its_field(client, real_models, asked):
    reply = client.post("/api/v1/contexto/nudge", json=asked)
    assert [reply.json["error"]["field"]] == list(asked)
    with pytest.raises(CluewiseError):
        contexto_nudge(real_models, [], **asked)


@both_games
def test_known_letters_hold_for_every_word_that_could_win(ask, game):
    reply = ask(game, text="apple 40", length=5, first_letter="P", limit=50)
    assert {(len(word), word[0]) for word in reply["likely"]} == {(5, "p")}


def test_the_games_own_site_may_ask_for_a_nudge(client):
    headers = {"Origin": "https://contexto.me"}
    reply = client.post("/api/v1/contexto/nudge", json={}, headers=headers)
    assert (reply.status_code, reply.access_control_allow_origin) == (200, headers["Origin"])


@pytest.mark.parametrize(
    ("word", "form"), [("fry", "fries"), ("color", "colours"), ("go", "went"), ("ski", "skier")]
)
def test_a_form_is_kin_either_way(word, form):
    assert family(word)(form) and family(form)(word) and not family(word)("gravel")


def test_nudges_help_in_real_games(real_models, records):
    closer, spoilt, *_, listed = nudges.measure("contexto", real_models, records, 20, silent)
    assert closer.share.value >= 0.8
    assert spoilt.share.value == 0
    assert listed.share.value == 1


def test_help_shows_each_option_with_a_plain_type():
    shown = str(inspect.signature(semantle_nudge))
    assert "level: int = 1" in shown and "length: " in shown and "Annotated" not in shown
