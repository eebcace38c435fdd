"""`cluewise play codenames`: one person, with bots in the other seats."""

import random
import time
from pathlib import Path

import click

from cluewise.cli.codenames.grid import STYLES, grid
from cluewise.cli.terminal import choice, model_option, out, percent, warn, with_reason
from cluewise.codenames.board import Card, Role, Variant
from cluewise.codenames.listener import Listener
from cluewise.codenames.paste.wordlist import read_words
from cluewise.codenames.said import read_clue
from cluewise.errors import CluewiseError
from cluewise.library import open_models
from cluewise.rooms import bots
from cluewise.rooms.review import review, second_opinions
from cluewise.rooms.room import Move, Room
from cluewise.rooms.seats import PLACES, SIDE_NAMES, Seat, place_in
from cluewise.rooms.view import RoomView, view
from cluewise.text import decode, tidy

PAUSE_SECONDS = 0.6
# There is no timer in the terminal, so the room needs no clock.
NOW = 0.0


@click.command()
@click.option("--role", type=choice(Role), default="guesser", show_default=True)
@click.option("--variant", type=choice(Variant), default="classic", show_default=True)
@click.option(
    "--words",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of your own words.",
)
@click.option("--seed", type=int, help="Deal the same board again.")
@model_option
def codenames(
    role: Role, variant: Variant, words: Path | None, seed: int | None, model: str | None
) -> None:
    """Play Codenames with bots: as guesser unless you choose a role, or as both in Duet."""
    listener, rng = open_models().listener(model), random.Random(seed)
    room = Room.dealt(variant, read_words(decode(words.read_bytes())) if words else None, rng)
    you = room.sit(place_in(variant, room.game.turn, role), "You", token_hash="", now=NOW)
    for place in PLACES[variant]:
        if place != you.place:
            room.seat_bot(place, NOW)
    out.print(f"You are {you.place}. Type /quit to stop.")
    while room.game.phase != "over":
        room.entries = []
        if bot := room.bot_to_move:
            time.sleep(PAUSE_SECONDS if out.is_terminal else 0)
            bots.carry_out(room, bot, bots.decide(listener, room.game, rng), NOW)
        else:
            _your_move(room, you, listener)
        for entry in room.entries:
            out.print(entry.text, style=STYLES[entry.color] if entry.color else "bold")
    _show_board(view(room, you, NOW))
    _show_review(room, listener)


def _your_move(room: Room, you: Seat, listener: Listener) -> None:
    seen = view(room, you, NOW)
    _show_board(seen)
    while True:
        try:
            return room.play(you, _ask(seen, "pass" in you.moves(room.game)), NOW, listener)
        except CluewiseError as error:
            warn([error.message])


def _ask(seen: RoomView, may_pass: bool) -> Move:
    if seen.phase == "clue":
        said = read_clue(_prompt("Your clue and its number"))
        return Move(type="clue", word=said.clue, number=said.number)
    question = f"Your guess for {seen.clue.word} {seen.clue.number}" if seen.clue else "Your guess"
    if may_pass:
        question += " (or Enter to end the turn)"
    # An empty line passes, because PASS may well be a card.
    word = _prompt(question, default="")
    return Move(type="guess", word=word) if word else Move(type="pass")


def _prompt(question: str, default: str | None = None) -> str:
    answer = tidy(click.prompt(question, default=default, show_default=False))
    if answer.lower() == "/quit":
        raise click.exceptions.Exit
    return answer


def _show_board(seen: RoomView) -> None:
    cards = [Card(card.word, card.color, card.revealed) for card in seen.cards]
    missed = {
        card.word: f"{card.missed_by[0].upper()} missed"
        for card in seen.cards
        if card.missed_by and not card.revealed
    }
    counts = [f"{count} {color}" for color, count in seen.agents_left.items()]
    turns = "" if seen.tokens_left is None else f". Turns left: {seen.tokens_left}"
    out.print(grid(cards, missed), f"Agents left: {', '.join(counts)}{turns}.")


def _show_review(room: Room, listener: Listener) -> None:
    room.instead = second_opinions(listener, room)
    for clue in review(room, []).clues:
        if hint := clue.meant or clue.instead:
            lead = "was for" if clue.meant else f"could have been {hint.word} {hint.number}, for"
            targets = (with_reason(card, hint.reasons.get(card)) for card in hint.targets)
            out.print(
                f"{SIDE_NAMES[clue.team]}: {clue.word} {clue.number} {lead} "
                f"{'; '.join(targets)} ({percent(hint.p_all)} all found)."
            )
