"""The layouts of a paste. Every repetition is bounded, so that reading takes linear time."""

import re

_LETTER = r"[^\W\d_]"
_WORD = rf"\d{{0,4}}{_LETTER}(?:[\w'.&-]{{0,58}}[\w.])?"
_GAP = r"[\s:=,;|]{1,12}+"
_GAP_IN_LINE = r"[ \t:=,;|]{1,12}+"
_TURN = r"\#?(?P<turn>\d{1,5})(?:\.0|[.)])?"
_EXTRA = r"(?P<extra>[^\d\n]{1,80})"
_SCORE = r"[-+]?(?:\d{1,9}(?:[.,]\d{1,20})?|\.\d{1,20})(?:e[-+]?\d{1,2})?"
# A number may follow a word with no gap, but `l555` and `lO5` are numbers that were mistyped.
_GLUED = rf"(?<={_LETTER}{{2}})(?<!\b[lio]{{2}})"
_DATE = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}"


def _compiled(*layouts: str) -> list[re.Pattern[str]]:
    return [re.compile(layout, re.IGNORECASE | re.VERBOSE) for layout in layouts]


def _names(**fields: str) -> dict[str, list[str]]:
    return {field: names.split() for field, names in fields.items()}


def _any_of(*parts: str) -> re.Pattern[str]:
    return re.compile("|".join(parts), re.IGNORECASE | re.MULTILINE)


# A rank is taken as it is written, so that `12.5` and `-3` get an error and are not misread.
_RANK = r"(?P<rank>-?\d{1,9}(?:[.,']\d{1,9}|[ ]\d{3}(?!\d)){0,3})"
WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[.,' ]\d{3})+)(?:[.,]00?)?")

CONTEXTO_ROWS = _compiled(
    rf"""
    (?:{_TURN}{_GAP_IN_LINE})?
    (?P<word>{_WORD})
    (?:[ ]?-[ ]|-|{_GAP}|{_GLUED})
    \(?(?:rank:?[ ])?(?P<above>>[ ]?|worse[ ]than[ ])?\#?{_RANK}(?:st|nd|rd|th|(?P<or_more>\+))?\)?
    """,
    # Rank first, but not `1. apple`, which is more likely a numbered list than a win.
    rf"(?P<leads>)\#?{_RANK}(?:[ ]-[ ]|{_GAP_IN_LINE})(?P<word>{_WORD})",
    rf"(?P<word>{_WORD})(?P<gap>[\t,;]){_RANK}(?P=gap){_EXTRA}",
)

_PHRASE = rf"(?P<word>{_WORD}(?:[ ]{_WORD}){{0,2}})"
_CLOSENESS = rf"""
    (?:{_GAP}|(?=\())\(?(?:
        (?P<percentile>\d{{1,4}})[ ]?(?:/[ ]?1,?000|‰)
      | (?P<found>found)!*+(?!{_GAP}-?\d+[.,]\d)
      | (?P<cold>cold|tepid|far)\b(?!{_GAP}-?\d+[.,]\d)    # or else it is the next guess
      | \?{{4}}[^\n]{{0,300}}                              # perhaps with its tooltip
    )\)?
  | {_GAP_IN_LINE}(?P<bare>\d{{1,4}})(?:[.,]0)?$
"""

SEMANTLE_ROWS = _compiled(
    rf"""
    (?:{_TURN}{_GAP})?
    {_PHRASE}
    (?:
        (?P<dash>[ ]?-[ ](?!-)|(?=-\d))
      | [ ]-[ ]
      | {_GAP_IN_LINE}
      | \n(?=-?\d+[.,]\d)    # a whole number on the next line is the next row's turn
      | {_GLUED}(?=\d)
      | (?<={_LETTER})(?=\()
    )
    (?P<bracket>\()?(?P<score>{_SCORE}|(?<!\w)nan)[ ]??(?:%|°C?)?\)?
    (?:{_CLOSENESS})?
    """,
    rf"(?P<score>-?\d{{1,3}}[.,]\d{{1,20}}){_GAP_IN_LINE}{_PHRASE}",
    rf"""
    (?:{_TURN}{_GAP_IN_LINE})?{_PHRASE}{_GAP_IN_LINE}(?P<score>-?\d{{1,3}}[.,]\d{{1,20}})
    (?:{_CLOSENESS})?{_GAP_IN_LINE}{_EXTRA}
    """,
    # A chat bot names the player first.
    rf"""
    (?P<extra>@?{_WORD}):?[ \t]{_TURN}[ \t]{_PHRASE}[ \t](?P<score>-?\d{{1,3}}[.,]\d{{1,20}})
    (?:{_CLOSENESS})?
    """,
)

# The names of a table's columns, in the order in which the first pattern has them.
_COLUMNS = {
    "number": "number no n nr turn try attempt order index id move step",
    "word": "word guess words guesses term mot",
}
CONTEXTO_COLUMNS = _names(**_COLUMNS, result="rank position distance score place result")
SEMANTLE_COLUMNS = _names(
    **_COLUMNS,
    result="similarity score sim cosine temperature c",
    closeness="percentile closeness proximity rank",
)

_TOLD = rf"(?:\s+word)?\s+has\s+a\s+similarity\s+of\s+({_SCORE})"
STORY = re.compile(
    rf"(?:the\s+)?nearest{_TOLD}[^\d]{{1,40}}?nearest{_TOLD}[^\d]{{1,60}}?nearest{_TOLD}\.?",
    re.IGNORECASE,
)

# Contexto's own count of guesses, in its end message or above its list.
CONTEXTO_COUNT = _any_of(r"(?:\bin\s(\d{1,5})\sguess)", r"(?<![a-z])guesses:?\s?(\d{1,5})")

SHARE = _any_of(
    r"I played contexto\b.*(?:\n{1,3}\d+$){0,3}",
    r"I (?:solved|gave up on) Semantle.*",
    r"^semantle (?:#\d+|on .*)\n\d+ guess(?:es)?(?:\nguess #\d+\n.*)?(?:\n\d+ hints?)?",
)

_COLUMN = r"(?:word|guess|rank|position|distance|similarity|score|closeness|proximity|percentile)"
_HEADER = (
    rf"^(?:(?:#|no\.?|number){_GAP})?{_COLUMN}(?:{_GAP}(?:{_COLUMN}|getting close\??)){{1,3}}$"
)

# What else is on each site's page, and might be taken for a row.
CONTEXTO_PAGE = _any_of(
    SHARE.pattern,
    _HEADER,
    r"^contexto ?#?\d+$",
    rf"(?:game:?\s?)?{_DATE}",
    r"game:?\s?#\d+",
    r"(?<![a-z])(?:(?:guesses|hints):|(?-i:Guesses|GUESSES|Hints|HINTS))\s?\d+",
    r"^#\d+(?= *(?:\n|guesses))",
    r"^you got the word.*|^(?:(?:you got it )?in )?\d+ (?:guesses|hints)\b.*(?:\n{1,3}\d+$){0,3}",
    r"\((?:hint|tip|repeat(?:ed)?)\)|\(?already guessed\)?",
)
SEMANTLE_PAGE = _any_of(
    SHARE.pattern,
    _HEADER,
    r"^(?:semantle(?: junior)? #?|game #|puzzle #)\d+$",
    r"(?:today is )?puzzle number\s+\d+\.?",
    r"unusual word found.*",
    r"^you found it in.*",
)
LABEL = _any_of(
    r"(?:contexto|semantle)(?:\.me|\.com)?",
    r"(?-i:Guess|Hint|Share)|give up|closest words|how to play",
    r"congrats!?|type a word|calculating\.*",
    r"you can also play:?|conexo|letroso|expresso",
)
