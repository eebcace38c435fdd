"""The Live games page, and the `fetch` examples on it and in the manual."""

import re
from pathlib import Path
from urllib.parse import unquote

from tests.sites.panel import inside
from tests.sites.replicas import WORDS, classic
from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, find_all, script_errors, wait

MANUAL = Path(__file__).parents[2] / "docs" / "live-sites.md"
FIREFOX_LONGEST_BOOKMARK = 65_536


def table_from(browser, example):
    """What an example prints when it is pasted into the console."""
    catch = "let rows; const console = { table: (shown) => (rows = shown) };"
    return browser.execute_script(f"return (async () => {{ {catch}\n{example}\nreturn rows }})()")


def test_the_bookmarklet_and_the_snippet_are_one_script(browser, cluewise, horsepaste):
    browser.get(f"{cluewise.address}/live")
    link = find(browser, "#bookmarklet").get_dom_attribute("href")
    snippet = find(browser, "#snippet").get_property("value")
    assert unquote(link) == f"javascript:{snippet}"
    assert browser.execute_script("return new URL(arguments[0]).href", link) == link
    assert len(link) < FIREFOX_LONGEST_BOOKMARK
    find(browser, "a[href$='bookmarklet.js']").click()
    assert find(browser, "pre").get_property("textContent") == snippet

    browser.get(f"{horsepaste.address}/game")
    browser.execute_script("location.href = arguments[0]", link)
    wait(browser, lambda: find_all(browser, "cluewise-panel"))
    assert inside(browser, "input")


def test_the_page_copies_and_is_accessible(browser, cluewise):
    browser.get(f"{cluewise.address}/live")
    find(browser, "#bookmarklet").click()
    assert "Drag it" in find(browser, "#drag-hint").text
    browser.execute_script("navigator.clipboard.writeText = async (text) => (window.text = text)")
    find(browser, "[data-copies=snippet]").click()
    assert "new Follower(" in wait(browser, lambda: browser.execute_script("return window.text"))
    for scheme in ("light", "dark"):
        with color_scheme(browser, scheme):
            assert serious_faults(browser) == []
    assert script_errors(browser) == []


def test_the_examples_run_as_written_on_a_games_page(browser, cluewise, horsepaste):
    browser.get(f"{cluewise.address}/live")
    on_page = [code.text for code in find_all(browser, ".example code")]
    manual = MANUAL.read_text(encoding="utf-8").replace("http://127.0.0.1:5000", cluewise.address)
    horsepaste.put("game", classic())
    browser.get(f"{horsepaste.address}/game")
    find(browser, ".cell")
    examples = [*on_page, *re.findall(r"```js\n(.*?)```", manual, re.DOTALL)]
    clues, suggestions, live_clues, guesses = (table_from(browser, code) for code in examples)
    assert set(clues[0]["targets"]) <= {"WHALE", "SHIP"}
    assert len(suggestions) == 5
    assert set(live_clues[0]["targets"]) <= set(WORDS[:9])
    assert guesses[0]["word"] in WORDS[:5]
