"""The Contexto and Semantle solvers."""

from dataclasses import asdict, fields
from typing import Annotated, Any, Self

from apiflask import APIBlueprint
from pydantic import ConfigDict, Field, model_validator

from cluewise.hunt import contexto, foreign, semantle
from cluewise.hunt.guesses import (
    FOUND,
    MOST_GUESSES,
    WORST_RANK,
    Game,
    RankGuess,
    ScoreGuess,
    Story,
)
from cluewise.hunt.nudge.ladder import STEPS, Kind
from cluewise.hunt.options import LONGEST_SECRET, SHORTEST_SECRET, Options
from cluewise.hunt.paste import READERS, Pasted
from cluewise.hunt.practice.steps import nudge_for, solver
from cluewise.hunt.solver.advice import Chance
from cluewise.web.api.schemas import Advice, Limit, NotBoolean, Paste, Schema, UsesModel, Word
from cluewise.web.context import models

blueprint = APIBlueprint("solvers", __name__, tag="Contexto and Semantle", url_prefix="/api/v1")

_ERRORS = [400, 403, 413, 429, 503]
Rank = Annotated[int, Field(ge=1, le=WORST_RANK), NotBoolean]
Score = Annotated[float, Field(ge=-100, le=100), NotBoolean]
Length = Annotated[int, Field(ge=SHORTEST_SECRET, le=LONGEST_SECRET), NotBoolean]
Level = Annotated[
    int, Field(ge=1, le=len(STEPS), description=f"From 1: {'; '.join(STEPS).lower()}"), NotBoolean
]


def _example(*guesses: dict[str, Any]) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [{"guesses": list(guesses), "limit": 3}]})


class RankRow(Schema):
    word: Word
    rank: Rank | None = Field(None, description="1 is the secret")
    worse_than: Rank | None = Field(None, description="In place of `rank`, if only this is known")

    def guess(self) -> RankGuess:
        return RankGuess(self.word, self.rank, self.worse_than)


class ScoreRow(Schema):
    word: Word
    similarity: Score
    percentile: Annotated[int, Field(ge=0, le=FOUND), NotBoolean] | None = Field(
        None, description="The n of `n/1000`. Null or 0 if the site shows none"
    )
    cold: bool = Field(False, description="Experimental: the site shows `(cold)` or `(tepid)`")

    def guess(self) -> ScoreGuess:
        return ScoreGuess(self.word, self.similarity, self.percentile or None, self.cold)


class StoryScores(Schema):
    nearest: Score
    tenth: Score
    thousandth: Score

    def story(self) -> Story:
        return Story(self.nearest, self.tenth, self.thousandth)


class NextRequest(UsesModel):
    text: Paste | None = Field(None, description="A paste from the site, in place of `guesses`")
    rejected: list[Word] = Field([], max_length=MOST_GUESSES, description="Words that it refused")
    nouns_only: bool = False
    limit: Limit = 10
    length: Length | None = Field(None, description="The secret's number of letters, if known")
    first_letter: str | None = Field(None, max_length=10, description="The secret's, if known")
    won_at: Annotated[int, Field(ge=1), NotBoolean] | None = Field(
        None, description="Experimental: the site's number for the winning guess"
    )

    @model_validator(mode="after")
    def _one_history(self) -> Self:
        if self.text and getattr(self, "guesses", None):
            raise ValueError("Send either `guesses` or `text`, not both")
        return self

    def options(self) -> dict[str, Any]:
        return self.model_dump(include={field.name for field in fields(Options)})


class ContextoLanguage(Schema):
    language: str | None = Field(None, max_length=20, description="Any but `en` is refused")


class ContextoRequest(NextRequest, ContextoLanguage):
    model_config = _example({"word": "water", "rank": 1555}, {"word": "cake", "rank": 144})

    guesses: list[RankRow] = Field([], max_length=MOST_GUESSES)
    strategy: contexto.Strategy = "bayes"
    uncertainty: float | None = Field(
        None,
        ge=1,
        le=contexto.MOST_UNCERTAINTY,
        description="A factor by which ranks may be off. Inferred by default",
    )


class SemantleRequest(NextRequest):
    model_config = _example({"word": "win", "similarity": 40.28})

    guesses: list[ScoreRow] = Field([], max_length=MOST_GUESSES)
    story: StoryScores | None = None
    strategy: semantle.Strategy = "bayes"
    uncertainty: float | None = Field(
        None,
        ge=0,
        le=semantle.MOST_UNCERTAINTY,
        description="Points by which scores may be off. Inferred by default",
    )


class ContextoNudgeRequest(ContextoRequest):
    level: Level = 1


class SemantleNudgeRequest(SemantleRequest):
    level: Level = 1


class NudgeReply(Advice):
    word: str | None = Field(description="A word to try, if this nudge has one")
    text: str = Field(description="The nudge, as a sentence for the player")
    level: int
    kind: Kind = Field(
        description="The step's own; `probe` if it cannot be given yet; `none` if the game is over"
    )
    solved: bool


class NextReply(Advice):
    suggestions: list[Chance] = Field(description="What to try next; empty once solved")
    candidates: list[Chance] = Field(description="The likeliest secrets")
    doubtful: list[str] = Field(description="Guessed words whose rows look mistyped")
    solved: bool
    solved_in: int | None = Field(description="Experimental: guesses up to the winning one")


class GuessesPaste(Schema):
    game: Game
    text: Paste


class PastedGuesses(Schema):
    guesses: list[RankRow | ScoreRow] = Field(description="In the order of play, if that is told")
    story: StoryScores | None
    won_at: int | None = Field(description="The site's number for the winning guess, if told")
    warnings: list[str] = Field(description="One for each line that was left out or is unclear")


@blueprint.post("/contexto/next")
@blueprint.input(ContextoRequest, arg_name="asked")
@blueprint.output(NextReply)
@blueprint.doc(responses=_ERRORS)
def contexto_next(asked: ContextoRequest) -> NextReply:
    """Suggest the next Contexto guess

    An empty history gives an opening word.
    """
    return _next("contexto", asked)


@blueprint.post("/semantle/next")
@blueprint.input(SemantleRequest, arg_name="asked")
@blueprint.output(NextReply)
@blueprint.doc(responses=_ERRORS)
def semantle_next(asked: SemantleRequest) -> NextReply:
    """Suggest the next Semantle guess

    Uses whichever installed model fits the scores best. An empty history gives an opening word.
    """
    return _next("semantle", asked)


@blueprint.post("/contexto/nudge")
@blueprint.input(ContextoNudgeRequest, arg_name="asked")
@blueprint.output(NudgeReply)
@blueprint.doc(responses=_ERRORS)
def contexto_nudge(asked: ContextoNudgeRequest) -> NudgeReply:
    """Give a Contexto player a nudge

    Only the last level names the secret.
    """
    return _nudge("contexto", asked)


@blueprint.post("/semantle/nudge")
@blueprint.input(SemantleNudgeRequest, arg_name="asked")
@blueprint.output(NudgeReply)
@blueprint.doc(responses=_ERRORS)
def semantle_nudge(asked: SemantleNudgeRequest) -> NudgeReply:
    """Give a Semantle player a nudge

    Only the last level names the secret.
    """
    return _nudge("semantle", asked)


@blueprint.post("/guesses/parse")
@blueprint.input(GuessesPaste, arg_name="asked")
@blueprint.output(PastedGuesses)
@blueprint.doc(responses=[400, 403, 413, 415, 429])
def parse(asked: GuessesPaste) -> PastedGuesses:
    """Read pasted Contexto or Semantle guesses (experimental)"""
    return PastedGuesses(**asdict(READERS[asked.game](asked.text)))


def _next(game: Game, asked: ContextoRequest | SemantleRequest) -> NextReply:
    history, options = _read(game, asked)
    rejected = options.pop("rejected")
    solve = solver(models(), game, limit=asked.limit, **options)
    given = solve(history.guesses, rejected).counted_by_site(history.won_at)
    return NextReply(**_with_warnings(asdict(given), history))


def _nudge(game: Game, asked: ContextoNudgeRequest | SemantleNudgeRequest) -> NudgeReply:
    history, options = _read(game, asked)
    given = nudge_for(models(), game, history.guesses, asked.level, **options)
    return NudgeReply(**_with_warnings(asdict(given), history))


def _read(
    game: Game, asked: ContextoRequest | SemantleRequest
) -> tuple[Pasted[Any], dict[str, Any]]:
    """The rows, from the paste or the list, and the options for the solver."""
    if isinstance(asked, ContextoRequest):
        foreign.check_language(asked.language)
    sent: list[Any] = [row.guess() for row in asked.guesses]
    history = READERS[game](asked.text) if asked.text else Pasted(sent, [], won_at=asked.won_at)
    options = asked.options()
    if isinstance(asked, SemantleRequest):
        options["story"] = asked.story.story() if asked.story else history.story
    return history, options


def _with_warnings(reply: dict[str, Any], history: Pasted[Any]) -> dict[str, Any]:
    return reply | {"warnings": list(dict.fromkeys(history.warnings + reply["warnings"]))}
