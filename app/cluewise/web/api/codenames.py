"""The spymaster, the guesser, the referee and the map."""

from typing import Annotated, Literal

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.codenames.board import MOST_CARDS, Number, Risk, Team, Variant
from cluewise.codenames.guesser import Guess, rank_guesses
from cluewise.codenames.map import Point, map_board
from cluewise.codenames.referee import judge_clue
from cluewise.codenames.rules.game import Side
from cluewise.codenames.said import Said
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.spymaster.clue import Clue, Danger, Strategy
from cluewise.codenames.spymaster.score import score_clue
from cluewise.sites.source import Source
from cluewise.web.api.schemas import Advice, CardCount, ClueNumber, Limit, Schema, Word
from cluewise.web.api.sent_board import AnyCase, HasBoard, SaysLanguage, board_in, with_sample_board
from cluewise.web.context import models, settings

# More clues than the longest game has turns.
MOST_EARLIER_CLUES = 100

blueprint = APIBlueprint("codenames", __name__, tag="Codenames", url_prefix="/api/v1")

_ERRORS = [400, 403, 404, 413, 429, 502, 503]
_Words = Annotated[list[Word], Field(max_length=MOST_EARLIER_CLUES)]


class SpymasterRequest(HasBoard):
    team: Annotated[Side | None, AnyCase] = Field(
        None, description="With `url`, the team to move by default. Duet needs none"
    )
    variant: Variant = "classic"

    def seen(self) -> tuple[Source, Team | None, Variant]:
        """The board with its key, whose clue it is, and which game."""
        if self.team == "a" or self.team == "b":
            self.side, self.team, self.variant = self.team, None, "duet"
        board = board_in(self, role="spymaster")
        return board, self.team or board.to_move, board.variant if self.url else self.variant


class CluesRequest(SpymasterRequest):
    model_config = with_sample_board(team="red", limit=3)

    number: CardCount | None = Field(None, description="Give clues for just this many cards")
    targets: _Words = Field([], description="Give clues for just these cards")
    avoid: _Words = Field([], description="Earlier clues, which are not given again")
    risk: Risk = "normal"
    strategy: Strategy = "listener"
    limit: Limit = 10
    turns_left: Annotated[int, Field(ge=0, le=MOST_CARDS)] | None = Field(
        None, description="Experimental: Duet's timer tokens"
    )


class CluesReply(Advice, SaysLanguage):
    clues: list[Clue]


class ScoreRequest(SpymasterRequest):
    model_config = with_sample_board(team="red", clue="ocean", number=2)

    clue: Word = Field(description="The word, with or without its number")
    number: ClueNumber | None = Field(None, description="By default, the cards that it points at")
    targets: _Words = Field([], description="The cards that you mean. By default, the likeliest")


class ScoreReply(Advice, SaysLanguage):
    word: str
    number: int
    targets: list[str]
    expected_cards: float
    p_all: float
    p_assassin: float
    dangers: list[Danger]
    reasons: dict[str, str]
    legal: bool
    reason: str = Field(description="The referee's")


class EarlierClue(Schema):
    clue: Word
    number: ClueNumber


class GuessesRequest(HasBoard):
    model_config = with_sample_board(clue="ocean", number=2)

    clue: Word
    number: ClueNumber | None = Field(None, description="Needed unless `clue` ends with it")
    risk: Risk = Field("normal", description="How readily a doubtful card is touched")
    earlier: list[EarlierClue] = Field(
        [], max_length=MOST_EARLIER_CLUES, description="Your team's earlier clues"
    )


class GuessesReply(Advice, SaysLanguage):
    guesses: list[Guess]
    stop_after: int = Field(description="How many of the guesses to make")


class LegalityRequest(HasBoard):
    model_config = with_sample_board(clue="firefly")

    clue: Word


class LegalityReply(SaysLanguage):
    legal: bool
    reason: str
    clue: str = Field(description="The clue as it was read, without its number")
    number: Number | None = Field(description="The number that came with it, if any")
    model: str | None = Field(description="The model that was used, if one is installed")
    warnings: list[str]


class MapRequest(HasBoard):
    model_config = with_sample_board(clues=["ocean"])

    method: Literal["pca", "tsne"] = "pca"
    dimensions: Literal[2, 3] = 2
    clues: _Words = Field([], description="Clues to place among the cards")


class MapReply(Advice, SaysLanguage):
    points: list[Point]


@blueprint.post("/codenames/clues")
@blueprint.input(CluesRequest, arg_name="asked")
@blueprint.output(CluesReply)
@blueprint.doc(responses=_ERRORS)
def clues(asked: CluesRequest) -> CluesReply:
    """Give clues

    The best clues for a team, with the odds that a person finds the cards.
    """
    board, team, variant = asked.seen()
    listener = models().listener(asked.model, asked.language_of(board.cards))
    given = give_clues(
        listener,
        board.cards,
        team,
        variant=variant,
        number=asked.number,
        targets=asked.targets,
        avoid=asked.avoid,
        risk=asked.risk,
        strategy=asked.strategy,
        limit=asked.limit,
        allow_offensive=settings().allow_offensive,
        turns_left=board.turns_left if asked.turns_left is None else asked.turns_left,
    )
    return CluesReply(
        clues=given.clues,
        language=given.language,
        model=listener.name,
        warnings=board.warnings + given.warnings,
    )


@blueprint.post("/codenames/score")
@blueprint.input(ScoreRequest, arg_name="asked")
@blueprint.output(ScoreReply)
@blueprint.doc(responses=_ERRORS)
def score(asked: ScoreRequest) -> ScoreReply:
    """Score a clue of your own

    It gets the odds that `codenames/clues` would show for it, and the referee's ruling.
    """
    board, team, variant = asked.seen()
    listener = models().listener(asked.model, asked.language_of(board.cards))
    scored = score_clue(
        listener,
        board.cards,
        team,
        asked.clue,
        asked.number,
        targets=asked.targets,
        variant=variant,
    )
    warnings = board.warnings + scored.warnings
    return ScoreReply(**vars(scored) | {"model": listener.name, "warnings": warnings})


@blueprint.post("/codenames/guesses")
@blueprint.input(GuessesRequest, arg_name="asked")
@blueprint.output(GuessesReply)
@blueprint.doc(responses=_ERRORS)
def guesses(asked: GuessesRequest) -> GuessesReply:
    """Rank the hidden cards for a clue

    The colour of a hidden card is never read, even if the request has it.
    """
    board = board_in(asked)
    listener = models().listener(asked.model, asked.language_of(board.cards))
    earlier = [Said(said.clue, said.number) for said in asked.earlier]
    ranked = rank_guesses(listener, board.cards, asked.clue, asked.number, earlier, risk=asked.risk)
    return GuessesReply(
        guesses=ranked.guesses,
        stop_after=ranked.stop_after,
        language=ranked.language,
        model=listener.name,
        warnings=board.warnings + ranked.warnings,
    )


@blueprint.post("/codenames/legality")
@blueprint.input(LegalityRequest, arg_name="asked")
@blueprint.output(LegalityReply)
@blueprint.doc(responses=_ERRORS)
def legality(asked: LegalityRequest) -> LegalityReply:
    """Rule on a clue

    A form or a part of a visible card is illegal. A chance overlap in spelling is not.
    The clue may come with its number, as in `ocean 2`.
    """
    board = board_in(asked)
    language = asked.language_of(board.cards)
    listener = models().listener_if_any(asked.model, language)
    verdict = judge_clue(asked.clue, board.cards, listener, language=language)
    return LegalityReply(
        legal=verdict.legal,
        reason=verdict.reason,
        clue=verdict.clue,
        number=verdict.number,
        language=verdict.language,
        model=listener.name if listener else None,
        warnings=board.warnings,
    )


@blueprint.post("/codenames/map")
@blueprint.input(MapRequest, arg_name="asked")
@blueprint.output(MapReply)
@blueprint.doc(responses=_ERRORS)
def board_map(asked: MapRequest) -> MapReply:
    """Map the hidden cards by meaning"""
    board = board_in(asked)
    listener = models().listener(asked.model, asked.language_of(board.cards))
    drawn = map_board(
        listener, board.cards, method=asked.method, dimensions=asked.dimensions, clues=asked.clues
    )
    return MapReply(
        points=drawn.points,
        language=listener.language.code,
        model=listener.name,
        warnings=board.warnings + drawn.warnings,
    )
