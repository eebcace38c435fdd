"""The site's side of a game, on this server's vectors."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from cluewise.errors import BadInput
from cluewise.hunt import semantle
from cluewise.hunt.guesses import FOUND, Game, Guess, RankGuess, ScoreGuess, Story
from cluewise.hunt.vocabulary import Vocabulary, usable_spaces, vocabulary
from cluewise.hunt.words import headword
from cluewise.language.english import ENGLISH
from cluewise.text import fold, tidy
from cluewise.vectors.arrays import Ints
from cluewise.vectors.models import Models

FAIR_SECRETS = 2_000
_SHORTEST_SECRET = 3


class Oracle(Protocol):
    def answer(self, word: str) -> Guess:
        """The site's reply, or BadInput if it refuses the word."""


class _Neighbours:
    """Some of a vocabulary's words, in order of their cosine with a secret."""

    def __init__(self, words: Vocabulary, secret: str, among: Ints) -> None:
        place = words.place(secret)
        if place is None or not words.decent[place]:
            raise BadInput(
                f"{secret!r} cannot be the secret here. Choose one ordinary English word.",
                code="unknown_word",
                field="secret",
            )
        self.secret = secret
        self.model = words.space.name
        self._words = words
        self._vector = words.vector(words.rows[place])
        others = among[among != place]
        cosines = (words.core @ self._vector)[others]
        order = np.argsort(-cosines, kind="stable")
        self._places, self._cosines = others[order], cosines[order]

    def word_at(self, rank: int) -> str:
        """The word at a rank, where 1 is the secret; past the end, the last word."""
        if rank <= 1:
            return self.secret
        return self._words.word(self._places[min(rank - 2, len(self._places) - 1)])

    def _cosine(self, row: int) -> float:
        return float(self._words.vector(row) @ self._vector)

    def _rank(self, row: int) -> int:
        """A word that is not listed shares the rank of the next that is."""
        listed = np.flatnonzero(self._places == self._words.places[row])
        return 2 + int(listed[0] if len(listed) else (self._cosines > self._cosine(row)).sum())


class ContextoOracle(_Neighbours):
    """Ranks base forms, and refuses stop words, as contexto.me does."""

    def __init__(self, models: Models, secret: str) -> None:
        words = _vocabulary(models, "contexto")
        super().__init__(words, fold(secret), words.ranked)
        if ENGLISH.is_stop_word(self.secret) and "NOUN" not in ENGLISH.readings(self.secret):
            raise BadInput(f"{secret!r} is too common to be the secret.", field="secret")

    def answer(self, word: str) -> RankGuess:
        lemma = headword(fold(word))
        if self.secret in (lemma, fold(word)):
            return RankGuess(self.secret, 1)
        if ENGLISH.is_stop_word(lemma):
            raise _refusal(f"“{tidy(word)}” doesn't count: it is too common.")
        if ENGLISH.is_offensive(lemma):
            raise _refusal("That word doesn't count.")
        place = self._words.place(lemma)
        if place is None:
            raise _refusal(f"I don't know the word “{tidy(word)}”.")
        return RankGuess(lemma, self._rank(self._words.rows[place]))


class SemantleOracle(_Neighbours):
    """Scores by cosine, as semantle.com does: with its very scores if word2vec is installed."""

    def __init__(self, models: Models, secret: str) -> None:
        words = _vocabulary(models, "semantle")
        among = np.flatnonzero((words.decent & ~words.british)[: len(words.core)])
        super().__init__(words, fold(secret), among)

    @property
    def story(self) -> Story:
        cosines = self._cosines.take([0, 9, FOUND - 2], mode="clip")
        return Story(*(_score(cosine) for cosine in cosines))

    def answer(self, word: str) -> ScoreGuess:
        spelt = semantle.spelling(word)
        if self.secret in (spelt, fold(word)):
            return ScoreGuess(self.secret, 100.0, FOUND)
        row = self._words.space.row(spelt)
        if row is None:
            raise _refusal(f"I don't know the word “{tidy(word)}”.")
        score, percentile = min(_score(self._cosine(row)), 99.99), FOUND + 1 - self._rank(row)
        if percentile < 1:
            return ScoreGuess(spelt, score, cold=True)
        return ScoreGuess(spelt, score, percentile)


ORACLES: dict[Game, type[ContextoOracle | SemantleOracle]] = {
    "contexto": ContextoOracle,
    "semantle": SemantleOracle,
}


def secrets(models: Models, game: Game) -> Sequence[str]:
    """Common, fair secret words: nouns for Contexto, any base form for Semantle."""
    words = _vocabulary(models, game)
    fair = words.lemma.copy()
    if game == "contexto" and (fair & words.noun).any():
        fair &= words.noun
    places = np.flatnonzero(fair[: len(words.core)])
    likeliest = places[np.argsort(-words.prior(game)[places], kind="stable")[:FAIR_SECRETS]]
    return sorted(word for word in map(words.word, likeliest) if len(word) >= _SHORTEST_SECRET)


def _vocabulary(models: Models, game: Game) -> Vocabulary:
    spaces = usable_spaces(models) if game == "contexto" else semantle.scoring_spaces(models)
    return vocabulary(spaces[0])


def _score(cosine: float) -> float:
    return round(100 * float(np.clip(cosine, -1, 1)), 2)


def _refusal(message: str) -> BadInput:
    return BadInput(message, code="refused_word", field="word")
