"""How well the spymaster and the guesser play with partners that think differently."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cluewise.bench.codenames.partners import StandIn, Word2vecPartner, word2vec_subset
from cluewise.bench.codenames.people import agreement, calibration_gap
from cluewise.bench.codenames.solo import CLUES_OFFERED, Played, play_solo, solo_board
from cluewise.bench.intervals import Estimate, mean, share
from cluewise.bench.records import Records
from cluewise.codenames.board import Board
from cluewise.codenames.spymaster import give_clues
from cluewise.codenames.spymaster.clue import Clue, Strategy
from cluewise.errors import BadInput
from cluewise.progress import Progress
from cluewise.vectors.models import Mix

# Rows of one model match another's this closely only if they are the same vectors.
_SAME_VECTORS = 0.99


@dataclass(frozen=True)
class Solo:
    """`claimed` and `real` are the share of turns without a miss, as promised and as played."""

    model: str
    strategy: str
    partner: str
    turns: Estimate
    lost: Estimate
    claimed: float
    real: float


@dataclass(frozen=True)
class People:
    model: str
    duet_turns: int
    duet_first_guess: Estimate
    calibration_gap: float
    prescott_overlap: Estimate


def measure_solo(
    mix: Mix, data: Path, strategies: Sequence[Strategy], games: int, progress: Progress
) -> list[Solo]:
    word2vec = word2vec_subset(data)
    _refuse_partners_vectors(mix, Mix(word2vec))
    pool = " ".join(Records(data).lines("codenames/words_competition.txt")).lower()
    words = [word for word in pool.split() if word in word2vec.index]
    results = []
    for partner in (StandIn(word2vec, data), Word2vecPartner(word2vec)):
        for strategy in strategies:

            def spymaster(
                board: Board, used: Sequence[str], how: Strategy = strategy
            ) -> list[Clue]:
                given = give_clues(mix, board, "red", avoid=used, strategy=how, limit=CLUES_OFFERED)
                return given.clues

            played = []
            for game in range(games):
                played.append(play_solo(solo_board(words, game), spymaster, partner))
                progress(f"{strategy} with {partner.name}", game + 1, games)
            results.append(_summary(played, mix.name, strategy, partner.name))
    return results


def measure_people(mix: Mix, data: Path, progress: Progress) -> list[People]:
    """The mix, each of its models alone, and the same weights on vectors that they never met."""
    word2vec = word2vec_subset(data)
    mixes = [mix]
    if mix.word_model and mix.companion:
        mixes += [Mix(mix.word_model), Mix(companion=mix.companion)]
    mixes += dict.fromkeys([Mix(word2vec, mix.companion), Mix(word2vec)])
    results = []
    for done, each in enumerate(mixes, start=1):
        found = agreement(each, data)
        results.append(
            People(
                model=each.name,
                duet_turns=len(found.duet_hits),
                duet_first_guess=share(found.duet_hits),
                calibration_gap=round(calibration_gap(found.duet_claims, found.duet_hits), 3),
                prescott_overlap=mean(found.prescott_overlaps),
            )
        )
        progress("Replaying people's turns", done, len(mixes))
    return results


def _summary(played: list[Played], *names: str) -> Solo:
    claimed, real = np.mean([promise for game in played for promise in game.promises], axis=0)
    model, strategy, partner = names
    turns, lost = mean([game.turns for game in played]), share([game.lost for game in played])
    return Solo(model, strategy, partner, turns, lost, round(claimed, 3), round(real, 3))


def _refuse_partners_vectors(mix: Mix, partner: Mix) -> None:
    ours, theirs = mix.word_model, partner.spaces[0]
    if ours is None or ours.raw.shape[1] != theirs.raw.shape[1] or "dog" not in ours.index:
        return
    dog = ours.raw[ours.index["dog"]]
    if dog @ theirs.raw[theirs.index["dog"]] > _SAME_VECTORS * np.linalg.norm(dog):
        raise BadInput(
            f"{ours.name} is the partner's own word2vec, which would flatter the spymaster. "
            "Choose another model with --model."
        )
