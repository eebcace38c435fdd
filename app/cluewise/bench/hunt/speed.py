"""How long the solvers take over a request, and over building a model's tables."""

import contextlib
import random
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cluewise.errors import BadInput
from cluewise.hunt.guesses import MOST_GUESSES, Game, Guess, RankGuess
from cluewise.hunt.practice.oracles import ORACLES, secrets
from cluewise.hunt.practice.steps import solver
from cluewise.hunt.vocabulary import usable_spaces, vocabulary
from cluewise.progress import Progress
from cluewise.vectors.models import Models
from cluewise.vectors.space import Space

SIZES = (30, 300, MOST_GUESSES)
_REQUESTS = 15
# About how far the real sites are from GloVe. Exact replies would be quicker to solve.
_LOG_RANK_NOISE = 0.6
_SCORE_NOISE = 5


def request_ms(models: Models, game: Game, progress: Progress) -> dict[int, float]:
    """The median time for each length of history, on a new secret and new words each time."""
    rng, solve, medians = random.Random(0), solver(models, game), {}
    for done, size in enumerate(SIZES, start=1):
        times = []
        for _ in range(_REQUESTS):
            guesses = list(islice(_history(models, game, rng), size))
            start = time.perf_counter()
            solve(guesses, ())
            times.append(1_000 * (time.perf_counter() - start))
        medians[size] = round(statistics.median(times), 1)
        progress("Timing requests", done, len(SIZES))
    return medians


def build_seconds(models: Models, progress: Progress) -> dict[str, float]:
    """The time to build each model's tables afresh, in memory."""
    spaces, seconds = usable_spaces(models), {}
    for done, space in enumerate(spaces, start=1):
        start = time.perf_counter()
        vocabulary(Space(space.name, space.words, space.raw))
        seconds[space.name] = round(time.perf_counter() - start, 1)
        progress("Timing tables", done, len(spaces))
    return seconds


def _history(models: Models, game: Game, rng: random.Random) -> Iterator[Guess]:
    """Noisy replies to words from among the secret's nearest 5,000."""
    secret = rng.choice(secrets(models, game))
    oracle = ORACLES[game](models, secret)
    for rank in rng.sample(range(2, 5_000), 5_000 - 2):
        with contextlib.suppress(BadInput):
            row = oracle.answer(oracle.word_at(rank))
            if isinstance(row, RankGuess):
                yield replace(
                    row, rank=max(2, round(rank * rng.lognormvariate(0, _LOG_RANK_NOISE)))
                )
            else:
                yield replace(row, similarity=round(rng.gauss(row.similarity, _SCORE_NOISE), 2))
