"""The association lexicon: each word's senses, and what people think of under each.

An entry is one line of a file in the language's `associations/`:

    kiwi | the fruit = fruit* green fuzzy | the bird = bird* flightless | + = golden- -fruit

Senses and their words come strongest first. A star marks a category that the headword belongs to.
The `+` group has compounds and set phrases, with a hyphen where the headword goes.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cluewise.text import fold, strip_accents

if TYPE_CHECKING:
    from cluewise.language.base import Language

# Each file is `associations/KIND.txt`. Cards have full entries, and the rest have short ones.
KINDS = ("cards", "words", "names")
# A listed word's strength falls by a quarter with each later sense, and by half over six places.
_LATER_SENSE = 0.75
_HALVING_PLACES = 6


@dataclass(frozen=True)
class Sense:
    """`categories` are among `words`."""

    label: str
    words: tuple[str, ...]
    categories: frozenset[str]


@dataclass(frozen=True)
class Entry:
    """`compounds` has, for each word that joins the headword, the two in their order."""

    headword: str
    senses: tuple[Sense, ...]
    compounds: dict[str, tuple[str, str]]


def strength(sense: int, place: int) -> float:
    """How readily a listed word comes to mind: 1 for the first word of the first sense."""
    return float(_LATER_SENSE**sense / (1 + place / _HALVING_PLACES))


def read_lines(folder: Path, kind: str) -> dict[str, str]:
    """Each folded headword's line in one of a language's files."""
    text = (folder / "associations" / f"{kind}.txt").read_text(encoding="utf-8")
    return {line.partition(" | ")[0].casefold(): line for line in text.splitlines()}


def read_entry(line: str) -> Entry:
    """All but the labels is folded."""
    name, *groups = line.split(" | ")
    headword, senses, compounds = name.casefold(), [], {}
    for group in groups:
        label, _, listed = group.partition(" = ")
        marked = {word.strip("*-").replace("_", " "): word for word in listed.casefold().split()}
        if label == "+":
            compounds = {
                word: (word, headword) if spelt.endswith("-") else (headword, word)
                for word, spelt in marked.items()
            }
        else:
            categories = frozenset(word for word, spelt in marked.items() if spelt.endswith("*"))
            senses.append(Sense(label, tuple(marked), categories))
    return Entry(headword, tuple(senses), compounds)


class Lexicon:
    """Lines are read into entries only when they are asked for, which keeps a start quick.

    `lines` has each headword's line. A headword with a capital letter is a name.
    """

    def __init__(self, language: "Language", lines: Mapping[str, str], cards: list[str]) -> None:
        self._language = language
        self.lines = lines
        self.cards = cards
        self.entry = lru_cache(2_000)(self._entry)

    def __contains__(self, word: str) -> bool:
        return word in self.lines

    def __iter__(self) -> Iterator[str]:
        return iter(self.lines)

    def is_name(self, word: str) -> bool:
        return self.lines.get(word, "")[:1].isupper()

    def stamp(self) -> str:
        """Changes when any entry does."""
        checksum = 0
        for line in self.lines.values():
            checksum = zlib.crc32(line.encode(), checksum)
        return f"{checksum:x}"

    def spellings(self, text: str) -> list[str]:
        """How the lexicon might spell a card or clue, likeliest first: `St.Patrick's`, `wolves`."""
        parts = re.findall(r"[^\W_]+", re.sub(r"'s\b", "", strip_accents(fold(text))))
        spaced, joined = " ".join(parts), "".join(parts)
        standard = self._language.standard(joined)
        bases = sorted(self._language.lemmas(standard), key=lambda base: -self._language.zipf(base))
        # The dictionary lacks names and new words, which take the regular plural.
        singular = [] if self._language.readings(standard) else [spaced.removesuffix("s")]
        surname = [part for part in parts[1:][-1:] if self.is_name(part)]
        return list(dict.fromkeys([spaced, joined, standard, *bases, *singular, *surname]))

    def headword(self, text: str) -> str | None:
        if text.lower() in self.lines:
            return text.lower()
        return next((word for word in self.spellings(text) if word in self.lines), None)

    def sense_count(self, text: str) -> int:
        """Without the cost of reading the entry."""
        line = self.lines.get(self.headword(text) or "", "")
        return line.count(" | ") - (" | + = " in line)

    def read(self, headword: str) -> Entry:
        return read_entry(self.lines[headword])

    def _entry(self, text: str) -> Entry | None:
        """The entry for a card or clue in any spelling or inflection."""
        headword = self.headword(text)
        return self.read(headword) if headword else None
