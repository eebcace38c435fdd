"""The server under many clients at once."""

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import psutil

from cluewise.bench.client import Answer, Call, Client
from cluewise.bench.load.workload import ROUTES, make_calls
from cluewise.bench.server import MB, quiet_server, running_server
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.vectors.models import Models


@dataclass(frozen=True)
class Load:
    """`different` counts the answers that differ from those given one at a time."""

    model: str
    clients: int
    workers: int
    requests: int
    per_second: float
    median_ms: float
    p99_ms: float
    errors: int
    different: int
    alone_ms: dict[str, float]
    further_worker_mb: float


def measure_load(
    settings: Settings, progress: Progress, *, clients: int, seconds: float, each: int
) -> Load:
    """Ask `each` requests a route one at a time, then the same ones from all clients at once."""
    models = Models(settings.home)
    progress("Making requests", 0, None)
    calls = make_calls(models, each)
    progress("Making requests", 1, 1)
    with running_server(quiet_server(settings)) as server:
        alone = one_at_a_time(server.address, calls, progress)
        began = time.perf_counter()
        together = _all_at_once(server.address, calls, clients, seconds, progress)
        elapsed = time.perf_counter() - began
        workers = psutil.Process(server.process.pid).children()
        # What a worker shares with no other process: the mapped models are paid for once.
        private = max(worker.memory_full_info().uss for worker in workers)
    median, p99 = np.percentile([1000 * answer.seconds for _, answer in together], [50, 99])
    return Load(
        model=models.ensemble().name,
        clients=clients,
        workers=len(workers),
        requests=len(together),
        per_second=round(len(together) / elapsed, 1),
        median_ms=round(float(median), 1),
        p99_ms=round(float(p99), 1),
        errors=sum(answer.status != 200 for answer in [*alone, *(a for _, a in together)]),
        different=sum(answer.body != alone[place].body for place, answer in together),
        alone_ms=median_ms(calls, alone),
        further_worker_mb=round(private / MB, 1),
    )


def one_at_a_time(address: str, calls: list[Call], progress: Progress) -> list[Answer]:
    answers = []
    with closing(Client(address)) as client:
        for call in calls:
            answers.append(client.ask(call))
            progress("Asking one at a time", len(answers), len(calls))
    return answers


def median_ms(calls: list[Call], answers: list[Answer]) -> dict[str, float]:
    """The median time of each route."""
    seconds = np.array([answer.seconds for answer in answers])
    routes = np.array([call.route for call in calls])
    return {route: round(1000 * float(np.median(seconds[routes == route])), 1) for route in ROUTES}


def _all_at_once(
    address: str, calls: list[Call], clients: int, seconds: float, progress: Progress
) -> list[tuple[int, Answer]]:
    """Each answer, with the place of its request."""
    began = time.monotonic()

    def play(first: int) -> Iterator[tuple[int, Answer]]:
        with closing(Client(address)) as client:
            for step in itertools.count(first):
                place = step % len(calls)
                yield place, client.ask(calls[place])
                if time.monotonic() - began > seconds:
                    return

    task, total = f"Asking from {clients} clients", int(seconds) + 1
    with ThreadPoolExecutor(clients) as pool:
        runs = [pool.submit(list, play(n * len(calls) // clients)) for n in range(clients)]
        while wait(runs, timeout=1).not_done:
            progress(task, int(time.monotonic() - began), total)
    progress(task, total, total)
    return [pair for run in runs for pair in run.result()]
