"""The assistant's clues in a room: for bots, for the review, and for a spymaster who asks."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from cluewise.codenames.board import Number, Variant
from cluewise.codenames.listener import Listener
from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Side
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.spymaster.clue import Clue
from cluewise.codenames.spymaster.score import score_clue
from cluewise.errors import BadInput, Forbidden
from cluewise.rooms import log
from cluewise.rooms.packs import Pack, clue_words
from cluewise.rooms.room import AnyGame, Hint, Room
from cluewise.rooms.seats import Seat

SUGGESTIONS = 4


class Help(BaseModel):
    clues: list[Clue] = Field(description="Suggestions, best first, or just the clue that was sent")
    warnings: list[str]


def best_clue(
    listener: Listener, game: AnyGame, packs: Sequence[Pack] = (), number: int | None = None
) -> Hint | None:
    """The assistant's clue for the side whose turn it is, unless the model has none."""
    try:
        (clue,) = _suggestions(listener, game, packs, 1, number).clues
    except BadInput:
        return None
    return Hint.model_validate(clue, from_attributes=True)


def require_help(room: Room, seat: Seat) -> None:
    if not room.spymaster_help:
        message = "Help for spymasters is off in this room. Ask the host to switch it on."
        raise Forbidden(message, code="no_help")
    if "clue" not in seat.moves(room.game):
        raise Forbidden("Help is for whoever must give a clue now.", code="not_your_turn")


def advise(
    listener: Listener, room: Room, side: Side, word: str | None, number: Number | None
) -> Help:
    """Suggestions, or the odds of the spymaster's own `word`."""
    game = replace(room.game, turn=side)
    if word is None:
        return _suggestions(listener, game, room.packs, SUGGESTIONS)
    team, variant = _seen_as(game)
    scored = score_clue(listener, game.board(side), team, word, number, variant=variant)
    verdict = judge_clue(word, game.board(), listener, number, house_rules=room.house_rules)
    objections = [verdict.reason] if room.referee and not verdict.legal else []
    return Help(clues=[scored], warnings=objections + scored.warnings)


def own_up(room: Room, seat: Seat, word: str | None) -> None:
    """The log says that help was used, once for each kind in a turn, but never for which word."""
    what = "asked the assistant for clues" if word is None else "had the assistant score a clue"
    entry = log.did(seat, what, "help")
    if entry not in log.since_last_move(room.entries):
        room.record(entry)


def _suggestions(
    listener: Listener, game: AnyGame, packs: Sequence[Pack], limit: int, number: int | None = None
) -> Help:
    team, variant = _seen_as(game)
    found = give_clues(
        listener,
        game.board(game.turn),
        team,
        variant=variant,
        number=number,
        avoid=[given.word for given in game.clues],
        turns_left=game.tokens_left if isinstance(game, Duet) else None,
        limit=limit,
        among=clue_words(packs),
    )
    return Help(clues=found.clues, warnings=found.warnings)


def _seen_as(game: AnyGame) -> tuple[str | None, Variant]:
    """To a spymaster, a co-operative game is a classic one."""
    return (None, "duet") if isinstance(game, Duet) else (game.turn, "classic")
