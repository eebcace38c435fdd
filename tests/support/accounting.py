"""The readers' first rule: each piece of a paste is used, or a message names it."""

import re

from hypothesis import strategies as st

from cluewise.errors import BadInput

STRAY = "quokka"
_STRAYS = [
    *(f"{gap}{STRAY}" for gap in (" ", ",", ";", "\t", ": ", " | ", "\n", "\n\n", "\n# ")),
    *(f"{STRAY}{gap}" for gap in (" ", ",", ": ", ":\n", "\n", " words: ", " - ")),
    f" ({STRAY})",
    f'"{STRAY}", ',
    f'"{STRAY}": 1, ',
    f"\nCards to avoid: {STRAY}\n",
]


@st.composite
def with_a_stray(draw, text):
    """The text with one more word in it, anywhere but inside another."""
    edges = [0, len(text), *(gap.start() for gap in re.finditer(r"[\s,;\"\[{]|(?<=\n)", text))]
    place = draw(st.sampled_from(edges[:2]) | st.sampled_from(edges))
    return text[:place] + draw(st.sampled_from(_STRAYS)) + text[place:]


def assert_accounted_for(read, text, words):
    """`read` gives what it found and its warnings. A refusal loses nothing."""
    try:
        found, warnings = read(text)
    except BadInput:
        return
    said = " ".join([*found, *warnings]).lower()
    listed = re.findall(r"Line (\d+) |more lines too: ([\d, ]+)", " ".join(warnings))
    named = {int(n) for pair in listed for n in re.findall(r"\d+", " ".join(pair))}
    lines = text.lower().replace("\\n", "\n").split("\n")
    has_unread_column = "Left out: the column" in " ".join(warnings)
    for word in " ".join([*words, STRAY]).lower().split():
        places = {number for number, line in enumerate(lines, start=1) if word in line}
        is_named = places & named or has_unread_column
        assert word in said or is_named or not places, (word, found, warnings)
