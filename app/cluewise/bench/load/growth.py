"""How time and memory grow with ten times the usual history, and ten times the vocabulary."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil

from cluewise.bench.client import Call
from cluewise.bench.load.crowd import median_ms, one_at_a_time
from cluewise.bench.load.workload import make_calls
from cluewise.bench.server import MB, quiet_server, running_server
from cluewise.errors import Unavailable
from cluewise.progress import Progress, silent
from cluewise.settings import Settings
from cluewise.vectors.models import Models
from cluewise.vectors.space import Space
from cluewise.vectors.store import Store, save

TIMES = 10


@dataclass(frozen=True)
class Cost:
    """One worker's median time for each route, and its resident memory afterwards."""

    case: str
    words: int
    median_ms: dict[str, float]
    memory_mb: float


def measure_growth(settings: Settings, progress: Progress, *, each: int) -> list[Cost]:
    """Each case on a new server with one worker, and with the best model alone."""
    space = Models(settings.home).ensemble().spaces[0]
    with tempfile.TemporaryDirectory(prefix="cluewise-bench-") as scratch:
        usual, large = (settings.model_copy(update={"home": Path(scratch, n)}) for n in "ab")
        progress("Writing a large model", 0, None)
        _write_model(space, 1, usual.home)
        _write_model(space, TIMES, large.home)
        progress("Writing a large model", 1, 1)
        short, long = (make_calls(Models(usual.home), each, longer=n) for n in (1, TIMES))
        cases = [
            ("usual", usual, 1, short),
            (f"{TIMES} times the history", usual, 1, long),
            (f"{TIMES} times the vocabulary", large, TIMES, short),
        ]
        costs: list[Cost] = []
        for case, chosen, times, calls in cases:
            progress("Measuring growth", len(costs), len(cases))
            costs.append(_cost(case, chosen, times * len(space.words), calls))
        progress("Measuring growth", len(costs), len(cases))
    return costs


def _write_model(space: Space, times: int, home: Path) -> None:
    """The model's rows over and over, under new spellings. Good for timing only."""
    endings = ["", *(f"qz{letter}" for letter in "abcdefghi")][:times]
    words = [word + ending for ending in endings for word in space.words]
    with Store(home).building("timed") as draft:
        save(draft, words, np.tile(space.raw, (times, 1)), source=space.name, licence="")


def _cost(case: str, settings: Settings, words: int, calls: list[Call]) -> Cost:
    with running_server(quiet_server(settings) | {"WEB_CONCURRENCY": "1"}) as server:
        answers = one_at_a_time(server.address, calls, silent)
        [worker] = psutil.Process(server.process.pid).children()
        memory = round(worker.memory_info().rss / MB, 1)
    if failed := next((answer for answer in answers if answer.status != 200), None):
        raise Unavailable(f"A request failed in the case “{case}”: {failed.body.decode()}")
    return Cost(case, words, median_ms(calls, answers), memory)
