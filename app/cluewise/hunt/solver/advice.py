"""What both solvers give back, and the steps that they share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import MOST_GUESSES
from cluewise.hunt.solver.posterior import Hunt, Posterior, posterior
from cluewise.hunt.vocabulary import CORE_WORDS, MOST_WORDS, Vocabulary
from cluewise.vectors.arrays import Flags

# After this many guesses, rare words are weighed even if a common one still fits.
PATIENCE = 40
_MOST_NAMED = 8


@dataclass(frozen=True)
class Chance:
    word: str
    probability: float  # of being the secret


@dataclass(frozen=True)
class Advice:
    """Words to try and the likeliest secrets, best first. `solved_in` ignores repeats."""

    suggestions: list[Chance]
    candidates: list[Chance]
    doubtful: list[str] = field(default_factory=list)
    solved: bool = False
    solved_in: int | None = None
    model: str = ""
    warnings: list[str] = field(default_factory=list)

    def counted_by_site(self, won_at: int | None) -> "Advice":
        """The site's own number for the winning guess holds even if a paste lacks some rows."""
        return replace(self, solved_in=self.solved_in and max(self.solved_in, won_at or 0))


def check_request(count: int, strategy: str, strategies: Sequence[str]) -> None:
    if count > MOST_GUESSES:
        raise BadInput(
            f"{count:,} guesses are too many. Send the best {MOST_GUESSES:,}.", field="guesses"
        )
    if strategy not in strategies:
        raise BadInput(
            f"There is no strategy {strategy!r} for this game. Use {' or '.join(strategies)}.",
            field="strategy",
        )


def victory(played: Sequence[str], winner: int, model: str) -> Advice:
    """The advice once `played[winner]` has won. Later guesses do not change the count."""
    count = len(set(played[: winner + 1]))
    return Advice([], [Chance(played[winner], 1.0)], solved=True, solved_in=count, model=model)


def without(words: Vocabulary, flags: Flags, gone: Iterable[str]) -> Flags:
    """A copy of `flags` with these words turned off."""
    left = flags.copy()
    left[words.places_of(gone)] = False
    return left


def believe(hunt: Hunt) -> Posterior:
    """The posterior over common words, or over all if no common word explains the game."""
    if not hunt.thorough:
        return posterior(hunt, CORE_WORDS)
    if len(hunt.evidence.words) < PATIENCE:
        belief = posterior(hunt, CORE_WORDS)
        # Where the rows should fit exactly, any misfit may mean that the secret is rare.
        strict = belief.exact or (hunt.own_share > 0.5 and hunt.evidence.doubt is None)
        if not strict or (belief.exact and not belief.doubtful):
            return belief
    return posterior(hunt, MOST_WORDS)


def advise(hunt: Hunt, belief: Posterior, picks: Iterable[int], limit: int) -> Advice:
    """`picks` are the places that a strategy would try, best first."""
    chances = np.zeros(len(hunt.prior))
    chances[belief.places] = belief.chances

    def listed(places: Iterable[int]) -> list[Chance]:
        first = islice(places, limit)
        return [Chance(hunt.words.word(at), min(1.0, float(chances[at]))) for at in first]

    doubtful = list(dict.fromkeys(belief.doubtful))
    note = f"Check {_named(doubtful)}: no likely secret fits, so the solver all but ignored it."
    return Advice(
        listed(picks),
        listed(belief.places),
        doubtful,
        model=hunt.words.space.name,
        warnings=[note] if doubtful else [],
    )


def exhausted(model: str) -> Advice:
    note = f"Every word that {model} could suggest has been tried. Install a larger model."
    return Advice([], [], model=model, warnings=[note])


def unknown_note(unknown: Sequence[str], model: str) -> list[str]:
    """The warning, if one is due, that some rows could not be used."""
    if not unknown:
        return []
    return [f"{model} does not know {_named(unknown)}, so the advice rests on the other guesses."]


def _named(words: Sequence[str]) -> str:
    shown = ", ".join(f"“{word}”" for word in words[:_MOST_NAMED])
    return f"{shown} and {len(words) - _MOST_NAMED} more" if len(words) > _MOST_NAMED else shown
