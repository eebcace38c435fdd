"""Bots. The spymaster is shown its own side's key, and the guesser no hidden colour at all."""

import random
from dataclasses import dataclass, replace

from cluewise.codenames.board import Card
from cluewise.codenames.guesser import Guesses, rank_guesses
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet
from cluewise.codenames.rules.game import Game, Given, Side
from cluewise.codenames.said import Said
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.errors import BadInput
from cluewise.rooms import log
from cluewise.rooms.room import Hint, Move, Room
from cluewise.rooms.seats import Seat


@dataclass(frozen=True)
class Decision:
    """A bot's move, or None if it has no clue to give; what it means by it; and what it says."""

    move: Move | None
    meant: Hint | None = None
    remark: str | None = None


def decide(listener: Listener, game: Classic | Duet, rng: random.Random) -> Decision:
    """The move of the side whose turn it is."""
    if game.phase == "clue":
        hint = best_clue(listener, game)
        move = Move(type="clue", word=hint.word, number=hint.number) if hint else None
        return Decision(move, meant=hint)
    return (
        _guess(listener, game, game.clue, rng) if game.clue else _last_chance(listener, game, rng)
    )


def carry_out(room: Room, bot: Seat, decision: Decision, now: float) -> None:
    if decision.meant:
        room.meant[room.game.round] = decision.meant
    if decision.remark:
        room.record(log.note(decision.remark))
    if decision.move:
        room.play(bot, decision.move, now)
    else:
        room.forfeit(log.note("The bot finds no clue for these cards, and loses its turn."), now)


def best_clue(listener: Listener, game: Classic | Duet) -> Hint | None:
    """The assistant's clue for the side whose turn it is, unless the model has none."""
    try:
        clues = give_clues(
            listener,
            game.board(game.turn),
            game.turn if game.turn == "red" or game.turn == "blue" else None,
            variant=game.variant,
            avoid=[given.word for given in game.clues],
            turns_left=game.tokens_left if isinstance(game, Duet) else None,
            limit=1,
        ).clues
    except BadInput:
        return None
    return Hint.model_validate(clues[0], from_attributes=True)


def _guess(listener: Listener, game: Game, clue: Given, rng: random.Random) -> Decision:
    """The plan is drawn up on the board as it stood at the clue, so it holds through the turn."""
    made = len(game.touches_in(game.round))
    reading = _reading(listener, game.before(clue), clue)
    if reading and made < len(reading.plan):
        return Decision(Move(type="guess", word=reading.plan[made]))
    if made:
        return Decision(Move(type="pass"))
    # The rules ask for one guess, even at a clue that says nothing.
    remark = f"The bot can make nothing of {clue.word}, and takes a chance."
    return replace(_last_chance(listener, game, rng), remark=remark)


def _last_chance(listener: Listener, game: Game, rng: random.Random) -> Decision:
    """The likeliest card for any unfinished clue, or any card if there is none."""
    unfinished = (clue for clue in _clues_for(game, game.turn) if _is_unfinished(game, clue))
    readings = (_reading(listener, game, clue) for clue in unfinished)
    firsts = [reading.guesses[0] for reading in readings if reading]
    best = max(firsts, key=lambda guess: guess.probability, default=None)
    word = best.word if best else rng.choice(game.open_words(game.turn))
    return Decision(Move(type="guess", word=word))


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
