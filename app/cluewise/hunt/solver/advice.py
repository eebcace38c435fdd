"""What both solvers give back, and the steps that they share."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import MOST_GUESSES
from cluewise.hunt.options import Options
from cluewise.hunt.solver.posterior import Hunt, Posterior, posterior
from cluewise.hunt.vocabulary import CORE_WORDS, MOST_WORDS, Vocabulary
from cluewise.hunt.words import headword
from cluewise.language.english import ENGLISH
from cluewise.vectors.arrays import Flags, Floats

# After this many guesses, rare words are weighed even if a common one still fits.
PATIENCE = 40
# So few words, as when the first letter is known, are all weighed from the start.
_FEW_WORDS = 6_000
_MOST_NAMED = 8
_MOST_TIES = 3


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


@dataclass(frozen=True)
class Position:
    """A game that can go on, and what the solver makes of it."""

    hunt: Hunt
    belief: Posterior
    tried: Sequence[str]  # guessed or refused
    remarks: list[str]  # on the rows themselves

    @property
    def model(self) -> str:
        return self.hunt.words.space.name

    @property
    def doubtful(self) -> list[str]:
        return list(dict.fromkeys(self.belief.doubtful))

    @property
    def warnings(self) -> list[str]:
        named = _named(self.doubtful)
        note = f"Check {named}: no likely secret fits, so the solver all but ignored it."
        return [note, *self.remarks] if named else self.remarks

    def has_tried(self, word: str) -> bool:
        """Whether the word, or another form of it, was tried."""
        return not self._bases.isdisjoint(ENGLISH.lemmas(word))

    @cached_property
    def _bases(self) -> set[str]:
        return {base for word in self.tried for base in (headword(word), *ENGLISH.lemmas(word))}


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


def prior(words: Vocabulary, odds: Floats, allowed: Flags, chances: Mapping[str, float]) -> Floats:
    """The log odds of the allowed words. `chances` scales those of some, and 0 rules one out."""
    left = np.where(allowed, odds, -np.inf)
    for word, chance in chances.items():
        left[words.places_of([word])] += math.log(chance) if chance else -np.inf
    return left


def can_go_on(hunt: Hunt) -> bool:
    return bool(hunt.possible[: None if hunt.thorough else CORE_WORDS].any())


def believe(hunt: Hunt) -> Posterior:
    """The posterior over common words, or over all if no common word explains the game."""
    if not hunt.thorough:
        return posterior(hunt, CORE_WORDS)
    if np.count_nonzero(hunt.possible) > _FEW_WORDS and len(hunt.evidence.words) < PATIENCE:
        belief = posterior(hunt, CORE_WORDS)
        # Where the rows should fit exactly, any misfit may mean that the secret is rare.
        strict = belief.exact or (hunt.expects_own and hunt.evidence.doubt is None)
        if not strict or (belief.exact and not belief.doubtful):
            return belief
    return posterior(hunt, MOST_WORDS)


def advise(position: Position, picks: Iterable[int], limit: int) -> Advice:
    """`picks` are the places that a strategy would try, best first."""
    words, belief = position.hunt.words, position.belief
    chances = belief.by_place(words)

    def listed(places: Iterable[int]) -> list[Chance]:
        first = islice(places, limit)
        return [Chance(words.word(at), min(1.0, float(chances[at]))) for at in first]

    return Advice(
        listed(picks),
        listed(belief.places),
        position.doubtful,
        model=position.model,
        warnings=position.warnings,
    )


def exhausted(model: str, options: Options) -> Advice:
    note = f"Every word that {model} could suggest has been tried. Install a larger model."
    if options.length or options.initial:
        note = "No untried word has the length and first letter that you gave. Check them."
    return Advice([], [], model=model, warnings=[note])


def tie_notes(places: Iterable[tuple[str, str]]) -> list[str]:
    """Warnings for different words in one place, from pairs such as ("cake", "rank 144")."""
    holders: dict[str, dict[str, str]] = defaultdict(dict)
    for word, place in places:
        holders[place].setdefault(ENGLISH.stem(headword(word)), word)
    return [
        f"Check {_named(list(words.values()))}: the site gives {place} to only one word."
        for place, words in holders.items()
        if len(words) > 1
    ][:_MOST_TIES]


def unknown_note(unknown: Sequence[str], model: str) -> list[str]:
    """The warning, if one is due, that some rows could not be used."""
    if not unknown:
        return []
    return [f"{model} does not know {_named(unknown)}, so the advice rests on the other guesses."]


def _named(words: Sequence[str]) -> str:
    shown = ", ".join(f"“{word}”" for word in words[:_MOST_NAMED])
    return f"{shown} and {len(words) - _MOST_NAMED} more" if len(words) > _MOST_NAMED else shown
