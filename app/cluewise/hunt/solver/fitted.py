"""The few dozen numbers that `scripts/fit_hunt.py` fits to recorded games."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cluewise.hunt.guesses import Game
from cluewise.vectors.space import Space

PATH = Path(__file__).with_name("fitted.json")


@dataclass(frozen=True)
class SiteFit:
    """How a site's closeness follows from vectors that are not its own.

    `weights` go with `closeness.TERMS`. The site's errors have the scale `noise`, and are shared
    between guesses: `shared` by all, `kindred` by similar words, `common` by equally common ones.
    """

    weights: dict[str, float]
    merges_forms: bool  # a guess is as close as the closest of its forms
    noise: float
    shared: float
    kindred: float
    common: float


@dataclass(frozen=True)
class StoryFit:
    """Semantle's nearest, tenth and thousandth scores over all secrets, and ours beside them.

    `agreements` are correlations. `same_nearest` is how often our nearest score is the site's.
    """

    means: list[float]
    deviations: list[float]
    agreements: list[float]
    same_nearest: float


def prior_weights(game: Game) -> dict[str, float]:
    """What each of `words.TRAITS` adds to the log odds of being the secret."""
    return dict(_fitted()[game]["prior"])


def site_fit(game: Game, space: Space) -> SiteFit:
    return SiteFit(**_fitted()[game][kind_of(space)])


def story_fit(*, site_vectors: bool) -> StoryFit:
    return StoryFit(**_fitted()["story"]["site" if site_vectors else "other"])


def kind_of(space: Space) -> str:
    return "companion" if space.encoder else "word_model"


@cache
def _fitted() -> Any:
    return json.loads(PATH.read_text(encoding="utf-8"))
