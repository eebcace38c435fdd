"""The words that have a row in the sources' tables, and the lexicon as a matrix over them."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy import sparse

from cluewise.language.base import Language
from cluewise.language.lexicon import Entry, strength
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.space import Space
from cluewise.vectors.tables import Table

_METHOD = "3"
_LISTS = ("names", "poor_clues", "stop")
_MATRICES = ("listed", "categories", "compounds")
_PARTS = ("data", "indices", "indptr")

# A SciPy array, with a row for each headword's entry and a column for each word in it.
Links = Any


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """`words` begin with the `clue_count` clue words. The last is blank, and stands for any other.

    The matrices are words × words, and hold strengths from 0 to 1.
    """

    language: Language
    stamp: str
    words: list[str]
    clue_count: int
    listed: Links
    categories: Links
    compounds: Links

    @classmethod
    def kept_with(cls, space: Space, language: Language) -> Self:
        """It is the same for every model, but only a model has a folder for tables."""
        lists = " ".join(word for name in _LISTS for word in sorted(language.word_list(name)))
        stamp = f"{_METHOD} {language.lexicon.stamp()} {zlib.crc32(lists.encode()):x}"
        table = space.table(f"lexicon-{language.code}", stamp, lambda: _build(language))
        words = str(table["words"].tobytes(), "utf-8").split("\n")
        matrices = (
            sparse.csr_array(tuple(table[f"{name}-{part}"] for part in _PARTS), (len(words),) * 2)
            for name in _MATRICES
        )
        return cls(language, stamp, words, int(table["clue_count"][0]), *matrices)

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words[:-1])}

    @cached_property
    def has_entry(self) -> Flags:
        return np.asarray(np.diff(self.listed.indptr) > 0)

    @cached_property
    def zipfs(self) -> Floats:
        return np.array([self.language.zipf(word) for word in self.words], dtype=np.float32)

    @cached_property
    def mentions(self) -> Floats:
        """How many entries list each word."""
        return np.bincount(self.listed.indices, minlength=len(self.words)).astype(np.float32)

    @cached_property
    def ties(self) -> Links:
        """1 where either word's entry lists the other, for each word and each clue word."""
        links = self.listed + self.compounds
        return (links + links.T).sign().tocsr()[:, : self.clue_count]

    @cached_property
    def kinds(self) -> Links:
        """Each word's categories, at length 1."""
        lengths = np.sqrt(np.maximum((self.categories.copy() ** 2).sum(axis=1), 1e-9))
        return scaled_rows(self.categories, 1 / lengths)

    @cached_property
    def clue_kinds(self) -> Links:
        """The same turned over: categories × clue words."""
        return self.kinds[: self.clue_count].T.tocsr()

    def row(self, text: str) -> int:
        """The row of a folded text, in any spelling or inflection."""
        row = self.index.get(text, len(self.words) - 1)
        if self.has_entry[row]:
            return row
        return self.index.get(self.language.lexicon.headword(text) or "", row)

    def rows(self, texts: Sequence[str]) -> Ints:
        return np.array([self.row(text) for text in texts])

    def without(self, headwords: Collection[str]) -> Self:
        """As if these had no entry. Other entries still list them."""
        kept = sparse.diags_array(np.array([word not in headwords for word in self.words], "f4"))
        return replace(self, **{name: kept @ getattr(self, name) for name in _MATRICES})


def scaled_rows(links: Links, scales: Floats) -> Links:
    return (sparse.diags_array(scales.astype(np.float32)) @ links).tocsr()


def _build(language: Language) -> Table:
    lexicon = language.lexicon
    links = {headword: _links(lexicon.read(headword)) for headword in lexicon}
    # A plural or another spelling in an entry stands for its headword.
    listed = {word for kinds in links.values() for kind in kinds for word in kind}
    plain = {word: lexicon.headword(word) or word for word in sorted(listed)}
    words = [*dict.fromkeys([*language.clue_words, *lexicon, *plain.values()]), ""]
    index = {word: row for row, word in enumerate(words)}
    table = {
        "words": np.frombuffer("\n".join(words).encode(), dtype=np.uint8),
        "clue_count": np.array([len(language.clue_words)]),
    }
    for kind, name in enumerate(_MATRICES):
        cells = {
            (index[headword], index[plain[word]]): value
            for headword, kinds in links.items()
            for word, value in reversed(kinds[kind].items())
            if plain[word] != headword
        }
        places = np.array(list(cells), dtype=np.int32).T
        matrix = sparse.csr_array((list(cells.values()), places), (len(words),) * 2, np.float32)
        table |= {f"{name}-{part}": getattr(matrix, part) for part in _PARTS}
    return table


def _links(entry: Entry) -> tuple[dict[str, float], ...]:
    """An entry's row of each matrix."""
    senses = list(enumerate(entry.senses))
    return (
        {w: strength(n, place) for n, sense in senses for place, w in enumerate(sense.words)},
        {w: strength(n, 0) for n, sense in senses for w in sorted(sense.categories)},
        {w: strength(0, place) for place, w in enumerate(entry.compounds)},
    )
