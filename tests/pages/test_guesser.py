"""Guesser mode."""

from tests.pages.assistant import CARDS, MARKED

UNKEYED = [{"word": card["word"]} for card in CARDS]


def test_the_plan_counts_down_to_a_stop(page):
    page.open(UNKEYED, "guesser")
    page.hear("fruit 2")
    page.says("#plan", "Touch")
    assert page.words("[data-mark=target]") == ["APPLE", "LEMON"]
    page.choose("tool", "red")
    page.tap("APPLE")
    page.says("#plan", "Touch LEMON. Then stop.")
    page.tap("LEMON")
    page.says("#plan", "Stop here")


def test_a_wrong_card_ends_the_turn_and_the_clue_is_remembered(page):
    page.open(mode="guesser", clue={"clue": "fruit", "number": 2})
    page.says("#plan", "Touch")
    page.tap("CHAIR")
    page.says("#plan", "CHAIR was not yours")
    page.hear("hospital 2")
    page.says("#plan", "NURSE")
    assert page.each("#heard .clue-word") == ["hospital 2", "fruit 2"]
    assert "APPLE" in page.each("#guesses")[0]
    page.click("#heard button")
    assert page.each("#heard .clue-word") == ["fruit 2"]


def test_each_team_has_its_own_clues(page):
    page.open(UNKEYED, "guesser")
    page.hear("music unlimited")
    assert page.each("#heard .clue-word") == ["music ∞"]
    page.choose("team", "blue")
    assert not page.all("#heard li, #guesses li")


def test_a_guesser_sees_nothing_of_the_key(page):
    page.open()
    page.clues()
    page.click(".clue")
    page.choose("mode", "guesser")
    assert not page.all(f".card[data-color], .spot[data-color], .clue, {MARKED}, .clue-spot")
