"""How well we foresee what recorded people did, on games that were not used for fitting."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from cluewise.bench.codenames.turns import Turn, recorded_turns
from cluewise.bench.intervals import Estimate, mean, share
from cluewise.bench.records import Records
from cluewise.codenames.board import Card
from cluewise.codenames.guesser import Guesses, rank_guesses
from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.errors import BadInput
from cluewise.text import bare

BINS = 4


@dataclass(frozen=True)
class People:
    """A clue that was refused counts as a miss. The clever clues are model-written.

    `clever_on_top` is the share of their targets that come within the number, and `clever_touched`
    that of the clues for which the guesser goes on until it has every target.
    """

    model: str
    lexicon: str
    duet_turns: int
    duet_first_guess: Estimate
    calibration_gap: float
    prescott_overlap: Estimate
    clever_on_top: Estimate
    clever_touched: Estimate


@dataclass(frozen=True)
class PeoplesClues:
    """How often the clue that a person gave is among our ten for the same targets."""

    model: str
    lexicon: str
    duet: Estimate
    prescott: Estimate


def measure_guesses(listener: Listener, lexicon: str, data: Path) -> People:
    guess = cache(lambda board, clue, number: ranked(listener, board, clue, number))
    hits, claims = first_guesses(listener, recorded_turns(data, "duet", held_out=True))
    overlaps, on_top, touched = [], [], []
    for turn in recorded_turns(data, "prescott", held_out=True):
        picks = _top(guess(turn.board, turn.clue, turn.number), len(turn.guesses))
        overlaps.append(len(picks.intersection(turn.guesses)) / len(turn.guesses))
    for row in Records(data).objects("codenames/clever.jsonl"):
        found = guess(tuple(row["board"]), row["clue"], row["number"])
        on_top += [target in _top(found, len(row["targets"])) for target in row["targets"]]
        touched.append(set(found.plan) >= set(row["targets"]))
    return People(
        model=listener.name,
        lexicon=lexicon,
        duet_turns=len(hits),
        duet_first_guess=share(hits),
        calibration_gap=round(calibration_gap(claims, hits), 3),
        prescott_overlap=mean(overlaps),
        clever_on_top=share(on_top),
        clever_touched=share(touched),
    )


def measure_clues(listener: Listener, lexicon: str, data: Path) -> PeoplesClues:
    """Only for turns whose targets were all found. The other cards are bystanders."""

    @cache
    def offered(board: tuple[str, ...], targets: tuple[str, ...]) -> list[str]:
        cards = [Card(word, "red" if word in targets else "neutral") for word in board]
        return [clue.word for clue in give_clues(listener, cards, "red", targets=targets).clues]

    def among_ours(record: str) -> Estimate:
        turns = filter(_worked, recorded_turns(data, record, held_out=True))
        return share([bare(turn.clue) in offered(turn.board, turn.targets) for turn in turns])

    return PeoplesClues(listener.name, lexicon, among_ours("duet"), among_ours("prescott"))


def first_guesses(listener: Listener, turns: Sequence[Turn]) -> tuple[list[bool], list[float]]:
    """For each turn, whether our first card was the person's, and the chance that we gave it."""
    hits, claims = [], []
    for turn in turns:
        first = ranked(listener, turn.board, turn.clue, turn.number).guesses[:1]
        hits.append(any(each.word == turn.guesses[0] for each in first))
        claims.append(sum(each.probability for each in first))
    return hits, claims


def calibration_gap(claims: Sequence[float], hits: Sequence[bool]) -> float:
    """The mean gap between claimed and real hit rate, over equal bins by the size of the claim."""
    claimed, real = np.array(claims), np.array(hits)
    bins = np.array_split(np.argsort(claimed), min(BINS, len(claims)))
    return float(np.mean([abs(claimed[rows].mean() - real[rows].mean()) for rows in bins]))


def ranked(listener: Listener, board: Sequence[str], clue: str, number: int) -> Guesses:
    try:
        return rank_guesses(listener, map(Card, board), clue, number)
    except BadInput:
        return Guesses([], 0, [])


def _top(found: Guesses, count: int) -> set[str]:
    return {guess.word for guess in found.guesses[:count]}


def _worked(turn: Turn) -> bool:
    return turn.is_by_person and bool(turn.targets) and set(turn.targets) <= set(turn.guesses)
