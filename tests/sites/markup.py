"""The pages of the sites that only the bookmarklet reads.

Green, KodeNames and codenames.plus are drawn from a `dom` entry as the captures record it.
"""

from html import escape

from tests.sites.replicas import KEY_A, LAYOUT, WORDS


def page(body):
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return f'<!doctype html><html lang="en">{head}<title>Game</title><body>{body}</body></html>'


def green(dom):
    def cell(seen):
        word = escape(seen["text"])
        icons = "".join(f'<i class="{names}"></i>' for names in seen["token_classes"])
        inside = f'<div class="word">{word}</div>{icons}' if seen["has_word_div"] else word
        return f'<div class="{seen["cell_class"]}">{inside}</div>'

    def key_list(seen):
        items = (f'<li class="{item["li_class"]}">{item["text"]}</li>' for item in seen["items"])
        return f'<ul class="{seen["ul_class"]}">{"".join(items)}</ul>'

    def part(text):
        return f"<button>{text}</button>" if text == "Done guessing" else f"<div>{text}</div>"

    side = (
        f'<div id="status" class="{dom["status_class"]}">'
        f"{''.join(map(part, dom['status_parts']))}</div>"
        f'<div id="key"><div id="key-list">{"".join(map(key_list, dom["key_list"]))}</div></div>'
    )
    join = '<div id="join-a-team"><button>A</button><button>B</button></div>'
    board = f'<div id="board" class="{dom["board_class"]}">{"".join(map(cell, dom["cells"]))}</div>'
    return page(f'<div id="game">{board}{side if dom["key_list"] else join}</div>')


def kodenames(dom, teams, spymaster):
    tiles = [
        f'<div class="word" id="{card["id"]}" style="background-color: '
        f'{card["inline_background"]}"><div><a href="#"><span class="ada"></span>'
        f"{card['text']}</a></div></div>"
        for card in dom["cards"]
    ]
    rows = "".join(f'<div class="row">{"".join(row)}</div>' for row in _rows(tiles))
    return page(
        f'<span id="redScore">{dom["red_score"]}</span>'
        f'<span id="blueScore">{dom["blue_score"]}</span>'
        f'<div id="board" class="{dom["board_class"]}">{rows}</div>'
        f"<script>var teams = {teams}, spyMasterMode = {str(spymaster).lower()}</script>"
    )


def plus(dom):
    tiles = [f'<button class="{t["tile_class"]}">{t["text"]}</button>' for t in dom["tiles"]]
    rows = "".join(
        f'<div class="row" id="row-{number}">{"".join(row)}</div>'
        for number, row in enumerate(_rows(tiles), start=1)
    )
    players = [player.split(":") for player in dom["players"]]
    teams = "".join(
        f'<ul id="{team}">{"".join(f"<li>{name}</li>" for at, name in players if at == team)}</ul>'
        for team in ("red-team", "blue-team")
    )
    spymaster = dom["spymaster_button_disabled"]
    return page(
        f'<input id="join-nickname" value="{"spymaster" if spymaster else "guesser"}">{teams}'
        f'<p id="status" class="{dom["status_class"]}">{dom["status_text"]}</p>'
        f'<div id="board">{rows}</div>'
        f'<button id="role-spymaster" {"disabled" if spymaster else ""}>Spymaster</button>'
    )


def official(
    spymaster=False, covered=(), flying=(), active=("redOp",), clue=None, cards=25, layout=LAYOUT
):
    """codenames.game. A `flying` card shows its colour, but its cover has not landed."""

    def place(index, drift=0.0):
        x, y = index % 5 * 174.24 + drift, index // 5 * 107 + 99
        return f"position:absolute;top:0;left:0;translate:{x}px {y}px;width:167.04px;height:100px"

    def card(index):
        color = layout[index] if spymaster or index in (*covered, *flying) else "neutral"
        word = f'<div><span class="block">{WORDS[index]}</span></div>'
        pointer = "<aside><article>Ann</article></aside>" if index == 1 else ""
        return (
            f'<article style="{place(index)}; --CardColor: var(--{color}-cardBg)">{pointer}'
            "<section><section></section><section><section></section><article><div><div>"
            f'<div aria-hidden="true"><div>{word}</div></div>{word}'
            "</div></div></article></section></section></article>"
        )

    def cover(index, drift):
        art = f"background-image: var(--cover-card-bg-{layout[index]}-url)"
        return (
            f'<article style="{place(index, drift)}; --BgScale: 0.33">'
            f'<div><div><section style="{art}"></section></div></div></article>'
        )

    def panel(name):
        seat = '<button aria-haspopup="dialog">Bo</button>' if name == "blueSpy" else ""
        shadow = "activeRoleShadow" if name in active else ""
        return f'<div data-match-slot="{name}"><main class="{shadow}">{seat}</main></div>'

    said = clue and (
        f"<article><p>{clue[0]}</p></article>"
        f'<div data-quick-guide-anchor="clue-number"><b>{clue[1]}</b></div>'
    )
    parts = [
        *map(panel, ("redOp", "redSpy", "blueOp", "blueSpy")),
        f'<div data-match-slot="clue">{said or ""}</div><div data-match-slot="grid"></div>',
        *map(card, range(cards)),
        *(cover(index, 0.5) for index in covered),
        *(cover(index, 40) for index in flying),
        cover(9, 2000),  # Unused, on its team's deck.
    ]
    return page(f'<div id="appMount"><section>{"".join(parts)}</section></div>')


def official_duet(covered=(), tokens=(), spent=0, clue=None, instruction=""):
    """Side A's Duet. No capture exists, so the tokens are drawn as the covers are, but smaller."""
    key = [{"g": "green", "t": "neutral", "b": "black"}[letter] for letter in KEY_A]

    def token(x, y):
        style = f"position:absolute;top:0;left:0;translate:{x}px {y}px;width:40px;height:40px"
        return f'<article style="{style}"><section></section></article>'

    places = [(at % 5 * 174 + 60, at // 5 * 107 + 130) for at in tokens] + [(-500, 0)] * spent
    places += [(45 * n, 650) for n in range(9 - len(places))]
    extra = f'<div data-match-slot="instruction">{instruction}</div>'
    extra += "".join(token(*place) for place in places)
    layout = [dict(covered).get(at, color) for at, color in enumerate(key)]
    drawn = official(True, dict(covered), active=(), clue=clue, layout=layout)
    return drawn.replace('<div id="appMount"><section>', f'<div id="appMount"><section>{extra}')


def semantle_today(root="app-game", title="Semantle #1700"):
    story = "Puzzle 1700. Scores to beat: 81.82 at the top, 49.99 tenth and 26.89 a thousandth."
    blocks = f"<div>{story}</div><div>{title}</div><div><app-inputs><input></app-inputs></div>"
    depth = 3 if root == "app-game" else 2
    return page(f"<{root}>{'<div>' * depth}{blocks}{'</div>' * depth}</{root}>")


def contexto(*guesses):
    """The last guess is the latest, and a repeat."""

    def row(word, rank):
        note = '<span class="row-note">again</span>' if word == guesses[-1][0] else ""
        word = f'<span class="row-word">{escape(word)}{note}</span>'
        return f'<div class="row">{word}<span>{rank}</span></div>'

    history = "".join(row(*guess) for guess in sorted(guesses, key=lambda guess: guess[1]))
    latest = "".join(row(*guess) for guess in guesses[-1:])
    rows = f'<div class="message">{latest}</div><div class="guess-history">{history}</div>'
    return page(
        '<main><div class="info-bar"><span>12/25/2026</span></div>'
        f'<form><input name="word"></form>{rows if guesses else ""}</main>'
    )


def semantle(latest, *rest, error=""):
    def row(cells):
        return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"

    return page(
        '<p id="similarity-story">Today is puzzle number <b>70</b>. The nearest word has a\n'
        "similarity of <b>81.82</b>, the tenth-nearest has a similarity of\n49.99 and the one "
        "thousandth nearest word has a similarity of 26.89.</p>"
        f'<form id="form"><input id="guess"></form><div id="error">{error}</div>'
        '<table id="guesses"><tr><th>#</th><th>Guess</th><th>Similarity</th><th>Close?</th></tr>'
        f'{row(latest)}<tr><td colspan="4"><hr></td></tr>{"".join(map(row, rest))}</table>'
    )


def _rows(tiles):
    return [tiles[start : start + 5] for start in range(0, len(tiles), 5)]
