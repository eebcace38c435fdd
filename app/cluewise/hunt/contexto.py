"""The Contexto solver: from ranks to the next word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, get_args

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import RankGuess
from cluewise.hunt.solver import advice, closeness
from cluewise.hunt.solver.advice import Advice
from cluewise.hunt.solver.choice import best_guesses
from cluewise.hunt.solver.closeness import Probes
from cluewise.hunt.solver.evidence import Evidence
from cluewise.hunt.solver.fitted import site_fit
from cluewise.hunt.solver.posterior import Hunt
from cluewise.hunt.solver.strategies import discovery
from cluewise.hunt.vocabulary import CORE_WORDS, Vocabulary, usable_spaces, vocabulary
from cluewise.hunt.words import headword
from cluewise.language.english import ENGLISH
from cluewise.text import fold
from cluewise.vectors.arrays import Floats, Ints
from cluewise.vectors.models import Models

Strategy = Literal["bayes", "discovery"]
STRATEGIES: tuple[str, ...] = get_args(Strategy)
MOST_UNCERTAINTY = 1_000
# contexto.me has vectors of its own; only a practice game or a copy of the site has ours.
OWN_SHARE = 0.1
# The middle rank of people's guesses, and how widely their closeness varies.
_USUAL = (float(closeness.of_rank(1_200)), 4.0)


def next_guess(
    models: Models,
    guesses: Sequence[RankGuess],
    *,
    model: str | None = None,
    rejected: Iterable[str] = (),
    strategy: str = "bayes",
    nouns_only: bool = False,
    uncertainty: float | None = None,
    limit: int = 10,
) -> Advice:
    """What to try after these guesses. `uncertainty` is a factor by which ranks may be off."""
    advice.check_request(len(guesses), strategy, STRATEGIES)
    if uncertainty is not None and not 1 <= uncertainty <= MOST_UNCERTAINTY:
        raise BadInput(
            "For Contexto, `uncertainty` is a factor on ranks from 1 to 1,000. Try 2.",
            field="uncertainty",
        )
    words = vocabulary(usable_spaces(models, model)[0])
    name = words.space.name
    rows = _distinct(guesses)
    played = [lemma for lemma, _ in rows]
    for at, (_, guess) in enumerate(rows):
        if guess.won:
            return advice.victory(played, at, name)

    gone = [*played, *map(headword, played), *map(fold, rejected)]
    wanted = words.lemma & (words.noun | (not nouns_only))
    possible = advice.without(words, wanted, gone)
    if not possible[:CORE_WORDS].any():
        return advice.exhausted(name)
    evidence, unknown = _evidence(words, rows, uncertainty)
    prior = np.where(possible, words.contexto_prior, -np.inf)
    fit = site_fit("contexto", words.space)
    hunt = Hunt(words, fit, evidence, prior, partial(_own, words), OWN_SHARE, _USUAL)
    hunt = replace(hunt, thorough=strategy == "bayes")
    belief = advice.believe(hunt)
    picks = best_guesses(hunt, belief) if strategy == "bayes" else discovery(hunt)
    fresh = _fresh(words, picks, played, leader=belief.places[0])
    given = advice.advise(hunt, belief, fresh, limit)
    return replace(given, warnings=given.warnings + advice.unknown_note(unknown, name))


def _fresh(words: Vocabulary, picks: Ints, played: Sequence[str], leader: int) -> Iterator[int]:
    """No form of a tried word, unless it leads: `building` can be the secret after `build`."""
    tried = {lemma for word in played for lemma in ENGLISH.lemmas(word)}
    return (at for at in picks if at == leader or tried.isdisjoint(ENGLISH.lemmas(words.word(at))))


def _distinct(guesses: Sequence[RankGuess]) -> list[tuple[str, RankGuess]]:
    """Each observation once, in order, with the word that the site ranked for it."""
    shown = {(fold(guess.word), guess.rank, guess.worse_than) for guess in guesses}
    rows: dict[tuple[str, int | None, int | None], RankGuess] = {}
    for guess in guesses:
        word, reply = fold(guess.word), (guess.rank, guess.worse_than)
        # The site ranks `burning` apart from `burn`, but `rolling` as `roll`. Equal ranks tell.
        twins = [base for base in sorted(ENGLISH.lemmas(word) - {word}) if (base, *reply) in shown]
        alone = word if word.endswith("ing") else headword(word)
        lemma = twins[0] if twins and guess.rank else alone
        rows.setdefault((lemma, *reply), guess)
    return [(lemma, guess) for (lemma, _, _), guess in rows.items()]


def _evidence(
    words: Vocabulary, rows: Sequence[tuple[str, RankGuess]], uncertainty: float | None
) -> tuple[Evidence, list[str]]:
    """The rows that the model knows, and the words of the others."""
    found = [(words.space.row(lemma), guess) for lemma, guess in rows]
    known = [(row, guess) for row, guess in found if row is not None]
    ranks = np.array([guess.rank or (guess.worse_than or 0) + 0.5 for _, guess in known])
    near = closeness.of_rank(ranks)
    evidence = Evidence(
        words=tuple(guess.word for _, guess in known),
        probes=Probes.at_rows(words, [row for row, _ in known]),
        shown=ranks,
        closeness=near,
        vague=np.array([guess.rank is None for _, guess in known], dtype=bool),
        # Between two knots, a rank is known to about its square root.
        rounding=near - closeness.of_rank(ranks + 0.7 * np.sqrt(ranks) + 0.002 * ranks),
        doubt=None if uncertainty is None else (near - closeness.of_rank(ranks * uncertainty)) / 2,
    )
    return evidence, [guess.word for row, guess in found if row is None]


def _own(words: Vocabulary, rows: Evidence, secrets: Ints, cosines: Floats) -> Floats:
    return closeness.of_rank(closeness.own_ranks(words, secrets, cosines, rows.shown))
