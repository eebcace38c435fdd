"""Playing Contexto and Semantle against this server, which keeps nothing between requests."""

import datetime
from typing import Annotated, Literal

from apiflask import APIBlueprint
from flask import current_app
from pydantic import Field

from cluewise.hunt.guesses import MOST_GUESSES, Game, Guess
from cluewise.hunt.practice.game import Practice, Status
from cluewise.hunt.practice.wording import share_text, story_line
from cluewise.web.api.schemas import Schema, Word
from cluewise.web.api.solver_schemas import GuessRow
from cluewise.web.context import models

blueprint = APIBlueprint("games", __name__, tag="Practice games", url_prefix="/api/v1/practice")


class NewGame(Schema):
    game: Game
    date: datetime.date | None = Field(None, description="For that day's game; else a random one")


class GuessMove(Schema):
    type: Literal["guess"]
    word: Word


class HelpMove(Schema):
    type: Literal["hint", "give_up"]


class Moves(Schema):
    id: str = Field(max_length=100)
    moves: list[Annotated[GuessMove | HelpMove, Field(discriminator="type")]] = Field(
        [], max_length=MOST_GUESSES, description="All of them, from the first"
    )


class GameView(Schema):
    id: str
    title: str
    status: Status
    story_line: str | None = Field(description="Semantle's three scores, as its sentence")
    guesses: list[GuessRow] = Field(description="In the order of play, hints included")
    hinted: list[str]
    count: int = Field(description="Guesses up to the end; in Semantle, hints too")
    latest: GuessRow | None
    repeat: bool = Field(description="The last move was a word already tried")
    secret: str | None = Field(description="Null until the game is over")
    nearest: list[GuessRow] = Field(description="Empty until the game is over")
    share: str


@blueprint.post("/games")
@blueprint.input(NewGame, arg_name="asked")
@blueprint.output(GameView)
@blueprint.doc(responses=[400, 403, 413, 415, 429, 503])
def new_game(asked: NewGame) -> GameView:
    """Start a daily or random game (experimental)"""
    return _view(Practice.new(models(), _key(), asked.game, asked.date))


@blueprint.post("/moves")
@blueprint.input(Moves, arg_name="asked")
@blueprint.output(GameView)
@blueprint.doc(responses=[400, 403, 409, 413, 415, 429, 503])
def moves(asked: Moves) -> GameView:
    """Play a game's moves, and see how it stands (experimental)

    409 if the server's models or key have changed since the game began.
    """
    played = Practice.open(models(), _key(), asked.id)
    latest, repeat = None, False
    for move in asked.moves:
        before = len(played.rows)
        if move.type == "give_up":
            played.give_up()
        else:
            latest = played.guess(move.word) if move.type == "guess" else played.hint()
        repeat = move.type == "guess" and len(played.rows) == before
    return _view(played, latest, repeat)


def _key() -> str:
    return str(current_app.secret_key)


def _view(played: Practice, latest: Guess | None = None, repeat: bool = False) -> GameView:
    return GameView.model_validate(
        {
            "id": played.id,
            "title": played.title,
            "status": played.status,
            "story_line": played.story and story_line(played.story),
            "guesses": list(played.rows.values()),
            "hinted": played.hinted,
            "count": played.count,
            "latest": latest,
            "repeat": repeat,
            "secret": played.secret,
            "nearest": played.nearest,
            "share": share_text(played),
        }
    )
