"""Building and loading every table ahead of the first request."""

from cluewise.codenames import warm as codenames
from cluewise.collector import lasting_objects
from cluewise.hunt import warm as hunt
from cluewise.progress import Progress, silent
from cluewise.vectors.models import Models


def warm_up(models: Models, progress: Progress = silent) -> None:
    """Make each installed model ready for every game. Quick once the tables exist."""
    with lasting_objects():
        codenames.warm_up(models, progress)
        hunt.warm_up(models, progress)
