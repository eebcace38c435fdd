"""Getting Codenames ready before the first request."""

from contextlib import suppress

from cluewise.codenames.board import Card
from cluewise.codenames.listener import listener_for
from cluewise.codenames.spymaster import give_clues
from cluewise.errors import BadInput
from cluewise.progress import Progress
from cluewise.vectors.models import Models

_BOARD = (Card("whale", "red"), Card("piano", "blue"))


def warm_up(models: Models, progress: Progress) -> None:
    """Build each model's table, and load the lexicon by giving one clue."""
    spaces = models.spaces()
    for done, space in enumerate(spaces):
        progress("Preparing Codenames", done, len(spaces))
        listener_for(models.mix(space.name))
    if spaces:
        # A model with no English clue words says so when it is asked for a clue, not at start-up.
        with suppress(BadInput):
            give_clues(models.mix(), _BOARD, "red")
        progress("Preparing Codenames", len(spaces), len(spaces))
