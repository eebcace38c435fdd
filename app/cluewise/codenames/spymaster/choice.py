"""Our own choice of clues: those that win the game, among those that a person would give."""

import numpy as np

from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.game import LARGEST_NUMBER
from cluewise.codenames.spymaster.candidates import Candidates, Pick
from cluewise.codenames.spymaster.position import Position
from cluewise.codenames.spymaster.speaker import aptness
from cluewise.codenames.spymaster.turn import clean_chances
from cluewise.codenames.spymaster.winning import ATTITUDES, Attitude
from cluewise.codenames.spymaster.worth import is_last_chance, worth_after
from cluewise.vectors.arrays import Flags, Floats, Ints

# How many clue words are weighed in full.
_SHORTLIST = 300
# The best of 14,000 clues by one measure is often that measure's mistake, so clues are chosen by
# the sum of two fitted pulls. At half this would be their mean; more makes for larger numbers.
_TRUST = 0.6
# A target less apt than this is a stretch, and each unit less costs this share of the game's worth.
_APT = 4.0
_STRETCH = 0.005
# A card that pulls less than this is a passenger: it would be found only by elimination.
_REAL_LINK = 2.5
# Against aptness, for chosen targets: what the logarithm of the chance of getting them counts for.
_SAFETY = 1.5


def propose(
    listener: Listener,
    position: Position,
    number: int | None,
    attitude: Attitude,
    turns_left: int | None,
    usable: Flags,
) -> tuple[Candidates, list[Pick]]:
    """Clues with their best numbers, best first. With chosen targets, the most natural first."""
    longest = number or min(len(position.aimed), LARGEST_NUMBER)
    pulls = plan = listener.all_pulls(position.words)
    if not position.is_chosen:
        plan = _TRUST * (pulls + listener.literal_pulls(position.words))
    apt = aptness(listener, position.aimed, pulls[position.aims])
    rows = _shortlist(usable, position, plan, apt, number)
    words, pulls = [listener.words[row] for row in rows], pulls[:, rows]
    found = Candidates.weighed(listener, position, words, pulls, longest)
    order = found.order[:longest]
    apt = np.take_along_axis(apt[:, rows], order, axis=0)
    if position.is_chosen:
        return found, _for_targets(found, apt, attitude)
    planned = Candidates.weighed(listener, position, words, plan[:, rows], longest, found.order)
    worth = worth_after(planned, attitude, turns_left)
    stretch = np.cumsum(np.logaddexp(0, _APT - apt), axis=0)
    worth -= _STRETCH * max(float(worth.max()), 0.01) * stretch
    is_real = np.take_along_axis(pulls[position.aims], order, axis=0) >= _REAL_LINK
    if number:
        # With a number to meet, a clue with passengers is a last resort.
        return found, _ranked(worth[-1] - 10 * (~is_real).sum(axis=0), np.full(len(words), number))
    # A number is a promise, so it counts only cards that the clue really points at.
    # When this turn is likely the last, a try for everything may pass more wrong cards.
    is_clear = found.links >= attitude.weakest_link
    is_clear[-1] |= is_last_chance(position, turns_left)
    worth[1:][~(is_real & is_clear)[1:]] = -np.inf
    return found, _ranked(worth.max(axis=0), worth.argmax(axis=0) + 1)


def pointed_at(found: Candidates, pulls: Floats) -> int:
    """How many of our cards a single clue clearly points at, and at least 1."""
    is_real = pulls[found.position.aims][found.order][:, 0, 0] >= _REAL_LINK
    return max(int((is_real & (found.links[:, 0] >= ATTITUDES["normal"].weakest_link)).sum()), 1)


def _for_targets(found: Candidates, apt: Floats, attitude: Attitude) -> list[Pick]:
    """The surest clue, and then those that people would think of and that work."""
    sure = clean_chances(found.runs)[-1]
    deadly = (1 - sure) * found.share(found.position.assassins)
    scores = apt.mean(axis=0) + _SAFETY * (np.log(sure + 1e-9) - attitude.dread * deadly)
    return _ranked(scores, np.full(len(scores), len(apt)))


def _ranked(scores: Floats, numbers: Ints) -> list[Pick]:
    columns = np.argsort(-scores, kind="stable")
    return list(zip(columns.tolist(), numbers[columns].tolist(), strict=True))


def _shortlist(
    usable: Flags, position: Position, pulls: Floats, apt: Floats, number: int | None
) -> Ints:
    """The clue words that best set one, two, three or more of the aims apart from wrong cards."""
    rival = pulls[position.wrong].max(axis=0, initial=0)
    merit = pulls[position.aims] - rival + 0.3 * apt
    rows = np.flatnonzero(usable)
    if len(rows) <= _SHORTLIST:
        return rows
    best = -np.sort(-merit[:, rows].T, axis=1)
    aims = len(position.aimed)
    sizes = [number] if number else sorted({1, 2, 3, 4, aims} & set(range(aims + 1)))
    # A clue is about as good as its weakest target.
    scores = [best[:, size - 1] + 0.3 * best[:, :size].mean(axis=1) for size in sizes]
    each = _SHORTLIST // len(sizes)
    chosen: Ints = rows[np.unique([np.argpartition(-score, each)[:each] for score in scores])]
    return chosen
