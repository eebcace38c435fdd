"""Requests about rooms, and the replies that are not the room itself."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import Base64Bytes, BeforeValidator, Field, model_validator

from cluewise.codenames.board import Role
from cluewise.codenames.referee import HouseRule
from cluewise.codenames.rules.duet import MOST_TIMER_TOKENS, TIMER_TOKENS
from cluewise.codenames.rules.game import LARGEST_NUMBER, Kind, Side
from cluewise.rooms.packs import MOST_WORDS, Pack
from cluewise.rooms.seats import LONGEST_NAME, PLACES, Level, MoveType
from cluewise.web.api.schemas import NotBoolean, Paste, Schema, Word
from cluewise.web.api.sent_board import HasLanguage, SaysLanguage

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


class NewBot(SeatPlace):
    level: Level = Field("normal", description="Experimental")


class BotLevel(Schema):
    level: Level


class WordChoice(HasLanguage):
    words: WordList | None = Field(
        None, description=f"Up to {MOST_WORDS} words to deal from: a list, or a file's text"
    )
    packs: list[Pack] = Field(
        [], description="Experimental. Mixed with `words`. With neither, the standard pack"
    )


class WordsToCheck(WordChoice):
    file: Base64Bytes | None = Field(
        None, description="A saved list in base64, in place of `words`"
    )


class WordsRead(SaysLanguage):
    words: list[str] = Field(description="The host's own, as they were read")
    total: int = Field(description="With those of the packs. A game needs 25")
    warnings: list[str] = Field(description="What was left out, or may have been misread")
    text: str = Field(description="What was read, as text")
    language_name: str
    packs: dict[Pack, list[str]] = Field(description="The cards of each pack in that language")
    no_bots: str | None = Field(description="Why bots cannot play these words, if they cannot")


class NewRoom(WordChoice):
    variant: Kind = "classic"
    timer_seconds: Timer | None = Field(
        None, description="The time for a clue, and again for the guesses at it"
    )
    bots: list[NewBot] = Field([], max_length=len(PLACES["classic"]))
    timer_waits: bool = Field(False, description="Experimental. Start the timer at the first clue")
    referee: bool = Field(True, description="Experimental. Refuse illegal clues")
    house_rules: list[HouseRule] = Field([], description="Experimental. What the referee allows")
    spymaster_help: bool = Field(False, description="Experimental. Open the `help` route")
    turns: int = Field(
        TIMER_TOKENS, ge=TIMER_TOKENS, le=MOST_TIMER_TOKENS, description="Experimental. Duet's"
    )


class OpenedRoom(SaysLanguage):
    id: str
    url: str
    host_token: str
    warnings: list[str] = Field(
        description="What of `words` was left out, may have been misread, or is beyond the bots"
    )


class NewSeat(SeatPlace):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    token: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{32,100}$",
        description="Experimental. A random token of your own, so that you can safely ask again",
    )
    shared: bool = Field(False, description="Experimental. A screen that must never get the key")


class TakenSeat(Schema):
    token: str
    seat: int = Field(description="Experimental. The seat's id")
    warnings: list[str] = Field(description="Experimental")


class Poll(Schema):
    after: int | None = Field(
        None, description="Experimental. A revision: the reply is 204 while it is the latest"
    )


class RoomMove(Schema):
    version: Version
    type: MoveType
    word: Word | None = Field(None, description="The clue, or the card that is chosen")
    number: PlayableNumber | None = None
    appeal: bool = Field(
        False, description="Experimental. Put a refused clue to the opposing spymaster"
    )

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
    house_rules: list[HouseRule] | None = None
    spymaster_help: bool | None = None


class Ruling(Schema):
    word: Word = Field(description="The clue of the room's `appeal`")
    allow: bool


class HelpWanted(Schema):
    word: Word | None = Field(None, description="A clue to score. Without it, you get suggestions")
    number: PlayableNumber | None = None


class TakeBack(Schema):
    version: Version


class WhichGame(Schema):
    game: int | None = Field(None, description="The room's `last_finished`, even after a new deal")


class Rematch(Schema):
    version: Version
    swap_roles: bool = Field(False, description="Each spymaster trades places with a guesser")
