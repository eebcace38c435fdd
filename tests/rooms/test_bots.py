"""Bots, on real models."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from unittest.mock import Mock

import pytest

from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet
from cluewise.engine import Engine
from cluewise.errors import BadInput
from cluewise.rooms import bots
from cluewise.rooms.room import BOT_PACE_SECONDS
from cluewise.rooms.seats import PLACES
from cluewise.rooms.service import CLAIM_SECONDS
from tests.rooms.table import RED_STARTS, Table, refusal

RED_SPYMASTER = {"team": "red", "role": "spymaster"}


@pytest.fixture
def models(real_models):
    return real_models


@pytest.fixture(scope="module")
def mix(real_models):
    return real_models.mix()


def touches(mix, game):
    """What a bot touches in this turn."""
    rng, round = random.Random(0), game.round
    while game.phase == "guess":
        move = bots.decide(mix, game, rng).move
        game = game.guess(game.turn, move.word) if move.type == "guess" else game.stop(game.turn)
    return [touch.word for touch in game.touches_in(round)]


@pytest.mark.parametrize("variant", ["classic", "duet"])
def test_bots_finish_a_game_and_say_afterwards_what_they_meant(api, rooms, clock, mix, variant):
    table = Table(api, variant=variant, bots=[place._asdict() for place in PLACES[variant]])
    for _ in range(200):
        clock.now += BOT_PACE_SECONDS
        room = table.look()
        if room["phase"] == "over":
            break
    assert room["ending"]
    game = rooms.store.get(table.id).game
    reviewed = table.call(None, "/review", "GET").json["clues"]
    for given, clue in zip(game.clues, reviewed, strict=True):
        board = game.before(given).board(given.side)
        own = {card.word for card in board if card.color in (given.side, "green")}
        assert judge_clue(given.word, board, mix).legal
        assert clue["meant"]["word"] == given.word
        assert set(clue["meant"]["targets"]) <= own
    right = [touch.color in (touch.side, "green") for touch in game.touches]
    assert sum(right) > len(right) / 2


def test_the_review_offers_a_clue_in_place_of_a_persons(classic):
    own = classic.words("red")
    classic.lose()
    (clue,) = classic.call(None, "/review", "GET").json["clues"]
    assert clue["meant"] is None
    assert set(clue["instead"]["targets"]) <= set(own)
    assert 0 < clue["instead"]["p_all"] <= 1


def test_a_bot_waits_and_then_thinks_once_however_many_watch(api, rooms, clock, monkeypatch):
    thoughts, decide, together = [], bots.decide, threading.Barrier(8)
    monkeypatch.setattr(bots, "decide", lambda *given: thoughts.append(1) or decide(*given))
    table = Table(api, bots=[RED_SPYMASTER])
    assert table.look()["phase"] == "clue"
    clock.now += BOT_PACE_SECONDS

    def watch(_):
        together.wait()
        rooms.look(table.id, None)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(watch, range(8)))
    assert len(thoughts) == 1
    assert [entry["type"] for entry in table.look()["log"]] == ["seat", "clue"]


def test_a_move_that_a_dead_worker_claimed_is_taken_over(api, clock, monkeypatch):
    table = Table(api, bots=[RED_SPYMASTER])
    clock.now += BOT_PACE_SECONDS
    with monkeypatch.context() as dying:
        dying.setattr(bots, "decide", lambda *_: 1 / 0)
        assert table.call(None, method="GET").status_code == 500
    assert table.look()["phase"] == "clue"
    clock.now += CLAIM_SECONDS
    assert table.look()["phase"] == "guess"


def test_the_host_gives_an_empty_seat_to_a_bot(classic, clock):
    assert refusal(classic.call("host", "/bots", **RED_SPYMASTER)) == (409, "seat_taken")
    classic.call("host", f"/seats/{classic.look('red spymaster')['you']}", "DELETE")
    assert refusal(classic.call("red guesser", "/bots", **RED_SPYMASTER)) == (403, "host_only")
    clock.now += 100
    classic.call("host", "/bots", **RED_SPYMASTER)
    assert classic.look()["phase"] == "clue"
    clock.now += BOT_PACE_SECONDS
    assert classic.look()["phase"] == "guess"


def test_a_bot_whose_model_is_gone_gives_up_its_seat(api, rooms, clock, tmp_path):
    table = Table(api, bots=[RED_SPYMASTER])
    rooms.models = Engine(tmp_path)
    clock.now += BOT_PACE_SECONDS
    room = table.look()
    assert room["seats"] == []
    assert "cluewise model fetch" in room["log"][-2]["text"]


def test_a_bot_is_shown_only_what_its_seat_may_see(mix, monkeypatch):
    spies = {name: Mock(wraps=getattr(bots, name)) for name in ("give_clues", "rank_guesses")}
    for name, spy in spies.items():
        monkeypatch.setattr(bots, name, spy)
    game = Duet.dealt(random.Random(1))
    bots.decide(mix, game, random.Random(0))
    bots.decide(mix, game.give_clue("a", "animal", 1), random.Random(0))
    shown = [tuple(card.color for card in spy.call_args.args[1]) for spy in spies.values()]
    assert shown == [game.keys["a"], (None,) * 25]


def test_a_bot_guesses_what_a_clue_plainly_means(mix):
    others = "bank chair cloud desk glove hotel jet lamp mine nail opera paper queen ring sock"
    words = f"apple lemon {others} tower train van wall watch whip yard zero".split()
    game = Classic(words=tuple(words), key=("red",) * 9 + ("blue",) * 16, turn="red")
    game = game.give_clue("red", "fruit", 2)
    assert sorted(touches(mix, game)) == ["apple", "lemon"]


@pytest.mark.parametrize("model", ["glove-test", "companion"])
@pytest.mark.parametrize("number", [0, 9, "unlimited"])
def test_a_bot_guesses_at_whatever_a_person_types(real_models, model, number):
    game = Classic.dealt(random.Random(RED_STARTS))
    for clue in ["stpatrick", "007", "wi-fi", "qzxqzxv", "🐙", "???", "polar bear", game.words[0]]:
        assert touches(real_models.mix(model), game.give_clue("red", clue, number))


def test_a_bot_in_sudden_death_goes_back_to_an_unfinished_clue(mix):
    game = Duet.dealt(random.Random(1))
    place = game.keys["a"].index("green")
    game = replace(game, words=(*game.words[:place], "GIRAFFES", *game.words[place + 1 :]))
    game = game.give_clue("a", "giraffe", 1)
    while game.phase != "sudden_death":
        game = game.forfeit()
    assert bots.decide(mix, replace(game, turn="b"), random.Random(0)).move.word == "GIRAFFES"


def test_bots_play_on_with_cards_that_no_model_knows(api, rooms, clock, new_home):
    rooms.models = Engine(new_home("glove-test"))
    words = [chr(0x4E00 + n) * 2 for n in range(25)]
    table = Table(api, bots=[RED_SPYMASTER, {"team": "red", "role": "guesser"}], words=words)
    for _ in range(12):
        clock.now += BOT_PACE_SECONDS
        room = table.look()
    assert room["turn"] != "red"


def test_a_bot_with_no_clue_loses_its_turn(api, clock, monkeypatch):
    monkeypatch.setattr(bots, "give_clues", Mock(side_effect=BadInput("No word fits.")))
    table = Table(api, bots=[RED_SPYMASTER])
    clock.now += BOT_PACE_SECONDS
    room = table.look()
    assert (room["turn"], room["phase"]) == ("blue", "clue")
    assert "no clue" in room["log"][-1]["text"]
