"""Drawing the boards of clones.toml, in each view of a game."""

import random
import tomllib
from pathlib import Path
from string import Template

from tests.sites.markup import page
from tests.sites.replicas import WORDS

CLONES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
DECK = [*WORDS[:3], "ICE CREAM", *WORDS[4:], *(f"{word}-LIKE" for word in WORDS[:11])]
PAINT = {"red": "#d13030", "blue": "#4183cc", "neutral": "#c9b27c", "assassin": "#111"}
# The cards of each colour, by the size of the board.
KEYS = {
    16: (6, 5, 4, 1),
    20: (7, 6, 6, 1),
    25: (9, 8, 7, 1),
    30: (10, 9, 10, 1),
    36: (12, 11, 12, 1),
}
# Whether the key shows, and where the covered cards of each colour end, as in a slice.
VIEWS = {
    "early": (False, (2, 1, 1, 0)),
    "late": (False, (-1, -2, 4, 0)),
    "lost": (False, (3, 0, 2, 1)),
    "new key": (True, (0, 0, 0, 0)),
    "early key": (True, (2, 1, 1, 0)),
    "late key": (True, (-2, -2, 4, 0)),
}


def _strip(*fills):
    parts = "".join(f'<path fill="{x}" d="M{at} 0h1v1h-1z"/>' for at, x in enumerate(fills))
    size = f'width="{10 * len(fills)}" height="10" viewBox="0 0 {len(fills)} 1"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} preserveAspectRatio="none">{parts}</svg>'
    return svg, {"Content-Type": "image/svg+xml"}


PICTURES = {f"/{color}.svg": _strip(fill) for color, fill in PAINT.items()} | {
    "/paper.svg": _strip("#f4ecd8"),
    "/sprite.svg": _strip("#f4ecd8", *PAINT.values()),
}


def dealt(view, count=25):
    """The cards with all their colours."""
    kinds = zip(PAINT, KEYS[count], VIEWS[view][1], strict=True)
    cards = [(color, n in range(size)[:end]) for color, size, end in kinds for n in range(size)]
    random.Random(1).shuffle(cards)
    return [
        {"word": word, "color": color, "revealed": revealed}
        for word, (color, revealed) in zip(DECK, cards, strict=False)
    ]


def truth(view, count=25, *, with_key=None):
    """The cards as a player in that view knows them."""
    keyed = VIEWS[view][0] if with_key is None else with_key
    return [c if keyed or c["revealed"] else c | {"color": None} for c in dealt(view, count)]


def drawn(name, view):
    clone, keyed = CLONES[name], VIEWS[view][0]
    columns, rows = clone.get("size", (5, 5))
    cards = dealt(view, columns * rows)

    def fill(part, usual, **values):
        return Template(clone.get(part, usual)).substitute(values)

    def draw(at, word, color, revealed):
        names = ["c", color[0] * (keyed or revealed), "x" * revealed]
        values = {"class": " ".join(names), "word": word, "color": color, "number": at + 1}
        values["row"], values["column"] = divmod(at, columns)
        plain = clone.get("card", '<div class="$class">$word</div>')
        return fill("cover" if revealed else "card", plain, **values)

    parts = [draw(at, **card) for at, card in enumerate(cards)]
    lines = ("".join(parts[at : at + columns]) for at in range(0, len(parts), columns))
    board = fill(
        "board",
        '<div class="board">$cards</div>',
        cards="".join(fill("row", "$cards", cards=line) for line in lines),
        key="".join(f'<div class="{card["color"][0]}"></div>' for card in cards),
        log="".join(f"<li>Ann thinks of {word}" for word in WORDS),
    )
    top = (
        "<nav><button>New game</button><button>Spymaster</button></nav><h1><b>Blue</b>'s turn</h1>"
    )
    return page(f'<style>{clone["css"]}</style>{top}<div class="{"spy" * keyed}">{board}</div>')
