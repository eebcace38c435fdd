"""The solver playing, here or on contexto.me. A reply laid over its request is the next request."""

import datetime
import random
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.errors import BadInput
from cluewise.hunt.guesses import MOST_GUESSES, Game
from cluewise.hunt.practice.oracles import ORACLES, secrets
from cluewise.hunt.practice.steps import Step, solver, steps
from cluewise.hunt.solver.advice import Chance
from cluewise.sites.contexto import LiveContexto, game_number
from cluewise.web.api.schemas import Schema, UsesModel, Word
from cluewise.web.api.solver_schemas import ContextoLanguage, GuessRow, RankRow, ScoreRow
from cluewise.web.context import installed, models, settings
from cluewise.web.rates import limited
from cluewise.web.turns import call_a_site

MOST_GAMES = 100
_MOST_STEPS = 20
# A request takes no further step after this long, so that a benchmark leaves room for others.
_SECONDS_A_REQUEST = 0.2
_LAST_GAME = 1_000_000

blueprint = APIBlueprint("steps", __name__, tag="Practice games", url_prefix="/api/v1")


class SecretsRequest(Schema):
    game: Game
    count: int = Field(1, ge=1, le=MOST_GAMES)


class SecretsReply(Schema):
    secrets: list[str]


class StepsRequest(UsesModel):
    game: Game
    secret: Word
    strategy: str = Field("bayes", max_length=20)
    guesses: list[ScoreRow | RankRow] = Field([], max_length=MOST_GUESSES)
    rejected: list[Word] = Field([], max_length=MOST_GUESSES)
    steps: int = Field(1, ge=1, le=_MOST_STEPS, description="At most; fewer if they are slow")


class LiveRequest(ContextoLanguage):
    number: int | None = Field(None, ge=0, le=_LAST_GAME, description="The site's game number")
    date: datetime.date | None = Field(None, description="Used if there is no `number`")
    guesses: list[RankRow] = Field([], max_length=MOST_GUESSES)
    rejected: list[Word] = Field([], max_length=MOST_GUESSES)


class Standing(Schema):
    guesses: list[GuessRow]
    rejected: list[str] = Field(description="Words that were refused, or counted as another")
    candidates: list[Chance]
    solved: bool


class StepsReply(Standing):
    secret: str
    seconds: float


class LiveReply(Standing):
    number: int


@blueprint.post("/practice/secrets")
@blueprint.input(SecretsRequest, arg_name="asked")
@blueprint.output(SecretsReply)
@blueprint.doc(responses=[400, 403, 413, 415, 429, 503])
def random_secrets(asked: SecretsRequest) -> SecretsReply:
    """Pick secrets for the solver to find (experimental)"""
    pool = secrets(models(), asked.game)
    return SecretsReply(secrets=random.sample(pool, min(asked.count, len(pool))))


@blueprint.post("/practice/steps")
@blueprint.input(StepsRequest, arg_name="asked")
@blueprint.output(StepsReply)
@blueprint.doc(responses=[400, 403, 413, 415, 429, 503])
def practice_steps(asked: StepsRequest) -> StepsReply:
    """Let the solver make its next guesses at a given secret (experimental)

    The game is scored on the best installed model; `model` is the one that the solver uses.
    """
    if any(isinstance(row, RankRow) != (asked.game == "contexto") for row in asked.guesses):
        raise BadInput(f"Send only rows of {asked.game}, as they came.", field="guesses")
    oracle = ORACLES[asked.game](models(), asked.secret)
    solve = solver(models(), asked.game, model=asked.model, strategy=asked.strategy)
    start = time.perf_counter()
    taken = steps(solve, oracle, [row.guess() for row in asked.guesses], asked.rejected)
    standing = _after(taken, asked.steps)
    return StepsReply(**standing, secret=oracle.secret, seconds=time.perf_counter() - start)


@blueprint.post("/contexto/live")
@limited("90/minute")  # One page at the site's pace, and a little over.
@blueprint.input(LiveRequest, arg_name="asked")
@blueprint.output(LiveReply)
@blueprint.doc(responses=[400, 403, 413, 415, 429, 502, 503])
def live_step(asked: LiveRequest) -> LiveReply:
    """Let the solver make its next guess on contexto.me (experimental)

    The site gets about one call a second from all callers together. On 429 `site_busy`, ask again.
    """
    number = game_number(asked.date) if asked.number is None and asked.date else asked.number
    if number is None:
        raise BadInput("Name the game by its `number` or its `date`.", field="number")
    guesses = [row.guess() for row in asked.guesses]
    site = LiveContexto(settings(), number)
    call_a_site()
    taken = steps(solver(installed(), "contexto"), site, guesses, asked.rejected)
    return LiveReply(**_after(taken, 1), number=number)


def _after(taken: Iterator[Step], most: int) -> dict[str, Any]:
    """How the game stands after up to `most` steps."""
    deadline = time.monotonic() + _SECONDS_A_REQUEST
    last = None
    for step in islice(taken, most):
        last = step
        if time.monotonic() > deadline:
            break
    if last is None:
        raise BadInput("The solver has nothing left to try. Start again.", code="game_over")
    return {
        "guesses": last.guesses,
        "rejected": last.rejected,
        "candidates": last.advice.candidates,
        "solved": last.advice.solved,
    }
