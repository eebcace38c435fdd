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

# These were chosen by play on other boards than the benchmarks'; docs/how-it-works.md says how.
# How many clue words are weighed in full.
_SHORTLIST = 300
# How many pass the first sieve, in which no one card counts for more than this much pull.
_SIEVED = 8 * _SHORTLIST
_MOST_PROMISE = 2
# In the shortlist a clue is as good as its weakest target, plus these shares of the others' mean
# and, for chosen targets, of its aptness.
_OTHER_TARGETS = 0.3
_SHORTLIST_APTNESS = 0.3
# The best of 16,000 clues by one measure is often that measure's mistake, so clues are chosen by
# the sum of two fitted pulls. At half this would be their mean; more makes for larger numbers.
_TRUST = 0.7
# What a link gains when an entry states it, and it is not merely inferred.
_STATED = 1.7
# What a target loses for being just another of the clue's kind, as PIZZA is for `sushi`.
_SIBLING = 1.3
# What a target gains for each unit of aptness that is not pull: for a common word, or a category.
_NATURAL = 0.35
# A card with less pull than this, stated or not, is a passenger: only elimination would find it.
_REAL_LINK = 3.1
# How much fainter a link may be in a last try. A person who knows that it is one looks harder.
_LAST_CHANCE = 1.2
# Among clues that are all but sure, the one with the strongest link comes first.
_TIE_BREAK = 3e-4
# Against aptness, for chosen targets: what the logarithm of the chance of getting them counts for.
_SAFETY = 1.5
# With a number to meet, what each passenger costs: more than any win, so it is a last resort.
_PASSENGER = 10


def propose(
    listener: Listener,
    position: Position,
    number: int | None,
    attitude: Attitude,
    turns_left: int | None,
    usable: Flags,
) -> tuple[Candidates, list[Pick]]:
    """Clues with their best numbers, best first. The odds that they carry are the listener's."""
    longest, aims = number or min(len(position.aimed), LARGEST_NUMBER), position.aims
    pulls = listener.all_pulls(position.words)
    apt = aptness(listener, position.aimed, pulls[aims])
    if position.is_chosen:
        rows = _shortlist(usable, position, pulls, _SHORTLIST_APTNESS * apt, number)
        found = Candidates.weighed(
            listener, position, _said(listener, rows), pulls[:, rows], longest
        )
        return found, _for_targets(found, apt[:, rows], attitude)
    literal = listener.literal_pulls(position.words)
    stated = _STATED * listener.all_ties(position.words)
    stated[aims] -= _SIBLING * listener.all_siblings(position.aimed)
    plan = _TRUST * (pulls + literal) + stated
    plan[aims] += _NATURAL * (apt - listener.weights.speaker["pull"] * pulls[aims])
    rows = _shortlist(usable, position, plan, 0, number)
    words, links = _said(listener, rows), pulls[:, rows] + stated[:, rows]
    found = Candidates.weighed(listener, position, words, pulls[:, rows], longest)
    planned = Candidates.weighed(listener, position, words, plan[:, rows], longest, found.order)
    worth = worth_after(planned, attitude, turns_left)
    worth += _TIE_BREAK * _of_targets(found, plan[:, rows])
    is_last = is_last_chance(position, turns_left)
    if not is_last:
        worth -= _nears_assassin(position, literal[:, rows], attitude)[:longest]
    if number:
        scores = worth[-1] - _PASSENGER * _passengers(found, links)[-1]
        return found, _ranked(scores, np.full(len(words), number))
    # A number is a promise. Only a last try for everything may be at any odds, on fainter links.
    is_fair = _is_fair(found, links, attitude)
    is_fair[-1] |= is_last & (_passengers(found, links + _LAST_CHANCE)[-1] == 0)
    worth[1:][~is_fair[1:]] = -np.inf
    return found, _ranked(worth.max(axis=0), worth.argmax(axis=0) + 1)


def pointed_at(found: Candidates, pulls: Floats) -> int:
    """How many of our cards a single clue clearly points at, and at least 1."""
    return max(int(_is_fair(found, pulls, ATTITUDES["normal"]).sum()), 1)


def _is_fair(found: Candidates, pulls: Floats, attitude: Attitude) -> Flags:
    """Indexed [n - 1, clue]: whether the clue may be given with the number n."""
    least = attitude.least_chance + 1 - found.listener.language.certainty
    is_fair: Flags = (_passengers(found, pulls) == 0) & (clean_chances(found.runs) >= least)
    return is_fair


def _nears_assassin(position: Position, literal: Floats, attitude: Attitude) -> Flags:
    """Indexed the same: whether a guesser who misses the clever links might touch an assassin."""
    assassin = literal[position.assassins].max(axis=0, initial=-np.inf)
    is_near: Flags = assassin + attitude.berth > -np.sort(-literal, axis=0)
    return is_near


def _passengers(found: Candidates, pulls: Floats) -> Ints:
    """Indexed [n - 1, clue]: how many of the first n targets the clue does not really point at."""
    return np.cumsum(_of_targets(found, pulls) < _REAL_LINK, axis=0)


def _of_targets(found: Candidates, pulls: Floats) -> Floats:
    """From hidden cards × clues, each clue's targets in their order."""
    return np.take_along_axis(pulls[found.position.aims], found.order[: len(found.runs)], axis=0)


def _said(listener: Listener, rows: Ints) -> list[str]:
    return [listener.words[row] for row in rows]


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
    usable: Flags, position: Position, pulls: Floats, bonus: Floats | float, number: int | None
) -> Ints:
    """The clue words that best set one, two, three or more of the aims apart from wrong cards."""
    rival = pulls[position.wrong].max(axis=0, initial=0)
    merit = pulls[position.aims] - rival + bonus
    rows = np.flatnonzero(usable)
    if len(rows) <= _SHORTLIST:
        return rows
    # Most words point at none of the aims, and need not be sorted.
    capped = np.minimum(merit, _MOST_PROMISE) if number else np.maximum(merit, -_MOST_PROMISE)
    rows = rows[np.argpartition(-capped.sum(axis=0)[rows], min(_SIEVED, len(rows) - 1))[:_SIEVED]]
    best = -np.sort(-merit[:, rows], axis=0)
    aims = len(position.aimed)
    sizes = [number] if number else sorted({1, 2, 3, 4, aims} & set(range(aims + 1)))
    scores = [best[size - 1] + _OTHER_TARGETS * best[:size].mean(axis=0) for size in sizes]
    each = _SHORTLIST // len(sizes)
    chosen: Ints = rows[np.unique([np.argpartition(-score, each)[:each] for score in scores])]
    return chosen
