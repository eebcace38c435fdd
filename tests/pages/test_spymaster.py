"""Clues, the map and hiding the key."""

import re

from selenium.webdriver import ActionChains, Keys

from tests.pages.assistant import CARDS, KEY, MARKED

# Holds the next clue reply until `release()`, as a slow network would, past the reach of an abort.
HOLD_A_REPLY = """
const real = fetch;
window.fetch = async (path, options) => {
  if (!path.endsWith("/clues")) return real(path, options);
  window.fetch = real;
  const data = await (await real(path, { ...options, signal: null })).json();
  await new Promise((resolve) => (window.release = resolve));
  return { ok: true, json: async () => data };
};
"""


def test_pointing_at_a_clue_lights_its_cards(page):
    page.open()
    targets = page.clues()[0][2]
    odds = page.each(".clue-odds")[0]
    assert re.fullmatch(r"\d cards · >?\d+% all found · <?\d+% assassin", odds)
    ActionChains(page.browser).move_to_element(page.find(".clue")).perform()
    page.until(lambda: set(page.words("[data-mark=target]")) == targets)
    assert len(page.words("[data-mark=danger]")) == len(page.all("li:first-child .clue .symbol"))
    ActionChains(page.browser).move_to_element(page.find("h1")).perform()
    page.until(lambda: not page.all(MARKED))


def test_options_reach_the_spymaster(page, client):
    page.open()
    page.choose("team", "blue")
    page.choose("risk", "bold")
    page.select("number", "2")
    page.click("#options summary")
    page.select("strategy", "somers")
    page.find("[name=avoid]").send_keys("music, violin\n")
    asked = {"team": "blue", "risk": "bold", "number": 2, "strategy": "somers", "limit": 8}
    body = asked | {"cards": CARDS, "avoid": ["music", "violin"]}
    expected = client.post("/api/v1/codenames/clues", json=body).json["clues"]
    assert [word for word, _, _ in page.clues()] == [clue["word"] for clue in expected]


def test_a_given_clue_is_not_offered_again(page):
    page.open()
    given = page.clues()[0][0]
    page.click(".give")
    assert given not in [word for word, _, _ in page.clues()]
    page.says("#given", given)


def test_picked_cards_get_their_own_clues(page):
    page.open()
    page.choose("tool", "pick")
    for word in ("APPLE", "PIANO", "LEMON"):
        page.tap(word)
    assert all(targets == {"APPLE", "LEMON"} for _, _, targets in page.clues())


def test_a_clue_of_ones_own_is_judged(page):
    page.open()
    page.click("#trial summary")
    page.find("#trial-clue").send_keys("whales")
    page.says("#legality", "Not legal")
    page.find("#trial-clue").send_keys(Keys.BACKSPACE * 6, "citrus")
    page.says("#legality", "A legal clue")
    page.says("#trial-guesses li:first-child", "LEMON")


def test_warnings_are_shown(page):
    page.open([*CARDS[:-1], {"word": "NINJA"}])
    page.says("#clue-notices .warning", "NINJA")


def test_a_slow_reply_does_not_replace_a_newer_one(page):
    page.open()
    page.clues()
    page.browser.execute_script(HOLD_A_REPLY)
    page.choose("risk", "bold")
    page.until(lambda: page.browser.execute_script("return 'release' in window"))
    page.choose("team", "blue")
    newer = page.clues()
    page.browser.execute_async_script("release(); setTimeout(arguments[0])")
    assert page.clues() == newer
    assert newer[0][2] <= set(KEY["blue"].split())


def test_a_failed_request_can_be_tried_again(page):
    page.open()
    page.clues()
    page.browser.execute_script("window.real = fetch; fetch = () => Promise.reject(new Error())")
    page.tap("WHALE")
    page.says("#clue-notices", "not answering")
    assert not page.all(".clue")
    page.browser.execute_script("fetch = real")
    page.click("#clue-notices button")
    assert page.clues()


def test_a_cluster_is_picked_from_the_map(page):
    page.open()
    page.clues()
    page.says("#map:not([aria-busy])", "★")
    page.click("#clusters button:enabled")
    cluster = set(page.each("#clusters [aria-pressed=true]")[0].split(" · "))
    assert page.clues()[0][2] == cluster & set(KEY["red"].split())


def test_the_map_turns_in_three_dimensions(page):
    def drawing():
        return page.each("#map", "innerHTML")

    page.open()
    page.clues()
    page.choose("method", "tsne")
    page.choose("dimensions", "3")
    plot = page.find("#map.solid:not([aria-busy])")
    assert len(page.all(".card-spot")) == 25
    first = drawing()
    plot.send_keys(Keys.RIGHT)
    second = drawing()
    ActionChains(page.browser).drag_and_drop_by_offset(plot, 60, 20).perform()
    assert first != second != drawing()
    assert not page.words(".picked")


def test_hiding_the_key_hides_all_that_would_give_it_away(page):
    page.open()
    page.tap("PIANO")
    page.choose("tool", "pick")
    page.tap("WHALE")
    page.clues()
    page.click(".clue")
    page.says("#map", "★")
    page.click("#hide-key")
    assert page.words("[data-color]") == ["PIANO"]
    telling = f".clue, {MARKED}, .picked, .ray, .clue-spot, .spot[data-color], #clusters :enabled"
    assert not page.all(telling)
    assert "WHALE" not in page.find(".advice").text
    page.browser.refresh()
    page.until(lambda: page.words("[data-color]") == ["PIANO"])
    page.click("#hide-key")
    assert len(page.words("[data-color]")) == 25
