"""The words, and apart from them the key: their colours, in the same order."""

import re
from dataclasses import replace

from cluewise.codenames.paste.lines import SEPARATORS, Line, Reading, is_title
from cluewise.codenames.paste.marks import color_or_initial, field_named
from cluewise.codenames.paste.plain import read_plain

_NARROWEST_KEY = 4
# A row, or a whole key, with no spaces: RBNRB.
_BLOCK_LENGTHS = (5, 25)


def read_keyed_grid(lines: list[Line]) -> Reading | None:
    keys = {line: key for line in lines if (key := _key_in(line.text))}
    names = [name for key in keys.values() for name in key]
    rest = [line for line in lines if line not in keys]
    # Colours that never come twice are a header, or cards.
    if len(set(names)) == len(names) or not rest:
        return None
    first = next(iter(keys))
    above = [line for line in rest if line.number < first.number]
    if len(above) > 1 and (is_title(above[-1].text) or field_named(above[-1].text) == "color"):
        rest.remove(above[-1])
    words = read_plain(rest)
    if len(words.found) != len(names):
        raise first.fault(
            f"the key has {len(names)} colours for {len(words.found)} cards. Give one for each"
        )
    pairs = zip(words.found, map(color_or_initial, names), strict=True)
    return Reading([(at, replace(card, color=color)) for (at, card), color in pairs], words.skipped)


def _key_in(text: str) -> list[str]:
    names = re.findall(rf'[^\s"{SEPARATORS}]+', text.lower().replace("\ufe0f", ""))
    if len(names) == 1 and len(names[0]) in _BLOCK_LENGTHS:
        names = list(names[0])
    is_key = len(names) >= _NARROWEST_KEY and all(map(color_or_initial, names))
    # `red: a, b, n` is a group.
    return names if is_key and ":" not in text else []
