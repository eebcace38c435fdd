"""The Contexto and Semantle solvers."""

from collections.abc import Callable
from typing import Any

from apiflask import APIBlueprint

from cluewise.hunt import contexto, semantle
from cluewise.hunt.nudge.ladder import nudge_for
from cluewise.hunt.paste import READERS, Pasted
from cluewise.hunt.solver.advice import Advice
from cluewise.web.api.solver_schemas import (
    ContextoNudgeRequest,
    ContextoRequest,
    GuessesPaste,
    NextReply,
    NextRequest,
    NudgeReply,
    PastedGuesses,
    SemantleNudgeRequest,
    SemantleRequest,
)
from cluewise.web.context import models

blueprint = APIBlueprint("solvers", __name__, tag="Contexto and Semantle", url_prefix="/api/v1")

_ERRORS = [400, 403, 413, 429, 503]


@blueprint.post("/contexto/next")
@blueprint.input(ContextoRequest, arg_name="asked")
@blueprint.output(NextReply)
@blueprint.doc(responses=_ERRORS)
def contexto_next(asked: ContextoRequest) -> NextReply:
    """Suggest the next Contexto guess

    An empty history gives an opening word.
    """
    return _next(contexto.next_guess, asked)


@blueprint.post("/semantle/next")
@blueprint.input(SemantleRequest, arg_name="asked")
@blueprint.output(NextReply)
@blueprint.doc(responses=_ERRORS)
def semantle_next(asked: SemantleRequest) -> NextReply:
    """Suggest the next Semantle guess

    Uses whichever installed model fits the scores best. An empty history gives an opening word.
    """
    return _next(semantle.next_guess, asked)


@blueprint.post("/contexto/nudge")
@blueprint.input(ContextoNudgeRequest, arg_name="asked")
@blueprint.output(NudgeReply)
@blueprint.doc(responses=_ERRORS)
def contexto_nudge(asked: ContextoNudgeRequest) -> NudgeReply:
    """Give a Contexto player a nudge

    Only the last level names the secret.
    """
    return _nudge(asked)


@blueprint.post("/semantle/nudge")
@blueprint.input(SemantleNudgeRequest, arg_name="asked")
@blueprint.output(NudgeReply)
@blueprint.doc(responses=_ERRORS)
def semantle_nudge(asked: SemantleNudgeRequest) -> NudgeReply:
    """Give a Semantle player a nudge

    Only the last level names the secret.
    """
    return _nudge(asked)


@blueprint.post("/guesses/parse")
@blueprint.input(GuessesPaste, arg_name="asked")
@blueprint.output(PastedGuesses)
@blueprint.doc(responses=[400, 403, 413, 415, 429])
def parse(asked: GuessesPaste) -> PastedGuesses:
    """Read pasted Contexto or Semantle guesses (experimental)"""
    return PastedGuesses.model_validate(READERS[asked.game](asked.text))


def _next(next_guess: Callable[..., Advice], asked: NextRequest) -> NextReply:
    history, options = asked.read()
    given = next_guess(models(), history.guesses, limit=asked.limit, **options)
    return NextReply(**_with_warnings(vars(given.counted_by_site(history.won_at)), history))


def _nudge(asked: ContextoNudgeRequest | SemantleNudgeRequest) -> NudgeReply:
    history, options = asked.read()
    given = nudge_for(models(), asked.game, history.guesses, asked.level, **options)
    return NudgeReply(**_with_warnings(vars(given), history))


def _with_warnings(reply: dict[str, Any], history: Pasted[Any]) -> dict[str, Any]:
    return reply | {"warnings": list(dict.fromkeys(history.warnings + reply["warnings"]))}
