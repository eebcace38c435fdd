"""What Semantle's story line, `n/1000` and `(cold)` say of the secret, whatever was guessed.

Each tells how high the scores run around the secret, and words differ much in that.
"""

import math
from collections.abc import Sequence

import numpy as np

from cluewise.hunt.guesses import FOUND, ROUNDING, ScoreGuess, Story
from cluewise.hunt.solver.fitted import StoryFit
from cluewise.hunt.vocabulary import Vocabulary
from cluewise.vectors.arrays import Floats
from cluewise.vectors.curves import expit

STORY_RANKS = (1, 10, 1_000)
# The site ranks more words than we do: its thousandth is about our 250th.
_RANK_POWER = 0.8
# The chance that a score says nothing, which bounds the harm of a wrong one.
_IDLE = 0.1
# The words whose neighbourhoods count as usual.
_USUAL_WORDS = 5_000
# The logistic curve at this slope is close to the normal one.
_LOGISTIC = 1.7
# Scores of like rank say the same thing. The best and worst both count only this many times apart.
_RANKS_APART = 10
# A score further than this from the usual must not outweigh the guesses.
_MOST_DEVIATIONS = 3


def log_odds(
    words: Vocabulary, fit: StoryFit, story: Story | None, guesses: Sequence[ScoreGuess]
) -> Floats:
    """What to add to each word's log prior."""
    ranked = sorted((FOUND - g.percentile, g.similarity) for g in guesses if g.percentile)
    cold = [guess.similarity for guess in guesses if guess.cold]
    if story:
        marks = list(zip(STORY_RANKS, (story.nearest, story.tenth, story.thousandth), strict=True))
    else:
        marks = ranked[:1] + [mark for mark in ranked[-1:] if mark[0] > _RANKS_APART * ranked[0][0]]
    odds = [_at_rank(words, fit, rank, score) for rank, score in marks]
    if cold and not marks:
        odds.append(_above(words, fit, max(cold)))
    total = np.zeros(len(words.rows), dtype=np.float32)
    for factor in odds:
        total += np.log(_IDLE + (1 - _IDLE) * factor)
    return total


def crowding(words: Vocabulary, rank: int) -> Floats:
    """How high each word's own score at the site's `rank` is, in standard deviations."""
    cosines = words.nearest if rank == 1 else words.cosines_at(rank**_RANK_POWER)
    usual = cosines[:_USUAL_WORDS]
    standard: Floats = (cosines - usual.mean()) / (usual.std() + 1e-6)
    return standard


def _at_rank(words: Vocabulary, fit: StoryFit, rank: int, score: float) -> Floats:
    """How much likelier each secret makes this score at this rank than secrets do on the whole."""
    mean, deviation, agreement = _fit_at(fit, rank)
    shown, rest = (score - mean) / deviation, (1 - agreement**2) ** 0.5
    error = (shown - agreement * crowding(words, rank)) / rest
    odds: Floats = np.exp((min(shown**2, _MOST_DEVIATIONS**2) - error**2) / 2) / rest
    if rank > 1:
        return odds
    same = np.abs(100 * words.nearest - score) <= ROUNDING
    by_chance = max(same[:_USUAL_WORDS].mean(), 1 / _USUAL_WORDS)
    either: Floats = (1 - fit.same_nearest) * odds + fit.same_nearest * same / by_chance
    return either


def _above(words: Vocabulary, fit: StoryFit, score: float) -> Floats:
    """The same for a thousandth score that is above a cold one."""
    mean, deviation, agreement = _fit_at(fit, STORY_RANKS[-1])
    shown = min((score - mean) / deviation, _MOST_DEVIATIONS)
    margin = (agreement * crowding(words, STORY_RANKS[-1]) - shown) / (1 - agreement**2) ** 0.5
    odds: Floats = expit(_LOGISTIC * margin) * (1 + math.exp(_LOGISTIC * shown))
    return odds


def _fit_at(fit: StoryFit, rank: int) -> list[float]:
    figures = (fit.means, fit.deviations, fit.agreements)
    return [float(np.interp(np.log(rank), np.log(STORY_RANKS), values)) for values in figures]
