"""A classic game as a list of moves: turns, counts and endings."""

from tests.pages.assistant import BLUE, CARDS, MARKED, RED, UNKEYED


def test_a_given_clue_stays_in_sight_with_its_targets(page):
    page.open()
    word, number, targets = page.give()
    assert page.status() == f"{word} {number}"
    assert set(page.each("#given-targets b")) == set(page.words("[data-mark=target]")) == targets
    page.tap(min(targets))
    page.browser.refresh()
    assert page.each("#given-targets .found b") == [min(targets)]
    assert set(page.words("[data-mark=target]")) == targets - {min(targets)}
    page.click("#hide-key")
    assert not page.all(MARKED) and not page.shows("#given")
    assert "Still to find" not in page.each("#turns")[0]


def test_a_given_clue_can_be_taken_back_and_is_otherwise_not_offered_again(page):
    page.open(team="red")
    best = page.give()
    page.click("#take-back")
    assert page.give() == best
    page.click("#pass")
    assert best[0] not in [word for word, _, _ in page.clues()]


def test_a_wrong_card_passes_the_turn_and_the_clues_follow(page):
    page.open()
    page.tap("WHALE", "CHAIR")
    assert (page.status(), page.counts()) == ("Blue’s turn", [8, 8])
    assert page.clues()[0][2] <= set(BLUE)
    page.tap("SHIP")
    assert (page.status(), page.counts()) == ("Red’s turn", [7, 8])
    page.choose("team", "blue")
    assert page.clues()[0][2] <= set(BLUE)


def test_the_turn_ends_one_guess_past_the_number(page):
    page.open(mode="guesser", clue={"clue": "sea", "number": 1})
    page.tap("WHALE")
    page.says("#detail", "Red has 1 guess left")
    page.tap("SHIP")
    assert page.status() == "Blue’s turn"


def test_the_assassin_ends_the_clues_and_names_the_winner(page):
    page.open()
    page.clues()
    page.tap("NINJA")
    assert page.status() == "Blue wins"
    page.says("#detail", "Red touched the assassin, NINJA.")
    assert not page.all(f".clue, {MARKED}")
    page.tap("WHALE")
    assert page.words(".covered") == ["NINJA"]
    page.tap("NINJA")
    page.choose("toucher", "blue")
    assert page.status() == "Red wins"


def test_no_clues_follow_the_other_teams_win(page):
    page.open(team="red")
    page.click("#pass")
    page.tap(*BLUE)
    assert (page.status(), page.counts()) == ("Blue wins", [9, 0])
    assert not page.all(".clue")
    page.click("#undo")
    assert page.clues()[0][2] <= set(RED)


def test_a_guesser_is_asked_what_a_card_was(page):
    page.open(UNKEYED, "guesser", clue={"clue": "fruit", "number": 2})
    page.tap("CHAIR")
    assert not page.words(".covered")
    page.click("#touch-colors [value=neutral]")
    assert (page.status(), page.counts()) == ("Blue’s turn", [9, 8])
    page.touch("red", "CHAIR")
    assert (page.status(), page.counts()) == ("fruit 2", [8, 8])
    page.tap("CHAIR")
    page.click("#uncover")
    assert not page.words(".covered")


def test_without_a_key_the_team_that_starts_has_the_extra_card(page):
    page.open(UNKEYED, "guesser")
    page.click("#who-starts [value=blue]")
    assert (page.status(), page.counts()) == ("Blue’s turn", [8, 9])
    page.click("#pass")
    page.touch("red", *RED[:8])
    assert page.status() == "Red wins"


def test_no_tool_carries_over_to_another_role(page):
    page.open()
    key = page.labels()
    page.choose("tool", "paint")
    page.choose("brush", "blue")
    page.choose("mode", "guesser")
    page.card("WHALE").send_keys("n")
    page.choose("mode", "spymaster")
    page.tap("SHIP")
    page.click("#undo")
    page.click("#undo")
    assert page.chosen("tool") == "cover"
    assert page.labels() == key


def test_a_mended_key_mends_the_guess(page):
    page.open()
    page.tap("NINJA")
    page.choose("tool", "paint")
    page.tap("NINJA")
    assert (page.status(), page.counts()) == ("Red’s turn", [9, 8])


def test_a_board_that_is_over_says_so(page):
    page.open([card | {"revealed": card["color"] == "blue"} for card in CARDS], team="red")
    assert page.status() == "Blue wins"
