"""Which language a room is in, and whether bots can play its words."""

from collections.abc import Sequence

import wordfreq

from cluewise.codenames.cautions import cannot_play, foreign_warnings, is_foreign
from cluewise.errors import BadInput
from cluewise.language.base import Language
from cluewise.language.registry import is_other_script, language_named, language_of, languages
from cluewise.rooms.packs import Pack, pool
from cluewise.rooms.room import Room
from cluewise.text import fold

# A deck is in a language that we cannot play if that language has this share of its words,
_LEAST_SHARE = 0.5
# and this many times as many as ours. Names are about as common in one language as in another.
_LEAST_LEAD = 1.5


def deck_language(
    packs: Sequence[Pack], words: Sequence[str], code: str | None = None
) -> tuple[Language, bool]:
    """The language that was named, or else that of the words; and whether bots can play them."""
    language = language_of(words, code)
    if not words:
        return language, True
    deck = pool(packs, words, language)
    is_other = is_other_script(deck) or (not code and _is_other_language(language, deck))
    return language, not is_other


def no_bots() -> str:
    return f"{cannot_play()} People can play here, but without bots or the assistant's help."


def require_playable(room: Room) -> None:
    if not room.bots_can_play:
        raise BadInput(no_bots(), code="unsupported_language", field="words")


def language_warnings(room: Room) -> list[str]:
    if not room.bots_can_play:
        return [no_bots()]
    if room.words and any(seat.is_bot for seat in room.seats):
        return foreign_warnings(language_named(room.language), room.game.words)
    return []


def _is_other_language(language: Language, words: Sequence[str]) -> bool:
    """Tells Dutch from a list of names or jargon, at which bots may still try their luck."""
    if not is_foreign(language, words):
        return False
    lists, folded = wordfreq.available_languages("small"), set(map(fold, words))

    def common_in(code: str) -> int:
        return sum(len(folded.intersection(band)) for band in wordfreq.read_cBpack(lists[code]))

    most = max(common_in(code) for code in lists if code not in languages())
    return most >= _LEAST_SHARE * len(folded) and most > _LEAST_LEAD * common_in(language.code)
