"""`cluewise play codenames`: one person, with bots in the other seats."""

import random
import time
from pathlib import Path

import click

from cluewise.cli.codenames.grid import STYLES, grid
from cluewise.cli.terminal import (
    choice,
    language_option,
    model_option,
    out,
    percent,
    warn,
    with_reason,
)
from cluewise.codenames.board import Card, Role
from cluewise.codenames.listener import Listener
from cluewise.codenames.paste.wordlist import read_words
from cluewise.codenames.referee import HouseRule
from cluewise.codenames.rules.duet import MOST_TIMER_TOKENS, TIMER_TOKENS
from cluewise.codenames.rules.game import Kind
from cluewise.codenames.said import clue_with_number
from cluewise.codenames.spymaster.clue import Clue
from cluewise.errors import CluewiseError
from cluewise.language.english import ENGLISH
from cluewise.language.registry import language_named
from cluewise.library import open_models
from cluewise.rooms import bots, seating
from cluewise.rooms.evening import new_room
from cluewise.rooms.hints import advise
from cluewise.rooms.language import language_warnings
from cluewise.rooms.moves import Move, play
from cluewise.rooms.packs import Pack
from cluewise.rooms.review import review, second_opinions
from cluewise.rooms.room import Hint, Room
from cluewise.rooms.seats import PLACES, SIDE_NAMES, Level, Seat, place_in
from cluewise.rooms.view import RoomView, view
from cluewise.text import decode, tidy

PAUSE_SECONDS = 0.6
# There is no timer in the terminal, so the room needs no clock.
NOW = 0.0


@click.command()
@click.option("--role", type=choice(Role), default="guesser", show_default=True)
@click.option("--variant", type=choice(Kind), default="classic", show_default=True)
@click.option(
    "--level",
    type=choice(Level),
    default="normal",
    show_default=True,
    help="Of the opposing bots, or of your partner where there are none.",
)
@click.option("--pack", "packs", type=choice(Pack), multiple=True, help="Repeat it to mix packs.")
@click.option(
    "--words",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of your own words.",
)
@click.option("--allow", type=choice(HouseRule), multiple=True, help="A house rule for your clues.")
@click.option(
    "--turns",
    type=click.IntRange(TIMER_TOKENS, MOST_TIMER_TOKENS),
    default=TIMER_TOKENS,
    show_default=True,
    help="In Duet.",
)
@click.option("--seed", type=int, help="Deal the same board again.")
@language_option
@model_option
def codenames(
    role: Role,
    variant: Kind,
    level: Level,
    packs: tuple[Pack, ...],
    words: Path | None,
    allow: tuple[HouseRule, ...],
    turns: int,
    seed: int | None,
    language: str | None,
    model: str | None,
) -> None:
    """Play Codenames with bots: as guesser unless you choose a role, or as both in Duet."""
    rng = random.Random(seed)
    own = read_words(decode(words.read_bytes())) if words else None
    warn(own.warnings if own else [])
    room = new_room(variant, rng, packs, own.words if own else None, turns, language)
    room.house_rules = list(allow)
    you = _take_seats(room, role, level)
    warn(language_warnings(room))
    if room.language != ENGLISH.code:
        name = language_named(room.language).name
        out.print(f"Cards and clues are in {name}, which takes up to a minute the first time.")
    listener = open_models().listener(model, language_named(room.language))
    out.print(f"You are {you.place}. Type /quit to stop, or /hint for help with a clue.")
    while room.game.phase != "over":
        room.entries = []
        if bot := room.bot_to_move:
            time.sleep(PAUSE_SECONDS if out.is_terminal else 0)
            bots.carry_out(room, bot, bots.decide_for(listener, room, bot, rng), NOW)
        else:
            _your_move(room, you, listener)
        for entry in room.entries:
            out.print(entry.text, style=STYLES[entry.color] if entry.color else "bold")
    _show_board(view(room, you, NOW))
    _show_review(room, listener)


def _take_seats(room: Room, role: Role, level: Level) -> Seat:
    variant = room.game.variant
    own = place_in(variant, room.game.turn, role)
    for place in PLACES[variant]:
        if place != own:
            is_teammate = variant == "classic" and place.team == own.team
            seating.seat_bot(room, place, "normal" if is_teammate else level, NOW)
    return seating.sit(room, Seat(place=own, name="You", token_hash=""), NOW)


def _your_move(room: Room, you: Seat, listener: Listener) -> None:
    seen = view(room, you, NOW)
    _show_board(seen)
    while True:
        try:
            if move := _ask(seen, "pass" in you.moves(room.game)):
                return play(room, you, move, NOW, listener)
            for clue in advise(listener, room, you.place.team, None, None).clues:
                out.print(f"{clue.word} {clue.number}, for {_aims(clue)}.")
        except CluewiseError as error:
            warn([error.message])


def _ask(seen: RoomView, may_pass: bool) -> Move | None:
    """None asks for a hint."""
    if seen.phase == "cover":
        return Move(type="cover", word=_prompt("Blue’s turn. The blue agent to cover"))
    if seen.phase == "clue":
        answer = _prompt("Your clue and its number")
        if answer.lower() == "/hint":
            return None
        said = clue_with_number(answer, None, language_named(seen.language))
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
    cards = [Card(card.word, card.front or card.color, card.revealed) for card in seen.cards]
    missed = {
        card.word: f"{card.missed_by[0].upper()} missed"
        for card in seen.cards
        if card.missed_by and not card.revealed
    }
    counts = [f"{count} {color}" for color, count in seen.agents_left.items()]
    turns = "" if seen.tokens_left is None else f". Turns left: {seen.tokens_left}"
    out.print(grid(cards, missed), f"Agents left: {', '.join(counts)}{turns}.")


def _show_review(room: Room, listener: Listener) -> None:
    room.instead = second_opinions(listener, room, room.packs)
    looked_back = review(room, [])
    for clue in looked_back.clues:
        if hint := clue.meant or clue.instead:
            lead = "was for" if clue.meant else f"could have been {hint.word} {hint.number}, for"
            out.print(f"{SIDE_NAMES[clue.team]}: {clue.word} {clue.number} {lead} {_aims(hint)}.")
    if last := looked_back.sudden_death:
        out.print(f"Sudden death: {', '.join(f'{t.word} ({t.color})' for t in last)}.")


def _aims(clue: Hint | Clue) -> str:
    targets = (with_reason(card, clue.reasons.get(card)) for card in clue.targets)
    return f"{'; '.join(targets)} ({percent(clue.p_all)} all found)"
