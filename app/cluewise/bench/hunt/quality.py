"""How many guesses the Contexto and Semantle solvers take, beside the published methods."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from cluewise.bench import intervals
from cluewise.bench.intervals import Estimate
from cluewise.bench.records import Records
from cluewise.hunt import contexto
from cluewise.hunt.guesses import Game, RankGuess, Story
from cluewise.hunt.practice.oracles import ContextoOracle, Oracle, SemantleOracle, secrets
from cluewise.hunt.practice.steps import STRATEGIES, Solver, solver, steps
from cluewise.hunt.vocabulary import usable_spaces, vocabulary
from cluewise.progress import Progress
from cluewise.vectors.models import Models
from cluewise.vectors.store import Store, save

# A game that is not won by then counts as one guess more.
MOST_GUESSES = 100
# The published methods take many times as many guesses, so they play fewer games.
PEER_GAMES = 20
LOG_GUESSES = 40
LOG_TOP = 25

T = TypeVar("T")


@dataclass(frozen=True)
class Result:
    """`success` is the share of games won in time, or of logs with the secret near the top."""

    work: str
    model: str
    strategy: str
    games: int
    success: Estimate
    median: Estimate | None = None
    mean: Estimate | None = None
    worst: int | None = None


@dataclass(frozen=True)
class _Trial:
    """Games to play with one model. A story, where there is one, is told to the solver."""

    work: str
    models: Models
    model: str
    oracles: Sequence[Oracle]
    stories: Mapping[int, Story] = field(default_factory=dict)


class TopList:
    """Contexto as far as its recorded list of nearest words tells."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._ranks = {word: rank for rank, word in enumerate(words, start=1)}

    def word_at(self, rank: int) -> str:
        return self._words[min(rank, len(self._words)) - 1]

    def answer(self, word: str) -> RankGuess:
        rank = self._ranks.get(word)
        return RankGuess(word, rank) if rank else RankGuess(word, worse_than=len(self._ranks))


def measure_contexto(
    models: Models, records: Records | None, games: int, progress: Progress
) -> list[Result]:
    spaces, results = usable_spaces(models), []
    if records:
        lists = [TopList(words) for words in _some(records.top_lists, games)]
        for space in [spaces[0], *(other for other in spaces[1:] if other.encoder)]:
            trial = _Trial("Real top-500 lists", models, space.name, lists)
            results += _play("contexto", trial, progress)
        results += _read_logs(models, records)
    words = vocabulary(spaces[0])
    pool = [listed[0] for listed in records.top_lists] if records else secrets(models, "contexto")
    fair = [word for word in pool if (at := words.place(word)) is not None and words.lemma[at]]
    own = [ContextoOracle(models, secret) for secret in _some(fair, games)]
    return results + _play("contexto", _Trial("Own vectors", models, spaces[0].name, own), progress)


def measure_semantle(
    models: Models, records: Records | None, games: int, progress: Progress
) -> list[Result]:
    if not records:
        own = [SemantleOracle(models, word) for word in _some(secrets(models, "semantle"), games)]
        return _play("semantle", _Trial("Own vectors", models, own[0].model, own), progress)
    with site_models(records) as site:
        real = real_semantle_games(site, records, games)
        stories = {at: records.stories[oracle.secret] for at, oracle in enumerate(real)}
        trials = [
            _Trial("Real secrets", site, "word2vec", real),
            _Trial("Real secrets, with the story", site, "word2vec", real, stories),
        ]
        others = [s for s in usable_spaces(models) if not s.is_word2vec]
        trials += [_Trial("Real scores, no word2vec", models, s.name, real) for s in others[:1]]
        return [result for trial in trials for result in _play("semantle", trial, progress)]


def real_semantle_games(site: Models, records: Records, count: int) -> list[SemantleOracle]:
    words = vocabulary(site.spaces()[0])
    fair = [w for w in records.secrets if (at := words.place(w)) is not None and words.decent[at]]
    return [SemantleOracle(site, secret) for secret in _some(fair, count)]


def guesses_taken(solve: Solver, oracle: Oracle) -> int:
    """The winning guess counts, and refused words do not."""
    for step in steps(solve, oracle):
        if step.advice.solved:
            return len(step.guesses)
        if max(len(step.guesses), len(step.rejected)) >= MOST_GUESSES:
            break
    return MOST_GUESSES + 1


def _play(game: Game, trial: _Trial, progress: Progress) -> list[Result]:
    results = []
    # The published methods make no use of a story.
    for strategy in STRATEGIES[game][: 1 if trial.stories else None]:
        taken = []
        oracles = trial.oracles if strategy == "bayes" else trial.oracles[:PEER_GAMES]
        for at, oracle in enumerate(oracles):
            told: dict[str, Any] = {"story": trial.stories[at]} if trial.stories else {}
            solve = solver(trial.models, game, model=trial.model, strategy=strategy, **told)
            taken.append(guesses_taken(solve, oracle))
            progress(f"{trial.work}: {strategy} on {trial.model}", at + 1, len(oracles))
        won = intervals.share([count <= MOST_GUESSES for count in taken])
        median, mean = intervals.median(taken), intervals.mean(taken)
        results.append(
            Result(trial.work, trial.model, strategy, len(taken), won, median, mean, max(taken))
        )
    return results


def _read_logs(models: Models, records: Records) -> list[Result]:
    """How often a real player's first guesses put the secret near the top of a strategy's list."""
    results = []
    for strategy in contexto.STRATEGIES:
        hits = []
        for secret, ranks in records.logs:
            missed = [RankGuess(word, rank) for word, rank in ranks.items() if rank > 1]
            given = contexto.next_guess(
                models, missed[:LOG_GUESSES], strategy=strategy, limit=LOG_TOP
            )
            listed = given.candidates if strategy == "bayes" else given.suggestions
            hits.append(any(chance.word == secret for chance in listed))
        work, count = f"Real logs: secret in the top {LOG_TOP}", len(records.logs)
        results.append(Result(work, given.model, strategy, count, intervals.share(hits)))
    return results


@contextmanager
def site_models(records: Records) -> Iterator[Models]:
    """A home whose only model is the recorded part of word2vec."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        with Store(Path(home)).building("word2vec") as draft:
            space = records.word2vec
            save(draft, space.words, space.raw, source="recorded games", licence="unknown")
        yield Models(Path(home))


def _some(games: Sequence[T], count: int) -> list[T]:
    return random.Random(0).sample(games, min(count, len(games)))
