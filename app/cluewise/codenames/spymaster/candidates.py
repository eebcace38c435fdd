"""Possible clues for a position, and what a listener would do with each."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cluewise.codenames.listener import FEATURES, Listener, is_rare
from cluewise.codenames.spymaster.clue import Clue, Danger
from cluewise.codenames.spymaster.position import Position
from cluewise.codenames.spymaster.turn import run_chances
from cluewise.text import fold
from cluewise.vectors import lexicon
from cluewise.vectors.arrays import Flags, Floats, Ints
from cluewise.vectors.curves import softmax

# A candidate's column, and the number to say with it.
Pick = tuple[int, int]

# How many clue words are weighed in full.
_SHORTLIST = 600
# About how close, in spreads, the clue words beyond a card's listed neighbours are.
_FARTHER = 0.7
_DANGERS_SHOWN = 3
_SMALLEST_DANGER = 0.005

# The share of its pull that a target keeps. Models know BIG BEN by its separate words, and so link
# it to `large`; and they know a very rare word by little more than its spelling.
_PHRASE_TRUST = 0.8
_RARE_TRUST = 0.4


class _Wariness(NamedTuple):
    """A clue must work for the listener and by plain cosine, which err in different places."""

    fitted: float
    plain: float
    # The share of its pull that a target keeps when it begins or ends as the clue does.
    spelling: float
    # Vectors and people both know a word less well, by `blur`, for each Zipf unit below `common`.
    common: float
    blur: float
    # Scales the pulls behind the odds that are shown, where choosing boldly pays but overclaims.
    modesty: float = 1.0


# Chosen on solo games with other boards than the benchmark's, but for `words`, which is an
# untuned copy of `both` with less weight on a second look through the same model.
_WARINESS = {
    "both": _Wariness(fitted=0.58, plain=0.65, spelling=0.75, common=3.8, blur=0.3),
    "words": _Wariness(fitted=0.59, plain=0.5, spelling=1.0, common=3.8, blur=0.3),
    "companion": _Wariness(
        fitted=0.62, plain=0.65, spelling=0.5, common=4.4, blur=0.25, modesty=0.83
    ),
}


@dataclass(frozen=True)
class Candidates:
    """Arrays have a column for each of `words`."""

    position: Position
    words: list[str]
    picks: Floats  # hidden cards × clues: the chance of being picked first
    order: Ints  # the aims, as each clue ranks them, counted among the aims
    links: Floats  # for each target in turn, the chance that it comes before every wrong card
    runs: Floats  # see `run_chances`
    modesty: float  # see `_Wariness`

    def share(self, cards: Flags) -> Floats:
        """The chance that a miss falls on one of `cards`."""
        wrong = self.picks[self.position.wrong].sum(axis=0)
        shares: Floats = self.picks[cards].sum(axis=0) / np.maximum(wrong, 1e-30)
        return shares

    def targets(self, column: int, number: int) -> list[str]:
        return [self.position.aimed[aim] for aim in self.order[:number, column].tolist()]

    def clue(self, column: int, number: int) -> Clue:
        position = self.position
        picks = self.picks[:, column].astype(np.float64) ** self.modesty
        wrong = picks * position.wrong
        targets = picks[position.aims][self.order[:number, column]]
        run = run_chances(targets[:, None], wrong.sum(keepdims=True))[-1, 1:, 0]
        p_all = float(run[-1])
        endings = (1 - p_all) * wrong / max(wrong.sum(), 1e-30)
        dangers = [
            Danger(position.cards[card].word, position.cards[card].color, _tidy(endings[card]))
            for card in np.argsort(-endings, kind="stable")[:_DANGERS_SHOWN]
            if endings[card] >= _SMALLEST_DANGER
        ]
        return Clue(
            word=self.words[column],
            number=number,
            targets=self.targets(column, number),
            expected_cards=_tidy(run.sum()),
            p_all=_tidy(p_all),
            p_assassin=_tidy(endings[position.assassins].sum()),
            dangers=dangers,
        )


def shortlist(listener: Listener, position: Position, number: int | None) -> Ints:
    """The clue words that are nearest to one, two, three or more of the aims."""
    aims = position.aimed
    close = np.zeros((len(aims), len(listener.words)), dtype=np.float32)
    for outlook in listener.outlooks:
        for row, aim in zip(close, aims, strict=True):
            neighbours, closeness = outlook.neighbours(aim)
            row[neighbours] += np.maximum(closeness - _FARTHER, 0)
    usable = listener.outlooks[-1].known
    rows = np.flatnonzero(usable & close.any(axis=0))
    if len(rows) <= _SHORTLIST:
        # A small model, or cards that it does not know: any common word is better than none.
        return np.union1d(rows, np.flatnonzero(usable)[:_SHORTLIST])
    best = -np.sort(-close[:, rows].T * _clarity(listener)[rows, None], axis=1)
    sizes = [number] if number else sorted({1, 2, 3, 4, len(aims)} & set(range(len(aims) + 1)))
    # A clue is about as good as its weakest target.
    scores = [best[:, size - 1] + 0.3 * best[:, :size].mean(axis=1) for size in sizes]
    each = _SHORTLIST // len(sizes)
    chosen: Ints = rows[np.unique([np.argpartition(-score, each)[:each] for score in scores])]
    return chosen


def candidates_for(
    listener: Listener, position: Position, rows: Ints, longest: int, order: Ints | None = None
) -> Candidates:
    """The odds of the clue words at `rows`, for numbers up to `longest`."""
    words = [listener.words[row] for row in rows]
    picks = softmax(_pulls(listener, position, rows)).T
    aims = picks[position.aims]
    if order is None:
        order = np.argsort(-aims, axis=0, kind="stable")
    targets = np.take_along_axis(aims, order[:longest], axis=0)
    wrong = picks[position.wrong].sum(axis=0)
    return Candidates(
        position=position,
        words=words,
        picks=picks,
        order=order,
        links=targets / np.maximum(targets + wrong, 1e-30),
        runs=run_chances(targets, wrong),
        modesty=_WARINESS[listener.kind].modesty,
    )


def _pulls(listener: Listener, position: Position, rows: Ints) -> Floats:
    """The listener's pulls, made warier: clues × cards.

    The best of thousands of clues tends to be one that the listener overrates.
    """
    features = listener.features_of(
        [outlook.vectors[rows] for outlook in listener.outlooks],
        [outlook.profiles(position.words) for outlook in listener.outlooks],
    )
    plain = listener.outlooks[0].plain_closeness(rows, position.words)
    # Zero means that the word model lacks the card, which must not make a danger look safe.
    plain = np.where(plain == 0, features[-1, FEATURES.index("closeness")], plain)
    wary = _WARINESS[listener.kind]
    pulls = wary.fitted * np.tensordot(listener.weights, features, axes=2) + wary.plain * plain
    trust = np.where(position.own, [_trust(word) for word in position.words], 1)
    pulls = np.minimum(pulls, trust.astype(np.float32) * pulls)
    if listener.mix.companion:
        # It reads words in pieces, so it links `platform` to PLATYPUS. People do not.
        ends = np.array([_ends(fold(word)) for word in position.words])
        alike = (_clue_ends(listener)[rows, None, :] == ends).any(axis=2) & position.own
        pulls[alike] = np.minimum(pulls, wary.spelling * pulls)[alike]
    blurred: Floats = pulls * _clarity(listener)[rows, None]
    return blurred


def _trust(card: str) -> float:
    return _RARE_TRUST if is_rare(card) else _PHRASE_TRUST if " " in fold(card) else 1


def _ends(word: str) -> tuple[int, int]:
    return hash(word[:3]), hash(word[-3:])


@lru_cache(maxsize=8)
def _clue_ends(listener: Listener) -> Ints:
    return np.array([_ends(word) for word in listener.words])


@lru_cache(maxsize=8)
def _clarity(listener: Listener) -> Floats:
    wary = _WARINESS[listener.kind]
    rarity = wary.common - np.array([lexicon.zipf(word) for word in listener.words])
    return np.array(np.clip(1 - wary.blur * rarity, 0.5, 1), dtype=np.float32)


def _tidy(chance: float | np.floating) -> float:
    return round(float(chance), 4)
