import contextlib
import os

from hypothesis import given, settings
from hypothesis import strategies as st

from cluewise.codenames.board import Card, checked_board
from cluewise.codenames.paste import parse_board
from cluewise.codenames.paste.wordlist import read_words
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from tests.support.accounting import assert_accounted_for, with_a_stray
from tests.support.pastes import AWKWARD, EVERYDAY, GROUPED, KEYED, PLAIN, WORD_LISTS, keyed

FORMS = KEYED | GROUPED | PLAIN
# Set CLUEWISE_TEST_EXAMPLES for a longer run, on new examples.
LONGER = int(os.environ.get("CLUEWISE_TEST_EXAMPLES", 0))
fuzz = settings(max_examples=LONGER or 200, derandomize=not LONGER, deadline=None, database=None)

pieces = st.sampled_from(
    [
        *"\n\n\n,,;|\t:\"'[]{}()-\\#🟥",
        *["  ", " ", "red", "blue", "tan", "r", "1", "yes", "word", "color", "apple", "moon"],
        *[", hidden word.", "revealed", "\\n", "\\ud800", "codenames", "'s turn", "1. ", "~~"],
    ]
) | st.text(max_size=3)
json_values = st.recursive(
    st.sampled_from([None, True, 1, 1.5, "", "red", "apple", "moon", "a, hidden word."]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["word", "words", "color", "cards", "layout", "revealed", "red", "x"]),
            inner,
        )
    ),
)


def assert_read_or_refused(text):
    with contextlib.suppress(BadInput):
        cards = parse_board(text).cards
        assert checked_board(cards) == cards
    with contextlib.suppress(BadInput):
        assert all(read_words(text).words)


@fuzz
@given(st.lists(pieces, max_size=40).map("".join) | json_values.map(repr))
def test_any_text_is_read_or_refused(text):
    assert_read_or_refused(text)


@fuzz
@given(st.sampled_from(list(FORMS)), st.sampled_from([EVERYDAY, AWKWARD]), st.data())
def test_a_damaged_board_is_read_or_refused(form, cards, data):
    text = FORMS[form](cards)
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(pieces) + text[start + data.draw(st.integers(0, 30)) :]
    assert_read_or_refused(text)


@fuzz
@given(st.sampled_from(list(FORMS)), st.sampled_from([str, str.lower]), st.randoms())
def test_any_full_board_comes_back_whole(form, case, rng):
    awkward = [card.word for card in rng.sample(AWKWARD, rng.randint(0, 6))]
    words = list(dict.fromkeys(awkward + rng.sample(ENGLISH.deck, 25)))[:25]
    cards = keyed("|".join(case(word) for word in rng.sample(words, 25)))
    expected = [Card(card.word) for card in cards] if form in PLAIN else cards
    assert set(parse_board(FORMS[form](cards)).cards) == set(expected)


@settings(fuzz, max_examples=LONGER or 600)
@given(st.sampled_from(list(FORMS)), st.sampled_from([25, 25, 8]), st.data())
def test_every_piece_of_a_board_becomes_a_card_or_is_named(form, size, data):
    def read(text):
        pasted = parse_board(text)
        return [card.word for card in pasted.cards], pasted.warnings

    words = [card.word for card in EVERYDAY[:size]]
    assert_accounted_for(read, data.draw(with_a_stray(FORMS[form](EVERYDAY[:size]))), words)


@fuzz
@given(st.sampled_from(list(WORD_LISTS)), st.data())
def test_every_piece_of_a_word_list_becomes_a_card_or_is_named(form, data):
    def read(text):
        listed = read_words(text)
        return listed.words, listed.warnings

    words = [card.word for card in EVERYDAY]
    assert_accounted_for(read, data.draw(with_a_stray(WORD_LISTS[form](words))), words)
