"""Boards built in many ways, as sites that Cluewise does not know might build them."""

from urllib.parse import quote

from tests.sites.markup import page
from tests.sites.replicas import COLORS, WORDS

CARDS = list(zip([*WORDS[:3], "ICE CREAM", *WORDS[4:]], COLORS, strict=True))
COVERED = (0, 1, 9, 17)
SOLID = {"red": "#d13030", "blue": "#4183cc", "neutral": "#e3cf9e", "assassin": "#111"}
PALE = {"red": "#fbd5d5", "blue": "#d3e3fb", "neutral": "#f3f3f3", "assassin": "#777"}
_GRID = "display:grid;grid-template-columns:repeat(5,150px);grid-auto-rows:80px;gap:8px"
_AROUND = "<nav>{}</nav><h1>Blue's turn</h1>".format(
    "".join(f"<button>{name}</button>" for name in ("Home", "Rules", "New game", "Spymaster"))
)


def _cards(draw, keyed, covered):
    """`draw` gets the word, its colour, whether that is shown, and whether it is covered."""
    return [
        draw(word, color, keyed or at in covered, at in covered)
        for at, (word, color) in enumerate(CARDS)
    ]


def _grid(draw, css="", wrap="{}"):
    def build(keyed=False, covered=COVERED):
        board = f'<div style="{_GRID}">{"".join(_cards(draw, keyed, covered))}</div>'
        return page(_AROUND + wrap.replace("{}", f"<style>{css}</style>{board}"))

    return build


def _filled(word, color, shown, covered):
    struck = "text-decoration:line-through;" * covered
    return f'<button style="{struck}background:{SOLID[color] if shown else "#eee"}">{word}</button>'


def _inked(word, color, shown, covered):
    """The key is in the print, as on horsepaste, and the markup holds it in any view."""
    face = SOLID[color] if covered else "#999" if shown and color == "assassin" else "#e8e8e8"
    ink = "#fff" if covered else SOLID[color] if shown and color in ("red", "blue") else "#000"
    return f'<div class="{color}" style="background:{face};color:{ink}"><span>{word}</span></div>'


def _turned(word, color, shown, covered):
    """The back of every card has its colour, whoever looks."""
    edge = f"border:4px solid {SOLID[color]};" * shown
    return (
        f'<div class="card"><div style="transform:rotateY({180 * covered}deg)">'
        f'<p style="{edge}background:#fafafa">{word}</p>'
        f'<p style="transform:rotateY(180deg);background:{SOLID[color]}"></p></div></div>'
    )


def _dark(word, color, shown, covered):
    hues = {"red": "0.55 0.2 27", "blue": "0.55 0.2 260", "neutral": "0.6 0.03 80"}
    tone = f"oklch({hues.get(color, '0.05 0 0')})" if shown else "#334155"
    face = f"background:linear-gradient({tone},{tone});opacity:{0.6 if covered and shown else 1}"
    lines = word.replace(" ", "<br>")
    voter = "<small>Ann</small>" * (word == "MOON")
    return f'<li style="{face}"><i>{lines}</i><b>{lines}</b>{voter}<small>Reveal</small></li>'


def _pictured(word, color, shown, covered):
    def picture(fill):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="{fill}" '
        return "data:image/svg+xml," + quote(svg + 'd="M0 0h9v9H0z"/></svg>')

    cover = f'<img class="is-covered" src="{picture(SOLID[color])}">' * covered
    face = picture(PALE[color] if shown else PALE["neutral"])
    return f"<div class=c style=\"background:url('{face}')\">{word}{cover}</div>"


def table(keyed=False, covered=COVERED):
    """Its columns are as wide as their words."""
    cells = _cards(lambda *card: _filled(*card).replace("button", "td"), keyed, covered)
    rows = "".join(f"<tr>{''.join(cells[at : at + 5])}</tr>" for at in range(0, 25, 5))
    return page(f"{_AROUND}<table cellpadding=14>{rows}</table>")


def drawing(keyed=False, covered=COVERED):
    """SVG, with the words apart from the cards, and in no order."""
    fills = _cards(lambda _, color, shown, __: SOLID[color] if shown else "#eee", keyed, covered)
    places = [(at % 5 * 150, at // 5 * 90) for at in range(25)]
    shapes, words = [], []
    for at, ((x, y), fill) in enumerate(zip(places, fills, strict=True)):
        dim = 'opacity="0.5"' * (keyed and at in covered)
        shapes.append(f'<rect x="{x}" y="{y}" width="140" height="80" fill="{fill}" {dim}/>')
        words.append(f'<text x="{x + 20}" y="{y + 45}">{CARDS[at][0]}</text>')
    return page(
        f'{_AROUND}<svg width="760" height="460">{"".join(shapes[::-1] + sorted(words))}</svg>'
    )


def wrapped(keyed=False, covered=COVERED):
    """Four cards a row, above a row of links of the same size."""
    cards = "".join(_cards(_filled, keyed, covered))
    links = "".join(f"<a>{name}</a>" for name in ("End turn", "Leave", "Help"))
    css = "main>*{width:120px;height:60px;margin:4px}main{display:flex;flex-wrap:wrap;width:520px}"
    return page(f"{_AROUND}<style>{css}</style><main>{cards}{links}</main>")


CLONES = {
    "buttons": _grid(_filled),
    "coloured print": _grid(_inked),
    "cards that turn over": _grid(
        _turned,
        ".card div{position:relative;height:100%;transform-style:preserve-3d}"
        ".card p{position:absolute;inset:0;margin:0;backface-visibility:hidden}",
    ),
    "a dark theme": _grid(
        _dark,
        "body{background:#0f172a;color:#fff}li{display:grid;font-size:14px}"
        "i{rotate:180deg;font-size:8px}small{font-size:9px}",
    ),
    "pictures": _grid(
        _pictured, ".c{position:relative}img{position:absolute;inset:0;width:100%;height:100%}"
    ),
    "a shadow root": _grid(
        _filled, wrap='<div><template shadowrootmode="open">{}</template></div>'
    ),
    "a frame": _grid(_filled, wrap="<iframe width=900 height=500 srcdoc='{}'></iframe>"),
    "a table": table,
    "a drawing": drawing,
    "wrapped rows": wrapped,
}
# Nothing tells its covered cards from the key.
TINTED = _grid(
    lambda word, color, shown, covered: (
        f'<div style="background:{(SOLID if covered else PALE)[color]}">{word}</div>'
    )
)


def truth(keyed, covered=COVERED):
    return [
        {
            "word": word,
            "color": color if keyed or at in covered else None,
            "revealed": at in covered,
        }
        for at, (word, color) in enumerate(CARDS)
    ]
