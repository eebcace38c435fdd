"""Reading guesses as the two sites lay them out, and as people type them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Generic, TypeVar

from cluewise.errors import BadInput
from cluewise.hunt import foreign
from cluewise.hunt.guesses import FOUND, MOST_GUESSES, Game, RankGuess, ScoreGuess, Story
from cluewise.hunt.paste import patterns
from cluewise.hunt.paste.rows import MatchedRow, find_rows, plain, table_rows, without
from cluewise.paste.account import Remark, as_warnings
from cluewise.paste.lines import Line
from cluewise.paste.table import is_summary

EXAMPLES: dict[Game, str] = {"contexto": "water 1555", "semantle": "win 40.28 972/1000"}

# Nobody's own guesses get steadily worse for this long, so such a list is the site's.
_SORTED_BY_THE_SITE = 4

G = TypeVar("G", RankGuess, ScoreGuess)
_Scored = list[tuple[MatchedRow, ScoreGuess]]


@dataclass(frozen=True)
class Pasted(Generic[G]):
    """Guesses in the order of play, as far as the paste tells it, each word once."""

    guesses: list[G]
    warnings: list[str]
    story: Story | None = None
    won_at: int | None = None  # the site's own number for the winning guess


def read_contexto(text: str) -> Pasted[RankGuess]:
    """Words and ranks. A line that is not read gets a warning; an impossible rank is an error."""
    text = plain(text)
    listed, remarks, rest = table_rows(text, patterns.CONTEXTO_COLUMNS, patterns.CONTEXTO_ROWS[0])
    rows, unread = find_rows(without(patterns.CONTEXTO_PAGE, rest), patterns.CONTEXTO_ROWS)
    remarks += _doubts(rows, "rank") + _left_out(unread, "contexto")
    rows = listed + rows
    is_foreign = foreign.is_foreign_page(text)
    if is_foreign and not rows:
        raise BadInput(foreign.WARNING, code="other_language", field="text")
    if not rows:
        _explain_no_rows(text, remarks, "contexto")
    read = [(row, _checked(_rank_guess, row)) for row in rows]
    guesses, conflicts = _each_word_once(_by_turn(read) or _unsorted(read))
    warnings = as_warnings(conflicts + remarks)
    if is_foreign or foreign.are_foreign(guess.word for guess in guesses):
        warnings.insert(0, foreign.WARNING)
    counted = patterns.CONTEXTO_COUNT.search(text) if any(row.won for row in guesses) else None
    won_at = int(counted[1] or counted[2]) if counted else _winning_turn(read)
    return Pasted(guesses, warnings, won_at=won_at or None)


def read_semantle(text: str) -> Pasted[ScoreGuess]:
    """Words, scores and closeness, and the story line if it is there."""
    text = plain(text)
    told = patterns.STORY.search(text)
    table = without(patterns.STORY, text)
    listed, remarks, rest = table_rows(table, patterns.SEMANTLE_COLUMNS, patterns.SEMANTLE_ROWS[0])
    rows, unread = find_rows(without(patterns.SEMANTLE_PAGE, rest), patterns.SEMANTLE_ROWS)
    remarks += _doubts(rows, "score") + _left_out(unread, "semantle")
    rows = listed + rows
    if not rows and not told:
        _explain_no_rows(text, remarks, "semantle")
    read, scaled = _on_the_sites_scale([(row, _checked(_score_guess, row)) for row in rows])
    guesses, conflicts = _each_word_once(_by_turn(read) or read)
    signs = [
        (row.line, _either_sign(guess))
        for row, guess in read
        if row.cells.keys() & {"dash", "bracket"} and guess.similarity and not guess.percentile
    ]
    story = Story(*map(_decimal, told.groups())) if told else None
    remarks = scaled + conflicts + signs + remarks
    return Pasted(guesses, as_warnings(remarks), story, _winning_turn(read))


READERS: dict[Game, Callable[[str], Pasted[Any]]] = {
    "contexto": read_contexto,
    "semantle": read_semantle,
}


def _rank_guess(cells: dict[str, str]) -> RankGuess:
    word, digits = cells["word"].lower(), cells["rank"]
    whole = patterns.WHOLE_NUMBER.fullmatch(digits)
    if not whole:
        raise BadInput(f"A rank is a whole number from 1 up, not {digits}. Check that row.")
    rank = int(re.sub(r"\D", "", whole[1]))
    is_bound = "above" in cells or "or_more" in cells
    return RankGuess(word, worse_than=rank) if is_bound else RankGuess(word, rank)


def _score_guess(cells: dict[str, str]) -> ScoreGuess:
    place = FOUND if "found" in cells else cells.get("percentile") or cells.get("bare")
    percentile = None if place is None else int(place)
    return ScoreGuess(cells["word"], _decimal(cells["score"]), percentile, "cold" in cells)


def _on_the_sites_scale(read: _Scored) -> tuple[_Scored, list[Remark]]:
    """Programs write cosines, which Semantle shows times 100 and with two decimals."""
    scores = [guess.similarity for _, guess in read]
    if not scores or max(map(abs, scores)) > 1:
        return read, []
    if any(guess.percentile or round(guess.similarity, 2) != guess.similarity for _, guess in read):
        read = [(row, replace(g, similarity=round(100 * g.similarity, 4))) for row, g in read]
        return read, [(read[0][0].line, "looks like a cosine, so every score was read times 100.")]
    doubt = "is near zero, like every score here. If they are cosines, multiply them by 100."
    return read, [(read[0][0].line, doubt)] * (len(scores) > 1)


def _either_sign(guess: ScoreGuess) -> str:
    return (
        f"was read as {guess.similarity:g}, but its sign is not clear. "
        f"Write “{guess.word} {-guess.similarity:g}” if that was meant."
    )


def _decimal(digits: str) -> float:
    return float(digits.replace(",", "."))


def _checked(read: Callable[[dict[str, str]], G], row: MatchedRow) -> G:
    try:
        return read(row.cells)
    except BadInput as error:
        raise BadInput(f"{row.line}: {error.message}", code="bad_row", field="text") from None


def _winning_turn(read: list[tuple[MatchedRow, G]]) -> int | None:
    wins = (int(row.cells["turn"]) for row, guess in read if guess.won and "turn" in row.cells)
    return min(wins, default=None)


def _by_turn(read: list[tuple[MatchedRow, G]]) -> list[tuple[MatchedRow, G]]:
    """Numbered rows in their order, then any others. Empty if none has a number."""
    numbered = [pair for pair in read if "turn" in pair[0].cells]
    others = [pair for pair in read if "turn" not in pair[0].cells]
    return numbered and sorted(numbered, key=lambda pair: int(pair[0].cells["turn"])) + others


def _unsorted(read: list[tuple[MatchedRow, RankGuess]]) -> list[tuple[MatchedRow, RankGuess]]:
    """Contexto repeats the latest guess above a list, best first. Play went roughly worst first."""
    latest = [pair for pair in read[:1] if any(pair[1] == guess for _, guess in read[1:])]
    listed = read[len(latest) :]
    ranks = [guess.rank or guess.worse_than or 0 for _, guess in listed]
    if ranks != sorted(ranks) or not (latest or len(listed) >= _SORTED_BY_THE_SITE):
        return read
    return [pair for pair in reversed(listed) if not latest or pair[1] != latest[0][1]] + latest


def _each_word_once(read: list[tuple[MatchedRow, G]]) -> tuple[list[G], list[Remark]]:
    """A repeat keeps its first place. If the two disagree, the later is taken as a correction."""
    guesses: dict[str, G] = {}
    conflicts = []
    for row, guess in read:
        if guesses.get(guess.word, guess) != guess:
            conflicts.append((row.line, f"replaces another row that has “{guess.word}”."))
        guesses[guess.word] = guess
    if len(guesses) > MOST_GUESSES:
        raise BadInput(
            f"That is {len(guesses):,} guesses. Paste the best {MOST_GUESSES:,} or fewer.",
            field="text",
        )
    return list(guesses.values()), conflicts


def _doubts(rows: list[MatchedRow], result: str) -> list[Remark]:
    """Remarks on rows that no header explains. A row's number must never pass for its result."""
    firsts = list({row.line.number: row for row in reversed(rows)}.values())[::-1]
    leading = [row.cells.get("turn") or row.cells[result] for row in firsts]
    results = [row.cells[result] for row in firsts]
    is_odd = len(rows) > len(firsts) or any("leads" in row.cells for row in rows)
    is_swapped = all("turn" in row.cells for row in rows) and not _counts(sorted(leading))
    if (is_odd and _counts(leading)) or (is_swapped and _counts(results) and "1" in results):
        raise rows[0].line.fault(
            f"these numbers look like numbering, not {result}s. Give each row a word and then its "
            f"{result}, or add a header such as turn,word,{result}"
        )
    remarks = [
        (r.line, f"was read without “{r.cells['extra']}”.") for r in rows if "extra" in r.cells
    ]
    if len(rows) > 2 and _counts(results) and results[0] == "1":
        remarks.append((rows[0].line, f"was read as a {result}, but these look like numbering."))
    if len(rows) > 2 and is_summary([rows[-1].cells["word"], results[-1]]):
        remarks.append((rows[-1].line, "was read as a guess. Remove it if it sums up the others."))
    return remarks


def _counts(numbers: list[str]) -> bool:
    """Whether they go up or down by one."""
    if not all(number.isdecimal() for number in numbers):
        return False
    return {int(after) - int(before) for before, after in pairwise(numbers)} in ({1}, {-1})


def _left_out(unread: list[Line], game: Game) -> list[Remark]:
    return [
        (line, f"was left out: a row looks like “{EXAMPLES[game]}”.")
        for line in unread
        if not patterns.LABEL.fullmatch(line.text)
    ]


def _explain_no_rows(text: str, remarks: list[Remark], game: Game) -> None:
    """A blank paste, or the page of a game not yet begun, is no error."""
    if patterns.SHARE.search(text):
        message = "That is the share text, which holds no words. Copy the list of guesses instead."
    elif remarks:
        line, _ = remarks[0]
        message = f"{line} is not a guess. Give a word and its result, such as “{EXAMPLES[game]}”."
    else:
        return
    raise BadInput(message, code="no_guesses", field="text")
