"""Turning text as people paste or save it into the text that they meant."""

import re
import unicodedata

# A terminal's colour codes, controls, soft hyphens, zero-width and direction marks, byte order
# marks and lone surrogates.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    "\u2066-\u2069\ufeff\ud800-\udfff]"
)
# Letters and signs that are drawn as a space: Hangul fillers and the empty Braille cell.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_PLAIN_MARKS = str.maketrans("‘’‚ʼ“”„‐‑‒–—−", "''''\"\"\"------")


def decode(data: bytes) -> str:
    """Read a saved file: UTF-8, UTF-16 with its mark, or Windows' Western code page."""
    # Imported late, to start fast. Statistical detectors take some sound UTF-8 for Windows'.
    import ftfy

    return ftfy.guess_bytes(data)[0].removeprefix("\ufeff")


def visible(text: str) -> str:
    """Without the characters that show nothing, or that a terminal would obey."""
    return _INVISIBLE.sub("", text)


def is_blank(text: str) -> bool:
    """Whether there is nothing to see: no letter, number, stop or symbol."""
    return not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in text)


def clean_lines(text: str) -> list[str]:
    """Split a paste into lines without invisible characters, odd spaces or curly marks."""
    plain = unicodedata.normalize("NFKC", visible(text))
    return plain.translate(_PLAIN_MARKS).splitlines()


def tidy(text: str) -> str:
    """One line with single spaces and nothing invisible, otherwise as it was spelt."""
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())


def fold(text: str) -> str:
    """The form in which two spellings of one word are equal: tidy, plain and lower case."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return " ".join(" ".join(clean_lines(text)).casefold().split())


def bare(text: str) -> str:
    """Folded, and without the quotes and stops around it."""
    return fold(text).strip(" .,;:!?'\"()[]{}*_-")


def letter_runs(text: str) -> list[str]:
    """`St. Café 2` as `st` and `cafe`."""
    return re.findall(r"[^\W\d_]+", strip_accents(fold(text)))


def strip_accents(text: str) -> str:
    """`café` as `cafe`."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
