"""A spymaster's own clue, weighed as ours are."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cluewise.codenames.board import Card, Number, Variant
from cluewise.codenames.cautions import refuse_other_scripts
from cluewise.codenames.guesser import clue_warnings
from cluewise.codenames.listener import Listener
from cluewise.codenames.referee import judge_clue
from cluewise.codenames.spymaster.advice import board_warnings, wanted_number
from cluewise.codenames.spymaster.candidates import Candidates
from cluewise.codenames.spymaster.choice import pointed_at
from cluewise.codenames.spymaster.clue import ScoredClue
from cluewise.codenames.spymaster.position import position_of
from cluewise.errors import BadInput


def score_clue(
    listener: Listener,
    cards: Iterable[Card],
    team: str | None,
    clue: str,
    number: Number | None = None,
    *,
    targets: Sequence[str] = (),
    variant: Variant = "classic",
) -> ScoredClue:
    """With no number and no `targets`, or with `unlimited`, it is for the cards that it points at.

    An illegal clue gets its odds too, since a table may allow it.
    """
    position = position_of(cards, team, variant, targets)
    refuse_other_scripts(position.words)
    verdict = judge_clue(clue, position.cards, listener, number)
    if verdict.number == 0:
        message = "A clue for 0 has no targets to score. Give the number of cards that it is for."
        raise BadInput(message, field="number")
    warnings = clue_warnings(listener, verdict.clue) + board_warnings(listener, position)
    asked = wanted_number(position, None if verdict.number == "unlimited" else verdict.number)
    pulls = listener.pulls([verdict.clue], position.words).T
    found = Candidates.weighed(listener, position, [verdict.clue], pulls, len(position.aimed))
    scored = replace(found.clue(0, asked or pointed_at(found, pulls)), word=verdict.clue)
    return ScoredClue(
        **vars(scored),
        legal=verdict.legal,
        reason=verdict.reason,
        warnings=warnings,
        language=listener.language.code,
    )
