"""What the listener asks of a source of evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from cluewise.vectors.arrays import Flags, Floats


@dataclass(frozen=True)
class Evidence:
    """One array for each of a source's features. All broadcast to clues × cards.

    Where `known` is false the source has nothing to say, and its features, though finite,
    count for nothing.
    """

    features: Sequence[Floats]
    known: Flags


class Source(Protocol):
    """To add one: write its file, list it in `engine.listener_on`, and refit the weights."""

    @property
    def name(self) -> str:
        """What the fitted weights call it."""

    @property
    def features(self) -> Sequence[str]: ...

    def evidence(self, clues: Sequence[str], cards: Sequence[str]) -> Evidence:
        """Words come folded, and may be anything that a person types."""
