"""The conversation of `cluewise solve`: the player gives results, and gets words to try."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from rich.text import Text

from cluewise.cli.hunt.prompt import ask, likeliest, say, show_ending, show_row, show_rows
from cluewise.cli.terminal import warn
from cluewise.errors import BadInput
from cluewise.hunt.guesses import Game, Guess, Story
from cluewise.hunt.paste import EXAMPLES, READERS
from cluewise.hunt.practice.steps import solver
from cluewise.hunt.practice.wording import plural
from cluewise.hunt.solver.advice import Advice
from cluewise.text import fold, tidy
from cluewise.vectors.models import Models

_COMMANDS = (
    "You can also paste your guesses, or type /refused [WORD], /delete WORD, /undo, /list or /quit."
)
# Starts with a number, and has no word but those of Semantle's last column.
_RESULT_ALONE = re.compile(r"[-+>#.]?\d(?:[\W\d]|cold|tepid|far|found)*")
_WORD_ALONE = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Notes:
    """What the player has told us. A change makes new notes, so the old ones serve for /undo."""

    game: Game
    guesses: tuple[Guess, ...] = ()
    rejected: tuple[str, ...] = ()
    story: Story | None = None
    won_at: int | None = None

    def with_paste(self, text: str) -> Self:
        """A word that is already there keeps its turn and takes its new result."""
        pasted = READERS[self.game](text)
        warn(pasted.warnings)
        rows = {row.word: row for row in (*self.guesses, *pasted.guesses)}
        return replace(
            self,
            guesses=tuple(rows.values()),
            story=pasted.story or self.story,
            won_at=pasted.won_at,
        )

    def without(self, word: str) -> Self:
        return replace(self, guesses=tuple(r for r in self.guesses if fold(r.word) != fold(word)))

    def advice(self, models: Models, options: dict[str, Any]) -> Advice:
        story = {"story": self.story} if self.story else {}
        solve = solver(models, self.game, **options, **story)
        return solve(self.guesses, self.rejected).counted_by_site(self.won_at)


def help_me(notes: Notes, models: Models, options: dict[str, Any]) -> None:
    """Advise until the win, or until the player leaves."""
    history = [notes]
    advice = notes.advice(models, options)
    say(f"Type the result that the site gives, or any word and its result: {EXAMPLES[notes.game]}")
    say(_COMMANDS, "dim")
    warned: set[str] = set()
    while advice.suggestions:
        warn([warning for warning in advice.warnings if warning not in warned])
        warned = set(advice.warnings)
        if notes.guesses or notes.story:
            say(likeliest(advice.candidates), "dim")
        say(Text.assemble("Try: ", (advice.suggestions[0].word, "bold")))
        if not _listen(history, advice.suggestions[0].word):
            show_ending(notes.guesses)
            return
        notes = history[-1]
        advice = notes.advice(models, options)
    warn(advice.warnings)
    if advice.solved_in:
        say(f"Solved in {plural(advice.solved_in)}: {advice.candidates[0].word}.", "bold green")


def _listen(history: list[Notes], word: str) -> bool:
    """Ask until `history` has a new end. False if the player leaves."""
    before = history[-1]
    while history[-1] == before:
        typed = ask(f"{word}> ")
        if typed.lower() == "/quit":
            return False
        if _WORD_ALONE.fullmatch(typed):
            word = typed
            say(f"Type the result of “{word}”, or /quit.", "dim")
            continue
        try:
            _obey(history, typed, word)
        except BadInput as error:
            warn([error.message])
    return True


def _obey(history: list[Notes], typed: str, word: str) -> None:
    notes = history[-1]
    command, _, named = tidy(typed).partition(" ")
    match command.lower():
        case "/undo" if len(history) > 1:
            history.pop()
        case "/undo":
            raise BadInput("There is nothing to undo.")
        case "/list":
            show_rows(notes.guesses)
        case "/refused":
            word = named or word
            history.append(replace(notes.without(word), rejected=(*notes.rejected, word)))
        case "/delete" if notes.without(named) != notes:
            history.append(notes.without(named))
        case "/delete":
            raise BadInput("Name one of your guesses after /delete. /list shows them.")
        case other if not other or other.startswith("/"):
            say(_COMMANDS)
        case _:
            _add(history, f"{word} {typed}" if _is_result(typed) else typed)


def _is_result(typed: str) -> bool:
    return "\n" not in typed and bool(_RESULT_ALONE.fullmatch(fold(typed)))


def _add(history: list[Notes], text: str) -> None:
    before, after = history[-1], history[-1].with_paste(text)
    if after == before:
        raise BadInput("That adds nothing new.")
    history.append(after)
    known = set(before.guesses)
    for turn, row in enumerate(after.guesses, start=1):
        if row not in known:
            show_row(turn, row)
