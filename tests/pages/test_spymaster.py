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


def test_the_best_clue_is_lit_until_another_is_pointed_at(page):
    def is_lit(place):
        page.until(lambda: set(page.words("[data-mark=target]")) == clues[place][2])
        dangers = page.each(f"#clues li:nth-child({place + 1}) .clue-dangers b")
        assert sorted(page.words("[data-mark=danger]")) == sorted(dangers)

    page.open()
    clues = page.clues()
    odds = page.each(".clue-odds")[0]
    assert re.fullmatch(r">?\d+% (all )?found · <?\d+% assassin · \d\.\d on average", odds)
    ActionChains(page.browser).move_to_element(page.all(".clue")[2]).perform()
    is_lit(2)
    ActionChains(page.browser).move_to_element(page.find(".assistant h1")).perform()
    is_lit(0)


def test_targets_and_dangers_show_their_reasons(page, client):
    page.open()
    page.clues()
    body = {"cards": CARDS, "team": "red", "limit": 8}
    clues = client.post("/api/v1/codenames/clues", json=body).json["clues"]
    for clue, row in zip(clues, page.each(".clue"), strict=True):
        dangers = [card["word"] for card in clue["dangers"] if card["probability"] >= 0.02]
        for word in {*clue["targets"], *dangers} & set(clue["reasons"]):
            assert f"{word}: {clue['reasons'][word]}" in row
    assert page.all(".clue-targets .reason")


def test_my_clue_is_scored_as_ours_are_and_can_be_given(page):
    page.open()
    word, number, targets = page.clues()[0]
    field = page.find("#own-clue")
    field.send_keys("whales")
    page.says("#legality", "Not legal")
    page.says("#scored .give", "Give anyway")
    field.send_keys(Keys.BACKSPACE * 6, f"{word} {number}")
    page.until(lambda: page.clues("#scored") == [(word, number, targets)])
    assert page.each("#scored .clue-odds") == page.each("#clues .clue-odds")[:1]
    assert not page.shows("#legality")
    page.click("#scored .give")
    assert page.status() == f"{word} {number}"
    assert set(page.each("#given-targets b")) == targets


def test_my_clue_is_scored_for_the_picked_cards(page):
    page.open()
    page.choose("tool", "pick")
    page.tap("APPLE", "MOON")
    page.find("#own-clue").send_keys("round")
    page.until(lambda: page.clues("#scored") == [("round", 2, {"APPLE", "MOON"})])
    page.clues()
    assert page.each(".clue[aria-pressed=true] .clue-word") == ["round 2"]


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


def test_picked_cards_get_their_own_clues(page):
    page.open()
    page.choose("tool", "pick")
    for word in ("APPLE", "PIANO", "LEMON"):
        page.tap(word)
    assert all(targets == {"APPLE", "LEMON"} for _, _, targets in page.clues())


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
    assert not page.all(".spot")
    page.click("#chart summary")
    page.says("#map:not([aria-busy])", "★")
    page.click("#clusters button:enabled")
    cluster = set(page.each("#clusters [aria-pressed=true]")[0].split(" · "))
    assert page.clues()[0][2] == cluster & set(KEY["red"].split())


def test_the_map_turns_in_three_dimensions(page):
    def drawing():
        return page.each("#map", "innerHTML")

    page.open()
    page.clues()
    page.click("#chart summary")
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
    page.choose("team", "red")
    page.click("#chart summary")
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
