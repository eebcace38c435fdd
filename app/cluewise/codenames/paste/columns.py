"""Cards with their colours in cells: under a header, in bare columns, or as `apple: red`."""

import re
from statistics import median_low

from cluewise.codenames.board import Card
from cluewise.codenames.paste import marks
from cluewise.codenames.paste.marks import GRID_SIDE, Reading, colors_of, count, is_flag
from cluewise.codenames.rules.deal import BOARD_SIZE
from cluewise.paste.lines import Line
from cluewise.paste.table import Row, Table, column, field_named, find_table, is_numbers
from cluewise.text import fold

# Each way to write a pair, and the share of the cards that must be written so. With only a
# space or a hyphen it is higher, because RED SEA and BLACK HOLE are cards.
_PAIRS = {
    r"(.+?) ?(?:[-=]>|[:=→,]| - ) ?([^:=>,]+?){state}": 0.5,
    r"(.+?) ?[(\[]([^()\[\],]+){state}[)\]]": 0.5,
    r"[(\[](\w+)[)\]] ?(.+?){state}": 0.5,
    r"(.+?)(?: +|[-/](?=\w+$))(\S+?){state}": 0.75,
    r"(\S+) +(.+?){state}": 0.75,
}
_LONGEST_PAIR = 120
FIELDS = ("word", "color", "revealed")


def read_columns(rows: list[Row]) -> Reading | None:
    # 25 different words in five rows are cards, even if some are called RED or WORD.
    full = [fold(cell) for row in rows if len(row.filled) == GRID_SIDE for cell in row.filled]
    is_grid = len(rows) <= GRID_SIDE + 1 and len(full) == len(set(full)) == BOARD_SIZE
    if is_grid or all(len(row.cells) < 2 for row in rows):
        return None
    # A colour before only a card and its state is one card's, not a heading.
    is_wide = any(not is_flag(cell) for row in rows for cell in row.filled[2:])
    lists = [[*map(row.line.piece, row.filled)] for row in rows if is_wide and row.filled[1:]]
    headed = [n for n, name in enumerate(rows[0].cells) if name and len(rows) > 1]
    columns = [[row.cell(n) for row in rows if row.cell(n).text] for n in headed]
    return _by_color(lists) or read_rows(rows) or _by_color(columns)


def read_rows(rows: list[Row]) -> Reading | None:
    """A card in each row, under a header or not."""
    if table := find_table(rows, marks.field_names(), is_header):
        found = [_card(row, table.columns, len(table.headers[0].cells)) for row in table.rows]
        return Reading(found, *table.unread(*FIELDS))
    width = median_low(len(row.cells) for row in rows)
    columns = _guessed_columns(rows, width) if len(rows) > 1 else None
    return Reading([_card(row, columns, width) for row in rows]) if columns else None


def is_header(table: Table) -> bool:
    """Whether the rows bear a header out, which might be only cards called WORD and KEY."""
    header, word = table.headers[0], table.columns["word"]
    others = [column(table.rows, n) for n in range(len(header.cells)) if n != word]
    unknown = [cell for cell in header.filled if not field_named(cell, marks.field_names())]
    if any(colors_of([c])[0] or c.isdigit() or any(c in o for o in others) for c in unknown):
        return False
    has_colors = any(colors_of(column(table.rows, table.columns.get("color"))))
    is_narrow = "word" in fold(header.cells[word]) and len(others) < 3 < len(table.rows)
    is_first = all(len(row.filled) < len(header.filled) for row in table.above)
    return has_colors or any(map(describes, others)) or (is_first and (is_narrow or not unknown))


def describes(cells: list[str]) -> bool:
    """Whether a column tells of the cards beside it, as numbers and levels do."""
    return len(cells) > 2 and (is_numbers(cells) or 2 * len(set(cells)) <= len(cells))


def _guessed_columns(rows: list[Row], width: int) -> dict[str, int] | None:
    """With no header: the column that is most nearly all colours, and the one that has words."""
    columns = {place: cells for place in range(width) if (cells := column(rows, place))}
    shares = {place: _color_share(cells) for place, cells in columns.items()}
    color = max(shares, key=shares.__getitem__, default=0)
    is_heading = all(colors_of(rows[0].filled)) and not any(colors_of(column(rows[1:], color)))
    if shares.get(color, 0) < 0.5 or is_heading:
        return None
    others = {place: cells for place, cells in columns.items() if place != color}
    numbers = [place for place, cells in others.items() if is_numbers(cells)]
    flags = [place for place, cells in others.items() if 2 * sum(map(is_flag, cells)) > len(cells)]
    words = [n for n in others if 2 * len(others[n]) > len(rows) and n not in numbers + flags]
    if len(words) > 1 and _repeats(columns[color]):
        words = [place for place in words if not _repeats(columns[place])]
    if len(words := words or numbers[-1:]) != 1:
        return None
    if shares[words[0]] == 1:
        raise rows[0].line.fault("either column could be the colour. Add the header word,colour")
    state = next((place for place in flags if place > words[0]), width)
    return {"word": words[0], "color": color, "revealed": state}


def _color_share(cells: list[str]) -> float:
    pairs = zip(cells, colors_of(cells), strict=True)
    telling = [color for cell, color in pairs if color or not is_flag(cell)]
    # A column of Y and N is not one of bystanders.
    return 0 if all(map(is_flag, cells)) else count(telling) / len(telling)


def _card(row: Row, columns: dict[str, int], width: int) -> tuple[Line, Card]:
    if any(row.cells[width:]) and not is_flag(row.cells[-1]):
        raise row.line.fault("this has more cells than other rows. Put quotes around a comma")
    *before, last = re.split(r"[ ,;:|]", row.cell(0).text)
    if len(row.cells) == 1 and before and marks.color_named(last):
        raise row.line.fault("the word and its colour are in one cell. Part them as in others")
    return row.line, marks.card_from(*(row.cell(columns.get(field)) for field in FIELDS))


def _by_color(lists: list[list[Line]]) -> Reading | None:
    """Rows or columns that each begin with their own colour: `red,apple,bank`."""
    heads = [cells[0] for cells in lists]
    names = [fold(head.text) for head in heads]
    if len(heads) < 2 or _repeats(names) or not all(colors_of(names)):
        return None
    words = [(word, marks.color_named(cells[0].text)) for cells in lists for word in cells[1:]]
    return Reading([(word, marks.card_in(word.text, color)) for word, color in words], heads)


def _repeats(cells: list[str]) -> bool:
    return len(set(cells)) < len(cells)


def read_pairs(cells: list[Line]) -> Reading | None:
    """Cells that each hold a word and its colour, or else words and colours by turns."""
    if pairs := split_pairs([cell.text for cell in cells]):
        return read_rows([Row(cell, pair) for cell, pair in zip(cells, pairs, strict=True)])
    for names, words in ((cells[1::2], cells[::2]), (cells[::2], cells[1::2])):
        texts = [name.text for name in names]
        if len(names) == len(words) and _repeats(texts) and all(colors := colors_of(texts)):
            cards = (marks.card_in(word.text, c) for word, c in zip(words, colors, strict=True))
            return Reading(list(zip(words, cards, strict=True)), names)
    return None


def split_pairs(texts: list[str]) -> list[list[str]]:
    """Each text split in the way that finds most colours, if it finds enough."""
    state = f"(?:[ ,]+({'|'.join(marks.marks('covered'))}|hidden))?"
    ways = []
    for pattern, share in _PAIRS.items():
        way = re.compile(pattern.format(state=state), re.IGNORECASE)
        splits = [len(text) <= _LONGEST_PAIR and way.fullmatch(text) for text in texts]
        colored = max(count(colors_of([s[side] for s in splits if s])) for side in (1, 2))
        if colored > share * len(texts):
            spellings = min(len({s[side] for s in splits if s}) for side in (1, 2))
            ways.append((colored, -spellings, splits))
    *_, splits = max(ways, key=lambda way: way[:2], default=(0, 0, []))
    pairs = zip(splits, texts, strict=False)
    return [[cell.strip() for cell in s.groups("")] if s else [text] for s, text in pairs]
