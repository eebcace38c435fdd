"""No word is out of the solvers' reach, and no row passes that cannot be right."""

import pytest

from cluewise.bench.hunt.quality import TopList, guesses_taken
from cluewise.hunt.practice.steps import solver


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("skiing 2\nsnowboard 3", "ski"),
        ("camping 2\ntent 5", "camp"),
        ("colour 2\nhue 3", "color"),
    ],
)
def test_a_row_rules_out_only_its_own_word(ask, text, secret):
    reply = ask("contexto", text=text, limit=25)
    assert secret in reply["likely"]
    assert text.split()[0] not in reply["likely"] + reply["next"]


@pytest.mark.parametrize("secret", ["fries", "scissors", "mine"])
def test_an_unlikely_word_is_found(real_models, records, secret):
    games = (game["words"] for game in records.objects("contexto/top500.jsonl"))
    site = TopList(next(words for words in games if words[0] == secret))
    assert guesses_taken(solver(real_models, "contexto"), site) <= 100


def test_a_win_is_named_as_it_was_played(ask):
    assert ask("contexto", text="fries 1")["likely"] == ["fries"]


def test_middling_rows_do_not_point_to_a_word_that_fits_by_chance(ask, records):
    words = next(
        game for game in records.objects("contexto/top500.jsonl") if game["words"][0] == "metal"
    )["words"]
    guessed = "asphalt substrate dissimilar cross stuff petroleum forgings electroplate"
    reply = ask(
        "contexto", guesses=[{"word": w, "rank": words.index(w) + 1} for w in guessed.split()]
    )
    assert {"metal", "steel", "material"} & set(reply["likely"][:3])


def test_words_at_one_rank_are_named(ask):
    reply = ask("contexto", text="cake 40\ndog 40\nsky 40")
    assert any("“cake”, “dog”, “sky”" in warning for warning in reply["warnings"])


@pytest.mark.parametrize(
    ("game", "text"), [("contexto", "l555"), ("contexto", "water l555"), ("semantle", "l5.55")]
)
def test_a_letter_in_a_number_makes_no_word(client, game, text):
    assert client.post(f"/api/v1/{game}/next", json={"text": text}).status_code == 422


@pytest.mark.parametrize(
    "text",
    [
        "perro 120\ncomida 3400\nagua 88",
        "cachorro 120\ncoração 3400\nágua 88\ncasa 900",
        "Tentativas: 2\nsol 12\nanimal 40",
        "Intentos: 1\nanimal 40",
    ],
)
def test_a_spanish_or_portuguese_game_gets_a_warning(ask, text):
    assert "cannot play" in ask("contexto", text=text)["warnings"][0]


def test_loan_words_are_english(ask):
    warnings = ask("contexto", text="tortilla 4\nburrito 2\ntaco 3\nquesadilla 6")["warnings"]
    assert "cannot play" not in str(warnings)


@pytest.mark.parametrize(
    ("route", "body"),
    [("contexto/next", {"language": "es"}), ("boards/scrape", {"url": "contexto.me/pt/daily"})],
)
def test_such_a_game_cannot_be_chosen_or_linked(client, route, body):
    assert client.post(f"/api/v1/{route}", json=body).json["error"]["code"] == "other_language"
