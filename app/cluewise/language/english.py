"""English: its inflections, its two spellings and its obscenities."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib.metadata import distribution
from pathlib import Path

import lemminflect
from breame.spelling import get_american_spelling, get_british_spelling

from cluewise.language.base import Language, Readings
from cluewise.language.lexicon import KINDS, Lexicon, read_lines
from cluewise.text import strip_accents


class English(Language):
    def _readings(self, word: str) -> Readings:
        return dict(lemminflect.getAllLemmas(word))

    def inflections(self, base: str) -> Iterable[str]:
        return (form for forms in lemminflect.getAllInflections(base).values() for form in forms)

    def standard(self, word: str) -> str:
        return str(get_american_spelling(word))

    def spellings(self, word: str) -> set[str]:
        return {word, self.standard(word), str(get_british_spelling(word))}

    def plain(self, word: str) -> str:
        return strip_accents(word)

    def roots(self, stem: str, suffix: str) -> Iterator[str]:
        yield stem
        if suffix[0] in "aeiouy" and len(suffix) > 1:
            yield stem + "e"
        if stem[-1] == "i":
            yield stem[:-1] + "y"
        if stem[-1:] == stem[-2:-1]:
            yield stem[:-1]

    def _new_lexicon(self) -> Lexicon:
        cards, words, names = (read_lines(self.folder, kind) for kind in KINDS)
        return Lexicon(self, words | names | cards, list(cards))

    @cached_property
    def offensive(self) -> frozenset[str]:
        # Only the package's list is wanted: importing it would also build a text censor.
        package = distribution("better-profanity")
        path = Path(str(package.locate_file("better_profanity/profanity_wordlist.txt")))
        listed = path.read_text(encoding="utf-8").lower().splitlines()
        return (self.word_list("offensive") | set(listed)) - self.word_list("harmless")


ENGLISH = English(Path(__file__).with_name("en"), "English")
