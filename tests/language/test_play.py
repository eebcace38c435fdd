import random
import subprocess
import sys

import pytest

import cluewise
from cluewise.codenames.rules.deal import deal
from cluewise.language.english import ENGLISH
from cluewise.language.registry import language_of, languages
from cluewise.text import fold
from tests.support.boards import board

GERMAN = "HUND SCHLOSS STRAßE SCHÖN KATZE BRÜCKE APFEL FLEDERMAUS SCHLÄGER LÖFFEL WOLKE"
SPANISH = "CASTILLO GATO CORAZÓN MANZANA PUENTE CUCHARA NUBE ZAPATO"


@pytest.mark.parametrize("code", languages())
def test_the_cards_decide_the_language(code):
    language = languages()[code]
    for seed in range(30):
        words = [card.word for card in deal(random.Random(seed), language.deck)]
        assert language_of(words) is language


@pytest.mark.parametrize("words", ["PIKACHU GENGAR SNORLAX EEVEE", "BANK ARM HAND", "RADIO PIANO"])
def test_a_doubtful_board_is_english(words):
    assert language_of(words.split()) is ENGLISH


def test_an_english_board_loads_no_dictionary():
    program = (
        "from cluewise.language.registry import *\n"
        "language_of(ENGLISH.deck[:25])\n"
        "print(any('dictionary' in vars(each) for each in languages().values()))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


@pytest.mark.parametrize(
    ("cards", "clue", "legal"),
    [
        (GERMAN, "Hunde", False),
        (GERMAN, "Strasse", False),
        (GERMAN, "Schlösser", False),
        (GERMAN, "Hundehütte", False),
        (GERMAN, "Hündchen", False),
        (GERMAN, "Bruecke", False),
        (GERMAN, "Apfelbaum", False),
        (GERMAN, "schon", True),
        (GERMAN, "hundert", True),
        (GERMAN, "Schluss", True),
        (GERMAN, "Tier", True),
        (SPANISH, "gatos", False),
        (SPANISH, "gatito", False),
        (SPANISH, "corazon", False),
        (SPANISH, "zapatero", False),
        (SPANISH, "razón", True),
        (SPANISH, "castigo", True),
    ],
)
def test_the_referee_knows_the_languages_forms(real_models, cards, clue, legal):
    assert cluewise.judge_clue(clue, cards.split(), real_models).legal == legal


def test_forms_are_known_without_a_model():
    assert not cluewise.judge_clue("chevaux", ["CHEVAL"], language="fr").legal
    assert not cluewise.judge_clue("cães", ["CÃO"], language="pt").legal
    assert not cluewise.judge_clue("uomini", ["UOMO"], language="it").legal


@pytest.mark.parametrize(
    ("cards", "clue", "card"),
    [
        (GERMAN, "Burgen", "SCHLOSS"),
        (GERMAN, "Schlussel", "SCHLOSS"),
        (GERMAN, "Gewiter", "WOLKE"),
        (GERMAN, "Suppenschüssel", "LÖFFEL"),
        (GERMAN, "Baseball", "SCHLÄGER"),
        (GERMAN, "Vampire", "FLEDERMAUS"),
        (SPANISH, "perro", "GATO"),
        (SPANISH, "rios", "PUENTE"),
        (SPANISH, "princesas", "CASTILLO"),
    ],
)
def test_the_guesser_takes_clues_as_people_type_them(real_models, cards, clue, card):
    assert cluewise.rank_guesses(real_models, cards.split(), clue, 1).plan == [card]


def test_no_english_pun_carries_over(real_models):
    cards = [card for card in GERMAN.split() if card != "SCHLÄGER"] + ["HANDSCHUH"]
    ranked = cluewise.rank_guesses(real_models, cards, "Baseball", 1)
    chances = {guess.word: guess.probability for guess in ranked.guesses}
    assert chances["FLEDERMAUS"] < chances["HANDSCHUH"] / 5
    german = languages()["de"].lexicon
    assert "baseball" not in {w for sense in german.entry("Fledermaus").senses for w in sense.words}


@pytest.mark.parametrize("code", ["de", "es"])
def test_clues_are_spelt_in_the_language_and_have_reasons(real_models, code):
    language = languages()[code]
    for seed in range(5):
        cards = deal(random.Random(seed), language.deck)
        given = cluewise.give_clues(real_models, cards, "red")
        assert (given.language, given.warnings) == (code, [])
        assert any(clue.reasons for clue in given.clues[:3])
        for clue in given.clues:
            assert clue.word == language.word(fold(clue.word)).spelt
            assert not language.is_offensive(fold(clue.word))
            assert cluewise.judge_clue(clue.word, cards, real_models).legal
        best = given.clues[0]
        scored = cluewise.score_clue(real_models, cards, "red", best.word, best.number)
        assert (scored.targets, scored.p_all) == (best.targets, best.p_all)


def test_a_word_with_no_entry_is_named(real_models):
    cards = [*GERMAN.split(), "XYLOQUARK", "WOLKENLÖFFEL"]
    (warning,) = cluewise.rank_guesses(real_models, cards, "Tier", 1).warnings
    assert "lacks XYLOQUARK, WOLKENLÖFFEL (read as Wolke + Löffel)" in warning


def test_other_languages_are_plainly_declined(client):
    def ask(words, **more):
        cards = [vars(card) for card in board(red=words)]
        return client.post("/api/v1/codenames/clues", json={"cards": cards, "team": "red", **more})

    for refused in (ask("СОБАКА ЗАМОК КОШКА МОСТ"), ask("HUND KATZE", language="ru")):
        assert refused.status_code == 422
        assert "cannot play" in refused.json["error"]["message"]
    assert "cannot play" in ask("PAARD SLEUTEL KERK BRUG WOLK LEPEL").json["warnings"][0]


@pytest.mark.parametrize("route", ["clues", "score", "guesses", "legality", "map"])
def test_every_route_takes_and_tells_the_language(client, route):
    cards = [vars(card) for card in board(red="BANK ARM", blue="HAND BALL")]
    more = {"clues": {"team": "red"}, "score": {"team": "red", "clue": "Geld 1"}, "map": {}}
    body = {"cards": cards, **more.get(route, {"clue": "Geld 1"})}
    replies = (
        client.post(f"/api/v1/codenames/{route}", json=body | named).json
        for named in ({}, {"language": "de"})
    )
    assert [reply["language"] for reply in replies] == ["en", "de"]


def test_a_deal_and_the_terminal_take_a_language(client, run):
    dealt = client.post("/api/v1/boards/deal", json={"language": "it"}).json
    assert {card["word"] for card in dealt["cards"]} <= set(languages()["it"].deck)
    result = run("guess", "--clue", "Geld eins", "--language", "de", input="BANK, ARM, HAND, BALL")
    assert "Guess BANK" in result.stdout
