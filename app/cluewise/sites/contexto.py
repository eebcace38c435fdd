"""Guessing on the real Contexto. The routes that give hints or the answer are never called."""

import datetime
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from cluewise.errors import BadInput, CluewiseError, RemoteError
from cluewise.hunt.guesses import WORST_RANK, RankGuess
from cluewise.settings import Settings
from cluewise.sites.fetch import fetch
from cluewise.sites.listed import contexto_api

FIRST_DAY = datetime.date(2022, 9, 18)
SECONDS_BETWEEN_CALLS = 1.0

# A request that waits holds one of the server's threads, so only a short queue is allowed.
_LONGEST_WAIT = 2.5
# A turn further ahead than any queue was written before the clock was put back.
_STALE_SECONDS = 10
_TRIES = 3
_OUTAGES = ("site_down", "site_timeout")


class SiteBusy(CluewiseError):
    """Other games are using all the calls that the site is given."""

    status = 429
    code = "site_busy"


class _Ranked(BaseModel):
    distance: int = Field(ge=0, lt=WORST_RANK)
    lemma: str = Field(pattern=r"^[\w' .-]{1,80}$")


class _Refused(BaseModel):
    # Every refusal speaks of the word. Any other 404 would have us cross out the whole dictionary.
    error: str = Field(pattern=r"^[ -~’]*\bword\b[ -~’]*$", max_length=200)


def game_number(day: datetime.date) -> int:
    """The number of the game that players get on a date of their own calendar."""
    if day < FIRST_DAY:
        raise BadInput(f"Contexto began on {FIRST_DAY}. Choose a later date.", field="date")
    return (day - FIRST_DAY).days


@dataclass(frozen=True)
class LiveContexto:
    """One game on the site, as an oracle for the solver."""

    settings: Settings
    number: int

    def __post_init__(self) -> None:
        # Raised by `answer`, a bad address would pass for a refused word.
        contexto_api(self.settings)

    def answer(self, word: str) -> RankGuess:
        """The row, under the site's lemma. A refusal is a BadInput; an outage is tried again."""
        start = time.monotonic()
        for _ in range(_TRIES):
            try:
                return self._call(word)
            except RemoteError as error:
                if error.code not in _OUTAGES:
                    raise
                last = error
        if last.code != "site_timeout":
            raise last
        raise RemoteError(
            f"Contexto gave no answer in {_TRIES} tries, over {time.monotonic() - start:.0f} "
            "seconds. Try again in a moment.",
            code=last.code,
        )

    def _call(self, word: str) -> RankGuess:
        _wait_for_turn(self.settings.home)
        path = f"game/{self.number}/{quote(word.lower(), safe='')}"
        reply = fetch(f"{contexto_api(self.settings)}/{path}")
        try:
            if reply.status != 200:
                raise BadInput(_Refused.model_validate_json(reply.body).error, code="refused_word")
            ranked = _Ranked.model_validate_json(reply.body)
        except ValidationError:
            raise RemoteError(
                f"Contexto answered, but not with a rank. Check that game {self.number} exists. "
                "If the site has changed, play there and give the solver the ranks yourself.",
                code="site_changed",
            ) from None
        return RankGuess(ranked.lemma, ranked.distance + 1)


def _wait_for_turn(home: Path) -> None:
    """Turns are booked in a file, so that all workers and terminals of a home share one pace."""
    home.mkdir(parents=True, exist_ok=True)
    booked = home / "contexto.turn"
    with FileLock(home / "contexto.lock"):
        now = time.time()
        wait = max(0.0, _last_turn(booked) + SECONDS_BETWEEN_CALLS - now)
        if wait > _STALE_SECONDS:
            wait = SECONDS_BETWEEN_CALLS
        if wait > _LONGEST_WAIT:
            raise SiteBusy("Other games are calling Contexto just now. Try again in a second.")
        booked.write_text(f"{now + wait}")
    time.sleep(wait)


def _last_turn(booked: Path) -> float:
    try:
        return float(booked.read_text())
    except (FileNotFoundError, ValueError):
        return 0.0
