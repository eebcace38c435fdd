"""Telling Contexto's Spanish and Portuguese games from the English one, which alone is solved."""

import math
import re
from collections.abc import Iterable

import wordfreq

from cluewise.errors import BadInput
from cluewise.language.english import ENGLISH
from cluewise.text import fold, strip_accents

WARNING = (
    "This looks like Contexto in Spanish or Portuguese. Cluewise cannot play those games, "
    "only the English one."
)

# A link to either game, or the labels of its page or share text.
_PAGE = re.compile(
    r"(?:contexto\.me|/machado)/(?:es|pt)\b|\b(?:jugu[eé]|joguei)\b.{0,10}contexto"
    r"|\b(?:intentos|pistas|juego|tentativas|dicas|jogo):",
    re.IGNORECASE,
)
_LANGUAGES = ("es", "pt")
# A word is foreign if it is this much commoner there. Loans such as `tortilla` are not.
_COMMONER_ZIPF = 1.3
# Shorter words, such as `sol` and `que`, turn up in English too.
_SHORTEST = 4


def check_language(language: str | None) -> None:
    """Refuse a game that was chosen in any language but English."""
    if language and re.split("[-_]", fold(language))[0] not in ("en", "english"):
        raise BadInput(
            "Cluewise cannot play Contexto in Spanish, Portuguese or any other language. "
            "Choose the English game.",
            code="other_language",
            field="language",
        )


def is_foreign_page(text: str) -> bool:
    return bool(_PAGE.search(text))


def are_foreign(guessed: Iterable[str]) -> bool:
    """Whether more of the words are Spanish or Portuguese than are in the English dictionary."""
    words = {fold(word) for word in guessed if len(word) >= _SHORTEST}
    unlisted = [word for word in words if not ENGLISH.readings(word)]
    listed = len(words) - len(unlisted)
    # Counted first, so that an English game seldom loads the other languages' frequencies.
    return len(unlisted) > listed and sum(map(_is_foreign, unlisted)) > listed


def _is_foreign(word: str) -> bool:
    share = max(wordfreq.get_frequency_dict(code, "small").get(word, 0) for code in _LANGUAGES)
    here = max(ENGLISH.zipf(word), ENGLISH.zipf(strip_accents(word)))
    return share > 0 and math.log10(share) + 9 >= here + _COMMONER_ZIPF
