"""At a table with a phone: from photos to the first clue, and whole games by touch."""

import base64
import json
import random

import pytest

from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet
from tests.pages.assistant import CARDS
from tests.support.browser import middle, phone, swipe, unreadable_cards, wait

COLORS = {"R": "red", "B": "blue", "N": "neutral", "A": "assassin"}
# The camera's shutter, and then its "Use photo".
TAPS_A_PHOTO = 2

ON_FIRST_SCREEN = """
const { top, bottom, left, right } = document.querySelector(arguments[0]).getBoundingClientRect();
return scrollY === 0 && top >= 0 && bottom <= 844 && left >= 0 && right <= 390;
"""
OVERLAPPING_LINKS = """
const boxes = [...document.querySelectorAll("header a")].map((a) => a.getBoundingClientRect());
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
return boxes.some((one, place) => boxes.slice(0, place).some((other) => meet(one, other)));
"""
HAND_OVER_FILE = """
const [type, base64] = arguments;
const data = new DataTransfer();
const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
data.items.add(new File([bytes], "game.jpg", { type: "image/jpeg" }));
const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
"""


@pytest.fixture
def hand(page):
    with phone(page.browser):
        yield page


def truth(data, name):
    lines = (data / "photos" / "truth.jsonl").read_text(encoding="utf-8").splitlines()
    return next(entry for entry in map(json.loads, lines) if entry["file"] == name)


def labels_of(board, key):
    words = [word for row in board["rows"] for word in row]
    letters = "".join(key["colors"])
    return [f"{word}, {COLORS[letter]}" for word, letter in zip(words, letters, strict=True)]


def read(page, selector):
    """The first reading loads its models."""
    wait(page.browser, lambda: page.shows(selector), 120)


def test_the_first_clue_is_eight_taps_from_the_home_page(hand, server, data):
    taps = []

    def tap(selector, photo=None):
        swipe(hand.browser, middle(hand.browser, hand.find(selector)))
        taps.append(1 + TAPS_A_PHOTO * bool(photo))
        if photo:
            hand.until(lambda: hand.browser.execute_script("return opened.pop()") == "environment")
            hand.all("#photo-camera")[0].send_keys(str(data / "photos" / photo))

    hand.browser.get(server)
    tap(".hero .primary")
    hand.find("#photo")
    hand.browser.execute_script(
        """window.opened = [];
        HTMLInputElement.prototype.click = function () {
          opened.push(this.getAttribute("capture"));
        };"""
    )
    tap("#photo", "board-01.jpg")
    read(hand, "#photo-skip")
    tap("[data-with=no-key] [data-takes=key]", "key-01.jpg")
    read(hand, "#photo-use")
    tap("#photo-use")
    assert hand.clues()[0][2] <= set(hand.words("[data-color=blue]"))
    assert sum(taps) <= 8
    assert hand.labels() == labels_of(truth(data, "board-01.jpg"), truth(data, "key-01.jpg"))
    for part in ("#board", "#clues li"):
        assert hand.browser.execute_script(ON_FIRST_SCREEN, part)


@pytest.mark.parametrize("event", ["drop", "paste"])
def test_a_screenshot_can_be_dropped_or_pasted(page, data, event):
    page.open()
    picture = base64.b64encode((data / "photos" / "screenshot-01.jpg").read_bytes()).decode()
    page.browser.execute_script(HAND_OVER_FILE, event, picture)
    read(page, "#photo-use")
    page.click("#photo-use")
    shown = truth(data, "screenshot-01.jpg")
    page.until(lambda: page.labels() == labels_of(shown, shown))
    assert len(page.all("#recent li")) == 1


def test_the_board_and_the_best_clue_share_the_first_screen(hand):
    long = ("BOOMERANG", "WASHINGTON", "SCUBA DIVER", "KINDERGARTENKIND", "MERRY-GO-ROUND")
    hand.open([*({"word": word, "color": "red"} for word in long), *CARDS[5:]])
    hand.clues()
    for part in ("#board", "#clues li"):
        assert hand.browser.execute_script(ON_FIRST_SCREEN, part)
    assert hand.each("html", "scrollWidth") == [390]
    assert unreadable_cards(hand.browser) == []
    assert not hand.shows("#map")
    assert not hand.browser.execute_script(OVERLAPPING_LINKS)
    hand.choose("tool", "paint")
    tools = [label for label in hand.all(".table label") if label.is_displayed()]
    names = "Cover Pick Paint Edit Red Blue Bystander Assassin Classic Duet"
    assert [label.text for label in tools] == names.split()


def keyed(game, side):
    return [{"word": card.word, "color": card.color} for card in game.board(side)]


def open_cards(game, holder, color):
    return [card.word for card in game.board(holder) if card.color == color and not card.revealed]


def test_a_whole_classic_game_agrees_with_the_rooms_rules(hand):
    game = Classic.dealt(random.Random(1))
    hand.open(keyed(game, "red"))
    while game.phase != "over":
        team = game.turn
        assert hand.status() == f"{team.title()}’s turn"
        word, number, targets = hand.give()
        game = game.give_clue(team, word, number)
        # Each team gets two cards at most. Red then errs, and blue stops.
        found = [card for card in open_cards(game, team, team) if card.upper() in targets][:2]
        for card in found + open_cards(game, team, "neutral")[: team == "red"]:
            if game.phase == "guess":
                hand.tap(card)
                game = game.guess(team, card)
        if game.phase == "guess":
            hand.click("#pass")
            game = game.stop(team)
        assert hand.counts() == [game.agents_left["red"], game.agents_left["blue"]]
        if game.round == 2:
            hand.browser.refresh()
    assert hand.status() == f"{game.winner.title()} wins"
    assert not hand.all(".clue")


def test_a_whole_duet_game_agrees_with_the_rooms_rules(hand):
    game = Duet.dealt(random.Random(1))
    hand.open(keyed(game, "a"))
    while game.phase != "over":
        giver = game.turn
        guesser = game.partner(giver)
        # The partner says when their agents are all found.
        hand.choose("giver", "me" if giver == "a" else "partner")
        hand.give() if giver == "a" else hand.hear("xylophone 3")
        game = game.give_clue(giver, "xylophone", 3)
        misses = [c for c in open_cards(game, giver, "neutral") if not game.missed_by(c)]
        tries = [("green", card) for card in open_cards(game, giver, "green")[:3]]
        for color, card in tries + [("neutral", misses[0])] * (game.round < 2):
            hand.tap(card) if giver == "a" else hand.touch(color, card)
            game = game.guess(guesser, card)
        if game.phase == "guess":
            game = game.stop(guesser)
        if hand.status() == "xylophone 3" or hand.shows("#given"):
            hand.click("#pass")
        assert hand.counts() == [game.agents_left["green"], game.tokens_left]
        if game.round == 3:
            hand.browser.refresh()
    assert (game.winner, hand.status()) == ("both", "You win together")
