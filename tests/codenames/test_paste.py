import json
import unicodedata

import pytest

from cluewise.codenames.board import Card
from cluewise.codenames.paste import parse_board
from cluewise.errors import BadInput
from tests.support.pastes import AWKWARD, EVERYDAY, GROUPED, KEYED, PLAIN, grid, short

FORMS = KEYED | GROUPED | PLAIN
DRESSINGS = {
    "as it is": lambda text: text,
    "a title": lambda text: f"Friday night\n{text}",
    "a title with a comma": lambda text: f"Codenames: game 3, with Ana\n\n{text}",
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "spaced out": lambda text: "\n\n  " + text.replace("\n", " \n\n  ") + "\n\n",
    "odd characters": lambda text: unicodedata.normalize("NFD", text).replace(" ", "\u00a0\u200b"),
}


def read(text):
    return list(parse_board(text).cards)


def assert_reads_as(form, text, cards):
    if form in GROUPED:
        assert set(read(text)) == set(cards)
    else:
        assert read(text) == (cards if form in KEYED else [Card(card.word) for card in cards])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("cards", [EVERYDAY, AWKWARD], ids=["everyday", "awkward"])
def test_every_form_gives_the_board(form, cards):
    for dress in DRESSINGS.values():
        assert_reads_as(form, dress(FORMS[form](cards)), cards)
    unread = ["Line 1 (“#,Word,Notes,Card type”) is a header. Left out: the column “Notes”."]
    assert parse_board(FORMS[form](cards)).warnings == unread * (form == "other columns")


@pytest.mark.parametrize("form", FORMS)
def test_a_smaller_board_under_a_title(form):
    cards = EVERYDAY[:10]
    assert_reads_as(form, FORMS[form](cards), cards)
    assert_reads_as(form, "Our game\n" + FORMS[form](cards), cards)


def test_the_captured_labels_give_the_true_boards(data):
    stages = sorted((data / "sites").glob("horsepaste-[0-9]*.json"))
    assert stages
    for stage in (json.loads(path.read_text(encoding="utf-8")) for path in stages):
        truth = stage["truth"]
        whole = [
            (" ".join(c["word"].lower().split()), c["color"], c["revealed"]) for c in truth["cards"]
        ]
        assert [
            (c.word.lower(), c.color, c.revealed) for c in read(json.dumps(stage["api_reply"]))
        ] == whole
        for view in ("player", "spymaster"):
            text = "\n".join(cell["aria_label"] for cell in stage["dom"][view]["cells"])
            keyed = view == "spymaster" or truth["winner"]
            seen = [(w, color if keyed or shown else None, shown) for w, color, shown in whole]
            for form in (text, repr(text), json.dumps(text), repr(text.split("\n"))):
                assert [(c.word, c.color, c.revealed) for c in read(form)] == seen


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("red, hidden word.\nblue, red, revealed word.", ["red", "blue/red*"]),
        ("paris, texas, hidden word.\nmoon, hidden word", ["paris, texas", "moon"]),
        (
            "> copy(labels)\n< 'a, red, hidden word.\\nb, blue, hidden word.\\n'",
            ["a/red", "b/blue"],
        ),
        ('"Paris, Texas",RED\nmoon,Tan', ["Paris, Texas/red", "moon/neutral"]),
        (
            "a1,bystander\nb2,BLACK\nc3,bomb\nd4,agent",
            ["a1/neutral", "b2/assassin", "c3/assassin", "d4/green"],
        ),
        ("red,blue\napple,red\nmoon,blue", ["red/blue", "apple/red", "moon/blue"]),
        ("red,blue\napple,red", ["red/blue", "apple/red"]),
        ("red,blue\napple,moon", ["apple/red", "moon/blue"]),
        ("word,colour\nred,blue\nblue,red", ["red/blue", "blue/red"]),
        (
            "apple,R\nmoon,B\nfire,R\nbread,N",
            ["apple/red", "moon/blue", "fire/red", "bread/neutral"],
        ),
        ("word,color,revealed\napple,red,TRUE\nmoon,,no", ["apple/red*", "moon"]),
        ("apple,red,x\nmoon,blue,\nfire,black,", ["apple/red*", "moon/blue", "fire/assassin"]),
        ("apple,red,hidden\nmoon,blue,revealed", ["apple/red", "moon/blue*"]),
        ("apple,\nmoon,blue\nfire,\nbread,?", ["apple", "moon/blue", "fire", "bread"]),
        (
            "apple,red,moon,blue\nfire,black,bread,red",
            ["apple/red", "moon/blue", "fire/assassin", "bread/red"],
        ),
        ("apple, red; moon, blue; fire, red", ["apple/red", "moon/blue", "fire/red"]),
        ("apple\nred\nmoon\nblue\nfire\nred", ["apple/red", "moon/blue", "fire/red"]),
        ("red LOCH NESS\nblue FIG\nred OX", ["LOCH NESS/red", "FIG/blue", "OX/red"]),
        ("- 1984\n- Fig\n- Ox", ["1984", "Fig", "Ox"]),
        ("Word\nnoun\nfig", ["noun", "fig"]),
        ("Friday night\nWord\nFig\nOx", ["Fig", "Ox"]),
        ("Red,Blue,Black\nfig,ox,\n,elf,", ["fig/red", "ox/blue", "elf/blue"]),
        ("Red\nfig\nox\n\nBlue\n\nAssassin\nelf", ["fig/red", "ox/red", "elf/assassin"]),
        ("a, b", ["a", "b"]),
        ("1,RED\n2,ox\n3,BLUE\n4,fig\n5,elf", ["RED", "ox", "BLUE", "fig", "elf"]),
        ("red,blue\nword,key\nv,w", ["word/red", "v/red", "key/blue", "w/blue"]),
        ("RED;red\nv;red\nBOMB;black\nw;blue", ["RED/red", "v/red", "BOMB/assassin", "w/blue"]),
        ("TEAM red\nx red\nBLUE blue\ny blue", ["TEAM/red", "x/red", "BLUE/blue", "y/blue"]),
        ("red,a,b\nblue,c\nblack,d", ["a/red", "b/red", "c/blue", "d/assassin"]),
        ("WORD, KEY, MOON", ["WORD", "KEY", "MOON"]),
        ('"ice\ncream",red\n\x1b[32mmoon\x1b[0m,blue', ["ice cream/red", "moon/blue"]),
        ("red,apple,ok\nred,moon,ok", ["apple/red", "moon/red"]),
        ('"a"," red"," hidden word."\n"b",""," hidden word."', ["a/red", "b"]),
        ("red: a, b, n\nblue: r", ["a/red", "b/red", "n/red", "r/blue"]),
        ("Our board: apple, moon", ["apple", "moon"]),
        ("RED SEA\nBLACK HOLE\nMOON", ["RED SEA", "BLACK HOLE", "MOON"]),
        ("red: apple, moon", ["apple/red", "moon/red"]),
        ("red: blue\nblue: red, moon", ["blue/red", "red/blue", "moon/blue"]),
        ("RED: blue\nmoon: red\nfire: tan", ["RED/blue", "moon/red", "fire/neutral"]),
        (
            "red: apple bank moon\nblack: ice cream",
            ["apple/red", "bank/red", "moon/red", "ice cream/assassin"],
        ),
        ("red: polar bear\nblue: moon", ["polar bear/red", "moon/blue"]),
        (
            "red: apple, bank,\nmoon\nblue: fig, and pear.",
            ["apple/red", "bank/red", "moon/red", "fig/blue", "pear/blue"],
        ),
        (
            "Agents: apple, moon\nAssassins: fire\nBystanders: none",
            ["apple/green", "moon/green", "fire/assassin"],
        ),
        (
            "red: apple, ~~bank~~\nblue: moon\nrevealed: Moon",
            ["apple/red", "bank/red*", "moon/blue*"],
        ),
        ("RED\napple\nbank\n\nBLUE\nmoon", ["apple/red", "bank/red", "moon/blue"]),
        ("RED\napple\nBLUE\nmoon", ["RED", "apple", "BLUE", "moon"]),
        ("🟥 apple\n🟦 moon ✓\n💀 fire", ["apple/red", "moon/blue*", "fire/assassin"]),
        (
            "apple\nmoon (blue, revealed)\nfire\nMercury (planet)",
            ["apple", "moon/blue*", "fire", "Mercury (planet)"],
        ),
        ("GAME\nBOARD\nRED SEA\nAGENT", ["GAME", "BOARD", "RED SEA", "AGENT"]),
        ("ice cream\nloch ness\nt-shirt", ["ice cream", "loch ness", "t-shirt"]),
        ("apple moon ice cream", ["apple", "moon", "ice cream"]),
        ("[apple, moon, fire]", ["apple", "moon", "fire"]),
        ("電話、医者、心臓", ["電話", "医者", "心臓"]),
        ("[{“word”: “apple”, “team”: “Red”, “flipped”: true}, “moon”]", ["apple/red*", "moon"]),
        ('[{"word": "“Jaws”"}, {"word": 1984}]', ["“Jaws”", "1984"]),
        ('{"red": ["apple"], "assassin": "fire", "turn": "red"}', ["apple/red", "fire/assassin"]),
    ],
)
def test_particular_pastes(text, cards):
    assert short(text) == cards


def test_a_grid_with_single_spaces_keeps_well_known_cards_whole():
    assert read("Tonight\n" + grid(" ")(EVERYDAY)) == [Card(card.word) for card in EVERYDAY]


def test_a_copy_of_horsepastes_whole_page():
    top = "CODENAMES\nSend this link to friends: https://example.test/a\n9 – 8\nred's turn\n"
    text = f"{top}End red's turn\n{PLAIN['list'](EVERYDAY)}\nPlayerSpymasterNext game"
    assert read(text) == [Card(card.word) for card in EVERYDAY]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (grid(" ")(EVERYDAY).replace("ICE CREAM", "POLAR BEAR"), 2, "6 words for 5 cards"),
        ("red,blue\nblue,red", 1, "either column"),
        ("apple,red\n\nmoon,purple\nfire,blue", 3, "not a colour"),
        ("moon,purple\napple,red\nfire,blue", 1, "not a colour"),
        ("apple: red\nmoon: bloo\nfire: blue", 2, "not a colour"),
        ("apple,red\nparis, texas,blue\nfire,blue", 2, "more cells"),
        ("apple,red\nmoon blue\nfire,blue", 2, "in one cell"),
        ("apple,red\n,blue\nfire,blue", 2, "no word"),
        ("apple,red,tasty\nmoon,red,far\nfire,blue,hot", 1, "header"),
        ("word,color,revealed\napple,red,maybe\nmoon,red,", 2, "yes or no"),
        ("red: apple\npurple: moon, fire", 2, "not a colour"),
        ("purple: moon, fire\nred: apple, bank", 1, "not a colour"),
        ("red: apple, moon\nblue: Apple", 2, "already (line 1)"),
        ("a, red, hidden word.\nb, bloo, hidden word.\nc, red, hidden word.", 2, "no colour"),
        ("a, red, hidden word.\nb, blue\nc, red, hidden word.", 2, "not a label"),
        ("'a, red, hidden word.\\nb, red, hidden word.\\nc, bl…", 3, "not a label"),
        ('[\n{"word": "a"},\n{"word" "b"}\n]', 3, "JSON is broken"),
        ('[{"word": "a", "color": "pink"}, "b"]', 1, "not a colour"),
        ('{"a": 1}', 1, "no board"),
        ('{"apple": "red", "apple": "blue"}', 1, "already"),
        ("a1 b1 c1 d1\ne1 f1 g1 h1\nr b n r\nr b n a r", 3, "9 colours for 8 cards"),
        ("apple\n" + "x" * 81, 2, "over 80 characters"),
    ],
)
def test_what_is_unclear_is_named_by_its_line(text, line, cause):
    with pytest.raises(BadInput) as raised:
        parse_board(text)
    assert raised.value.message.startswith(f"Line {line} ")
    assert cause in raised.value.message
    assert raised.value.field == "text"


@pytest.mark.parametrize(
    "text", ["", " \n,,\n", "apple", "word,color", "[]", "[" * 9999, "a,b\n" * 50_000]
)
def test_what_is_no_board_is_refused(text):
    with pytest.raises(BadInput):
        parse_board(text)


@pytest.mark.parametrize("form", ["list", "commas", "labels", "groups"])
def test_a_line_that_might_be_a_card_is_never_dropped_silently(form):
    pasted = parse_board("KIWI\n" + FORMS[form](EVERYDAY))
    assert len(pasted.cards) == 25
    assert pasted.warnings == ["Line 1 (“KIWI”) was taken for a title, not a card."]


@pytest.mark.parametrize("form", ["list", "commas", "labels", "groups", "comma grid"])
def test_a_remark_below_a_full_board_is_left_out_with_a_warning(form):
    pasted = parse_board(FORMS[form](EVERYDAY).strip() + "\n\nSent from my phone")
    assert {card.word for card in pasted.cards} == {card.word for card in EVERYDAY}
    assert "Sent from my phone" in pasted.warnings[0]


def test_a_board_that_is_one_card_short_gets_a_warning():
    warnings = parse_board(KEYED["commas"](EVERYDAY[:24])).warnings
    assert warnings == ["24 cards were read, and a full board has 25."]
