"""Cards with only spaces between them, where ICE CREAM could be one card or two."""

import re

from cluewise.language.english import ENGLISH

# The cards of several words that the published games deal.
_PHRASES = [
    "ice cream",
    "loch ness",
    "new york",
    "scuba diver",
    "big bang",
    "big ben",
    "ice age",
    "joan of arc",
    "king arthur",
    "kung fu",
    "mona lisa",
    "notre dame",
]


def spaced_words(text: str, wanted: int | None = None) -> list[str]:
    """Split at spaces, keeping quoted words and well-known cards whole, unless that is too few."""
    phrases = [*_PHRASES, *(word for word in ENGLISH.deck if " " in word)]
    known = "|".join(rf"{phrase}(?!\S)" for phrase in phrases)
    # A note in brackets, such as a colour, belongs to the card before it.
    note = r"(?: ?\([^()]{1,30}\))?"
    readings = [
        re.findall(rf'(?:"[^"]+"|{whole}[^\s(]+){note}|\S+', text, re.IGNORECASE)
        for whole in (f"{known}|", "")
    ]
    by_gaps = re.split(r"\s{2,}", text.strip())
    return next((words for words in [by_gaps, *readings] if len(words) == wanted), readings[0])
