"""Codenames rooms."""

from collections.abc import Callable
from typing import Any

from apiflask import APIBlueprint
from flask import Response, request, url_for

from cluewise.codenames.paste.wordlist import read_words
from cluewise.rooms.review import Review
from cluewise.rooms.room import Move
from cluewise.rooms.view import RoomView
from cluewise.web.api.room_schemas import (
    Mark,
    NewRoom,
    NewSeat,
    OpenedRoom,
    Poll,
    Rematch,
    RoomMove,
    RoomSettings,
    SeatPlace,
    TakenSeat,
)
from cluewise.web.context import rooms
from cluewise.web.rates import limited

ROOM = "/api/v1/rooms/<room_id>"
# A page polls 100 times a minute, and a whole class may share one address.
POLLS = "6000/minute"
_ERRORS = [400, 403, 404, 409, 413, 415, 422, 429, 503]

blueprint = APIBlueprint("rooms", __name__, tag="Rooms")


def _token() -> str | None:
    return request.authorization.token if request.authorization else None


def _needs_token() -> Callable[..., Any]:
    return blueprint.doc(responses=_ERRORS, security="RoomToken")


@blueprint.post("/api/v1/rooms")
@blueprint.input(NewRoom, arg_name="asked")
@blueprint.output(OpenedRoom, 201)
@blueprint.doc(responses=_ERRORS)
@limited("10/minute")
def open_room(asked: NewRoom) -> OpenedRoom:
    """Open a room"""
    room_id, token = rooms().open(
        asked.variant,
        words=None if asked.words is None else read_words(asked.words),
        bot_places=[(bot.team, bot.role) for bot in asked.bots],
        timer_seconds=asked.timer_seconds or None,
        timer_waits=asked.timer_waits,
        referee=asked.referee,
    )
    url = url_for("room_pages.room", room_id=room_id, _external=True)
    return OpenedRoom(id=room_id, url=url, host_token=token)


@blueprint.get(ROOM)
@blueprint.input(Poll, location="query", arg_name="asked")
@blueprint.output(RoomView)
@blueprint.doc(
    responses={
        204: "Nothing has changed since `after`",
        403: "The token has no seat here",
        404: "There is no such room",
        409: "The room is changing too fast",
        429: "Too many requests",
        503: "The database is not answering",
    },
    security=[{}, {"RoomToken": []}],
)
@limited(POLLS)
def look(room_id: str, asked: Poll) -> RoomView | Response:
    """See a room

    The colours are those that the token's seat may see. Without a token, they are a spectator's.
    """
    if asked.after is not None and rooms().store.is_unchanged(room_id, asked.after):
        return Response(status=204)
    return rooms().look(room_id, _token())


@blueprint.post(f"{ROOM}/seats")
@blueprint.input(NewSeat, arg_name="asked")
@blueprint.output(TakenSeat, 201)
@blueprint.doc(responses=_ERRORS)
@limited("120/minute")
def sit(room_id: str, asked: NewSeat) -> TakenSeat:
    """Take a seat"""
    seat, token = rooms().sit(room_id, asked.name, asked.team, asked.role)
    return TakenSeat(token=token, seat=seat)


@blueprint.post(f"{ROOM}/moves")
@blueprint.input(RoomMove, arg_name="asked")
@blueprint.output(RoomView)
@_needs_token()
def move(room_id: str, asked: RoomMove) -> RoomView:
    """Give a clue, guess or pass"""
    made = Move.model_validate(asked.model_dump(exclude_none=True))
    return rooms().play(room_id, _token(), asked.version, made)


@blueprint.post(f"{ROOM}/marks")
@blueprint.input(Mark, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def mark(room_id: str, asked: Mark) -> None:
    """Point at a card, or stop pointing (experimental)"""
    rooms().mark(room_id, _token(), asked.word, asked.marked)


@blueprint.delete(f"{ROOM}/seats/<int:seat>")
@blueprint.output({}, 204)
@_needs_token()
def free(room_id: str, seat: int) -> None:
    """Leave your seat or, as host, free any (experimental)"""
    rooms().free(room_id, _token(), seat)


@blueprint.post(f"{ROOM}/bots")
@blueprint.input(SeatPlace, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def add_bot(room_id: str, asked: SeatPlace) -> None:
    """As host, give an empty seat to a bot (experimental)"""
    rooms().add_bot(room_id, _token(), asked.team, asked.role)


@blueprint.patch(ROOM)
@blueprint.input(RoomSettings, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def adjust(room_id: str, asked: RoomSettings) -> None:
    """As host, set the timer or the referee (experimental)"""
    rooms().adjust(room_id, _token(), asked.timer_seconds, asked.referee)


@blueprint.post(f"{ROOM}/rematch")
@blueprint.input(Rematch, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def rematch(room_id: str, asked: Rematch) -> None:
    """Deal a new game to the same players (experimental)"""
    rooms().rematch(room_id, _token(), asked.version, asked.swap_roles)


@blueprint.get(f"{ROOM}/review")
@blueprint.output(Review)
@blueprint.doc(responses=[403, 404, 409, 429, 503])
def review(room_id: str) -> Review:
    """Review a finished game (experimental)"""
    return rooms().review(room_id)
