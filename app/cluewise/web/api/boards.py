"""Getting a board: from a paste, a deal or a live game."""

import random
from typing import Literal

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.codenames.board import Card, DuetSide, Role, Team, Variant
from cluewise.codenames.cautions import card_warnings
from cluewise.codenames.paste import parse_board
from cluewise.codenames.rules.deal import deal, starting_team
from cluewise.sites.game import Via
from cluewise.web.api.schemas import Link, Paste, UsesModel
from cluewise.web.api.sent_board import HasLanguage, SaysLanguage, with_sample_board
from cluewise.web.context import models, reader

blueprint = APIBlueprint("boards", __name__, tag="Boards", url_prefix="/api/v1")


class ParseRequest(UsesModel, HasLanguage):
    model_config = with_sample_board()

    text: Paste


class ParseReply(SaysLanguage):
    cards: list[Card]
    model: str | None = Field(description="The model that the cards were looked up in, if any")
    warnings: list[str]


class DealRequest(HasLanguage):
    variant: Variant = "classic"


class DealReply(SaysLanguage):
    cards: list[Card]
    team: Team | None = Field(description="The team that starts; null in Duet")


class ScrapeRequest(HasLanguage):
    url: Link = Field(description="A link to a game on a listed site")
    role: Role = Field("guesser", description="A guesser gets no hidden colours")
    via: Via = Field("auto", description="`auto` uses a browser only if the site's API fails")
    side: DuetSide | None = Field(None, description="Your side in Duet")


class ScrapeReply(SaysLanguage):
    site: str
    cards: list[Card]
    turn: Team | DuetSide | None = Field(
        description="Null once over. In Duet, the side that guesses"
    )
    winner: Team | Literal["both"] | None
    warnings: list[str]
    over: bool = Field(description="Experimental")
    variant: Variant = Field(description="Experimental")
    turns_left: int | None = Field(description="Experimental: Duet's timer tokens")


@blueprint.post("/boards/parse")
@blueprint.input(ParseRequest, arg_name="asked")
@blueprint.output(ParseReply)
@blueprint.doc(responses=[400, 403, 413, 429, 503])
def parse(asked: ParseRequest) -> ParseReply:
    """Read a pasted board

    It may be horsepaste's labels, colour groups, spreadsheet columns, a list, a grid or JSON.
    """
    pasted = parse_board(asked.text)
    language = asked.language_of(pasted.cards)
    listener = models().listener_if_any(asked.model, language)
    unknown = card_warnings(listener, pasted.cards) if listener else []
    return ParseReply(
        cards=list(pasted.cards),
        language=language.code,
        model=listener.name if listener else None,
        warnings=pasted.warnings + unknown,
    )


@blueprint.post("/boards/deal")
@blueprint.input(DealRequest, arg_name="asked")
@blueprint.output(DealReply)
@blueprint.doc(responses=[400, 403, 413, 429])
def sample(asked: DealRequest) -> DealReply:
    """Deal a sample board with its key (experimental)"""
    language = asked.language_of(())
    cards = deal(random.Random(), language.deck, asked.variant)
    return DealReply(cards=list(cards), team=starting_team(cards), language=language.code)


@blueprint.post("/boards/scrape")
@blueprint.input(ScrapeRequest, arg_name="asked")
@blueprint.output(ScrapeReply)
@blueprint.doc(responses=[400, 403, 404, 413, 429, 502, 503])
def scrape(asked: ScrapeRequest) -> ScrapeReply:
    """Read a live game from its link

    Nothing in the game is changed. Callers within a second of each other share one reading.
    """
    board = reader().board(asked.url, role=asked.role, side=asked.side, via=asked.via)
    return ScrapeReply.model_validate(
        vars(board) | {"language": asked.language_of(board.cards).code}
    )
