"""The conversation of `cluewise solve`: the player gives results, and gets words to try."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from rich.text import Text

from cluewise.cli.hunt.notes import Notes
from cluewise.cli.hunt.prompt import ask, likeliest, say, show_ending, show_row, show_rows
from cluewise.cli.terminal import warn
from cluewise.errors import BadInput
from cluewise.hunt.nudge.ladder import STEPS
from cluewise.hunt.paste import EXAMPLES
from cluewise.hunt.practice.wording import plural
from cluewise.hunt.solver.advice import Advice
from cluewise.text import fold, tidy
from cluewise.vectors.models import Models

_COMMANDS = (
    "You can also paste your guesses, or type /nudge [1-5], /solution, /letters [LENGTH] [FIRST], "
    "/refused [WORD], /delete WORD, /undo, /list or /quit."
)
# Starts with a number, and has no word but those of Semantle's last column.
_RESULT_ALONE = re.compile(r"[-+>#.]?\d(?:[\W\d]|cold|tepid|far|found)*")
_WORD_ALONE = re.compile(r"[^\W\d_]+")


@dataclass
class Conversation:
    """`word` is the one that a result typed alone belongs to."""

    history: list[Notes]
    models: Models
    options: dict[str, Any]
    keeps_secret: bool
    word: str = ""
    level: int = 0
    # The notes on which the last nudge could give only a probe.
    probed: Notes | None = None
    warned: set[str] = field(default_factory=set)

    @property
    def notes(self) -> Notes:
        return self.history[-1]

    def run(self, level: int | None = None) -> None:
        """Advise until the win, or until the player leaves. It may open with a nudge."""
        advice, example = self.notes.advice(self.models, self.options), EXAMPLES[self.notes.game]
        say(f"Type the result that the site gives, or any word and its result: {example}")
        say(_COMMANDS, "dim")
        while not advice.solved and (advice.suggestions or self._has_letters()):
            self._show(advice)
            if level:
                self._nudge(f"{level}")
                level = None
            if not self._listen():
                show_ending(self.notes.guesses)
                return
            advice = self.notes.advice(self.models, self.options)
        warn(advice.warnings)
        if advice.solved_in:
            secret = advice.candidates[0].word
            say(f"Solved in {plural(advice.solved_in)}: {secret}.", "bold green")

    def _has_letters(self) -> bool:
        """Mistaken letters can rule out every word, and must not end the game."""
        return bool(self.notes.length or self.notes.first_letter)

    def _show(self, advice: Advice) -> None:
        warn([warning for warning in advice.warnings if warning not in self.warned])
        self.warned, self.word = set(advice.warnings), ""
        if self.keeps_secret or not advice.suggestions:
            return
        if self.notes.guesses or self.notes.story:
            say(likeliest(advice.candidates), "dim")
        self.word = advice.suggestions[0].word
        say(Text.assemble("Try: ", (self.word, "bold")))

    def _listen(self) -> bool:
        """Ask until there is something new to show. False if the player leaves."""
        before = (self.notes, self.keeps_secret)
        while (self.notes, self.keeps_secret) == before:
            typed = ask(f"{self.word}> ")
            if typed.lower() == "/quit":
                return False
            if _WORD_ALONE.fullmatch(typed):
                self.word = typed
                say(f"Type the result of “{typed}”, or /quit.", "dim")
                continue
            try:
                self._obey(typed)
            except BadInput as error:
                warn([error.message])
        return True

    def _obey(self, typed: str) -> None:
        command, _, named = tidy(typed).partition(" ")
        match command.lower():
            case "/nudge":
                self._nudge(named)
            case "/solution":
                self.keeps_secret = False
            case "/list":
                show_rows(self.notes.guesses)
            case other if not other or other.startswith("/"):
                _amend(self.history, other, named or self.word * (other == "/refused"))
            case _ if not _is_result(typed):
                _add(self.history, typed)
            case _ if self.word:
                _add(self.history, f"{self.word} {typed}")
            case _:
                raise BadInput(f"Give the word too, such as “{EXAMPLES[self.notes.game]}”.")

    def _nudge(self, named: str) -> None:
        """The next step, or the same one again once its probe has been answered."""
        if named and not named.isdecimal():
            raise BadInput(f"Type /nudge alone, or with a step from 1 to {len(STEPS)}.")
        is_owed = self.probed not in (None, self.notes)
        level = int(named) if named else min(self.level + (not is_owed), len(STEPS))
        given = self.notes.nudge(self.models, self.options, level)
        self.level, self.word = level, given.word or ""
        self.probed = self.notes if given.kind == "probe" else None
        say(Text.assemble((f"Nudge {level} of {len(STEPS)}: ", "bold"), given.text))


def _amend(history: list[Notes], command: str, named: str) -> None:
    notes = history[-1]
    match command:
        case "/undo" if len(history) > 1:
            history.pop()
        case "/undo":
            raise BadInput("There is nothing to undo.")
        case "/letters":
            history.append(notes.with_letters(named))
        case "/refused" if named:
            history.append(replace(notes.without(named), rejected=(*notes.rejected, named)))
        case "/delete" if notes.without(named) != notes:
            history.append(notes.without(named))
        case "/delete" | "/refused":
            raise BadInput(f"Name a word after {command}. /list shows your guesses.")
        case _:
            say(_COMMANDS)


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
