"""English: its inflections, its two spellings and its obscenities."""

from collections.abc import Iterable
from functools import cached_property
from importlib.metadata import distribution
from pathlib import Path

import lemminflect
from breame.spelling import get_american_spelling, get_british_spelling

from cluewise.language.base import Language, Readings


class English(Language):
    def _readings(self, word: str) -> Readings:
        return dict(lemminflect.getAllLemmas(word))

    def inflections(self, base: str) -> Iterable[str]:
        return (form for forms in lemminflect.getAllInflections(base).values() for form in forms)

    def standard(self, word: str) -> str:
        return str(get_american_spelling(word))

    def spellings(self, word: str) -> set[str]:
        return {word, self.standard(word), str(get_british_spelling(word))}

    @cached_property
    def offensive(self) -> frozenset[str]:
        # Only the package's list is wanted: importing it would also build a text censor.
        package = distribution("better-profanity")
        path = Path(str(package.locate_file("better_profanity/profanity_wordlist.txt")))
        listed = path.read_text(encoding="utf-8").lower().splitlines()
        return (self.word_list("offensive") | set(listed)) - self.word_list("harmless")


ENGLISH = English("en", "English")
