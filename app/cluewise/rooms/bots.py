"""Bots. The spymaster is shown its own side's key, and the guesser no hidden colour at all."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cluewise.codenames.board import Card
from cluewise.codenames.guesser import Guess, Guesses, rank_guesses
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.coop import Coop
from cluewise.codenames.rules.game import Game, Given, Side
from cluewise.codenames.said import Said
from cluewise.errors import BadInput
from cluewise.rooms import log, moves
from cluewise.rooms.hints import best_clue
from cluewise.rooms.moves import Move
from cluewise.rooms.packs import Pack
from cluewise.rooms.room import AnyGame, Hint, Room
from cluewise.rooms.seats import Level, Seat

# A guesser draws a card by the odds that a person would pick it, raised to this power.
# At the hard level it draws no lots, and takes the likeliest.
_SHARPNESS: dict[Level, float] = {"easy": 0.5, "normal": 1.0}
_LARGEST_EASY_NUMBER = 2


@dataclass(frozen=True)
class Decision:
    """A bot's move, or None if it gives up its turn; what it means by it; and what it says."""

    move: Move | None
    meant: Hint | None = None
    remark: str | None = None


def decide(
    listener: Listener,
    game: AnyGame,
    rng: random.Random,
    level: Level = "normal",
    packs: Sequence[Pack] = (),
) -> Decision:
    """The move of the side whose turn it is, from nothing but the game as it stands."""
    if game.phase == "clue":
        return _clue(listener, game, level, packs)
    if isinstance(game, Coop) and game.phase == "cover":
        return _cover(listener, game)
    if game.clue:
        return _guess(listener, game, game.clue, level, rng)
    return _last_chance(listener, game, level, rng)


def decide_for(listener: Listener, room: Room, bot: Seat, rng: random.Random) -> Decision:
    """Either side may open a game of Duet, so the bot's need not be the one that has the turn."""
    return decide(listener, replace(room.game, turn=bot.place.team), rng, bot.level, room.packs)


def at_a_loss(game: Game, rng: random.Random) -> Decision:
    """The move of a bot that failed to think. To give up in sudden death would lose the game."""
    if game.phase == "sudden_death":
        move = Move(type="guess", word=rng.choice(game.open_words(game.turn)))
        return Decision(move, remark="The bot cannot decide, and takes a chance.")
    return Decision(None, remark="The bot cannot decide, and gives up its turn.")


def carry_out(room: Room, bot: Seat, decision: Decision, now: float) -> None:
    if decision.move is None:
        return moves.forfeit(room, log.note(str(decision.remark)), now)
    if decision.remark:
        room.record(log.note(decision.remark))
    moves.play(room, bot, decision.move, now)
    if decision.meant:
        room.meant[room.game.round] = decision.meant


def _clue(listener: Listener, game: AnyGame, level: Level, packs: Sequence[Pack]) -> Decision:
    hint = best_clue(listener, game, packs)
    if hint and level == "easy" and len(hint.targets) > _LARGEST_EASY_NUMBER:
        hint = best_clue(listener, game, packs, _LARGEST_EASY_NUMBER)
    if hint is None:
        return Decision(None, remark="The bot finds no clue for these cards, and loses its turn.")
    return Decision(Move(type="clue", word=hint.word, number=hint.number), meant=hint)


def _cover(listener: Listener, game: Coop) -> Decision:
    """The blue agent that is most like one of ours, and so most in the way of a clue."""
    theirs = game.uncovered("blue")
    likeness = listener.pulls(game.uncovered("red"), theirs).max(axis=0)
    return Decision(Move(type="cover", word=theirs[int(likeness.argmax())]))


def _guess(
    listener: Listener, game: Game, clue: Given, level: Level, rng: random.Random
) -> Decision:
    """How many to touch is judged on the board as it was at the clue, and which as it is."""
    made = len(game.touches_in(game.round))
    at_first = _reading(listener, game.before(clue), clue)
    if made and not (at_first and made < at_first.stop_after):
        return Decision(Move(type="pass"))
    if reading := _reading(listener, game, clue) if made else at_first:
        return Decision(Move(type="guess", word=_pick(reading.guesses, level, rng).word))
    # The rules ask for one guess, even at a clue that says nothing.
    remark = f"The bot can make nothing of {clue.word}, and takes a chance."
    return replace(_last_chance(listener, game, level, rng), remark=remark)


def _last_chance(listener: Listener, game: Game, level: Level, rng: random.Random) -> Decision:
    """A card for the clearest unfinished clue, or any card if there is none."""
    unfinished = (clue for clue in _clues_for(game, game.turn) if _is_unfinished(game, clue))
    readings = filter(None, (_reading(listener, game, clue) for clue in unfinished))
    best = max(readings, key=lambda reading: reading.guesses[0].probability, default=None)
    word = _pick(best.guesses, level, rng).word if best else rng.choice(game.open_words(game.turn))
    return Decision(Move(type="guess", word=word))


def _pick(guesses: list[Guess], level: Level, rng: random.Random) -> Guess:
    if level == "hard":
        return guesses[0]
    return rng.choices(guesses, [guess.probability ** _SHARPNESS[level] for guess in guesses])[0]


def _reading(listener: Listener, game: Game, clue: Given) -> Guesses | None:
    """What the guesser makes of a clue, with the side's other clues in mind."""
    side = game.partner(clue.side)
    others = [Said(other.word, other.number) for other in _clues_for(game, side) if other != clue]
    # In Duet a card that was a bystander to this side is still in view, but not to be touched.
    tried = {touch.word: touch.color for touch in game.touches if touch.side == side}
    board = [Card(c.word, tried[c.word], True) if c.word in tried else c for c in game.board()]
    try:
        return rank_guesses(listener, board, clue.word, clue.number, others)
    except BadInput:
        return None


def _clues_for(game: Game, guessers: Side) -> list[Given]:
    return [clue for clue in game.clues if game.partner(clue.side) == guessers]


def _is_unfinished(game: Game, clue: Given) -> bool:
    found = sum(touch.color in (clue.side, "green") for touch in game.touches_in(clue.round))
    return clue.number == "unlimited" or found < clue.number
