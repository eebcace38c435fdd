"""How well the listener foresees what recorded people did, on games that it was not fitted to."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cluewise.bench.codenames.turns import Turn, recorded_turns
from cluewise.codenames.board import Card
from cluewise.codenames.guesser import Guess, rank_guesses
from cluewise.errors import BadInput
from cluewise.vectors.models import Mix

BINS = 4


@dataclass(frozen=True)
class Agreement:
    """One value a turn. A clue that was refused counts as a miss."""

    duet_hits: list[bool]
    duet_claims: list[float]
    prescott_overlaps: list[float]


def agreement(mix: Mix, data: Path) -> Agreement:
    hits, claims, overlaps = [], [], []
    for turn in recorded_turns(data, "duet", held_out=True):
        ranked = _ranked(mix, turn)
        hits.append(bool(ranked) and ranked[0].word == turn.guesses[0])
        claims.append(ranked[0].probability if ranked else 0.0)
    for turn in recorded_turns(data, "prescott", held_out=True):
        picks = {guess.word for guess in _ranked(mix, turn)[: len(turn.guesses)]}
        overlaps.append(len(picks.intersection(turn.guesses)) / len(turn.guesses))
    return Agreement(hits, claims, overlaps)


def calibration_gap(claims: Sequence[float], hits: Sequence[bool]) -> float:
    """The mean gap between claimed and real hit rate, over equal bins by the size of the claim."""
    claimed, real = np.array(claims), np.array(hits)
    bins = np.array_split(np.argsort(claimed), min(BINS, len(claims)))
    return float(np.mean([abs(claimed[rows].mean() - real[rows].mean()) for rows in bins]))


def _ranked(mix: Mix, turn: Turn) -> list[Guess]:
    try:
        return rank_guesses(mix, map(Card, turn.board), turn.clue, turn.number).guesses
    except BadInput:
        return []
