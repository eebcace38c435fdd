"""What a position is worth: the chance of going on to win it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from cluewise.codenames.board import MOST_CARDS, Risk
from cluewise.codenames.spymaster.turn import clean_chances
from cluewise.vectors.arrays import Floats, Ints

# An ordinary team's turn, which stands for the opponent and for our own later turns:
# the chance of finding 0, 1, 2, 3 or 4 cards, and of touching the assassin.
_ORDINARY_TURN = np.array([0.13, 0.35, 0.36, 0.13, 0.03])
_ORDINARY_ASSASSIN = 0.015
_ORDINARY_PACE = float(_ORDINARY_TURN @ np.arange(5))
# In Duet's sudden death, the chance of finding a card that never had a clue.
_BLIND_GUESS = 0.25
# Beyond this many cards there are too many subsets to plan over.
_MOST_PLANNED = 10
# How far the plan is believed over a plain count of cards.
_PLAN_WEIGHT = 0.7
# The turns that a card takes when no clue gathers it with others.
_STRAGGLER = 1.3
# However good the plan, any cards that are left count for this many.
_FEWEST_TO_GO = 0.9
# Turns come whole, so the last few cards take this much more of one than their pace suggests.
_LAST_TURN = 0.6


@dataclass(frozen=True)
class Attitude:
    """What `risk` means."""

    # What a win keeps of its worth for each turn of waiting, so that a team far ahead does not
    # crawl home one card at a time.
    patience: float
    # How much worse than any other loss the assassin is felt to be, in wins.
    dread: float
    # A number over 1 is given only with this chance that all of its cards are found.
    least_chance: float
    # By literal pull, an assassin should lie this far behind the last card that would be touched.
    berth: float


ATTITUDES: dict[Risk, Attitude] = {
    "careful": Attitude(patience=0.95, dread=6.0, least_chance=0.65, berth=2.5),
    "normal": Attitude(patience=0.85, dread=3.0, least_chance=0.33, berth=2.0),
    "bold": Attitude(patience=0.70, dread=0.0, least_chance=0.2, berth=0.5),
}


@cache
def classic_worth(patience: float) -> Floats:
    """Indexed [our cards left, theirs], with their turn to come."""
    size = MOST_CARDS + 1
    ours_next, theirs_next = np.zeros((size, size)), np.zeros((size, size))
    ours_next[0, 1:] = theirs_next[0] = 1
    chances = _ORDINARY_TURN * (1 - _ORDINARY_ASSASSIN)
    idle, steps = chances[0], np.arange(1, len(chances))
    for total in range(2, size):
        own = np.arange(1, total)
        other = total - own
        gain = theirs_next[np.maximum(own[:, None] - steps, 0), other[:, None]] @ chances[1:]
        slip = ours_next[own[:, None], np.maximum(other[:, None] - steps, 0)] @ chances[1:]
        slip = patience * (slip + _ORDINARY_ASSASSIN)
        # Two idle turns lead back here, so the pair of values is solved together.
        ours_next[own, other] = (gain + idle * slip) / (1 - patience * idle**2)
        theirs_next[own, other] = slip + patience * idle * ours_next[own, other]
    return theirs_next


def solo_worth(cards: int, turns: int | None, patience: float) -> Floats:
    """Indexed by our cards left, with no opponent, and `turns` more clues to give (or no limit)."""
    left = np.arange(cards + 1)
    if turns is None:
        each_turn = patience * (1 - _ORDINARY_ASSASSIN)
        return np.where(left > 0, each_turn ** (_LAST_TURN + left / _ORDINARY_PACE), 1.0)
    worth: Floats = _BLIND_GUESS**left
    after = np.maximum(left[:, None] - np.arange(len(_ORDINARY_TURN)), 0)
    for _ in range(turns):
        worth = patience * (1 - _ORDINARY_ASSASSIN) * worth[after] @ _ORDINARY_TURN
        worth[0] = 1
    return worth


def cards_to_go(order: Ints, runs: Floats) -> Floats:
    """How many cards are in effect left once a clue's first k targets are found: k × clues.

    `order` (cards × clues) lists our cards as each clue ranks them, and `runs` is from
    `run_chances`. Cards that other clues can gather count for less, and stragglers for more.
    """
    cards, longest = len(order), len(runs)
    plain = np.broadcast_to(cards - np.arange(longest + 1.0)[:, None], runs.shape[1:])
    if cards > _MOST_PLANNED:
        return plain
    groups = np.cumsum(1 << order[:longest], axis=0)
    turns = _turns_to_clear(cards, groups, runs)
    sizes = np.bitwise_count(np.arange(len(turns)))
    usual = np.bincount(sizes, turns) / np.bincount(sizes)
    extra = (turns - usual[sizes]) * _ORDINARY_PACE * _PLAN_WEIGHT
    rest = len(turns) - 1 - np.vstack([np.zeros_like(groups[0]), groups])
    planned = np.clip(plain + extra[rest], _FEWEST_TO_GO, cards + 1)
    return np.where(plain > 0, planned, 0)


def _turns_to_clear(cards: int, groups: Ints, runs: Floats) -> Floats:
    """For each subset of our cards, as a bit mask, the turns that its best set of clues takes."""
    missed = np.arange(1, len(runs) + 1)[:, None] - runs[:, 1:].sum(axis=1)
    # A miss costs the cards not found, and about a turn more for the harm that it may do.
    costs = 1 + missed / _ORDINARY_PACE + (1 - clean_chances(runs))
    cheapest = np.full(2**cards, np.inf)
    np.minimum.at(cheapest, groups.ravel(), costs.ravel().astype(np.float64))
    subsets = np.arange(2**cards)
    turns = _STRAGGLER * np.bitwise_count(subsets)
    for group in np.flatnonzero(cheapest < turns):
        turns = np.minimum(turns, cheapest[group] + turns[subsets & ~group])
    return turns
