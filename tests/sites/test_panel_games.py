"""Whole turns in the bookmarklet's panel: remembered clues, Duet, and today's Semantle."""

import json

from tests.sites import markup
from tests.sites.panel import inside, says
from tests.sites.replicas import WORDS


def closed(body):
    return {card["word"]: card["color"] for card in body["cards"] if card["revealed"]}


def test_a_given_clue_is_remembered_until_its_cards_are_found(tab):
    browser = tab.open(markup.official(spymaster=True)).browser
    tab.browser.execute_script("localStorage.clear()")
    tab.sent("codenames/clues")
    word = inside(browser, ".clue b")[0].text.split()[0]
    inside(browser, ".give")[0].click()
    assert tab.sent("codenames/clues")["avoid"] == [word]
    says(browser, "Still to find: ")
    browser.refresh()
    assert tab.start(keep=True).sent("codenames/clues")["avoid"] == [word]
    inside(browser, ".given .skip")[0].click()
    assert "avoid" not in tab.sent("codenames/clues")
    tab.become(markup.official(spymaster=True, covered=range(9)))
    says(browser, "The game is over.")


def test_clues_stored_in_version_1(tab):
    said = {"clue": "sea", "number": 2, "side": "red", "covered": [], "targets": ["WHALE", "SHIP"]}
    stored = json.dumps({"deal": ",".join(WORDS), "clues": [said]})
    tab.open(markup.page("")).browser.execute_script(
        "sessionStorage['cluewise.clues.1'] = arguments[0]", stored
    )
    tab.become(markup.official(spymaster=True, covered=(0,)))
    says(tab.browser, "Still to find: SHIP")


def test_a_guessers_unfinished_clue_still_counts(tab):
    tab.open(markup.official(clue=("OCEAN", 3))).sent("codenames/guesses")
    tab.become(markup.official(covered=(0,), active=("blueOp",), clue=("MUSIC", 1)))
    assert "earlier" not in tab.sent("codenames/guesses")
    tab.become(markup.official(covered=(0, 9), clue=("SPACE", 2)))
    assert tab.sent("codenames/guesses")["earlier"] == [{"clue": "OCEAN", "number": 3}]
    tab.become(markup.official(covered=(0, 9, 24), clue=("SPACE", 2)))
    says(tab.browser, "The game is over.")


def test_a_typed_clue_is_mended_or_followed_by_the_next(tab):
    def retype(clue):
        inside(tab.browser, "input")[0].clear()
        return tab.hear(clue).sent("codenames/guesses")

    tab.open(markup.official()).hear("motion 3").sent("codenames/guesses")
    assert "earlier" not in retype("ocean 3")
    tab.become(markup.official(covered=(0,))).sent("codenames/guesses")
    assert retype("space 2")["earlier"] == [{"clue": "ocean", "number": 3}]


def test_duet_on_the_official_site(tab):
    def turn(route, **state):
        return tab.become(markup.official_duet(**state)).sent(f"codenames/{route}")

    body = tab.open(markup.official_duet()).sent("codenames/clues")
    assert (body["variant"], body["turns_left"]) == ("duet", 9)
    body = turn("clues", clue=("SEA", 2), instruction="Wait for your partner to guess")
    assert body["avoid"] == ["SEA"]
    # The partner finds WHALE and misses on BANK. Then the player misses on SHIP, an own agent.
    found = {"covered": {0: "green"}, "instruction": "Tap on cards you think match the clue"}
    body = turn("guesses", **found, tokens=[18], clue=("MUSIC", 2))
    assert (body["clue"], closed(body)) == ("MUSIC", {"WHALE": "green"})
    assert {card["color"] for card in body["cards"][1:]} == {None}
    body = turn("clues", covered={0: "green"}, tokens=[18, 1], spent=1)
    assert (body["turns_left"], closed(body)) == (6, {"WHALE": "green", "BANK": "neutral"})
    body = turn("guesses", **found, tokens=[18, 1], spent=2, clue=("SPACE", 1))
    assert closed(body) == {"WHALE": "green", "SHIP": "neutral"}
    assert body["earlier"] == [{"clue": "MUSIC", "number": 2}]
    tab.become(markup.official_duet(spent=9))
    says(tab.browser, "No turns are left")
    tab.become(markup.official_duet(covered={20: "black"}))
    says(tab.browser, "The game is over.")
    tab.open(markup.official_duet(instruction="You lost!"))
    says(tab.browser, "The game is over.")


def test_todays_semantle_is_read_from_its_storage(tab):
    def guess(word, number, score, rank=None):
        proximity = {"value": rank or 3, "shouldShow": bool(rank)}
        fields = {"guessNumber": number, "initialSimilarity": score, "userName": "Ann"}
        return {"guess": word, "proximity": proximity, **fields}

    def store(key, **entry):
        entry = json.dumps({"secretWord": "prevail", **entry})
        tab.browser.execute_script("localStorage[arguments[0]] = arguments[1]", key, entry)

    assert tab.open(markup.semantle_today()).sent("semantle/next")["guesses"] == []
    rows = [guess("win", 2, 40.2812, 972), guess("idea", 1, -3.59)]
    store("game_en_1699", guesses=[guess("old", 1, 100, 1000)])
    store("game_en_1700", guesses=rows, recentGuess=guess("push", 3, 25.07))
    body = tab.sent("semantle/next")
    assert body["guesses"] == [
        {"word": "idea", "similarity": -3.59},
        {"word": "win", "similarity": 40.28, "percentile": 972},
        {"word": "push", "similarity": 25.07},
    ]
    assert body["story"] == {"nearest": 81.82, "tenth": 49.99, "thousandth": 26.89}
    assert "prevail" not in str(body) and "Ann" not in str(body)
    tab.open(markup.semantle_today("app-archive-game", "Archive"), "?num=1699")
    says(tab.browser, "Solved!")
    store("game_en_1699", guesses=[{"guess": "win"}])
    says(tab.browser, "The guesses cannot be read.")
