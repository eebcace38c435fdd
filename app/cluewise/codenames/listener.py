"""A model of the person who hears a clue: how strongly each card draws them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import compress

import numpy as np

from cluewise.codenames.board import Card
from cluewise.codenames.weights import Weights
from cluewise.knowledge.recent import Recent
from cluewise.knowledge.source import Source
from cluewise.knowledge.vectors import VectorSource
from cluewise.knowledge.vocabulary import Vocabulary
from cluewise.language.base import Language
from cluewise.language.registry import language_of
from cluewise.text import fold
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.tables import Table, in_blocks

# Change this with any source's method, so that the table of pulls is built again.
_METHOD = "2"
# A model with fewer of the clue words is a trial one, which should be ready at once.
_WORTH_A_TABLE = 3_000
# Pulls are kept as whole numbers of these.
_STEP = np.float32(1 / 256)
# Cards outside the table whose pulls are kept, at about 60 kB each.
_REMEMBERED = 300
# What each model's closeness counts for. The companion sees some meaning in any shared letters.
_SAY = {"words companion": (0.7, 0.3), "words": (1.0,), "companion": (0.75,)}


class Listener:
    """A person picks a card with a chance in proportion to exp(pull).

    A pull is a weighted sum of the features of those `sources` that know the clue and the card.
    `models` are the sources that hold vectors, and `words` are the clue words.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        models: Sequence[VectorSource],
        sources: Sequence[Source],
        weights: Weights,
        *,
        keeps_table: bool = False,
        speaking: "Callable[[Language], Listener] | None" = None,
    ) -> None:
        self.vocabulary = vocabulary
        self.language = vocabulary.language
        self.models = models
        self.sources = sources
        self.weights = weights
        self.name = "+".join(model.space.name for model in models)
        self.words = vocabulary.words[: vocabulary.clue_count]
        self._keeps_table = keeps_table
        self._speaking = speaking

    def for_cards(self, cards: Iterable[Card], code: str | None = None) -> "Listener":
        """On the same models, in the language that `code` names, or else in that of the cards."""
        language = language_of([card.word for card in cards], code)
        return self._speaking(language) if self._speaking else self

    def pulls(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """The pull of each card under each typed clue: clues × cards."""
        heard = [self.language.standard(self.language.speller.meant(clue)) for clue in clues]
        columns = np.array([self.vocabulary.index.get(clue, len(self.words)) for clue in heard])
        folded, table = [fold(card) for card in cards], self._kept.usual
        if columns.max() < len(self.words) and all(card in table for card in folded):
            return _unpacked([table[card][0, columns] for card in folded]).T
        # Rounded as the table is, so that a clue has the same odds wherever it is weighed.
        return (self._weigh(heard, folded) / _STEP).round() * _STEP

    def all_pulls(self, cards: Sequence[str]) -> Floats:
        """The same for every clue word: cards × `words`."""
        return _unpacked([kept[0] for kept in self._kept([*map(fold, cards)])])

    def literal_pulls(self, cards: Sequence[str]) -> Floats:
        """The same for somebody who thinks of no second sense, compound or name."""
        return _unpacked([kept[1] for kept in self._kept([*map(fold, cards)])])

    def all_ties(self, cards: Sequence[str]) -> Floats:
        """The same shape: 1 where the card's entry lists the clue, or the clue's the card."""
        rows = self.vocabulary.rows([fold(card) for card in cards])
        ties: Floats = self.vocabulary.ties[rows].toarray()
        return ties

    def all_siblings(self, cards: Sequence[str]) -> Floats:
        """The same shape, from 0 to 1: how far they are things of one kind, as SHARK and TURTLE."""
        kinds = self.vocabulary.kinds
        rows = self.vocabulary.rows([fold(card) for card in cards])
        siblings: Floats = (kinds[rows] @ self.vocabulary.clue_kinds).toarray()
        return siblings

    def features(
        self, clues: Sequence[str], cards: Sequence[str]
    ) -> tuple[dict[str, Floats], Ints]:
        """Each feature by name, and as a bit for each source, which know each pair of words."""
        features: dict[str, Floats] = {"bias": np.ones(1, dtype=np.float32)}
        knowing = np.zeros((len(clues), len(cards)), dtype=np.intp)
        for bit, source in enumerate(self.sources):
            evidence = source.evidence(clues, cards)
            names = (f"{source.name}.{feature}" for feature in source.features)
            features.update(zip(names, evidence.features, strict=True))
            knowing |= evidence.known.astype(np.intp) << bit
        return features, knowing

    def named(self, knowing: int) -> str:
        """A set of sources, as the weights call it."""
        is_in = (knowing >> bit & 1 for bit in range(len(self.sources)))
        return " ".join(source.name for source in compress(self.sources, is_in))

    def knows(self, text: str) -> bool:
        return self.has_entry(text) or any(each.vectors([fold(text)]).any() for each in self.models)

    def has_entry(self, text: str) -> bool:
        return bool(self.vocabulary.has_entry[self.vocabulary.row(fold(text))])

    def closeness(self, first: str, second: str) -> float | None:
        """How alike two folded words are in meaning, in spreads; None if that cannot be told."""
        found = [
            float(np.dot(*each.vectors([first, second]))) / each.spread for each in self.models
        ]
        # A model that lacks either word gives exactly zero, and leaves it to the other.
        if not all(found):
            return found[-1] * _SAY["companion"][0] or None
        return float(np.dot(_SAY[" ".join(model.name for model in self.models)], found))

    @cached_property
    def usable(self) -> Flags:
        """The clue words that some model knows."""
        return np.asarray(np.any([model.known for model in self.models], axis=0))[: len(self.words)]

    def _weigh(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        features, knowing = self.features(clues, cards)
        pulls = np.zeros(knowing.shape, dtype=np.float32)
        for name, feature in features.items():
            pulls += self._weights_by_knowing[name].take(knowing) * feature
        return pulls * np.float32(self.language.certainty)

    @cached_property
    def _weights_by_knowing(self) -> dict[str, Floats]:
        """Each feature's weight under each set of sources; 0 where its own source is not one."""
        count = 2 ** len(self.sources)
        found: dict[str, Floats] = defaultdict(lambda: np.zeros(count, dtype=np.float32))
        for knowing in range(count):
            for name, weight in self.weights.listener.get(self.named(knowing), {}).items():
                found[name][knowing] = weight
        return found

    def _packed(self, clues: Sequence[str], cards: Sequence[str]) -> Ints:
        """Cards × 2 × clues, in steps: the pulls, and then the literal ones."""
        literal = pulls = self._weigh(clues, cards)
        # The first model that knows both words speaks.
        for model in reversed(self.models):
            plain = model.plain_closeness(clues, cards)
            slope = self.weights.literal[model.name] * self.language.certainty
            literal = np.where(plain != 0, slope * plain, literal)
        return (np.stack([pulls.T, literal.T], axis=1) / _STEP).round().astype(np.int16)

    @cached_property
    def _kept(self) -> Recent[Ints]:
        return Recent(partial(self._packed, self.words), _REMEMBERED, self._table())

    def _table(self) -> dict[str, Ints]:
        """The pulls of the cards that the decks have, worked out once and kept with the model."""
        if not self._keeps_table or self.usable.sum() < _WORTH_A_TABLE:
            return {}
        cards, spaces = self.language.lexicon.cards, [model.space for model in self.models]

        def build() -> Table:
            blocks = in_blocks(
                len(self.words), lambda clues: {"pulls": self._packed(self.words[clues], cards)}
            )
            joined = np.concatenate([each["pulls"] for each in blocks], axis=2)
            return {"pulls": np.ascontiguousarray(joined)}

        stamps = [_METHOD, self.weights.stamp(), self.vocabulary.stamp, self.name, spaces[-1].stamp]
        # A model keeps one table for playing alone, and one for playing with the companion.
        name = f"pulls-{self.language.code}-{len(spaces)}"
        table = spaces[0].table(name, " ".join(stamps), build)
        return dict(zip(cards, table["pulls"], strict=True))


def _unpacked(steps: Sequence[Ints]) -> Floats:
    return np.array(steps, dtype=np.float32) * _STEP
