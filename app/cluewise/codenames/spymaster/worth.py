"""What each clue, with each number, does to the chance of winning."""

import numpy as np

from cluewise.codenames.spymaster.candidates import Candidates
from cluewise.codenames.spymaster.position import Position
from cluewise.codenames.spymaster.turn import clean_chances
from cluewise.codenames.spymaster.winning import Attitude, cards_to_go, classic_worth, solo_worth
from cluewise.vectors.arrays import Floats

# A Duet side has nine agents and about half of the nine turns.
_DUET_PACE = 2.0
# With a smaller chance of winning than this, there is less and less to dread.
_HOPEFUL = 0.2
# With this few cards left, the other team will probably win on its next turn.
_ONE_TURN_AWAY = 2
# Duet's sides take turns, so with this many left, this is our last clue.
_LAST_DUET_TURNS = 2


def is_last_chance(position: Position, turns_left: int | None) -> bool:
    if position.duet:
        return turns_left is not None and turns_left <= _LAST_DUET_TURNS
    return 0 < int(position.opposing.sum()) <= _ONE_TURN_AWAY


def worth_after(found: Candidates, attitude: Attitude, turns_left: int | None) -> Floats:
    """What the game is worth after each clue with each number: numbers × clues."""
    position, runs = found.position, found.runs
    unaimed = int(position.own.sum() - position.aims.sum())
    to_go = cards_to_go(found.order, runs) + unaimed
    as_is, helped = (
        np.interp(to_go, np.arange(len(table)), table)
        for table in _worth_by_cards(position, attitude.patience, turns_left)
    )
    opposing, assassin = found.share(position.opposing), found.share(position.assassins)
    lost = -attitude.dread * min(float(as_is[0].max()) / _HOPEFUL, 1)
    after_miss = (1 - opposing - assassin) * as_is + opposing * helped + assassin * lost
    # The chance, for each number, that a miss comes after exactly k targets.
    misses = (runs[:, :-1] - runs[:, 1:]) * np.tri(len(runs), dtype=np.float32)[:, :, None]
    worth: Floats = (
        np.einsum("nkc,kc->nc", misses, after_miss[:-1]) + clean_chances(runs) * as_is[1:]
    )
    return worth


def _worth_by_cards(
    position: Position, patience: float, turns_left: int | None
) -> tuple[Floats, Floats]:
    """By our cards left after this turn: as things stand, and if we also cover one of theirs."""
    own, opposing = int(position.own.sum()), int(position.opposing.sum())
    if opposing:
        table = classic_worth(patience)
        return table[: own + 1, opposing], table[: own + 1, opposing - 1]
    turns = None
    if position.duet:
        turns = int(own / _DUET_PACE + 0.5) if turns_left is None else max(turns_left - 1, 0) // 2
    worth = solo_worth(own, turns, patience)
    return worth, worth
