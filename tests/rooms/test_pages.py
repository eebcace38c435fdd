"""Playing in real browsers."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.rooms.players import (
    assert_accessible,
    click,
    give_clue,
    hidden_cards,
    in_page,
    open_room,
    shows,
    sit,
    texts,
    touch,
    touch_all,
)
from tests.rooms.table import CLUE, Table
from tests.support.browser import (
    find,
    find_all,
    phone,
    script_errors,
    second_tab,
    unreadable_cards,
    wait,
)

MARKUP = "<img src=x onerror=alert(1)>"


pytestmark = pytest.mark.usefixtures("quick_bots")


def test_two_browsers_finish_a_classic_game(browser, friend, server, client):
    friend.get(open_room(browser, server))
    assert_accessible(browser)
    sit(browser, "Ann", "Red spymaster")
    sit(friend, "Bob", "Red guesser")
    give_clue(browser, "polar bear")
    shows(browser, "#problem", "one word")
    find(browser, "#clue-form input").clear()
    give_clue(browser, f"{CLUE} (nine)")
    shows(friend, "#headline", f"{CLUE} 9")
    assert not find_all(friend, ".card[data-color]")

    friend.refresh()
    touch_all(friend, hidden_cards(browser, "red"))
    for player in (browser, friend):
        shows(player, "#headline", "Red wins")
    shows(friend, "#review", "The assistant would have given")
    room = friend.current_url.split("/")[-1]
    hint = client.get(f"/api/v1/rooms/{room}/review").json["clues"][0]["instead"]
    reasons = {word: hint["reasons"][word] for word in hint["targets"] if word in hint["reasons"]}
    assert reasons
    for word, reason in reasons.items():
        shows(friend, "#review", f"{word}: {reason}")
    assert_accessible(friend)

    click(friend, "#swap")
    shows(browser, "#log", "Bob sat down as red spymaster")
    assert not find_all(browser, "#board .card[data-color]")
    assert script_errors(browser) == script_errors(friend) == []


def test_two_browsers_finish_a_duet_game(browser, friend, server):
    friend.get(open_room(browser, server, "duet"))
    sit(browser, "Ann", "Side A")
    shows(browser, "#latest", "The other side is empty. Invite a friend, or add a bot.")
    sit(friend, "Bob", "Side B")
    give_clue(friend, CLUE)
    touch(browser, hidden_cards(friend, "neutral")[0])
    find(friend, ".missed")
    assert_accessible(friend)
    for giver, guesser in ((browser, friend), (friend, browser)):
        give_clue(giver, CLUE)
        touch_all(guesser, hidden_cards(giver, "green"))
    for player in (browser, friend):
        shows(player, "#headline", "You win together")
    assert script_errors(browser) == script_errors(friend) == []


def test_one_link_starts_a_game_with_three_bots_and_the_keyboard_finishes_it(browser, server, app):
    browser.set_window_size(390, 844)
    browser.get(f"{server}/play#bot")
    shows(browser, "#headline", "Your guess")
    assert texts(browser, ".name.bot bdi") == ["Bot"] * 3
    assert browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")

    browser.execute_script("document.querySelector('.card').focus()")
    ActionChains(browser).send_keys(Keys.DOWN, Keys.RIGHT, Keys.SPACE).perform()
    shows(browser, ".touch", texts(browser, ".card-word")[6])
    assert_accessible(browser)
    ActionChains(browser).send_keys(Keys.SPACE).perform()
    wait(browser, lambda: not find_all(browser, ".touch"))

    # A bystander lets the blue bots play a turn. Then the assassin keeps the game short.
    game = app.extensions["cluewise.rooms"].store.get(browser.current_url.split("/")[-1]).game
    for color in ("neutral", "assassin"):
        find(browser, ".card[aria-pressed], #rematch")
        if not find_all(browser, "#rematch"):
            find_all(browser, ".card")[game.key.index(color)].send_keys(Keys.ENTER)
            find(browser, ".touch")
            ActionChains(browser).send_keys(Keys.TAB, Keys.ENTER).perform()
            wait(browser, lambda: not find_all(browser, ".touch"))
    shows(browser, "#headline", "wins")
    shows(browser, "#review", "The bot meant")
    assert script_errors(browser) == []


def test_markup_in_a_name_a_clue_and_an_uploaded_card_stays_text(browser, server, tmp_path):
    words = [f"{MARKUP} é{n}" for n in range(25)]
    (tmp_path / "words.txt").write_text("\r\n".join(words), encoding="utf-16")
    browser.get(f"{server}/play")
    click(browser, "#own-words summary")
    find(browser, "textarea").send_keys("too, few")
    click(browser, "#open")
    shows(browser, "#room-problem", "this list has 2")
    assert_accessible(browser)
    find(browser, "[type=file]").send_keys(str(tmp_path / "words.txt"))
    wait(browser, lambda: MARKUP in find(browser, "textarea").get_attribute("value"))
    click(browser, "#more-rules summary")
    click(browser, "[name=referee]")
    click(browser, "#open")

    sit(browser, MARKUP, "Red spymaster")
    give_clue(browser, MARKUP)
    for selector in ("#headline", "#log", "#teams"):
        shows(browser, selector, MARKUP)
    assert sorted(texts(browser, ".card-word")) == sorted(words)
    assert not find_all(browser, "img[src=x]")


def test_a_second_press_while_the_room_loads_opens_no_second_room(browser, server):
    browser.get(f"{server}/play")
    script = """const button = await appears("#open");
        const leaving = new Promise((left) => navigation.addEventListener("navigate", left));
        navigation.addEventListener("navigate", (event) => event.preventDefault());
        button.click();
        await leaving;
        let requests = 0;
        window.fetch = () => new Promise(() => requests++);
        button.click();
        await new Promise((wake) => setTimeout(wake));
        return requests"""
    shows(browser, "#word-count", "The deck has")
    assert in_page(browser, script) == 0


def test_a_shared_screen_never_shows_the_key_and_can_guess(browser, server):
    open_room(browser, server)
    click(browser, "[aria-label='Add a bot as Blue spymaster']")
    shows(browser, "#log", "Bot sat down")
    sit(browser, "Ann", "Red spymaster")
    give_clue(browser, CLUE)
    shows(browser, "#headline", CLUE)
    place = hidden_cards(browser, "red")[0]
    click(browser, "#to-table")
    click(browser, "#table-guesses")
    touch(browser, place)
    assert len(find_all(browser, ".card[data-color]")) == 1
    assert browser.execute_script(
        "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"
    )
    click(browser, "#pass")
    shows(browser, "#headline", "Blue’s guess")


def test_a_seat_outlasts_a_dropped_connection_but_not_the_hosts_word(browser, friend, server):
    def go_offline(offline):
        speeds = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
        friend.execute_cdp_cmd("Network.emulateNetworkConditions", {"offline": offline, **speeds})

    friend.get(open_room(browser, server))
    sit(friend, "Bob", "Red spymaster")
    find(friend, "#clue-form input").send_keys("half")
    go_offline(True)
    shows(friend, "#connection", "Reconnecting")
    click(browser, "#host summary")
    Select(find(browser, "[name=timer_seconds]")).select_by_value("300")
    go_offline(False)
    find(friend, "#timer")
    assert find(friend, "#clue-form input").get_attribute("value") == "half"

    click(browser, "[aria-label^='Remove Bob']")
    click(browser, "#confirm button")
    assert find(friend, "#clue-form")
    click(browser, "[aria-label^='Remove Bob']")
    click(browser, "#confirm [value=yes]")
    shows(friend, "#seat-news", "The host removed you")
    find(friend, "#join")
    assert not find_all(friend, ".card[data-color]")
    click(browser, "[aria-label='Add a bot as Red spymaster']")
    shows(friend, "#headline", "Red’s guess")


def test_a_seat_taken_in_one_tab_is_played_from_the_other(browser, server):
    link = open_room(browser, server)
    with second_tab(browser, link) as switch:
        sit(browser, "Ann", "Red spymaster")
        switch(0)
        shows(browser, "#headline", "Your turn")
        give_clue(browser, CLUE)
        shows(browser, "#headline", CLUE)
        open_room(browser, server)
        switch(1)
        browser.refresh()
        shows(browser, "#teams", "Leave")


def test_long_words_are_whole_and_readable_on_a_phone(browser, server, client):
    words = [
        "WASHINGTON",
        "MILLIONAIRE",
        "SCUBA DIVER",
        "KINDERGARTENKIND",
        *"ABCDEFGHIJKLMNOPQRSTU",
    ]
    room = client.post("/api/v1/rooms", json={"words": words}).json["id"]
    with phone(browser):
        for view in ("", "?view=table"):
            browser.get(f"{server}/rooms/{room}{view}")
            shows(browser, "#board", "WASHINGTON")
            assert unreadable_cards(browser) == []


def test_tokens_that_release_1_saved_are_read(browser, server, client):
    table = Table(client)
    seat = table.sit("red spymaster").json
    saved = (
        '{"version": 1, "name": "Ann", "rooms": [{"id": "%s", "variant": "classic", "at": 0,'
        ' "seat": {"id": %d, "token": "%s"}}]}'
    )
    browser.get(f"{server}/play")
    script = "localStorage.setItem('cluewise.rooms', arguments[0])"
    browser.execute_script(script, saved % (table.id, seat["seat"], seat["token"]))
    browser.refresh()
    click(browser, "#recent a")
    shows(browser, "#headline", "Your turn")


@pytest.mark.parametrize(
    ("host", "opened_at", "link"),
    [
        ("127.0.0.1", "http://localhost:5000", None),
        ("0.0.0.0", "http://localhost:5000", "http://192.168.1.7:5000"),
        ("0.0.0.0", "https://games.example", "https://games.example"),
    ],
)
def test_the_link_is_one_that_friends_can_open(tmp_path, monkeypatch, host, opened_at, link):
    monkeypatch.setattr("cluewise.web.lan.addresses", lambda: ["192.168.1.7"])
    client = create_app(Settings(home=tmp_path, host=host)).test_client()
    path = f"/rooms/{Table(client).id}"
    page = client.get(path, base_url=opened_at).text
    assert f'value="{link or opened_at}{path}"' in page
    assert ("serve --lan" in page) == (link is None)
