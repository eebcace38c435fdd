"""The form of the lexicon and the dictionaries, which a model wrote."""

import re

import pytest

from cluewise.language.dictionary import read_word
from cluewise.language.english import ENGLISH
from cluewise.language.lexicon import KINDS, read_entry
from cluewise.language.registry import languages
from cluewise.text import fold

OTHERS = [code for code in languages() if code != "en"]
FILES = [("en", kind) for kind in KINDS] + [(code, "cards") for code in OTHERS]
WORD = r"[^\W_]+(?:[_'-][^\W_]+)*"
ENTRY = re.compile(
    rf"[^|=]+( \| [^|=+]+ =( {WORD}\*?)+)+( \| \+ =( -{WORD}| {WORD}-)+)?",
)


def lines(code, path):
    return (languages()[code].folder / path).read_text(encoding="utf-8").splitlines()


def listed(entry):
    return [word for sense in entry.senses for word in sense.words]


@pytest.mark.parametrize(("code", "kind"), FILES)
def test_entries_are_well_formed_sorted_and_decent(code, kind):
    found = lines(code, f"associations/{kind}.txt")
    assert [line for line in found if not ENTRY.fullmatch(line)] == []
    entries = list(map(read_entry, found))
    headwords = [entry.headword for entry in entries]
    assert headwords == sorted(set(headwords))
    assert [e.headword for e in entries if e.headword in listed(e)] == []
    assert [e.headword for e in entries if len(set(listed(e))) < len(listed(e))] == []
    words = {word for e in entries for word in (e.headword, *listed(e), *e.compounds)}
    assert words & languages()[code].offensive == set()


def test_english_words_are_spelt_as_somebody_spells_them():
    entries = map(read_entry, ENGLISH.lexicon.lines.values())
    parts = {part for e in entries for word in listed(e) for part in word.split()}
    unseen = [part for part in parts if part.isalpha() and not ENGLISH.zipf(part)]
    assert [part for part in unseen if not ENGLISH.is_familiar(part)] == []


def test_the_english_lexicon_is_of_full_size():
    cards, words, names = (lines("en", f"associations/{kind}.txt") for kind in KINDS)
    assert len(cards) >= 1_500
    assert len(words) >= 10_000
    assert len(names) >= 1_500
    assert len(ENGLISH.lexicon.lines) == len(cards) + len(words) + len(names)
    assert min(len(listed(read_entry(line))) for line in cards) >= 20


def test_every_card_of_the_decks_has_a_full_entry(data):
    published = (data / "codenames" / f"words_{name}.txt" for name in ("codenames", "duet"))
    cards = [card for path in published for card in path.read_text("utf-8").splitlines()]
    full = set(ENGLISH.lexicon.cards)
    assert [c for c in (*cards, *ENGLISH.deck) if ENGLISH.lexicon.headword(c) not in full] == []


def test_the_five_languages_are_there():
    assert {"de", "es", "fr", "it", "pt"} <= set(OTHERS)


@pytest.mark.parametrize("code", OTHERS)
def test_a_dictionary_is_well_formed_and_has_its_deck(code):
    sense = r"[a-z0-9 '-]+(\([a-z0-9 '-]+\))?"
    found, language = lines(code, "dictionary.txt"), languages()[code]
    form = re.compile(rf"[^\W_][\w '-]*[!?]?: {sense}(, {sense})*")
    assert [line for line in found if not form.fullmatch(line)] == []
    headwords = [fold(read_word(line).spelt) for line in found]
    assert headwords == sorted(set(headwords))
    assert len(headwords) >= 7_000
    assert len(language.deck) >= 400
    assert set(map(fold, language.deck)) <= set(headwords)
