"""The words that a room deals from: Cluewise's packs, and the host's own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from cluewise.codenames.board import LONGEST_WORD
from cluewise.errors import BadInput
from cluewise.language.base import Language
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


def packs_in(language: Language) -> list[Pack]:
    """Every language has the standard pack, which is its deck. It need not have the others."""
    return [pack for pack in TITLES if pack == "standard" or _file(pack, language).exists()]


@cache
def cards_of(pack: Pack, language: Language = ENGLISH) -> tuple[str, ...]:
    if pack not in packs_in(language):
        message = f"There is no pack “{TITLES[pack]}” in {language.name}. Choose another."
        raise BadInput(message, field="packs")
    return language.deck if pack == "standard" else tuple(map(str.upper, _listed(pack, language)))


def pool(packs: Sequence[Pack], words: Sequence[str], language: Language = ENGLISH) -> list[str]:
    """Each word once, as the host spelt it if the host has it."""
    _check(words)
    cards: dict[str, str] = {}
    for pack in packs:
        cards |= _by_folded(pack, language)
    return list((cards | {fold(word): word for word in words}).values())


def clue_words(packs: Sequence[Pack], language: Language = ENGLISH) -> frozenset[str] | None:
    """With the easy pack in play, the assistant keeps to words that a child knows."""
    return _childrens_words(language) if "easy" in packs else None


@cache
def _by_folded(pack: Pack, language: Language) -> dict[str, str]:
    return {fold(card): card for card in cards_of(pack, language)}


@cache
def _childrens_words(language: Language) -> frozenset[str]:
    return frozenset(map(fold, [*_listed("easy", language), *_listed("easy_clues", language)]))


def _file(name: str, language: Language) -> Path:
    return language.folder / "packs" / f"{name}.txt"


def _listed(name: str, language: Language) -> list[str]:
    lines = _file(name, language).read_text(encoding="utf-8").splitlines()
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
