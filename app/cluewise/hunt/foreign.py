"""Telling Contexto's Spanish and Portuguese games from the English one, which alone is solved."""

import math
import re
from collections.abc import Iterable

import wordfreq

from cluewise.language.english import ENGLISH
from cluewise.text import fold, strip_accents

WARNING = (
    "This looks like Contexto in Spanish or Portuguese. Cluewise solves only the English game, "
    "so its advice will not fit."
)

# A link to either game, or the labels of its page or share text.
_PAGE = re.compile(
    r"contexto\.me/(?:es|pt)\b|\b(?:jugu[eé]|joguei)\b.{0,10}contexto"
    r"|\b(?:intentos|pistas|juego|tentativas|dicas|jogo):",
    re.IGNORECASE,
)
_LANGUAGES = ("es", "pt")
# A word is foreign if it is this much commoner there. Loans such as `tortilla` are not.
_COMMONER_ZIPF = 1.3


def is_foreign_page(text: str) -> bool:
    return bool(_PAGE.search(text))


def are_foreign(guessed: Iterable[str]) -> bool:
    """Whether more of the words are Spanish or Portuguese than are in the English dictionary."""
    words = {fold(word) for word in guessed}
    unlisted = [word for word in words if not ENGLISH.readings(word)]
    listed = len(words) - len(unlisted)
    # Counted first, so that an English game seldom loads the other languages' frequencies.
    return len(unlisted) > listed and sum(map(_is_foreign, unlisted)) > listed


def _is_foreign(word: str) -> bool:
    share = max(wordfreq.get_frequency_dict(code, "small").get(word, 0) for code in _LANGUAGES)
    here = max(ENGLISH.zipf(word), ENGLISH.zipf(strip_accents(word)))
    return share > 0 and math.log10(share) + 9 >= here + _COMMONER_ZIPF
