"""The assistant page, as a player uses it."""

import json
import re
from urllib.parse import quote

from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select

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
MARKED = "[data-mark=target], [data-mark=danger]"


def fragment(**state):
    return "#state=" + quote(json.dumps({"version": 1, **state}))


class Assistant:
    def __init__(self, browser, server):
        self.browser = browser
        self.address = f"{server}/codenames"

    def open(self, cards=CARDS, mode="spymaster", **state):
        self.browser.get(self.address + fragment(cards=cards, mode=mode, **state))
        self.until(lambda: self.words() == [card["word"] for card in cards])

    def until(self, condition):
        return wait(self.browser, condition)

    def find(self, selector):
        return find(self.browser, selector)

    def all(self, selector):
        return find_all(self.browser, selector)

    def each(self, selector, member="textContent"):
        """Read at one moment, so that a redraw cannot come in between."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e[arguments[1]])"
        return self.browser.execute_script(script, selector, member)

    def click(self, selector):
        self.find(selector).click()

    def choose(self, name, value):
        self.click(f"label:has([name={name}][value='{value}'])")

    def select(self, name, value):
        Select(self.find(f"select[name={name}]")).select_by_value(value)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def tap(self, word):
        self.click(f"#board [aria-label^='{word}']")

    def words(self, which=""):
        return self.each(f"#board .card{which} .card-word")

    def labels(self):
        """Without the marks of a clue that the pointer happens to rest on."""
        labels = self.each("#board .card", "ariaLabel")
        return [re.sub(r", (target|\S+ risk)$", "", label) for label in labels]

    def clues(self):
        """The word, number and targets of each clue, once the list is up to date."""
        rows = self.until(lambda: self.each("#clues:not([aria-busy]) .clue", "innerText"))
        lines = [row.splitlines() for row in rows]
        return [(head[:-2], int(head[-1]), set(aim.split(" · "))) for head, _, aim, *_ in lines]

    def says(self, selector, text):
        self.until(lambda: text in "".join(self.each(selector)))

    def paste(self, text):
        self.click("#paste")
        self.find("#paste-text").send_keys(text)
        self.click("#paste-dialog .primary")

    def hear(self, text):
        self.find("#hear [name=clue]").send_keys(text, "\n")
