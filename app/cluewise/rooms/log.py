"""A room's log. Everyone reads it, so it holds nothing that is hidden."""

from typing import Literal

from pydantic import BaseModel, Field

from cluewise.codenames.board import Color, Number
from cluewise.codenames.rules.game import Ending, Game, Side
from cluewise.rooms.seats import SIDE_NAMES, Seat

LONGEST_LOG = 500

_CARDS: dict[Color, str] = {
    "red": "a red agent",
    "blue": "a blue agent",
    "green": "an agent",
    "neutral": "a bystander",
    "assassin": "the assassin",
}
_ENDINGS: dict[Ending, str] = {
    "agents": "All their agents are found.",
    "assassin": "The assassin was touched.",
    "bystander": "A bystander was touched in sudden death.",
    "time": "Time ran out.",
}


class Entry(BaseModel):
    """One line of the log."""

    type: Literal["clue", "guess", "pass", "timeout", "seat", "note", "over"]
    text: str = Field(description="The whole line, as a sentence")
    team: Side | None = None
    name: str | None = None
    word: str | None = None
    number: Number | None = None
    color: Color | None = None


def note(text: str) -> Entry:
    return Entry(type="note", text=text)


def seated(seat: Seat, what: str) -> Entry:
    return Entry(type="seat", text=f"{seat.name} {what}.", team=seat.place.team, name=seat.name)


def clued(seat: Seat, word: str, number: Number) -> Entry:
    text = f"{_who(seat)} gave the clue {word} {number}."
    team = seat.place.team
    return Entry(type="clue", text=text, team=team, name=seat.name, word=word, number=number)


def guessed(seat: Seat, word: str, color: Color) -> Entry:
    text = f"{_who(seat)} touched {word}: {_CARDS[color]}."
    team = seat.place.team
    return Entry(type="guess", text=text, team=team, name=seat.name, word=word, color=color)


def passed(seat: Seat) -> Entry:
    text = f"{_who(seat)} ended the turn."
    return Entry(type="pass", text=text, team=seat.place.team, name=seat.name)


def timed_out(team: Side) -> Entry:
    return Entry(type="timeout", text=f"{SIDE_NAMES[team]} ran out of time.", team=team)


def ended(game: Game) -> Entry:
    assert game.ending
    if game.winner == "both":
        return Entry(type="over", text="You win together. All the agents are found.")
    result = f"{SIDE_NAMES[game.winner]} wins." if game.winner else "The game is lost."
    return Entry(type="over", text=f"{result} {_ENDINGS[game.ending]}", team=game.winner)


def _who(seat: Seat) -> str:
    return f"{seat.name} ({SIDE_NAMES[seat.place.team]})"
