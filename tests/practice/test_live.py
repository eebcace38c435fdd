import datetime
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluewise.settings import Settings
from cluewise.sites import contexto
from cluewise.web.app import create_app


@pytest.fixture
def settings(site, new_home):
    return Settings(home=new_home(), sites=(("contexto", site.address),))


@pytest.fixture
def step(settings):
    client = create_app(settings).test_client()
    return lambda **body: client.post("/api/v1/contexto/live", json={"number": 7, **body})


def ranked(distance, lemma):
    return {"distance": distance, "lemma": lemma, "word": lemma}


@pytest.mark.parametrize(
    ("day", "number"), [("2022-09-18", 0), ("2023-06-23", 278), ("2026-10-27", 1500)]
)
def test_a_date_gives_its_game(day, number):
    assert contexto.game_number(datetime.date.fromisoformat(day)) == number


def test_the_terminal_wins_by_guesses_alone(site, run):
    played = run("solve", "contexto", "--live", "--date", "2026-03-01")
    assert f"Solved in {len(site.calls)} guesses: pear." in played.output
    assert all(re.fullmatch(r"/machado/en/game/1260/[a-z]+", call) for call in site.calls)


def test_the_terminal_plays_todays_game_and_stops_at_its_limit(site, run):
    site.script = [({"error": "This word doesn't count"}, 404), ranked(700, "rock")]
    played = run("solve", "contexto", "--live", "--most-calls", "2")
    assert "This word doesn't count" in played.output
    assert "Stopped after 1 guess. Best so far: rock (701)." in played.output
    assert f"/game/{contexto.game_number(datetime.date.today())}/" in site.calls[0]


def test_a_game_in_another_language_is_refused_before_any_call(site, step, run, monkeypatch):
    assert step(language="pt-br").json["error"]["code"] == "other_language"
    assert "cannot play" in run("solve", "contexto", "--live", "--language", "es").output
    monkeypatch.setenv("CLUEWISE_SITES", f"contexto={site.address}/machado/es")
    assert "cannot play" in run("solve", "contexto", "--live").output
    assert site.calls == []


def test_game_zero_as_json(site, run):
    result = json.loads(run("solve", "contexto", "--live", "--game", "0", "--json").stdout)
    assert (result["number"], result["solved"], result["guesses"][-1]["word"]) == (0, True, "pear")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--game", "3"], "--live takes"),
        (["--live", "--game", "3", "--date", "2026-03-01"], "--live takes"),
        (["--live", "--date", "2020-01-01"], "began on 2022-09-18"),
    ],
)
def test_options_that_name_no_game(site, run, options, message):
    assert message in run("solve", "contexto", *options).output
    assert site.calls == []


def test_distance_one_is_no_win(site, step):
    site.script = [ranked(1, "apple")]
    reply = step().json
    assert (reply["guesses"][0]["rank"], reply["solved"]) == (2, False)


def test_the_sites_lemma_is_trusted_and_its_other_forms_cost_nothing(site, step):
    site.script = [ranked(40, "roll"), ranked(40, "roll")]
    reply = step(**step().json).json
    assert [guess["word"] for guess in reply["guesses"]] == ["roll"]
    assert reply["rejected"] == [call.rpartition("/")[2] for call in site.calls]
    assert len(set(site.calls)) == 2


@pytest.mark.parametrize(
    "reason",
    [
        "I'm sorry, I don't know this word",
        "This word doesn't count, it's too common",
        "This word doesn't count",
    ],
)
def test_a_refused_word_is_not_tried_again(site, step, reason):
    site.script = [({"error": reason}, 404)]
    first = step().json
    assert (first["guesses"], len(first["rejected"]), len(site.calls)) == ([], 1, 1)
    assert step(**first).json["guesses"][0]["word"] not in first["rejected"]


def test_an_outage_is_tried_again_and_is_no_refusal(site, step):
    site.script = [("Busy", 503)]
    reply = step().json
    assert (len(reply["guesses"]), reply["rejected"]) == (1, [])
    assert site.calls[0] == site.calls[1]


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ([("Busy", 503)] * 3, "site_down"),
        ([("<h1>Not found</h1>", 404)], "site_changed"),
        ([({"error": "Not found"}, 404)], "site_changed"),
        ([ranked(-1, "pear")], "site_changed"),
        ([ranked(3, "\x1b[2J")], "site_changed"),
    ],
)
def test_a_failing_site_gives_an_error(site, step, script, code):
    site.script = list(script)
    reply = step()
    assert (reply.status_code, reply.json["error"]["code"]) == (502, code)
    assert len(site.calls) == len(script)


def test_a_won_game_makes_no_call(site, step):
    assert step(guesses=[{"word": "pear", "rank": 1}]).json["error"]["code"] == "game_over"
    assert site.calls == []


def test_all_workers_share_one_pace(site, settings, monkeypatch):
    monkeypatch.setattr(contexto, "SECONDS_BETWEEN_CALLS", 1)
    workers = [create_app(settings), create_app(settings)]

    def call(page):
        return workers[page % 2].test_client().post("/api/v1/contexto/live", json={"number": page})

    start = time.monotonic()
    with ThreadPoolExecutor(6) as pages:
        replies = list(pages.map(call, range(6)))
    assert {reply.json["error"]["code"] for reply in replies if reply.status_code != 200} <= {
        "site_busy"
    }
    assert len(site.times) >= 3
    assert all(at - start > place - 0.01 for place, at in enumerate(sorted(site.times)))


def test_a_long_queue_is_turned_away_but_a_clock_put_back_is_not(site, settings, monkeypatch):
    monkeypatch.setattr(contexto.time, "time", lambda: 1000)
    game = contexto.LiveContexto(settings, 7)
    (settings.home / "contexto.turn").write_text("1005")
    with pytest.raises(contexto.SiteBusy):
        game.answer("pear")
    (settings.home / "contexto.turn").write_text("4600")
    assert game.answer("pear").won
