"""The Semantle solver: from scores to the next word."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, get_args

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import ROUNDING, ScoreGuess, Story
from cluewise.hunt.solver import advice, closeness
from cluewise.hunt.solver.advice import Advice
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
# The middle score of people's guesses, and how widely their closeness varies.
_USUAL = (float(closeness.of_score(9)), 0.25)


def next_guess(
    models: Models,
    guesses: Sequence[ScoreGuess],
    *,
    model: str | None = None,
    rejected: Iterable[str] = (),
    strategy: str = "bayes",
    nouns_only: bool = False,
    uncertainty: float | None = None,
    limit: int = 10,
    story: Story | None = None,
) -> Advice:
    """What to try after these guesses. Scores may be off by `uncertainty` points either way."""
    advice.check_request(len(guesses), strategy, STRATEGIES)
    if uncertainty is not None and not 0 <= uncertainty <= MOST_UNCERTAINTY:
        raise BadInput(
            "For Semantle, `uncertainty` is in score points from 0 to 100. Try 5.",
            field="uncertainty",
        )
    spaces = scoring_spaces(models, model)
    rows = list({(spelling(guess.word), guess.similarity): guess for guess in guesses}.values())
    played = [spelling(guess.word) for guess in rows]
    for at, guess in enumerate(rows):
        if guess.won:
            return advice.victory(played, at, spaces[0].name)

    gone = [*played, *(fold(guess.word) for guess in rows), *map(fold, rejected)]
    hunts = [_hunt(space, rows, story, gone, nouns_only, uncertainty) for space in spaces]
    hunts = [
        replace(h, thorough=strategy == "bayes") for h in hunts if h.possible[:CORE_WORDS].any()
    ]
    if not hunts:
        return advice.exhausted(spaces[0].name)
    hunt, belief = _best_fit(hunts)
    picks = best_guesses(hunt, belief) if strategy == "bayes" else score_filter(hunt, uncertainty)
    given = advice.advise(hunt, belief, picks, limit)
    unknown = [guess.word for guess in rows if guess.word not in hunt.evidence.words]
    return replace(given, warnings=given.warnings + advice.unknown_note(unknown, given.model))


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
    gone: Sequence[str],
    nouns_only: bool,
    uncertainty: float | None,
) -> Hunt:
    words, is_site = vocabulary(space), space.is_word2vec
    odds = words.semantle_prior + log_odds(words, story_fit(site_vectors=is_site), story, rows)
    fit_to_say = words.decent.copy()
    if is_site and len(rows) >= 2:
        fit_to_say[words.places_of(_FRANK_WORDS.split())] = True
    possible = advice.without(words, fit_to_say & (words.noun | (not nouns_only)), gone)
    prior = np.where(possible, odds, -np.inf)
    share = SITE_SHARE if is_site else OTHER_SHARE
    fit = site_fit("semantle", words.space)
    return Hunt(words, fit, _evidence(words, rows, uncertainty), prior, _own, share, _USUAL)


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
