"""Shared spelling as evidence."""

from collections.abc import Sequence

import numpy as np

from cluewise.knowledge.source import Evidence
from cluewise.vectors.arrays import Flags


class SpellingSource:
    """The companion reads words in pieces, so it links `platform` to PLATYPUS. People do not."""

    name = "spelling"
    features = ("same_start", "same_end")

    def evidence(self, clues: Sequence[str], cards: Sequence[str]) -> Evidence:
        features = [_same(clues, cards, part) for part in (slice(3), slice(-3, None))]
        return Evidence([same.astype(np.float32) for same in features], np.array(True))


def _same(clues: Sequence[str], cards: Sequence[str], part: slice) -> Flags:
    said, seen = (np.array([hash(word[part]) for word in words]) for words in (clues, cards))
    return np.asarray(said[:, None] == seen)
