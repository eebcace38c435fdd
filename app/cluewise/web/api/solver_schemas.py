"""The solvers' requests and replies."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Annotated, Any, ClassVar, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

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
from cluewise.hunt.solver.advice import Chance
from cluewise.web.api.schemas import Advice, Limit, NotBoolean, Paste, Schema, UsesModel, Word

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


GuessRow = RankRow | ScoreRow


class StoryScores(Schema):
    nearest: Score
    tenth: Score
    thousandth: Score

    def story(self) -> Story:
        return Story(self.nearest, self.tenth, self.thousandth)


class NextRequest(UsesModel):
    game: ClassVar[Game]

    guesses: Sequence[GuessRow] = []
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
        if self.text and self.guesses:
            raise ValueError("Send either `guesses` or `text`, not both")
        return self

    def read(self) -> tuple[Pasted[Any], dict[str, Any]]:
        """The rows, from the paste or the list, and the options for the solver."""
        options = {field.name: getattr(self, field.name) for field in fields(Options)}
        if self.text:
            return READERS[self.game](self.text), options
        rows: list[Any] = [row.guess() for row in self.guesses]
        return Pasted(rows, [], won_at=self.won_at), options


class ContextoLanguage(Schema):
    language: str | None = Field(None, max_length=20, description="Any but `en` is refused")

    @field_validator("language")
    @classmethod
    def _english(cls, language: str | None) -> str | None:
        foreign.check_language(language)
        return language


class ContextoRequest(NextRequest, ContextoLanguage):
    model_config = _example({"word": "water", "rank": 1555}, {"word": "cake", "rank": 144})
    game = "contexto"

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
    game = "semantle"

    guesses: list[ScoreRow] = Field([], max_length=MOST_GUESSES)
    story: StoryScores | None = None
    strategy: semantle.Strategy = "bayes"
    uncertainty: float | None = Field(
        None,
        ge=0,
        le=semantle.MOST_UNCERTAINTY,
        description="Points by which scores may be off. Inferred by default",
    )

    def read(self) -> tuple[Pasted[Any], dict[str, Any]]:
        history, options = super().read()
        return history, options | {"story": self.story.story() if self.story else history.story}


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
    guesses: list[GuessRow] = Field(description="In the order of play, if that is told")
    story: StoryScores | None
    won_at: int | None = Field(description="The site's number for the winning guess, if told")
    warnings: list[str] = Field(description="One for each line that was left out or is unclear")
