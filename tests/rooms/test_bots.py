"""Bots, on real models."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from unittest.mock import Mock

import pytest

from cluewise.codenames.guesser import rank_guesses
from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet
from cluewise.engine import Engine
from cluewise.errors import BadInput
from cluewise.rooms import bots, hints
from cluewise.rooms.evening import new_room
from cluewise.rooms.packs import clue_words
from cluewise.rooms.room import BOT_PACE_SECONDS, CLAIM_SECONDS
from cluewise.rooms.seats import PLACES
from tests.rooms.table import CLUE, RED_STARTS, Table, on_both_databases, refusal

RED_SPYMASTER = {"team": "red", "role": "spymaster"}


@pytest.fixture
def models(real_models):
    return real_models


@pytest.fixture(scope="module")
def listener(real_models):
    return real_models.listener()


def touches(listener, game, level="hard"):
    """What a bot touches in this turn."""
    rng, round = random.Random(0), game.round
    while game.phase == "guess":
        move = bots.decide(listener, game, rng, level).move
        game = game.guess(game.turn, move.word) if move.type == "guess" else game.stop(game.turn)
    return [touch.word for touch in game.touches_in(round)]


@pytest.mark.parametrize("variant", PLACES)
def test_bots_finish_a_game_and_say_afterwards_what_they_meant(
    api, rooms, clock, listener, variant
):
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
        assert judge_clue(given.word, board, listener).legal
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


@on_both_databases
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
        dying.setattr(bots, "decide", Mock(side_effect=SystemExit))
        with pytest.raises(SystemExit):
            table.look()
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


def test_a_bot_is_shown_only_what_its_seat_may_see(listener, monkeypatch):
    spies = {bots: Mock(wraps=bots.rank_guesses), hints: Mock(wraps=hints.give_clues)}
    monkeypatch.setattr(bots, "rank_guesses", spies[bots])
    monkeypatch.setattr(hints, "give_clues", spies[hints])
    game = Duet.dealt(random.Random(1))
    bots.decide(listener, game, random.Random(0))
    bots.decide(listener, game.give_clue("a", "animal", 1), random.Random(0))
    shown = [tuple(card.color for card in spy.call_args.args[1]) for spy in spies.values()]
    assert shown == [(None,) * 25, game.keys["a"]]


def test_a_bot_guesses_what_a_clue_plainly_means(listener):
    others = "bank chair cloud desk glove hotel jet lamp mine nail opera paper queen ring sock"
    words = f"apple lemon {others} tower train van wall watch whip yard zero".split()
    game = Classic(words=tuple(words), key=("red",) * 9 + ("blue",) * 16, turn="red")
    game = game.give_clue("red", "fruit", 2)
    assert sorted(touches(listener, game)) == ["apple", "lemon"]


@pytest.mark.parametrize("model", ["glove-test", "companion"])
@pytest.mark.parametrize("number", [0, 9, "unlimited"])
def test_a_bot_guesses_at_whatever_a_person_types(real_models, model, number):
    game = Classic.dealt(random.Random(RED_STARTS))
    for clue in ["stpatrick", "007", "wi-fi", "qzxqzxv", "🐙", "???", "polar bear", game.words[0]]:
        assert touches(real_models.listener(model), game.give_clue("red", clue, number))


def test_a_bot_in_sudden_death_goes_back_to_an_unfinished_clue(listener):
    game = Duet.dealt(random.Random(1))
    place = game.keys["a"].index("green")
    game = replace(game, words=(*game.words[:place], "GIRAFFES", *game.words[place + 1 :]))
    game = game.give_clue("a", "giraffe", 1)
    while game.phase != "sudden_death":
        game = game.forfeit()
    assert (
        bots.decide(listener, replace(game, turn="b"), random.Random(0), "hard").move.word
        == "GIRAFFES"
    )


def test_bots_play_on_with_cards_that_no_model_knows(api, rooms, clock, new_home):
    rooms.models = Engine(new_home("glove-test"))
    words = [f"qxzv{chr(97 + n)}kt" for n in range(25)]
    table = Table(api, bots=[RED_SPYMASTER, {"team": "red", "role": "guesser"}], words=words)
    for _ in range(12):
        clock.now += BOT_PACE_SECONDS
        room = table.look()
    assert room["turn"] != "red"


def test_a_bot_with_no_clue_loses_its_turn(api, clock, monkeypatch):
    monkeypatch.setattr(hints, "give_clues", Mock(side_effect=BadInput("No word fits.")))
    table = Table(api, bots=[RED_SPYMASTER])
    clock.now += BOT_PACE_SECONDS
    room = table.look()
    assert (room["turn"], room["phase"]) == ("blue", "clue")
    assert "no clue" in room["log"][-1]["text"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_takes_over_a_turn_whichever_card_a_person_touched(listener, level):
    start = Classic.dealt(random.Random(RED_STARTS))
    hint = hints.best_clue(listener, start)
    for word, color in zip(start.words, start.key, strict=True):
        if color == "red":
            game = start.give_clue("red", hint.word, 3).guess("red", word)
            assert touches(listener, game, level).count(word) == 1


@pytest.mark.parametrize("failure", [ZeroDivisionError, BadInput("No.")])
def test_a_bot_that_fails_gives_up_its_turn_and_no_watcher_sees_an_error(
    api, clock, monkeypatch, failure
):
    monkeypatch.setattr(bots, "decide", Mock(side_effect=failure))
    table = Table(api, bots=[RED_SPYMASTER])
    clock.now += BOT_PACE_SECONDS
    assert table.look()["turn"] == "blue"


@on_both_databases
def test_a_bot_moves_after_the_clock_is_set_back(api, clock):
    table = Table(api, bots=[RED_SPYMASTER])
    room = table.look()
    clock.now -= 3600
    room = table.call(None, f"?after={room['revision']}", "GET").json
    clock.now += BOT_PACE_SECONDS
    assert table.call(None, f"?after={room['revision']}", "GET").json["phase"] == "guess"


@pytest.mark.parametrize("side", ["a", "b"])
def test_a_bot_opens_duet_from_either_side(api, clock, side):
    table = Table(api, variant="duet", bots=[{"team": side}])
    clock.now += BOT_PACE_SECONDS
    assert table.look()["log"][-1]["type"] == "clue"


def test_a_normal_guesser_picks_by_the_listeners_odds_and_a_hard_one_takes_the_best(
    listener, monkeypatch
):
    monkeypatch.setattr(bots, "_reading", cache(bots._reading))
    game, rng = Classic.dealt(random.Random(RED_STARTS)), random.Random(0)
    best = rank_guesses(listener, game.board(), "thing", 1).guesses[0]
    game = game.give_clue("red", "thing", 1)

    def share(level):
        picks = [bots.decide(listener, game, rng, level).move.word for _ in range(200)]
        return picks.count(best.word) / len(picks)

    assert share("normal") == pytest.approx(best.probability, abs=0.1)
    assert share("hard") == 1


def test_the_host_sets_a_bots_level(api):
    table = Table(api, bots=[RED_SPYMASTER | {"level": "easy"}])
    table.sit("red guesser")
    assert refusal(table.call("red guesser", "/seats/1", "PATCH", level="hard"))[0] == 403
    assert refusal(table.call("host", "/seats/2", "PATCH", level="hard"))[0] == 422
    assert [seat["level"] for seat in table.look()["seats"]] == ["easy", None]
    table.call("host", "/seats/1", "PATCH", level="hard")
    assert table.look()["seats"][0]["level"] == "hard"


def test_a_bot_spymaster_makes_way_when_two_guessers_swap_roles(api):
    table = Table(api, bots=[RED_SPYMASTER])
    table.sit("red guesser", "Ann")
    table.sit("red guesser two", "Bob")
    table.call("host", "/rematch", version=1, swap_roles=True)
    seats = [(seat["name"], seat["role"]) for seat in table.look()["seats"]]
    assert seats == [("Ann", "spymaster"), ("Bob", "guesser")]
    assert "without its bot" in table.log()


def test_with_the_easy_pack_a_bot_gives_clues_that_a_child_knows(listener):
    for seed in range(5):
        room = new_room("classic", random.Random(seed), ["easy"])
        assert hints.best_clue(listener, room.game, room.packs).word in clue_words(["easy"])


def test_a_touch_is_taken_back_with_what_bots_did_after_it(api, clock):
    table = Table(api, bots=[{"team": "blue", "role": role} for role in ("spymaster", "guesser")])
    table.fill().clue("red spymaster")
    table.guess("red guesser", table.words("neutral")[0])
    clock.now += BOT_PACE_SECONDS
    table.call("host", "/take-back", version=table.look()["version"])
    room = table.look()
    assert (room["turn"], room["clue"]["word"]) == ("red", CLUE)
    assert "and the moves after it" in room["log"][-1]["text"]


def test_a_spymaster_gets_help_if_the_host_allows_it_and_the_log_says_so(classic):
    assert refusal(classic.call("red spymaster", "/help")) == (403, "no_help")
    classic.call("host", "", "PATCH", spymaster_help=True)
    for who in ("red guesser", "blue spymaster", "host", None):
        assert classic.call(who, "/help").status_code == 403
    best = classic.call("red spymaster", "/help").json["clues"][0]
    assert set(best["targets"]) <= set(classic.words("red"))
    scored = classic.call("red spymaster", "/help", word=best["word"], number=best["number"]).json
    assert scored["clues"][0]["p_all"] == pytest.approx(best["p_all"], abs=0.01)
    assert [entry["text"] for entry in classic.look()["log"][-2:]] == [
        "Ann (Red) asked the assistant for clues.",
        "Ann (Red) had the assistant score a clue.",
    ]
