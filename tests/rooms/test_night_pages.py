"""A whole evening, in real browsers."""

import pytest
from selenium.webdriver.support.select import Select

from cluewise.errors import Unavailable
from cluewise.rooms.packs import cards_of
from tests.rooms.players import (
    assert_accessible,
    click,
    give_clue,
    hidden_cards,
    open_room,
    shows,
    sit,
    texts,
    touch,
    touch_all,
)
from tests.rooms.table import CLUE, Table
from tests.support.browser import double_click, find, find_all, script_errors, wait

pytestmark = pytest.mark.usefixtures("quick_bots")

# The request reaches the server, and then the line goes dead.
CUT_OFF = """const send = fetch;
    window.fetch = async (address, options) => {
      if (address.endsWith("/seats")) await send(address, options);
      throw new TypeError("cut off");
    }"""


def room_id(browser):
    return browser.current_url.split("/")[-1]


def test_an_evening_of_three_games(browser, friend, server):
    friend.get(open_room(browser, server))
    sit(browser, "Ann", "Red spymaster")
    sit(friend, "Bob", "Red guesser")
    for role in ("spymaster", "guesser"):
        click(browser, f"[aria-label='Add a bot as Blue {role}']")
        shows(browser, "#log", f"Bot sat down as blue {role}")
    spymaster, guesser, words = browser, friend, []
    for game, score in enumerate(["Red 0, Blue 1", "Red 1, Blue 1", "Red 2, Blue 1"], 1):
        give_clue(spymaster, f"{CLUE} 9")
        shows(guesser, "#headline", CLUE)
        words += texts(guesser, "#board .card-word")
        touch_all(guesser, hidden_cards(spymaster, "assassin" if game == 1 else "red"))
        for player in (browser, friend):
            shows(player, "#score", f"Game {game} · Score: {score}")
            shows(player, "#review[open] summary", f"game {game}")
        double_click(guesser, find(guesser, "#swap"))
        # Whoever did not deal can read on, with the old board.
        shows(spymaster, "#score", f"Game {game + 1}")
        shows(spymaster, "#review[open] ol", CLUE)
        find(spymaster, "#final .card")
        assert texts(spymaster, "#final .card-word") == words[-25:]
        spymaster, guesser = guesser, spymaster
    assert len(set(words)) == 75
    assert_accessible(guesser)
    assert script_errors(browser) == script_errors(friend) == []


def test_two_browsers_win_a_cooperative_game(browser, friend, server):
    friend.get(open_room(browser, server, "coop"))
    sit(browser, "Ann", "Red spymaster")
    sit(friend, "Bob", "Red guesser")
    give_clue(browser, CLUE)
    touch(friend, hidden_cards(browser, "neutral")[0])
    shows(browser, "#actions", "Choose a blue agent")
    touch(browser, hidden_cards(browser, "blue")[0])
    shows(friend, "#latest", "Ann covered")
    give_clue(browser, f"{CLUE} 9")
    touch_all(friend, hidden_cards(browser, "red"))
    for player in (browser, friend):
        shows(player, "#headline", "You win together, with 7 points")
        shows(player, "#score", "1 won, 0 lost, 7 points")
    assert script_errors(browser) == script_errors(friend) == []


def test_a_child_plays_with_one_bot_whose_level_the_host_changes(browser, server):
    browser.get(f"{server}/play")
    for choice in ("[name=packs][value=easy]", "[value=standard]", "[name=level][value=hard]"):
        browser.execute_script("document.querySelector(arguments[0]).click()", choice)
    shows(browser, "#word-count", f"The deck has {len(cards_of('easy'))} words")
    click(browser, "#coop-guesser")
    shows(browser, "#headline", "Your guess")
    assert set(texts(browser, ".card-word")) <= set(cards_of("easy"))
    level = Select(find(browser, "#teams select"))
    assert level.first_selected_option.text == "Hard"
    level.select_by_value("easy")
    shows(browser, "#log", "to easy")


def test_the_host_checks_the_words_and_a_file_that_is_no_list_opens_nothing(
    browser, server, tmp_path
):
    (tmp_path / "cat.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (tmp_path / "ours.csv").write_text("# Café\nZork,ice age,Qux\n", encoding="utf-16")
    browser.get(f"{server}/play")
    click(browser, "#own-words summary")
    find(browser, "[type=file]").send_keys(str(tmp_path / "cat.png"))
    shows(browser, "#words-problem", "cat.png is not a word list")
    click(browser, "#open")
    shows(browser, "#room-problem", "cat.png is not a word list")
    find(browser, "[type=file]").send_keys(str(tmp_path / "ours.csv"))
    shows(browser, "#word-count", "Read 3 words of yours. The deck has 3 words, and a game needs")
    assert texts(browser, "#words-read li") == ["Zork", "ice age", "Qux"]
    shows(browser, "#words-warnings", "Line 1 (“# Café”)")
    click(browser, "#list-words")
    find(browser, "textarea").send_keys("\nFoo")
    click(browser, "[value=food]")
    shows(browser, "#word-count", f"4 words of yours. The deck has {len(cards_of('food')) + 4} ")
    assert_accessible(browser)


def test_help_an_appeal_and_a_touch_taken_back(browser, friend, server):
    friend.get(open_room(browser, server))
    sit(browser, "Ann", "Red spymaster")
    sit(friend, "Bob", "Blue spymaster")
    click(browser, "#host summary")
    click(browser, "[name=spymaster_help]")
    click(browser, "#suggest")
    click(browser, ".offer")
    click(browser, "#score-clue")
    shows(friend, "#log", "had the assistant score a clue")
    wait(browser, lambda: len(find_all(browser, ".offer")) == 1)
    find(browser, "#clue-form input").clear()
    give_clue(browser, "polar bear")
    find(browser, "#ask-judge")
    assert_accessible(browser)
    click(browser, "#ask-judge")
    click(friend, "#allow")
    shows(browser, "#headline", "polar bear")

    click(friend, "[aria-label^='Leave']")
    sit(friend, "Not Bob", "Red guesser")
    shows(friend, "#seat-news", "You have seen the key")
    shows(browser, "#seat-news", "Not Bob has seen the key")
    touch(friend, hidden_cards(browser, "neutral")[0])
    click(browser, "#take-back")
    click(browser, "#confirm [value=yes]")
    shows(friend, "#latest", "The host took back the touch")
    assert not find_all(friend, ".card.covered")
    assert script_errors(browser) == script_errors(friend) == []


def test_a_seat_whose_reply_was_cut_off_is_there_after_a_reload(browser, server, client):
    open_room(browser, server)
    find(browser, "#name").send_keys("Ann")
    browser.execute_script(CUT_OFF)
    click(browser, "#places [data-key='Red spymaster']")
    wait(browser, lambda: client.get(f"/api/v1/rooms/{room_id(browser)}").json["seats"])
    browser.refresh()
    shows(browser, "#headline", "Your turn")


def test_a_timer_says_what_it_waits_for(browser, server, client):
    table = Table(client, timer_seconds=60, timer_waits=True)
    browser.get(f"{server}/rooms/{table.id}")
    shows(browser, "#timer", "starts at the first clue")
    table.sit("red spymaster")
    table.clue("red spymaster")
    shows(browser, "#timer", "waits for a player")


def test_duets_review_retries_and_shows_sudden_death_and_the_printed_key(
    browser, server, client, app, monkeypatch
):
    def run_out(room):
        while room.game.phase != "sudden_death":
            room.game = room.game.forfeit()

    def fail(*_):
        raise Unavailable("The database is away.")

    rooms, table = app.extensions["cluewise.rooms"], Table(client, variant="duet").fill()
    rooms.store.change(table.id, run_out)
    for word in [*table.words("green", "b")[:6], table.words("neutral", "b")[0]]:
        table.guess("a", word)
    with monkeypatch.context() as outage:
        outage.setattr(rooms, "review", fail)
        browser.get(f"{server}/rooms/{table.id}")
        shows(browser, "#review", "The database is away")
    shows(browser, "#review", "Sudden death")
    for side in ("#board .card", "#board .back .symbol"):
        assert len(find_all(browser, f"{side}[data-color=green]")) == 9
