"""What the reader that knows no site makes of pages, run straight in one browser."""

import math
from html import escape

import pytest

from cluewise.sites import scripts
from tests.sites.clones import CLONES, PICTURES, VIEWS, drawn, truth
from tests.sites.markup import page
from tests.sites.replicas import KEY_A, WORDS

PLAIN = "Bootstrap buttons"
# A frame has a width of its own, and drawing anew in it is far quicker than loading a page.
_INSTALL = """
const frame = document.body.appendChild(document.createElement("iframe"));
const view = frame.contentWindow;
const readAnyPage = view.Function(`${arguments[0]}; return readAnyPage`)();
window.pictures = arguments[1].map((src) => Object.assign(new view.Image(), { src }));
window.read = async (html, width) => {
  Object.assign(frame, { width, height: 850 });
  view.document.body.setHTMLUnsafe(html);
  const loading = [...view.document.querySelectorAll("img, iframe")].filter((at) => !at.complete);
  await Promise.all(loading.map((at) => new Promise((done) => (at.onload = done))));
  view.scrollTo(0, 600);
  return JSON.parse(JSON.stringify(readAnyPage()));
};
view.document.write("<!doctype html><body>");
view.document.close();
return Promise.all(pictures.map((picture) => picture.decode()));
"""


@pytest.fixture(scope="module")
def read(shared_browser, replicas):
    clone = replicas["clone"]
    clone.replies.update(PICTURES | {"/": page("")})
    shared_browser.get(clone.address)
    shared_browser.execute_script(_INSTALL, scripts.joined(*scripts.ANY_PAGE), list(PICTURES))

    def run(html, width=1280):
        game = shared_browser.execute_script("return read(...arguments)", html, width)
        return game and game | {"cards": [{"color": None} | card for card in game["cards"]]}

    yield run
    shared_browser.get("about:blank")


def is_doubted(card, true, doubts):
    """Whether the doubts own up to each way in which a card differs from the truth."""
    is_cover_right = card["revealed"] == true["revealed"]
    is_color_right = card["color"] == true["color"] or not is_cover_right
    is_color_withheld = card["color"] is None or "both were taken" in doubts
    return (is_cover_right or "which are covered" in doubts or "none to be" in doubts) and (
        is_color_right or (is_color_withheld and ("colours" in doubts or "assassin" in doubts))
    )


@pytest.mark.parametrize("name", CLONES)
def test_a_board_is_read_rightly_or_the_reader_says_what_it_could_not_tell(read, name):
    clone = CLONES[name]
    # Each takes a twentieth of a second, so the pages share out the views.
    is_odd = list(CLONES).index(name) % 2
    for view in ("late", "early key", *(("early", "new key") if is_odd else ("late key",))):
        game = read(drawn(name, view), clone.get("width", 1280))
        cards = truth(view, math.prod(clone.get("size", (5, 5))))
        pairs = list(zip(game["cards"], cards, strict=True))
        for card, true in pairs:
            # A cover may have taken the word's place.
            if true["revealed"] and not card["word"]:
                card["word"] = true["word"]
        assert [card["word"] for card in game["cards"]] == [card["word"] for card in cards], view
        assert (game["team"], game["over"]) == ("blue", False), view
        if view in clone.get("unsure", ()):
            assert game["cards"] != cards, view
            assert all(is_doubted(*pair, " ".join(game["doubts"])) for pair in pairs), view
        else:
            assert (game["cards"], game["hasKey"]) == (cards, VIEWS[view][0]), view


@pytest.mark.parametrize("name", ["Material in the dark", "pictures as covers", "Nord"])
def test_a_covered_assassin_ends_the_game(read, name):
    game = read(drawn(name, "lost"))
    assert (game["cards"], game["over"], game["hasKey"]) == (truth("lost"), True, False)


def test_a_board_in_a_frame(read):
    framed = f'<iframe width="1000" height="700" srcdoc="{escape(drawn(PLAIN, "early"))}"></iframe>'
    assert read(framed)["cards"] == truth("early")


def test_words_that_lie_apart_from_their_cards_and_in_no_order(read):
    places = [(at % 5 * 150, at // 5 * 90) for at in range(25)]
    shapes = [f'<rect x="{x}" y="{y}" width="140" height="80" fill="#eee"/>' for x, y in places]
    pairs = sorted(zip(WORDS, places, strict=True))
    words = [f'<text x="{x + 20}" y="{y + 45}">{word}</text>' for word, (x, y) in pairs]
    game = read(f'<svg width="760" height="460">{"".join(shapes[::-1] + words)}</svg>')
    assert [card["word"] for card in game["cards"]] == WORDS


def test_wrapped_cards_are_told_from_links_of_their_size(read):
    cards = "".join(f"<button>{word}</button>" for word in WORDS)
    css = "main>*{width:120px;height:60px;margin:4px}main{display:flex;flex-wrap:wrap;width:520px}"
    game = read(f"<style>{css}</style><main>{cards}<a>End turn</a><a>Leave</a><a>Help</a></main>")
    assert [card["word"] for card in game["cards"]] == WORDS


@pytest.mark.parametrize("word", ["RED", "ASSASSIN", "AGENT", "007", "SHIP", "Straße", "鯨"])
def test_a_word_that_could_pass_for_something_else(read, word):
    game = read(drawn(PLAIN, "early").replace("WHALE", word))
    assert game["cards"] == [truth("early")[0] | {"word": word}, *truth("early")[1:]]


def test_a_key_of_duet(read):
    paint = {"g": "#5b5", "t": "#edc", "b": "#222;color:#fff"}
    cards = "".join(
        f'<p style="background:{paint[letter]};opacity:{1 if at else 0.4}">{word}'
        for at, (word, letter) in enumerate(zip(WORDS, KEY_A, strict=True))
    )
    game = read(f'<div style="display:grid;grid:repeat(5,90px)/repeat(5,150px)">{cards}</div>')
    names = {"g": "green", "t": "neutral", "b": "assassin"}
    assert [card["color"] for card in game["cards"]] == [names[letter] for letter in KEY_A]
    assert [card["word"] for card in game["cards"] if card["revealed"]] == ["WHALE"]
    assert (game["variant"], game["hasKey"]) == ("duet", True)


def test_a_picture_that_cannot_be_read_is_still_a_cover(read):
    game = read(drawn("flip to a picture on the back", "early").replace(".svg", ".missing"))
    assert game["cards"] == [card | {"color": None} for card in truth("early")]
    assert "pictures whose colours could not be told" in " ".join(game["doubts"])


@pytest.mark.parametrize(
    ("text", "team", "winner"),
    [
        ("Current turn: Red", "red", None),
        ("It's red team’s turn", "red", None),
        ("Red's turn</p><p>Blue's turn", None, None),
        ("Game over! Blue team wins!", None, "blue"),
        ("Red wins if it finds nine agents", None, None),
    ],
)
def test_the_turn_and_the_winner(read, text, team, winner):
    game = read(drawn(PLAIN, "early").replace("<h1><b>Blue</b>'s turn</h1>", f"<p>{text}</p>"))
    assert (game.get("team"), game.get("winner"), game["over"]) == (team, winner, bool(winner))


@pytest.mark.parametrize("cells", [range(1, 26), "ABCDEFGHIJKLMNOPQRSTUVWXY", ["Buy"] * 25])
def test_other_grids_are_no_boards(read, cells):
    rows = "".join(f"{'<tr>' * (at % 5 == 0)}<td>{cell}" for at, cell in enumerate(cells))
    assert read(f"<table cellpadding=20>{rows}</table>") is None
