"""Reading a game from its link, once however many are watching it."""

import threading
import time
from concurrent.futures import Future
from dataclasses import replace

from cluewise.codenames.board import DuetSide, Role
from cluewise.errors import CluewiseError, RemoteError
from cluewise.settings import Settings
from cluewise.sites import failures
from cluewise.sites.browsers import Pool
from cluewise.sites.game import LiveBoard, LiveGame, Via
from cluewise.sites.listed import find_game
from cluewise.sites.site import Link, Site

# How long after it began a reading still serves other callers.
FRESH_SECONDS = 1.0
# A browser would only meet these again, at greater cost.
_FINAL = ("site_reply_too_large", "site_redirected")


class Reader:
    """Starts no browser until one is needed. Safe to share between threads."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pool = Pool(settings)
        self._lock = threading.Lock()
        # Only readings that are fresh or under way are kept, which bounds this.
        self._readings: dict[tuple[Link, Via], tuple[float, Future[LiveGame]]] = {}

    def board(
        self, url: str, *, role: Role, side: DuetSide | None = None, via: Via = "auto"
    ) -> LiveBoard:
        site, link = find_game(self._settings, url)
        reading, mine = self._reading_for(link, via)
        if mine:
            try:
                reading.set_result(self._read(site, link, via))
            except BaseException as error:
                reading.set_exception(error)
        return reading.result().seen_by(site.name, role, side)

    def _reading_for(self, link: Link, via: Via) -> tuple[Future[LiveGame], bool]:
        """The shared reading of a game, and whether this caller has to carry it out."""
        with self._lock:
            now = time.monotonic()
            self._readings = {
                key: (began, reading)
                for key, (began, reading) in self._readings.items()
                if now - began < FRESH_SECONDS or not reading.done()
            }
            new: Future[LiveGame] = Future()
            _, reading = self._readings.setdefault((link, via), (now, new))
            return reading, reading is new

    def _read(self, site: Site, link: Link, via: Via) -> LiveGame:
        read_api, read_page = site.read_api, site.read_page
        began = time.monotonic()
        if not read_page:
            assert read_api, "find_game gives only sites that can be read"
            game = read_api(link)
            note = "A browser would have to join this game to read it, so its API was used."
            return replace(game, warnings=(*game.warnings, note)) if via == "browser" else game
        if via == "browser" or not read_api:
            return self._pool.use(lambda tab: read_page(link, tab))
        try:
            return read_api(link)
        except RemoteError as failure:
            if failure.code in _FINAL:
                raise
            try:
                return self._pool.use(lambda tab: read_page(link, tab), began)
            except CluewiseError:
                if failure.code == "site_timeout":
                    raise failures.timed_out(link.url, began) from None
                # The JSON route's failure says more about the site than the browser's.
                raise failure from None
