"""Cards as JSON, or as the JavaScript and Python that look like it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import json5
from ftfy.fixes import fix_surrogates

from cluewise.codenames.paste import marks
from cluewise.codenames.paste.columns import FIELDS, read_rows
from cluewise.codenames.paste.labels import read_labels
from cluewise.codenames.paste.marks import Reading, colors_of, count, field_names
from cluewise.paste.account import unaccounted
from cluewise.paste.lines import MOST_TITLE_LINES, Line
from cluewise.paste.table import Row, field_named

LONGEST_TEXT = 25_000  # Twice what the largest board takes as horsepaste's labels.
_START = re.compile(r"""(?:(?:Array ?)?\(\d+\) |\w* ?board = )?(\{|\[(?=\s*(?:["'{\[]|\]?$)))""")
# Strings and comments, or else a bare word: Python's True and None, or a card with no quotes.
_BARE = re.compile(r"""("(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?|/[/*].*)|\b(?!null\b)[^\W\d]\w*""")


def read_json(text: str, lines: list[Line]) -> Reading | None:
    heads = enumerate(lines[: MOST_TITLE_LINES + 1])
    place, start = next(((n, m) for n, line in heads if (m := _START.match(line.text))), (0, None))
    if start is None:
        return None
    first, body = lines[place], lines[place:]
    try:
        data = _load(text, [first.text[start.start(1) :], *(line.text for line in body[1:])])
        records = [[first.piece(_text(cell)) for cell in row] for row in _records(data, first)]
        # The rest of horsepaste's state is its settings.
        whole = "" if "state_id" in data else _text(json.dumps(data, ensure_ascii=False))
    except (ValueError, RecursionError) as error:
        # A console's array of labels is not always JSON.
        if read_labels(lines):
            return None
        at = re.match(r"<string>:(\d+)", str(error))
        line = body[min(int(at[1]) if at else 1, len(body)) - 1]
        raise line.fault("the JSON is broken or cut short here. Copy all of it again") from None
    labels = read_labels([word for word, *_ in records])
    found = labels.found if labels else [(cells[0], marks.card_from(*cells)) for cells in records]
    left = unaccounted([first.piece(whole)], [at for at, _ in found], marks.is_mark)
    return Reading(found, body, [(first, remark) for _, remark in left])


def _load(text: str, lines: list[str]) -> Any:
    options: Any = {"strict": False, "parse_int": str, "object_pairs_hook": _one_of_each}
    is_stream = len(lines) > 1 and all(re.fullmatch(r"\{.*\}", line) for line in lines)
    cleaned = "[" + ",\n".join(lines) + "]" if is_stream else "\n".join(lines).rstrip(";")
    # As it came, since cleaning straightens curly quotes. The lenient reader is slow.
    for sound in (text, cleaned):
        with suppress(ValueError):
            return json.loads(sound, **options)
    return json5.loads(_BARE.sub(lambda m: m[1] or f'"{m[0]}"', cleaned[:LONGEST_TEXT]), **options)


def _one_of_each(pairs: list[tuple[str, Any]]) -> Any:
    """An object, or its pairs if it has a key twice, so that no card is lost."""
    return dict(pairs) if len(dict(pairs)) == len(pairs) else [dict([pair]) for pair in pairs]


def _records(data: Any, line: Line) -> Iterator[tuple[Any, Any, Any]]:
    """Each card's word, colour and state, as they were written."""
    is_rows = isinstance(data, list) and all(type(r) is list and len(r) in (2, 3) for r in data)
    if isinstance(data, dict):
        yield from _object_records(data, line)
    elif not isinstance(data, list):
        yield data, None, None
    elif is_rows and data and (table := read_rows([Row(line, [*map(_text, r)]) for r in data])):
        yield from ((card.word, card.color, card.revealed) for _, card in table.found)
    else:
        yield from (record for item in data for record in _records(item, line))


def _object_records(data: dict[str, Any], line: Line) -> Iterator[tuple[Any, Any, Any]]:
    by_surety = sorted(data, key=lambda name: name.lower() in (*FIELDS, "words", "layout"))
    fields = {field_named(name, field_names()): data[name] for name in by_surety}
    word, color, state = (fields.get(field) for field in FIELDS)
    colored = count(colors_of([value for value in data.values() if isinstance(value, str)]))
    inner = [v for name, v in data.items() if name.lower() in ("board", "game", "data", "grid")]
    if isinstance(word, str) and not colored == len(data) > 3:
        yield word, color, state
    elif inner := [value for value in [word, *inner] if isinstance(value, list | dict)]:
        # There may be lists in the same order, as in horsepaste's `words`, `layout`, `revealed`.
        within = list(zip(*_records(inner[0], line), strict=True)) or [(), (), ()]
        given = zip((None, color, state), within, strict=True)
        columns = [beside if isinstance(beside, list) else own for beside, own in given]
        if len(set(map(len, columns))) > 1:
            raise line.fault("the JSON's lists differ in length. Give one entry for each word")
        yield from zip(*columns, strict=True)
    elif 2 * colored > len(data):
        yield from ((word, color, None) for word, color in data.items())
    elif any(colors_of(list(data))):
        groups = {k: v for k, v in data.items() if marks.color_named(k) or isinstance(v, list)}
        yield from ((w, name, s) for name in groups for w, _, s in _records(groups[name], line))
    else:
        raise line.fault('this JSON holds no board or list. Write [{"word": "OX", "color": "red"}]')


def _text(value: Any) -> str:
    return "" if value is None else fix_surrogates(str(value))
