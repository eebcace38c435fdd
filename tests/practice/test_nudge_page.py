import json
import re
from pathlib import Path

from cluewise.hunt.practice.oracles import ContextoOracle
from tests.support.browser import (
    double_click,
    find,
    find_all,
    wait,
)


def stuck(models):
    """Rows from which the solver is sure of `violin`."""
    oracle = ContextoOracle(models, "violin")
    return "\n".join(f"{oracle.word_at(rank)} {rank}" for rank in (400, 90, 250, 150, 320))


def everything(page):
    """All that the page holds, shown or not."""
    fields = [field.get_property("value") for field in find_all(page.browser, "input")]
    return f"{page.browser.page_source} {fields}"


def test_the_secret_is_nowhere_until_the_player_asks(page, real_models):
    page.open("contexto", wants=None)
    page.paste(stuck(real_models))
    page.shows("summary", "5 guesses")
    assert "violin" not in everything(page)
    page.press("want-nudge")
    page.shows("nudges", "1. A warmer word")
    warmer = ContextoOracle(real_models, "violin").answer(page.suggestion())
    assert 1 < warmer.rank < 90
    page.fill("entry", result=f"{warmer.rank}\n")
    page.shows("summary", "6 guesses")
    for said in ("2. A theme", "3. A much closer word", "6 letters and starts with V"):
        double_click(page.browser, find(page.browser, "[data-part=nudge]"))
        page.shows("nudges", said)
    page.browser.refresh()
    page.shows("nudge", "Show the answer")
    page.is_accessible()
    assert "violin" not in everything(page)
    page.press("nudge")
    page.shows("nudges", "The secret is “violin”.")
    page.open("semantle", wants=None)
    page.shows("nudge", "a warmer word")
    assert not page.is_shown("question")


def test_a_step_that_was_unsure_is_given_once_there_are_rows(page, real_models):
    page.open("contexto", wants="nudge")
    page.press("nudge")
    page.shows("nudges", "not sure yet")
    page.press("nudge")
    page.shows("nudges", "2. A theme")
    assert page.text("nudges").count("not sure yet") == 1
    page.paste(stuck(real_models))
    page.shows("nudge", "a theme")
    page.click("[aria-label='Ask again: A warmer word']")
    page.shows("nudges", "warmer than your best")


def test_going_back_to_nudges_hides_the_solution(page, real_models):
    page.open("contexto", wants=None)
    page.is_accessible()
    page.press("want-solution")
    page.paste(stuck(real_models))
    page.shows("word", "violin")
    page.fill("entry", result="1")
    page.click("label:has([value=nudge])")
    assert "violin" not in everything(page)


def test_known_letters_narrow_the_secrets(page):
    page.open("contexto", state={"guesses": [{"word": "apple", "rank": 2}]})
    edit = page.find("[aria-label='Edit apple']")
    page.unfold("letters")
    page.fill("letters", letters="6", first_letter="C\t")
    page.shows("letters-summary", "6 letters, starts with C")
    wait(page.browser, lambda: not page.texts("[aria-busy]"))
    likeliest = page.texts(".candidates button")
    assert "cherry" in likeliest and all(re.fullmatch("c.....", word) for word in likeliest)
    assert edit.is_displayed(), "new advice must not redraw a button under the player's finger"
    page.press("clear")
    wait(page.browser, lambda: not page.text("letters-summary"))


def test_the_next_day_offers_a_new_game_and_keeps_the_old(page, real_models):
    page.open("contexto")
    page.paste(stuck(real_models))
    page.shows("word", "violin")
    page.pass_days(1)
    page.shows("new-day", "new secret")
    assert "violin" not in everything(page)
    page.fill("entry", word="apple", result="2\n")
    page.lists("apple")
    page.shows("remarks", "begins today's game")
    page.click("#help .recent button")
    page.shows("word", "violin")
    assert len(find_all(page.browser, "#help .recent li")) == 1
    page.pass_days(2)
    page.browser.refresh()
    page.press("go-on")
    page.fill("entry", word="gravel", result="9000\n")
    page.shows("summary", "6 guesses")
    page.pass_days(3)
    page.press("start-today")
    page.shows("title", "Today's game")
    assert (page.words(), len(find_all(page.browser, "#help .recent li"))) == ([], 2)


def test_version_2_of_the_saved_game_opens_whole(page):
    saved = json.loads((Path(__file__).parent / "help-2.json").read_text())
    page.store("contexto.help", saved)
    page.open("contexto", wants="nudge")
    page.shows("date", "Mar 1")
    page.press("go-on")
    page.shows("nudges", "Try “peach”")
    page.shows("letters-summary", "4 letters, starts with P")
    page.shows("recent", "water")
