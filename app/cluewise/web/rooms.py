"""Codenames rooms."""

from collections.abc import Callable
from typing import Any

from apiflask import APIBlueprint
from flask import Response, request, url_for
from flask.blueprints import BlueprintSetupState

from cluewise.codenames.paste.wordlist import read_words
from cluewise.rooms.review import Review
from cluewise.rooms.room import Move
from cluewise.rooms.service import Rooms
from cluewise.rooms.view import RoomView
from cluewise.web import room_pages
from cluewise.web.rates import limited
from cluewise.web.room_pages import rooms
from cluewise.web.room_schemas import (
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

ROOM = "/api/v1/rooms/<room_id>"
# A page polls 100 times a minute, and a whole class may share one address.
POLLS = "6000/minute"
_ERRORS = [400, 403, 404, 409, 413, 415, 422, 429, 503]

blueprint = APIBlueprint("rooms", __name__, tag="Rooms")
blueprint.register_blueprint(room_pages.blueprint)


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    parts = state.app.extensions
    parts["cluewise.rooms"] = Rooms(parts["cluewise.settings"], parts["cluewise.models"])
    state.app.config["SECURITY_SCHEMES"] = {"RoomToken": {"type": "http", "scheme": "bearer"}}


def _token() -> str | None:
    return request.authorization.token if request.authorization else None


def _needs_token() -> Callable[..., Any]:
    return blueprint.doc(responses=_ERRORS, security="RoomToken")


@blueprint.post("/api/v1/rooms")
@blueprint.input(NewRoom)
@blueprint.output(OpenedRoom, 201)
@blueprint.doc(responses=_ERRORS)
@limited("10/minute")
def open_room(json_data: NewRoom) -> OpenedRoom:
    """Open a room"""
    room_id, token = rooms().open(
        json_data.variant,
        words=None if json_data.words is None else read_words(json_data.words),
        bot_places=[(bot.team, bot.role) for bot in json_data.bots],
        timer_seconds=json_data.timer_seconds or None,
        timer_waits=json_data.timer_waits,
        referee=json_data.referee,
    )
    url = url_for("rooms.pages.room", room_id=room_id, _external=True)
    return OpenedRoom(id=room_id, url=url, host_token=token)


@blueprint.get(ROOM)
@blueprint.input(Poll, location="query")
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
def look(room_id: str, query_data: Poll) -> RoomView | Response:
    """See a room

    The colours are those that the token's seat may see. Without a token, they are a spectator's.
    """
    if query_data.after is not None and rooms().store.is_unchanged(room_id, query_data.after):
        return Response(status=204)
    return rooms().look(room_id, _token())


@blueprint.post(f"{ROOM}/seats")
@blueprint.input(NewSeat)
@blueprint.output(TakenSeat, 201)
@blueprint.doc(responses=_ERRORS)
@limited("120/minute")
def sit(room_id: str, json_data: NewSeat) -> TakenSeat:
    """Take a seat"""
    seat, token = rooms().sit(room_id, json_data.name, json_data.team, json_data.role)
    return TakenSeat(token=token, seat=seat)


@blueprint.post(f"{ROOM}/moves")
@blueprint.input(RoomMove)
@blueprint.output(RoomView)
@_needs_token()
def move(room_id: str, json_data: RoomMove) -> RoomView:
    """Give a clue, guess or pass"""
    made = Move.model_validate(json_data.model_dump(exclude_none=True))
    return rooms().play(room_id, _token(), json_data.version, made)


@blueprint.post(f"{ROOM}/marks")
@blueprint.input(Mark)
@blueprint.output({}, 204)
@_needs_token()
def mark(room_id: str, json_data: Mark) -> None:
    """Point at a card, or stop pointing (experimental)"""
    rooms().mark(room_id, _token(), json_data.word, json_data.marked)


@blueprint.delete(f"{ROOM}/seats/<int:seat>")
@blueprint.output({}, 204)
@_needs_token()
def free(room_id: str, seat: int) -> None:
    """Leave your seat or, as host, free any (experimental)"""
    rooms().free(room_id, _token(), seat)


@blueprint.post(f"{ROOM}/bots")
@blueprint.input(SeatPlace)
@blueprint.output({}, 204)
@_needs_token()
def add_bot(room_id: str, json_data: SeatPlace) -> None:
    """As host, give an empty seat to a bot (experimental)"""
    rooms().add_bot(room_id, _token(), json_data.team, json_data.role)


@blueprint.patch(ROOM)
@blueprint.input(RoomSettings)
@blueprint.output({}, 204)
@_needs_token()
def adjust(room_id: str, json_data: RoomSettings) -> None:
    """As host, set the timer or the referee (experimental)"""
    rooms().adjust(room_id, _token(), json_data.timer_seconds, json_data.referee)


@blueprint.post(f"{ROOM}/rematch")
@blueprint.input(Rematch)
@blueprint.output({}, 204)
@_needs_token()
def rematch(room_id: str, json_data: Rematch) -> None:
    """Deal a new game to the same players (experimental)"""
    rooms().rematch(room_id, _token(), json_data.version, json_data.swap_roles)


@blueprint.get(f"{ROOM}/review")
@blueprint.output(Review)
@blueprint.doc(responses=[403, 404, 409, 429, 503])
def review(room_id: str) -> Review:
    """Review a finished game (experimental)"""
    return rooms().review(room_id)
