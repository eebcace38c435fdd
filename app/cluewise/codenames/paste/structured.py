"""Boards as JSON, or as the JavaScript and Python that look like it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cluewise.codenames.board import Card
from cluewise.codenames.paste.labels import read_labels
from cluewise.codenames.paste.lines import MOST_TITLE_LINES, Line, Reading
from cluewise.codenames.paste.marks import color_in, color_named, covered_in, field_named
from cluewise.codenames.paste.table import Row, read_rows
from cluewise.text import tidy

_START = re.compile(r"""(?:(?:Array ?)?\(\d+\) )?(\{|\[(?=\s*(?:["'{\[\]]|$)))""")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?|[^\W\d]\w*|,(?=\s*+[\]}])""")
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}
_WRAPPERS = ("cards", "board", "game", "data", "grid")
_KEYS = ("layout", "key", "colors", "colours", "types", "teams")
_DEEPEST = 6


def plain_json(text: str) -> str:
    """Sound JSON with its curly quotes escaped, which would break it once they are straightened."""
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text
    return re.sub("[“”„＂]", lambda quote: json.dumps(quote[0])[1:-1], text)


def read_json(lines: list[Line]) -> Reading | None:
    heads = enumerate(lines[: MOST_TITLE_LINES + 1])
    place, start = next(((n, m) for n, line in heads if (m := _START.match(line.text))), (0, None))
    if start is None:
        return None
    first, *others = lines[place:]
    try:
        data = _load([Line(first.number, first.text[start.start(1) :]), *others])
    except ValueError as error:
        # A console's array of labels is not always JSON.
        if read_labels(lines):
            return None
        line = lines[min(place + getattr(error, "lineno", 1), len(lines)) - 1]
        raise line.fault("the JSON is broken or cut short here. Copy all of it again") from None
    cards = list(_cards(data, first, _DEEPEST))
    labels = read_labels([Line(first.number, card.word) for card in cards])
    found = labels.found if labels else [(Line(first.number, card.word), card) for card in cards]
    if labels and labels.skipped:
        raise labels.skipped[0].fault("that is not a label like the others. Remove it")
    return Reading(found, lines[:place])


def _load(lines: list[Line]) -> Any:
    text = _TOKEN.sub(_as_json, "\n".join(line.text for line in lines).rstrip(";"))
    if len(lines) > 1 and all(re.fullmatch(r"\{.*\}", line.text) for line in lines):
        text = "[" + text.replace("\n", ",\n") + "]"
    try:
        return json.loads(text, strict=False, parse_int=str, object_pairs_hook=_one_of_each)
    except RecursionError:
        raise ValueError from None


def _one_of_each(pairs: list[tuple[str, Any]]) -> Any:
    """An object, or its pairs if it has a key twice, so that no card is lost."""
    fields = dict(pairs)
    return fields if len(fields) == len(pairs) else [{key: value} for key, value in pairs]


def _as_json(token: re.Match[str]) -> str:
    """Single quotes, bare names and a trailing comma, put right."""
    text = token[0]
    if text[0] == "'":
        return '"' + text[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'
    if text[0] in '",':
        return text.removeprefix(",")
    return _CONSTANTS.get(text.lower(), f'"{text}"')


def _cards(data: Any, line: Line, depth: int) -> Iterator[Card]:
    if depth and isinstance(data, str):
        yield Card(tidy(data))
    elif depth and isinstance(data, dict):
        yield from _object_cards(data, line, depth - 1)
    elif depth and isinstance(data, list):
        if table := _table(data, line):
            yield from (card for _, card in table.found)
        else:
            yield from (card for item in data for card in _cards(item, line, depth - 1))
    else:
        raise _no_cards(line)


def _table(items: list[Any], line: Line) -> Reading | None:
    """Pairs such as `["apple", "red"]`."""
    if not items or not all(isinstance(item, list) and len(item) in (2, 3) for item in items):
        return None
    if any(isinstance(cell, list | dict) for item in items for cell in item):
        return None
    table = read_rows([Row(line, [_text(cell) for cell in item]) for item in items])
    return table if table and not table.skipped else None


def _object_cards(data: dict[str, Any], line: Line, depth: int) -> Iterator[Card]:
    named = {name.lower(): value for name, value in data.items()}
    fields = {field_named(name): value for name, value in reversed(data.items())}
    word = named.get("word", fields.get("word"))
    if (
        data
        and all(isinstance(v, str) and color_named(v) for v in data.values())
        and ("word" not in fields or len(data) > 3)
    ):
        yield from (Card(tidy(name), color_named(color)) for name, color in data.items())
    elif isinstance(word, str):
        color = named.get("color", named.get("colour", fields.get("color")))
        yield _card(line, word, color, named.get("revealed", fields.get("revealed")))
    elif inner := next(
        (named[n] for n in _WRAPPERS if isinstance(named.get(n), list | dict)), None
    ):
        yield from _cards(inner, line, depth)
    elif isinstance(named.get("words"), list):
        yield from _parallel_cards(named, line, depth)
    else:
        yield from _grouped_cards(data, line, depth)


def _parallel_cards(named: dict[str, Any], line: Line, depth: int) -> Iterator[Card]:
    """horsepaste's own form: `words`, `layout` and `revealed`, in the same order."""
    cards = list(_cards(named["words"], line, depth))
    colors = next((named[key] for key in _KEYS if key in named), [card.color for card in cards])
    covered = named.get("revealed", [card.revealed for card in cards])
    if not all(isinstance(part, list) and len(part) == len(cards) for part in (colors, covered)):
        raise line.fault("the JSON's lists differ in length. Give one entry for each word")
    for card, color, revealed in zip(cards, colors, covered, strict=True):
        yield _card(line, card.word, color, revealed)


def _grouped_cards(data: dict[str, Any], line: Line, depth: int) -> Iterator[Card]:
    """`{"red": [...], "assassin": "..."}`, or `{"apple": "red"}` with a colour left open."""
    values = [value for value in data.values() if isinstance(value, str)]
    if 2 * sum(bool(color_named(value)) for value in values) > len(data):
        yield from (_card(line, word, color, None) for word, color in data.items())
        return
    if not any(map(color_named, data)):
        raise _no_cards(line)
    for name, words in data.items():
        if color_named(name) or isinstance(words, list):
            color = color_in(Line(line.number, name))
            yield from (Card(c.word, color, c.revealed) for c in _cards(words, line, depth))


def _card(line: Line, word: str, color: Any, revealed: Any) -> Card:
    color_cell, revealed_cell = (Line(line.number, _text(value)) for value in (color, revealed))
    return Card(tidy(word), color_in(color_cell), covered_in(revealed_cell))


def _text(value: Any) -> str:
    return "" if value is None else str(value)


def _no_cards(line: Line) -> Exception:
    return line.fault('this JSON holds no board. Write [{"word": "APPLE", "color": "red"}, …]')
