"""The Contexto and Semantle pages."""

from apiflask import APIBlueprint
from flask import render_template

from cluewise.hunt import contexto, semantle
from cluewise.hunt.guesses import Game
from cluewise.hunt.options import LONGEST_SECRET, SHORTEST_SECRET
from cluewise.hunt.paste import EXAMPLES
from cluewise.hunt.practice.steps import STRATEGIES
from cluewise.hunt.practice.wording import word2vec_notice
from cluewise.sites.contexto import FIRST_DAY
from cluewise.web.api import practice_steps
from cluewise.web.context import installed

blueprint = APIBlueprint("hunt", __name__, enable_openapi=False)

_ABOUT = {
    "bayes": "weighs every word",
    "discovery": "moves toward the best guesses",
    "filter": "keeps words that fit each score",
}
_UNCERTAINTIES = {
    "contexto": (1, contexto.MOST_UNCERTAINTY),
    "semantle": (0, semantle.MOST_UNCERTAINTY),
}


@blueprint.get("/<any(contexto, semantle):game>")
def page(game: Game) -> str:
    return render_template(
        "hunt/page.html",
        game=game,
        notice=word2vec_notice(installed()) if game == "semantle" else None,
        strategies={name: _ABOUT[name] for name in STRATEGIES[game]},
        other_models=_other_models(game),
        example=EXAMPLES[game],
        lengths=(SHORTEST_SECRET, LONGEST_SECRET),
        uncertainties=_UNCERTAINTIES[game],
        first_day=FIRST_DAY,
        most_games=practice_steps.MOST_GAMES,
    )


def _other_models(game: Game) -> list[str]:
    """The installed models but for the one that scores practice games."""
    spaces = installed().spaces()
    scoring = semantle.scoring_spaces(installed()) if spaces and game == "semantle" else spaces
    return [space.name for space in spaces if space is not scoring[0]]
