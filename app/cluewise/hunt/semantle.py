"""The Semantle solver: from scores to the next word."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, get_args

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import ROUNDING, ScoreGuess, Story
from cluewise.hunt.options import Options
from cluewise.hunt.solver import advice, closeness
from cluewise.hunt.solver.advice import Advice, Position
from cluewise.hunt.solver.choice import best_guesses
from cluewise.hunt.solver.closeness import Probes
from cluewise.hunt.solver.evidence import Evidence
from cluewise.hunt.solver.fitted import site_fit, story_fit
from cluewise.hunt.solver.posterior import Hunt, Posterior, posterior
from cluewise.hunt.solver.story import log_odds
from cluewise.hunt.solver.strategies import score_filter
from cluewise.hunt.vocabulary import CORE_WORDS, Vocabulary, usable_spaces, vocabulary
from cluewise.hunt.words import american
from cluewise.text import fold, tidy
from cluewise.vectors.arrays import Floats, Ints
from cluewise.vectors.models import Models
from cluewise.vectors.space import Space

Strategy = Literal["bayes", "filter"]
STRATEGIES: tuple[str, ...] = get_args(Strategy)
MOST_UNCERTAINTY = 100
# The chance that scores come from a model: if it is the site's own, and if it is any other.
SITE_SHARE, OTHER_SHARE = 0.95, 0.05
# With this many guesses in lower case, a capital is no habit of the keyboard.
_PLAIN_GUESSES = 3
# Profanity lists hold these plain words. They are named only once exact scores can point to them.
_FRANK_WORDS = "sex sexual sexually sexy nude homosexual rape slave cocaine heroin damn"
_FRANK_ROWS = 2
# The middle score of people's guesses, and how widely their closeness varies.
_USUAL = (float(closeness.of_score(9)), 0.25)
# The chance that the site's table of British spellings lacks one of ours.
_SPELT_APART = 0.02
# From this place on, the secret may be a rare word.
_HOT_PERCENTILE = 990


def next_guess(
    models: Models, guesses: Sequence[ScoreGuess], *, limit: int = 10, **options: Any
) -> Advice:
    """What to try after these guesses. It takes `story`, and the fields of `Options`."""
    found = position(models, guesses, **options)
    if isinstance(found, Advice):
        return found
    hunt, uncertainty = found.hunt, options.get("uncertainty")
    picks = best_guesses(hunt, found.belief) if hunt.thorough else score_filter(hunt, uncertainty)
    return advice.advise(found, _worth_trying(found, picks), limit)


def position(
    models: Models, guesses: Sequence[ScoreGuess], story: Story | None = None, **chosen: Any
) -> Position | Advice:
    """How the game stands, or the last word on it if it cannot go on."""
    options = Options(**chosen)
    _check(guesses, options)
    spaces = scoring_spaces(models, options.model)
    rows = list({(spelling(guess.word), guess.similarity): guess for guess in guesses}.values())
    played = [spelling(guess.word) for guess in rows]
    for at, guess in enumerate(rows):
        if guess.won:
            return advice.victory(played, at, spaces[0].name)

    tried = [*(fold(guess.word) for guess in guesses), *map(fold, options.rejected)]
    chances = dict.fromkeys(played, _SPELT_APART) | dict.fromkeys(tried, 0.0)
    hunts = [_hunt(space, rows, story, chances, options) for space in spaces]
    hunts = [hunt for hunt in hunts if advice.can_go_on(hunt)]
    if not hunts:
        return advice.exhausted(spaces[0].name, options)
    hunt, belief = _best_fit(hunts)
    unknown = [guess.word for guess in rows if guess.word not in hunt.evidence.words]
    ties = advice.tie_notes((fold(r.word), f"{r.percentile}/1000") for r in rows if r.percentile)
    return Position(hunt, belief, tried, ties + advice.unknown_note(unknown, hunt.words.space.name))


def _check(guesses: Sequence[ScoreGuess], options: Options) -> None:
    advice.check_request(len(guesses), options.strategy, STRATEGIES)
    if options.uncertainty is not None and not 0 <= options.uncertainty <= MOST_UNCERTAINTY:
        raise BadInput(
            "For Semantle, `uncertainty` is in score points from 0 to 100. Try 5.",
            field="uncertainty",
        )


def _worth_trying(found: Position, picks: Ints) -> Iterator[int]:
    """Another spelling of a guess would most likely be a repeat, so it must lead to be tried."""
    respelt = set(found.hunt.words.places_of(map(american, found.tried)))
    return (at for at in picks if at == found.belief.places[0] or at not in respelt)


def scoring_spaces(models: Models, name: str | None = None) -> list[Space]:
    """The models that the scores may come from, the site's own first."""
    spaces = usable_spaces(models, name)
    word_models = [space for space in spaces if not space.encoder]
    return sorted(word_models or spaces, key=lambda space: not space.is_word2vec)


def spelling(word: str) -> str:
    """The word that the site scores for a guess."""
    return american(fold(word))


def _best_fit(hunts: Sequence[Hunt]) -> tuple[Hunt, Posterior]:
    """The model that explains the scores best. The first needs no rival if it is exact."""
    first = advice.believe(hunts[0])
    if first.exact or len(hunts) == 1:
        return hunts[0], first
    # A model that lacks a guessed word must not gain by having less to explain.
    shared = set.intersection(*(set(hunt.evidence.words) for hunt in hunts))
    fair = [replace(hunt, evidence=hunt.evidence.only(shared)) for hunt in hunts]
    odds = [posterior(hunt, CORE_WORDS).log_evidence + math.log(hunt.own_share) for hunt in fair]
    best = int(np.argmax(odds))
    return hunts[best], advice.believe(hunts[best]) if best else first


def _hunt(
    space: Space,
    rows: Sequence[ScoreGuess],
    story: Story | None,
    chances: Mapping[str, float],
    options: Options,
) -> Hunt:
    words, is_site = vocabulary(space), space.is_word2vec
    odds = words.semantle_prior + log_odds(words, story_fit(site_vectors=is_site), story, rows)
    fit_to_say = words.decent.copy()
    if is_site and len(rows) >= _FRANK_ROWS:
        fit_to_say[words.places_of(_FRANK_WORDS.split())] = True
    prior = advice.prior(words, odds, fit_to_say & options.allowed(words), chances)
    share = SITE_SHARE if is_site else OTHER_SHARE
    fit, evidence = site_fit("semantle", words.space), _evidence(words, rows, options.uncertainty)
    is_hot = any((row.percentile or 0) >= _HOT_PERCENTILE for row in rows)
    thorough = options.strategy == "bayes"
    is_rounded = all(row.similarity == round(row.similarity) for row in rows)
    return Hunt(words, fit, evidence, prior, _own, share, _USUAL, thorough, is_hot, is_rounded)


def _scored_rows(space: Space, typed: Sequence[str]) -> list[int | None]:
    """The site scores `Apple` apart from `apple`. A capital counts if other guesses have none."""
    meant = space.is_word2vec and sum(word.islower() for word in typed) >= _PLAIN_GUESSES
    return [
        space.index.get(tidy(word).replace(" ", "_"))
        if meant and not word.islower()
        else space.row(spelling(word))
        for word in typed
    ]


def _evidence(words: Vocabulary, rows: Sequence[ScoreGuess], uncertainty: float | None) -> Evidence:
    found = zip(_scored_rows(words.space, [guess.word for guess in rows]), rows, strict=True)
    known = [(row, guess) for row, guess in found if row is not None]
    scores = np.array([guess.similarity for _, guess in known])
    near = closeness.of_score(scores)
    return Evidence(
        words=tuple(guess.word for _, guess in known),
        probes=Probes.at_rows(words, [row for row, _ in known]),
        shown=scores,
        closeness=near,
        vague=np.zeros(len(known), dtype=bool),
        rounding=closeness.of_score(scores + ROUNDING) - near,
        doubt=None if uncertainty is None else closeness.of_score(scores + uncertainty / 2) - near,
    )


def _own(rows: Evidence, secrets: Ints, cosines: Floats) -> Floats:
    return closeness.of_score(100 * cosines)
