"""A room as one seat may see it. Nothing leaves a room but through here."""

from pydantic import BaseModel, Field

from cluewise.codenames.board import Number, Role
from cluewise.codenames.referee import HouseRule
from cluewise.codenames.rules.classic import OneKey
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Ending, Kind, Phase, Side, Winner
from cluewise.rooms.cards import RoomCard, cards_for
from cluewise.rooms.log import Entry
from cluewise.rooms.moves import judge_of
from cluewise.rooms.packs import Pack
from cluewise.rooms.review import last_finished
from cluewise.rooms.room import Appeal, Room, Score, Wait
from cluewise.rooms.seating import knows_answers
from cluewise.rooms.seats import Level, MoveType, Seat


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
    level: Level | None = Field(description="A bot's")
    saw_key: bool = Field(description="Whether this guesser has seen the answers in another seat")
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
    variant: Kind = Field(description="Experimental")
    ending: Ending | None = Field(description="Experimental")
    agents_left: dict[str, int] = Field(description="Experimental. By colour")
    tokens_left: int | None = Field(description="Experimental. Duet's timer tokens")
    seats: list[RoomSeat] = Field(description="Experimental")
    you: int | None = Field(description="Experimental. The id of the token's seat")
    removed: list[int] = Field(description="Experimental. Seats that the host took from people")
    referee: bool = Field(description="Experimental")
    timer_seconds: int | None = Field(description="Experimental")
    seconds_left: float | None = Field(description="Experimental. Null unless the timer is running")
    timer_waits_for: Wait | None = Field(description="Experimental. Why a timer is not running")
    packs: list[Pack] = Field(description="Experimental")
    house_rules: list[HouseRule] = Field(description="Experimental")
    spymaster_help: bool = Field(description="Experimental")
    judge: int | None = Field(description="Experimental. The seat that may allow a refused clue")
    appeal: Appeal | None = Field(description="Experimental. Shown to spymasters only")
    undoable: str | None = Field(description="Experimental. The touch that the host can take back")
    game: int = Field(description="Experimental. Counts the room's deals")
    last_finished: int | None = Field(description="Experimental. The game that has a review")
    score: Score = Field(description="Experimental")


def view(room: Room, seat: Seat | None, now: float) -> RoomView:
    """What this seat sees, or a spectator if there is none."""
    game = room.game
    cap = game.guesses_left if isinstance(game, OneKey) else None
    clue, judge, finished, deadline = game.clue, judge_of(room), last_finished(room), room.deadline
    return RoomView(
        version=room.version,
        cards=cards_for(game, seat),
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
        seats=[_seat(other, room) for other in room.seats],
        you=seat.id if seat else None,
        removed=list(room.removed),
        referee=room.referee,
        timer_seconds=room.timer_seconds,
        seconds_left=None if deadline is None else max(0, round(deadline - now, 1)),
        timer_waits_for=room.timer_waits_for,
        packs=room.packs,
        house_rules=room.house_rules,
        spymaster_help=room.spymaster_help,
        judge=judge.id if judge else None,
        appeal=room.appeal if seat and seat.place.role == "spymaster" else None,
        undoable=None if room.undoable is None else game.touches[room.undoable].word,
        game=room.number,
        last_finished=finished.number if finished else None,
        score=room.score,
    )


def _seat(seat: Seat, room: Room) -> RoomSeat:
    return RoomSeat(
        id=seat.id,
        name=seat.name,
        team=seat.place.team,
        role=seat.place.role,
        bot=seat.is_bot,
        level=seat.level if seat.is_bot else None,
        saw_key=knows_answers(room, seat),
        moves=seat.moves(room.game),
        marks=seat.marks,
    )
