import json
from datetime import date, timedelta
from urllib.parse import quote

import pytest
from selenium.webdriver.support.select import Select

from cluewise.bench.loopback import serving
from cluewise.hunt.practice.game import Practice
from cluewise.hunt.practice.oracles import ContextoOracle, SemantleOracle
from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import double_click, find, find_all, script_errors, second_tab, wait

MARKUP = "<img src=x onerror=alert(1)>"


class Page:
    """One game's page. Only one tab is visible, so a part's name is enough to find it."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server

    def open(self, game, tab="help", state=None):
        fragment = f"#state={quote(json.dumps({'version': 1, **state}))}" if state else ""
        self.browser.get(f"{self.server}/{game}{fragment}")
        self.click(f"#{tab}-tab")

    def click(self, selector):
        find(self.browser, selector).click()

    def press(self, part):
        self.click(f"[data-part={part}]")

    def fill(self, form, **fields):
        for name, text in fields.items():
            field = find(self.browser, f"[data-part={form}] [name={name}]")
            field.clear()
            field.send_keys(text)

    def text(self, part):
        return find(self.browser, f"[data-part={part}]").text

    def shows(self, part, text):
        return wait(self.browser, lambda: text in self.text(part), 60)

    def words(self):
        rows = "[role=tabpanel]:not([hidden]) [data-part=guesses] .word"
        return [word.text for word in find_all(self.browser, rows)]

    def lists(self, *words):
        wait(self.browser, lambda: self.words() == list(words))

    def suggestion(self):
        field = find(self.browser, "[data-part=entry] [name=word]")
        return wait(self.browser, lambda: field.get_property("value"))

    def is_accessible(self):
        for scheme in ("light", "dark"):
            with color_scheme(self.browser, scheme):
                assert serious_faults(self.browser) == []
        self.browser.set_window_size(390, 800)
        overflow = (
            "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
        )
        assert self.browser.execute_script(overflow) == 0


@pytest.fixture
def page(browser, server):
    yield Page(browser, server)
    assert script_errors(browser) == []


def test_help_me_leads_to_the_win(page, real_models):
    oracle = ContextoOracle(real_models, "violin")
    page.open("contexto")
    for count in range(1, 12):
        row = oracle.answer(page.suggestion())
        page.fill("entry", result=f"{row.rank:,}\n")
        page.shows("summary", f"{count} guess")
        if row.won:
            break
    page.shows("heading", f"Solved in {count} guesses")
    assert page.text("word") == "violin"
    assert len(find_all(page.browser, "#help circle")) == count


def test_rows_can_be_pasted_edited_deleted_and_refused(page):
    page.open("contexto")
    page.press("open-paste")
    page.fill("paste", text="GUESSES: 3\ndog\n900\napple\n20\nwater\n1555\nwhat is this?")
    page.click("[value=add]")
    page.lists("apple", "dog", "water")
    page.shows("remarks", "Line 8")
    page.click("[aria-label='Edit water']")
    page.fill("edit", result="0\n")
    page.shows("edit-errors", "must be from 1")
    page.fill("edit", result="15\n")
    page.lists("water", "apple", "dog")
    page.click("[aria-label='Edit dog']")
    page.click("[value=delete]")
    page.lists("water", "apple")
    page.press("undo")
    page.browser.refresh()
    page.lists("water", "apple", "dog")
    refused = page.suggestion()
    page.click("[name=refuse]")
    page.shows("refused", refused)
    assert page.suggestion() != refused
    page.is_accessible()


def test_semantle_takes_a_hand_over_and_shows_markup_as_text(page):
    guesses = [
        {"word": "capitulate", "similarity": 41.6, "percentile": 980},
        {"word": MARKUP, "similarity": -3.59},
    ]
    story = {"nearest": 60.5, "tenth": 45, "thousandth": 26}
    page.open("semantle", "play")
    page.browser.get(
        f"{page.server}/semantle#state="
        + quote(json.dumps({"version": 1, "guesses": guesses, "story": story}))
    )
    page.lists("capitulate", MARKUP)
    page.shows("guesses", "very close · 980/1000")
    page.shows("warnings", MARKUP)
    assert page.text("story-summary") == "60.5, 45, 26"
    assert find_all(page.browser, "main img") == []
    notice = find(page.browser, "#help > .notice").text
    assert "about 3 guesses" in notice and "cluewise model fetch word2vec" in notice
    page.is_accessible()


def test_a_table_pasted_into_the_word_field_can_replace_the_game(page):
    page.open("semantle", state={"guesses": [{"word": "gravel", "similarity": 3}]})
    page.browser.execute_script(
        """const clipboardData = new DataTransfer();
        clipboardData.setData("text", arguments[1]);
        arguments[0].dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));""",
        find(page.browser, "[name=word]"),
        "3\tidea\t-3.59\t(cold)\n2\tprevail\t100.00\tFOUND!\n1\twin\t40.28\t972/1000",
    )
    page.click("[value=replace]")
    page.lists("prevail", "win", "idea")
    page.shows("heading", "Solved in 2 guesses")


def test_a_lost_minus_sign_is_marked_and_an_outage_loses_nothing(page, real_models):
    oracle = SemantleOracle(real_models, "violin")
    rows = [oracle.answer(word) for word in ("piano", "gravel", "weather", "friend", "idea")]
    guesses = [{"word": row.word, "similarity": row.similarity} for row in rows]
    page.open("semantle", state={"guesses": guesses})
    page.fill("entry", result=f"dog −{oracle.answer('dog').similarity}\n")
    page.shows("guesses", "dog\ncheck this")
    page.browser.set_network_conditions(offline=True, latency=0, throughput=0)
    try:
        page.press("undo")
        page.shows("failures", "not answering")
    finally:
        page.browser.delete_network_conditions()
    page.press("retry")
    page.shows("word", "violin")


def test_version_1_of_the_saved_game_opens_and_outlives_a_bad_link(page):
    saved = (
        '{"version":1,"guesses":[{"word":"gun","worse_than":500},{"word":"apple","rank":2}],'
        '"rejected":["tart"],"story":null,'
        '"options":{"strategy":"discovery","nouns_only":true,"uncertainty":2}}'
    )
    page.browser.get(f"{page.server}/healthz")
    page.browser.execute_script("localStorage['cluewise.contexto.help'] = arguments[0]", saved)
    page.open("contexto", state={"guesses": [{"word": "win", "similarity": 40.28}]})
    page.shows("errors", "This link")
    page.lists("apple", "gun")
    page.shows("refused", "tart")
    assert find_all(page.browser, "#help [name=strategy]")[0].get_property("value") == "discovery"


@pytest.mark.parametrize(("game", "count"), [("contexto", 2), ("semantle", 3)])
def test_playing_across_a_reload(page, app, real_models, game, count):
    page.open(game, "play")
    page.shows("title", "Daily game")
    kept = json.loads(page.browser.execute_script(f"return localStorage['cluewise.{game}.play']"))
    secret = Practice.open(real_models, app.secret_key, kept["daily"]["id"]).oracle.secret
    page.fill("entry", word="gneiss\ngneiss\n")
    page.shows("errors", "tried “gneiss” already")
    page.shows("share", "Best so far: gneiss")
    page.fill("entry", word=f"{MARKUP}\n")
    page.shows("errors", MARKUP)
    page.click("[name=hint]")
    page.shows("tally", "· 1 hint")
    page.browser.refresh()
    page.shows("tally", "· 1 hint")
    page.fill("entry", word=f"{secret}\n")
    page.shows("end", f"You found it in {count} guesses\n{secret}")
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
    page.browser.get(f"{page.server}/healthz")
    page.browser.execute_script("localStorage['cluewise.contexto.play'] = arguments[0]", saved)
    page.open("contexto", "play")
    page.shows("errors", "could not go on")
    page.shows("title", "Random game")


def test_a_replaced_hunt_is_kept_but_one_that_goes_on_is_not_listed(page):
    first = [{"word": "water", "rank": 1555}]
    page.open("contexto", state={"guesses": first})
    page.open("contexto", state={"guesses": [*first, {"word": "cake", "rank": 144}]})
    page.lists("cake", "water")
    page.open("contexto", state={"guesses": [{"word": "dog", "rank": 9}]})
    page.lists("dog")
    double_click(page.browser, find(page.browser, "[data-part=clear]"))
    page.browser.refresh()
    assert [row.text for row in find_all(page.browser, "#help .recent span")] == [
        "dog",
        "water, cake",
    ]
    page.click("#help .recent li:last-child button")
    page.lists("cake", "water")
    page.is_accessible()


def test_two_tabs_of_help_me_stay_in_step(page):
    page.open("contexto")
    page.fill("entry", result="water 1555\n")
    page.lists("water")
    with second_tab(page.browser, f"{page.server}/contexto") as switch:
        page.fill("entry", result="cake 144\n")
        page.lists("cake", "water")
        switch(0)
        page.lists("cake", "water")
        assert not find(page.browser, "[data-part=undo]").is_enabled()
        page.fill("entry", result="dog 9\n")
        switch(1)
        page.lists("dog", "cake", "water")


def test_a_second_tab_does_not_erase_a_won_daily_game(page, app, real_models):
    page.open("contexto", "play")
    page.shows("title", "Daily game")
    kept = json.loads(page.browser.execute_script("return localStorage['cluewise.contexto.play']"))
    secret = Practice.open(real_models, app.secret_key, kept["daily"]["id"]).oracle.secret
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
    saved = json.dumps({"version": 1, "kind": "daily", "daily": daily, "random": None})
    page.browser.get(f"{page.server}/healthz")
    page.browser.execute_script("localStorage['cluewise.contexto.play'] = arguments[0]", saved)
    page.open("contexto", "play")
    page.shows("tally", "0 guesses")
    page.shows("recent", f"Daily game of {day}")
    page.click("#play .recent button")
    page.lists("gneiss")


def test_watching_can_be_paused_and_stepped(page):
    page.open("contexto", "watch")
    page.fill("setup", secret="xqzzyv\n")
    page.shows("errors", "cannot be the secret")
    Select(find(page.browser, "[name=strategy]")).select_by_value("discovery")
    page.fill("setup", secret="gneiss\n")
    page.shows("toggle", "Pause")
    page.browser.refresh()
    page.shows("toggle", "Go on")
    count = len(page.words())
    page.press("step")
    wait(page.browser, lambda: len(page.words()) == count + 1)
    Select(find(page.browser, "[name=strategy]")).select_by_value("bayes")
    page.fill("setup", secret="violin\n")
    page.shows("status", "guesses: violin.")
    page.is_accessible()


def test_the_benchmark_fills_its_table_and_histogram(page):
    page.open("semantle", "benchmark")
    page.fill("setup", games="100\n")
    page.shows("status", "of 200 games")
    page.press("stop")
    wait(page.browser, find(page.browser, "[data-part=start]").is_enabled)
    page.fill("setup", games="2\n")
    page.shows("status", "4 of 4 games")
    page.browser.refresh()
    assert [row.split()[:2] for row in page.text("table").splitlines()] == [
        ["bayes", "2/2"],
        ["filter", "2/2"],
    ]
    bars = [bar.get_property("textContent") for bar in find_all(page.browser, "#benchmark rect")]
    assert sum(int(bar.rpartition(" ")[2]) for bar in bars) == 4
    page.is_accessible()


def test_the_real_game_goes_on_after_an_outage(browser, site, new_home):
    settings = Settings(home=new_home(), sites=(("contexto", site.address),))
    site.script = [({"error": "This word doesn't count"}, 404), *[("Busy", 503)] * 3]
    with serving(create_app(settings)) as address:
        page = Page(browser, address)
        page.open("contexto", "live")
        page.fill("setup", number="278\n")
        page.shows("errors", "503")
        page.shows("refused", site.calls[0].rpartition("/")[2])
        page.press("toggle")
        page.shows("status", "guesses: pear.")
        assert page.text("title") == "Contexto #278"
        page.is_accessible()
