"""Cluewise: a Codenames spymaster and guesser, and Contexto and Semantle solvers.

The names in `__all__` are the whole public Python surface. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cluewise.codenames.board import Card
    from cluewise.codenames.guesser import rank_guesses
    from cluewise.codenames.paste import parse_board
    from cluewise.codenames.referee import judge_clue
    from cluewise.codenames.said import Said
    from cluewise.codenames.spymaster import give_clues
    from cluewise.errors import CluewiseError
    from cluewise.hunt.contexto import next_guess as contexto_next
    from cluewise.hunt.guesses import RankGuess, ScoreGuess
    from cluewise.hunt.semantle import next_guess as semantle_next
    from cluewise.vectors.models import open_models
    from cluewise.web.app import create_app

__all__ = [
    "Card",
    "CluewiseError",
    "RankGuess",
    "Said",
    "ScoreGuess",
    "contexto_next",
    "create_app",
    "give_clues",
    "judge_clue",
    "open_models",
    "parse_board",
    "rank_guesses",
    "semantle_next",
]

# Each is imported on first use, so that the solvers never load Flask and commands start quickly.
_PLACES = {
    "Card": "codenames.board:Card",
    "CluewiseError": "errors:CluewiseError",
    "RankGuess": "hunt.guesses:RankGuess",
    "Said": "codenames.said:Said",
    "ScoreGuess": "hunt.guesses:ScoreGuess",
    "contexto_next": "hunt.contexto:next_guess",
    "create_app": "web.app:create_app",
    "give_clues": "codenames.spymaster:give_clues",
    "judge_clue": "codenames.referee:judge_clue",
    "open_models": "vectors.models:open_models",
    "parse_board": "codenames.paste:parse_board",
    "rank_guesses": "codenames.guesser:rank_guesses",
    "semantle_next": "hunt.semantle:next_guess",
}


def __getattr__(name: str) -> Any:
    if name not in _PLACES:
        raise AttributeError(f"module 'cluewise' has no attribute {name!r}")
    module, attribute = _PLACES[name].split(":")
    return getattr(import_module(f"cluewise.{module}"), attribute)
