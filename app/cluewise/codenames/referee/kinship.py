"""Whether two words are really one: forms, derivations, and compounds with their parts."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from cluewise.vectors import lexicon

# How close two words are in meaning, in spreads; None when that cannot be told.
Closeness = Callable[[str, str], float | None]

# Spelling alone would derive `corner` from `corn` and split `carpet` into `car` and `pet`.
# Chance pairs of that kind lie under three spreads, and true ones nearly all above.
RELATED = 3.0
# Two long everyday words, as in `honeymoon`, seldom meet by chance, so they need less evidence.
FAINTLY_RELATED = 1.5
# Words that only share a stem, such as `mexican` and `mexico`, need more evidence.
CLOSELY_RELATED = 4.0

_SHORTEST_PART = 3
_SHORTEST_STEM = 4
# People see through a word that is rarer than this, because they have to work it out.
_COINED_ZIPF = 2.0


def same_word(first: str, second: str) -> bool:
    """Forms or spellings of one word: `broken` and `break`, `theatre` and `theater`."""
    return not _bases(first).isdisjoint(_bases(second))


def derived(first: str, second: str, closeness: Closeness) -> bool:
    """Words of one family: `breakage` and `break`, `mexican` and `mexico`."""
    if _beginnings(first).isdisjoint(_beginnings(second)):
        return False
    if any(_family(base) & _bases(second) for base in _bases(first)):
        return True
    shares_stem = any(_share_stem(a, b) for a in _bases(first) for b in _bases(second))
    return shares_stem and (closeness(first, second) or 0.0) >= CLOSELY_RELATED


def shared_part(first: str, second: str, closeness: Closeness) -> str | None:
    """A word that is heard within both: `shoe` in `snowshoe` and `horseshoe`."""
    if _possible_parts(first).isdisjoint(_possible_parts(second)):
        return None
    shared = _heard_parts(first, closeness) & _heard_parts(second, closeness)
    return max(sorted(shared), key=len, default=None)


def look_alike(first: str, second: str) -> bool:
    """Close enough in spelling that someone at the table might object."""
    return (
        (len(first) >= _SHORTEST_PART and first in second)
        or (len(second) >= _SHORTEST_PART and second in first)
        or first[: _SHORTEST_STEM + 1] == second[: _SHORTEST_STEM + 1]
        or lexicon.stem(first) == lexicon.stem(second)
        or not _possible_parts(first).isdisjoint(_possible_parts(second))
    )


@lru_cache(maxsize=20_000)
def _bases(word: str) -> frozenset[str]:
    bases = {base for spelling in lexicon.spellings(word) for base in lexicon.lemmas(spelling)}
    if not lexicon.readings(word):
        # The lexicon lacks names and new words, which take the regular plural.
        stems = (word.removesuffix(ending) for ending in ("s", "es"))
        bases.update(stem for stem in stems if lexicon.zipf(stem) > lexicon.zipf(word) - 1.5)
    return frozenset(lexicon.american(base) for base in bases if base)


@lru_cache(maxsize=20_000)
def _beginnings(word: str) -> frozenset[str]:
    """How the word's relatives can begin: a quick way to rule out nearly every pair."""
    relatives = _bases(word).union(*map(_family, _bases(word)))
    return frozenset(relative[:_SHORTEST_STEM] for relative in relatives)


def _share_stem(first: str, second: str) -> bool:
    endings = {"", *lexicon.word_list("suffixes"), *lexicon.word_list("stem_endings")}
    return any(
        first[:cut] == second[:cut] and {first[cut:], second[cut:]} <= endings
        for cut in range(_SHORTEST_STEM, min(len(first), len(second)) + 1)
    )


def _family(word: str) -> frozenset[str]:
    return _families().get(word, frozenset())


@cache
def _families() -> dict[str, frozenset[str]]:
    return {word: frozenset(line) for line in lexicon.word_lines("families") for word in line}


@lru_cache(maxsize=20_000)
def _possible_parts(word: str) -> frozenset[str]:
    """The word, and every word that its spelling could be built from."""
    inner = (_possible_parts(part) for parts in _analyses(word) for part in parts)
    return _bases(word).union(*inner)


def _heard_parts(word: str, closeness: Closeness) -> frozenset[str]:
    """The same, keeping only the ways of building the word that its meaning bears out."""
    heard = _bases(word)
    for parts in _analyses(word):
        if _is_heard(word, parts, closeness):
            heard = heard.union(*(_heard_parts(part, closeness) for part in parts))
    return heard


def _is_heard(word: str, parts: tuple[str, ...], closeness: Closeness) -> bool:
    if len(parts) == 1:
        return _is_coined(word) or _is_borne_out(word, parts, closeness, if_plain=RELATED)
    first, second = parts
    if _is_miscut(word, first, second, closeness):
        return False
    if second in lexicon.word_list("suffixes"):
        # There is a ship in `battleship`, and only an ending in `friendship`.
        return (closeness(word, second) or 0.0) >= CLOSELY_RELATED
    if _is_coined(word):
        return True
    if any(map(_is_scrap, parts)):
        return False
    return _is_borne_out(word, parts, closeness, if_plain=FAINTLY_RELATED)


def _is_coined(word: str) -> bool:
    return lexicon.zipf(word) < _COINED_ZIPF


def _is_borne_out(word: str, parts: tuple[str, ...], closeness: Closeness, if_plain: float) -> bool:
    """Whether the word is close to a part. `if_plain` is how close, for long everyday parts."""
    is_plain = all(len(part) > 3 and lexicon.zipf(part) > lexicon.zipf(word) for part in parts)
    found = [score for part in parts if (score := closeness(word, part)) is not None]
    if not found:
        return is_plain
    return max(found) >= (if_plain if is_plain else RELATED)


def _is_miscut(word: str, first: str, second: str, closeness: Closeness) -> bool:
    """Whether an `s` is on the wrong side of the cut: `lips` and `tick`, `sport` and `swear`."""
    is_plural = first.endswith("s")
    if not (is_plural or second.startswith("s")):
        return False
    head, tail = (first[:-1], second) if is_plural else (first, second[1:])
    if not all(map(_is_word, (head, f"{head}s", tail, f"s{tail}"))):
        return False
    # Few compounds start with a plural, so that reading has to be clearly the better one.
    least = max(RELATED, closeness(word, f"s{tail}") or 0.0)
    return is_plural != ((closeness(word, tail) or 0.0) > least)


def _is_scrap(part: str) -> bool:
    """A short word that nobody hears in a longer one: `mil` in `million`, `eon` in `pigeon`."""
    least_zipf = 4.0 if part in lexicon.word_list("poor_clues") else 3.0
    return len(part) == _SHORTEST_PART and lexicon.zipf(part) < least_zipf


@lru_cache(maxsize=20_000)
def _analyses(word: str) -> tuple[tuple[str, ...], ...]:
    """Each way to read the word as one shorter word with an affix, or as two words."""
    word = lexicon.american(word)
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    compounds = [(word[:cut], word[cut:]) for cut in cuts]
    affixed = [(root,) for root in _roots(word)]
    return tuple(parts for parts in (*compounds, *affixed) if all(map(_is_word, parts)))


def _roots(word: str) -> Iterator[str]:
    for prefix in lexicon.word_list("prefixes"):
        if word.startswith(prefix):
            yield word.removeprefix(prefix)
    for suffix in lexicon.word_list("suffixes"):
        if word.endswith(suffix) and (root := word.removesuffix(suffix)):
            yield root
            if suffix[0] in "aeiouy" and len(suffix) > 1:
                yield root + "e"
            if root[-1] == "i":
                yield root[:-1] + "y"
            if root[-1:] == root[-2:-1]:
                yield root[:-1]


def _is_word(text: str) -> bool:
    if len(text) < _SHORTEST_PART:
        return False
    known = lexicon.readings(text) or lexicon.is_stop_word(text)
    return bool(known) or text in lexicon.word_list("names")
