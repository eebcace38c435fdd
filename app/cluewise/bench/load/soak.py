"""Whether a worker's memory stays level when no request is like any before it."""

import json
import random
import string
from contextlib import closing
from dataclasses import dataclass

import psutil

from cluewise.bench.client import Call, Client
from cluewise.bench.load.workload import make_calls
from cluewise.bench.server import MB, quiet_server, running_server
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.vectors.models import Models

_READINGS = 10


@dataclass(frozen=True)
class Soak:
    """`memory_mb` is the worker's own memory, without mapped files, after each tenth."""

    requests: int
    errors: int
    memory_mb: list[float]


def measure_soak(settings: Settings, progress: Progress, *, requests: int) -> Soak:
    """The usual mix on one worker, with a word that was never seen before in every request."""
    calls, rng = make_calls(Models(settings.home), 25), random.Random(0)
    errors, readings = 0, list[float]()
    with (
        running_server(quiet_server(settings) | {"WEB_CONCURRENCY": "1"}) as server,
        closing(Client(server.address)) as client,
    ):
        [worker] = psutil.Process(server.process.pid).children()
        for done in range(1, requests + 1):
            word = "".join(rng.choices(string.ascii_lowercase, k=9))
            errors += client.ask(_with_word(calls[done % len(calls)], word)).status != 200
            if done * _READINGS // requests > len(readings):
                used = worker.memory_info()
                readings.append(round((used.rss - getattr(used, "shared", 0)) / MB, 1))
            progress("Sending ever new words", done, requests)
    return Soak(requests, errors, readings)


def _with_word(call: Call, word: str) -> Call:
    body = json.loads(call.body or "")
    if "cards" in body:
        body["cards"][-1]["word"] = word
    else:
        body["guesses"][-1]["word"] = word
    return Call(call.route, json.dumps(body).encode())
