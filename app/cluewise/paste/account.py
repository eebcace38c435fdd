"""Accounting for a paste: whatever a reader did not use is named in a warning."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain

from cluewise.paste.lines import Line, quoted
from cluewise.text import fold

# A line, and the rest of a sentence about it.
Remark = tuple[Line, str]

_MOST_WARNINGS = 6
# What is left in a card of a heading, a list or a mark that was not understood.
_LEFTOVER = re.compile(
    r"[:=\[\]{}*~|;\t]|,.*,|->| - |^[-+#]|\(\w{1,2}\)|^<\w+>$|( \S+){4}| (words|cards)$"
)


def words_of(text: str) -> list[str]:
    """`isRevealed?` as `is` and `revealed`."""
    return re.findall(r"[^\W_]+", fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", text)))


def unaccounted(
    lines: list[Line], used: Iterable[Line], is_mark: Callable[[str], bool]
) -> list[Remark]:
    """A remark on each line that holds more than the pieces that were `used`, and known marks."""
    spent: dict[int, Counter[str]] = defaultdict(Counter)
    for piece in used:
        spent[piece.number].update(words_of(piece.text))
    first = min(spent, default=0)
    remarks = []
    for line in lines:
        left = Counter(words_of(line.text)) - spent.get(line.number, Counter())
        if line.number in spent:
            if rest := " ".join(word for word in left if not (word.isdigit() or is_mark(word))):
                remarks.append((line, f"was read without {quoted(rest)}."))
        # Even a mark may be a card when it stands alone, unless a colon makes it a heading.
        elif line.text.strip("[]{},;") and not (line.text[-1] == ":" and all(map(is_mark, left))):
            fate = "was taken for a title, not a card." if line.number < first else "was left out."
            remarks.append((line, fate))
    return remarks


def doubts(cards: list[Line], lines: list[Line]) -> list[Remark]:
    """Remarks on cards that keep a mark, and on those of `lines` that were read as cards."""
    odd = [card for card in cards if _LEFTOVER.search(card.text[:100])]
    # A mark of any other kind shows by its repeats: `x whale`, `whale (ours)`, a column of `easy`.
    edges = [_edges(card.text) for card in cards]
    marks = {piece for piece, n in Counter(chain(*edges)).items() if n > max(len(cards) / 3, 1)}
    odd += [card for card, own in zip(cards, edges, strict=True) if own & marks][:1]
    times = Counter(card.text for card in cards)
    odd += [card for card in cards if times[card.text] > 2][:1]
    numbers = {card.number for card in cards}
    odd += [line for line in lines if line.number in numbers]
    return [(line, "was read as one card. Mend it if it is not.") for line in dict.fromkeys(odd)]


def _edges(card: str) -> set[str]:
    """Its first and last pieces, if it has several. Any number or lone letter counts as `#`."""
    pieces = re.findall(r"[^\W_]+|\S", re.sub(r"\b\d+\b|^\w(?= )|(?<= )\w$", "#", card))
    return {pieces[0], pieces[-1]} if pieces[1:] else {*pieces} & {"#"}


def as_warnings(remarks: list[Remark]) -> list[str]:
    """The first few in full, as a page of prose would otherwise bury the advice."""
    warnings = [f"{line} {remark}" for line, remark in remarks]
    numbers = [str(line.number or 1) for line, _ in remarks[_MOST_WARNINGS:]]
    if len(numbers) < 2:
        return warnings
    listed = textwrap.shorten(", ".join(numbers), 400, placeholder=" …")
    return [*warnings[:_MOST_WARNINGS], f"Check {len(numbers):,} more lines too: {listed}."]
