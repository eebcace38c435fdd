"""Running the bookmarklet on a game's page, against a server that records what it is sent."""

import html
import re
from urllib.parse import unquote

import requests
from flask import request
from selenium.webdriver.common.keys import Keys

from cluewise.web.app import create_app
from tests.sites.replicas import true_cards
from tests.support.browser import find, wait


def recording_app(settings):
    app = create_app(settings)
    app.asked, app.advises = [], True

    @app.before_request
    def record():
        if request.method == "POST":
            app.asked.append((request.path.removeprefix("/api/v1/"), request.get_json()))
            # A board in another language would have its tables built, which takes many seconds.
            return None if app.advises else {"clue": "ocean", "number": 2, "warnings": []}
        return None

    return app


def bookmarklet(server):
    """The link that /live offers."""
    page = requests.get(f"{server}/live", timeout=30).text
    return html.unescape(re.search(r'href="(javascript:[^"]+)"', page)[1])


def click_bookmark(browser, link):
    """Browsers run a bookmark's code as the user's own act, whatever the page's policy."""
    script = unquote(link.removeprefix("javascript:"))
    ran = browser.execute_cdp_cmd("Runtime.evaluate", {"expression": script, "userGesture": True})
    assert ran == {"result": {"type": "undefined"}}


def inside(browser, selector):
    """The visible matches in the panel, once there are some."""
    script = """return [...document.querySelector("cluewise-panel").shadowRoot
        .querySelectorAll(arguments[0])].filter((node) => node.checkVisibility())"""
    return wait(browser, lambda: browser.execute_script(script, selector))


def says(browser, text):
    wait(browser, lambda: text in inside(browser, "aside")[0].text)


class Tab:
    """The player's own tab."""

    def __init__(self, browser, cluewise, host):
        self.browser, self.cluewise, self.host = browser, cluewise, host

    def open(self, page, query=""):
        self.host.replies["/game"] = page
        self.browser.get(f"{self.host.address}/game{query}")
        return self.start()

    def open_horsepaste(self, replica, game, spymaster=False):
        replica.put("game", game)
        self.browser.get(f"{replica.address}/game")
        find(self.browser, "button.codemaster" if spymaster else "button.player").click()
        return self.start()

    def start(self, keep=False):
        self.cluewise.asked.clear()
        if not keep:
            self.browser.execute_script("sessionStorage.clear()")
        click_bookmark(self.browser, self.cluewise.link)
        return self

    def become(self, page):
        self.browser.execute_script("document.body.innerHTML = arguments[0]", page)
        return self

    def hear(self, clue="ocean 2"):
        inside(self.browser, "input")[0].send_keys(clue, Keys.ENTER)
        assert self.sent("codenames/legality")["clue"] == clue
        return self

    def sent(self, route):
        """The next request, with unknown colours spelt out."""
        wait(self.browser, lambda: self.cluewise.asked)
        path, body = self.cluewise.asked.pop(0)
        assert path == route
        for card in body.get("cards", ()):
            card.setdefault("color", None)
        return body

    def check(self, stage, spymaster, cards=None):
        """That a captured stage is read as its truth."""
        if stage["truth"].get("winner") or stage["truth"].get("outcome"):
            says(self.browser, "The game is over.")
            assert self.cluewise.asked == []
            return None
        body = self.sent("codenames/clues") if spymaster else self.hear().sent("codenames/guesses")
        assert body["cards"] == (cards or true_cards(stage, with_key=spymaster))
        return body
