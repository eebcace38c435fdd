"""Words that are probably closer than the player's best, and almost surely not the secret."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from cluewise.hunt.solver.advice import Position
from cluewise.hunt.solver.choice import expected_replies
from cluewise.hunt.solver.closeness import Probes
from cluewise.hunt.words import family
from cluewise.language.english import ENGLISH
from cluewise.vectors.arrays import Floats, Ints
from cluewise.vectors.curves import expit

# The figures below were chosen on the recorded games that are kept for fitting.
# The most chance that a word which is named is the secret or a form of it.
MOST_RISK = 0.004
# A warmer word is as gentle as it can be while it keeps this chance of being warmer.
ENOUGH_CHANCE = 0.93
# How far a gentle word goes, from the player's best to the closest word that is safe to name.
GENTLE_SHARE = 0.4
# The logistic curve's slope on errors. It is under the normal curve's 1.7: a site surprises us.
_SLOPE = 1.2
# On the site's own vectors, cosines this far apart are in a sure order.
_EXACT_NOISE = 0.002

_SUSPECTS = 300
_NEAR_WORDS = 400
# A nudge must be a word that the player knows, and that the site accepts.
_KNOWN_ZIPF = 3.0
# Commoner words, such as `get` and `way`, are near many secrets and tell a person nothing.
_VAGUE_ZIPF = 5.45


@dataclass(frozen=True)
class Suspects:
    """The likeliest secrets, likeliest first. Their chances add up to 1 or a little less."""

    places: Ints
    words: list[str]
    chances: Floats

    @classmethod
    def of(cls, position: Position) -> Self:
        places, chances = position.belief.places[:_SUSPECTS], position.belief.chances[:_SUSPECTS]
        return cls(places, [position.hunt.words.word(at) for at in places], chances)

    def is_safe(self, word: str) -> bool:
        """Whether naming the word is most unlikely to give the secret away."""
        is_kin = family(word)
        risk = sum(p for other, p in zip(self.words, self.chances, strict=True) if is_kin(other))
        return bool(risk <= MOST_RISK)


@dataclass(frozen=True)
class Warmth:
    """Familiar words near the suspects, and how each is expected to beat the best guess."""

    position: Position
    suspects: Suspects
    places: Ints
    chances: Floats  # of being closer than the best guess
    gains: Floats  # how much closer, on average

    @classmethod
    def of(cls, position: Position, suspects: Suspects) -> Self:
        places = _near(position, suspects)
        gains, noise = _gains(position, places, suspects.places)
        weights = suspects.chances / suspects.chances.sum()
        chances = expit(_SLOPE * gains / noise) @ weights
        return cls(position, suspects, places, chances, gains @ weights)

    def fresh(self, places: Iterable[int]) -> Iterator[str]:
        """Those words that are safe to name, and are no form of one that was tried."""
        words = map(self.position.hunt.words.word, places)
        return (w for w in words if not self.position.has_tried(w) and self.suspects.is_safe(w))

    def closest(self) -> Iterator[tuple[str, float]]:
        """Words with their chances of being warmer, from the closest on."""
        return self._in_order(np.argsort(-self.gains))

    def gentle(self) -> tuple[str, float] | None:
        """A word that is part of the way there, or else the one that is surest to be warmer."""
        closest = next(self.closest(), None)
        if closest is None:
            return None
        aim = GENTLE_SHARE * self.gains[self.places == self.position.hunt.words.place(closest[0])]
        order = np.lexsort((np.abs(self.gains - aim), -self.chances.clip(max=ENOUGH_CHANCE)))
        return next(self._in_order(order))

    def _in_order(self, order: Ints) -> Iterator[tuple[str, float]]:
        for at in order:
            for word in self.fresh([self.places[at]]):
                yield word, float(self.chances[at])


def _near(position: Position, suspects: Suspects) -> Ints:
    words = position.hunt.words
    middle = suspects.chances @ (words.vectors(suspects.places) - words.centre)
    telling = words.lemma & (words.zipf >= _KNOWN_ZIPF) & (words.zipf < _VAGUE_ZIPF)
    known = np.flatnonzero(telling[: len(words.core)])
    near = known[np.argsort(-(words.core @ middle)[known])[:_NEAR_WORDS]]
    return near[[_is_ordinary(words.word(at)) for at in near]]


def _is_ordinary(word: str) -> bool:
    """No name, no adverb, and no word that Contexto may take for another: `shopping`, `shop`."""
    readings = ENGLISH.readings(word)
    return bool(readings) and "ADV" not in readings and ENGLISH.lemmas(word) == {word}


def _gains(position: Position, places: Ints, secrets: Ints) -> tuple[Floats, Floats | float]:
    """Words × secrets: how much closer each is than the best guess, and the error in that."""
    hunt, belief = position.hunt, position.belief
    probes, best = Probes.at_places(hunt.words, places), hunt.evidence.closest(1)
    if belief.on_own_vectors and not best.vague[0]:
        cosines = hunt.words.cosines(np.vstack([probes.vectors, best.probes.vectors]), secrets)
        return cosines[:-1] - cosines[-1], _EXACT_NOISE
    expected, noise = expected_replies(hunt, probes, secrets)
    return expected - best.closeness[0], hunt.fit.noise * noise[:, None]
