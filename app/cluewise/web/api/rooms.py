"""Codenames rooms."""

from collections.abc import Callable
from typing import Any

from apiflask import APIBlueprint
from flask import Response, request, url_for

from cluewise.codenames.paste.wordlist import read_words
from cluewise.rooms.evening import new_room
from cluewise.rooms.hints import Help
from cluewise.rooms.language import deck_language, language_warnings, no_bots
from cluewise.rooms.moves import Move
from cluewise.rooms.packs import cards_of, packs_in, pool
from cluewise.rooms.review import Review
from cluewise.rooms.tokens import new_token
from cluewise.rooms.view import RoomView
from cluewise.text import decode
from cluewise.web.api.room_schemas import (
    BotLevel,
    HelpWanted,
    Mark,
    NewBot,
    NewRoom,
    NewSeat,
    OpenedRoom,
    Poll,
    Rematch,
    RoomMove,
    RoomSettings,
    Ruling,
    TakeBack,
    TakenSeat,
    WhichGame,
    WordsRead,
    WordsToCheck,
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
    own = read_words(asked.words or "")
    words = None if asked.words is None else own.words
    room = new_room(asked.variant, rooms().rng, asked.packs, words, asked.turns, asked.language)
    room.timer_seconds, room.timer_waits = asked.timer_seconds or None, asked.timer_waits
    room.referee, room.house_rules = asked.referee, sorted(set(asked.house_rules))
    room.spymaster_help = asked.spymaster_help
    room_id, token = rooms().open(room, [(bot.team, bot.role, bot.level) for bot in asked.bots])
    url = url_for("room_pages.room", room_id=room_id, _external=True)
    return OpenedRoom(
        id=room_id,
        url=url,
        host_token=token,
        language=room.language,
        warnings=own.warnings + language_warnings(room),
    )


@blueprint.post("/api/v1/rooms/words")
@blueprint.input(WordsToCheck, arg_name="asked")
@blueprint.output(WordsRead)
@blueprint.doc(responses=[400, 403, 413, 415, 422, 429])
def check_words(asked: WordsToCheck) -> WordsRead:
    """Read a word list without opening a room (experimental)"""
    text = decode(asked.file) if asked.file else asked.words or ""
    own = read_words(text)
    language, can_play = deck_language(asked.packs, own.words, asked.language)
    return WordsRead(
        words=own.words,
        total=len(pool(asked.packs, own.words, language)),
        warnings=own.warnings,
        text=text,
        language=language.code,
        language_name=language.name,
        packs={pack: sorted(cards_of(pack, language)) for pack in packs_in(language)},
        no_bots=None if can_play else no_bots(),
    )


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
    token = asked.token or new_token()
    seat, warnings = rooms().sit(room_id, token, asked.name, asked.team, asked.role, asked.shared)
    return TakenSeat(token=token, seat=seat, warnings=warnings)


@blueprint.post(f"{ROOM}/moves")
@blueprint.input(RoomMove, arg_name="asked")
@blueprint.output(RoomView)
@_needs_token()
def move(room_id: str, asked: RoomMove) -> RoomView:
    """Give a clue, guess, pass or cover"""
    made = Move.model_validate(asked.model_dump(exclude_none=True))
    return rooms().play(room_id, _token(), asked.version, made)


@blueprint.post(f"{ROOM}/marks")
@blueprint.input(Mark, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def mark(room_id: str, asked: Mark) -> None:
    """Point at a card, or stop pointing (experimental)"""
    rooms().mark(room_id, _token(), asked.word, asked.marked)


@blueprint.post(f"{ROOM}/ruling")
@blueprint.input(Ruling, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def rule(room_id: str, asked: Ruling) -> None:
    """As the opposing spymaster, allow a refused clue or not (experimental)"""
    rooms().rule(room_id, _token(), asked.word, asked.allow)


@blueprint.post(f"{ROOM}/help")
@blueprint.input(HelpWanted, arg_name="asked")
@blueprint.output(Help)
@_needs_token()
def help_spymaster(room_id: str, asked: HelpWanted) -> Help:
    """As spymaster, get suggestions or a score for your own clue (experimental)

    The log says that you did.
    """
    return rooms().help(room_id, _token(), asked.word, asked.number)


@blueprint.post(f"{ROOM}/take-back")
@blueprint.input(TakeBack, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def take_back(room_id: str, asked: TakeBack) -> None:
    """As host, take back a person's last touch (experimental)"""
    rooms().take_back(room_id, _token(), asked.version)


@blueprint.patch(f"{ROOM}/seats/<int:seat>")
@blueprint.input(BotLevel, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def set_level(room_id: str, seat: int, asked: BotLevel) -> None:
    """As host, set a bot's level (experimental)"""
    rooms().set_level(room_id, _token(), seat, asked.level)


@blueprint.delete(f"{ROOM}/seats/<int:seat>")
@blueprint.output({}, 204)
@_needs_token()
def free(room_id: str, seat: int) -> None:
    """Leave your seat or, as host, free any (experimental)"""
    rooms().free(room_id, _token(), seat)


@blueprint.post(f"{ROOM}/bots")
@blueprint.input(NewBot, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def add_bot(room_id: str, asked: NewBot) -> None:
    """As host, give an empty seat to a bot (experimental)"""
    rooms().add_bot(room_id, _token(), asked.team, asked.role, asked.level)


@blueprint.patch(ROOM)
@blueprint.input(RoomSettings, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def adjust(room_id: str, asked: RoomSettings) -> None:
    """As host, set the timer, the referee or help (experimental)"""
    rooms().adjust(room_id, _token(), **asked.model_dump())


@blueprint.post(f"{ROOM}/rematch")
@blueprint.input(Rematch, arg_name="asked")
@blueprint.output({}, 204)
@_needs_token()
def rematch(room_id: str, asked: Rematch) -> None:
    """Deal a new game to the same players (experimental)"""
    rooms().rematch(room_id, _token(), asked.version, asked.swap_roles)


@blueprint.get(f"{ROOM}/review")
@blueprint.input(WhichGame, location="query", arg_name="asked")
@blueprint.output(Review)
@blueprint.doc(responses=[403, 404, 409, 429, 503])
def review(room_id: str, asked: WhichGame) -> Review:
    """Review a finished game (experimental)"""
    return rooms().review(room_id, asked.game)
