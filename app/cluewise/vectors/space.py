"""One model's words and vectors."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from breame.spelling import get_american_spelling

from cluewise.errors import BadInput
from cluewise.text import fold, strip_accents, tidy
from cluewise.vectors.arrays import Floats, unit
from cluewise.vectors.tables import Table, cached_table

# The words whose mean is the centre, and among which the spread of cosines is measured.
COMMON_WORDS = 30_000
_SPREAD_SAMPLE = 1_000
# The encoder's time grows with the text. Beyond so many words, their mean stands for them.
_LONGEST_PHRASE = 4
# One score that Semantle is known to give. Only its own vectors reproduce it.
_FINGERPRINT = ("article", "cover", 19.20)

# Gives a row for each text, in the coordinates of a model's own rows.
Encoder = Callable[[Sequence[str]], Floats]


class Space:
    """Words, most frequent first, and one row of `raw` for each.

    `folder` is where derived tables are kept (in memory without one), and `stamp` changes
    whenever the vectors do. Only the companion has an `encoder`.
    """

    def __init__(
        self,
        name: str,
        words: Sequence[str],
        raw: Floats,
        *,
        folder: Path | None = None,
        stamp: str = "",
        encoder: Encoder | None = None,
    ) -> None:
        if raw.ndim != 2 or len(words) != len(raw):
            raise BadInput(f"{name} has {len(words)} words but vectors of shape {raw.shape}.")
        self.name = name
        self.words = words
        self.raw = raw
        self.folder = folder
        self.stamp = stamp
        self.encoder = encoder
        self._tables: dict[str, Table] = {}

    @cached_property
    def index(self) -> dict[str, int]:
        """The row of each word, exactly as the model spells it."""
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def is_word2vec(self) -> bool:
        """Whether these are the Google News vectors, whatever their name."""
        first, second, score = _FINGERPRINT
        if first not in self.index or second not in self.index:
            return False
        vectors = unit(self.raw[[self.index[first], self.index[second]]])
        return bool(abs(100 * vectors[0] @ vectors[1] - score) < 0.01)

    @property
    def unit(self) -> Floats:
        """Every row, centred and at length 1: words × dimensions."""
        return self._centred["unit"]

    @property
    def spread(self) -> float:
        """The standard deviation of the cosine between two random common words."""
        return float(self._centred["spread"][0])

    def row(self, text: str) -> int | None:
        """The row for a word in any case, with or without accents, spaces or hyphens."""
        if (plain := fold(text)) in self.index:
            return self.index[plain]
        for spelling in dict.fromkeys([plain, strip_accents(plain), get_american_spelling(plain)]):
            parts = re.split(r"[ _-]+", spelling)
            titled = "_".join(part.capitalize() for part in parts)
            joined = (glue.join(parts) for glue in ("_", "-", ""))
            for key in (spelling, titled, *joined, spelling.upper()):
                if key in self.index:
                    return self.index[key]
        return self.index.get(tidy(text))

    def vectors(self, texts: Sequence[str]) -> Floats:
        """A centred unit row for each card or clue; zero if the model knows no part of it."""
        found = np.zeros((len(texts), self.raw.shape[1]), dtype=np.float32)
        unlisted = {}
        for place, text in enumerate(texts):
            if rows := self._rows_for(text):
                found[place] = self.unit[rows].sum(axis=0)
            elif words := fold(text).split():
                unlisted[place] = " ".join(words[:_LONGEST_PHRASE])
        if self.encoder and unlisted:
            found[list(unlisted)] = self.encoder(list(unlisted.values())) - self._centred["centre"]
        return unit(found)

    def table(self, name: str, version: str, build: Callable[[], Table]) -> Table:
        """A derived table. Change `version` with the method, or with any other model it uses."""
        if name not in self._tables:
            stamp = f"{version} {self.stamp}"
            self._tables[name] = (
                cached_table(self.folder / "tables", name, stamp, build) if self.folder else build()
            )
        return self._tables[name]

    def _rows_for(self, text: str) -> list[int]:
        """The rows whose mean stands for a text, or none where the encoder reads it better."""
        length = len(fold(text).split())
        # A phrase's joined spelling (`icecream`) is rare, and so is a poor guide.
        if not (self.encoder and length > 1) and (row := self.row(text)) is not None:
            return [row]
        if self.encoder and length <= _LONGEST_PHRASE:
            return []
        parts = map(self.row, re.findall(r"[^\W_]+", fold(text)))
        return [part for part in parts if part is not None]

    @property
    def _centred(self) -> Table:
        return self.table("centred", "1", self._centre)

    def _centre(self) -> Table:
        common = self.raw[:COMMON_WORDS]
        centre = common.mean(axis=0, dtype=np.float64).astype(np.float32)
        rows = unit(self.raw - centre)
        spread = np.array([spread_of(rows[: len(common)])])
        return {"unit": rows, "centre": centre, "spread": spread}


def spread_of(rows: Floats) -> float:
    """The standard deviation of the cosine between two of these unit rows."""
    sample = rows[:: max(1, len(rows) // _SPREAD_SAMPLE)]
    return max(float((sample @ sample.T)[np.triu_indices(len(sample), k=1)].std()), 1e-3)
