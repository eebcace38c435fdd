"""What the bookmarklet reads from each site, and what its panel shows."""

import json

import pytest

from cluewise.hunt.practice.oracles import ContextoOracle
from tests.sites import markup
from tests.sites.panel import inside, says
from tests.sites.replicas import COLORS, WORDS, classic, true_duet_cards
from tests.support.axe import color_scheme, serious_faults
from tests.support.browser import find, find_all, script_errors, wait


def test_the_horsepaste_replica_draws_what_was_captured(browser, horsepaste, captures):
    read = """return [document.querySelector(".board").className,
        ...[...document.querySelectorAll(".cell .word")].map((word) => ({
            cell_class: word.parentNode.className, text: word.textContent,
            aria_label: word.ariaLabel, aria_disabled: word.ariaDisabled }))]"""
    for stage in captures("horsepaste"):
        horsepaste.put("game", stage["api_reply"] | {"enforce_timer": False})
        browser.get(f"{horsepaste.address}/game")
        for view, button in (("player", "button.player"), ("spymaster", "button.codemaster")):
            wait(browser, lambda: find_all(browser, ".cell"))
            browser.execute_script("document.querySelector(arguments[0]).click()", button)
            seen = stage["dom"][view]
            assert browser.execute_script(read) == [seen["board_class"], *seen["cells"]]


@pytest.mark.parametrize("spymaster", [True, False])
def test_captured_horsepaste_stages(tab, unadvised, horsepaste, captures, spymaster):
    for stage in captures("horsepaste"):
        game = stage["api_reply"] | {"enforce_timer": False}
        body = tab.open_horsepaste(horsepaste, game, spymaster).check(stage, spymaster)
        assert not body or body["team"] == stage["truth"]["turn"]


def test_captured_green_stages(tab, unadvised, captures):
    for stage in captures("green"):
        for side in "ab":
            giving = stage["truth"]["guessing_side"] != side.upper()
            cards = true_duet_cards(stage, side, "spymaster" if giving else "guesser")
            tab.open(markup.green(stage["dom"][f"side_{side}"]))
            if body := tab.check(stage, giving, cards):
                assert body["variant"] == "duet"
                assert not giving or body["turns_left"] == 9 - stage["truth"]["tokens_used"]
        tab.open(markup.green(stage["dom"]["no_side"]))
        says(tab.browser, "is over" if stage["truth"]["outcome"] else "Pick a side")


def test_greens_small_key_card_is_read_and_a_player_may_guess_first(tab, unadvised, captures):
    stage = captures("green")[0]
    small = "".join(f'<div class="cell {c["key_a"]}"></div>' for c in stage["truth"]["cards"])
    page = markup.green(stage["dom"]["side_a"])
    tab.open(page[: page.index('<div id="key-list">')] + f'<div id="key-card">{small}</div>')
    tab.check(stage, True, true_duet_cards(stage, "a", "spymaster"))
    inside(tab.browser, "[value=guesser]")[0].click()
    tab.check(stage, False, true_duet_cards(stage, "a", "guesser"))


def test_captured_plus_stages(tab, unadvised, captures):
    for stage in captures("plus"):
        tab.open(markup.plus(stage["dom"]["guesser"])).check(stage, False)
        body = tab.open(markup.plus(stage["dom"]["spymaster"])).check(stage, True)
        assert not body or body["team"] == "blue"


def test_captured_kodenames_stages(tab, unadvised, captures):
    [stage] = captures("kodenames")

    def page(name):
        spymaster = name.startswith("spymaster")
        return markup.kodenames(stage["dom"][name], stage["page_globals"]["teams"], spymaster)

    tab.open(page("spymaster_three_marked")).check(stage, True)
    fresh = tab.open(page("fresh")).hear().sent("codenames/guesses")["cards"]
    assert {(card["color"], card["revealed"]) for card in fresh} == {(None, False)}
    tab.open(page("player_three_revealed")).check(stage, False)
    # The switch paints over the three, and the panel remembers them.
    switch = "spyMasterMode = true; document.body.innerHTML = arguments[0]"
    tab.browser.execute_script(switch, page("spymaster_just_switched"))
    assert tab.check(stage, True)["team"] == "blue"


def test_the_official_site_for_a_spymaster(tab):
    tab.open(markup.official(cards=3))
    says(tab.browser, "No game is in view.")
    stored = json.dumps({"state": {"nickname": "Bo", "token": "private"}})
    tab.browser.execute_script("localStorage['cnd-lobby'] = arguments[0]", stored)
    body = tab.become(markup.official(spymaster=True, covered=(0, 17))).sent("codenames/clues")
    assert body == {
        "cards": [
            {"word": word, "color": color, "revealed": index in (0, 17)}
            for index, (word, color) in enumerate(zip(WORDS, COLORS, strict=True))
        ],
        "team": "blue",
        "variant": "classic",
        "limit": 5,
    }
    tab.become(markup.official(spymaster=True, active=("redOp", "redSpy")))
    says(tab.browser, "The game is over.")


def test_the_official_site_for_a_guesser(tab):
    def known(body):
        return body["number"], {c["word"]: c["color"] for c in body["cards"] if c["color"]}

    tab.open(markup.official(covered=(17,), flying=(0,), clue=("OCEAN", 3)))
    assert known(tab.sent("codenames/guesses")) == (3, {"CHURCH": "neutral"})
    tab.become(markup.official(covered=(17, 0), clue=("OCEAN", 3)))
    assert known(tab.sent("codenames/guesses")) == (2, {"CHURCH": "neutral", "WHALE": "red"})
    says(tab.browser, "Touch ")
    tab.become(markup.official(clue=("SPACE", "∞")))
    assert known(tab.sent("codenames/guesses")) == ("unlimited", {})


def test_contexto(tab):
    assert tab.open(markup.contexto()).sent("contexto/next")["guesses"] == []
    tab.become(markup.contexto(("engine", 18400), ("fruit", 12)))
    guesses = [{"word": "fruit", "rank": 12}, {"word": "engine", "rank": 18400}]
    assert tab.sent("contexto/next")["guesses"] == guesses
    inside(tab.browser, "[value=solution]")[0].click()
    tab.sent("contexto/next")
    best = inside(tab.browser, ".advice:not([aria-busy]) .word")[0]
    word = best.text
    best.click()
    assert find(tab.browser, "input").get_property("value") == word
    inside(tab.browser, ".skip")[0].click()
    assert tab.sent("contexto/next")["rejected"] == [word]
    tab.become(markup.contexto(("apple", 1)))
    says(tab.browser, "Solved!")


def test_contexto_by_nudges(tab, real_models):
    oracle = ContextoOracle(real_models, "violin")
    rows = [(oracle.word_at(rank), rank) for rank in (400, 90, 250, 150, 320)]
    browser = tab.open(markup.contexto(*rows)).browser
    says(browser, "a nudge, or the solution?")
    inside(browser, "[value=nudge]")[0].click()
    for said in ("1. A warmer word", "2. A theme", "3. A much closer", "starts with V"):
        assert "violin" not in inside(browser, "aside")[0].get_property("textContent")
        inside(browser, ".further")[0].click()
        says(browser, said)
    tab.become(markup.contexto(*rows, ("gravel", 9000)))
    says(browser, "Again: length and first letter")
    inside(browser, ".further")[0].click()
    says(browser, "The secret is “violin”")
    tab.open(markup.contexto(("apple", 2)))
    says(browser, "Nudge me: a warmer word")


@pytest.mark.parametrize("language", ["es-ES", "pt-BR"])
def test_contexto_in_another_language_is_not_played(tab, language):
    tab.open(markup.page(""))
    tab.browser.execute_script("document.documentElement.lang = arguments[0]", language)
    tab.become(markup.contexto(("sol", 12)))
    says(tab.browser, "Cluewise cannot play those games")
    assert tab.cluewise.asked == []


def test_semantle(tab):
    rows = [
        (4, "Boise Idaho", "-3.59", "(cold) 🥶"),
        (2, "capitulate 💡", "41.60", '<span>980/1000</span>&nbsp;<span class="bar"></span>🔥'),
        (1, "Win", "30.00", '????<span class="tooltiptext">Unusual word found!</span>'),
    ]
    body = tab.open(markup.semantle(*rows, error="I don't know the word zzyx.")).sent(
        "semantle/next"
    )
    assert body["guesses"] == [
        {"word": "Boise Idaho", "similarity": -3.59},
        {"word": "capitulate", "similarity": 41.6, "percentile": 980},
        {"word": "Win", "similarity": 30},
    ]
    assert body["story"] == {"nearest": 81.82, "tenth": 49.99, "thousandth": 26.89}
    assert body["rejected"] == ["zzyx"]
    inside(tab.browser, "[value=solution]")[0].click()
    assert len(inside(tab.browser, ".word")) == 5
    tab.become(markup.semantle((5, "prevail", "100.00", "FOUND!"), *rows))
    says(tab.browser, "Solved!")


def test_the_panel_follows_the_game_and_the_view(tab, horsepaste):
    browser = tab.browser
    assert tab.open_horsepaste(horsepaste, classic(), True).sent("codenames/clues")["team"] == "red"
    assert len(inside(browser, ".clue")) == 5
    for scheme in ("light", "dark"):
        with color_scheme(browser, scheme):
            assert [fault for fault in serious_faults(browser) if "cluewise-panel" in fault] == []
    horsepaste.put("game", classic([17], round=1))
    body = tab.sent("codenames/clues")
    assert (body["team"], body["cards"][17]["revealed"]) == ("blue", True)
    inside(browser, "[value=red]")[0].click()
    assert tab.sent("codenames/clues")["team"] == "red"
    find(browser, "button.player").click()
    says(browser, "Type the clue")
    assert "assassin" not in inside(browser, "aside")[0].text
    tab.start()
    assert len(find_all(browser, "cluewise-panel")) == 1
    inside(browser, ".close")[0].click()
    assert find_all(browser, "cluewise-panel") == []
    assert script_errors(browser) == []


@pytest.mark.parametrize(
    ("typed", "clue", "number"),
    [
        ("Ocean: 2", "Ocean", 2),
        ("sea for 0", "sea", 0),
        ("007", "007", 1),
        ("sea ∞", "sea", "unlimited"),
    ],
)
def test_clues_are_taken_as_people_type_them(tab, typed, clue, number):
    body = tab.open(markup.official()).hear(typed).sent("codenames/guesses")
    assert (body["clue"], body["number"]) == (clue, number)


def test_the_panel_gives_reasons(tab):
    client = tab.cluewise.test_client()
    body = tab.open(markup.official(spymaster=True)).sent("codenames/clues")
    clues = client.post("/api/v1/codenames/clues", json=body).json["clues"]
    aims = [(word, clue["reasons"].get(word)) for clue in clues for word in clue["targets"]]
    assert any(reason for _, reason in aims)
    for word, reason in aims:
        says(tab.browser, f"{word}: {reason}" if reason else word)
    body = tab.open(markup.official()).hear("ocean 2").sent("codenames/guesses")
    best = client.post("/api/v1/codenames/guesses", json=body).json["guesses"][0]
    assert best["reason"] in inside(tab.browser, ".chance")[0].text


def test_markup_stays_text_and_the_page_cannot_restyle_the_panel(tab, horsepaste):
    card = "<img src=x onerror=alert(1)>"
    revealed = range(9, 16)
    tab.open_horsepaste(horsepaste, classic(revealed, words=[card, *WORDS[1:]])).hear()
    says(tab.browser, card)
    looks = """const root = document.querySelector("cluewise-panel").shadowRoot;
        const { color, font, letterSpacing } = getComputedStyle(root.querySelector("b"));
        return [root.querySelector("img"), color, font, letterSpacing,
            root.querySelector("aside").getBoundingClientRect().width]"""
    before = tab.browser.execute_script(looks)
    loud = "color: lime; font: 40px serif; letter-spacing: 9px; display: none; --ink: lime;"
    style = f"<style>:not(html, body) {{ {loud.replace(';', ' !important;')} }}</style>"
    tab.browser.execute_script("document.head.insertAdjacentHTML('beforeend', arguments[0])", style)
    assert tab.browser.execute_script(looks) == before
    assert before[0] is None


def test_another_page_with_similar_names_is_not_taken_for_a_game(tab):
    tab.open(markup.page('<div id="board"><p class="word">Hello</p></div>'))
    says(tab.browser, "No game is in view.")
    assert tab.cluewise.asked == []
