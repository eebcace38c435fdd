"""Driving the Contexto and Semantle pages."""

import json
from urllib.parse import quote

from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import wait

MARKUP = "<img src=x onerror=alert(1)>"

# A page is read in one call to the browser, which costs far less than one for each element.
_SHOWN = "[...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())"


class Page:
    """One game's page. Only one tab is visible, so a part's name is enough to find it."""

    def __init__(self, browser, server):
        self.browser, self.server, self.clocks = browser, server, []

    def open(self, game, tab="help", state=None, wants="solution"):
        """`wants` is what the player has told Help me before, if anything."""
        if wants:
            self.store("hunt.wish", {"version": 1, "wants": wants})
        fragment = f"#state={quote(json.dumps({'version': 1, **state}))}" if state else ""
        self.browser.get(f"{self.server}/{game}{fragment or f'#{tab}'}")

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
        self._on_each_load(script)

    def hurry(self, timer):
        """In pages opened from now on, this timer's waits of up to a second take a tenth."""
        self._on_each_load(f"""{{ const real = {timer};
            {timer} = (act, ms, ...more) => real(act, ms <= 1000 ? ms / 10 : ms, ...more); }}""")

    def _on_each_load(self, script):
        added = self.browser.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": script}
        )
        self.clocks.append(added)

    def restore_clock(self):
        for added in self.clocks:
            self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)

    def is_shown(self, part):
        return bool(self.texts(f"[data-part={part}]"))

    def texts(self, selector):
        script = f"return {_SHOWN}.map((each) => each.innerText.trim())"
        found = self.browser.execute_script(script, selector)
        return [text.replace("\n\n", "\n") for text in found]

    def find(self, selector):
        script = f"return {_SHOWN}[0]"
        return wait(self.browser, lambda: self.browser.execute_script(script, selector))

    def unfold(self, part):
        self.click(f"details:has([data-part={part}]) summary")

    def click(self, selector):
        """Tries again if the element is drawn anew before the click."""
        wait(self.browser, lambda: self.find(selector).click() or True)

    def press(self, part):
        self.click(f"[data-part={part}]")

    def fill(self, form, **fields):
        for name, text in fields.items():
            field = self.find(f"[data-part={form}] [name={name}]")
            field.clear()
            field.send_keys(text)

    def paste(self, text, button="add"):
        self.press("open-paste")
        self.browser.execute_script("arguments[0].focus()", self.find("[name=text]"))
        self.browser.execute_cdp_cmd("Input.insertText", {"text": text})
        self.click(f"[value={button}]")

    def text(self, part):
        return wait(self.browser, lambda: self.texts(f"[data-part={part}]"))[0]

    def shows(self, part, text):
        return wait(self.browser, lambda: text in self.text(part), 60)

    def words(self):
        return self.texts("[data-part=guesses] .word")

    def lists(self, *words):
        wait(self.browser, lambda: self.words() == list(words))

    def suggestion(self):
        field = self.find("[data-part=entry] [name=word]")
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
