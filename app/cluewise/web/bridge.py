"""Reading live games."""

from typing import Literal

from apiflask import APIBlueprint
from flask import current_app
from flask.blueprints import BlueprintSetupState
from pydantic import Field

from cluewise.codenames.board import Color, Team, Variant
from cluewise.sites.game import LiveBoard, Role, Side, Via
from cluewise.sites.reader import Reader
from cluewise.web import live
from cluewise.web.rates import limited
from cluewise.web.schemas import Schema

LONGEST_LINK = 2000

blueprint = APIBlueprint("bridge", __name__, tag="Live games")
blueprint.register_blueprint(live.blueprint)


class ScrapeRequest(Schema):
    url: str = Field(max_length=LONGEST_LINK, description="A link to a game on a listed site")
    role: Role = Field("guesser", description="A guesser gets no hidden colours")
    via: Via = Field("auto", description="`auto` uses a browser only if the site's API fails")
    side: Side | None = Field(None, description="Your side in Duet")


class LiveCard(Schema):
    word: str
    color: Color | None
    revealed: bool


class ScrapeReply(Schema):
    site: str
    cards: list[LiveCard]
    turn: Team | Side | None = Field(description="Null once over. In Duet, the side that guesses")
    winner: Team | Literal["both"] | None
    warnings: list[str]
    over: bool = Field(description="Experimental")
    variant: Variant = Field(description="Experimental")
    turns_left: int | None = Field(description="Experimental: Duet's timer tokens")


@blueprint.record_once
def _add_reader(state: BlueprintSetupState) -> None:
    extensions = state.app.extensions
    extensions["cluewise.reader"] = Reader(extensions["cluewise.settings"])


def live_board(url: str, *, role: Role, side: Side | None = None, via: Via = "auto") -> LiveBoard:
    """The game at `url`, as a player in `role` may see it."""
    reader: Reader = current_app.extensions["cluewise.reader"]
    return reader.board(url, role=role, side=side, via=via)


@blueprint.post("/api/v1/boards/scrape")
@limited("90/minute")  # Four pages that poll every three seconds, and a little over.
@blueprint.input(ScrapeRequest, arg_name="asked")
@blueprint.output(ScrapeReply)
@blueprint.doc(responses=[400, 403, 404, 413, 429, 502, 503])
def scrape(asked: ScrapeRequest) -> ScrapeReply:
    """Read a live game from its link

    Nothing in the game is changed. Callers within a second of each other share one reading.
    """
    board = live_board(asked.url, role=asked.role, side=asked.side, via=asked.via)
    return ScrapeReply.model_validate(board)
