"""Laying out a board and changing it."""

from selenium.webdriver import Keys

from tests.pages.assistant import CARDS, UNKEYED
from tests.support.browser import middle, phone, swipe

PASTE = """
const clipboardData = new DataTransfer();
clipboardData.setData("text", arguments[0]);
document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
"""


def test_a_dealt_board_gets_clues(page):
    page.browser.get(page.address)
    page.click("#deal")
    word, number, targets = page.clues()[0]
    team = page.status().removesuffix("’s turn").lower()
    own = page.words(f"[data-color={team}]")
    assert (len(page.words()), len(own)) == (25, 9)
    assert word.upper() not in page.words()
    assert len(targets) == number
    assert targets <= set(own)


def test_a_duet_board_gets_clues_for_its_agents(page):
    page.browser.get(page.address)
    page.choose("variant", "duet")
    page.click("#deal")
    assert page.clues()[0][2] <= set(page.words("[data-color=green]"))


def test_a_pasted_board_goes_to_the_team_that_starts(page):
    page.browser.get(page.address)
    page.paste("blue: whale, ice cream\nred: piano\nassassin: moon")
    assert page.clues()[0][2] <= {"WHALE", "ICE CREAM"}
    assert [label.lower() for label in page.labels()][1:3] == ["ice cream, blue", "piano, red"]


def test_a_refused_paste_is_kept_with_the_reason(page):
    page.open()
    page.paste("red: whale, ship\nblue: whale")
    page.says("#paste-error", "whale")
    assert page.each("#paste-text", "value") == ["red: whale, ship\nblue: whale"]
    assert len(page.words()) == 25


def test_a_list_pasted_into_a_card_is_read_as_a_board(page):
    page.browser.get(page.address)
    page.click("#type")
    page.browser.execute_script(PASTE, "whale\nship\npiano")
    page.click("#paste-dialog .primary")
    page.until(lambda: [word.lower() for word in page.words()] == ["whale", "ship", "piano"])


def test_a_board_is_typed_and_painted_with_the_keyboard(page):
    page.browser.get(page.address)
    page.click("#type")
    page.press("whale\nship\npiano\nmoon\n", "\n" * 21)
    assert (page.chosen("tool"), page.status()) == ("paint", "Paint the key")
    page.press("rrba")
    assert page.each("#detail") == ["Red 2 · Blue 1 · Bystander 0 · Assassin 1"]
    page.press(Keys.LEFT, Keys.DELETE, Keys.LEFT, Keys.LEFT, "c")
    assert page.labels()[:5] == [
        "whale, red",
        "ship, red, covered",
        "piano, blue",
        "moon",
        "Card 5",
    ]
    assert page.clues()[0][2] == {"WHALE"}


def test_taps_cover_and_paint_and_are_undone(page):
    page.open()
    page.tap("WHALE")
    page.choose("tool", "paint")
    page.choose("brush", "assassin")
    page.tap("SHIP")
    assert page.labels()[:2] == ["WHALE, red, covered", "SHIP, assassin"]
    assert not any(targets & {"WHALE", "SHIP"} for _, _, targets in page.clues())
    page.click("#undo")
    assert page.labels()[:2] == ["WHALE, red, covered", "SHIP, red"]
    page.start("deal")
    page.until(lambda: page.words() != [card["word"] for card in CARDS])
    page.click("#undo")
    page.click("#undo")
    page.click("#hide-key")
    assert page.labels()[:2] == ["WHALE, red", "SHIP, red"]


def test_markup_in_a_card_or_a_clue_is_text(page):
    markup = "<img src=x onerror=alert(1)>"
    page.open([{"word": markup, "color": "red"}, *CARDS[9:]], team="red")
    assert page.clues()[0][2] == {markup.upper()}
    page.click("#chart summary")
    page.says("#map", markup)
    page.choose("mode", "guesser")
    page.hear("<b>sea</b>")
    page.says("#turns", "<b>sea</b>")
    assert not page.all("main img, #turns b b")
    assert page.words()[0] == markup


def test_typing_is_completed_from_the_lexicon_and_outlasts_a_reload(page):
    page.browser.get(page.address)
    page.click("#type")
    page.press("Wha")
    page.until(lambda: page.each("#card-words option", "value")[:1] == ["whale"])
    assert all(word.startswith("wha") for word in page.each("#card-words option", "value"))
    page.press("le\n")
    assert (page.status(), page.each("#detail")) == ("Type the cards", ["1 of 25"])
    page.browser.refresh()
    assert page.each("#board input[list=card-words]", "value")[:2] == ["Whale", ""]


def test_a_key_is_painted_by_dragging(page):
    def paint(color, *corners):
        page.choose("brush", color)
        swipe(page.browser, *(middle(page.browser, page.card(word)) for word in corners))
        page.until(lambda: corners[-1] in page.words(f"[data-color={color}]"))

    with phone(page.browser):
        page.open(UNKEYED)
        page.choose("mode", "spymaster")
        page.click("#no-clues button:last-child")
        paint("red", "WHALE", "OCTOPUS", "MOON")
        red = ["WHALE", "SHIP", "OCTOPUS", "MOON"]
        assert page.words("[data-color]") == red
        paint("blue", "LEMON", "PIANO")
        page.click("#undo")
        assert page.words("[data-color]") == red
        paint("blue", "LEMON", "PIANO")
        paint("assassin", "NINJA")
        page.click("#done")
        assert len(page.words("[data-color=neutral]")) == 18
        assert page.clues()[0][2] <= set(red)


def test_the_rules_can_be_changed_before_the_first_move(page):
    page.open(UNKEYED)
    page.choose("tool", "type")
    page.choose("rules", "duet")
    assert page.counts() == [15, 9]


def test_a_key_is_turned_until_the_first_move(page):
    page.open()
    page.choose("tool", "paint")
    page.click("#turn-key")
    # From the bottom right corner to the bottom left.
    assert page.words("[data-color=assassin]") == [CARDS[20]["word"]]
    assert page.words() == [card["word"] for card in CARDS]
    page.click("#done")
    page.tap("WHALE")
    page.choose("tool", "paint")
    assert not page.shows("#turn-key")
