"""Guesser mode."""

from tests.pages.assistant import MARKED, UNKEYED


def test_the_plan_counts_down_to_a_stop(page):
    page.open(UNKEYED, "guesser")
    page.hear("fruit 2")
    page.says("#plan", "Touch")
    assert page.words("[data-mark=target]") == ["APPLE", "LEMON"]
    page.touch("red", "APPLE")
    page.says("#plan", "Touch LEMON. Then stop.")
    page.touch("red", "LEMON")
    page.says("#plan", "Stop here")


def test_each_guess_has_its_reason_and_its_chance_at_the_chosen_risk(page, client):
    page.open(UNKEYED, "guesser")
    page.record()
    page.choose("risk", "bold")
    page.hear("fruit 2")
    asked = page.asked("codenames/guesses")
    assert asked["risk"] == "bold"
    best = client.post("/api/v1/codenames/guesses", json=asked).json["guesses"][0]
    row = page.each("#guesses li")[0]
    assert row.startswith(f"{best['word']}: {best['reason']}")
    assert row.endswith(f"{min(round(100 * best['p_meant']), 99)}%")


def test_the_server_reads_the_clue(page):
    page.open(UNKEYED, "guesser")
    for typed, read in {"ocean three": "ocean 3", "ocean ∞": "ocean ∞", "ocean": "ocean 2"}.items():
        page.hear(typed)
        assert page.status() == read


def test_a_clue_that_cannot_be_sent_is_kept(page):
    page.open(UNKEYED, "guesser")
    page.browser.execute_script("fetch = () => Promise.reject(new Error())")
    page.find("#hear [name=clue]").send_keys("fruit 2\n")
    page.says("#hear-error", "not answering")
    assert page.each("#hear [name=clue]", "value") == ["fruit 2"]


def test_a_clue_that_is_entered_again_keeps_its_count(page):
    page.open(UNKEYED, "guesser")
    page.hear("fruit 2")
    page.touch("red", "APPLE")
    page.hear("Fruit 2")
    page.says("#plan", "Touch LEMON. Then stop.")
    assert len(page.heard()) == 1


def test_a_corrected_clue_replaces_the_misheard_one(page):
    page.open(UNKEYED, "guesser")
    page.record()
    page.hear("brute 2")
    page.hear("suit 2")
    page.touch("red", "APPLE")
    page.hear("fruit 2", "#correct")
    page.says("#plan", "Touch LEMON. Then stop.")
    assert page.heard() == ["fruit 2"]
    assert page.asked("codenames/guesses")["earlier"] == []


def test_each_team_has_its_own_earlier_clues(page):
    page.open(mode="guesser", clue={"clue": "fruit", "number": 2})
    page.record()
    page.tap("CHAIR")
    page.says("#detail", "CHAIR was a bystander.")
    assert not page.all(f"#guesses li, {MARKED}")
    page.hear("music 3")
    assert page.asked("codenames/guesses")["earlier"] == []
    page.click("#pass")
    page.hear("hospital 2")
    assert page.asked("codenames/guesses")["earlier"] == [{"clue": "fruit", "number": 2}]
    assert page.heard() == ["hospital 2", "music 3", "fruit 2"]
    page.click("[aria-label='Remove fruit']")
    assert page.asked("codenames/guesses")["earlier"] == []


def test_a_guesser_sees_nothing_of_the_key(page):
    page.open()
    page.click("#chart summary")
    page.clues()
    page.says("#map", "★")
    page.choose("mode", "guesser")
    assert not page.all(f".card[data-color], .spot[data-color], .clue, {MARKED}, .clue-spot")
