import pytest

from cluewise.codenames.said import Said, meant, read_clue
from cluewise.errors import BadInput


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("ocean 2", Said("ocean", 2)),
        (" Ocean:\u00a0two. ", Said("Ocean", 2)),
        ("ocean, 0", Said("ocean", 0)),
        ("ocean for 3", Said("ocean", 3)),
        ("ocean (3)", Said("ocean", 3)),
        ("ocean - 3", Said("ocean", 3)),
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
        ("manta", "manta"),
        ("gandalf", "gandalf"),
    ],
)
def test_slips_are_repaired_and_real_words_left_alone(typed, heard):
    assert meant(typed) == heard
