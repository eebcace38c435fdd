"""Driving the Contexto and Semantle pages."""

import json
from urllib.parse import quote

from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, find_all, wait

MARKUP = "<img src=x onerror=alert(1)>"


class Page:
    """One game's page. Only one tab is visible, so a part's name is enough to find it."""

    def __init__(self, browser, server):
        self.browser, self.server, self.clocks = browser, server, []

    def open(self, game, tab="help", state=None, wants="solution"):
        """`wants` is what the player has told Help me before, if anything."""
        if wants:
            self.store("hunt.wish", {"version": 1, "wants": wants})
        fragment = f"#state={quote(json.dumps({'version': 1, **state}))}" if state else ""
        self.browser.get(f"{self.server}/{game}{fragment}")
        self.click(f"#{tab}-tab")

    def store(self, name, saved):
        if not self.browser.current_url.startswith(self.server):
            self.browser.get(f"{self.server}/healthz")
        script = "localStorage[arguments[0]] = arguments[1]"
        self.browser.execute_script(script, f"cluewise.{name}", json.dumps(saved))

    def stored(self, name):
        return json.loads(self.browser.execute_script(f"return localStorage['cluewise.{name}']"))

    def pass_days(self, days):
        """Puts the clock ahead, in the open page and in those opened later."""
        script = f"""{{ window.realNow ??= Date.now;
            Date.now = () => realNow() + {days} * 86400000; }}"""
        self.browser.execute_script(script)
        added = self.browser.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": script}
        )
        self.clocks.append(added)

    def restore_clock(self):
        for added in self.clocks:
            self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)

    def is_shown(self, part):
        return any(e.is_displayed() for e in find_all(self.browser, f"[data-part={part}]"))

    def unfold(self, part):
        self.click(f"details:has([data-part={part}]) summary")

    def click(self, selector):
        find(self.browser, selector).click()

    def press(self, part):
        self.click(f"[data-part={part}]")

    def fill(self, form, **fields):
        for name, text in fields.items():
            field = find(self.browser, f"[data-part={form}] [name={name}]")
            field.clear()
            field.send_keys(text)

    def paste(self, text):
        self.press("open-paste")
        self.fill("paste", text=text)
        self.click("[value=add]")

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
