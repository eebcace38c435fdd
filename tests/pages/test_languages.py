"""The assistant in other languages than English."""

import threading

import pytest

from cluewise.language.registry import language_named, languages
from tests.pages.assistant import CARDS
from tests.pages.test_links import fixture
from tests.support.browser import phone

GERMAN = language_named("de")
KEY = {"red": "HUND KATZE PFERD", "blue": "BRÜCKE WOLKE LÖFFEL", "assassin": "SCHLOSS"}
KARTEN = [{"word": word, "color": color} for color, words in KEY.items() for word in words.split()]


@pytest.fixture(scope="module")
def engine(app):
    return app.extensions["cluewise.models"]


@pytest.fixture(autouse=True)
def warm_german(engine):
    engine.listener(language=GERMAN)


def shown(page):
    return page.each("header [name=language] :checked")[0]


def shows(page, text):
    page.until(lambda: shown(page) == text)


def test_the_cards_decide_and_clues_keep_their_capitals(page):
    page.open(KARTEN)
    shows(page, "German (automatic)")
    words = [word for word, _, _ in page.clues()]
    assert words == [GERMAN.spelt(word.casefold()) for word in words]
    assert any(word.istitle() for word in words)
    assert page.find("#clues .clue-word").text.startswith(words[0])
    assert set(page.each("#clues .clue-word, #board .card", "lang")) == {"de"}
    page.find("#own-clue").send_keys("Hunde")
    page.says("#legality", "is a form of HUND")
    page.open(CARDS)
    shows(page, "English (automatic)")
    assert set(page.each("#board .card", "lang")) == {"en"}


def test_a_chosen_language_is_used_kept_and_given_up(page):
    page.open([{"word": word} for word in ("BANK", "ARM", "HAND", "GIFT")], mode="guesser")
    shows(page, "English (automatic)")
    page.record()
    page.select("language", "de")
    page.hear("Schlange 1")
    page.says("#plan", "Touch GIFT")
    page.click("#chart summary")
    page.until(lambda: page.all("#map .spot"))
    for route in ("legality", "guesses", "map"):
        assert page.asked(f"codenames/{route}")["language"] == "de"
    assert page.each("#headline [lang=de]") == ["Schlange 1"]

    page.browser.refresh()
    shows(page, "German")
    link = page.share()
    page.forget()
    page.browser.get(link)
    shows(page, "German")
    page.select("language", "")
    shows(page, "English (automatic)")
    assert "language" not in page.share()


def test_a_link_with_a_language_opens_whole(page):
    link = page.address + fixture("link-2-de.txt")
    page.browser.get(link)
    page.click("#hide-key")
    shows(page, "German")
    assert page.share(with_key=True) == link


def test_a_language_that_this_server_lacks_can_be_given_up(page):
    page.browser.get(page.address + fixture("link-2-de.txt").replace("%22de%22", "%22nl%22"))
    page.click("#hide-key")
    page.says("#clue-notices", "cannot play “nl”")
    page.select("language", "")
    assert page.clues()


def test_the_start_screen_deals_and_completes_in_a_language(page):
    page.browser.get(page.address)
    assert page.each("#start-language option", "value") == ["", *languages()]
    page.find("#start-language [value=de]").click()
    page.click("#deal")
    assert set(page.until(page.words)) <= set(GERMAN.deck)
    shows(page, "German")
    page.start("type")
    page.press("brü")
    page.until(lambda: "brücke" in page.each("#card-words option", "value"))


def test_an_unknown_language_is_called_so(page):
    words = ("СОБАКА", "КОШКА", "МОСТ", "ЛОЖКА")
    page.open([{"word": word, "color": "red"} for word in words])
    shows(page, "Unknown (automatic)")
    page.says("#clue-notices", "cannot play the language")


def test_a_phone_can_change_the_language(page):
    with phone(page.browser):
        page.open(KARTEN)
        page.select("language", "en")
        page.says("#clue-notices", "not everyday English words")


def test_advice_waits_in_sight_for_a_language_to_be_ready(page, engine, monkeypatch):
    ready = threading.Event()
    engine.listener().for_cards((), "de")
    monkeypatch.setattr(engine, "is_preparing", lambda language: not ready.is_set())
    page.open(KARTEN)
    page.says("#preparing:not([hidden])", "Getting German ready")
    page.record()
    page.tap("HUND")
    page.until(lambda: page.browser.execute_script("return asked['/api/v1/boards/language']"))
    assert not page.browser.execute_script("return asked['/api/v1/codenames/clues']")
    ready.set()
    assert page.clues()[0][2] <= {"KATZE", "PFERD"}
    assert not page.shows("#preparing")
