"""Whether two words are really one: forms, derivations, and compounds with their parts."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluewise.language.base import Language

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
_REMEMBERED = 20_000


class Kinship:
    def __init__(self, language: "Language") -> None:
        self.language = language
        self._bases = lru_cache(_REMEMBERED)(self._find_bases)
        self._beginnings = lru_cache(_REMEMBERED)(self._find_beginnings)
        self._possible_parts = lru_cache(_REMEMBERED)(self._find_possible_parts)
        self.analyses = lru_cache(_REMEMBERED)(self._find_analyses)

    def same_word(self, first: str, second: str) -> bool:
        """Forms or spellings of one word: `broken` and `break`, `theatre` and `theater`."""
        return not self._bases(first).isdisjoint(self._bases(second))

    def derived(self, first: str, second: str, closeness: Closeness) -> bool:
        """Words of one family: `breakage` and `break`, `mexican` and `mexico`."""
        if self._beginnings(first).isdisjoint(self._beginnings(second)):
            return False
        if any(self._family(base) & self._bases(second) for base in self._bases(first)):
            return True
        shares_stem = any(
            self._share_stem(a, b) for a in self._bases(first) for b in self._bases(second)
        )
        return shares_stem and (closeness(first, second) or 0.0) >= CLOSELY_RELATED

    def shared_part(self, first: str, second: str, closeness: Closeness) -> str | None:
        """A word that is heard within both: `shoe` in `snowshoe` and `horseshoe`."""
        if self._possible_parts(first).isdisjoint(self._possible_parts(second)):
            return None
        shared = self._heard_parts(first, closeness) & self._heard_parts(second, closeness)
        return max(sorted(shared), key=len, default=None)

    def is_compound_of(self, word: str, part: str) -> bool:
        """Whether `word` joins `part` to another word, as `snowman` does and `snowy` does not."""
        affixes = {*self.language.word_list("prefixes"), *self.language.word_list("suffixes")}
        pairs = (parts for base in self._bases(word) for parts in self.analyses(base))
        return any(
            self.same_word(own, part) and other not in affixes
            for pair in pairs
            if len(pair) == 2
            for own, other in (pair, pair[::-1])
        )

    def look_alike(self, first: str, second: str) -> bool:
        """Close enough in spelling that someone at the table might object."""
        return (
            (len(first) >= _SHORTEST_PART and first in second)
            or (len(second) >= _SHORTEST_PART and second in first)
            or first[: _SHORTEST_STEM + 1] == second[: _SHORTEST_STEM + 1]
            or self.language.stem(first) == self.language.stem(second)
            or not self._possible_parts(first).isdisjoint(self._possible_parts(second))
        )

    def _find_bases(self, word: str) -> frozenset[str]:
        bases = {
            base
            for spelling in self.language.spellings(word)
            for base in self.language.lemmas(spelling)
        }
        if not self.language.readings(word):
            # The dictionary lacks names and new words, which take the regular plural.
            stems = (word.removesuffix(ending) for ending in ("s", "es"))
            bases.update(
                stem for stem in stems if self.language.zipf(stem) > self.language.zipf(word) - 1.5
            )
        return frozenset(self.language.standard(base) for base in bases if base)

    def _find_beginnings(self, word: str) -> frozenset[str]:
        """How the word's relatives can begin: a quick way to rule out nearly every pair."""
        relatives = self._bases(word).union(*map(self._family, self._bases(word)))
        return frozenset(relative[:_SHORTEST_STEM] for relative in relatives)

    def _share_stem(self, first: str, second: str) -> bool:
        endings = {
            "",
            *self.language.word_list("suffixes"),
            *self.language.word_list("stem_endings"),
        }
        return any(
            first[:cut] == second[:cut] and {first[cut:], second[cut:]} <= endings
            for cut in range(_SHORTEST_STEM, min(len(first), len(second)) + 1)
        )

    def _family(self, word: str) -> frozenset[str]:
        return self._families.get(word, frozenset())

    @cached_property
    def _families(self) -> dict[str, frozenset[str]]:
        return {
            word: frozenset(line) for line in self.language.word_lines("families") for word in line
        }

    def _find_possible_parts(self, word: str) -> frozenset[str]:
        """The word, and every word that its spelling could be built from."""
        inner = (self._possible_parts(part) for parts in self.analyses(word) for part in parts)
        return self._bases(word).union(*inner)

    def _heard_parts(self, word: str, closeness: Closeness) -> frozenset[str]:
        """The same, keeping only the ways of building the word that its meaning bears out."""
        heard = self._bases(word)
        for parts in self.analyses(word):
            if self._is_heard(word, parts, closeness):
                heard = heard.union(*(self._heard_parts(part, closeness) for part in parts))
        return heard

    def _is_heard(self, word: str, parts: tuple[str, ...], closeness: Closeness) -> bool:
        if len(parts) == 1:
            return self._is_coined(word) or self._is_borne_out(
                word, parts, closeness, if_plain=RELATED
            )
        first, second = parts
        if self._is_miscut(word, first, second, closeness):
            return False
        if second in self.language.word_list("suffixes"):
            # There is a ship in `battleship`, and only an ending in `friendship`.
            return (closeness(word, second) or 0.0) >= CLOSELY_RELATED
        if self._is_coined(word):
            return True
        if any(map(self._is_scrap, parts)):
            return False
        return self._is_borne_out(word, parts, closeness, if_plain=FAINTLY_RELATED)

    def _is_coined(self, word: str) -> bool:
        return self.language.zipf(word) < _COINED_ZIPF

    def _is_borne_out(
        self, word: str, parts: tuple[str, ...], closeness: Closeness, if_plain: float
    ) -> bool:
        """Whether the word is close to a part. `if_plain` is how close, for long everyday parts."""
        is_plain = all(
            len(part) > 3 and self.language.zipf(part) > self.language.zipf(word) for part in parts
        )
        found = [score for part in parts if (score := closeness(word, part)) is not None]
        if not found:
            return is_plain
        return max(found) >= (if_plain if is_plain else RELATED)

    def _is_miscut(self, word: str, first: str, second: str, closeness: Closeness) -> bool:
        """Whether the cut misplaces an `s`: `lips` and `tick`, `sport` and `swear`."""
        is_plural = first.endswith("s")
        if not (is_plural or second.startswith("s")):
            return False
        head, tail = (first[:-1], second) if is_plural else (first, second[1:])
        if not all(map(self._is_word, (head, f"{head}s", tail, f"s{tail}"))):
            return False
        # Few compounds start with a plural, so that reading has to be clearly the better one.
        least = max(RELATED, closeness(word, f"s{tail}") or 0.0)
        return is_plural != ((closeness(word, tail) or 0.0) > least)

    def _is_scrap(self, part: str) -> bool:
        """A short word that nobody hears in a longer one: `mil` in `million`, `eon` in `pigeon`."""
        least_zipf = 4.0 if part in self.language.word_list("poor_clues") else 3.0
        return len(part) == _SHORTEST_PART and self.language.zipf(part) < least_zipf

    def _find_analyses(self, word: str) -> tuple[tuple[str, ...], ...]:
        """Each way to read the word as one shorter word with an affix, or as two words."""
        word = self.language.standard(word)
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        compounds = [
            (word[:cut].removesuffix(link), word[cut:])
            for cut in cuts
            for link in self.language.links
            if word[:cut].endswith(link)
        ]
        affixed = [(root,) for root in self._roots(word) if len(root) < len(word)]
        return tuple(parts for parts in (*compounds, *affixed) if all(map(self._is_word, parts)))

    def _roots(self, word: str) -> Iterator[str]:
        for prefix in sorted(self.language.word_list("prefixes")):
            if word.startswith(prefix):
                yield word.removeprefix(prefix)
        for suffix in sorted(self.language.word_list("suffixes")):
            if word.endswith(suffix) and (root := word.removesuffix(suffix)):
                yield from self.language.roots(root, suffix)

    def _is_word(self, text: str) -> bool:
        if len(text) < _SHORTEST_PART:
            return False
        known = self.language.readings(text) or self.language.is_stop_word(text)
        return bool(known) or text in self.language.word_list("names")
