"""A language beside English: on people's turns that a model translated, and in speed."""

import random
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from cluewise.bench.codenames.people import calibration_gap, first_guesses
from cluewise.bench.codenames.turns import recorded_turns
from cluewise.bench.intervals import Estimate, share
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.deal import deal
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.errors import BadInput

_BOARDS = 60


@dataclass(frozen=True)
class Translations:
    """`covered` is the share of clues that the dictionary has, in any form."""

    turns: int
    first_guess: Estimate
    calibration_gap: float
    covered: float


def measure_translations(listener: Listener, data: Path) -> Translations:
    language = listener.language
    turns = recorded_turns(data, "duet_translated", held_out=True, language=language.code)
    if not turns:
        raise BadInput(f"No turns are recorded in {language.name}. Leave out --data.")
    hits, claims = first_guesses(listener, turns)
    covered = sum(language.is_familiar(turn.clue) for turn in turns) / len(turns)
    gap = calibration_gap(claims, hits)
    return Translations(len(turns), share(hits), round(gap, 3), round(covered, 3))


def times_english(listener: Listener, english: Listener) -> float:
    """The median time of a list of clues on new boards of each deck, taken in turn."""
    times = [[_seconds(each, seed) for each in (listener, english)] for seed in range(_BOARDS)]
    ours, theirs = map(median, zip(*times, strict=True))
    return round(float(ours / theirs), 2)


def _seconds(listener: Listener, seed: int) -> float:
    board, began = deal(random.Random(seed), listener.language.deck), time.perf_counter()
    give_clues(listener.for_cards(board), board, "red")
    return time.perf_counter() - began
