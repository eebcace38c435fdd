"""The words that a room deals from: Cluewise's packs, and the host's own."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from cluewise.codenames.board import LONGEST_WORD
from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from cluewise.text import fold

Pack = Literal["standard", "easy", "nature", "food", "travel", "science", "legends"]

TITLES: dict[Pack, str] = {
    "standard": "Standard",
    "easy": "For children",
    "nature": "Nature",
    "food": "Food",
    "travel": "Travel",
    "science": "Science",
    "legends": "Legends",
}
MOST_WORDS = 5000


@cache
def cards_of(pack: Pack) -> tuple[str, ...]:
    return ENGLISH.deck if pack == "standard" else tuple(map(str.upper, _listed(pack)))


def pool(packs: Sequence[Pack], words: Sequence[str]) -> list[str]:
    """Each word once, as the host spelt it if the host has it."""
    _check(words)
    cards = (card for pack in packs for card in cards_of(pack))
    return list({fold(word): word for word in (*cards, *words)}.values())


def clue_words(packs: Sequence[Pack]) -> frozenset[str] | None:
    """With the easy pack in play, the assistant keeps to words that a child knows."""
    return _childrens_words() if "easy" in packs else None


@cache
def _childrens_words() -> frozenset[str]:
    return frozenset([*_listed("easy"), *_listed("easy_clues")])


def _listed(name: str) -> list[str]:
    lines = (ENGLISH.folder / "packs" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    words = (word.strip() for line in lines for word in line.partition("#")[0].split(","))
    return [word for word in words if word]


def _check(words: Sequence[str]) -> None:
    if len(words) > MOST_WORDS:
        message = f"A room takes up to {MOST_WORDS:,} words, not {len(words):,}. Remove some."
        raise BadInput(message, field="words")
    if long := next((word for word in words if len(word) > LONGEST_WORD), None):
        raise BadInput(
            f"“{long[:30]}…” is over {LONGEST_WORD} characters long. Shorten it, or put each "
            "word on a line of its own.",
            field="words",
        )
