"""The assistant page, as a player uses it."""

import json
import re
from urllib.parse import quote

from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select

from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, find_all, wait

KEY = {
    "red": "WHALE SHIP OCTOPUS APPLE LEMON DOCTOR NURSE MOON TRAIN",
    "blue": "PIANO OPERA FLUTE CASTLE KNIGHT SPIDER BANK PAPER",
    "neutral": "CHAIR BOOT MILLIONAIRE EGYPT ROBOT CANDLE TENNIS",
    "assassin": "NINJA",
}
CARDS = [
    {"word": word, "color": color, "revealed": False}
    for color, words in KEY.items()
    for word in words.split()
]
RED, BLUE = KEY["red"].split(), KEY["blue"].split()
UNKEYED = [{"word": card["word"]} for card in CARDS]
# One side of a Duet key: its agents are the red cards above.
DUET_KEY = dict.fromkeys(RED, "green") | dict.fromkeys(("PIANO", "TENNIS", "NINJA"), "assassin")
DUET = [card | {"color": DUET_KEY.get(card["word"], "neutral")} for card in UNKEYED]
# For the browser to keep scripts. To ask again for all fifty doubles the cost of loading a page.
CACHE_SECONDS = 3600
MARKED = "[data-mark=target], [data-mark=danger]"

READ_CLUES = """
const texts = (clue, part) => [...clue.querySelectorAll(part)].map((each) => each.textContent);
return [...document.querySelectorAll(`${arguments[0]}:not([aria-busy]) .clue`)]
  .map((clue) => [texts(clue, ".clue-word")[0], texts(clue, ".clue-targets b")]);
"""
SHOWS = "return [...document.querySelectorAll(arguments[0])].some((e) => e.checkVisibility())"
# The middle of the first match that is on show, once nothing else lies over it.
AIM = """
const part = [...document.querySelectorAll(arguments[0])].find((each) => each.checkVisibility());
for (const block of part ? ["nearest", "center"] : []) {
  part.scrollIntoView({ block });
  const box = part.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (part.contains(document.elementFromPoint(x, y))) return { x, y };
}
"""
# Advice may arrive and move the page under the mouse. Such a click is kept from doing anything.
GUARD = """
const [selector, guard] = [arguments[0], (window.guard = { missed: false })];
for (const type of ["pointerdown", "pointerup", "click"]) {
  const check = (event) => {
    if (window.guard !== guard) return;
    const under = document.elementFromPoint(event.x, event.y);
    guard.missed ||= type !== "click" && !under?.closest(selector);
    if (!guard.missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(type, check, { capture: true, once: true });
}
"""
HAS_MISSED = "const missed = window.guard?.missed; window.guard = null; return missed"
RECORD_REQUESTS = """
const real = fetch;
window.asked = {};
window.fetch = (path, options) => {
  asked[path] = JSON.parse(options.body ?? null);
  return real(path, options);
};
"""


def fragment(**state):
    return "#state=" + quote(json.dumps({"version": 1, **state}))


def card_called(word):
    return f"#board [aria-label='{word}' i], #board [aria-label^='{word},' i]"


class Assistant:
    def __init__(self, browser, server):
        self.browser = browser
        self.address = f"{server}/codenames"

    def open(self, cards=CARDS, mode="spymaster", **state):
        self.browser.get(self.address + fragment(cards=cards, mode=mode, **state))
        self.until(lambda: "#" not in self.browser.current_url)
        self.until(lambda: self.words() == [card["word"] for card in cards])

    def start(self, way):
        """Presses one of the ways to start a game."""
        if self.each(".start", "hidden") != [False]:
            self.click("#new")
        self.click(f"#{way}")

    def until(self, condition):
        return wait(self.browser, condition)

    def find(self, selector):
        return find(self.browser, selector)

    def all(self, selector):
        return find_all(self.browser, selector)

    def shows(self, selector):
        return self.browser.execute_script(SHOWS, selector)

    def faults(self):
        """What axe-core finds, in light and in dark, once nothing is on its way."""
        self.until(lambda: not self.shows("[aria-busy]"))
        found = []
        for scheme in ("light", "dark"):
            with color_scheme(self.browser, scheme):
                found += serious_faults(self.browser)
        return found

    def each(self, selector, member="textContent"):
        """Read at one moment, so that a redraw cannot come in between."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e[arguments[1]])"
        return self.browser.execute_script(script, selector, member)

    def click(self, selector):
        """With the real mouse, but in a third of the time that WebDriver's own click takes."""

        def lands():
            if not (spot := self.browser.execute_script(GUARD + AIM, selector)):
                return False
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": 1, **spot}
                self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", click)
            return not self.browser.execute_script(HAS_MISSED)

        self.until(lands)

    def choose(self, name, value):
        self.click(f"label:has([name={name}][value='{value}'])")

    def chosen(self, name):
        (value,) = self.each(f"[name={name}]:checked", "value")
        return value

    def select(self, name, value):
        Select(self.find(f"select[name={name}]")).select_by_value(value)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def card(self, word):
        return self.find(card_called(word))

    def tap(self, *words):
        for word in words:
            self.click(card_called(word))

    def touch(self, color, *words):
        """Taps cards whose colour the page has to be told."""
        for word in words:
            self.tap(word)
            self.click(f"#touch-colors [value={color}]")

    def words(self, which=""):
        return self.each(f"#board .card{which} .card-word")

    def labels(self):
        """Without the marks of the clue that is lit."""
        labels = self.each("#board .card", "ariaLabel")
        return [re.sub(r", (target|\S+ risk|#\d)$", "", label) for label in labels]

    def clues(self, among="#clues"):
        """The word, number and targets of each clue, once the list is up to date."""
        rows = self.until(lambda: self.browser.execute_script(READ_CLUES, among))
        return [(head[:-2], int(head[-1]), {aim.upper() for aim in aims}) for head, aims in rows]

    def give(self):
        """Gives the best clue."""
        best = self.clues()[0]
        self.click("#clues .give")
        return best

    def status(self):
        return self.each("#headline")[0]

    def counts(self):
        return [int(count) for count in self.each("#counts strong")]

    def says(self, selector, text):
        self.until(lambda: text in "".join(self.each(selector)))

    def paste(self, text):
        self.start("paste")
        self.find("#paste-text").send_keys(text)
        self.click("#paste-dialog .primary")

    def hear(self, text, button="#heard"):
        self.find("#hear [name=clue]").send_keys(text)
        self.click(button)
        self.until(lambda: self.each("#hear [name=clue]", "value") == [""])

    def heard(self):
        return self.each("#turns .clue-word")

    def share(self, with_key=False):
        self.click("#share")
        if with_key:
            self.click("#share-key")
        (link,) = self.each("#share-link", "value")
        self.click("#share-dialog [data-closes]")
        return link

    def forget(self):
        """Becomes somebody else's browser."""
        self.browser.execute_script("localStorage.clear(); sessionStorage.clear()")
        self.browser.get("about:blank")

    def asked(self, route):
        """The body of the last request to a route since `record()`, once nothing is on its way."""
        self.until(lambda: not self.all("[aria-busy]"))
        return self.browser.execute_script("return asked[arguments[0]]", f"/api/v1/{route}")

    def record(self):
        self.browser.execute_script(RECORD_REQUESTS)
