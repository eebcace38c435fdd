"""What kind of thing the secret is, or what it has to do with, by the association lexicon."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np

from cluewise.hunt.nudge.warmth import Suspects, Warmth
from cluewise.language.english import ENGLISH
from cluewise.language.lexicon import Entry

# A theme is named only if it fits secrets that hold this much of the chance.
LEAST_CHANCE = 0.6
# A theme fits a secret that lists it, or that has it among about this many nearest words.
_NEAR_RANK = 40
# The sites' vectors follow a word's main sense, and seldom any after its second.
_SENSES = 2
# A theme counts for more if this many of the closest words list it too.
_NEIGHBOURS = 30
# A theme is a noun at least this common.
_BROAD_ZIPF = 3.7


def kind(warmth: Warmth) -> tuple[str, float] | None:
    """A category that the secret probably belongs to, and the chance that it does."""
    shares = _category_chances(warmth.suspects)
    # Of those that are likely enough, a new one tells more than one that was guessed.
    likely = [word for word, share in shares.most_common() if share >= LEAST_CHANCE]
    likely.sort(key=warmth.position.has_tried)
    return next(((word, shares[word]) for word in likely if warmth.suspects.is_safe(word)), None)


def theme(warmth: Warmth) -> tuple[str, float] | None:
    """A broad word that goes with the secret and its neighbours, and the chance that it does."""
    words, suspects = warmth.position.hunt.words, warmth.suspects
    closest = warmth.places[np.argsort(-warmth.gains)]
    broad = closest[(words.zipf[closest] >= _BROAD_ZIPF) & words.noun[closest]]
    names = [words.word(at) for at in broad]
    cosines = words.cosines(words.vectors(broad), suspects.places)
    fits = cosines >= words.cosines_at(_NEAR_RANK)[suspects.places]
    for column, secret in enumerate(suspects.words):
        listed = set(_listed(secret, _associations))
        fits[:, column] |= np.array([name in listed for name in names], dtype=bool)
    chances = fits @ suspects.chances
    neighbours = map(words.word, closest[:_NEIGHBOURS])
    mentions = Counter(word for near in neighbours for word in _listed(near, _associations))
    likely = np.flatnonzero(chances >= LEAST_CHANCE)
    for at in sorted(likely, key=lambda at: -chances[at] * (1 + mentions[names[at]])):
        if word := next(warmth.fresh([broad[at]]), None):
            return word, float(chances[at])
    return None


def _category_chances(suspects: Suspects) -> Counter[str]:
    shares: Counter[str] = Counter()
    for secret, chance in zip(suspects.words, suspects.chances, strict=True):
        shares.update(dict.fromkeys(_listed(secret, _categories), chance))
    return shares


def _listed(word: str, read: Callable[[Entry], Iterable[str]]) -> list[str]:
    entry = ENGLISH.lexicon.entry(word)
    return [each for each in read(entry) if not ENGLISH.is_offensive(each)] if entry else []


def _categories(entry: Entry) -> Iterable[str]:
    return (word for sense in entry.senses[:1] for word in sense.words if word in sense.categories)


def _associations(entry: Entry) -> Iterable[str]:
    return (word for sense in entry.senses[:_SENSES] for word in sense.words)
