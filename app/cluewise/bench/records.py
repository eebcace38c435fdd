"""The folder of recorded games, which benchmarks and fitting read."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt.guesses import Story
from cluewise.vectors.space import Space

T = TypeVar("T")


@dataclass(frozen=True)
class Records:
    """Every second game of Contexto and Semantle is held out from fitting."""

    folder: Path
    held_out: bool = True

    @cached_property
    def top_lists(self) -> list[list[str]]:
        """Contexto's 500 nearest words for each game, the secret first."""
        return self._half([game["words"] for game in self.objects("contexto/top500.jsonl")])

    @cached_property
    def logs(self) -> list[tuple[str, dict[str, int]]]:
        """Contexto secrets, each with the ranks of a player's guesses in order."""
        games = self.objects("contexto/guess_logs.jsonl")
        return self._half([(game["secret"], game["ranks"]) for game in games])

    @cached_property
    def lemmas(self) -> frozenset[str]:
        """Words that Contexto is known to accept."""
        return frozenset(self.lines("contexto/lemmas.txt"))

    @cached_property
    def secrets(self) -> list[str]:
        """Semantle's secrets."""
        return self._half(self.lines("semantle/secrets.txt"))

    @cached_property
    def stories(self) -> dict[str, Story]:
        return {
            game["secret"]: Story(*(round(game[key], 2) for key in ("top", "top10", "rest")))
            for game in self.objects("semantle/story.jsonl")
        }

    @cached_property
    def word2vec(self) -> Space:
        """Semantle's own vectors, for its commonest words."""
        words = self.lines("semantle/googlenews_26k.txt")
        return Space("word2vec", words, np.load(self.path("semantle/googlenews_26k.npy")))

    def objects(self, name: str) -> list[Any]:
        return [json.loads(line) for line in self.lines(name)]

    def lines(self, name: str) -> list[str]:
        return self.path(name).read_text(encoding="utf-8").splitlines()

    def _half(self, games: Sequence[T]) -> list[T]:
        return list(games[self.held_out :: 2])

    def path(self, name: str) -> Path:
        if not (self.folder / name).is_file():
            raise BadInput(
                f"{self.folder} has no {name}. Give --data the folder of recorded games."
            )
        return self.folder / name
