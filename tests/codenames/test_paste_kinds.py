"""Kinds of paste and file that are easily misread."""

import json
from pathlib import Path

import pytest

from cluewise import language
from cluewise.codenames.board import Card
from cluewise.codenames.paste import parse_board
from cluewise.codenames.paste.wordlist import read_words
from cluewise.errors import BadInput
from cluewise.text import decode
from tests.support.pastes import (
    EVERYDAY,
    GROUPED,
    KEYED,
    PLAIN,
    WORD_LISTS,
    fives,
    keyed,
    sheet,
    short,
)

WORDS = [card.word.lower() for card in EVERYDAY]
NAMES = {
    "de": ("Rot", "Blau", "Neutral", "Attentäter"),
    "es": ("rojo", "azul", "inocente", "asesino"),
    "fr": ("rouge", "bleu", "neutre", "noir"),
    "it": ("rosso", "blu", "passante", "assassino"),
    "pt": ("vermelho", "azul", "neutro", "preto"),
}
LIKE_COLORS = keyed(
    "ROT|NEGRO|MAR ROJO|AZUL|BLAU|NOIR|BOMBA|AGENTE|VERDE|MORT|TOD|BARRA|ROSSO|WORT|FARBE|"
    "PRETO|ASESINO|BLANCO|CARTA|COR|SI|JA|PERRO|HUND|CHAT"
)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            "Red words left: whale, shark\nBlue words left: moon, boot\nNeutral: lemon",
            "whale/red shark/red moon/blue boot/blue lemon/neutral",
        ),
        ("Red remaining: a1\nRed found: b2\nOur blue cards: c3", "a1/red b2/red* c3/blue"),
        (
            "r whale\nr shark\nb moon\nn lemon\na fire",
            "whale/red shark/red moon/blue lemon/neutral fire/assassin",
        ),
        ("otter (R)\nwagon (B)\nspider (A)", "otter/red wagon/blue spider/assassin"),
        ("otter/red\nT-SHIRT/blue\nfire/black", "otter/red T-SHIRT/blue fire/assassin"),
        ("otter-red\nT-SHIRT-blue\nfire-red", "otter/red T-SHIRT/blue fire/red"),
        ("Board: blue\notter: red", "Board/blue otter/red"),
        ("Red\nfig\nBLUE\nox\n\nBlue\nelf", "fig/red BLUE/red ox/red elf/blue"),
        ("Red: fig, ox.\nAssassin: dragon.", "fig/red ox/red dragon/assassin"),
        ("APPLE,\nMOON,blue\nFIRE,red", "APPLE MOON/blue FIRE/red"),
        ("TERM,red\nWORD,blue\nCARD,red", "TERM/red WORD/blue CARD/red"),
        (
            "fig,ox\nstake,word\nelf,cup\npen,sun\nbat,oak",
            "fig ox stake word elf cup pen sun bat oak",
        ),
        ("[R] otter\n[B] wagon", "otter/red wagon/blue"),
        ("otter R\nwagon B\nspider A", "otter/red wagon/blue spider/assassin"),
        ("R: otter, piano\nB: wagon", "otter/red piano/red wagon/blue"),
        ("rojo: gato, perro\nazul: luna, sol", "gato/red perro/red luna/blue sol/blue"),
        ("Team Rot: Hund\nBlaue Karten: Mond", "Hund/red Mond/blue"),
        ("Wort;Farbe;aufgedeckt\nROT;blau;ja\nHund;rot;nein", "ROT/blue* Hund/red"),
        ("RED,azul\nNEGRO,rojo\ngato,negro", "RED/blue NEGRO/red gato/assassin"),
        ("ROT,NEGRO\napple,moon", "ROT NEGRO apple moon"),
        ("apple,ROT\nmoon,fig", "apple ROT moon fig"),
        ("ROT\napple\n\nNEGRO\nmoon", "ROT apple NEGRO moon"),
        ("BARRA\nGATO\nPERRO", "BARRA GATO PERRO"),
        (
            "Red: [castle, sword]\nBlue: [lemon, piano]\nAssassin: [dragon]",
            "castle/red sword/red lemon/blue piano/blue dragon/assassin",
        ),
        ("red = ['castle', 'sword']\nblack = ['dragon']", "castle/red sword/red dragon/assassin"),
        ("red: {castle, sword}\nblue: (fig)\nblack: []", "castle/red sword/red fig/blue"),
        ('red: [\n"castle",\n"sword"\n]\nblue: [fig]', "castle/red sword/red fig/blue"),
        (
            "WHALE *Red* MOON BOOT LEMON\n*Blue* PIANO CHAIR FIRE CASTLE",
            "WHALE MOON BOOT LEMON PIANO CHAIR FIRE CASTLE",
        ),
        ("['WHALE', '*RED*', '*RED*', 'MOON', '*Civilian*']", "WHALE MOON"),
        ("apple,red (revealed)\nmoon,blue", "apple/red* moon/blue"),
        ("{red: [apple, moon], /* theirs */ blue: ['fig',],}", "apple/red moon/red fig/blue"),
        ("[{'word': 'a', 'color': None, 'isRevealed': True}, {'word': 'b'}]", "a* b"),
    ],
)
def test_a_paste_is_read_with_nothing_to_say(text, cards):
    assert short(text) == cards.split()
    assert parse_board(text).warnings == []


@pytest.mark.parametrize(
    "text",
    [
        "Team words: whale, shark, piano\nOpponent words: moon, boot\nNeutral: lemon, chair\n"
        "Assassin: fire",
        "Words to avoid: dolphin, boot\nRed: whale, shark\nBlue: moon, lemon",
        "good: otter, piano\nbad: wagon, yacht",
        "My words: otter, piano\nTheir words: wagon, yacht",
        "otter: good\nwagon: bad",
        "Not red: otter, fig\nred: wagon, yacht",
    ],
)
def test_a_heading_that_is_no_colour_is_refused_by_its_line(text):
    with pytest.raises(BadInput, match=r"^Line [12] .*not a colour"):
        parse_board(text)


@pytest.mark.parametrize(
    ("text", "cards", "said"),
    [
        (
            "Cards to avoid: boot\nred: whale\nblue: moon",
            "whale/red moon/blue",
            "Line 1 (“Cards to",
        ),
        ("Not red: otter\nred: wagon, yacht", "wagon/red yacht/red", "Line 1 (“Not red: otter”)"),
        ("apple,red,ripe\nmoon,red,ripe", "apple/red moon/red", "without “ripe”"),
        ("word,level\napple,easy\nmoon,hard", "apple moon", "the column “level”"),
        ("word,color\napple,red\nmoon,blue\nTotal,2", "apple/red moon/blue", "Line 4 (“Total,2”)"),
        ('{"red": ["apple", "moon"], "avoid": "fire"}', "apple/red moon/red", "“avoid fire”"),
        (
            "apple\nmoon (X)\nfire",
            "apple|moon (X)|fire",
            "Line 2 (“moon (X)”) was read as one card",
        ),
        (
            "friday,,\nfig,ox,elf\ncup,pen,sun",
            "fig ox elf cup pen sun",
            "Line 1 (“friday”) was taken",
        ),
        (
            "Family\nRed,Blue\nfig,ox\nelf,",
            "fig/red elf/red ox/blue",
            "Line 1 (“Family”) was taken",
        ),
        (",A,B,C,D\n1,fig,ox,elf,cup\n2,pen,sun", "fig ox elf cup pen sun", "Line 1 (“A,B,C,D”)"),
        ("TERM\nFIG\nOX", "TERM FIG OX", "Line 1 (“TERM”) was read as one card"),
        ("WORD\nFIG\nOX", "FIG OX", "Line 1 (“WORD”) was taken for a title"),
        ("Term\nFIG\nOX", "FIG OX", "Line 1 (“Term”) was taken for a title"),
        ("fig, ox\n\nThanks!", "fig ox Thanks!", "Line 3 (“Thanks!”) was read as one card"),
        ("fig (ours)\nox (theirs)", "fig (ours)|ox (theirs)", "Line 1 (“fig (ours)”)"),
        ("fig good\nox good\nelf bad", "fig good|ox good|elf bad", "Line 1 (“fig good”)"),
        ("x apple\no moon", "x apple|o moon", "Line 1 (“x apple”) was read as one card"),
    ],
)
def test_what_was_not_understood_is_named(text, cards, said):
    assert short(text) == cards.split("|" if "|" in cards else " ")
    assert said in parse_board(text).warnings[0]


@pytest.mark.parametrize("code", NAMES)
@pytest.mark.parametrize("form", ["commas", "colons", "spaces", "brackets", "JSON", "two rows"])
def test_each_languages_colours(code, form):
    names = dict(zip(("red", "blue", "neutral", "assassin"), NAMES[code], strict=True))
    for cards in (EVERYDAY, LIKE_COLORS):
        written = [Card(card.word, names[card.color]) for card in cards]
        assert list(parse_board(KEYED[form](written)).cards) == cards
    groups = "\n".join(
        f"{name}: " + ", ".join(card.word for card in LIKE_COLORS if card.color == color)
        for color, name in names.items()
    )
    assert set(parse_board(groups).cards) == set(LIKE_COLORS)


@pytest.mark.parametrize("form", KEYED | GROUPED | PLAIN)
def test_cards_that_are_colours_in_some_language_stay_cards(form):
    cards = [Card(card.word) for card in LIKE_COLORS] if form in PLAIN else LIKE_COLORS
    assert set(parse_board((KEYED | GROUPED | PLAIN)[form](LIKE_COLORS)).cards) == set(cards)


def test_no_name_means_two_colours():
    meanings = {}
    for path in Path(language.__file__).parent.glob("*/lists/colors.txt"):
        for color, *names in map(str.split, path.read_text("utf-8").splitlines()[1:]):
            assert all(meanings.setdefault(name, color) == color for name in names)
    assert set(meanings.values()) == {"red", "blue", "green", "neutral", "assassin"}


@pytest.mark.parametrize("form", WORD_LISTS)
def test_every_form_of_word_list_gives_its_words(form):
    assert read_words(WORD_LISTS[form](WORDS)).words == WORDS


@pytest.mark.parametrize(
    "first", [["word", "key", "type"], ["card", "name"], ["apple pie", "term"]]
)
def test_a_grid_of_words_may_begin_like_a_header(first):
    words = first + WORDS
    listed = read_words(sheet(fives(words)))
    assert (listed.words, listed.warnings) == (words, [])


@pytest.mark.parametrize("first", ["TERM", "HIDDEN WORD", "ROUND TABLE", "NAME"])
def test_a_first_card_that_is_written_as_the_others_stays(first):
    words = [first, *map(str.upper, WORDS[1:])]
    assert read_words("\n".join(words)).words == words
    assert short("\n".join(words)) == words


@pytest.mark.parametrize("title", ["Animals", "animals,,", "Game 3", "Our pack, 2026", "Mine\n"])
@pytest.mark.parametrize("form", ["a grid", "levels", "levels, with no header", "the word last"])
def test_a_title_above_the_columns_of_a_word_list_is_no_card(title, form):
    listed = read_words(f"{title}\n{WORD_LISTS[form](WORDS)}")
    assert listed.words == WORDS
    assert any(warning.startswith("Line 1 ") for warning in listed.warnings)


@pytest.mark.parametrize("form", ["{} (noun)", "[ ] {}", "'{}", "{}.", "_{}_", "{} - a thing"])
def test_a_mark_that_stays_on_the_cards_of_a_word_list_is_named(form):
    assert "Mend it" in read_words("\n".join(map(form.format, WORDS))).warnings[0]


def test_a_column_of_notes_beside_a_grid_of_words_is_named():
    assert "“seen”" in read_words(sheet([*row, "seen"] for row in fives(WORDS))).warnings[0]


def test_what_a_word_list_leaves_out_is_named():
    assert read_words("\n".join(["Term", *WORDS, "Paris, Texas"])).warnings == [
        "Line 27 (“Paris, Texas”) was read as one card. Mend it if it is not.",
        "Line 1 (“Term”) was taken for a title, not a card.",
    ]
    assert "“more fig”" in read_words(json.dumps({"words": WORDS, "more": ["fig"]})).warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["GAGNÉ\r\nGOÛT\r\nOUBLIÉ\r\nÉCOLES\r\nÉLECTION\r\nARRÊT", "STRAßE", "país sí", "€", "“a”"],
)
def test_saved_text_comes_back_as_it_was(text, encoding):
    assert decode(text.encode(encoding)) == text
