"""Building and loading the solvers' tables ahead of the first request."""

from cluewise.hunt.vocabulary import is_usable
from cluewise.language.english import ENGLISH
from cluewise.progress import Progress, silent
from cluewise.vectors.models import Models


def warm_up(models: Models, progress: Progress = silent) -> None:
    spaces = models.spaces()
    for done, space in enumerate(spaces):
        progress("Preparing Contexto and Semantle", done, len(spaces))
        if is_usable(space):
            # Reads the dictionary's own tables, which it would otherwise do in the first request.
            ENGLISH.readings("words")
            ENGLISH.zipf("words")
        progress("Preparing Contexto and Semantle", done + 1, len(spaces))
