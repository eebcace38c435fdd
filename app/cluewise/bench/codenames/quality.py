"""How well the spymaster and the guesser play with partners that think differently."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cluewise.bench.codenames.gaps import Gaps, half_of_lexicon, measure_gaps
from cluewise.bench.codenames.partners import StandIn, Word2vecPartner, word2vec_subset
from cluewise.bench.codenames.people import People, PeoplesClues, measure_clues, measure_guesses
from cluewise.bench.codenames.solo import CLUES_OFFERED, Played, play_solo, solo_board
from cluewise.bench.intervals import Estimate, mean, share
from cluewise.bench.records import Records
from cluewise.codenames.board import Board
from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.spymaster.clue import Clue, Strategy
from cluewise.engine import Engine
from cluewise.errors import BadInput
from cluewise.progress import Progress
from cluewise.vectors.models import Ensemble
from cluewise.vectors.space import Space

# Rows of one model match another's this closely only if they are the same vectors.
_SAME_VECTORS = 0.99


@dataclass(frozen=True)
class Solo:
    """`claimed` and `real` are the share of turns without a miss, as promised and as played."""

    model: str
    lexicon: str
    strategy: str
    partner: str
    turns: Estimate
    lost: Estimate
    claimed: float
    real: float


@dataclass(frozen=True)
class Quality:
    solo: list[Solo]
    people: list[People]
    peoples_clues: list[PeoplesClues]
    gaps: Gaps


def measure_quality(
    engine: Engine,
    model: str | None,
    data: Path,
    strategies: Sequence[Strategy],
    games: int,
    progress: Progress,
) -> Quality:
    """Everything with and without the lexicon. The other strategies make no use of it."""
    ensemble, listener = engine.ensemble(model), engine.listener(model)
    word2vec = word2vec_subset(data)
    refuse_partners_vectors(ensemble, word2vec)
    every_entry = set(listener.language.lexicon)
    ours = {
        "with": listener,
        "half": engine.listener_without(ensemble, half_of_lexicon(listener)),
        "without": engine.listener_without(ensemble, every_entry),
    }
    solo = measure_solo(listener, "with", data, strategies, games, progress)
    if "listener" in strategies:
        solo += measure_solo(ours["without"], "without", data, ["listener"], games, progress)
    # Each model alone, and the same weights on vectors that they never met.
    others = [Ensemble(ensemble.word_model), Ensemble(companion=ensemble.companion)]
    others = [each for each in others if each.spaces and each != ensemble]
    others.append(Ensemble(word2vec, ensemble.companion))
    guessers = [*ours.items(), *(("with", engine.listener_without(each, ())) for each in others)]
    people = []
    for lexicon, guesser in guessers:
        people.append(measure_guesses(guesser, lexicon, data))
        progress("Replaying people's turns", len(people), len(guessers))
    clues = [measure_clues(ours[lexicon], lexicon, data) for lexicon in ("with", "without")]
    return Quality(solo, people, clues, measure_gaps(ours["half"], data))


def measure_solo(
    listener: Listener,
    lexicon: str,
    data: Path,
    strategies: Sequence[Strategy],
    games: int,
    progress: Progress,
) -> list[Solo]:
    word2vec = word2vec_subset(data)
    pool = " ".join(Records(data).lines("codenames/words_competition.txt")).lower()
    words = [word for word in pool.split() if word in word2vec.index]
    results = []
    for partner in (StandIn(word2vec, data), Word2vecPartner(word2vec)):
        for strategy in strategies:

            def spymaster(
                board: Board, used: Sequence[str], how: Strategy = strategy
            ) -> list[Clue]:
                given = give_clues(
                    listener, board, "red", avoid=used, strategy=how, limit=CLUES_OFFERED
                )
                return given.clues

            played = []
            for game in range(games):
                played.append(play_solo(solo_board(words, game), spymaster, partner))
                progress(f"{strategy} with {partner.name}, {lexicon} the lexicon", game + 1, games)
            results.append(_summary(played, listener.name, lexicon, strategy, partner.name))
    return results


def _summary(played: list[Played], *names: str) -> Solo:
    claimed, real = np.mean([promise for game in played for promise in game.promises], axis=0)
    model, lexicon, strategy, partner = names
    turns, lost = mean([game.turns for game in played]), share([game.lost for game in played])
    return Solo(model, lexicon, strategy, partner, turns, lost, round(claimed, 3), round(real, 3))


def refuse_partners_vectors(ensemble: Ensemble, theirs: Space) -> None:
    ours = ensemble.word_model
    if ours is None or ours.raw.shape[1] != theirs.raw.shape[1] or "dog" not in ours.index:
        return
    dog = ours.raw[ours.index["dog"]]
    if dog @ theirs.raw[theirs.index["dog"]] > _SAME_VECTORS * np.linalg.norm(dog):
        raise BadInput(
            f"{ours.name} is the partner's own word2vec, which would flatter the spymaster. "
            "Choose another model with --model."
        )
