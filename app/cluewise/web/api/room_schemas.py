"""Requests about rooms, and the replies that are not the room itself."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cluewise.codenames.board import Role, Variant
from cluewise.codenames.rules.game import LARGEST_NUMBER, Side
from cluewise.rooms.room import MOST_WORDS
from cluewise.rooms.seats import LONGEST_NAME, MoveType
from cluewise.web.api.schemas import NotBoolean, Paste, Schema, Word

LONGEST_TIMER = 3600


def _as_text(words: Any) -> Any:
    """One reader serves both forms: to it, a list is a JSON file."""
    if isinstance(words, list):
        return json.dumps(words, ensure_ascii=False) if words else ""
    return words


def _playable(number: Any) -> Any:
    if isinstance(number, bool) or number not in (*range(LARGEST_NUMBER + 1), "unlimited"):
        raise ValueError(f'it should be 0 to {LARGEST_NUMBER}, or "unlimited"')
    return number


WordList = Annotated[Paste, BeforeValidator(_as_text, json_schema_input_type=list[str] | Paste)]
PlayableNumber = Annotated[
    Annotated[int, Field(ge=0, le=LARGEST_NUMBER)] | Literal["unlimited"],
    BeforeValidator(_playable),
]
Timer = Annotated[int, Field(ge=0, le=LONGEST_TIMER), NotBoolean]
Version = Annotated[int, Field(description="The room's version, as last seen")]


class SeatPlace(Schema):
    team: Side = Field(description="red or blue; in Duet, a or b")
    role: Role | None = Field(None, description="Ignored in Duet")


class NewRoom(Schema):
    variant: Variant = "classic"
    words: WordList | None = Field(
        None, description=f"25 to {MOST_WORDS} words to deal from: a list, or a file's text"
    )
    timer_seconds: Timer | None = Field(
        None, description="The time for a clue, and again for the guesses at it"
    )
    bots: list[SeatPlace] = Field([], max_length=4)
    timer_waits: bool = Field(False, description="Experimental. Start the timer at the first clue")
    referee: bool = Field(True, description="Experimental. Refuse illegal clues")


class OpenedRoom(Schema):
    id: str
    url: str
    host_token: str


class NewSeat(SeatPlace):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)


class TakenSeat(Schema):
    token: str
    seat: int = Field(description="Experimental. The seat's id")


class Poll(Schema):
    after: int | None = Field(
        None, description="Experimental. A revision: the reply is 204 while it is the latest"
    )


class RoomMove(Schema):
    version: Version
    type: MoveType
    word: Word | None = Field(None, description="The clue, or the card that is guessed")
    number: PlayableNumber | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.type != "pass" and self.word is None:
            raise ValueError(f"A {self.type} needs a `word`")
        if self.type == "clue" and self.number is None:
            raise ValueError(f'A clue needs a `number`: 0 to {LARGEST_NUMBER}, or "unlimited"')
        return self


class Mark(Schema):
    word: Word
    marked: bool = True


class RoomSettings(Schema):
    timer_seconds: Timer | None = Field(None, description="0 switches the timer off")
    referee: bool | None = None


class Rematch(Schema):
    version: Version
    swap_roles: bool = Field(False, description="Each spymaster trades places with a guesser")
