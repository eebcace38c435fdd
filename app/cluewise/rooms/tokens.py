"""The tokens that prove who is the host, and who holds a seat."""

import hashlib
import secrets

from cluewise.errors import Forbidden
from cluewise.rooms.room import Room
from cluewise.rooms.seats import Seat


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """A fast hash is enough: a token is 192 random bits, not a password."""
    return hashlib.sha256(token.encode()).hexdigest()


def is_host(room: Room, token: str | None) -> bool:
    return token is not None and hashed(token) == room.host_hash


def seat_of(room: Room, token: str | None) -> Seat:
    token_hash = hashed(token) if token else ""
    if seat := next((seat for seat in room.seats if seat.token_hash == token_hash), None):
        return seat
    if token_hash in room.removed.values():
        message = "The host removed you from your seat. You can watch, or take a free one."
        raise Forbidden(message, code="no_seat")
    raise Forbidden(
        "You have no seat in this room. Take one, and send its token as "
        "`Authorization: Bearer TOKEN`.",
        code="no_seat",
    )


def host_only(action: str) -> Forbidden:
    return Forbidden(f"Only the host may {action}. Ask whoever opened the room.", code="host_only")
