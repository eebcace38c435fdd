"""Requests like those that players send."""

import json
import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from cluewise.bench.client import Call
from cluewise.codenames.rules.deal import deal
from cluewise.hunt.guesses import Game
from cluewise.hunt.practice.oracles import ORACLES, secrets
from cluewise.language.english import ENGLISH
from cluewise.vectors.models import Models

ROUTES = ("codenames/clues", "codenames/guesses", "contexto/next", "semantle/next")
# About where a person turns to a solver.
USUAL_HISTORY = 20
# Fewer than a team has cards, so that some are always left.
_MOST_COVERED = 7


def make_calls(models: Models, each: int, *, longer: int = 1) -> list[Call]:
    """`each` different requests for every route, with histories `longer` times the usual."""
    rng = random.Random(0)
    games: tuple[Game, ...] = ("contexto", "semantle")
    words = {game: secrets(models, game) for game in games}
    calls: list[Call] = []
    for _ in range(each):
        said = rng.sample(ENGLISH.deck, 1 + 3 * longer)
        earlier = [{"clue": clue, "number": 2} for clue in said[1:]]
        bodies = [
            {"cards": dealt_cards(rng), "team": "red", "avoid": said[1:]},
            {"cards": dealt_cards(rng), "clue": said[0], "number": 2, "earlier": earlier},
            *(_hunt(models, game, words[game], USUAL_HISTORY * longer, rng) for game in games),
        ]
        calls += map(Call, ROUTES, (json.dumps(body).encode() for body in bodies))
    return calls


def dealt_cards(rng: random.Random) -> list[dict[str, Any]]:
    covered = rng.randint(0, _MOST_COVERED)
    return [asdict(replace(card, revealed=n < covered)) for n, card in enumerate(deal(rng))]


def _hunt(
    models: Models, game: Game, words: Sequence[str], length: int, rng: random.Random
) -> dict[str, Any]:
    secret, *guessed = rng.sample(words, min(1 + length, len(words)))
    oracle = ORACLES[game](models, secret)
    return {"guesses": [asdict(oracle.answer(word)) for word in guessed]}
