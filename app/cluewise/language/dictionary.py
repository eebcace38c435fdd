"""A language's words with their English senses, from its `dictionary.txt`:

    Schloss: castle, lock(door)

A word in brackets picks one sense of the English word. `!` after a word marks it as offensive,
and `?` as a poor clue.
"""

from dataclasses import dataclass
from pathlib import Path

from cluewise.text import fold


@dataclass(frozen=True)
class Meaning:
    english: str
    hint: str


@dataclass(frozen=True)
class Word:
    """`meanings` come commonest first."""

    spelt: str
    meanings: tuple[Meaning, ...]
    is_offensive: bool
    is_poor_clue: bool


def read_dictionary(folder: Path) -> dict[str, str]:
    """Each folded word's line. Lines are read into words only when they are asked for."""
    lines = (folder / "dictionary.txt").read_text(encoding="utf-8").splitlines()
    return {fold(line.partition(":")[0].rstrip("!?")): line for line in lines}


def read_word(line: str) -> Word:
    marked, _, senses = line.partition(": ")
    parts = (sense.rstrip(")").partition("(") for sense in senses.split(", "))
    meanings = tuple(Meaning(english, hint) for english, _, hint in parts)
    return Word(marked.rstrip("!?"), meanings, marked.endswith("!"), marked.endswith("?"))
