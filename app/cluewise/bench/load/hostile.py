"""What one player feels while another client does its worst, on a server of our own."""

import json
import random
import socket
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from cluewise.bench.client import Answer, Call, Client
from cluewise.bench.load.workload import dealt_cards
from cluewise.bench.server import running_server
from cluewise.language.english import ENGLISH
from cluewise.progress import Progress
from cluewise.settings import Settings

# The server is told of a proxy, so that two clients on one machine can have two addresses.
_PLAYER, _PEST = "192.0.2.1", "192.0.2.2"
_PAUSE_SECONDS = 0.2
_HALF_REQUESTS = (
    b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n",
    b"POST /api/v1/codenames/clues HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 900\r\n\r\n{",
)


@dataclass(frozen=True)
class Siege:
    """The player's slowest answers and failures, and how many of each status the pest got."""

    case: str
    slowest_poll_ms: float
    slowest_clue_ms: float
    errors: int
    pest_got: dict[int, int]


def measure_sieges(settings: Settings, progress: Progress, *, seconds: float) -> list[Siege]:
    """The player polls a room and asks for clues for `seconds` of each case."""
    # It listens, and never answers.
    with socket.create_server(("127.0.0.1", 0)) as hung:
        site = f"http://127.0.0.1:{hung.getsockname()[1]}"
        environ = {
            "CLUEWISE_HOME": str(settings.home),
            "CLUEWISE_PROXIES": "1",
            "CLUEWISE_RATE_LIMIT": "on",
            "CLUEWISE_SITES": f"horsepaste={site}",
        }
        with running_server(environ) as (address, _):
            room = json.loads(_ask(address, _PLAYER, Call("rooms", b"{}")).body)["id"]
            links = [json.dumps({"url": f"{site}/game{n}"}).encode() for n in range(10)]
            cases = {
                "Nothing": _flood(address, []),
                "30 clue requests of 100 phrases": _flood(address, _costly_clues(30)),
                "24 stalled connections": stalled(address, 24),
                "10 scrapes that hang": _flood(address, [Call("boards/scrape", x) for x in links]),
            }
            sieges: list[Siege] = []
            for case, attack in cases.items():
                progress("Playing beside a hostile client", len(sieges), len(cases))
                with attack as sent:
                    polls, clues = zip(*_play(address, room, seconds), strict=True)
                statuses = Counter(each.result().status for each in sent)
                errors = sum(answer.status != 200 for answer in polls + clues)
                sieges.append(Siege(case, _slowest(polls), _slowest(clues), errors, dict(statuses)))
            progress("Playing beside a hostile client", len(sieges), len(cases))
    return sieges


@contextmanager
def stalled(address: str, count: int) -> Iterator[list[Future[Answer]]]:
    """Connections that stop in the middle of their headers, or of their body."""
    with ExitStack() as held:
        for number in range(count):
            connection = socket.create_connection(("127.0.0.1", urlsplit(address).port))
            held.enter_context(connection).sendall(_HALF_REQUESTS[number % 2])
        yield []


@contextmanager
def _flood(address: str, calls: list[Call]) -> Iterator[list[Future[Answer]]]:
    with ThreadPoolExecutor(len(calls) or 1) as pool:
        yield [pool.submit(_ask, address, _PEST, call) for call in calls]


def _costly_clues(count: int) -> list[Call]:
    rng, words = (
        random.Random(0),
        [w for w in ENGLISH.shares if len(w) < 8 and w.isalpha()][:40_000],
    )

    def body() -> bytes:
        phrases = [" ".join(rng.sample(words, 10)) for _ in range(200)]
        colors = ["red", "blue"] * 50
        cards = [{"word": w, "color": color} for w, color in zip(phrases, colors, strict=False)]
        return json.dumps({"cards": cards, "team": "red", "avoid": phrases[100:]}).encode()

    return [Call("codenames/clues", body()) for _ in range(count)]


def _play(address: str, room: str, seconds: float) -> Iterator[tuple[Answer, Answer]]:
    rng, deadline = random.Random(0), time.monotonic() + seconds
    while time.monotonic() < deadline:
        time.sleep(_PAUSE_SECONDS)
        board = json.dumps({"cards": dealt_cards(rng), "team": "red"}).encode()
        poll = _ask(address, _PLAYER, Call(f"rooms/{room}"))
        yield poll, _ask(address, _PLAYER, Call("codenames/clues", board))


def _ask(address: str, caller: str, call: Call) -> Answer:
    """On a new connection, which may reach any worker."""
    with closing(Client(address, caller)) as client:
        return client.ask(call)


def _slowest(answers: tuple[Answer, ...]) -> float:
    return round(1000 * max(answer.seconds for answer in answers), 1)
