"""The Contexto and Semantle pages, and the routes that only they need."""

from dataclasses import asdict

from apiflask import APIBlueprint
from flask import render_template
from pydantic import Field

from cluewise.hunt.guesses import Game
from cluewise.hunt.paste import EXAMPLES, READERS
from cluewise.hunt.practice.steps import STRATEGIES
from cluewise.hunt.practice.wording import word2vec_notice
from cluewise.hunt.semantle import scoring_spaces
from cluewise.sites.contexto import FIRST_DAY
from cluewise.web import practice_games, practice_steps
from cluewise.web.context import models
from cluewise.web.schemas import Paste, Schema
from cluewise.web.solvers import RankRow, ScoreRow, StoryScores

blueprint = APIBlueprint("practice", __name__, tag="Practice games")
blueprint.register_blueprint(practice_games.blueprint)
blueprint.register_blueprint(practice_steps.blueprint)

_ABOUT = {
    "bayes": "weighs every word",
    "discovery": "moves toward the best guesses",
    "filter": "keeps words that fit each score",
}


class ParseRequest(Schema):
    game: Game
    text: Paste


class ParseReply(Schema):
    guesses: list[RankRow | ScoreRow] = Field(description="In the order of play, if that is told")
    story: StoryScores | None
    warnings: list[str] = Field(description="One for each line that was left out or is unclear")


@blueprint.get("/<any(contexto, semantle):game>")
@blueprint.doc(hide=True)
def page(game: Game) -> str:
    return render_template(
        "hunt/page.html",
        game=game,
        notice=word2vec_notice(models()) if game == "semantle" else None,
        strategies={name: _ABOUT[name] for name in STRATEGIES[game]},
        other_models=_other_models(game),
        example=EXAMPLES[game],
        first_day=FIRST_DAY,
        most_games=practice_steps.MOST_GAMES,
    )


def _other_models(game: Game) -> list[str]:
    """The installed models but for the one that scores practice games."""
    spaces = models().spaces()
    scoring = scoring_spaces(models()) if spaces and game == "semantle" else spaces
    return [space.name for space in spaces if space is not scoring[0]]


@blueprint.post("/api/v1/guesses/parse")
@blueprint.input(ParseRequest, arg_name="asked")
@blueprint.output(ParseReply)
@blueprint.doc(responses=[400, 403, 413, 415, 429])
def parse(asked: ParseRequest) -> ParseReply:
    """Read pasted Contexto or Semantle guesses (experimental)"""
    return ParseReply(**asdict(READERS[asked.game](asked.text)))
