import pytest

from cluewise.codenames.board import Card
from cluewise.codenames.referee import is_beyond_dispute, judge_clue
from cluewise.language.english import ENGLISH

ILLEGAL = {
    "BREAK": "break Break. break2 broken breakage breakdown",
    "HORSESHOE": "horse shoe unhorsed snowshoe",
    "THEATER": "theatre theatres",
    "GERMANY": "german",
    "MEXICO": "mexican",
    "FRANCE": "french",
    "MOUSE": "mice",
    "ICE CREAM": "ice creamy icecream ice-cream",
    "T-SHIRT": "shirt",
    "CAFÉ": "cafe",
    "PIANO": "pianist",
    "MILLIONAIRE": "million",
    "SNOWMAN": "snow fireman",
    "DEATH": "dead",
    "MOON": "honeymoon",
    "STICK": "lipstick",
    "SHIP": "battleship spaceship",
    "WEAR": "sportswear",
    "PASS": "password",
    "BOOK": "notebook",
    "PLANE": "aeroplane",
    "WHALE": "whalle wahle whales",
    "ELEPHANT": "elefant",
    "OLYMPUS": "olympic",
}
LEGAL = {
    "ROW": "sparrow",
    "ENGLAND": "land island",
    "NIGHT": "knight",
    "APPLE": "strudel",
    "CAR": "carpet scar card",
    "CORN": "corner",
    "MOTH": "mother",
    "ICE": "police office",
    "PLANE": "planet",
    "AUSTRALIA": "austria",
    "WIND": "window",
    "LION": "million millionaire",
    "PIG": "pigeon",
    "TICK": "joystick lipstick",
    "HIP": "warship relationship",
    "SHIP": "friendship championship",
    "BATTLESHIP": "friendship",
    "SWEAR": "sportswear",
    "RAIN": "restrain",
    "WHALE": "while whole shale",
}


def pairs(cases):
    return [(clue, card) for card, clues in cases.items() for clue in clues.split()]


@pytest.mark.parametrize(("clue", "card"), pairs(ILLEGAL))
def test_forms_and_parts_of_a_visible_card_are_illegal(mix, clue, card):
    verdict = judge_clue(clue, [Card("TAX"), Card(card)], mix)
    assert not verdict.legal
    assert card in verdict.reason


@pytest.mark.parametrize(("clue", "card"), pairs(LEGAL))
def test_chance_overlaps_are_legal(mix, clue, card):
    assert judge_clue(clue, [Card(card)], mix).legal


def test_the_spymaster_avoids_what_the_referee_would_refuse_or_might(mix):
    doubtful = [*pairs(ILLEGAL), ("sparrow", "ROW"), ("knight", "NIGHT")]
    plain = [(clue, card) for clue, card in doubtful if ENGLISH.is_familiar(clue)]
    assert [pair for pair in plain if is_beyond_dispute(pair[0], [pair[1]], mix)] == []
    assert is_beyond_dispute("strudel", ["APPLE"], mix)


def test_a_covered_card_frees_its_word():
    assert not judge_clue("Bank", [Card("BANK")]).legal
    assert judge_clue("Bank", [Card("BANK", revealed=True)]).legal


def test_the_rulebook_holds_without_a_model():
    assert not judge_clue("broken", [Card("BREAK")]).legal
    assert not judge_clue("snowshoe", [Card("HORSESHOE")]).legal
    assert judge_clue("sparrow", [Card("ROW")]).legal


@pytest.mark.parametrize(("clue", "said"), [("polar bear", "one word"), ("?!", "needs a word")])
def test_a_clue_is_one_word(clue, said):
    verdict = judge_clue(clue, [Card("TAX")])
    assert not verdict.legal
    assert said in verdict.reason


def test_other_scripts_and_emoji_match_themselves():
    cards = [Card("ВОДА"), Card("🐙"), Card("???")]
    assert not judge_clue("вода", cards).legal
    assert not judge_clue("🐙", cards).legal
    assert judge_clue("ocean", cards).legal


@pytest.mark.parametrize("said", ["ocean two", "ocean (2)", "ocean ∞", "Ocean: 2.", "ocean for 2"])
def test_a_clue_may_come_with_its_number_in_any_form(said):
    assert judge_clue(said, [Card("TAX")]).legal
    assert "is the card" in judge_clue(said, [Card("OCEAN")]).reason
