"""A room's log. Everyone reads it, so it holds nothing that is hidden."""

from itertools import takewhile
from typing import Literal

from pydantic import BaseModel, Field

from cluewise.codenames.board import Color, Number
from cluewise.codenames.rules.coop import Coop
from cluewise.codenames.rules.game import Ending, Game, Side, Touch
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

    type: Literal["clue", "guess", "pass", "cover", "timeout", "seat", "help", "note", "over"]
    text: str = Field(description="The whole line, as a sentence")
    team: Side | None = None
    name: str | None = None
    word: str | None = None
    number: Number | None = None
    color: Color | None = None


def note(text: str) -> Entry:
    return Entry(type="note", text=text)


def did(seat: Seat, what: str, type: Literal["note", "help", "pass"] = "note") -> Entry:
    return Entry(type=type, text=f"{_who(seat)} {what}.", team=seat.place.team, name=seat.name)


def seated(seat: Seat, what: str) -> Entry:
    return Entry(type="seat", text=f"{seat.name} {what}.", team=seat.place.team, name=seat.name)


def clued(seat: Seat, word: str, number: Number) -> Entry:
    text = f"{_who(seat)} gave the clue {word} {number}."
    team = seat.place.team
    return Entry(type="clue", text=text, team=team, name=seat.name, word=word, number=number)


def guessed(seat: Seat, touch: Touch) -> Entry:
    team, word, color = touch.side, touch.word, touch.color
    text = f"{_who(seat)} touched {word}: {_CARDS[color]}."
    return Entry(type="guess", text=text, team=team, name=seat.name, word=word, color=color)


def passed(seat: Seat) -> Entry:
    return did(seat, "ended the turn", "pass")


def covered(seat: Seat | None, word: str) -> Entry:
    name = seat.name if seat else None
    text = f"{name or 'The clock'} covered {word} on blue’s turn."
    return Entry(type="cover", text=text, team="blue", name=name, word=word, color="blue")


def timed_out(team: Side) -> Entry:
    return Entry(type="timeout", text=f"{SIDE_NAMES[team]} ran out of time.", team=team)


def ended(game: Game) -> Entry:
    assert game.ending
    if game.winner == "both":
        return Entry(type="over", text="You win together. All the agents are found.")
    if isinstance(game, Coop) and game.winner:
        text = f"You win together, and score {game.points} for the blue agents that are left."
        return Entry(type="over", text=text, team=game.winner)
    if isinstance(game, Coop) and game.ending == "time":
        return Entry(type="over", text="The game is lost. Every blue agent is covered.")
    result = f"{SIDE_NAMES[game.winner]} wins." if game.winner else "The game is lost."
    return Entry(type="over", text=f"{result} {_ENDINGS[game.ending]}", team=game.winner)


def since_last_move(entries: list[Entry]) -> list[Entry]:
    return list(takewhile(lambda entry: entry.type in ("seat", "help", "note"), entries[::-1]))


def _who(seat: Seat) -> str:
    return f"{seat.name} ({SIDE_NAMES[seat.place.team]})"
