import random
from collections import Counter

import pytest

from cluewise.codenames.board import checked_board
from cluewise.codenames.paste.wordlist import read_words
from cluewise.codenames.rules.deal import deal, starting_team
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH


def test_a_classic_key_gives_either_team_the_start():
    starters = set()
    for seed in range(10):
        board = checked_board(deal(random.Random(seed)))
        counts = Counter(card.color for card in board)
        assert (counts[starting_team(board)], counts["neutral"], counts["assassin"]) == (9, 7, 1)
        assert board == deal(random.Random(seed))
        starters.add(starting_team(board))
    assert starters == {"red", "blue"}


def test_a_duet_key():
    board = deal(random.Random(0), variant="duet")
    assert Counter(card.color for card in board) == {"green": 9, "neutral": 13, "assassin": 3}


def test_too_few_words():
    with pytest.raises(BadInput, match="has 24"):
        deal(random.Random(0), ENGLISH.deck[:24])


def test_the_cards_are_distinct_and_known_to_the_models(real_models):
    assert len(set(ENGLISH.deck)) == len(ENGLISH.deck) >= 400
    glove = real_models.get("glove-test")
    assert [word for word in ENGLISH.deck if " " not in word and glove.row(word) is None] == []


@pytest.mark.parametrize(
    "text",
    [
        "Café\nice cream\nRed\n1984",
        "\ufeffCafe\u0301\r\n\r\n ice\u00a0cream \r\nRed\r\n1984\r\nCAFÉ",
        "Café, ice cream,\nRed, 1984",
        "Café;ice cream;Red;1984",
        'Café "ice cream" Red 1984 red',
        "Our words:\n1. Café\n2. ice cream\n3. Red\n4. 1984",
        '#\tWord\n1\tCafé\n2\t"ice cream"\n3\tRed\n4\t1984',
        '["Café", "ice cream", "Red", 1984]',
    ],
)
def test_a_word_list_in_any_ordinary_form(text):
    assert read_words(text).words == ["Café", "ice cream", "Red", "1984"]


def test_a_card_in_a_list_of_lines_may_hold_a_comma():
    assert read_words("Jaws\nParis, Texas\nUp").words == ["Jaws", "Paris, Texas", "Up"]
