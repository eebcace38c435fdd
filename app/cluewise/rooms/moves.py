"""Moves in a room, and the ways in which a table overrules them."""

from pydantic import BaseModel

from cluewise.codenames.board import Number
from cluewise.codenames.listener import Listener
from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.coop import Coop
from cluewise.codenames.said import split_clue
from cluewise.errors import BadInput, Conflict, Forbidden
from cluewise.language.registry import language_named
from cluewise.rooms import log
from cluewise.rooms.room import Appeal, Room
from cluewise.rooms.seats import MoveType, Seat
from cluewise.text import is_blank


class Move(BaseModel):
    """With `appeal`, a clue that the referee refuses is put to the opposing spymaster."""

    type: MoveType
    word: str = ""
    number: Number = 0
    appeal: bool = False


def play(room: Room, seat: Seat, move: Move, now: float, listener: Listener | None = None) -> None:
    """With a `listener`, the referee can also go by meaning."""
    _require_time(room, now)
    team, role = seat.place
    barred = "guesser" if move.type in ("clue", "cover") else "spymaster"
    if role == barred and room.game.phase != "over":
        raise Forbidden(f"A {role} may not make that move.", code="wrong_seat")
    if move.type == "clue":
        _offer_clue(room, seat, move, now, listener)
    elif move.type == "guess":
        game = room.game.guess(team, move.word)
        if not seat.is_bot:
            room.undoable = len(room.game.touches)
        room.advance(game, log.guessed(seat, game.touches[-1]), now)
    elif move.type == "pass":
        room.advance(room.game.stop(team), log.passed(seat), now)
    elif isinstance(room.game, Coop):
        game = room.game.cover(team, move.word)
        room.advance(game, log.covered(seat, game.touches[-1].word), now)
    else:
        raise BadInput("Only the co-operative game has that move.", field="type")


def forfeit(room: Room, entry: log.Entry, now: float) -> None:
    """End the turn wherever it stands."""
    game = room.game.forfeit()
    if room.game.phase == "cover":
        room.record(entry)
        entry = log.covered(None, game.touches[-1].word)
    room.advance(game, entry, now)


def mark(room: Room, seat: Seat, word: str, marked: bool) -> None:
    """Point at a card without touching it."""
    if seat.place.role == "spymaster":
        raise Forbidden("A spymaster may not point at cards.", code="wrong_seat")
    card = room.game.choice(seat.place.team, word)
    seat.marks = [other for other in seat.marks if other != card] + [card] * marked


def judge_of(room: Room) -> Seat | None:
    """The person who may allow a refused clue: the spymaster whose turn it is not."""
    spymasters = (s for s in room.seats if s.place.role == "spymaster" and not s.is_bot)
    waiting = (seat for seat in spymasters if seat.place.team != room.game.turn)
    return next(waiting, None) if room.game.phase == "clue" else None


def rule(room: Room, seat: Seat, word: str, allow: bool, now: float) -> None:
    """Answer an appeal. The answer names the clue, so that it never allows another."""
    _require_time(room, now)
    if seat is not judge_of(room):
        raise Forbidden("Only the opposing spymaster rules on a clue.", code="wrong_seat")
    appeal, room.appeal = room.appeal, None
    if appeal is None or appeal.word != word:
        message = "That clue is no longer waiting for a ruling. Look at the room again."
        raise Conflict(message, code="no_appeal")
    verdict = "allowed a clue that the referee had refused" if allow else "did not allow the clue"
    room.record(log.did(seat, verdict))
    if allow:
        _give_clue(room, room.movers[0], appeal.word, appeal.number, now)


def take_back(room: Room, now: float) -> None:
    """Undo a person's last touch, and whatever bots and the timer have done since."""
    if room.undoable is None:
        raise Conflict(
            "There is no touch to take back. A person's touch can be, until a person gives the "
            "next clue or the game ends.",
            code="no_touch",
        )
    touch, game = room.game.touches[room.undoable], room.game.before_touch(room.undoable)
    rest = "" if game.guess(touch.side, touch.word) == room.game else ", and the moves after it"
    room.meant = {round: hint for round, hint in room.meant.items() if round <= game.round}
    room.advance(game, log.note(f"The host took back the touch on {touch.word}{rest}."), now)
    room.since, room.undoable = now, None


def _offer_clue(room: Room, seat: Seat, move: Move, now: float, listener: Listener | None) -> None:
    word, _ = split_clue(move.word, move.number, language_named(room.language))
    # A clue out of turn is refused for that, before the referee hears it.
    room.game.give_clue(seat.place.team, word, move.number)
    objection = None if seat.is_bot else _objection(room, move, listener)
    if objection is None:
        return _give_clue(room, seat, word, move.number, now)
    if not move.appeal:
        raise BadInput(objection, code="illegal_clue", field="word")
    judge = judge_of(room)
    if judge is None:
        message = f"{objection} No person is the opposing spymaster, so nobody can allow it."
        raise BadInput(message, code="illegal_clue", field="word")
    room.appeal = Appeal(word=word, number=move.number, reason=objection)
    room.record(log.did(seat, f"asked {judge.name} to allow a clue"))


def _give_clue(room: Room, seat: Seat, word: str, number: Number, now: float) -> None:
    game = room.game.give_clue(seat.place.team, word, number)
    if not seat.is_bot:
        room.undoable = None
    room.advance(game, log.clued(seat, word, number), now)


def _objection(room: Room, move: Move, listener: Listener | None) -> str | None:
    if is_blank(move.word):
        raise BadInput("The clue is blank. Give one word.", field="word")
    if not room.referee:
        return None
    verdict = judge_clue(
        move.word,
        room.game.board(),
        listener,
        move.number,
        language=language_named(room.language),
        house_rules=room.house_rules,
    )
    return None if verdict.legal else verdict.reason


def _require_time(room: Room, now: float) -> None:
    if room.deadline is not None and now >= room.deadline:
        raise Conflict("Time ran out before this move. Look at the room again.", code="late")
