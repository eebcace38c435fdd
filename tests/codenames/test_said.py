import pytest

from cluewise.codenames.said import Said, read_clue, split_clue
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from cluewise.language.registry import languages


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("ocean 2", Said("ocean", 2)),
        (" Ocean:\u00a0two. ", Said("Ocean", 2)),
        ("ocean, 0", Said("ocean", 0)),
        ("ocean for 3", Said("ocean", 3)),
        ("ocean (3)", Said("ocean", 3)),
        ("ocean - 3", Said("ocean", 3)),
        ("OCEAN FOR TWO", Said("OCEAN", 2)),
        ("ocean – 3", Said("ocean", 3)),
        ("ocean [2]", Said("ocean", 2)),
        ("ocean x2", Said("ocean", 2)),
        ("ocean 2 cards", Said("ocean", 2)),
        ("“ocean 2”", Said("ocean", 2)),
        ("“ocean” 2", Said("ocean", 2)),
        ("ocean ２", Said("ocean", 2)),
        ("ocean 12", Said("ocean", 12)),
        ("ocean∞", Said("ocean", "unlimited")),
        ("007 ∞", Said("007", "unlimited")),
    ],
)
def test_a_clue_is_read_as_typed(text, said):
    assert read_clue(text) == said


@pytest.mark.parametrize(
    ("text", "message"),
    [("polar bear 2", "more than one word"), ("tree -1", "0 to 100"), ("tree", "then a number")],
)
def test_each_malformed_clue_has_its_own_message(text, message):
    with pytest.raises(BadInput, match=message):
        read_clue(text)


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("stpatrick", "st patrick"),
        ("harrypotter", "harry potter"),
        ("Hulk.", "hulk"),
        ("“Wi-Fi”", "wi-fi"),
        ("007", "007"),
        ("dectective", "detective"),
        ("restaraunt", "restaurant"),
        ("edable", "edible"),
        ("Icecream", "ice cream"),
        ("manta", "manta"),
        ("gandalf", "gandalf"),
    ],
)
def test_slips_are_repaired_and_real_words_left_alone(typed, heard):
    assert ENGLISH.speller.meant(typed) == heard


@pytest.mark.parametrize(
    ("text", "number", "read"),
    [
        ("ocean", None, ("ocean", None)),
        ("ocean two", None, ("ocean", 2)),
        ("ocean (2)", 2, ("ocean", 2)),
        ("Apollo 13", None, ("Apollo 13", None)),
        ("cloud nine", 2, ("cloud nine", 2)),
        ("R2-D2", None, ("R2-D2", None)),
    ],
)
def test_a_number_is_told_from_the_end_of_a_name(text, number, read):
    assert split_clue(text, number) == read


@pytest.mark.parametrize(
    ("code", "text", "read"),
    [
        ("de", "Tier: fünf", ("Tier", 5)),
        ("de", "Tier two", ("Tier", 2)),
        ("es", "animal DOS", ("animal", 2)),
        ("fr", "animal illimité", ("animal", "unlimited")),
        ("it", "animale due", ("animale", 2)),
        ("pt", "animal três", ("animal", 3)),
        ("en", "MS DOS", ("MS DOS", None)),
    ],
)
def test_a_number_may_be_a_word_of_the_games_language(code, text, read):
    assert split_clue(text, None, languages()[code]) == read
