"""Running the bookmarklet on a game's page, against a server that records what it is sent."""

import html
import re
from urllib.parse import unquote

import requests
from flask import request

from cluewise.web.app import create_app
from tests.support.browser import wait


def recording_app(settings):
    app = create_app(settings)
    app.asked = []

    @app.before_request
    def record():
        if request.method == "POST":
            app.asked.append((request.path.removeprefix("/api/v1/"), request.get_json()))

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
