"""What players and hosts can do to stored rooms.

Nothing runs in the background. Bots move and time runs out when somebody looks at a room, so any
worker on any machine can serve any request.
"""

import random
import time
from collections.abc import Callable, Iterable

from cluewise.codenames.board import Role, Variant
from cluewise.codenames.rules.game import Side
from cluewise.engine import Engine
from cluewise.errors import Forbidden, Unavailable
from cluewise.rooms import bots, log
from cluewise.rooms.review import Review, require_over, review, second_opinions
from cluewise.rooms.room import Move, Room
from cluewise.rooms.seats import Seat, hashed, new_token, place_in
from cluewise.rooms.store import RoomStore
from cluewise.rooms.view import RoomView, view
from cluewise.settings import Settings

# If the worker that claimed a bot's move dies, another takes it over after this long.
CLAIM_SECONDS = 10


class Rooms:
    def __init__(
        self, settings: Settings, models: Engine, clock: Callable[[], float] = time.time
    ) -> None:
        self.store = RoomStore(settings, clock)
        self.models = models
        self.clock = clock
        # The system's generator has no seed from which a key could be rebuilt.
        self.rng: random.Random = random.SystemRandom()

    def open(
        self,
        variant: Variant,
        *,
        words: list[str] | None = None,
        bot_places: Iterable[tuple[Side, Role | None]] = (),
        timer_seconds: int | None = None,
        timer_waits: bool = False,
        referee: bool = True,
    ) -> tuple[str, str]:
        """A new room's id, and its host's token."""
        room, token = Room.dealt(variant, words, self.rng), new_token()
        room.host_hash, room.since, room.referee = hashed(token), self.clock(), referee
        room.timer_seconds, room.timer_waits = timer_seconds, timer_waits
        for place in dict.fromkeys(place_in(variant, *place) for place in bot_places):
            self.models.listener()
            room.seat_bot(place, self.clock())
        return self.store.add(room), token

    def look(self, room_id: str, token: str | None) -> RoomView:
        room = self.store.get(room_id)
        if room.wake_at is not None and room.wake_at <= self.clock():
            self._wake(room_id, room)
            room = self.store.get(room_id)
        watching = token is None or _is_host(room, token)
        return view(room, None if watching else _seat(room, token), self.clock())

    def sit(self, room_id: str, name: str, team: Side, role: Role | None) -> tuple[int, str]:
        """The new seat's id and token."""
        token = new_token()

        def edit(room: Room) -> None:
            room.sit(place_in(room.game.variant, team, role), name, hashed(token), self.clock())

        return _seat(self.store.change(room_id, edit), token).id, token

    def play(self, room_id: str, token: str | None, version: int, move: Move) -> RoomView:
        listener = self.models.listener_if_any()

        def edit(room: Room) -> None:
            seat = _seat(room, token)
            room.require_version(version)
            room.play(seat, move, self.clock(), listener)

        room = self.store.change(room_id, edit)
        return view(room, _seat(room, token), self.clock())

    def mark(self, room_id: str, token: str | None, word: str, marked: bool) -> None:
        self.store.change(room_id, lambda room: room.mark(_seat(room, token), word, marked))

    def free(self, room_id: str, token: str | None, seat_id: int) -> None:
        """Players may leave their own seats, and the host may free any."""

        def edit(room: Room) -> None:
            if not _is_host(room, token) and _seat(room, token).id != seat_id:
                raise _host_only("free another's seat")
            room.free(seat_id, self.clock())

        self.store.change(room_id, edit)

    def add_bot(self, room_id: str, token: str | None, team: Side, role: Role | None) -> None:
        def edit(room: Room) -> None:
            if not _is_host(room, token):
                raise _host_only("seat a bot")
            self.models.listener()
            room.seat_bot(place_in(room.game.variant, team, role), self.clock())

        self.store.change(room_id, edit)

    def adjust(
        self, room_id: str, token: str | None, timer_seconds: int | None, referee: bool | None
    ) -> None:
        """Change whichever is given. A timer of 0 is none."""

        def edit(room: Room) -> None:
            if not _is_host(room, token):
                raise _host_only("change the room's settings")
            if timer_seconds is not None:
                room.set_timer(timer_seconds or None, self.clock())
            if referee is not None:
                room.set_referee(referee)

        self.store.change(room_id, edit)

    def rematch(self, room_id: str, token: str | None, version: int, swap_roles: bool) -> None:
        """Any player may deal again once the game is over, and the host at any time."""

        def edit(room: Room) -> None:
            player = None if _is_host(room, token) else _seat(room, token)
            room.require_version(version)
            if player and room.game.phase != "over":
                raise _host_only("deal again during a game")
            room.rematch(self.rng, swap_roles, self.clock())

        self.store.change(room_id, edit)

    def review(self, room_id: str) -> Review:
        """The assistant's clues are worked out for the first who asks, and kept for the rest."""
        room = self.store.get(room_id)
        require_over(room)
        try:
            if not room.instead and (hints := second_opinions(self.models.listener(), room)):
                room.instead = hints
                self.store.replace(room_id, room)
        except Unavailable as error:
            return review(room, [error.message])
        return review(room, [])

    def _wake(self, room_id: str, room: Room) -> None:
        """Of the watchers who get here at once, only one can write: the rest have lost the race."""
        if room.bot_to_move:
            room.claimed_until = self.clock() + CLAIM_SECONDS
            if self.store.replace(room_id, room):
                self._move_bot(room_id, room)
        else:
            room.forfeit(log.timed_out(room.game.turn), self.clock())
            self.store.replace(room_id, room)

    def _move_bot(self, room_id: str, claimed: Room) -> None:
        outcome: bots.Decision | Unavailable
        try:
            outcome = bots.decide(self.models.listener(), claimed.game, self.rng)
        except Unavailable as error:
            outcome = error

        def edit(room: Room) -> None:
            bot = room.bot_to_move
            if bot is None or room.version != claimed.version:
                return
            if isinstance(outcome, Unavailable):
                room.record(log.note(f"The bot cannot play. {outcome.message}"))
                room.free(bot.id, self.clock())
            else:
                bots.carry_out(room, bot, outcome, self.clock())

        self.store.change(room_id, edit)


def _is_host(room: Room, token: str | None) -> bool:
    return token is not None and hashed(token) == room.host_hash


def _seat(room: Room, token: str | None) -> Seat:
    seat = next((seat for seat in room.seats if token and seat.token_hash == hashed(token)), None)
    if seat is None:
        raise Forbidden(
            "You have no seat in this room. Take one, and send its token as "
            "`Authorization: Bearer TOKEN`.",
            code="no_seat",
        )
    return seat


def _host_only(action: str) -> Forbidden:
    return Forbidden(f"Only the host may {action}. Ask whoever opened the room.", code="host_only")
