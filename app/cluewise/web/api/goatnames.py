"""The routes of goatnames, for programs written against it."""

from dataclasses import replace
from typing import Annotated

import numpy as np
from apiflask import APIBlueprint
from flask import Response
from pydantic import ConfigDict, Field

from cluewise.codenames.board import Board, Team, hidden
from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.spymaster.clue import Clue
from cluewise.errors import BadInput
from cluewise.sites.source import Source, linked, pasted
from cluewise.text import clean_lines, fold
from cluewise.web.api.schemas import Advice, CardCount, Link, Paste, UsesModel
from cluewise.web.api.sent_board import AnyCase, HasLanguage, SaysLanguage
from cluewise.web.context import models, reader, settings

_LONGEST_FLIPPED = 10_000

blueprint = APIBlueprint("goatnames", __name__, tag="goatnames")


class GoatRequest(UsesModel, HasLanguage):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "board": "whale, blue, hidden word.\nshark, blue, hidden word.\n"
                    "piano, red, hidden word.\nfire, assassin, hidden word.",
                    "flipped": "",
                    "team": "blue",
                    "count": 2,
                }
            ]
        }
    )

    board: Paste | None = Field(None, description="horsepaste's labels, or any other paste")
    horsepaste: Link | None = Field(None, description="A link to a game, in place of `board`")
    flipped: str | None = Field(
        None, max_length=_LONGEST_FLIPPED, description="Covered cards, one a line"
    )
    team: Annotated[Team, AnyCase]
    count: CardCount | None = Field(
        None, description="How many cards each clue is for; by default, whatever is best"
    )
    hint: bool = Field(True, description="List the cards under each clue")


class GoatReply(Advice, SaysLanguage):
    success: bool
    display: str


@blueprint.get("/hello")
@blueprint.output({"type": "string"}, content_type="text/plain")  # type: ignore[dict-item]
@blueprint.doc(responses=[403, 429])
def hello() -> Response:
    """Greet"""
    return Response("Welcome to Codenames.", mimetype="text/plain")


@blueprint.post("/api/cluegiver/board")
@blueprint.post("/api/cluegiver/horsepaste")
@blueprint.input(GoatRequest, arg_name="asked")
@blueprint.output(GoatReply)
@blueprint.doc(responses=[400, 403, 404, 413, 429, 502, 503])
def cluegiver(asked: GoatRequest) -> GoatReply:
    """Give clues as plain text"""
    board = _board_in(asked)
    listener = models().listener(asked.model, asked.language_of(board.cards))
    cards, warnings = _flip(board.cards, asked.flipped or "")
    left = sum(card.color == asked.team for card in hidden(cards))
    if asked.count and 0 < left < asked.count:
        warnings.append(f"The count was lowered to {left}, all that {asked.team} has left.")
    given = give_clues(
        listener,
        cards,
        asked.team,
        number=asked.count and min(asked.count, left or asked.count),
        allow_offensive=settings().allow_offensive,
    )
    return GoatReply(
        success=True,
        display=_display(listener, given.clues, hidden(cards) if asked.hint else ()),
        model=listener.name,
        language=given.language,
        warnings=board.warnings + warnings + given.warnings,
    )


def _board_in(asked: GoatRequest) -> Source:
    try:
        if asked.horsepaste is not None and (asked.horsepaste or not asked.board):
            return linked(reader().board(asked.horsepaste, role="spymaster"))
        return pasted(asked.board or "")
    except BadInput as error:
        error.field = "board" if error.field == "text" else "horsepaste"
        raise


def _flip(cards: Board, flipped: str) -> tuple[Board, list[str]]:
    """The board with those cards covered, and a warning for each word that is not on it."""
    words = {fold(card.word) for card in cards}
    lines = map(fold, clean_lines(flipped))
    # A card may hold a comma, so a line is split only if it is no card.
    parts = (part for line in lines for part in ([line] if line in words else line.split(",")))
    listed = dict.fromkeys(filter(None, map(str.strip, parts)))
    strangers = ", ".join(word for word in listed if word not in words)
    covered = (replace(c, revealed=c.revealed or fold(c.word) in listed) for c in cards)
    return tuple(covered), [f"Flipped, but not on the board: {strangers}."] if strangers else []


def _display(listener: Listener, clues: list[Clue], hinted: Board) -> str:
    numbers = [clue.number for clue in clues]
    counts = [f"{numbers.count(n)} clues for {n} words" for n in sorted(set(numbers), reverse=True)]
    entries = [[f"{clue.word} for {clue.number}", *_hint(listener, clue, hinted)] for clue in clues]
    return "\n\n".join("\n".join(lines) for lines in [counts, *entries])


def _hint(listener: Listener, clue: Clue, cards: Board) -> list[str]:
    """The clue's targets, a rule, and then the other cards, each part nearest first."""
    if not cards:
        return []
    words = [clue.word, *(fold(card.word) for card in cards)]
    vectors = [model.vectors(words) for model in listener.models]
    cosines = np.mean([each[1:] @ each[0] for each in vectors], axis=0)
    nearest = sorted(zip(cards, cosines, strict=True), key=lambda pair: -pair[1])
    lines = {
        card.word: f"\t{card.word}, {card.color or 'neutral'}, {cosine:.3f}"
        for card, cosine in nearest
    }
    targets = [line for word, line in lines.items() if word in clue.targets]
    return [*targets, "\t---", *(line for word, line in lines.items() if word not in clue.targets)]
