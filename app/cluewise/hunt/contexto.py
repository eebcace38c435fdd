"""The Contexto solver: from ranks to the next word."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, get_args

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt import foreign
from cluewise.hunt.guesses import RankGuess
from cluewise.hunt.options import Options
from cluewise.hunt.solver import advice, closeness
from cluewise.hunt.solver.advice import Advice, Position
from cluewise.hunt.solver.choice import best_guesses
from cluewise.hunt.solver.closeness import Probes
from cluewise.hunt.solver.evidence import Evidence
from cluewise.hunt.solver.fitted import site_fit
from cluewise.hunt.solver.posterior import Hunt, Posterior
from cluewise.hunt.solver.strategies import discovery
from cluewise.hunt.vocabulary import Vocabulary, usable_spaces, vocabulary
from cluewise.hunt.words import american, headword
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
# From this rank on, the secret may be a rare word, such as `sombrero` after `poncho`.
_HOT_RANK = 15
# Stop words and inflections were 0.9% of the secrets for fitting, and the prior gives them 3%.
_ODD_SECRET = 0.3
# The chance that a row's word is not its base form to the site: `skiing` and `colour`, or `fries`.
_OFTEN_APART, _SELDOM_APART = 0.5, 0.02
# From this chance of being the secret, a word is tried even if the site may refuse it.
_FAIR_CHANCE = 0.03
# A rank read between two knots may be off by this many square roots of it, plus this share of it.
_OFF_ROOTS, _OFF_SHARE = 0.7, 0.002
# Inflections among this many leading candidates give this share of their chance to the base form.
_SHARING, _UNDER_BASE = 50, 0.4


def next_guess(
    models: Models, guesses: Sequence[RankGuess], *, limit: int = 10, **options: Any
) -> Advice:
    """What to try after these guesses. It takes the fields of `Options`."""
    found = position(models, guesses, **options)
    if isinstance(found, Advice):
        return found
    hunt = found.hunt
    picks = best_guesses(hunt, found.belief) if hunt.thorough else discovery(hunt)
    return advice.advise(found, _worth_trying(found, picks), limit)


def position(models: Models, guesses: Sequence[RankGuess], **chosen: Any) -> Position | Advice:
    """How the game stands, or the last word on it if it cannot go on."""
    options = Options(**chosen)
    _check(guesses, options)
    words = vocabulary(usable_spaces(models, options.model)[0])
    name, rows = words.space.name, _distinct(guesses)
    played = [word for word, _ in rows]
    for at, (_, guess) in enumerate(rows):
        if guess.won:
            return advice.victory(played, at, name)

    tried = [*played, *map(fold, options.rejected)]
    evidence, unknown = _evidence(words, rows, options.uncertainty)
    prior = _prior(words, played, tried, options)
    fit = site_fit("contexto", words.space)
    is_hot = any(guess.rank and guess.rank <= _HOT_RANK for guess in guesses)
    own, thorough = partial(_own, words), options.strategy == "bayes"
    hunt = Hunt(words, fit, evidence, prior, own, OWN_SHARE, _USUAL, thorough, is_hot)
    if not advice.can_go_on(hunt):
        return advice.exhausted(name, options)
    ties = advice.tie_notes((word, f"rank {row.rank:,}") for word, row in rows if row.rank)
    remarks = [foreign.WARNING] if foreign.are_foreign(played) else []
    remarks += ties + advice.unknown_note(unknown, name)
    return Position(hunt, _with_bases(hunt, advice.believe(hunt)), tried, remarks)


def _check(guesses: Sequence[RankGuess], options: Options) -> None:
    advice.check_request(len(guesses), options.strategy, STRATEGIES)
    if options.uncertainty is not None and not 1 <= options.uncertainty <= MOST_UNCERTAINTY:
        raise BadInput(
            "For Contexto, `uncertainty` is a factor on ranks from 1 to 1,000. Try 2.",
            field="uncertainty",
        )


def _prior(
    words: Vocabulary, played: Sequence[str], tried: Sequence[str], options: Options
) -> Floats:
    """A row rules out only its own word. The site may rank it apart from its base form."""
    bases = {headword(word): _chance_apart(word) for word in played}
    odds = words.contexto_prior + np.float32(math.log(_ODD_SECRET)) * ~words.lemma
    allowed = words.decent if options.strategy == "bayes" else words.lemma
    return advice.prior(
        words, odds, allowed & options.allowed(words), bases | dict.fromkeys(tried, 0)
    )


def _chance_apart(word: str) -> float:
    is_often_apart = word.endswith("ing") or american(word) == headword(word)
    return _OFTEN_APART if is_often_apart else _SELDOM_APART


def _with_bases(hunt: Hunt, belief: Posterior) -> Posterior:
    """The site may list a secret under its base form, as `blues` under `blue`. Both share it."""
    if belief.on_own_vectors:
        return belief
    places, chances = belief.places, belief.by_place(hunt.words)
    for at in places[:_SHARING][~hunt.words.lemma[places[:_SHARING]]]:
        for base in hunt.words.places_of([headword(hunt.words.word(at))]):
            if base != at and hunt.possible[base]:
                moved = chances[at] * _UNDER_BASE
                chances[[at, base]] += -moved, moved
                places = places if base in places else np.append(places, base)
    places = places[np.argsort(-chances[places], kind="stable")]
    return replace(belief, places=places, chances=chances[places])


def _worth_trying(found: Position, picks: Ints) -> Iterator[int]:
    """The site may refuse a stop word, or take a form for a word that was tried already.

    So these are tried only with a fair chance of winning: `building` can follow `build`.
    """
    words, belief = found.hunt.words, found.belief
    likely = {belief.places[0], *belief.places[belief.chances >= _FAIR_CHANCE]}
    return (
        at
        for at in picks
        if at in likely or (words.lemma[at] and not found.has_tried(words.word(at)))
    )


def _distinct(guesses: Sequence[RankGuess]) -> list[tuple[str, RankGuess]]:
    """Each observation once, in order, under its word or a base form with the same rank."""
    shown = {(fold(guess.word), guess.rank, guess.worse_than) for guess in guesses}
    rows: dict[tuple[str, int | None, int | None], tuple[str, RankGuess]] = {}
    for guess in guesses:
        word, reply = fold(guess.word), (guess.rank, guess.worse_than)
        # The site ranks `burning` apart from `burn`, but `rolling` as `roll`. Equal ranks tell.
        bases = sorted((ENGLISH.lemmas(word) | {headword(word)}) - {word})
        twins = [base for base in bases if (base, *reply) in shown]
        word = twins[0] if twins and guess.rank else word
        rows.setdefault((_ranked_as(word), *reply), (word, guess))
    return list(rows.values())


def _ranked_as(word: str) -> str:
    """The word whose vector best stands for a guess."""
    return word if word.endswith("ing") else headword(word)


def _evidence(
    words: Vocabulary, rows: Sequence[tuple[str, RankGuess]], uncertainty: float | None
) -> tuple[Evidence, list[str]]:
    """The rows that the model knows, and the words of the others."""
    found = [(words.space.row(_ranked_as(word)), guess) for word, guess in rows]
    known = [(row, guess) for row, guess in found if row is not None]
    ranks = np.array([guess.rank or (guess.worse_than or 0) + 0.5 for _, guess in known])
    near = closeness.of_rank(ranks)
    evidence = Evidence(
        words=tuple(guess.word for _, guess in known),
        probes=Probes.at_rows(words, [row for row, _ in known]),
        shown=ranks,
        closeness=near,
        vague=np.array([guess.rank is None for _, guess in known], dtype=bool),
        rounding=near - closeness.of_rank(ranks + _OFF_ROOTS * np.sqrt(ranks) + _OFF_SHARE * ranks),
        doubt=None if uncertainty is None else (near - closeness.of_rank(ranks * uncertainty)) / 2,
    )
    return evidence, [guess.word for row, guess in found if row is None]


def _own(words: Vocabulary, rows: Evidence, secrets: Ints, cosines: Floats) -> Floats:
    return closeness.of_rank(closeness.own_ranks(words, secrets, cosines, rows.shown))
