"""Reading guesses as the two sites lay them out, and as people type them."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cluewise.errors import BadInput
from cluewise.hunt import foreign
from cluewise.hunt.guesses import FOUND, MOST_GUESSES, Game, RankGuess, ScoreGuess, Story
from cluewise.hunt.paste import patterns
from cluewise.hunt.paste.rows import Line, MatchedRow, find_rows, plain, without

EXAMPLES: dict[Game, str] = {"contexto": "water 1555", "semantle": "win 40.28 972/1000"}

_MOST_WARNINGS = 6
# Nobody's own guesses get steadily worse for this long, so such a list is the site's.
_SORTED_BY_THE_SITE = 4

G = TypeVar("G", RankGuess, ScoreGuess)
# A line, and the rest of a sentence about it.
_Remark = tuple[Line, str]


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
    rows, unread = find_rows(without(patterns.CONTEXTO_PAGE, text), patterns.CONTEXTO_ROWS)
    is_foreign = foreign.is_foreign_page(text)
    if is_foreign and not rows:
        raise BadInput(foreign.WARNING, code="other_language", field="text")
    if not rows:
        _explain_no_rows(text, unread, "contexto")
    read = [(row, _checked(_rank_guess, row)) for row in rows]
    guesses, conflicts = _each_word_once(_by_turn(read) or _unsorted(read))
    warnings = _few(conflicts + _extras(rows) + _left_out(unread, "contexto"))
    if is_foreign or foreign.are_foreign(guess.word for guess in guesses):
        warnings.insert(0, foreign.WARNING)
    counted = patterns.CONTEXTO_COUNT.search(text) if any(row.won for row in guesses) else None
    won_at = int(counted[1] or counted[2]) if counted else _winning_turn(read)
    return Pasted(guesses, warnings, won_at=won_at or None)


def read_semantle(text: str) -> Pasted[ScoreGuess]:
    """Words, scores and closeness, and the story line if it is there."""
    text = plain(text)
    told = patterns.STORY.search(text)
    table = without(patterns.SEMANTLE_PAGE, without(patterns.STORY, text))
    rows, unread = find_rows(table, patterns.SEMANTLE_ROWS)
    if not rows and not told:
        _explain_no_rows(text, unread, "semantle")
    read = [(row, _checked(_score_guess, row)) for row in rows]
    guesses, conflicts = _each_word_once(_by_turn(read) or read)
    signs = [
        (row.line, _either_sign(guess))
        for row, guess in read
        if row.cells.keys() & {"dash", "bracket"} and guess.similarity and not guess.percentile
    ]
    story = Story(*map(_decimal, told.groups())) if told else None
    remarks = conflicts + signs + _extras(rows) + _left_out(unread, "semantle")
    return Pasted(guesses, _few(remarks), story, _winning_turn(read))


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


def _each_word_once(read: list[tuple[MatchedRow, G]]) -> tuple[list[G], list[_Remark]]:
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


def _extras(rows: list[MatchedRow]) -> list[_Remark]:
    return [
        (row.line, f"was read without “{row.cells['extra']}”.")
        for row in rows
        if "extra" in row.cells
    ]


def _left_out(unread: list[Line], game: Game) -> list[_Remark]:
    return [
        (line, f"was left out: a row looks like “{EXAMPLES[game]}”.")
        for line in unread
        if not patterns.LABEL.fullmatch(line.text)
    ]


def _explain_no_rows(text: str, unread: list[Line], game: Game) -> None:
    """A blank paste, or the page of a game not yet begun, is no error."""
    if patterns.SHARE.search(text):
        message = "That is the share text, which holds no words. Copy the list of guesses instead."
    elif remarks := _left_out(unread, game):
        line, _ = remarks[0]
        message = f"{line} is not a guess. Give a word and its result, such as “{EXAMPLES[game]}”."
    else:
        return
    raise BadInput(message, code="no_guesses", field="text")


def _few(remarks: list[_Remark]) -> list[str]:
    """A whole page of prose would otherwise bury the advice."""
    warnings = [f"{line} {remark}" for line, remark in remarks]
    numbers = [str(line.number or 1) for line, _ in remarks[_MOST_WARNINGS:]]
    if len(numbers) < 2:
        return warnings
    listed = textwrap.shorten(", ".join(numbers), 400, placeholder=" …")
    return [*warnings[:_MOST_WARNINGS], f"Check {len(numbers):,} more lines too: {listed}."]
