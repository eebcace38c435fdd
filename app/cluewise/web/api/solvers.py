"""The Contexto and Semantle solvers."""

from dataclasses import asdict
from typing import Annotated, Any, Self

from apiflask import APIBlueprint
from pydantic import ConfigDict, Field, model_validator

from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import (
    FOUND,
    MOST_GUESSES,
    WORST_RANK,
    Game,
    RankGuess,
    ScoreGuess,
    Story,
)
from cluewise.hunt.paste import READERS, Pasted, read_contexto, read_semantle
from cluewise.hunt.solver.advice import Advice as Given
from cluewise.hunt.solver.advice import Chance
from cluewise.web.api.one_at_a_time import in_turn
from cluewise.web.api.schemas import Advice, Limit, NotBoolean, Paste, Schema, UsesModel, Word
from cluewise.web.context import models

blueprint = APIBlueprint("solvers", __name__, tag="Contexto and Semantle", url_prefix="/api/v1")

_ERRORS = [400, 403, 413, 429, 503]
Rank = Annotated[int, Field(ge=1, le=WORST_RANK), NotBoolean]
Score = Annotated[float, Field(ge=-100, le=100), NotBoolean]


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

    @model_validator(mode="after")
    def _one_history(self) -> Self:
        if self.text and getattr(self, "guesses", None):
            raise ValueError("Send either `guesses` or `text`, not both")
        return self

    def options(self) -> dict[str, Any]:
        return self.model_dump(exclude={"text", "guesses", "story"})


class ContextoRequest(NextRequest):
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
    warnings: list[str] = Field(description="One for each line that was left out or is unclear")


@blueprint.post("/contexto/next")
@blueprint.input(ContextoRequest, arg_name="asked")
@blueprint.output(NextReply)
@blueprint.doc(responses=_ERRORS)
def contexto_next(asked: ContextoRequest) -> NextReply:
    """Suggest the next Contexto guess

    An empty history gives an opening word.
    """
    sent = Pasted([row.guess() for row in asked.guesses], [])
    history = read_contexto(asked.text) if asked.text else sent
    given = in_turn(contexto.next_guess, models(), history.guesses, **asked.options())
    return _reply(given, history.warnings)


@blueprint.post("/semantle/next")
@blueprint.input(SemantleRequest, arg_name="asked")
@blueprint.output(NextReply)
@blueprint.doc(responses=_ERRORS)
def semantle_next(asked: SemantleRequest) -> NextReply:
    """Suggest the next Semantle guess

    Uses whichever installed model fits the scores best. An empty history gives an opening word.
    """
    sent = Pasted([row.guess() for row in asked.guesses], [])
    history = read_semantle(asked.text) if asked.text else sent
    story = asked.story.story() if asked.story else history.story
    given = in_turn(semantle.next_guess, models(), history.guesses, story=story, **asked.options())
    return _reply(given.counted_by_site(history.won_at), history.warnings)


@blueprint.post("/guesses/parse")
@blueprint.input(GuessesPaste, arg_name="asked")
@blueprint.output(PastedGuesses)
@blueprint.doc(responses=[400, 403, 413, 415, 429])
def parse(asked: GuessesPaste) -> PastedGuesses:
    """Read pasted Contexto or Semantle guesses (experimental)"""
    return PastedGuesses(**asdict(READERS[asked.game](asked.text)))


def _reply(given: Given, warnings: list[str]) -> NextReply:
    return NextReply(**asdict(given) | {"warnings": warnings + given.warnings})
