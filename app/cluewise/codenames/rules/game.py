"""What every kind of Codenames shares. A game never changes: a move returns the next one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Literal, Self

from cluewise.codenames.board import Board, Color, DuetSide, Number, Team
from cluewise.errors import BadInput, Conflict, Forbidden
from cluewise.text import fold

Side = Literal[Team, DuetSide]
Kind = Literal["classic", "duet", "coop"]
Phase = Literal["clue", "guess", "cover", "sudden_death", "over"]
Winner = Side | Literal["both"]
Ending = Literal["agents", "assassin", "bystander", "time"]
Key = tuple[Color, ...]

# No key has more agents than this for one side.
LARGEST_NUMBER = 9


@dataclass(frozen=True)
class Given:
    """A clue, and the side that gave it. `round` counts the turns that came before."""

    round: int
    side: Side
    word: str
    number: Number


@dataclass(frozen=True)
class Touch:
    """A guess, the side that made it, and the colour that the card showed."""

    round: int
    side: Side
    word: str
    color: Color


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """A game at one moment. `turn` is the side that must move, or the last that did."""

    words: tuple[str, ...]
    turn: Side
    phase: Phase = "clue"
    round: int = 0
    clues: tuple[Given, ...] = ()
    touches: tuple[Touch, ...] = ()
    winner: Winner | None = None
    ending: Ending | None = None

    @abstractmethod
    def board(self, holder: Side | None = None) -> Board:
        """The cards as the holder of that side's key sees them, or as everyone does."""

    @abstractmethod
    def partner(self, side: Side) -> Side:
        """The side that guesses at this side's clues, and so also the one that gives it clues."""

    @abstractmethod
    def _key(self, holder: Side) -> Key: ...

    @abstractmethod
    def _after(self, touch: Touch) -> Self:
        """What follows from the latest touch."""

    @abstractmethod
    def _next_turn(self, giver: Side) -> Self:
        """The turn after one in which `giver` gave the clue, or should have."""

    @property
    def clue(self) -> Given | None:
        """The clue that is being guessed."""
        return self.clues[-1] if self.phase == "guess" else None

    def touches_in(self, round: int) -> tuple[Touch, ...]:
        return tuple(touch for touch in self.touches if touch.round == round)

    def before(self, clue: Given) -> Self:
        """The game as it stood when that clue was about to be given."""
        return replace(
            self,
            turn=clue.side,
            phase="clue",
            round=clue.round,
            clues=tuple(given for given in self.clues if given.round < clue.round),
            touches=tuple(touch for touch in self.touches if touch.round < clue.round),
            winner=None,
            ending=None,
        )

    def before_touch(self, count: int) -> Self:
        """The game as it stood after `count` touches, when the next was about to be made."""
        touch = self.touches[count]
        clues = tuple(given for given in self.clues if given.round <= touch.round)
        return replace(
            self,
            turn=touch.side,
            phase="guess" if clues and clues[-1].round == touch.round else "sudden_death",
            round=touch.round,
            clues=clues,
            touches=self.touches[:count],
            winner=None,
            ending=None,
        )

    def open_words(self, side: Side) -> list[str]:
        """The cards that this side has left to choose from."""
        tried = {touch.word for touch in self.touches if touch.side == side}
        return [card.word for card in self.board() if not card.revealed and card.word not in tried]

    def may_clue(self, side: Side) -> bool:
        return self.phase == "clue" and side == self.turn

    def may_guess(self, side: Side) -> bool:
        return self.phase == "guess" and side == self.turn

    def may_pass(self, side: Side) -> bool:
        return self.phase == "guess" and side == self.turn and bool(self.touches_in(self.round))

    def may_cover(self, side: Side) -> bool:
        return self.phase == "cover" and side == self.turn

    def give_clue(self, side: Side, word: str, number: Number) -> Self:
        """Whether the word is a fair clue is for the referee to judge."""
        self._require(self.may_clue(side), "give a clue")
        if number != "unlimited" and not 0 <= number <= LARGEST_NUMBER:
            raise BadInput(
                f"A clue's number is 0 to {LARGEST_NUMBER}, or unlimited.", field="number"
            )
        clues = (*self.clues, Given(self.round, side, word, number))
        return replace(self, clues=clues, phase="guess", turn=self.partner(side))

    def guess(self, side: Side, word: str) -> Self:
        card = self.choice(side, word)
        touch = Touch(self.round, side, card, self._key(self.partner(side))[self.words.index(card)])
        return replace(self, touches=(*self.touches, touch), turn=side)._after(touch)

    def choice(self, side: Side, word: str) -> str:
        """The card that `word` names, spelt as on the board, if this side may touch it now."""
        self._require(self.may_guess(side), "guess")
        return self._open_card(side, word)

    def _open_card(self, side: Side, word: str) -> str:
        card = next((card for card in self.words if fold(card) == fold(word)), None)
        if card is None:
            message = f"{word} is not on the board. Choose one of the cards."
            raise BadInput(message, code="unknown_card", field="word")
        if card not in self.open_words(side):
            message = f"{card} has been guessed already. Choose another card."
            raise BadInput(message, code="covered_card", field="word")
        return card

    def stop(self, side: Side) -> Self:
        """End the turn by choice."""
        self._require(self.may_guess(side), "end the turn")
        if not self.may_pass(side):
            rule = "A clue takes at least one guess" if self.clue else "Sudden death has no passing"
            raise BadInput(f"{rule}. Choose a card.", code="guess_required")
        return self._next_turn(self.partner(side))

    def forfeit(self) -> Self:
        """End the turn wherever it stands, as when the timer runs out."""
        self._require(True, "move")
        if self.phase == "sudden_death":
            return self._over(None, "time")
        return self._next_turn(self.clue.side if self.clue else self.turn)

    def _require(self, allowed: bool, action: str) -> None:
        if self.phase == "over":
            raise Conflict("The game is over. Start a rematch to play again.", code="game_over")
        if not allowed:
            raise Forbidden(f"It is not your turn to {action}. Wait for it.", code="not_your_turn")

    def _over(self, winner: Winner | None, ending: Ending) -> Self:
        return replace(self, phase="over", winner=winner, ending=ending)
