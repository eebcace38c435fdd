"""Reading guesses as the two sites lay them out, and as people type them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from cluewise.errors import BadInput
from cluewise.hunt import foreign
from cluewise.hunt.guesses import FOUND, MOST_GUESSES, Game, RankGuess, ScoreGuess, Story
from cluewise.hunt.paste import patterns
from cluewise.hunt.paste.rows import MatchedRow, find_rows, plain
from cluewise.paste.account import Remark, as_warnings

EXAMPLES = {"contexto": patterns.CONTEXTO.example, "semantle": patterns.SEMANTLE.example}
# Nobody's own guesses get steadily worse for this long, so such a list is the site's.
_SORTED_BY_THE_SITE = 4

G = TypeVar("G", RankGuess, ScoreGuess)
Read = list[tuple[MatchedRow, G]]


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
    rows, remarks = find_rows(text, patterns.CONTEXTO)
    is_foreign = foreign.is_foreign_page(text)
    if is_foreign and not rows:
        raise BadInput(foreign.WARNING, code="other_language", field="text")
    if not rows:
        _explain_no_rows(text, remarks, "contexto")
    read = [(row, _checked(_rank_guess, row)) for row in rows]
    pasted = _in_order(_unsorted(read), remarks)
    if is_foreign or foreign.are_foreign(guess.word for guess in pasted.guesses):
        pasted.warnings.insert(0, foreign.WARNING)
    counted = any(guess.won for guess in pasted.guesses) and patterns.CONTEXTO_COUNT.search(text)
    return replace(pasted, won_at=int(counted[1] or counted[2]) or None) if counted else pasted


def read_semantle(text: str) -> Pasted[ScoreGuess]:
    """Words, scores and closeness, and the story line if it is there."""
    text = plain(text)
    rows, remarks = find_rows(text, patterns.SEMANTLE)
    told = patterns.STORY.search(text)
    if not rows and not told:
        _explain_no_rows(text, remarks, "semantle")
    read, scaled = _on_the_sites_scale([(row, _checked(_score_guess, row)) for row in rows])
    for (line, cells), guess in read:
        is_unclear = cells.get("dash") is not None or cells.get("bracket")
        if is_unclear and guess.similarity and not guess.percentile:
            read_as = f"was read as {guess.similarity:g}, but its sign is not clear."
            other = f"Write “{guess.word} {-guess.similarity:g}” if that was meant."
            remarks.append((line, f"{read_as} {other}"))
    story = Story(*map(_decimal, told.groups())) if told else None
    return replace(_in_order(read, scaled + remarks), story=story)


READERS: dict[Game, Callable[[str], Pasted[Any]]] = {
    "contexto": read_contexto,
    "semantle": read_semantle,
}


def _rank_guess(cells: dict[str, str]) -> RankGuess:
    word, digits = cells["word"].lower(), cells["result"]
    if not (whole := patterns.WHOLE_NUMBER.fullmatch(digits)):
        raise BadInput(f"A rank is a whole number from 1 up, not {digits}. Check that row.")
    rank = int(re.sub(r"\D", "", whole[1]))
    is_bound = cells.get("above") or cells.get("or_more")
    return RankGuess(word, worse_than=rank) if is_bound else RankGuess(word, rank)


def _score_guess(cells: dict[str, str]) -> ScoreGuess:
    place = FOUND if cells.get("found") else cells.get("percentile") or cells.get("bare")
    score, is_cold = _decimal(cells["result"]), bool(cells.get("cold"))
    return ScoreGuess(cells["word"], score, int(place) if place else None, is_cold)


def _on_the_sites_scale(read: Read[ScoreGuess]) -> tuple[Read[ScoreGuess], list[Remark]]:
    """Programs write cosines, which Semantle shows times 100 and with two decimals."""
    scores = [guess.similarity for _, guess in read]
    if not scores or max(map(abs, scores)) > 1:
        return read, []
    if any(guess.percentile or round(guess.similarity, 2) != guess.similarity for _, guess in read):
        read = [(row, replace(g, similarity=round(100 * g.similarity, 4))) for row, g in read]
        return read, [(read[0][0].line, "looks like a cosine, so every score was read times 100.")]
    doubt = "is near zero, like every score here. If they are cosines, multiply them by 100."
    return read, [(read[0][0].line, doubt)] * (len(scores) > 1)


def _decimal(digits: str) -> float:
    return float(digits.replace(",", "."))


def _checked(read: Callable[[dict[str, str]], G], row: MatchedRow) -> G:
    try:
        return read(row.cells)
    except BadInput as error:
        raise BadInput(f"{row.line}: {error.message}", code="bad_row", field="text") from None


def _unsorted(read: Read[RankGuess]) -> Read[RankGuess]:
    """Contexto repeats the latest guess above a list, best first. Play went roughly worst first."""
    latest = [pair for pair in read[:1] if any(pair[1] == guess for _, guess in read[1:])]
    listed = read[len(latest) :]
    ranks = [guess.rank or guess.worse_than or 0 for _, guess in listed]
    if ranks != sorted(ranks) or not (latest or len(listed) >= _SORTED_BY_THE_SITE):
        return read
    return [pair for pair in reversed(listed) if not latest or pair[1] != latest[0][1]] + latest


def _in_order(read: Read[G], remarks: list[Remark]) -> Pasted[G]:
    """Numbered rows by their turns, then any others. A repeat corrects a word in its place."""
    guesses: dict[str, G] = {}
    for row, guess in sorted(read, key=lambda pair: float(pair[0].cells.get("turn") or "inf")):
        if guesses.get(guess.word, guess) != guess:
            remarks.insert(0, (row.line, f"replaces another row that has “{guess.word}”."))
        guesses[guess.word] = guess
    if len(guesses) > MOST_GUESSES:
        message = f"That is {len(guesses):,} guesses. Paste the best {MOST_GUESSES:,} or fewer."
        raise BadInput(message, field="text")
    wins = [int(turn) for row, guess in read if guess.won and (turn := row.cells.get("turn"))]
    return Pasted(list(guesses.values()), as_warnings(remarks), won_at=min(wins, default=0) or None)


def _explain_no_rows(text: str, remarks: list[Remark], game: Game) -> None:
    """A blank paste, or the page of a game not yet begun, is no error."""
    if patterns.SHARE.search(text):
        message = "That is the share text, which holds no words. Copy the list of guesses instead."
        raise BadInput(message, code="no_guesses", field="text")
    if remarks:
        remedy = f"Give a word and its result, such as “{EXAMPLES[game]}”."
        raise BadInput(f"{remarks[0][0]} is not a guess. {remedy}", code="no_guesses", field="text")
