"""Rooms through their routes."""

import json

import pytest

from cluewise.rooms.log import LONGEST_LOG
from cluewise.rooms.seats import MOST_GUESSERS
from tests.rooms.table import CLUE, Table, on_both_databases, refusal

WORDS = ["Café", "ICE CREAM", "<b>bold</b>", "' OR 1=1 --", *(f"w{n}" for n in range(21))]


def colors(room):
    return [card["color"] for card in room["cards"]]


@on_both_databases
def test_a_classic_game_from_start_to_rematch(classic):
    assert classic.opened["url"] == f"http://localhost/rooms/{classic.id}"
    room = classic.clue("red spymaster", number="unlimited").json
    assert (room["turn"], room["phase"], room["clue"]["word"]) == ("red", "guess", CLUE)
    for word in classic.words("red"):
        room = classic.guess("red guesser", f" {word.lower()} ").json
    assert (room["phase"], room["winner"], room["turn"]) == ("over", "red", None)
    assert None not in colors(room)
    assert room["log"][-1]["text"] == "Red wins. All their agents are found."
    assert refusal(classic.clue("blue spymaster")) == (409, "game_over")

    assert classic.call("blue guesser", "/rematch", version=room["version"]).status_code == 204
    again = classic.call("red guesser", "/rematch", version=room["version"])
    assert refusal(again) == (409, "stale_version")
    assert colors(classic.look("red guesser")) == [None] * 25


def test_a_duet_game_ignores_roles(api):
    table = Table(api, variant="duet")
    table.sit("a guesser")
    table.sit("b spymaster")
    for giver, guesser in (("a guesser", "b spymaster"), ("b spymaster", "a guesser")):
        table.clue(giver)
        for word in table.words("green", giver):
            room = table.guess(guesser, word).json
    assert (room["phase"], room["winner"], room["tokens_left"]) == ("over", "both", 8)
    assert [card["back"] for card in room["cards"]].count("assassin") == 3


def test_only_spymasters_see_the_key(classic):
    classic.clue("red spymaster")
    classic.guess("red guesser", classic.words("neutral")[0])
    assert None not in colors(classic.look("blue spymaster"))
    for who in ("red guesser", "host", None):
        room = classic.look(who)
        assert [color for color in colors(room) if color] == ["neutral"]
        assert "assassin" not in json.dumps(room)
    assert refusal(classic.call(None, "/review", "GET")) == (409, "not_over")


@pytest.mark.parametrize("who", ["a", None])
def test_what_a_seat_sees_does_not_depend_on_a_key_that_is_hidden_from_it(duet, rooms, who):
    def everything():
        seen = duet.look(who) | {"revision": 0}
        return seen, duet.client.get(f"/rooms/{duet.id}").text

    def turn_over(room):
        room.game.keys["b"] = room.game.keys["b"][::-1]

    duet.clue("a")
    before, others = everything(), colors(duet.look("b"))
    rooms.store.change(duet.id, turn_over)
    assert everything() == before
    assert colors(duet.look("b")) != others


def test_a_token_works_in_its_own_room_only_and_is_stored_hashed(classic, api, rooms):
    other = Table(api)
    other.tokens["stranger"] = classic.tokens["red spymaster"]
    assert refusal(other.call("stranger", method="GET")) == (403, "no_seat")
    stored = rooms.store.get(classic.id).model_dump_json()
    assert not any(token in stored for token in classic.tokens.values())


def test_moves_that_are_refused_change_nothing(classic):
    before = classic.look()
    card = before["cards"][0]["word"]
    assert refusal(classic.clue(None)) == refusal(classic.clue("host")) == (403, "no_seat")
    assert refusal(classic.clue("red guesser")) == (403, "wrong_seat")
    assert refusal(classic.clue("blue spymaster")) == (403, "not_your_turn")
    assert refusal(classic.guess("red guesser", card)) == (403, "not_your_turn")
    stale = classic.move("red spymaster", "clue", word=CLUE, number=1, version=0)
    assert refusal(stale) == (409, "stale_version")
    for word, number in [(CLUE, -1), (CLUE, 10), (CLUE, None), (None, 1), ("\u200b", 1)]:
        assert refusal(classic.clue("red spymaster", word, number)) == (422, "bad_input")
    assert classic.look() == before

    classic.clue("red spymaster")
    assert refusal(classic.guess("red spymaster", card)) == (403, "wrong_seat")
    assert refusal(classic.move("red guesser", "pass")) == (422, "guess_required")
    assert refusal(classic.guess("red guesser", CLUE)) == (422, "unknown_card")
    own = classic.words("red")[0]
    classic.guess("red guesser", own)
    assert refusal(classic.guess("red guesser", own)) == (422, "covered_card")


def test_the_referee_names_the_card_until_it_is_covered_or_it_is_switched_off(classic):
    blue, red = classic.words("blue")[0], next(w for w in classic.words("red") if w.isalpha())
    reply = classic.clue("red spymaster", red.lower())
    assert refusal(reply) == (422, "illegal_clue")
    assert red in reply.json["error"]["message"]
    assert refusal(classic.clue("red spymaster", "polar bear")) == (422, "illegal_clue")

    assert refusal(classic.call("red spymaster", "", "PATCH", referee=False)) == (403, "host_only")
    classic.call("host", "", "PATCH", referee=False)
    assert classic.clue("red spymaster", red).status_code == 200
    classic.call("host", "", "PATCH", referee=True)
    classic.guess("red guesser", red)
    classic.guess("red guesser", blue)
    assert classic.clue("blue spymaster", red).status_code == 200


@on_both_databases
def test_seats(api):
    table = Table(api)
    assert table.sit("red spymaster", name=" Zoë\u200b  Ng\x00").status_code == 201
    assert table.look()["log"][-1]["text"] == "Zoë Ng sat down as red spymaster, and saw the key."
    assert table.clue("red spymaster").status_code == 200
    assert refusal(table.sit("red spymaster")) == (409, "seat_taken")
    for who, name in [
        ("a", "Ann"),
        ("red", "Ann"),
        ("red guesser", " "),
        ("red guesser", "x" * 41),
    ]:
        assert refusal(table.sit(who, name)) == (422, "bad_input")
    statuses = [table.sit("blue guesser").status_code for _ in range(MOST_GUESSERS + 1)]
    assert statuses == [201] * MOST_GUESSERS + [409]


def test_a_seat_is_freed_by_its_holder_or_the_host(classic):
    def free(who, holder):
        return classic.call(who, f"/seats/{classic.look(holder)['you']}", "DELETE")

    assert refusal(free("blue guesser", "red spymaster")) == (403, "host_only")
    assert free("blue guesser", "blue guesser").status_code == 204
    assert free("host", "red spymaster").status_code == 204
    assert refusal(classic.call("red spymaster", method="GET")) == (403, "no_seat")
    assert classic.sit("red spymaster").status_code == 201


def test_marks_are_shared_spoil_no_move_and_end_with_the_turn(classic):
    def marks():
        return [word for seat in classic.look()["seats"] for word in seat["marks"]]

    version = classic.clue("red spymaster").json["version"]
    first, second, third = classic.words("red")[:3]
    for word in (first, second, second, third):
        classic.call("red guesser", "/marks", word=word)
    classic.call("red guesser", "/marks", word=third, marked=False)
    assert marks() == [first, second]
    for who in ("red spymaster", "blue guesser"):
        assert classic.call(who, "/marks", word=first).status_code == 403
    assert classic.move("red guesser", "guess", word=first, version=version).status_code == 200
    assert marks() == [second]
    classic.move("red guesser", "pass")
    assert marks() == []


@on_both_databases
def test_a_poll_is_empty_until_something_changes(classic):
    query = f"?after={classic.look()['revision']}"
    assert classic.call(None, query, "GET").status_code == 204
    classic.sit("red guesser")
    assert classic.call(None, query, "GET").status_code == 200


@on_both_databases
def test_the_timer_ends_a_turn_once(api, clock):
    table = Table(api, timer_seconds=60).fill()
    clock.now += 50
    table.clue("red spymaster")
    clock.now += 50
    room = table.guess("red guesser", table.words("red")[0]).json
    assert room["seconds_left"] == 10
    clock.now += 500
    late = table.call("red guesser", "/moves", version=room["version"], type="pass")
    assert refusal(late) == (409, "late")
    room = table.call(None, f"?after={room['revision']}", "GET").json
    assert (room["turn"], room["phase"], room["seconds_left"]) == ("blue", "clue", 60)
    assert table.look()["log"][-1]["text"] == "Red ran out of time."


def test_a_timer_can_wait_for_the_first_clue_and_be_switched_off(api, clock):
    table = Table(api, timer_seconds=60, timer_waits=True).fill()
    clock.now += 500
    assert table.clue("red spymaster").json["seconds_left"] == 60
    table.call("host", "", "PATCH", timer_seconds=0)
    clock.now += 500
    assert table.look()["phase"] == "guess"


def test_only_the_host_deals_during_a_game_and_roles_can_rotate(classic):
    classic.sit("red guesser two")
    assert refusal(classic.call("red guesser", "/rematch", version=1)) == (403, "host_only")
    for version, spymaster in enumerate(["red guesser", "red guesser two", "red spymaster"], 1):
        classic.call("host", "/rematch", version=version, swap_roles=True)
        reds = [who for who in classic.tokens if who.startswith("red")]
        assert [who for who in reds if any(colors(classic.look(who)))] == [spymaster]


@pytest.mark.parametrize(
    "words", [[*WORDS, " café ", ""], "\ufeff" + "\r\n".join(WORDS[:3] + WORDS)]
)
@on_both_databases
def test_the_hosts_words_are_dealt_as_spelt(api, words):
    table = Table(api, words=words)
    table.call("host", "/rematch", version=1)
    assert sorted(card["word"] for card in table.look()["cards"]) == sorted(WORDS)


def test_unusable_rooms_are_refused_with_the_field(api):
    for field, value in [
        ("words", []),
        ("words", [None] * 25),
        ("words", 25),
        ("words", [*WORDS[:24], "CAFÉ"]),
        ("words", [*WORDS, "x" * 81]),
        ("words", [f"w{n}" for n in range(5001)]),
        ("timer_seconds", -1),
        ("variant", "pictures"),
    ]:
        reply = api.post("/api/v1/rooms", json={field: value})
        assert (reply.status_code, reply.json["error"]["field"]) == (422, field)


@on_both_databases
def test_a_typo_opens_no_room(api):
    for room_id in ("a" * 24, "lobby", "%00", "é"):
        assert refusal(api.get(f"/api/v1/rooms/{room_id}")) == (404, "no_room")
        assert api.get(f"/rooms/{room_id}", headers={"Accept": "text/html"}).status_code == 404


def test_without_a_model_people_play_and_bots_say_why_they_cannot(classic, api):
    bots = [{"team": "red", "role": "guesser"}]
    assert refusal(api.post("/api/v1/rooms", json={"bots": bots})) == (503, "no_model")
    classic.lose()
    review = classic.call(None, "/review", "GET").json
    assert review["clues"][0]["guesses"][0]["color"] == "assassin"
    assert "cluewise model fetch" in review["warnings"][0]


def test_the_log_is_bounded(classic, rooms):
    rooms.store.change(classic.id, lambda room: room.record(*room.entries * LONGEST_LOG))
    assert len(classic.look()["log"]) == LONGEST_LOG
