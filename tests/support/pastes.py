"""The ways in which people write a board down."""

import csv
import io
import json

from cluewise.codenames.board import Card
from cluewise.codenames.paste import parse_board

KEY = "rbnrbrnbarbrnbrnrbnrbnrbn"
COLORS = {"r": "red", "b": "blue", "n": "neutral", "a": "assassin"}


def keyed(words):
    return [Card(word, COLORS[letter]) for word, letter in zip(words.split("|"), KEY, strict=False)]


EVERYDAY = keyed(
    "WHALE|MOON|BREAD|SHARK|CASTLE|PIANO|ICE CREAM|KNIGHT|FIRE|VIOLIN|ROCKET|OCTOPUS|LADDER|"
    "CROWN|DRUM|T-SHIRT|CAFÉ|PLANET|PENCIL|APPLE|DRAGON|TOWEL|LEMON|COMET|BRICK"
)
AWKWARD = keyed(
    "RED|BLUE|KEY|WORD|AGENT|ASSASSIN|NEUTRAL|GAME|BOMB|1984|R2-D2|O'CLOCK|ST. LOUIS|ROCK & ROLL|"
    "<B>TAG</B>|🐐|REVEALED|HIDDEN WORD|STRAßE|JOAN OF ARC|BLACK HOLE|TRUE|電話|МЁД|TEAM"
)


def short(text):
    """A paste's cards as `word/color`, with a star on those that are revealed."""
    return [
        card.word + (f"/{card.color}" if card.color else "") + "*" * card.revealed
        for card in parse_board(text).cards
    ]


def sheet(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


def labels(cards):
    return [
        ", ".join(
            filter(None, [c.word, c.color, "revealed word." if c.revealed else "hidden word."])
        )
        for c in cards
    ]


def by_color(cards):
    return {color: [c.word for c in cards if c.color == color] for color in COLORS.values()}


def fives(items):
    return [items[start : start + 5] for start in range(0, len(items), 5)]


def lines(pattern):
    return lambda cards: "\n".join(
        pattern.format(word=card.word, color=card.color, n=n) for n, card in enumerate(cards, 1)
    )


def groups(pattern, between=", ", after="\n"):
    return lambda cards: after.join(
        pattern.format(color=color, Color=color.title(), n=len(words), words=between.join(words))
        for color, words in by_color(cards).items()
    )


def grid(between, edge=""):
    return lambda cards: "\n".join(
        edge + between.join(card.word for card in row) + edge for row in fives(cards)
    )


def color_columns(cards):
    columns = by_color(cards)
    rows = [[(words + [""] * 9)[n] for words in columns.values()] for n in range(9)]
    return sheet([[color.title() for color in columns], *rows], "\t")


def key_grid(cards, name=lambda color: color[0].upper(), between=" "):
    key = "\n".join(between.join(name(card.color) for card in row) for row in fives(cards))
    return grid(", ")(cards) + "\n\nKey:\n" + key


def pairs(cards):
    return [(card.word, card.color) for card in cards]


def objects(cards):
    return [{"word": card.word, "color": card.color} for card in cards]


# Forms that keep the cards' order and colours.
KEYED = {
    "labels": lambda cards: "\n".join(labels(cards)),
    "labels on one line": lambda cards: " ".join(labels(cards)),
    "labels as Chrome prints a string": lambda cards: repr("\n".join(labels(cards))),
    "labels as a JSON string": lambda c: json.dumps("\n".join(labels(c)), ensure_ascii=False),
    "labels as Firefox prints a string": lambda cards: '"' + "\n".join(labels(cards)) + '"',
    "labels with bare escapes": lambda cards: "\\n".join(labels(cards)),
    "labels as an array": lambda cards: f"({len(cards)}) {labels(cards)!r}",
    "labels as JSON": lambda cards: json.dumps(labels(cards), indent=2),
    "labels as an opened array": lambda cards: (
        "\n".join(f'{n}: "{label}"' for n, label in enumerate(labels(cards))) + "\nlength: 25"
    ),
    "labels quoted by a spreadsheet": lambda cards: sheet([label] for label in labels(cards)),
    "commas": lambda cards: sheet(pairs(cards)),
    "semicolons": lambda cards: sheet(pairs(cards), ";"),
    "tabs": lambda cards: sheet(pairs(cards), "\t"),
    "colour first": lambda cards: sheet(pair[::-1] for pair in pairs(cards)),
    "header": lambda cards: sheet([("Word", "Colour"), *pairs(cards)]),
    "header, colour first": lambda c: sheet([("team", "card"), *(p[::-1] for p in pairs(c))], ";"),
    "all quoted": lambda c: sheet([("word", "color"), *pairs(c)], quoting=csv.QUOTE_ALL),
    "numbered rows": lambda cards: sheet((n, *pair) for n, pair in enumerate(pairs(cards))),
    "other columns": lambda cards: sheet(
        [("#", "Word", "Notes", "Card type"), *((1, w, "a, b", c) for w, c in pairs(cards))]
    ),
    "empty rows and columns": lambda cards: "sep=;\n;;\n" + lines(";{word};{color};\n;;;")(cards),
    "Markdown": lambda c: "| Word | Color |\n|---|:-:|\n" + lines("| {word} | {color} |")(c),
    "colons": lines("{word}: {color}"),
    "colons, colour first": lines("{color}: {word}"),
    "dashes": lines("{n}. {word} – {color}"),
    "brackets": lines("- {word} ({color})"),
    "brackets on one line": lambda cards: lines("{word} ({color})")(cards).replace("\n", ", "),
    "spaces": lines("{word} {color}"),
    "spaces, colour first": lines("{color}   {word}"),
    "key in letters": key_grid,
    "key in words": lambda cards: key_grid(cards, str, "\t"),
    "key in a block": lambda cards: key_grid(cards, between=""),
    "two rows": lambda cards: sheet(zip(*pairs(cards), strict=True)),
    "JSON": lambda cards: json.dumps(objects(cards)),
    "JSON request": lambda cards: json.dumps({"team": "red", "cards": objects(cards)}, indent=1),
    "JSON lines": lambda cards: "\n".join(map(json.dumps, objects(cards))),
    "JSON pairs": lambda cards: json.dumps(pairs(cards)),
    "JSON map": lambda cards: json.dumps(dict(pairs(cards))),
    "JSON grid": lambda cards: json.dumps({"board": fives(objects(cards))}),
    "JSON lists": lambda c: json.dumps(
        {"words": [card.word for card in c], "layout": [card.color for card in c]}
    ),
    "JSON in a code fence": lambda cards: f"```json\n{json.dumps(objects(cards))}\n```",
    "Python": lambda cards: repr(objects(cards)),
    "JavaScript": lambda c: "[\n" + lines('  {{word: "{word}", color: "{color}"}},')(c) + "\n];",
}

# Forms that sort the cards by colour.
GROUPED = {
    "groups": groups("{color}: {words}"),
    "groups with counts": groups("{Color} team ({n}): {words}", "; "),
    "groups on one line": groups("{color}: {words}", after="; "),
    "groups with dashes": groups("{Color} - {words}"),
    "groups in Markdown": groups("- **{Color}:** {words}"),
    "groups as bullets": groups("{Color}:\n- {words}", "\n- "),
    "groups as lines": groups("{Color} cards:\n{words}", "\n", "\n\n"),
    "groups under headings": groups("## {Color}\n{words}"),
    "a row a colour": groups("{color}\t{words}", "\t"),
    "a column a colour": color_columns,
    "JSON groups": lambda cards: json.dumps(by_color(cards)),
}

# Forms with no colours.
PLAIN = {
    "list": lines("{word}"),
    "numbered list": lines("{n}. {word}"),
    "bullets": lines("• {word}"),
    "column with a header": lambda cards: "Word\n" + lines("{word}")(cards),
    "numbered column": lines("{n},{word}"),
    "one line": lambda cards: ", ".join(card.word for card in cards),
    "comma grid": grid(", "),
    "tab grid": grid("\t"),
    "ruled grid": grid(" | ", "|"),
    "aligned grid": grid("    "),
    "quoted grid": grid('" "', '"'),
    "JSON list": lambda cards: json.dumps([card.word for card in cards]),
    "JSON grid of words": lambda cards: json.dumps(fives([card.word for card in cards])),
}


def headed(pattern, between="\n"):
    return lambda words: "\n".join(
        pattern.format(title=title, words=between.join(some))
        for title, some in zip(
            ["Food", "Places", "Things"], (words[:3], words[3:9], words[9:]), strict=True
        )
    )


def levelled(*header):
    return lambda words: sheet(
        [header, *((word, ("easy", "hard")[n % 2]) for n, word in enumerate(words))][not header :]
    )


# Ways to write a list of 25 or more words for a room.
WORD_LISTS = {
    "lines": "\n".join,
    "commas": ", ".join,
    "a grid": lambda words: sheet(fives(words)),
    "JSON in a code fence": lambda words: f"```json\n{json.dumps({'words': words})}\n```",
    "JSON with a last comma": lambda words: json.dumps(words).replace("]", ",]"),
    "JSON objects": lambda words: json.dumps([{"word": word} for word in words]),
    "levels": levelled("word", "level"),
    "levels, with an unknown header": levelled("English", "Stufe"),
    "levels, in German": levelled("Begriff", "Schwierigkeit"),
    "levels, with no header": levelled(),
    "the word last": lambda words: sheet(
        [("id", "Pack", "Term"), *((n, "basic", word) for n, word in enumerate(words))], ";"
    ),
    "translations": lambda words: sheet(
        [("Word", "Deutsch"), *((w, w[::-1]) for w in words)], "\t"
    ),
    "counts and a total": lambda words: sheet(
        [("word", "count"), *((word, n) for n, word in enumerate(words)), ("Total", 300)]
    ),
    "an index": lambda words: sheet([("", "noun"), *enumerate(words)]),
    **{
        f"under {header}": lambda words, header=header: "\n".join([header, *words])
        for header in ("codename", "noun", "Term", "Words", "Name", "Wort", "Our list\nword")
    },
    "comments": headed("# {title} pack\n{words}\n"),
    "comments with no space": headed("#{title}\n{words}"),
    "comments after a word": lambda words: "\n".join(f"{word} # good" for word in words),
    "headings": headed("{title}:\n{words}"),
    "headings in brackets": headed("[{title}]\n{words}"),
    "headings in rules": headed("== {title} ==\n{words}"),
    "headings on the line": headed("{title}: {words}", ", "),
    "headings over commas": headed("{title}:\n{words}", ", "),
    "marks": lambda words: "\n".join("=-+*"[n % 4] + word for n, word in enumerate(words)),
    "formulas": lambda words: "\n".join(f'="{word}"' for word in words),
    "lines, then commas": lambda words: "\n".join([*words[:-4], ", ".join(words[-4:])]),
    "commas, then lines": lambda words: "\n".join([", ".join(words[:-4]), *words[-4:]]),
    "commas and semicolons": lambda words: ", ".join(words[:9]) + "\n" + "; ".join(words[9:]),
}
