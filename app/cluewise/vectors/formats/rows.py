"""Choosing a model's rows from a source: sound ones, once each, the most frequent first."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from cluewise.language.english import ENGLISH
from cluewise.text import tidy
from cluewise.vectors.arrays import Floats
from cluewise.vectors.formats.matrices import Unreadable

# A word and its vector, which is None if its numbers could not be read.
Row = tuple[str, Floats | None]
# Called with the rows read, and how many are wanted if that is known.
Report = Callable[[int, int | None], None]

_LONGEST_WORD = 100
# So few rows show no pattern.
_FEW = 9
# Among fractions, a column of whole numbers that go beyond this is no dimension.
_LARGEST_WHOLE = 9
# Far below the point where sums of products overflow float32.
_LARGEST_SQUARE = 1e24
_ORDER_SAMPLE = 10_000
# Of a word's row with its rarity in English: 0.85 in Google News, about 0 in a shuffled file.
_ORDERED_CORRELATION = 0.4
# With fewer English words than this, English frequencies would not order a file any better.
_KNOWN_SHARE = 0.1
# In any other language the sign of frequency order is that the commonest words are short.
_COMMONEST = 100
_SHORT_SHARE = 0.75
# Of a word's row with its place when sorted. Under 1, as programs sort punctuation differently.
_ALPHABETICAL = 0.9
# wordfreq ignores case, and `Apple` is far rarer than `apple`. In Zipf units.
_CAPITALS_PENALTY = 2.0
_MALFORMED = "malformed"
# A number, a row's number before its word, or a word that is quoted, tagged or ends in a stop.
_NO_WORD = re.compile(r"""-?\d[\d.e+-]*(?: .*)?|b?(["']).+\1|.+(?:[,:;]| [A-Z]+)""")


@dataclass(frozen=True)
class Selection:
    """The rows kept, how many were skipped for each reason, and whether the limit left any out."""

    words: list[str]
    matrix: Floats
    skipped: dict[str, int]
    reordered: bool
    limited: bool


def select_rows(
    rows: Iterable[Row], limit: int, *, ordered: bool = False, report: Report = lambda *_: None
) -> Selection:
    """The `limit` most frequent words. Reading stops there, unless the source is out of order."""
    skipped: Counter[str] = Counter()
    sound = _sound_rows(rows, skipped, lambda done: report(done, limit if done <= limit else None))
    head = [] if ordered else list(islice(sound, _ORDER_SAMPLE))
    reordered = not ordered and not in_frequency_order([word for word, _ in head])
    # One row more than is wanted shows whether there were more.
    if reordered:
        kept = heapq.nlargest(limit + 1, chain(head, sound), key=lambda row: _commonness(row[0]))
    else:
        kept = list(islice(chain(head, sound), limit + 1))
    limited, kept = len(kept) > limit, kept[:limit]
    if len(kept) < 2 or skipped[_MALFORMED] > max(len(kept), len(head)):
        reasons = "".join(f", {count:,} {reason}" for reason, count in skipped.items())
        raise Unreadable(f"too few of its rows are word vectors ({len(kept):,} usable{reasons})")
    report(len(kept), len(kept))
    words, vectors = zip(*kept, strict=True)
    matrix = np.stack(vectors)
    _check_columns(words[:_ORDER_SAMPLE], matrix[:_ORDER_SAMPLE])
    return Selection(list(words), matrix, dict(skipped), reordered, limited)


def _check_columns(words: Sequence[str], matrix: Floats) -> None:
    """Text says nothing of its columns, so any table of numbers parses as vectors."""
    odd = [word for word in words if _NO_WORD.fullmatch(word)]
    if len(odd) > max(len(words) / 2, _FEW):
        raise Unreadable(f"its rows begin with such as {odd[0]}, and should with a bare word")
    whole = (matrix == matrix.round()).all(axis=0) & (np.abs(matrix).max(axis=0) > _LARGEST_WHOLE)
    if len(words) > _FEW and (whole[0] or whole[-1]) and (matrix != matrix.round()).any():
        raise Unreadable("one column holds counts or row numbers, which are no part of a vector")


def in_frequency_order(words: list[str]) -> bool:
    """Whether commoner words tend to come first. With no evidence, the source is trusted."""
    lower = [word.lower() for word in words]
    known = np.array([often for word in lower if (often := ENGLISH.zipf(word))])
    if len(set(known)) < 2:
        return True
    if _is_alphabetical(words) or _is_alphabetical(lower):
        return False
    if len(known) < _KNOWN_SHARE * len(words):
        return True
    correlation = np.corrcoef(np.log1p(np.arange(len(known))), -known)[0, 1]
    lengths = np.array([len(word) for word in words])
    starts_short = lengths[:_COMMONEST].mean() < _SHORT_SHARE * lengths.mean()
    return bool(correlation > _ORDERED_CORRELATION or starts_short)


def _is_alphabetical(words: list[str]) -> bool:
    return bool(np.corrcoef(np.arange(len(words)), np.argsort(words))[0, 1] > _ALPHABETICAL)


def _commonness(word: str) -> float:
    return max(ENGLISH.zipf(word.lower()) - (0 if word == word.lower() else _CAPITALS_PENALTY), 0)


def _sound_rows(
    rows: Iterable[Row], skipped: Counter[str], report: Callable[[int], None]
) -> Iterator[tuple[str, Floats]]:
    seen: set[str] = set()
    for spelling, numbers in rows:
        with np.errstate(all="ignore"):
            word, vector = tidy(spelling), np.asarray(numbers, dtype=np.float32)
            square = np.vdot(vector, vector)
        if numbers is None:
            skipped[_MALFORMED] += 1
        elif not 0 < len(word) <= _LONGEST_WORD:
            skipped["with a blank or overlong word"] += 1
        elif word in seen:
            skipped["repeated"] += 1
        elif not 0 < square < _LARGEST_SQUARE:
            skipped["zero or not finite"] += 1
        else:
            if len(seen) % 1_000 == 0:
                report(len(seen))
            seen.add(word)
            yield word, vector
