"""The one owner of what is built from the installed models, and of getting it ready."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from cluewise.codenames.board import Card
from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.weights import Weights
from cluewise.collector import lasting_objects
from cluewise.errors import BadInput
from cluewise.hunt import warm as hunt
from cluewise.knowledge.entries import EntrySource
from cluewise.knowledge.paths import PathSource
from cluewise.knowledge.source import Source
from cluewise.knowledge.spelling import SpellingSource
from cluewise.knowledge.translated import TranslatedVectors
from cluewise.knowledge.vectors import VectorSource
from cluewise.knowledge.vocabulary import Vocabulary
from cluewise.language.base import Language
from cluewise.language.english import ENGLISH
from cluewise.language.translated import Translated
from cluewise.progress import Progress, silent
from cluewise.vectors.models import Ensemble, Models
from cluewise.vectors.space import Space

_BOARD = (Card("whale", "red"), Card("piano", "blue"))


class Engine(Models):
    """The installed models, with a listener for each way to use them, made when first needed."""

    def __init__(self, home: Path, *, thorough: bool = False) -> None:
        super().__init__(home, thorough=thorough)
        # A language takes seconds to get ready the first time, which must not hold up the others.
        self._building: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._listener = cache(self._new_listener)
        self._vocabulary = cache(lambda language: Vocabulary.kept_with(self.spaces()[0], language))
        self._vectors = cache(self._new_vectors)

    def listener(self, model: str | None = None, language: Language = ENGLISH) -> Listener:
        """On the model called `model`, or two joined by `+`, or else the best that is installed."""
        return self._speaking(self.ensemble(model), language)

    def listener_if_any(
        self, model: str | None = None, language: Language = ENGLISH
    ) -> Listener | None:
        """For work that a model improves, but that can be done without one."""
        return self.listener(model, language) if model or self.names else None

    def mix(self, name: str | None = None) -> Listener:
        """The public name for `listener`."""
        return self.listener(name)

    def listener_without(
        self, ensemble: Ensemble, headwords: Collection[str], language: Language = ENGLISH
    ) -> Listener:
        """For measuring: on any vectors, and as if `headwords` had no entry in the lexicon."""
        whole = self._vocabulary(language)
        models = [self._vectors(space, whole) for space in ensemble.spaces]
        return listener_on(whole.without(headwords), models)

    def warm_up(self, progress: Progress = silent) -> None:
        """Make each installed model ready for every game. Quick once the tables exist."""
        with lasting_objects():
            spaces = self.spaces()
            for done, space in enumerate(spaces):
                progress("Preparing Codenames", done, len(spaces) + 1)
                self._vectors(space, self._vocabulary(ENGLISH))
            if spaces:
                progress("Preparing Codenames", len(spaces), len(spaces) + 1)
                # A model with no English clue words says so when it is asked, not at start-up.
                with suppress(BadInput):
                    give_clues(self.listener(), _BOARD, "red")
                progress("Preparing Codenames", len(spaces) + 1, len(spaces) + 1)
            hunt.warm_up(self, progress)

    def _speaking(self, ensemble: Ensemble, language: Language) -> Listener:
        with self._building[language.code]:
            return self._listener(ensemble, language)

    def _new_vectors(self, space: Space, vocabulary: Vocabulary) -> VectorSource:
        if isinstance(language := vocabulary.language, Translated):
            english = self._vectors(space, self._vocabulary(ENGLISH))
            return TranslatedVectors(english, vocabulary, language)
        return VectorSource(space, vocabulary)

    def _new_listener(self, ensemble: Ensemble, language: Language) -> Listener:
        vocabulary = self._vocabulary(language)
        models = [self._vectors(space, vocabulary) for space in ensemble.spaces]
        # The table takes seconds to build, so the models that are seldom asked for go without.
        keeps_table, speaking = ensemble == self.ensemble(), partial(self._speaking, ensemble)
        listener = listener_on(vocabulary, models, keeps_table=keeps_table, speaking=speaking)
        listener.all_pulls(language.lexicon.cards[:1])
        return listener


def listener_on(
    vocabulary: Vocabulary,
    models: list[VectorSource],
    *,
    keeps_table: bool = False,
    speaking: Callable[[Language], Listener] | None = None,
) -> Listener:
    """A listener that weighs every source of evidence."""
    sources: list[Source] = [
        *models,
        EntrySource("card", vocabulary, models),
        EntrySource("clue", vocabulary, models),
        PathSource(vocabulary),
        SpellingSource(),
    ]
    return Listener(
        vocabulary, models, sources, Weights.read(), keeps_table=keeps_table, speaking=speaking
    )
