"""How fast a live game is read from a local replica, and what heavy use leaves behind."""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from cluewise.bench.loopback import serving
from cluewise.bench.scrape.horsepaste import Horsepaste, new_game
from cluewise.errors import CluewiseError
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.sites.browsers import close_all
from cluewise.sites.game import Via
from cluewise.sites.reader import Reader

AT_ONCE = 8
# Chromium's helpers end a moment after it does.
_SECONDS_TO_END = 5


@dataclass(frozen=True)
class Speed:
    """Median milliseconds for one scrape."""

    json_ms: float
    warm_browser_ms: float
    new_browser_ms: float
    warm_speedup: float


@dataclass(frozen=True)
class Soak:
    """Memory is that of this process and its browsers, after each quarter of the scrapes."""

    scrapes: int
    failed: int
    browsers_killed: int
    megabytes: list[int]
    processes_left: int


class _Scraper:
    """Reads a new game each time, so that no reading is shared."""

    def __init__(self, reader: Reader, replica: Horsepaste, address: str) -> None:
        self._reader, self._replica, self._address = reader, replica, address
        self._numbers = itertools.count()

    def scrape(self, via: Via) -> bool:
        """Whether the right board came back."""
        game_id, game = f"game-{next(self._numbers)}", new_game()
        game["revealed"][0] = True
        game["words"][0] = game_id
        self._replica.put(game_id, game)
        board = self._reader.board(f"{self._address}/{game_id}", role="spymaster", via=via)
        return [card.word for card in board.cards] == list(game["words"])


@contextmanager
def _scraper(settings: Settings) -> Iterator[_Scraper]:
    replica = Horsepaste()
    with serving(replica.app) as address:
        # A Grid could not reach this replica, and its processes cannot be counted from here.
        local = {"selenium_url": None, "sites": (("horsepaste", address),)}
        try:
            yield _Scraper(Reader(settings.model_copy(update=local)), replica, address)
        finally:
            close_all()


def measure_speed(settings: Settings, repeats: int, progress: Progress) -> Speed:
    def median_ms(task: str, step: Callable[[], object]) -> float:
        step()  # Imports, and the warm browser's start, are not counted.
        times = []
        for done in range(1, repeats + 1):
            began = time.perf_counter()
            step()
            times.append(time.perf_counter() - began)
            progress(task, done, repeats)
        return round(statistics.median(times) * 1000, 1)

    with _scraper(settings) as scraper:
        json = median_ms("JSON route", lambda: scraper.scrape("auto"))
        warm = median_ms("Warm browser", lambda: scraper.scrape("browser"))
        new = median_ms("New browser", lambda: (close_all(), scraper.scrape("browser")))
    return Speed(json, warm, new, round(new / warm, 1))


def soak(settings: Settings, scrapes: int, progress: Progress) -> Soak:
    """Scrape by browser, AT_ONCE at a time, and kill one of the browsers midway."""
    before = set(_children())
    started: set[psutil.Process] = set()
    megabytes, failed, killed = [], 0, 0
    quarters = {scrapes * quarter // 4 for quarter in (1, 2, 3, 4)}
    with _scraper(settings) as scraper, ThreadPoolExecutor(AT_ONCE) as threads:
        for done, right in enumerate(threads.map(_tries, [scraper] * scrapes), start=1):
            failed += not right
            mine = [process for process in _children() if process not in before]
            started.update(mine)
            if done in quarters:
                megabytes.append(_megabytes([psutil.Process(), *mine]))
            if done == scrapes // 2:
                killed = _kill_a_browser(mine)
            progress("Many at once", done, scrapes)
    _, left = psutil.wait_procs(started, _SECONDS_TO_END)
    return Soak(scrapes, failed, killed, megabytes, len(left))


def _tries(scraper: _Scraper) -> bool:
    with suppress(CluewiseError):
        return scraper.scrape("browser")
    return False


def _children() -> list[psutil.Process]:
    return psutil.Process().children(recursive=True)


def _kill_a_browser(processes: list[psutil.Process]) -> int:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            command = " ".join(process.cmdline())
            if "--user-data-dir" in command and "--type=" not in command:
                process.kill()
                return 1
    return 0


def _megabytes(processes: list[psutil.Process]) -> int:
    """Chromium's processes share much, which only Linux can apportion."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.uss)
    return round(total / 1e6)
