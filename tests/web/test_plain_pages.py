"""/docs, /board and /horsepaste in Chromium."""

import pytest

from cluewise.bench.loopback import serving
from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, script_errors, wait


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_reference_loads_from_this_server_and_runs_a_request(browser, server, scheme):
    with color_scheme(browser, scheme):
        browser.get(f"{server}/docs")
        find(browser, "[data-path='/api/v1/codenames/clues']").click()
        find(browser, ".execute").click()
        assert '"p_assassin"' in find(browser, ".live-responses-table .highlight-code").text
        assert serious_faults(browser) == []
    loaded = browser.execute_script("return performance.getEntriesByType('resource')")
    assert all(entry["name"].startswith(server) for entry in loaded)
    assert script_errors(browser) == []


def test_the_board_form_shows_an_error_and_then_clues_as_text(browser, server):
    browser.get(f"{server}/board")
    find(browser, "[name=board]").send_keys("blue: whale, shark\n<i>pink</i>: moon")
    find(browser, "button.primary").click()
    assert find(browser, "#problem").text.startswith("Line 2 (“<i>pink</i>: moon”)")

    find(browser, "[name=board]").clear()
    find(browser, "[name=board]").send_keys("blue: whale, shark\nred: <b>tag</b>, moon")
    find(browser, "[name=count]").send_keys("\n")
    display = find(browser, "#display").text
    assert display.startswith("10 clues for 2 words")
    assert "<b>tag</b>, red" in display
    assert serious_faults(browser) == []
    assert script_errors(browser) == []


def test_the_horsepaste_form_hides_the_answers(browser, linked_app, horsepaste):
    with serving(linked_app) as address:
        browser.get(f"{address}/horsepaste")
        find(browser, "[name=horsepaste]").send_keys(f"{horsepaste.link}\n")
        display = find(browser, "#display").text
    assert " for 2" in display
    assert "---" not in display
    assert serious_faults(browser) == []


def test_the_one_liner_copies_a_board_that_can_be_read(browser, server, client, horsepaste):
    browser.get(f"{server}/board")
    code = browser.execute_script("return document.querySelector('#one-liner').textContent")
    browser.get(horsepaste.link)
    find(browser, "button.codemaster").click()
    copied = wait(browser, lambda: browser.execute_script(f"const copy = String; return {code}"))
    cards = client.post("/api/v1/boards/parse", json={"text": copied}).json["cards"]
    assert (len(cards), cards[0]) == (25, {"word": "whale", "color": "red", "revealed": False})


def test_the_reference_does_not_keep_the_address_of_its_first_reader(bare_client):
    assert "first.localhost" not in bare_client.get("http://first.localhost/openapi.json").text
