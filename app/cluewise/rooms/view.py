"""A room as one seat may see it. Nothing leaves a room but through here."""

from pydantic import BaseModel, Field

from cluewise.codenames.board import Card, Color, Number, Role
from cluewise.codenames.referee import HouseRule
from cluewise.codenames.rules.classic import OneKey
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Ending, Kind, Phase, Side, Winner
from cluewise.rooms.log import Entry
from cluewise.rooms.moves import judge_of
from cluewise.rooms.packs import Pack
from cluewise.rooms.review import last_finished
from cluewise.rooms.room import AnyGame, Appeal, Room, Score, Wait
from cluewise.rooms.seating import knows_answers
from cluewise.rooms.seats import Level, MoveType, Seat


class RoomCard(BaseModel):
    word: str
    color: Color | None = Field(description="Null when this seat may not know it")
    revealed: bool
    missed_by: list[Side] = Field(description="Experimental. Duet: sides that met a bystander here")
    front: Color | None = Field(description="Experimental. Duet, once over: this side's colour")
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
        seats=[_seat(other, room) for other in room.seats],
        you=seat.id if seat else None,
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


def _cards(game: AnyGame, seat: Seat | None) -> list[RoomCard]:
    holder = seat.place.team if seat and seat.place.holds_key else None
    fronts: dict[str, Color] = {}
    backs: dict[str, Color] = {}
    if game.phase == "over":
        holder = holder or ("a" if isinstance(game, Duet) else game.turn)
        if isinstance(game, Duet):
            fronts = dict(zip(game.words, game.keys[holder], strict=True))
            backs = dict(zip(game.words, game.keys[game.partner(holder)], strict=True))

    def shown(card: Card) -> RoomCard:
        return RoomCard(
            word=card.word,
            color=card.color,
            revealed=card.revealed,
            missed_by=game.missed_by(card.word) if isinstance(game, Duet) else [],
            front=fronts.get(card.word),
            back=backs.get(card.word),
        )

    return [shown(card) for card in game.board(holder)]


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
