"""Rooms in other languages than English."""

import json
import shutil

import pytest
from selenium.webdriver.support.select import Select

from cluewise.language.registry import language_named, languages
from cluewise.language.translated import Translated
from cluewise.rooms.evening import new_room
from cluewise.rooms.formats import read_room
from cluewise.rooms.packs import cards_of, clue_words
from cluewise.rooms.room import BOT_PACE_SECONDS
from cluewise.text import fold
from tests.rooms.players import click, give_clue, shows, texts, touch_all
from tests.rooms.table import Table, refusal
from tests.support.browser import find, find_all, script_errors, wait

GERMAN = language_named("de")
DUTCH = """paard sleutel kerk brug wolk lepel fiets molen kaas ziekenhuis koning vliegtuig schaap
    aardappel vuur regen spiegel tafel stoel raam deur vogel boom bloem zon maan"""
RUSSIAN = """собака замок кошка мост ложка облако король самолёт овца огонь дождь зеркало стол стул
    окно дверь птица дерево цветок солнце луна сыр ключ конь река"""
NAMES = """Pikachu Gengar Snorlax Eevee Charizard Mewtwo Bulbasaur Squirtle Jigglypuff Psyduck Frodo
    Gandalf Aragorn Legolas Gimli Sauron Boromir Dumbledore Hagrid Voldemort Hermione Yoda Chewbacca
    Kenobi Palpatine"""
DUTCH, RUSSIAN, NAMES = map(str.split, (DUTCH, RUSSIAN, NAMES))
BOT = {"team": "red", "role": "spymaster"}


@pytest.fixture
def models(app):
    engine = app.extensions["cluewise.models"]
    engine.listener(language=GERMAN)
    return engine


def cards(table):
    return {card["word"] for card in table.look()["cards"]}


def test_the_deck_the_referee_help_and_review_keep_to_the_language(api):
    table = Table(api, language="de-AT", spymaster_help=True).fill()
    assert table.opened["language"] == table.look()["language"] == "de"
    assert cards(table) <= set(GERMAN.deck)
    offered = table.call("red spymaster", "/help").json["clues"]
    assert offered and all(fold(clue["word"]) in GERMAN.dictionary for clue in offered)
    table.lose()
    (reviewed,) = table.call(None, "/review", "GET").json["clues"]
    assert reviewed["instead"]["word"] == offered[0]["word"]
    table.call("host", "/rematch", version=table.look()["version"])
    assert table.look()["game"] == 2 and cards(table) <= set(GERMAN.deck)


def test_the_hosts_words_decide_the_language(api):
    table = Table(api, words=["Hund", "Straße", *GERMAN.deck[:23]]).fill()
    assert (table.opened["language"], table.opened["warnings"]) == ("de", [])
    for clue in ("Hunde", "Strasse"):
        assert refusal(table.clue("red spymaster", clue)) == (422, "illegal_clue")
    assert table.clue("red spymaster", "hundert").status_code == 200
    assert Table(api).opened["language"] == "en"


def test_a_language_or_a_pack_that_there_is_not_is_refused(api, tmp_path, monkeypatch):
    shutil.copy(GERMAN.folder / "language.toml", tmp_path)
    monkeypatch.setitem(languages(), "xx", Translated(tmp_path))
    for code, field in (("nl", "language"), ("xx", "packs")):
        reply = api.post("/api/v1/rooms", json={"language": code, "packs": ["food"]})
        assert (reply.status_code, reply.json["error"]["field"]) == (422, field)


def test_packs_and_childrens_clues_are_in_the_language_of_the_hosts_words(api, clock):
    table = Table(api, words=["Straße", "Löffel"], packs=["easy"], bots=[BOT])
    assert cards(table) <= {"Straße", "Löffel", *cards_of("easy", GERMAN)}
    clock.now += BOT_PACE_SECONDS
    assert fold(table.look()["clue"]["word"]) in clue_words(["easy"], GERMAN)


@pytest.mark.parametrize("words", [DUTCH, RUSSIAN], ids=["Dutch", "Russian"])
def test_people_can_play_a_language_that_bots_cannot(api, words):
    declined = (422, "unsupported_language")
    table = Table(api, words=words, spymaster_help=True)
    assert refusal(api.post("/api/v1/rooms", json={"words": words, "bots": [BOT]})) == declined
    assert "cannot play" in table.look()["warnings"][0]
    assert refusal(table.call("host", "/bots", **BOT)) == declined
    assert refusal(table.fill().call("red spymaster", "/help")) == declined
    assert refusal(table.clue("red spymaster", min(cards(table)))) == (422, "illegal_clue")
    assert table.lose().json["winner"] == "blue"
    review = table.call(None, "/review", "GET").json
    assert review["clues"][0]["instead"] is None and "cannot play" in review["warnings"][0]


def test_bots_still_play_a_list_of_names(api):
    assert Table(api, words=NAMES, bots=[BOT]).look()["bots_can_play"]


@pytest.mark.parametrize(("words", "read"), [(GERMAN.deck, ("de", True)), (RUSSIAN, ("en", False))])
def test_a_room_of_format_1_gets_the_language_of_its_words(rooms, words, read):
    stored = new_room("classic", rooms.rng, words=list(words)).model_dump(mode="json")
    del stored["language"], stored["bots_can_play"]
    room = read_room(json.dumps(stored | {"format": 1}))
    assert (room.language, room.bots_can_play) == read


def test_a_bot_waits_for_its_language_and_the_watchers_do_not(api, models, clock, monkeypatch):
    table = Table(api, language="de", bots=[BOT])
    clock.now += 2 * BOT_PACE_SECONDS
    monkeypatch.setattr(models, "is_preparing", lambda language: True)
    assert table.look()["clue"] is None
    monkeypatch.setattr(models, "is_preparing", lambda language: False)
    assert fold(table.look()["clue"]["word"]) in GERMAN.dictionary


def test_the_terminal_takes_a_language(run, tmp_path):
    played = run("play", "codenames", "--language", "de", input="/quit\n")
    assert fold(played.output.split("gave the clue ")[1].split()[0]) in GERMAN.dictionary
    (tmp_path / "words.txt").write_text("\n".join(RUSSIAN), encoding="utf-8")
    refused = run("play", "codenames", "--words", str(tmp_path / "words.txt"))
    assert refused.exit_code != 0 and "cannot play" in refused.output


@pytest.mark.usefixtures("quick_bots", "models")
def test_a_german_room_with_bots_is_played_to_its_end(browser, server, app):
    browser.get(f"{server}/play")
    click(browser, "[name=packs][value=food]")
    Select(find(browser, "[name=language]")).select_by_value("de")
    deck = {*GERMAN.deck, *cards_of("food", GERMAN)}
    shows(browser, "#word-count", f"The deck has {len(deck)} words")
    shows(browser, "#pack-words", "BREZEL")
    click(browser, "#as-guesser")
    shows(browser, "#language", "German")
    assert set(texts(browser, "#board .card-word")) <= deck

    # This guesser reads its spymaster's mind, and so the game is played out.
    room_id = browser.current_url.split("/")[-1]
    while find(browser, ".card[aria-pressed], #rematch").get_attribute("id") != "rematch":
        room = app.extensions["cluewise.rooms"].store.get(room_id)
        game = room.game
        touch_all(browser, list(map(game.words.index, room.meant[game.round].targets)))
        if not find_all(browser, "#rematch"):
            click(browser, "#pass")
            wait(browser, lambda: len(texts(browser, ".log-clue")) > len(game.clues))  # noqa: B023
    shows(browser, "#headline", "wins")
    shows(browser, "#review", "The bot meant")
    clues = [text.split()[0] for text in texts(browser, ".log-clue [lang=de]")]
    assert len(clues) > 1 and all(GERMAN.word(fold(clue)).spelt == clue for clue in clues)
    assert script_errors(browser) == []


@pytest.mark.usefixtures("quick_bots")
def test_the_pages_say_that_bots_cannot_play_russian(browser, server):
    browser.get(f"{server}/play")
    click(browser, "#own-words summary")
    find(browser, "[name=words]").send_keys(", ".join(RUSSIAN))
    shows(browser, "#no-bots", "cannot play")
    click(browser, "#open")
    shows(browser, "#warnings", "without bots")
    assert "Add a bot" not in texts(browser, "#teams button")
    find(browser, "#name").send_keys("Ann")
    click(browser, "#places [data-key='Red spymaster']")
    give_clue(browser, "животное 2")
    shows(browser, "#log", "животное 2")
    assert script_errors(browser) == []
