import json
from urllib.parse import quote

from cluewise.hunt.practice.oracles import ContextoOracle, SemantleOracle
from tests.practice.page import MARKUP
from tests.support.browser import (
    double_click,
    find,
    find_all,
    phone,
    second_tab,
    wait,
)


def test_help_me_leads_to_the_win(page, real_models):
    oracle = ContextoOracle(real_models, "violin")
    page.open("contexto")
    for count in range(1, 12):
        row = oracle.answer(page.suggestion())
        page.fill("entry", result=f"{row.rank:,}\n")
        page.shows("summary", f"{count} guess")
        if row.won:
            break
    page.shows("heading", f"Solved in {count} guesses")
    assert page.text("word") == "violin"
    assert len(find_all(page.browser, "#help circle")) == count


def test_rows_can_be_pasted_edited_deleted_and_refused(page):
    page.open("contexto")
    page.paste("GUESSES: 3\ndog\n900\napple\n20\nwater\n1555\nwhat is this?")
    page.lists("apple", "dog", "water")
    page.shows("remarks", "Line 8")
    page.click("[aria-label='Edit water']")
    page.fill("edit", result="0\n")
    page.shows("edit-errors", "must be from 1")
    page.fill("edit", result="15\n")
    page.lists("water", "apple", "dog")
    page.click("[aria-label='Edit dog']")
    page.click("[value=delete]")
    page.lists("water", "apple")
    page.press("undo")
    page.browser.refresh()
    page.lists("water", "apple", "dog")
    refused = page.suggestion()
    page.click("[name=refuse]")
    page.shows("refused", refused)
    assert page.suggestion() != refused
    page.paste("perro 120\ncomida 3400\nagua 88", "replace")
    page.shows("warnings", "Cluewise cannot play those games")
    page.press("undo")
    page.shows("recent", "perro")
    page.is_accessible()


def test_semantle_takes_a_hand_over_and_shows_markup_as_text(page):
    guesses = [
        {"word": "capitulate", "similarity": 41.6, "percentile": 980},
        {"word": MARKUP, "similarity": -3.59},
    ]
    story = {"nearest": 60.5, "tenth": 45, "thousandth": 26}
    page.open("semantle", "watch")
    page.browser.get(
        f"{page.server}/semantle#state="
        + quote(json.dumps({"version": 1, "guesses": guesses, "story": story}))
    )
    page.lists("capitulate", MARKUP)
    page.shows("guesses", "very close · 980/1000")
    page.shows("warnings", MARKUP)
    assert page.text("story-summary") == "60.5, 45, 26"
    assert find_all(page.browser, "main img") == []
    notice = find(page.browser, "#help > .notice").text
    assert "about 3 guesses" in notice and "cluewise model fetch word2vec" in notice
    page.is_accessible()


def test_a_table_pasted_into_the_word_field_can_replace_the_game(page):
    page.open("semantle", state={"guesses": [{"word": "gravel", "similarity": 3}]})
    page.browser.execute_script(
        """const clipboardData = new DataTransfer();
        clipboardData.setData("text", arguments[1]);
        arguments[0].dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));""",
        find(page.browser, "[name=word]"),
        "58\tidea\t-3.59\t(cold)\n57\tprevail\t100.00\tFOUND!\n1\twin\t40.28\t972/1000",
    )
    page.click("[value=replace]")
    page.lists("prevail", "win", "idea")
    page.shows("heading", "Solved in 57 guesses")


def test_a_lost_minus_sign_is_marked_and_an_outage_loses_nothing(page, real_models):
    oracle = SemantleOracle(real_models, "violin")
    rows = [oracle.answer(word) for word in ("piano", "gravel", "weather", "friend", "idea")]
    guesses = [{"word": row.word, "similarity": row.similarity} for row in rows]
    page.open("semantle", state={"guesses": guesses})
    page.fill("entry", result=f"dog −{oracle.answer('dog').similarity}\n")
    page.shows("guesses", "dog\ncheck this")
    page.browser.set_network_conditions(offline=True, latency=0, throughput=0)
    try:
        page.press("undo")
        page.shows("failures", "not answering")
    finally:
        page.browser.delete_network_conditions()
    page.press("retry")
    page.shows("word", "violin")


def test_version_1_of_the_saved_game_opens_and_outlives_a_bad_link(page):
    saved = (
        '{"version":1,"guesses":[{"word":"gun","worse_than":500},{"word":"apple","rank":2}],'
        '"rejected":["tart"],"story":null,'
        '"options":{"strategy":"discovery","nouns_only":true,"uncertainty":2}}'
    )
    page.store("contexto.help", json.loads(saved))
    page.open("contexto", state={"guesses": [{"word": "win", "similarity": 40.28}]})
    page.shows("errors", "This link")
    page.lists("apple", "gun")
    page.shows("refused", "tart")
    assert find_all(page.browser, "#help [name=strategy]")[0].get_property("value") == "discovery"


def test_a_replaced_hunt_is_kept_but_one_that_goes_on_is_not_listed(page):
    first = [{"word": "water", "rank": 1555}]
    page.open("contexto", state={"guesses": first})
    page.open("contexto", state={"guesses": [*first, {"word": "cake", "rank": 144}]})
    page.lists("cake", "water")
    page.open("contexto", state={"guesses": [{"word": "dog", "rank": 9}]})
    page.lists("dog")
    double_click(page.browser, find(page.browser, "[data-part=clear]"))
    page.browser.refresh()
    assert [row.text for row in find_all(page.browser, "#help .recent span")] == [
        "dog",
        "water, cake",
    ]
    page.click("#help .recent li:last-child button")
    page.lists("cake", "water")


def test_two_tabs_of_help_me_stay_in_step(page):
    page.open("contexto")
    page.fill("entry", result="water 1555\n")
    page.lists("water")
    with second_tab(page.browser, f"{page.server}/contexto") as switch:
        page.fill("entry", result="cake 144\n")
        page.lists("cake", "water")
        switch(0)
        page.lists("cake", "water")
        assert not find(page.browser, "[data-part=undo]").is_enabled()
        page.fill("entry", result="dog 9\n")
        switch(1)
        page.lists("dog", "cake", "water")


def test_mistakes_in_rows_are_pointed_out_and_lose_nothing(page):
    page.open(
        "contexto", state={"guesses": [{"word": "cake", "rank": 144}, {"word": "dog", "rank": 900}]}
    )
    for typed in ("l555", "15O5", "l 555"):
        page.fill("entry", word="water", result=f"{typed}\n")
        page.shows("errors", f"“{typed}” is not a rank")
    page.click("[aria-label='Edit dog']")
    page.fill("edit", word="cake\n")
    page.shows("edit-errors", "“cake” is listed already, with 144")
    page.fill("edit", word="cat", result="144\n")
    page.shows("warnings", "“cake”, “cat”: the site gives rank 144 to only one word")
    assert page.browser.switch_to.active_element.accessible_name == "Edit cat"
    page.fill("entry", word="cat", result="30\n")
    page.shows("remarks", "replaces “cat” 144")
    page.click("[aria-label='Edit cat']")
    page.click("[value=delete]")
    page.lists("cake")
    wait(page.browser, lambda: page.browser.switch_to.active_element.accessible_name == "Edit cake")


def test_half_typed_scores_stay_and_wrong_ones_stop_nothing(page):
    page.open("semantle")
    page.unfold("story")
    page.fill("story", nearest="60.5", tenth="45")
    page.fill("entry", result="win 40.28\n")
    page.lists("win")
    page.shows("story-summary", "give all three")
    page.fill("story", thousandth="62\t")
    page.shows("story-errors", "must fall")
    page.fill("story", thousandth="26\t")
    page.shows("story-summary", "60.5, 45, 26")
    assert page.stored("semantle.help")["story"] == {"nearest": 60.5, "tenth": 45, "thousandth": 26}


def test_a_stored_uncertainty_of_0_is_marked_and_advice_goes_on(page):
    saved = {"version": 1, "guesses": [{"word": "apple", "rank": 2}], "options": {"uncertainty": 0}}
    page.store("contexto.help", saved)
    page.open("contexto")
    page.shows("candidates", "banana")
    page.shows("options-summary", "check this")


def test_part_of_a_won_table_is_not_counted_as_the_whole(page):
    page.open("contexto")
    page.paste("Guesses: 31\npear 1\napple 2")
    page.lists("pear", "apple")
    page.browser.refresh()
    page.shows("heading", "Solved in 31 guesses")
    page.paste("cat 2\ndog 1", "replace")
    page.lists("dog", "cat")
    wait(page.browser, lambda: not page.texts("[aria-busy]"))
    assert page.text("heading") == "Solved"


def test_on_a_phone_words_are_whole_and_the_secrets_come_before_the_table(page, real_models):
    oracle = SemantleOracle(real_models, "telecommunications")
    rows = [oracle.answer(oracle.word_at(rank)) for rank in range(2, 120)]
    broken = """return [...document.querySelectorAll(".word, .big-word, .candidates button")]
        .filter((word) => {
          const range = new Range();
          range.selectNodeContents(word);
          return range.getClientRects().length > 1;
        }).map((word) => word.textContent)"""
    with phone(page.browser):
        page.open("semantle", state={"guesses": [vars(row) for row in rows]})
        page.shows("word", "telecommunications")
        assert page.browser.execute_script(broken) == []
        assert (
            find(page.browser, "[data-part=likeliest]").rect["y"]
            < find(page.browser, "[data-part=guesses]").rect["y"]
        )
