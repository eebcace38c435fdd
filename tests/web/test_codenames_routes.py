import random
from dataclasses import asdict

import pytest

from cluewise.codenames.rules.deal import deal
from cluewise.language.english import ENGLISH
from tests.support.pastes import EVERYDAY, GROUPED, KEYED, PLAIN, by_color

CARDS = [asdict(card) for card in EVERYDAY]
TEAMS = by_color(EVERYDAY)


def ask(client, route, status=200, **body):
    reply = client.post(f"/api/v1/{route}", json=body)
    assert reply.status_code == status, reply.text
    return reply.json if status == 200 else reply.json["error"]


def targets(reply):
    return {word for clue in reply["clues"] for word in clue["targets"]}


def test_cards_a_paste_and_a_link_get_the_same_clues(linked_app, horsepaste):
    client = linked_app.test_client()
    by_cards = ask(client, "codenames/clues", cards=CARDS, team="blue")
    assert len(by_cards["clues"]) == 10
    assert targets(by_cards) <= set(TEAMS["blue"])
    assert by_cards["model"] == "glove-test+companion"
    assert ask(client, "codenames/clues", text=KEYED["labels"](EVERYDAY), team="Blue") == by_cards
    assert ask(client, "codenames/clues", url=horsepaste.link) == by_cards
    assert targets(ask(client, "codenames/clues", url=horsepaste.link, team="red")) <= set(
        TEAMS["red"]
    )
    assert horsepaste.moves == []


def test_a_spymasters_wishes_take_effect(client):
    wishes = {"cards": CARDS, "team": "red", "targets": ["whale", "shark"], "limit": 3}
    first = ask(client, "codenames/clues", model="companion", **wishes)
    assert (first["model"], len(first["clues"])) == ("companion", 3)
    assert targets(first) == {"WHALE", "SHARK"}
    best = first["clues"][0]["word"]
    again = ask(client, "codenames/clues", model="companion", avoid=[best], **wishes)
    assert best not in [clue["word"] for clue in again["clues"]]


def test_a_duet_board_needs_no_team(client):
    board = deal(random.Random(1), variant="duet")
    greens = {card.word for card in board if card.color == "green"}
    for fields in ({}, {"variant": "duet"}, {"team": "a"}):
        reply = ask(client, "codenames/clues", cards=[asdict(card) for card in board], **fields)
        assert targets(reply) <= greens


def test_guesses_are_the_same_with_and_without_the_key(linked_app, horsepaste):
    client, said = linked_app.test_client(), {"clue": "ocean", "number": "unlimited"}
    reply = ask(client, "codenames/guesses", text=PLAIN["list"](EVERYDAY), **said)
    assert len(reply["guesses"]) == 25
    assert {guess["word"] for guess in reply["guesses"][:2]} <= {"WHALE", "SHARK", "OCTOPUS"}
    assert ask(client, "codenames/guesses", cards=CARDS, **said) == reply
    assert ask(client, "codenames/guesses", url=horsepaste.link, **said) == reply


def test_the_referee_and_the_parser_need_no_model(bare_client):
    text = GROUPED["groups"](EVERYDAY)
    assert not ask(bare_client, "codenames/legality", text=text, clue="whales")["legal"]
    assert ask(bare_client, "codenames/legality", text=text, clue="ocean")["legal"]
    assert ask(bare_client, "boards/parse", text=KEYED["tabs"](EVERYDAY))["cards"] == CARDS
    error = ask(bare_client, "codenames/clues", 503, text=text, team="red")
    assert "cluewise model fetch" in error["message"]


@pytest.mark.parametrize(
    ("clue", "covered", "legal", "reason"),
    [
        ("Bank 2", False, False, "is the card BANK"),
        ("Bank 2", True, True, "“Bank” is no form"),
        ("ocean: Unlimited", False, True, "“ocean” is no form"),
        ("polar bear 2", False, False, "“polar bear” is more than one word"),
        ("Apollo 13", False, False, "more than one word"),
        ("tree -1", False, False, "negative"),
    ],
)
def test_the_referee_takes_a_clue_with_its_number(bare_client, clue, covered, legal, reason):
    cards = [{"word": "BANK", "revealed": covered}, {"word": "MOON"}]
    verdict = ask(bare_client, "codenames/legality", cards=cards, clue=clue)
    assert verdict["legal"] == legal
    assert reason in verdict["reason"]


def test_null_in_an_optional_field_is_as_if_it_were_left_out(client):
    nulls = dict.fromkeys(["targets", "avoid", "risk", "variant", "limit"])
    cards = [card | {"revealed": card["revealed"] or None} for card in CARDS]
    plain = ask(client, "codenames/clues", cards=CARDS, team="red")
    assert ask(client, "codenames/clues", cards=cards, team="red", **nulls) == plain
    error = ask(client, "codenames/guesses", 422, cards=CARDS, clue=None, number=1)
    assert error["field"] == "clue"


def test_the_map_has_every_card_and_clue(client):
    points = ask(client, "codenames/map", cards=CARDS, dimensions=3, clues=["ocean"])["points"]
    assert [point["word"] for point in points] == [card.word for card in EVERYDAY] + ["ocean"]
    assert {len(point["position"]) for point in points} == {3}


def test_a_paste_gets_warnings_on_strange_cards(client):
    assert "QXZVKT" in ask(client, "boards/parse", text="apple, moon, QXZVKT")["warnings"][0]
    finnish = "KIRJASTO, HEVONEN, IKKUNA, PILVI, LUSIKKA, METSÄ"
    assert "another language" in ask(client, "boards/parse", text=finnish)["warnings"][0]


def test_a_dealt_board_can_be_sent_on_as_it_is(client):
    dealt = ask(client, "boards/deal")
    assert sum(card["color"] == dealt["team"] for card in dealt["cards"]) == 9
    assert ask(client, "codenames/clues", **dealt)["clues"]
    assert ask(client, "boards/deal", variant="duet")["team"] is None


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("clues", {"team": "red"}, "cards"),
        ("clues", {"cards": CARDS}, "team"),
        ("clues", {"cards": CARDS, "team": "purple"}, "team"),
        ("clues", {"cards": CARDS, "text": "a, b", "team": "red"}, "text"),
        ("clues", {"cards": CARDS, "team": "red", "number": True}, "number"),
        ("clues", {"cards": CARDS, "team": "red", "model": "nothing"}, "model"),
        ("clues", {"cards": CARDS * 5, "team": "red"}, "cards"),
        ("clues", {"cards": [{"word": "a", "color": "pink"}], "team": "red"}, "cards.0.color"),
        ("clues", {"url": "not a link"}, "url"),
        ("guesses", {"cards": CARDS, "clue": "sea", "number": -1}, "number"),
        ("guesses", {"cards": CARDS, "clue": "x" * 81, "number": 1}, "clue"),
        ("map", {"text": "apple, apple"}, "text"),
    ],
)
def test_a_bad_request_names_its_field(client, route, body, field):
    assert ask(client, f"codenames/{route}", 422, **body)["field"] == field


def test_the_models_are_listed(client, bare_client):
    listed = client.get("/api/v1/models").json
    assert [model["name"] for model in listed["models"]] == ["glove-test", "companion"]
    assert (listed["default"], listed["warnings"]) == ("glove-test+companion", [])
    none = bare_client.get("/api/v1/models").json
    assert (none["models"], none["default"]) == ([], None)
    assert "cluewise model fetch" in none["warnings"][0]


def test_the_words_for_completion_need_no_model_and_begin_with_cards(bare_client):
    words = bare_client.get("/api/v1/boards/words").json["words"]
    cards = ENGLISH.lexicon.cards
    assert sorted(words) == sorted(ENGLISH.lexicon)
    assert set(words[: len(cards)]) == set(cards)
