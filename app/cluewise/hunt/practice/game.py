"""A game of Contexto or Semantle against this server.

Nothing is stored. An id and the server's key give the secret, and the moves give the rest.
"""

import datetime
import hmac
import math
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Literal, Self

from cluewise.errors import BadInput, Conflict
from cluewise.hunt.guesses import FOUND, Game, Guess, RankGuess, Story
from cluewise.hunt.practice.oracles import ORACLES, ContextoOracle, SemantleOracle, secrets
from cluewise.hunt.words import family
from cluewise.vectors.models import Models

Status = Literal["playing", "won", "gave_up"]

_VERSION = "v1"
_SEAL_LENGTH = 20
_NEAREST_SHOWN = 10
# Contexto's hints are never further off than this.
_FURTHEST_HINT = 300
# The share of the way from the best guess to the secret that a hint goes, as on each site.
_CONTEXTO_STEP, _SEMANTLE_STEP = 1 / 2, 1 / 4


@dataclass
class Practice:
    """A game and the moves made in it. Guesses may go on after the end, but no longer count."""

    id: str
    game: Game
    date: str | None  # of a daily game
    oracle: ContextoOracle | SemantleOracle = field(repr=False)
    status: Status = "playing"
    rows: dict[str, Guess] = field(default_factory=dict)
    counted: list[Guess] = field(default_factory=list)  # the rows up to the end, hints included
    hinted: list[str] = field(default_factory=list)

    @classmethod
    def new(cls, models: Models, key: str, game: Game, date: datetime.date | None = None) -> Self:
        """The daily game of `date`, or else a random one."""
        # Somewhere it is already tomorrow, but nowhere the day after.
        if date and (date - datetime.datetime.now(datetime.UTC).date()).days > 1:
            raise BadInput(f"The game of {date} is not out yet. Choose today.", field="date")
        return cls._named(models, key, game, f"{date}" if date else token_hex(8))

    @classmethod
    def open(cls, models: Models, key: str, game_id: str) -> Self:
        """The game with this id, before any move."""
        match game_id.split("."):
            case [_, "contexto" | "semantle" as game, name, _] if game_id.isascii():
                found = cls._named(models, key, game, name)
                if hmac.compare_digest(found.id, game_id):
                    return found
        raise Conflict(
            "This game cannot go on: the server's models or key have changed. Start a new one.",
            code="game_gone",
            field="id",
        )

    @classmethod
    def _named(cls, models: Models, key: str, game: Game, name: str) -> Self:
        label = f"{_VERSION}.{game}.{name}"
        pool = secrets(models, game)
        oracle = ORACLES[game](models, pool[int(_signed(key, label), 16) % len(pool)])
        # With another secret or model the seal differs, so a game cannot change unnoticed.
        seal = _signed(key, f"{label} {oracle.secret} {oracle.model}")[:_SEAL_LENGTH]
        return cls(f"{label}.{seal}", game, name if "-" in name else None, oracle)

    @property
    def title(self) -> str:
        return f"Daily game, {self.date}" if self.date else "Random game"

    @property
    def count(self) -> int:
        """Guesses up to the end of the game. As on the sites, only Semantle counts hints."""
        return len(self.counted) - (len(self.hinted) if self.game == "contexto" else 0)

    @property
    def story(self) -> Story | None:
        return self.oracle.story if isinstance(self.oracle, SemantleOracle) else None

    @property
    def secret(self) -> str | None:
        """None until the game is over."""
        return None if self.status == "playing" else self.oracle.secret

    @property
    def nearest(self) -> list[Guess]:
        """The words next to the secret, once the game is over."""
        ranks = range(2, 2 + _NEAREST_SHOWN) if self.secret else ()
        return [row for row in map(self._row_at, ranks) if row]

    def guess(self, word: str) -> Guess:
        """The word's row. A repeat costs nothing, and a refused word is a BadInput."""
        return self._add(self.oracle.answer(word))

    def hint(self) -> Guess:
        """A word nearer than the best so far, or else the nearest that is untried.

        It is never a form of the secret.
        """
        if self.status != "playing":
            raise BadInput("This game is over. Start a new one.", code="game_over")
        start, is_kin = max(2, self._hint_rank()), family(self.oracle.secret)
        best = self._best_rank() or start + FOUND
        # From the rank that is due to the best so far, then the nearer ones, then the further.
        for rank in (*range(start, best), *range(start - 1, 1, -1), *range(start, start + FOUND)):
            word = self.oracle.word_at(rank)
            if word not in self.rows and not is_kin(word) and (row := self._row_at(rank)):
                self.hinted.append(row.word)
                return self._add(row)
        raise BadInput("There are no hints left. Guess, or give up.", code="no_hint")

    def give_up(self) -> None:
        if self.status == "playing":
            self.status = "gave_up"

    def _add(self, row: Guess) -> Guess:
        if self.status == "playing" and row.word not in self.rows:
            self.counted.append(row)
            self.status = "won" if row.won else "playing"
        return self.rows.setdefault(row.word, row)

    def _best_rank(self) -> int | None:
        return min(filter(None, map(rank_of, self.counted)), default=None)

    def _hint_rank(self) -> int:
        best = self._best_rank()
        if self.game == "contexto":
            due = best - math.floor(best * _CONTEXTO_STEP) if best else _FURTHEST_HINT
            return min(due, _FURTHEST_HINT)
        return best - math.ceil((best - 1) * _SEMANTLE_STEP) if best else FOUND

    def _row_at(self, rank: int) -> Guess | None:
        """None for the odd listed word that the game would refuse, or read as another."""
        word = self.oracle.word_at(rank)
        try:
            row = self.oracle.answer(word)
        except BadInput:
            return None
        return row if row.word == word else None


def rank_of(row: Guess) -> int | None:
    """A row's place counted from the secret, which is 1, if the site showed it."""
    if isinstance(row, RankGuess):
        return row.rank
    return row.percentile and FOUND + 1 - row.percentile


def _signed(key: str, text: str) -> str:
    return hmac.digest(key.encode(), f"practice {text}".encode(), "sha256").hex()
