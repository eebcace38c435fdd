"""What every page shares."""

import re
from types import SimpleNamespace

from flask import render_template

from cluewise.bench.loopback import serving
from cluewise.web.preparation import Step
from tests.support.axe import serious_faults
from tests.support.browser import find, find_all, wait


def test_every_link_on_the_home_page_opens(client):
    paths = set(re.findall(r'(?:href|src)="(/[^"#]*)', client.get("/").text))
    assert {"/codenames", "/contexto", "/semantle", "/play", "/live", "/docs"} <= paths
    for path in paths:
        with client.get(path) as reply:
            assert reply.status_code == 200, path


def test_the_current_page_is_marked(bare_client):
    marked = re.findall(r'href="(\S+)" aria-current', bare_client.get("/codenames").text)
    assert marked == ["/codenames"]


def test_a_missing_model_is_named_with_its_command(bare_client):
    assert "<code>cluewise model fetch " in bare_client.get("/").text


def test_advice_on_models_can_be_put_away_for_good(bare_client, browser):
    with serving(bare_client.application) as address:
        browser.get(f"{address}/semantle")
        assert serious_faults(browser) == []
        find(browser, "main > .tip button").click()
        browser.refresh()
        shown = [tip.text for tip in find_all(browser, ".tip") if tip.is_displayed()]
        assert len(shown) == 1 and "word2vec" in shown[0]


def test_a_first_run_that_gets_no_model_says_so_and_is_put_away(bare_client, browser):
    preparation = SimpleNamespace(step=Step("Downloading GloVe", 0.37))
    bare_client.application.extensions["cluewise.preparation"] = preparation
    with serving(bare_client.application) as address:
        browser.get(address)
        banner = find(browser, "#first-run")
        wait(browser, lambda: "37%" in banner.text)
        preparation.step = None
        wait(browser, lambda: "No model could be installed" in banner.text)
        assert "Downloading" not in banner.text
        find(browser, "#first-run button").click()
        assert not banner.is_displayed()


def test_a_guest_in_a_room_is_not_told_to_install_models(bare_client):
    link = bare_client.post("/api/v1/rooms", json={}).json["url"]
    page = bare_client.get(link)
    assert page.status_code == 200 and "model fetch" not in page.text


def test_markup_in_a_sentence_is_text(bare_client):
    with bare_client.application.test_request_context():
        page = render_template("error.html", status=400, message="<i>a</i> `<b>`")
    assert "&lt;i&gt;a&lt;/i&gt; <code>&lt;b&gt;</code>" in page
