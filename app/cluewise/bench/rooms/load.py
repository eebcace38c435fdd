"""Many rooms at once: players who poll as the page does, and move when it is their turn."""

import json
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cluewise.bench.client import Call, Client
from cluewise.bench.server import running_server
from cluewise.errors import Unavailable
from cluewise.progress import Progress, silent
from cluewise.rooms.seats import PLACES

# The page's own interval.
POLL_SECONDS = 0.6
# Far quicker than people, so that a short run has many moves.
THINK_SECONDS = 1.0
_CLUES = ("justice", "sorrow", "wisdom", "courage", "anxiety", "luxury")


@dataclass(frozen=True)
class Timing:
    count: int
    median_ms: float
    p95_ms: float


@dataclass(frozen=True)
class RoomsResult:
    """`seen` runs from sending a move until another player in the room has it."""

    rooms: int
    seconds: int
    database: str
    moves: Timing
    polls: Timing
    seen: Timing
    errors: int


@dataclass
class _Tally:
    moves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    seen: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    sent_at: dict[tuple[str, int], float] = field(default_factory=dict)


def measure_rooms(
    rooms: int, seconds: int, database_url: str | None = None, progress: Progress = silent
) -> RoomsResult:
    """Run on a real server, with a throwaway SQLite file unless a database is named."""
    tally = _Tally()
    with tempfile.TemporaryDirectory() as folder:
        database = database_url or f"sqlite:///{folder}/rooms.db"
        progress("Starting the server", 0, None)
        with running_server({"DATABASE_URL": database, "CLUEWISE_RATE_LIMIT": "off"}) as server:
            progress("Starting the server", 1, 1)
            players = [player for _ in range(rooms) for player in _table(server.address, tally)]
            _run(players, seconds, progress)
    kind = "SQLite" if database.startswith("sqlite") else "PostgreSQL"
    moves, polls, seen = map(_timing, (tally.moves, tally.polls, tally.seen))
    return RoomsResult(rooms, seconds, kind, moves, polls, seen, len(tally.errors))


class _Player:
    def __init__(self, address: str, path: str, tally: _Tally) -> None:
        self.client = Client(address)
        self.path, self.tally, self.token = path, tally, ""
        self.room: dict[str, Any] = {"revision": 0, "version": 0}

    def call(self, route: str, body: object = None, times: list[float] | None = None) -> Any:
        """The reply's JSON, if it has any. Every refusal and every failure counts as an error."""
        data = None if body is None else json.dumps(body).encode()
        answer = self.client.ask(Call(self.path + route, data), self.token)
        if times is not None:
            times.append(answer.seconds)
        if not 200 <= answer.status < 400:
            self.tally.errors.append(answer.body.decode() or "No reply")
            return None
        return json.loads(answer.body) if answer.body else None

    def play(self, until: float) -> None:
        time.sleep(random.uniform(0, POLL_SECONDS))
        with closing(self.client):
            while time.perf_counter() < until:
                self._poll()
                move = self._next_move()
                time.sleep(THINK_SECONDS if move else POLL_SECONDS)
                if move:
                    self._send(move)

    def _poll(self) -> None:
        room = self.call(f"?after={self.room['revision']}", times=self.tally.polls)
        if room:
            sent_at = self.tally.sent_at.get((self.path, self.room["version"]))
            if sent_at and room["version"] > self.room["version"]:
                self.tally.seen.append(time.perf_counter() - sent_at)
            self.room = room

    def _next_move(self) -> dict[str, Any] | None:
        seat = next((s for s in self.room.get("seats", []) if s["id"] == self.room["you"]), None)
        if seat is None:
            return None
        if self.room["phase"] == "over":
            return {"type": "rematch"} if seat is self.room["seats"][0] else None
        if "clue" in seat["moves"]:
            return {"type": "clue", "word": random.choice(_CLUES), "number": 2}
        if "guess" in seat["moves"]:
            hidden = [card["word"] for card in self.room["cards"] if not card["revealed"]]
            return {"type": "guess", "word": random.choice(hidden)}
        return None

    def _send(self, move: dict[str, Any]) -> None:
        route = "/rematch" if move["type"] == "rematch" else "/moves"
        self.tally.sent_at[self.path, self.room["version"]] = time.perf_counter()
        body = move | {"version": self.room["version"]}
        self.room = self.call(route, body, self.tally.moves) or self.room


def _table(address: str, tally: _Tally) -> list[_Player]:
    """Open a room and fill its four seats."""
    host = _Player(address, "rooms", tally)
    with closing(host.client):
        opened = host.call("", {})
        if opened is None:
            raise Unavailable(f"The server did not open a room. It said: {tally.errors[-1]}")
        players = []
        for team, role in PLACES["classic"]:
            seat = {"name": role, "team": team, "role": role}
            player = _Player(address, f"{host.path}/{opened['id']}", tally)
            player.token = host.call(f"/{opened['id']}/seats", seat)["token"]
            players.append(player)
    return players


def _run(players: list[_Player], seconds: int, progress: Progress) -> None:
    until = time.perf_counter() + seconds
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.play, until) for player in players]
        for done in range(1, seconds + 1):
            time.sleep(1)
            progress("Playing", done, seconds)
        for player in playing:
            player.result()


def _timing(seconds: list[float]) -> Timing:
    median, p95 = np.percentile(seconds or [np.nan], [50, 95]) * 1000
    return Timing(len(seconds), round(float(median), 1), round(float(p95), 1))
