"""The public functions. docs/python.md describes them."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import InstanceOf

from cluewise.arguments import (
    AnyBoard,
    AnyCase,
    AnyClues,
    AnyCount,
    AnyListener,
    AnyNumber,
    AnyRanks,
    AnyScores,
    AnyStory,
    AnyWords,
    checked,
)
from cluewise.codenames import guesser, paste, referee
from cluewise.codenames.board import Risk, Team, Variant
from cluewise.codenames.spymaster import advice, score
from cluewise.codenames.spymaster.clue import Clues, ScoredClue, Strategy
from cluewise.engine import Engine
from cluewise.hunt import contexto, semantle
from cluewise.hunt.nudge.ladder import Nudge, nudge_for
from cluewise.hunt.solver.advice import Advice
from cluewise.language.registry import language_of
from cluewise.settings import Settings

# Duet has no teams, and goes by the cards whatever is named.
_Team = Annotated[Team | str | None, AnyCase]


@checked
def open_models(home: str | Path | None = None) -> Engine:
    """The models under `home`, or else under CLUEWISE_HOME."""
    return Engine(Path(home) if home else Settings.load().home)


@checked
def parse_board(text: str) -> paste.Pasted:
    """The cards in a paste, as they were spelt."""
    return paste.parse_board(text)


@checked
def give_clues(
    mix: AnyListener,
    cards: AnyBoard,
    team: _Team = None,
    *,
    variant: Variant = "classic",
    number: AnyCount | None = None,
    targets: AnyWords = (),
    avoid: AnyWords = (),
    risk: Risk = "normal",
    strategy: Strategy = "listener",
    limit: AnyCount = 10,
    allow_offensive: bool = False,
    turns_left: AnyCount | None = None,
    language: str | None = None,
) -> Clues:
    """The best clues for `team`, with their odds. `turns_left` is Duet's timer tokens."""
    given = advice.give_clues(
        mix.for_cards(cards.cards, language),
        cards.cards,
        team,
        variant=variant,
        number=number,
        targets=targets,
        avoid=avoid,
        risk=risk,
        strategy=strategy,
        limit=limit,
        allow_offensive=allow_offensive,
        turns_left=turns_left,
    )
    return replace(given, warnings=cards.warnings + given.warnings)


@checked
def score_clue(
    mix: AnyListener,
    cards: AnyBoard,
    team: _Team,
    clue: str,
    number: AnyNumber | None = None,
    *,
    targets: AnyWords = (),
    variant: Variant = "classic",
    language: str | None = None,
) -> ScoredClue:
    """A clue of your own, with the odds that `give_clues` would show for it."""
    mix = mix.for_cards(cards.cards, language)
    scored = score.score_clue(
        mix, cards.cards, team, clue, number, targets=targets, variant=variant
    )
    return replace(scored, warnings=cards.warnings + scored.warnings)


@checked
def rank_guesses(
    mix: AnyListener,
    cards: AnyBoard,
    clue: str,
    number: AnyNumber | None = None,
    earlier: AnyClues = (),
    *,
    risk: Risk = "normal",
    language: str | None = None,
) -> guesser.Guesses:
    """What to touch for a clue. `earlier` are the team's own earlier clues."""
    mix = mix.for_cards(cards.cards, language)
    ranked = guesser.rank_guesses(mix, cards.cards, clue, number, earlier, risk=risk)
    return replace(ranked, warnings=cards.warnings + ranked.warnings)


@checked
def judge_clue(
    clue: str, cards: AnyBoard, mix: AnyListener | None = None, *, language: str | None = None
) -> referee.Verdict:
    """Rule on a clue. With `mix`, meaning tells true compounds from chance overlaps."""
    spoken = language_of([card.word for card in cards.cards], language)
    listener = mix and mix.for_cards(cards.cards, spoken.code)
    return referee.judge_clue(clue, cards.cards, listener, language=spoken)


@checked
def contexto_next(
    models: InstanceOf[Engine],
    guesses: AnyRanks,
    *,
    model: str | None = None,
    rejected: AnyWords = (),
    strategy: str = "bayes",
    nouns_only: bool = False,
    uncertainty: float | None = None,
    limit: AnyCount = 10,
    length: AnyCount | None = None,
    first_letter: str | None = None,
) -> Advice:
    """What to try after these guesses. `uncertainty` is a factor by which ranks may be off."""
    return contexto.next_guess(
        models,
        guesses,
        model=model,
        rejected=rejected,
        strategy=strategy,
        nouns_only=nouns_only,
        uncertainty=uncertainty,
        limit=limit,
        length=length,
        first_letter=first_letter,
    )


@checked
def semantle_next(
    models: InstanceOf[Engine],
    guesses: AnyScores,
    *,
    model: str | None = None,
    rejected: AnyWords = (),
    strategy: str = "bayes",
    nouns_only: bool = False,
    uncertainty: float | None = None,
    limit: AnyCount = 10,
    story: AnyStory | None = None,
    length: AnyCount | None = None,
    first_letter: str | None = None,
) -> Advice:
    """What to try after these guesses. Scores may be off by `uncertainty` points either way."""
    return semantle.next_guess(
        models,
        guesses,
        model=model,
        rejected=rejected,
        strategy=strategy,
        nouns_only=nouns_only,
        uncertainty=uncertainty,
        limit=limit,
        story=story,
        length=length,
        first_letter=first_letter,
    )


@checked
def contexto_nudge(
    models: InstanceOf[Engine],
    guesses: AnyRanks,
    level: AnyCount = 1,
    *,
    model: str | None = None,
    rejected: AnyWords = (),
    nouns_only: bool = False,
    uncertainty: float | None = None,
    length: AnyCount | None = None,
    first_letter: str | None = None,
) -> Nudge:
    """Help that keeps the secret: from level 1, a warmer word, up to 5, which is the answer."""
    return nudge_for(
        models,
        "contexto",
        guesses,
        level,
        model=model,
        rejected=rejected,
        nouns_only=nouns_only,
        uncertainty=uncertainty,
        length=length,
        first_letter=first_letter,
    )


@checked
def semantle_nudge(
    models: InstanceOf[Engine],
    guesses: AnyScores,
    level: AnyCount = 1,
    *,
    model: str | None = None,
    rejected: AnyWords = (),
    nouns_only: bool = False,
    uncertainty: float | None = None,
    story: AnyStory | None = None,
    length: AnyCount | None = None,
    first_letter: str | None = None,
) -> Nudge:
    """Help that keeps the secret: from level 1, a warmer word, up to 5, which is the answer."""
    return nudge_for(
        models,
        "semantle",
        guesses,
        level,
        model=model,
        rejected=rejected,
        nouns_only=nouns_only,
        uncertainty=uncertainty,
        story=story,
        length=length,
        first_letter=first_letter,
    )
