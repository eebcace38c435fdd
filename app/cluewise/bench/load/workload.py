"""Requests like those that players send, and a client light enough to share the server's cores."""

import json
import random
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from http.client import HTTPConnection, HTTPException
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from cluewise.codenames.rules.deal import card_words, deal
from cluewise.hunt.guesses import Game
from cluewise.hunt.practice.oracles import ORACLES, secrets
from cluewise.vectors.models import Models

ROUTES = ("codenames/clues", "codenames/guesses", "contexto/next", "semantle/next")
# About where a person turns to a solver.
USUAL_HISTORY = 20
# Fewer than a team has cards, so that some are always left.
_MOST_COVERED = 7
_SECONDS_TO_ANSWER = 60


class Call(NamedTuple):
    route: str
    body: bytes


class Answer(NamedTuple):
    """`status` is 0 if no reply came."""

    status: int
    body: bytes
    seconds: float


class Client:
    """One connection, kept open as a browser keeps it."""

    def __init__(self, address: str) -> None:
        self._connection = HTTPConnection(urlsplit(address).netloc, timeout=_SECONDS_TO_ANSWER)

    def ask(self, call: Call) -> Answer:
        began = time.perf_counter()
        try:
            headers = {"Content-Type": "application/json"}
            self._connection.request("POST", f"/api/v1/{call.route}", call.body, headers)
            reply = self._connection.getresponse()
            return Answer(reply.status, reply.read(), time.perf_counter() - began)
        except (OSError, HTTPException):
            self.close()
            return Answer(0, b"", time.perf_counter() - began)

    def close(self) -> None:
        self._connection.close()


def make_calls(models: Models, each: int, *, longer: int = 1, seed: int = 0) -> list[Call]:
    """`each` different requests for every route, with histories `longer` times the usual."""
    rng = random.Random(seed)
    games: tuple[Game, ...] = ("contexto", "semantle")
    words = {game: secrets(models, game) for game in games}
    calls: list[Call] = []
    for _ in range(each):
        said = rng.sample(card_words(), 1 + 3 * longer)
        earlier = [{"clue": clue, "number": 2} for clue in said[1:]]
        bodies = [
            {"cards": _cards(rng), "team": "red", "avoid": said[1:]},
            {"cards": _cards(rng), "clue": said[0], "number": 2, "earlier": earlier},
            *(_hunt(models, game, words[game], USUAL_HISTORY * longer, rng) for game in games),
        ]
        calls += map(Call, ROUTES, (json.dumps(body).encode() for body in bodies))
    return calls


def _cards(rng: random.Random) -> list[dict[str, Any]]:
    covered = rng.randint(0, _MOST_COVERED)
    return [asdict(replace(card, revealed=n < covered)) for n, card in enumerate(deal(rng))]


def _hunt(
    models: Models, game: Game, words: Sequence[str], length: int, rng: random.Random
) -> dict[str, Any]:
    secret, *guessed = rng.sample(words, min(1 + length, len(words)))
    oracle = ORACLES[game](models, secret)
    return {"guesses": [asdict(oracle.answer(word)) for word in guessed]}
