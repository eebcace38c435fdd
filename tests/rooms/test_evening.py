"""Rematches, packs, the score, the co-operative game and the review."""

from typing import get_args

import pytest

from cluewise.language.english import ENGLISH
from cluewise.language.registry import languages
from cluewise.rooms.packs import Pack, cards_of, clue_words
from cluewise.text import fold
from tests.rooms.table import Table, refusal

OWN = [f"w{n}" for n in range(60)]
PROSE = "It was the end of the day. We had all gone to bed, and it was late. Nobody saw it. " * 9


def dealt(table):
    return {card["word"] for card in table.look()["cards"]}


def deal(table, who="host", **options):
    return table.call(who, "/rematch", version=table.look()["version"], **options)


def spymasters(table):
    return [seat["name"] for seat in table.look()["seats"] if seat["role"] == "spymaster"]


def test_no_word_comes_back_until_the_deck_is_used_up(api):
    table, seen = Table(api), set()
    for _ in range(len(ENGLISH.deck) // 25):
        assert not dealt(table) & seen
        seen |= dealt(table)
        deal(table)
    assert seen | dealt(table) == set(ENGLISH.deck)
    assert "coming round again" in table.log()


def test_a_small_deck_never_repeats_the_last_board(api):
    table = Table(api, words=OWN)
    for _ in range(8):
        last = dealt(table)
        deal(table)
        assert not dealt(table) & last


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_each_pack_lasts_five_games_and_is_polite_and_known_to_the_bots(language):
    for pack in get_args(Pack):
        cards = list(map(fold, cards_of(pack, language)))
        assert len(set(cards)) == len(cards) >= 125
        assert list(filter(language.is_offensive, cards)) == []
        assert [card for card in cards if not language.lexicon.headword(card)] == []
    assert not any(map(language.is_offensive, clue_words(["food", "easy"], language)))
    assert clue_words(["food"], language) is None


def test_packs_mix_with_each_other_and_the_hosts_words(api):
    choice = {"packs": ["food", "nature"], "words": "Honey, Zork\nzork"}
    read = api.post("/api/v1/rooms/words", json=choice).json
    deck = {*cards_of("food"), *cards_of("nature"), "Honey", "Zork"} - {"HONEY"}
    assert (read["words"], read["total"]) == (["Honey", "Zork"], len(deck))
    table, seen = Table(api, **choice), set()
    for _ in range(len(deck) // 25 + 1):
        seen |= dealt(table)
        deal(table)
    assert seen == deck


@pytest.mark.parametrize(
    "text",
    [
        PROSE,
        "%PDF-1.4\n" + "\n".join(OWN),
        "<!DOCTYPE html>\n" + "\n".join(OWN),
        "{\\rtf1\\ansi\n" + "\n".join(OWN),
        "\x01\x02" + "\n".join(OWN),
        "\n".join(f"2026-01-{day:02},Shop {day},{day}.50" for day in range(1, 31)),
        "\n".join(f"{word} = 1" for word in OWN),
    ],
    ids=["prose", "pdf", "html", "rtf", "binary", "accounts", "code"],
)
def test_what_is_no_word_list_opens_nothing(api, text):
    for route in ("rooms", "rooms/words"):
        reply = api.post(f"/api/v1/{route}", json={"words": text, "packs": ["standard"]})
        assert (reply.status_code, reply.json["error"]["field"]) == (422, "words")


def test_titles_years_and_signs_are_cards(api):
    words = ["The Lord of the Rings", "Who Framed Roger Rabbit?", "Mamma Mia!", "Dr. No", "It"]
    words += ["One Flew over the Cuckoo's Nest", "24/7", "1984", "C++", "🐙"]
    read = api.post("/api/v1/rooms/words", json={"words": "\n".join(words)}).json
    assert read["words"] == words


def test_the_score_counts_finished_games_only(classic):
    classic.lose()
    deal(classic)
    deal(classic)
    room = classic.look()
    assert (room["game"], room["score"]) == (3, {"games": 1, "wins": {"blue": 1}, "points": 0})


def test_a_review_outlasts_the_next_deal_and_never_shows_its_key(classic):
    classic.lose()
    before = classic.call(None, "/review", "GET").json
    deal(classic, "blue guesser")
    assert classic.look()["last_finished"] == 1
    assert classic.call(None, "/review?game=1", "GET").json == before
    for query in ("", "?game=2"):
        assert refusal(classic.call(None, f"/review{query}", "GET")) == (409, "not_over")
    assert refusal(classic.call(None, "/review?game=7", "GET")) == (404, "no_game")


def test_swapping_roles_passes_over_a_shared_screen(api):
    table = Table(api)
    for team in ("red", "blue"):
        table.sit(f"{team} spymaster", team)
        table.sit(f"{team} guesser table", "Table", shared=True)
    table.sit("red guesser", "Cy")
    deal(table, swap_roles=True)
    assert sorted(spymasters(table)) == ["Cy", "blue"]
    assert "Blue keeps its roles, because a shared screen" in table.log()


@pytest.mark.parametrize("turns", [9, 10, 11])
def test_duet_keeps_its_number_of_turns_and_reviews_sudden_death(api, clock, turns):
    table = Table(api, variant="duet", turns=turns, timer_seconds=30).fill()
    deal(table)
    for left in range(turns, 0, -1):
        assert table.look()["tokens_left"] == left
        clock.now += 30
    assert table.look()["phase"] == "sudden_death"
    found = next(word for word in table.words("green", "a") if word in table.words("neutral", "b"))
    missed = table.words("neutral", "a")[0]
    table.guess("b", found)
    table.guess("b", missed)
    review = table.call(None, "/review", "GET").json
    assert [touch["word"] for touch in review["sudden_death"]] == [found, missed]
    for who, sides in (("a", ["green", "neutral"]), ("b", ["neutral", "green"])):
        card = next(card for card in table.look(who)["cards"] if card["word"] == found)
        assert [card["front"], card["back"]] == sides


def test_the_cooperative_game_scores_the_blue_agents_that_are_left(api):
    table = Table(api, variant="coop").fill()
    assert refusal(table.sit("blue guesser")) == (422, "bad_input")
    table.clue("red spymaster")
    assert table.guess("red guesser", table.words("blue")[0]).json["phase"] == "cover"
    red, blue = table.words("red")[0], table.words("blue")[0]
    assert refusal(table.move("red guesser", "cover", word=blue)) == (403, "wrong_seat")
    assert refusal(table.move("red spymaster", "cover", word=red)) == (422, "not_blue")
    assert refusal(table.clue("red spymaster")) == (403, "not_your_turn")
    table.move("red spymaster", "cover", word=blue)
    table.clue("red spymaster", number=9)
    for word in table.words("red"):
        room = table.guess("red guesser", word).json
    assert room["score"] == {"games": 1, "wins": {"red": 1}, "points": 6}


def test_the_cooperative_game_is_lost_when_blue_is_all_covered(api, clock):
    table = Table(api, variant="coop", timer_seconds=30).fill()
    for _ in range(2 * 8):
        assert table.look()["phase"] != "over"
        clock.now += 30
    room = table.look()
    assert (room["ending"], room["winner"], room["agents_left"]["blue"]) == ("time", None, 0)
