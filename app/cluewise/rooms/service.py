"""What players and hosts can do to stored rooms."""

import random
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any

from cluewise.codenames.board import Number, Role
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.game import Side
from cluewise.engine import Engine
from cluewise.errors import BadInput, Busy, Unavailable
from cluewise.language.registry import language_named
from cluewise.rooms import evening, hints, moves, seating
from cluewise.rooms.language import require_playable
from cluewise.rooms.review import Review, finished, review, second_opinions
from cluewise.rooms.room import Room
from cluewise.rooms.seats import Level, Seat, place_in
from cluewise.rooms.settings import adjust
from cluewise.rooms.store import RoomStore
from cluewise.rooms.tokens import hashed, host_only, is_host, new_token, seat_of
from cluewise.rooms.view import RoomView, view
from cluewise.rooms.waking import Thinking, awake
from cluewise.settings import Settings


class Rooms:
    def __init__(
        self,
        settings: Settings,
        models: Engine,
        clock: Callable[[], float] = time.time,
        thinking: Thinking = nullcontext,
    ) -> None:
        self.store = RoomStore(settings, clock)
        self.models = models
        self.clock = clock
        self.thinking = thinking
        # The system's generator has no seed from which a key could be rebuilt.
        self.rng: random.Random = random.SystemRandom()

    def listener(self, room: Room) -> Listener:
        """The one that this room's bots, referee, help and review go by."""
        require_playable(room)
        return self.models.listener(language=language_named(room.language))

    def open(
        self, room: Room, bots: Iterable[tuple[Side, Role | None, Level]] = ()
    ) -> tuple[str, str]:
        """Keep a new room, and give its id and its host's token."""
        token = new_token()
        room.host_hash, room.since = hashed(token), self.clock()
        levels = {place_in(room.game.variant, team, role): level for team, role, level in bots}
        for place, level in levels.items():
            self._require_model()
            seating.seat_bot(room, place, level, self.clock())
        return self.store.add(room), token

    def look(self, room_id: str, token: str | None) -> RoomView:
        room = awake(
            self.store, room_id, self.listener, self.rng, self._is_preparing, self.thinking
        )
        watching = token is None or is_host(room, token)
        return view(room, None if watching else seat_of(room, token), self.clock())

    def sit(
        self,
        room_id: str,
        token: str,
        name: str,
        team: Side,
        role: Role | None,
        is_shared: bool = False,
    ) -> tuple[int, list[str]]:
        """The id of the seat that `token` now holds, and any warning."""

        def edit(room: Room) -> None:
            if is_host(room, token):
                raise BadInput("That is the host's token. A seat needs its own.", field="token")
            place = place_in(room.game.variant, team, role)
            seat = Seat(place=place, name=name, token_hash=hashed(token), is_shared=is_shared)
            seating.sit(room, seat, self.clock())

        room = self.store.change(room_id, edit)
        seat = seat_of(room, token)
        warning = "You have seen the key of this game, and the other players are told so."
        return seat.id, [warning] if seating.knows_answers(room, seat) else []

    def play(self, room_id: str, token: str | None, version: int, move: moves.Move) -> RoomView:
        def edit(room: Room) -> None:
            seat = seat_of(room, token)
            room.require_version(version)
            listener = self._referee(room) if move.type == "clue" else None
            moves.play(room, seat, move, self.clock(), listener)

        room = self.store.change(room_id, edit)
        return view(room, seat_of(room, token), self.clock())

    def mark(self, room_id: str, token: str | None, word: str, marked: bool) -> None:
        self.store.change(
            room_id, lambda room: moves.mark(room, seat_of(room, token), word, marked)
        )

    def rule(self, room_id: str, token: str | None, word: str, allow: bool) -> None:
        self.store.change(
            room_id, lambda room: moves.rule(room, seat_of(room, token), word, allow, self.clock())
        )

    def help(
        self, room_id: str, token: str | None, word: str | None, number: Number | None
    ) -> hints.Help:
        """Nobody gets help that the log does not have."""
        asked = self.store.get(room_id)
        seat = seat_of(asked, token)
        hints.require_help(asked, seat)
        with self.thinking():
            found = hints.advise(self.listener(asked), asked, seat.place.team, word, number)

        def edit(room: Room) -> None:
            room.require_version(asked.version)
            hints.own_up(room, seat, word)

        self.store.change(room_id, edit)
        return found

    def free(self, room_id: str, token: str | None, seat_id: int) -> None:
        """Players may leave their own seats, and the host may free any."""

        def edit(room: Room) -> None:
            if not is_host(room, token) and seat_of(room, token).id != seat_id:
                raise host_only("free another's seat")
            seating.leave(room, room.seat(seat_id), is_removed=is_host(room, token))

        self.store.change(room_id, edit)

    def add_bot(
        self, room_id: str, token: str | None, team: Side, role: Role | None, level: Level
    ) -> None:
        def edit(room: Room) -> None:
            self._require_model()
            seating.seat_bot(room, place_in(room.game.variant, team, role), level, self.clock())

        self._as_host(room_id, token, "seat a bot", edit)

    def set_level(self, room_id: str, token: str | None, seat_id: int, level: Level) -> None:
        def edit(room: Room) -> None:
            seating.set_level(room, room.seat(seat_id), level)

        self._as_host(room_id, token, "set a bot's level", edit)

    def adjust(self, room_id: str, token: str | None, **changes: Any) -> None:
        def edit(room: Room) -> None:
            adjust(room, self.clock(), **changes)

        self._as_host(room_id, token, "change the room's settings", edit)

    def take_back(self, room_id: str, token: str | None, version: int) -> None:
        def edit(room: Room) -> None:
            room.require_version(version)
            moves.take_back(room, self.clock())

        self._as_host(room_id, token, "take back a touch", edit)

    def rematch(self, room_id: str, token: str | None, version: int, swap_roles: bool) -> None:
        """Any player may deal again once the game is over, and the host at any time."""

        def edit(room: Room) -> None:
            player = None if is_host(room, token) else seat_of(room, token)
            room.require_version(version)
            if player and room.game.phase != "over":
                raise host_only("deal again during a game")
            evening.rematch(room, self.rng, swap_roles, self.clock())

        self.store.change(room_id, edit)

    def review(self, room_id: str, number: int | None = None) -> Review:
        """The assistant's clues are worked out for the first who asks, and kept for the rest."""
        room = self.store.get(room_id)
        played = finished(room, number)
        try:
            if not played.instead:
                with self.thinking():
                    played.instead = second_opinions(self.listener(room), played, room.packs)
                if played.instead:
                    self.store.replace(room_id, room)
        except (BadInput, Busy, Unavailable) as error:
            return review(played, [error.message])
        return review(played, [])

    def _require_model(self) -> None:
        """Without waiting for a listener, which may have tables to build."""
        self.models.ensemble()

    def _is_preparing(self, room: Room) -> bool:
        return self.models.is_preparing(language_named(room.language))

    def _referee(self, room: Room) -> Listener | None:
        """People play on without a model or in any language. The referee then goes by spelling."""
        try:
            return self.listener(room)
        except (BadInput, Unavailable):
            return None

    def _as_host(
        self, room_id: str, token: str | None, action: str, edit: Callable[[Room], None]
    ) -> None:
        def checked(room: Room) -> None:
            if not is_host(room, token):
                raise host_only(action)
            edit(room)

        self.store.change(room_id, checked)
