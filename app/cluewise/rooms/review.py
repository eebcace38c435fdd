"""Looking back on a finished game, clue by clue."""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel, Field

from cluewise.codenames.board import Color, Number
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Side, Touch
from cluewise.errors import Conflict, NotFound
from cluewise.rooms.cards import RoomCard, cards_for
from cluewise.rooms.hints import best_clue
from cluewise.rooms.packs import Pack
from cluewise.rooms.room import Hint, Played, Room


class Touched(BaseModel):
    team: Side
    word: str
    color: Color


class ReviewedClue(BaseModel):
    team: Side
    word: str
    number: Number
    guesses: list[Touched]
    meant: Hint | None = Field(description="For a bot's clue: what it was for")
    instead: Hint | None = Field(description="For a person's clue: the assistant's, on that board")


class Review(BaseModel):
    game: int = Field(description="Which of the room's games this is")
    cards: list[RoomCard] = Field(description="The board at the end")
    clues: list[ReviewedClue]
    sudden_death: list[Touched] = Field(description="Duet: the guesses after the last turn")
    warnings: list[str]


def last_finished(room: Room) -> Played | None:
    return room if room.game.phase == "over" else room.previous


def finished(room: Room, number: int | None) -> Played:
    """The game with that number, or else the present one."""
    if number in (None, room.number):
        if room.game.phase != "over":
            message = "A review would give the key away. Finish the game first."
            raise Conflict(message, code="not_over")
        return room
    if room.previous is None or room.previous.number != number:
        raise NotFound("The room no longer has that game. Review its last one.", code="no_game")
    return room.previous


def second_opinions(listener: Listener, played: Played, packs: Sequence[Pack]) -> dict[int, Hint]:
    """By round, the assistant's clue in place of each one that a person gave."""
    game = played.game
    by_people = (given for given in game.clues if given.round not in played.meant)
    hints = {given.round: best_clue(listener, game.before(given), packs) for given in by_people}
    return {round: hint for round, hint in hints.items() if hint}


def review(played: Played, warnings: list[str]) -> Review:
    game = played.game
    clues = [
        ReviewedClue(
            team=given.side,
            word=given.word,
            number=given.number,
            guesses=_touched(game.touches_in(given.round)),
            meant=played.meant.get(given.round),
            instead=played.instead.get(given.round),
        )
        for given in game.clues
    ]
    last = game.touches_in(game.turns) if isinstance(game, Duet) else ()
    return Review(
        game=played.number,
        cards=cards_for(game, None),
        clues=clues,
        sudden_death=_touched(last),
        warnings=warnings,
    )


def _touched(touches: Iterable[Touch]) -> list[Touched]:
    return [Touched(team=touch.side, word=touch.word, color=touch.color) for touch in touches]
