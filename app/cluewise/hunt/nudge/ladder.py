"""The five steps, from a warmer word to the answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Literal

from cluewise.errors import BadInput
from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import Game
from cluewise.hunt.nudge import theme
from cluewise.hunt.nudge.warmth import Suspects, Warmth
from cluewise.hunt.solver.advice import Advice, Position
from cluewise.hunt.solver.choice import telling_words
from cluewise.vectors.models import Models

Kind = Literal["warmer", "theme", "closer", "letters", "answer", "probe", "none"]

STEPS = ("A warmer word", "A theme", "A much closer word", "Length and first letter", "The answer")
# Below the first chance the solver says that it is unsure, and below the second "probably".
LIKELY, SURE = 0.5, 0.9


@dataclass(frozen=True)
class Nudge:
    """`word` is one to try, if the nudge has one. A `probe` stands in for a step that is unsure."""

    text: str
    kind: Kind
    word: str | None = None
    level: int = 1
    solved: bool = False
    model: str = ""
    warnings: list[str] = field(default_factory=list)


def nudge_for(
    models: Models, game: Game, guesses: Sequence[Any], level: int = 1, **options: Any
) -> Nudge:
    """The step at `level`, given the options of `next_guess`. Only the last names the secret."""
    if not 1 <= level <= len(STEPS):
        raise BadInput(
            f"A nudge's level is from 1 (gentlest) to {len(STEPS)} (the answer), not {level}.",
            field="level",
        )
    position = (contexto if game == "contexto" else semantle).position(models, guesses, **options)
    if isinstance(position, Advice):
        text = "You have found it already." if position.solved else "No word is left to offer."
        given = Nudge(text, "none", solved=position.solved)
    elif not position.hunt.evidence.words:
        step = _likeliest if level == len(STEPS) else _probe
        given = step(position, Suspects.of(position))
    else:
        warmth = Warmth.of(position, Suspects.of(position))
        given = _LADDER[level - 1](warmth) or _probe(position, warmth.suspects)
    return replace(given, level=level, model=position.model, warnings=position.warnings)


def _warmer(warmth: Warmth) -> Nudge | None:
    word, chance = warmth.gentle() or ("", 0)
    if chance < LIKELY:
        return _nearby(warmth, place=1)
    return Nudge(f"Try “{word}”. It {_is(chance)} warmer than your best guess.", "warmer", word)


def _theme(warmth: Warmth) -> Nudge | None:
    if found := theme.kind(warmth):
        return Nudge(f"The secret {_is(found[1])} in the category “{found[0]}”.", "theme")
    if found := theme.theme(warmth):
        return Nudge(f"The secret {_is(found[1])} to do with “{found[0]}”.", "theme")
    if warmth.suspects.chances[0] >= theme.LEAST_CHANCE:
        return Nudge("No theme fits without giving the secret away. Take the next step.", "theme")
    return None


def _closer(warmth: Warmth) -> Nudge | None:
    gentle, _ = warmth.gentle() or ("", 0)
    word, chance = next((pair for pair in warmth.closest() if pair[0] != gentle), ("", 0))
    if chance < LIKELY:
        return _nearby(warmth, place=0)
    return Nudge(f"Try “{word}”. It {_is(chance)} among the closest words.", "closer", word)


def _letters(warmth: Warmth) -> Nudge | None:
    shapes: Counter[tuple[int, str]] = Counter()
    for word, chance in zip(warmth.suspects.words, warmth.suspects.chances, strict=True):
        shapes.update({(len(word), word[0].upper()): chance})
    (length, letter), chance = shapes.most_common(1)[0]
    if chance < LIKELY:
        return None
    has = "has" if chance >= SURE else "probably has"
    return Nudge(f"The secret {has} {length} letters and starts with {letter}.", "letters")


def _answer(warmth: Warmth) -> Nudge:
    return _likeliest(warmth.position, warmth.suspects)


_LADDER: tuple[Callable[[Warmth], Nudge | None], ...] = (
    _warmer,
    _theme,
    _closer,
    _letters,
    _answer,
)


def _likeliest(position: Position, suspects: Suspects) -> Nudge:
    word, chance = suspects.words[0], suspects.chances[0]
    if chance >= LIKELY:
        return Nudge(f"The secret {_is(chance)} “{word}”.", "answer", word)
    odds = f"{chance:.0%}" if chance >= 0.01 else "under 1%"
    text = f"The solver is not sure yet. Its best guess is “{word}”, with a chance of {odds}."
    probe = _probe(position, suspects).word
    return Nudge(f"{text} “{probe}” would tell it more." if probe else text, "answer", word)


def _nearby(warmth: Warmth, place: int) -> Nudge | None:
    """Where the secret is known, and the player's best is as close as a safe word can be."""
    words = [word for word, _ in islice(warmth.closest(), place + 1)]
    if warmth.suspects.chances[0] < LIKELY or not words:
        return None
    text = f"Your best guess is hard to beat without the secret. “{words[-1]}” is close too."
    return Nudge(text, "probe", words[-1])


def _probe(position: Position, suspects: Suspects) -> Nudge:
    words = map(position.hunt.words.word, telling_words(position.hunt, position.belief))
    word = next((w for w in words if not position.has_tried(w) and suspects.is_safe(w)), None)
    if word is None:
        return Nudge("The solver is not sure yet. Make another guess, and ask again.", "probe")
    text = f"The solver is not sure yet. Try “{word}”: its result will tell a lot. Then ask again."
    return Nudge(text, "probe", word)


def _is(chance: float) -> str:
    return "is" if chance >= SURE else "is probably"
