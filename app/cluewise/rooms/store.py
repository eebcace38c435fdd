"""Keeping rooms. A room is one row, and a change to it is one versioned write."""

import base64
import logging
import re
import secrets
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import sqlalchemy as sa

from cluewise.errors import Conflict, NotFound, Unavailable
from cluewise.rooms import database
from cluewise.rooms.formats import read_room
from cluewise.rooms.room import SKEW_SECONDS, Room
from cluewise.settings import Settings

IDLE_DAYS = 7
DAY = 24 * 3600
MOST_ROOMS = 10_000
# A try fails only when another change succeeds, and a room has fewer seats than this.
MOST_TRIES = 50

# 120 random bits, in characters that no chat program cuts off the end of a link.
_ID_BYTES = 15
_ID = re.compile("[a-z2-7]{24}")

# Built once: most of a poll's time would otherwise go on building its query.
_READ = sa.text("SELECT state FROM cluewise_rooms WHERE id = :id")
_PEEK = sa.text("SELECT revision, changed_at, wake_at FROM cluewise_rooms WHERE id = :id")
_COUNT = sa.text("SELECT count(*) FROM cluewise_rooms")
# The clock alone is not believed, since it may have jumped ahead. Idleness is counted up to the
# last change, in any room, that is over a day old.
_EXPIRE = sa.text(
    f"DELETE FROM cluewise_rooms WHERE changed_at <= (SELECT max(changed_at) - "
    f"{(IDLE_DAYS - 1) * DAY} FROM cluewise_rooms WHERE changed_at <= :yesterday)"
)
_MAKE_WAY = sa.text(
    "DELETE FROM cluewise_rooms WHERE id = (SELECT id FROM cluewise_rooms "
    "WHERE changed_at <= :expiry ORDER BY changed_at LIMIT 1)"
)
_ADD = sa.text(
    "INSERT INTO cluewise_rooms (id, revision, changed_at, wake_at, state) "
    "VALUES (:id, :revision, :now, :wake_at, :state)"
)
_REPLACE = sa.text(
    "UPDATE cluewise_rooms SET revision = :revision, changed_at = :now, wake_at = :wake_at, "
    "state = :state WHERE id = :id AND revision = :revision - 1"
)

log = logging.getLogger("cluewise")


class RoomStore:
    """The database is first opened on use, so that each worker has connections of its own."""

    def __init__(self, settings: Settings, clock: Callable[[], float]) -> None:
        self.settings = settings
        self.clock = clock
        self._engine: sa.Engine | None = None
        self._opening = threading.Lock()
        self._trying = threading.Lock()
        self._is_down = False

    def add(self, room: Room) -> str:
        """Keep a new room and give its id. Rooms that have expired make way for it."""
        room_id = base64.b32encode(secrets.token_bytes(_ID_BYTES)).decode().lower()
        with self._connection() as connection:
            connection.execute(_EXPIRE, {"yesterday": self.clock() - DAY})
            is_full = connection.execute(_COUNT).scalar_one() >= MOST_ROOMS
            expiry = {"expiry": self.clock() - IDLE_DAYS * DAY}
            if is_full and not connection.execute(_MAKE_WAY, expiry).rowcount:
                raise Unavailable(
                    f"This server has its limit of {MOST_ROOMS:,} rooms. Try again later.",
                    code="too_many_rooms",
                )
            connection.execute(_ADD, self._row(room_id, room))
        return room_id

    def get(self, room_id: str) -> Room:
        (state,) = self._read(_READ, room_id)
        return read_room(state)

    def is_unchanged(self, room_id: str, revision: int) -> bool:
        """Whether a watcher who has this revision has nothing to learn. Most polls end here."""
        latest, changed_at, wake_at = self._read(_PEEK, room_id)
        # Before the last change, the clock must have been set back.
        is_due = wake_at is not None and not changed_at - SKEW_SECONDS <= self.clock() < wake_at
        return latest == revision and not is_due

    def change(self, room_id: str, edit: Callable[[Room], object]) -> Room:
        """Apply `edit` and keep the result. If another change gets in first, `edit` runs again."""
        for _ in range(MOST_TRIES):
            room = self.get(room_id)
            edit(room)
            if self.replace(room_id, room):
                return room
        raise Conflict("The room is changing too fast. Try again.", code="busy")

    def replace(self, room_id: str, room: Room) -> bool:
        """Keep an edited room, unless the stored one has changed since it was read."""
        room.revision += 1
        with self._connection() as connection:
            return connection.execute(_REPLACE, self._row(room_id, room)).rowcount == 1

    def close(self) -> None:
        if self._engine:
            database.close(self._engine)

    def _read(self, query: sa.TextClause, room_id: str) -> Sequence[Any]:
        if _ID.fullmatch(room_id):
            with self._connection() as connection:
                if row := connection.execute(query, {"id": room_id}).first():
                    return row
        raise NotFound(
            f"There is no such room. Check the link: a room closes after {IDLE_DAYS} idle days.",
            code="no_room",
        )

    def _row(self, room_id: str, room: Room) -> dict[str, object]:
        return {
            "id": room_id,
            "revision": room.revision,
            "now": self.clock(),
            "wake_at": room.wake_at,
            "state": room.model_dump_json(),
        }

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        """Each statement is a transaction, committed before it returns."""
        url = self._engine.url if self._engine else database.address(self.settings)
        with ExitStack() as held:
            # While the database is down, one request at a time waits to see if it is back.
            if self._is_down:
                if not self._trying.acquire(blocking=False):
                    raise _not_answering()
                held.callback(self._trying.release)
            try:
                with (self._engine or self._open(url)).connect() as connection:
                    self._is_down = False
                    yield connection
            except database.FAILURES as error:
                self._is_down = url.drivername != "sqlite"
                # Where the database is, and who logs in to it, is not for players to read.
                log.error(database.explain(url, error))
                raise _not_answering() from None

    def _open(self, url: sa.URL) -> sa.Engine:
        if not self._opening.acquire(timeout=database.BUSY_SECONDS):
            raise _not_answering()
        try:
            if self._engine is None:
                self._engine = database.connect(url)
                # This also runs when the process ends.
                weakref.finalize(self, database.close, self._engine)
            return self._engine
        finally:
            self._opening.release()


def _not_answering() -> Unavailable:
    return Unavailable(
        "The room database is not answering. Try again. If this is your server, check "
        "DATABASE_URL with `cluewise doctor`.",
        code="no_database",
    )
