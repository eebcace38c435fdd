"""Looking back on a finished game, clue by clue."""

from pydantic import BaseModel, Field

from cluewise.codenames.board import Color, Number
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.game import Side
from cluewise.errors import Conflict
from cluewise.rooms.bots import best_clue
from cluewise.rooms.room import Hint, Room


class Touched(BaseModel):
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
    clues: list[ReviewedClue]
    warnings: list[str]


def require_over(room: Room) -> None:
    if room.game.phase != "over":
        message = "A review would give the key away. Finish the game first."
        raise Conflict(message, code="not_over")


def second_opinions(listener: Listener, room: Room) -> dict[int, Hint]:
    """By round, the assistant's clue in place of each one that a person gave."""
    by_people = (given for given in room.game.clues if given.round not in room.meant)
    hints = {given.round: best_clue(listener, room.game.before(given)) for given in by_people}
    return {round: hint for round, hint in hints.items() if hint}


def review(room: Room, warnings: list[str]) -> Review:
    clues = [
        ReviewedClue(
            team=given.side,
            word=given.word,
            number=given.number,
            guesses=[
                Touched(word=t.word, color=t.color) for t in room.game.touches_in(given.round)
            ],
            meant=room.meant.get(given.round),
            instead=room.instead.get(given.round),
        )
        for given in room.game.clues
    ]
    return Review(clues=clues, warnings=warnings)
