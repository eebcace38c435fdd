"""Whether a card with no entry in the lexicon is favoured or overlooked for that."""

import random
from dataclasses import dataclass
from pathlib import Path

from cluewise.bench.codenames.people import ranked
from cluewise.bench.codenames.turns import recorded_turns
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.deal import deal
from cluewise.codenames.spymaster.advice import give_clues

_BOARDS = 60


@dataclass(frozen=True)
class Gaps:
    """The share that falls on the cards whose entries are hidden, of each of these."""

    peoples_first_guesses: float
    our_first_guesses: float
    our_chances: float
    own_cards: float
    our_targets: float


def half_of_lexicon(listener: Listener) -> set[str]:
    headwords = list(listener.language.lexicon)
    return set(random.Random(1).sample(headwords, len(headwords) // 2))


def measure_gaps(listener: Listener, data: Path) -> Gaps:
    """For a listener that lacks half of the lexicon: on recorded Duet turns, and on new boards."""

    def share(words: list[str]) -> float:
        return round(sum(not listener.has_entry(word) for word in words) / len(words), 3)

    turns = recorded_turns(data, "duet", held_out=True)
    found = [ranked(listener, turn.board, turn.clue, turn.number).guesses for turn in turns]
    chances = (g.probability for each in found for g in each if not listener.has_entry(g.word))
    boards = [deal(random.Random(seed)) for seed in range(_BOARDS)]
    clues = [give_clues(listener, board, "red", limit=1).clues[0] for board in boards]
    return Gaps(
        peoples_first_guesses=share([turn.guesses[0] for turn in turns]),
        our_first_guesses=share([each[0].word for each in found if each]),
        our_chances=round(sum(chances) / len(turns), 3),
        own_cards=share([card.word for board in boards for card in board if card.color == "red"]),
        our_targets=share([word for clue in clues for word in clue.targets]),
    )
