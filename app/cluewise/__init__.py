"""Cluewise: a Codenames spymaster and guesser, and Contexto and Semantle solvers.

The names in `__all__` are the whole public Python surface. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cluewise.codenames.board import Card
    from cluewise.codenames.said import Said
    from cluewise.errors import CluewiseError
    from cluewise.hunt.guesses import RankGuess, ScoreGuess, Story
    from cluewise.library import (
        contexto_next,
        contexto_nudge,
        give_clues,
        judge_clue,
        open_models,
        parse_board,
        rank_guesses,
        score_clue,
        semantle_next,
        semantle_nudge,
    )
    from cluewise.web.app import create_app

__all__ = [
    "Card",
    "CluewiseError",
    "RankGuess",
    "Said",
    "ScoreGuess",
    "Story",
    "contexto_next",
    "contexto_nudge",
    "create_app",
    "give_clues",
    "judge_clue",
    "open_models",
    "parse_board",
    "rank_guesses",
    "score_clue",
    "semantle_next",
    "semantle_nudge",
]

# Each is imported on first use, so that the solvers never load Flask and commands start quickly.
_OUTSIDE_LIBRARY = {
    "Card": "codenames.board",
    "CluewiseError": "errors",
    "RankGuess": "hunt.guesses",
    "Said": "codenames.said",
    "ScoreGuess": "hunt.guesses",
    "Story": "hunt.guesses",
    "create_app": "web.app",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'cluewise' has no attribute {name!r}")
    return getattr(import_module(f"cluewise.{_OUTSIDE_LIBRARY.get(name, 'library')}"), name)
