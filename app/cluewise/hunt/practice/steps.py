"""The solver at play, in steps that can be shown, stopped and taken up again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cluewise.errors import BadInput
from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import Game, Guess
from cluewise.hunt.practice.oracles import Oracle
from cluewise.hunt.solver.advice import Advice
from cluewise.vectors.models import Models

STRATEGIES = {"contexto": contexto.STRATEGIES, "semantle": semantle.STRATEGIES}

# Gives advice on some guesses and some refused words.
Solver = Callable[[Sequence[Guess], Sequence[str]], Advice]


@dataclass(frozen=True)
class Step:
    """A word that was tried, why it did not count if it did not, and the game after it."""

    word: str
    refusal: str | None
    guesses: list[Guess]
    rejected: list[str]
    advice: Advice


def solver(models: Models, game: Game, **options: Any) -> Solver:
    """Either game's `next_guess`, with its options fixed."""
    next_guess: Any = contexto.next_guess if game == "contexto" else semantle.next_guess
    return lambda guesses, rejected: next_guess(models, guesses, rejected=rejected, **options)


def steps(
    solve: Solver, oracle: Oracle, guesses: Sequence[Guess] = (), rejected: Sequence[str] = ()
) -> Iterator[Step]:
    """Play on from `guesses` until the win, or until no word is left."""
    advice = solve(guesses, rejected)
    while advice.suggestions:
        word, refusal = advice.suggestions[0].word, None
        try:
            guesses = [*guesses, _new_row(oracle, word, guesses)]
        except BadInput as error:
            refusal = error.message
        # A word answered under another lemma is struck off too, or it would be tried for ever.
        if refusal or not (guesses[-1].word == word or guesses[-1].won):
            rejected = [*rejected, word]
        advice = solve(guesses, rejected)
        yield Step(word, refusal, list(guesses), list(rejected), advice)


def _new_row(oracle: Oracle, word: str, guesses: Sequence[Guess]) -> Guess:
    row = oracle.answer(word)
    if any(row.word == earlier.word for earlier in guesses):
        raise BadInput(f"It counts as “{row.word}”, which was tried already.")
    return row
