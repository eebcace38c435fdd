"""Building and loading every table ahead of the first request."""

import gc

from cluewise.codenames import warm as codenames
from cluewise.hunt import warm as hunt
from cluewise.progress import Progress, silent
from cluewise.vectors.models import Models


def warm_up(models: Models, progress: Progress = silent) -> None:
    """Make each installed model ready for every game. Quick once the tables exist."""
    # The lexicon is a million small objects and no garbage.
    gc.disable()
    try:
        codenames.warm_up(models, progress)
        hunt.warm_up(models, progress)
    finally:
        gc.enable()
