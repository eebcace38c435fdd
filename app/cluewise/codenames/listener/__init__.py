"""A model of the person who hears a clue: how strongly each card draws them."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from cluewise.codenames.board import Card
from cluewise.codenames.listener.outlook import SHARES, Outlook, Profiles
from cluewise.codenames.said import is_familiar, meant
from cluewise.text import fold, strip_accents
from cluewise.vectors import lexicon
from cluewise.vectors.arrays import Floats
from cluewise.vectors.models import Mix

WEIGHTS = Path(__file__).with_name("weights.json")
FEATURES = ("closeness", "nearness", "nearness_squared", "theme", "crowding")
# The knot that stands for how crowded a card's neighbourhood is: about its 50th nearest clue word.
_CROWDING_KNOT = 8
# A card that no model knows is taken for an ordinary one, with half the clue words nearer to it.
_STRANGER_NEARNESS = np.log(2)
_USUAL_CROWDING = 3.0
# Rarer than `centaur`, a word's vector is seldom to be trusted.
_RARE_ZIPF = 2.3


class Listener:
    """A person picks a card with a chance in proportion to exp(pull)."""

    def __init__(self, mix: Mix) -> None:
        self.mix = mix
        self.outlooks = [_outlook(space) for space in mix.spaces]
        self.words = self.outlooks[0].words
        self.kind = "both" if len(mix.spaces) == 2 else "companion" if mix.companion else "words"
        self.weights = _weights()[self.kind]

    def pulls(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """The pull of each card under each typed clue: clues × cards."""
        pulls: Floats = np.tensordot(self.weights, self.features(clues, cards), axes=2)
        return pulls

    def features(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """Models × FEATURES × clues × cards, for typed clues."""
        heard = [meant(clue) for clue in clues]
        vectors = [np.stack([outlook.vector(clue) for clue in heard]) for outlook in self.outlooks]
        return self.features_of(vectors, [outlook.profiles(cards) for outlook in self.outlooks])

    def features_of(self, clues: Sequence[Floats], cards: Sequence[Profiles]) -> Floats:
        """The same, given each model's vectors for the clues and its profiles of the cards."""
        parts = list(zip(self.outlooks, clues, cards, strict=True))
        features = np.stack([_features(said, seen, each.spread) for each, said, seen in parts])
        if len(parts) == 2:
            # Where the word model lacks the clue or the card, the companion speaks for both.
            known = clues[0].any(axis=1, keepdims=True) & cards[0].known
            features[0] = np.where(known, features[0], features[1])
        return features

    def knows(self, text: str) -> bool:
        return any(outlook.vector(text).any() for outlook in self.outlooks)

    def warnings(self, cards: Iterable[Card]) -> list[str]:
        """What the user should be told about cards that the advice may misjudge."""
        words = [card.word for card in cards]
        unknown = [word for word in words if not self.knows(word)]
        rare = [word for word in words if word not in unknown and is_rare(word)]
        found = []
        if len(words) >= 4 and sum(map(_is_everyday, words)) < len(words) / 2:
            found.append(
                "Most of these cards are not everyday English words. The models know only "
                "English, so advice on a board in another language will be poor."
            )
        if unknown:
            found.append(f"No model knows {', '.join(unknown)}. Judge such cards yourself.")
        if rare:
            found.append(f"No model knows {', '.join(rare)} well. Check the spelling.")
        return found


@lru_cache(maxsize=8)
def listener_for(mix: Mix) -> Listener:
    return Listener(mix)


def closeness(mix: Mix, clue: str, cards: Sequence[Card]) -> list[float]:
    """The cosine of a clue with each card, averaged over the models."""
    cosines = [
        outlook.profiles([card.word for card in cards]).vectors @ outlook.vector(meant(clue))
        for outlook in listener_for(mix).outlooks
    ]
    return [float(cosine) for cosine in np.mean(cosines, axis=0)]


def _features(clues: Floats, cards: Profiles, spread: float) -> Floats:
    """FEATURES × clues × cards. Ranks and spreads carry over from one model to another."""
    close = cards.vectors @ clues.T / spread
    # How few clue words are nearer to the card than this one: 0 for all of them, 9 for none.
    steps = -np.log(SHARES[::-1])
    nearness = np.stack(
        [np.interp(row, knots[::-1], steps) for row, knots in zip(close, cards.knots, strict=True)]
    )
    nearness[~cards.known] = _STRANGER_NEARNESS
    crowding = np.where(cards.known, cards.knots[:, _CROWDING_KNOT], _USUAL_CROWDING)
    theme = cards.themes @ clues.T / spread
    features = np.broadcast_arrays(close, nearness, nearness**2 / 8, theme, crowding[:, None])
    return np.stack(features, dtype=np.float32).transpose(0, 2, 1)


def _parts(card: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", strip_accents(fold(card)))


def is_rare(card: str) -> bool:
    """Whether the models can only guess at the card, from its spelling."""
    parts = _parts(card)
    unreadable = not parts and not any(letter.isdigit() for letter in card)
    return unreadable or any(
        lexicon.zipf(part) < _RARE_ZIPF and not is_familiar(part) for part in parts
    )


def _is_everyday(card: str) -> bool:
    names = lexicon.word_list("names")
    return any(lexicon.readings(part) or part in names for part in _parts(card))


_outlook = lru_cache(maxsize=8)(Outlook)


@cache
def _weights() -> dict[str, Floats]:
    fitted = json.loads(WEIGHTS.read_text())
    return {
        kind: np.array([[model[name] for name in FEATURES] for model in models], dtype=np.float32)
        for kind, models in fitted.items()
    }
