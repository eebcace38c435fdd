"""A room as one seat may see it. Nothing leaves a room but through here."""

from pydantic import BaseModel, Field

from cluewise.codenames.board import Card, Color, Number, Role, Variant
from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Ending, Phase, Side, Winner
from cluewise.rooms.log import Entry
from cluewise.rooms.room import Room
from cluewise.rooms.seats import MoveType, Seat


class RoomCard(BaseModel):
    word: str
    color: Color | None = Field(description="Null when this seat may not know it")
    revealed: bool
    missed_by: list[Side] = Field(description="Experimental. Duet: sides that met a bystander here")
    back: Color | None = Field(description="Experimental. Duet, once over: the other side's colour")


class RoomClue(BaseModel):
    word: str
    number: Number
    guesses_left: int | None = Field(description="Experimental. Null when there is no cap")


class RoomSeat(BaseModel):
    id: int
    name: str
    team: Side
    role: Role | None
    bot: bool
    moves: list[MoveType] = Field(description="What this seat may do now")
    marks: list[str] = Field(description="The cards that this guesser is pointing at")


class RoomView(BaseModel):
    version: int = Field(description="Changes with each move. A move must quote it")
    cards: list[RoomCard]
    turn: Side | None = Field(description="The team that must move; null once the game is over")
    phase: Phase
    clue: RoomClue | None
    winner: Winner | None = Field(description="In Duet, `both` or null")
    log: list[Entry]

    revision: int = Field(description="Experimental. Changes with anything: send it as `after`")
    variant: Variant = Field(description="Experimental")
    ending: Ending | None = Field(description="Experimental")
    agents_left: dict[str, int] = Field(description="Experimental. By colour")
    tokens_left: int | None = Field(description="Experimental. Duet's timer tokens")
    seats: list[RoomSeat] = Field(description="Experimental")
    you: int | None = Field(description="Experimental. The id of the token's seat")
    referee: bool = Field(description="Experimental")
    timer_seconds: int | None = Field(description="Experimental")
    seconds_left: float | None = Field(description="Experimental. Null unless the timer is running")


def view(room: Room, seat: Seat | None, now: float) -> RoomView:
    """What this seat sees, or a spectator if there is none."""
    game = room.game
    cap = game.guesses_left if isinstance(game, Classic) else None
    clue = game.clue
    return RoomView(
        version=room.version,
        cards=_cards(game, seat),
        turn=None if game.phase == "over" else game.turn,
        phase=game.phase,
        clue=RoomClue(word=clue.word, number=clue.number, guesses_left=cap) if clue else None,
        winner=game.winner,
        log=room.entries,
        revision=room.revision,
        variant=game.variant,
        ending=game.ending,
        agents_left=game.agents_left,
        tokens_left=game.tokens_left if isinstance(game, Duet) else None,
        seats=[_seat(other, game) for other in room.seats],
        you=seat.id if seat else None,
        referee=room.referee,
        timer_seconds=room.timer_seconds,
        seconds_left=None if room.deadline is None else max(0, round(room.deadline - now, 1)),
    )


def _cards(game: Classic | Duet, seat: Seat | None) -> list[RoomCard]:
    holder = seat.place.team if seat and seat.place.holds_key else None
    backs: dict[str, Color] = {}
    if game.phase == "over":
        holder = holder or ("a" if isinstance(game, Duet) else game.turn)
        if isinstance(game, Duet):
            backs = dict(zip(game.words, game.keys[game.partner(holder)], strict=True))

    def shown(card: Card) -> RoomCard:
        return RoomCard(
            word=card.word,
            color=card.color,
            revealed=card.revealed,
            missed_by=game.missed_by(card.word) if isinstance(game, Duet) else [],
            back=backs.get(card.word),
        )

    return [shown(card) for card in game.board(holder)]


def _seat(seat: Seat, game: Classic | Duet) -> RoomSeat:
    return RoomSeat(
        id=seat.id,
        name=seat.name,
        team=seat.place.team,
        role=seat.place.role,
        bot=seat.is_bot,
        moves=seat.moves(game),
        marks=seat.marks,
    )
