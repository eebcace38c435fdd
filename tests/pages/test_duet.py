"""Duet: each guess is judged by the other side of the key."""

from tests.pages.assistant import DUET, RED, UNKEYED


def test_my_assassin_may_be_my_partners_agent_and_my_key_is_kept(page):
    page.open(DUET)
    key = page.labels()
    page.choose("giver", "partner")
    page.touch("green", "NINJA")
    assert (page.status(), page.counts()) == ("You guess", [14, 9])
    page.touch("neutral", "WHALE")
    assert page.labels() == ["WHALE, green, you missed", *key[1:-1], "NINJA, green, covered"]
    assert page.clues()
    page.click("#undo")
    page.click("#undo")
    assert page.labels() == key


def test_a_bystander_is_closed_only_to_the_side_that_met_it(page):
    page.open(DUET)
    page.record()
    page.tap("CHAIR")
    assert not page.words(".covered")
    page.hear("seat 1")
    assert {"word": "CHAIR", "color": None, "revealed": False} in page.asked("codenames/guesses")[
        "cards"
    ]
    page.touch("neutral", "WHALE")
    asked = page.asked("codenames/clues")
    assert {"word": "WHALE", "color": "green", "revealed": False} in asked["cards"]
    assert {"word": "CHAIR", "color": "neutral", "revealed": True} in asked["cards"]
    assert "CHAIR" in asked["avoid"]
    page.click("#pass")
    page.touch("neutral", "CHAIR")
    assert page.words(".covered") == ["CHAIR"]


def test_timer_tokens_count_down_to_sudden_death(page):
    page.open(DUET, turnsLeft=3)
    page.record()
    page.give()
    page.click("#pass")
    page.touch("green", "BOOT")
    page.hear("shoe 1")
    assert page.counts() == [14, 2]
    page.click("#pass")
    assert page.asked("codenames/clues")["turns_left"] == 1
    page.tap("CHAIR")
    assert (page.status(), page.counts()) == ("Sudden death", [14, 0])
    assert not page.shows("#hear, .clue, #pass")
    page.touch("green", "ROBOT")
    page.choose("giver-late", "me")
    page.tap("WHALE")
    assert page.counts() == [12, 0]
    page.tap("EGYPT")
    assert page.status() == "The game is lost"


def test_my_partner_loses_on_my_assassin(page):
    page.open(DUET)
    page.tap("PIANO")
    assert page.status() == "The game is lost"
    page.says("#detail", "Your partner touched the assassin, PIANO.")


def test_with_my_agents_all_found_my_partner_gives_every_clue(page):
    page.open(DUET)
    page.tap(*RED)
    assert (page.status(), page.counts()) == ("Partner’s clue", [6, 8])
    page.click("#pass")
    assert (page.status(), page.counts()) == ("Partner’s clue", [6, 7])


def test_a_link_without_the_key_is_the_partners_view(page):
    page.open(DUET)
    page.tap("WHALE", "CHAIR")
    link = page.share()
    page.forget()
    page.browser.get(link)
    assert (page.status(), page.counts()) == ("Your clue", [14, 8])
    assert page.words("[data-color]") == ["WHALE"]
    assert "CHAIR, you missed" in page.labels()
    page.says("#no-clues", "Paint the key")


def test_a_key_that_comes_late_gives_no_token_back(page):
    page.open(UNKEYED, "guesser", variant="duet")
    page.click("#pass")
    page.paste("green: " + ", ".join(card["word"] for card in DUET))
    page.until(lambda: page.words("[data-color]"))
    assert (page.status(), page.counts()) == ("Your clue", [15, 8])
