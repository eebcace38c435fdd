import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from cluewise.hunt.practice.game import Practice
from tests.practice.page import MARKUP
from tests.support.browser import (
    double_click,
    find,
    second_tab,
    wait,
)


def secret_of(page, app, models, game="contexto"):
    """The secret of the daily game on the board."""
    game_id = page.stored(f"{game}.play")["daily"]["id"]
    return Practice.open(models, app.secret_key, game_id).oracle.secret


def test_playing_across_a_reload(page, app, real_models):
    page.open("semantle", "play")
    page.shows("title", "Daily game")
    secret = secret_of(page, app, real_models, "semantle")
    page.fill("entry", word="gneiss\ngneiss\n")
    page.shows("errors", "tried “gneiss” already")
    page.shows("share", "Best so far: gneiss")
    assert page.find("[data-part=latest]").rect["height"] <= 1
    page.fill("entry", word=f"{MARKUP}\n")
    page.shows("errors", MARKUP)
    page.click("[name=hint]")
    page.shows("tally", "· 1 hint")
    page.browser.refresh()
    page.shows("tally", "· 1 hint")
    page.fill("entry", word=f"{secret}\n")
    page.shows("end", f"You found it in 3 guesses\n{secret}")
    page.press("new")
    page.shows("tally", "0 guesses")
    page.click("[name=give_up]")
    page.press("give-up")
    page.shows("end", "The secret was")
    page.click("label:has([value=daily])")
    page.shows("end", "You found it")
    page.is_accessible()


def test_a_game_that_is_gone_is_replaced_openly(page):
    saved = '{"version":1,"kind":"random","random":{"id":"v1.contexto.1.2","date":null,"moves":[]}}'
    page.store("contexto.play", json.loads(saved))
    page.open("contexto", "play")
    page.shows("errors", "could not go on")
    page.shows("title", "Random game")


def test_a_second_tab_does_not_erase_a_won_daily_game(page, app, real_models):
    page.open("contexto", "play")
    page.shows("title", "Daily game")
    secret = secret_of(page, app, real_models)
    with second_tab(page.browser, f"{page.server}/contexto") as switch:
        page.fill("entry", word=f"{secret}\n")
        page.shows("end", "You found it")
        switch(0)
        page.shows("end", "You found it")
        page.press("new")
        page.shows("title", "Random game")
        page.browser.refresh()
        page.shows("title", "Random game")
        page.click("label:has([value=daily])")
        page.shows("end", "You found it")


def test_a_random_game_outlasts_the_next_and_a_double_click_takes_one_hint(page):
    page.open("contexto", "play")
    page.press("new")
    page.shows("title", "Random game")
    double_click(page.browser, find(page.browser, "[name=hint]"))
    page.fill("entry", word="gneiss\n")
    page.shows("guesses", "gneiss")
    page.press("new")
    page.shows("tally", "0 guesses")
    page.browser.refresh()
    page.click("#play .recent button")
    page.shows("tally", "· 1 hint")
    assert "gneiss" in page.words()


def test_yesterdays_daily_game_goes_to_the_recent_ones(page, client):
    day = str(date.today() - timedelta(days=2))
    game = client.post("/api/v1/practice/games", json={"game": "contexto", "date": day}).json
    daily = {"id": game["id"], "date": day, "moves": [{"type": "guess", "word": "gneiss"}]}
    page.store("contexto.play", {"version": 1, "kind": "daily", "daily": daily, "random": None})
    page.open("contexto", "play")
    page.shows("tally", "0 guesses")
    page.shows("recent", f"Daily game of {day}")
    page.click("#play .recent button")
    page.lists("gneiss")


def figures(page):
    texts = page.texts(".statistics :is(dt, dd)")
    return dict(zip(texts[::2], texts[1::2], strict=True))


def test_midnight_keeps_an_unfinished_game_and_a_streak_grows(page, app, real_models):
    page.pass_days(-2)
    page.open("contexto", "play")
    page.fill("entry", word="gneiss\n")
    page.lists("gneiss")
    first = secret_of(page, app, real_models)
    page.pass_days(-1)
    page.shows("offer", "Go to today's game")
    page.fill("entry", word=f"{first}\n")
    page.shows("end", "You found it in 2 guesses")
    page.press("offer-open")
    page.shows("tally", "0 guesses")
    page.fill("entry", word=f"{secret_of(page, app, real_models)}\n")
    page.shows("end", "You found it in 1 guess")
    page.pass_days(0)
    page.shows("title", f"{date.today()}")
    assert figures(page) == {
        "Played": "2", "Won": "100%", "Streak": "2", "Longest streak": "2",
        "Median guesses": "1.5", "Fewest guesses": "1",
    }  # fmt: skip
    page.click("[name=give_up]")
    page.press("give-up")
    wait(page.browser, lambda: figures(page).get("Streak") == "0")
    page.click(f".days [value='{date.today() - timedelta(days=2)}']")
    page.lists(first, "gneiss")


def test_a_past_day_can_be_played_but_makes_no_streak(page, app, real_models):
    yesterday = f"{date.today() - timedelta(days=1)}"
    page.open("contexto", "play")
    page.click(f".days [value='{yesterday}']")
    page.shows("title", yesterday)
    page.browser.refresh()
    page.shows("title", yesterday)
    page.fill("entry", word=f"{secret_of(page, app, real_models)}\n")
    page.shows("end", "You found it")
    assert (figures(page)["Played"], figures(page)["Streak"]) == ("1", "0")
    page.fill("other-day", date="03012024\n")
    page.shows("title", "2024-03-01")


@pytest.mark.parametrize("version", [1, 2])
def test_saved_games_of_each_version_count(page, app, real_models, version):
    won = Practice.new(real_models, app.secret_key, "contexto", date(2024, 3, 1))
    saved = (Path(__file__).parent / f"play-{version}.json").read_text()
    page.store(
        "contexto.play",
        json.loads(saved.replace("ID", won.id).replace("SECRET", won.oracle.secret)),
    )
    page.open("contexto", "play")
    wait(page.browser, lambda: figures(page).get("Longest streak") == "1")
    page.fill("other-day", date="03012024\n")
    page.lists(won.oracle.secret, "gneiss")
