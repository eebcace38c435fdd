"""Seats, the timer, house rules, appeals and taking a touch back."""

import json

import pytest

from cluewise.codenames.board import Card
from cluewise.codenames.referee import judge_clue
from tests.rooms.table import CLUE, Table, refusal

BOARD = [Card("SNOW"), Card("HORSESHOE"), Card("PIANO")]


def test_the_timer_waits_for_a_player_and_gives_a_newcomer_the_whole_time(api, clock):
    table = Table(api, timer_seconds=60).fill()
    clock.now += 55
    table.leave("red spymaster")
    clock.now += 500
    room = table.look()
    assert (room["turn"], room["seconds_left"], room["timer_waits_for"]) == ("red", None, "player")
    table.sit("red spymaster")
    assert table.look()["seconds_left"] == 60


def test_one_more_guesser_buys_a_team_no_time(api, clock):
    table = Table(api, timer_seconds=60).fill()
    table.clue("red spymaster")
    clock.now += 50
    table.sit("red guesser two")
    assert table.look()["seconds_left"] == 10


def test_duet_loses_no_turn_while_a_seat_is_empty(api, clock):
    table = Table(api, variant="duet", timer_seconds=30)
    table.sit("a")
    for _ in range(3):
        clock.now += 100
        assert table.look()["tokens_left"] == 9


def test_a_timer_says_that_it_waits_for_the_first_clue(api):
    table = Table(api, timer_seconds=60, timer_waits=True).fill()
    assert table.look()["timer_waits_for"] == "first_clue"


def test_asking_again_with_the_same_token_gives_the_same_seat(api):
    table = Table(api)
    first, again = (table.sit("red spymaster", token="t" * 32).json for _ in range(2))
    assert first == again and len(table.look()["seats"]) == 1
    assert refusal(table.sit("blue guesser", token="t" * 32)) == (409, "seated")
    assert refusal(table.sit("blue guesser", token="short")) == (422, "bad_input")


def test_a_removed_player_is_told(classic):
    seat = classic.look("red guesser")["you"]
    classic.call("host", f"/seats/{seat}", "DELETE")
    classic.leave("blue guesser")
    assert "host removed you" in classic.look("red guesser")["error"]["message"]
    assert classic.look()["removed"] == [seat]


@pytest.mark.parametrize("disguise", [{"name": "ann"}, {"name": "Zed", "token": "t" * 32}])
def test_everyone_is_warned_of_a_guesser_who_has_seen_the_key(api, disguise):
    table = Table(api)
    table.sit("red spymaster", token="t" * 32)
    table.leave("red spymaster")
    assert table.sit("blue guesser", **disguise).json["warnings"]
    assert table.sit("red guesser", "Bob").json["warnings"] == []
    assert [seat["saw_key"] for seat in table.look()["seats"]] == [True, False]
    assert "after seeing the key" in table.log()
    table.call("host", "/rematch", version=1)
    assert [seat["saw_key"] for seat in table.look()["seats"]] == [False, False]


@pytest.mark.parametrize("name", ["\u200d\u200c", "\u3164", "\u2800 ", "\ufe0f", "\U000e0041"])
def test_a_name_must_be_visible(api, name):
    assert refusal(Table(api).sit("red guesser", name)) == (422, "bad_input")


@pytest.mark.parametrize(
    ("clue", "needs"),
    [
        ("New York", "names"),
        ("new york", "names"),
        ("Ada Lovelace", "names"),
        ("snowman", "compounds"),
        ("snowball", "compounds"),
        ("shoelace", "compounds"),
        *(
            (clue, None)
            for clue in ("very cold", "snow", "snowy", "pianos", "horse", "unhorsed", "horseshoe")
        ),
    ],
)
def test_each_house_rule_allows_its_own_kind_of_clue(real_models, clue, needs):
    for rules in ([], ["names"], ["compounds"], ["names", "compounds"]):
        assert judge_clue(clue, BOARD, real_models.listener(), house_rules=rules).legal == (
            needs in rules
        )


def test_the_host_sets_house_rules(classic):
    assert refusal(classic.clue("red spymaster", "New York")) == (422, "illegal_clue")
    classic.call("host", "", "PATCH", house_rules=["names"])
    assert classic.clue("red spymaster", "New York").json["clue"]["word"] == "New York"
    assert "The host allowed names" in classic.log()


@pytest.mark.parametrize("allow", [True, False])
def test_the_opposing_spymaster_rules_on_a_clue_that_no_guesser_sees(classic, allow):
    classic.move("red spymaster", "clue", word="polar bear", number=2, appeal=True)
    assert classic.look("blue spymaster")["appeal"]["word"] == "polar bear"
    assert "polar" not in json.dumps([classic.look("red guesser"), classic.look()])

    def rule(who, word="polar bear"):
        return classic.call(who, "/ruling", word=word, allow=allow)

    assert refusal(rule("red spymaster")) == refusal(rule("blue guesser")) == (403, "wrong_seat")
    assert refusal(rule("blue spymaster", "another")) == (409, "no_appeal")
    assert rule("blue spymaster").status_code == 204
    assert ("polar" in classic.log()) == (classic.look()["phase"] == "guess") == allow


def test_an_appeal_needs_somebody_to_hear_it(classic):
    classic.leave("blue spymaster")
    reply = classic.move("red spymaster", "clue", word="polar bear", number=2, appeal=True)
    assert refusal(reply) == (422, "illegal_clue")


def test_the_host_takes_back_a_touch_until_the_next_clue(classic):
    def take_back(who="host"):
        return classic.call(who, "/take-back", version=classic.look()["version"])

    before, word = classic.clue("red spymaster").json, classic.words("neutral")[0]
    classic.guess("red guesser", word)
    assert refusal(take_back("red guesser")) == (403, "host_only")
    assert take_back().status_code == 204
    after = classic.look("red spymaster")
    assert all(after[part] == before[part] for part in ("cards", "turn", "phase", "clue"))
    assert after["log"][-1]["text"] == f"The host took back the touch on {word}."
    assert refusal(take_back()) == (409, "no_touch")
    classic.guess("red guesser", word)
    classic.clue("blue spymaster", CLUE)
    assert refusal(take_back()) == (409, "no_touch")
