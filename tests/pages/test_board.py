"""Laying out a board and changing it."""

from selenium.webdriver import Keys

from tests.pages.assistant import CARDS

PASTE = """
const clipboardData = new DataTransfer();
clipboardData.setData("text", arguments[0]);
document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
"""


def test_a_dealt_board_gets_clues(page):
    page.browser.get(page.address)
    page.click(".start button")
    word, number, targets = page.clues()[0]
    (team,) = page.each("[name=team]:checked", "value")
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


def test_covering_the_assassin_ends_the_clues(page):
    page.open()
    page.tap("NINJA")
    page.says("#no-clues", "the game is over")
    assert not page.all(".clue")


def test_a_board_is_typed_and_painted_with_the_keyboard(page):
    page.browser.get(page.address)
    page.click("#type")
    page.press("whale\nship\npiano\nmoon\n", "\n" * 21)
    page.says("#no-clues", "No card is red")
    page.press("rrba", Keys.LEFT, Keys.LEFT, "c", Keys.RIGHT, Keys.DELETE)
    assert page.labels()[:5] == [
        "whale, red",
        "ship, red",
        "piano, blue, covered",
        "moon",
        "Card 5",
    ]
    assert page.clues()[0][2] <= {"WHALE", "SHIP"}


def test_taps_cover_and_paint_and_are_undone(page):
    page.open()
    page.tap("WHALE")
    page.choose("tool", "assassin")
    page.tap("SHIP")
    assert page.labels()[:2] == ["WHALE, red, covered", "SHIP, assassin"]
    assert not any(targets & {"WHALE", "SHIP"} for _, _, targets in page.clues())
    page.click("#undo")
    assert page.labels()[:2] == ["WHALE, red, covered", "SHIP, red"]
    page.click("#deal")
    page.until(lambda: page.words() != [card["word"] for card in CARDS])
    page.click("#undo")
    page.click("#undo")
    assert page.labels()[:2] == ["WHALE, red", "SHIP, red"]


def test_markup_in_a_card_or_a_clue_is_text(page):
    markup = "<img src=x onerror=alert(1)>"
    page.open([{"word": markup, "color": "red"}, *CARDS[9:]])
    assert page.clues()[0][2] == {markup.upper()}
    page.says("#map", markup)
    page.choose("mode", "guesser")
    page.hear("<b>sea</b>")
    page.says("#heard", "<b>sea</b>")
    assert not page.all("main img, #heard b b")
    assert page.words()[0] == markup


def test_long_words_fit_on_a_phone(page):
    phone = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        wide = [{"word": word, "color": "red"} for word in ("BOOMERANG", "MAMMOTH", "WASHINGTON")]
        page.open([*wide, *CARDS[3:]])
        page.clues()
        assert page.each("html", "scrollWidth") == [390]
        assert max(page.each("#board .card-word", "offsetHeight")) < 18  # One line each.
    finally:
        page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
