"""A game's rows, in the terms that the solver reasons in."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace

import numpy as np

from cluewise.hunt.solver.closeness import Probes
from cluewise.vectors.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Evidence:
    """One entry for each row whose word the model knows."""

    words: tuple[str, ...]
    probes: Probes
    shown: Floats  # the rank or the score
    closeness: Floats
    vague: Flags  # the row says only that the word is less close than this
    rounding: Floats  # how far off the closeness may be on the site's own vectors
    doubt: Floats | None  # the user's own estimate of the error, in closeness

    def closest(self, count: int) -> "Evidence":
        """The most telling rows: those with a value from far to near, and then the vague."""
        best = np.lexsort((-self.closeness, self.vague))[:count]
        # Each row is judged by those before it, so a near one that is mistyped misleads few.
        return self._rows(best[np.lexsort((self.closeness[best], self.vague[best]))])

    def only(self, words: Container[str]) -> "Evidence":
        return self._rows(np.flatnonzero([word in words for word in self.words]))

    def _rows(self, chosen: Ints) -> "Evidence":
        return replace(
            self,
            words=tuple(self.words[at] for at in chosen),
            probes=self.probes[chosen],
            shown=self.shown[chosen],
            closeness=self.closeness[chosen],
            vague=self.vague[chosen],
            rounding=self.rounding[chosen],
            doubt=None if self.doubt is None else self.doubt[chosen],
        )


# Closeness, guesses × secrets, if the site's vectors are ours: from the rows, secrets and cosines.
OwnCloseness = Callable[[Evidence, Ints, Floats], Floats]
