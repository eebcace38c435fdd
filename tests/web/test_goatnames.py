import re

from tests.support.pastes import EVERYDAY, KEYED

LABELS = KEYED["labels"](EVERYDAY).lower()


def ask(client, route="board", **body):
    reply = client.post(f"/api/cluegiver/{route}", json=body)
    assert reply.status_code == 200, reply.text
    assert reply.json["success"] is True
    return reply.json


def test_hello(bare_client):
    assert bare_client.get("/hello").text == "Welcome to Codenames."


def test_the_display_has_goatnames_layout(client):
    display = ask(client, board=LABELS, flipped="", team="blue", count="3")["display"]
    summary, *entries = display.split("\n\n")
    assert summary == "10 clues for 3 words"
    assert len(entries) == 10
    for entry in entries:
        clue, *lines = entry.split("\n")
        assert re.fullmatch(r"\S+ for 3", clue)
        assert lines.pop(3) == "\t---"
        rows = [re.fullmatch(r"\t(.+), (\w+), (-?\d\.\d{3})", line).groups() for line in lines]
        assert sorted(word for word, _, _ in rows) == sorted(c.word.lower() for c in EVERYDAY)
        assert {color for _, color, _ in rows[:3]} == {"blue"}
        others = [float(cosine) for _, _, cosine in rows[3:]]
        assert others == sorted(others, reverse=True)


def test_flipped_cards_are_left_out(client):
    reply = ask(client, board=LABELS, flipped="WHALE\r\nshark, Ice Cream\nzebra", team="red")
    assert not re.search(r"\t(whale|shark|ice cream),", reply["display"])
    assert "\tpiano, red" in reply["display"]
    assert reply["warnings"][0] == "Flipped, but not on the board: zebra."


def test_a_count_above_the_cards_left_is_lowered(client):
    reply = ask(client, board="red: whale, shark\nblue: moon", team="red", count=5)
    assert reply["display"].startswith("10 clues for 2 words")
    assert "lowered to 2" in reply["warnings"][0]


def test_without_hints_no_card_is_shown(linked_app, horsepaste):
    client, wishes = linked_app.test_client(), {"team": "red", "count": 2, "hint": False}
    display = ask(client, "horsepaste", horsepaste=horsepaste.link, **wishes)["display"]
    assert "\t" not in display
    assert display == ask(client, board=LABELS, **wishes)["display"]


def test_a_missing_board_or_key_gets_a_message(client):
    players_view = "whale, hidden word.\nmoon, hidden word."
    for body, said in [({}, "empty"), ({"board": players_view}, "spymaster's view")]:
        reply = client.post("/api/cluegiver/board", json={"team": "red", **body})
        assert reply.status_code == 422
        assert said in reply.json["error"]["message"]
