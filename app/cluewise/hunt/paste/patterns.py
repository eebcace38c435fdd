"""The layouts of a paste. Every repetition is bounded, so that reading takes linear time."""

import re
from typing import NamedTuple

from cluewise.paste.table import Names


class Layout(NamedTuple):
    result: str
    example: str
    columns: Names  # in the order in which the first of `rows` has them
    rows: list[str]  # a bare row, one with more to it, and one with its result first
    page: re.Pattern[str]  # what else is on the site's page, and might be taken for a row


_LETTER = r"[^\W\d_]"
_WORD = rf"\d{{0,4}}{_LETTER}(?:[\w'.&-]{{0,58}}[\w.])?"
_PHRASE = rf"(?P<word>{_WORD}(?:[ ]{_WORD}){{0,2}})"
_GAP = r"[\s:=,;|]{1,12}+"
_GAP_IN_LINE = r"[ \t:=,;|]{1,12}+"
_TURN = r"\#?(?P<turn>\d{1,5})(?:\.0|[.)])?"
_SCORE = r"[-+]?(?:\d{1,9}(?:[.,]\d{1,20})?|\.\d{1,20})(?:e[-+]?\d{1,2})?"
# A rank is taken as it is written, so that `12.5` and `-3` get an error and are not misread.
_RANK = r"(?P<result>-?\d{1,9}(?:[.,']\d{1,9}|[ ]\d{3}(?!\d)){0,3})"
WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[.,' ]\d{3})+)(?:[.,]00?)?")
# A number may follow a word with no gap, but `l555` and `lO5` are numbers that were mistyped.
_GLUED = rf"(?<={_LETTER}{{2}})(?<!\b[lio]{{2}})"

_RANKED = rf"""
    (?:{_TURN}{_GAP_IN_LINE})?(?P<word>{_WORD})
    (?:[ ]?-[ ]|-|{_GAP}|{_GLUED})
    \(?(?:rank:?[ ])?(?P<above>>[ ]?|worse[ ]than[ ])?\#?{_RANK}(?:st|nd|rd|th|(?P<or_more>\+))?\)?
"""
# Not `1. apple`, which is more likely a numbered list than a win.
_RANK_FIRST = rf"(?P<leads>)\#?{_RANK}(?:[ ]-[ ]|{_GAP_IN_LINE})(?P<word>{_WORD})"
_SCORED = rf"""
    (?:{_TURN}{_GAP})?{_PHRASE}
    (?:
        (?P<dash>[ ]?-[ ](?!-)|(?=-\d)) | [ ]-[ ] | {_GAP_IN_LINE}
      | \n(?=-?\d+[.,]\d)    # a whole number on the next line is the next row's turn
      | {_GLUED}(?=\d) | (?<={_LETTER})(?=\()
    )
    (?P<bracket>\()?(?P<result>{_SCORE}|(?<!\w)nan)[ ]??(?:%|°C?)?\)?
    (?:(?:{_GAP}|(?=\())\(?(?:
        (?P<percentile>\d{{1,4}})[ ]?(?:/[ ]?1,?000|‰)
      | (?P<found>found)!*+(?!{_GAP}-?\d+[.,]\d)
      | (?P<cold>cold|tepid|far)\b(?!{_GAP}-?\d+[.,]\d)    # or else it is the next guess
      | \?{{4}}[^\n]{{0,300}}                              # perhaps with its tooltip
    )\)? | {_GAP_IN_LINE}(?P<bare>\d{{1,4}})(?:[.,]0)?$)?
"""
_SCORE_FIRST = rf"(?P<result>-?\d{{1,3}}[.,]\d{{1,20}}){_GAP_IN_LINE}{_PHRASE}"
# A row with a remark or a unit after it needs a sign that it is no prose. Bots name the player.
_REMARK = rf"(?:{_GAP_IN_LINE}(?P<remark>[^\d\n]{{1,80}}|(?<=\t)\S{{1,20}}))?"
_PLAYER = rf"(?:(?P<player>@?{_WORD}):?[ \t](?=\#?\d{{1,5}}[ \t]))?"
_RANK_ROWS = [_RANKED, rf"(?=.{{0,80}}(?:\t|[,;]\D)){_RANKED}{_REMARK}", _RANK_FIRST]
_SCORE_ROWS = [_SCORED, rf"(?=.{{0,200}}(\t|\d[.,]\d)){_PLAYER}{_SCORED}{_REMARK}", _SCORE_FIRST]


def _columns(**own: str) -> Names:
    number = "number no n nr turn try attempt order index id move step"
    fields = {"number": number, "word": "word guess words guesses term mot", **own}
    return {field: names.split() for field, names in fields.items()}


def _any_of(*parts: str) -> re.Pattern[str]:
    return re.compile("|".join(parts), re.IGNORECASE | re.MULTILINE)


_TOLD = rf"(?:\s+word)?\s+has\s+a\s+similarity\s+of\s+({_SCORE})"
STORY = _any_of(
    rf"(?:the\s+)?nearest{_TOLD}[^\d]{{1,40}}?nearest{_TOLD}[^\d]{{1,60}}?nearest{_TOLD}\.?"
)
# Contexto's own count of guesses, in its end message or above its list.
CONTEXTO_COUNT = _any_of(r"(?:\bin\s(\d{1,5})\sguess)", r"(?<![a-z])guesses:?\s?(\d{1,5})")
SHARE = _any_of(
    r"I played contexto\b.*(?:\n{1,3}\d+$){0,3}",
    r"I (?:solved|gave up on) Semantle.*",
    r"^semantle (?:#\d+|on .*)\n\d+ guess(?:es)?(?:\nguess #\d+\n.*)?(?:\n\d+ hints?)?",
)
LABEL = _any_of(
    r"(?:contexto|semantle)(?:\.me|\.com)?|you can also play:?|conexo|letroso|expresso",
    r"(?-i:Guess|Hint|Share)|give up|closest words|how to play",
    r"congrats!?|type a word|calculating\.*",
)
_COLUMN = r"(?:word|guess|rank|position|distance|similarity|score|closeness|proximity|percentile)"
_HEADER_IN_LINES = rf"^(?:(?:no\.?|number)\s{{1,4}})?{_COLUMN}(?:\s?\n{{1,3}}{_COLUMN}){{1,3}}$"
_CONTEXTO_PAGE = _any_of(
    SHARE.pattern,
    _HEADER_IN_LINES,
    r"^contexto ?#?\d+$|game:?\s?#\d+|^#\d+(?= *(?:\n|guesses))",
    r"(?:game:?\s?)?\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}",
    r"(?<![a-z])(?:(?:guesses|hints):|(?-i:Guesses|GUESSES|Hints|HINTS))\s?\d+",
    r"^you got the word.*|^(?:(?:you got it )?in )?\d+ (?:guesses|hints)\b.*(?:\n{1,3}\d+$){0,3}",
    r"\((?:hint|tip|repeat(?:ed)?)\)|\(?already guessed\)?",
)
_SEMANTLE_PAGE = _any_of(
    SHARE.pattern,
    _HEADER_IN_LINES,
    STORY.pattern,
    r"^(?:semantle(?: junior)? #?|game #|puzzle #)\d+$|(?:today is )?puzzle number\s+\d+\.?",
    r"unusual word found.*|^you found it in.*",
)

_RANK_COLUMNS = _columns(result="rank position distance score place result")
CONTEXTO = Layout("rank", "water 1555", _RANK_COLUMNS, _RANK_ROWS, _CONTEXTO_PAGE)

_SCORE_COLUMNS = _columns(
    result="similarity score sim cosine temperature c",
    closeness="percentile closeness proximity rank",
)
SEMANTLE = Layout("score", "win 40.28 972/1000", _SCORE_COLUMNS, _SCORE_ROWS, _SEMANTLE_PAGE)
