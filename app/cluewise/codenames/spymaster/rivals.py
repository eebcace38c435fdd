"""Other programs' methods, for comparison. They choose by plain cosines from our clue words."""

from collections.abc import Callable

import numpy as np

from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.candidates import Candidates, Pick
from cluewise.codenames.spymaster.position import Position
from cluewise.vectors.arrays import Floats, Ints

# Takes cosines (clue words × hidden cards) and a wanted number; gives a score and a number each.
Method = Callable[[Floats, Position, int | None], tuple[Floats, Ints]]

_KEPT = 400
# Added to the score of a clue that passes a method's tests, so that the rest are a last resort.
_PASSES = 1_000
_KIM_SMALLEST_COSINE = 0.3
_KIM_LARGEST_NUMBER = 3
# goatnames looks at 500 neighbours among all words; about this many of them are clue words.
_CAREFUL_NEIGHBOURS = 150
_SOMERS_KEPT = 250


def propose(
    strategy: str, listener: Listener, position: Position, number: int | None
) -> tuple[Candidates, list[Pick]]:
    """A method's choices, best first, with the listener's odds for them."""
    rows, clues = listener.models[0].published_clues
    cosines = clues @ listener.models[0].published(position.words).T
    scores, numbers = _METHODS[strategy](cosines, position, number)
    best = np.argsort(-scores, kind="stable")[:_KEPT]
    order = np.argsort(-cosines[best][:, position.aims].T, axis=0, kind="stable")
    words = [listener.words[row] for row in rows[best]]
    pulls = listener.all_pulls(position.words)[:, rows[best]]
    found = Candidates.weighed(listener, position, words, pulls, int(numbers.max(initial=1)), order)
    return found, list(enumerate(numbers[best].tolist()))


def _kim(cosines: Floats, position: Position, number: int | None) -> tuple[Floats, Ints]:
    """Kim et al. 2019: the most targets that are all nearer than every wrong card."""
    own, worst = _sides(cosines, position)
    clear = (own > np.maximum(worst, _KIM_SMALLEST_COSINE)[:, None]).sum(axis=1)
    numbers = _numbers(np.minimum(clear, _KIM_LARGEST_NUMBER), number)
    return _PASSES * np.minimum(clear, numbers) + _weakest(own, numbers), numbers


def _careful(cosines: Floats, position: Position, number: int | None) -> tuple[Floats, Ints]:
    """goatnames: near one of our cards and no other, with a bystander as the nearest miss."""
    own, worst = _sides(cosines, position)
    cut = max(len(cosines) - _CAREFUL_NEIGHBOURS, 0)
    near = cosines >= np.sort(cosines, axis=0)[cut : cut + 1]
    costly = cosines[:, position.opposing | position.assassins].max(axis=1, initial=-2)
    clear = (own > worst[:, None]).sum(axis=1)
    numbers = _numbers(clear, number)
    passes = near[:, position.aims].any(axis=1) & ~near[:, position.wrong].any(axis=1)
    passes &= (costly < worst) & (clear >= numbers)
    strength = (numbers > 1) * 100 + numbers * _weakest(own, numbers)
    return np.where(passes, _PASSES + strength, own[:, 0] - worst), numbers


def _somers(cosines: Floats, position: Position, number: int | None) -> tuple[Floats, Ints]:
    """James Somers: the 250 best by summed distance, sorted by the margin over the wrong cards.

    His player picks the targets. Without a choice, each clue aims at its nearest two.
    """
    own, worst = _sides(cosines, position)
    size = number or min(2, own.shape[1])
    summed = 4 * own[:, :size].sum(axis=1) - cosines[:, position.wrong].sum(axis=1)
    passes = np.argsort(np.argsort(-summed)) < _SOMERS_KEPT
    return _PASSES * passes + own[:, size - 1] - worst, np.full(len(cosines), size)


_METHODS: dict[str, Method] = {"kim": _kim, "careful": _careful, "somers": _somers}


def _sides(cosines: Floats, position: Position) -> tuple[Floats, Floats]:
    """Each clue's cosines with the aims, nearest first, and with its nearest wrong card."""
    own = -np.sort(-cosines[:, position.aims], axis=1)
    return own, cosines[:, position.wrong].max(axis=1, initial=-1)


def _numbers(clear: Ints, number: int | None) -> Ints:
    return np.full(len(clear), number) if number else np.maximum(clear, 1)


def _weakest(own: Floats, numbers: Ints) -> Floats:
    weakest: Floats = own[np.arange(len(own)), numbers - 1]
    return weakest
