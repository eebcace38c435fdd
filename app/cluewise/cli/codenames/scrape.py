"""`cluewise scrape`."""

from typing import get_args

import click
from rich.table import Table
from rich.text import Text

from cluewise.cli.terminal import json_option, notes, out, print_json, warn
from cluewise.codenames.board import Card, DuetSide, Role
from cluewise.settings import Settings
from cluewise.sites.game import LiveBoard, Via
from cluewise.sites.reader import Reader
from cluewise.text import tidy

_ROW = 5
_STYLES = {"red": "red", "blue": "bright_blue", "green": "green", "assassin": "reverse"}


@click.command()
@click.argument("url")
@click.option(
    "--role",
    type=click.Choice(get_args(Role)),
    default="guesser",
    show_default=True,
    help="A guesser is shown no hidden colours.",
)
@click.option("--side", type=click.Choice(get_args(DuetSide), False), help="Your side in Duet.")
@click.option(
    "--via",
    type=click.Choice(get_args(Via)),
    default="auto",
    show_default=True,
    help="auto uses a browser only if the site's API fails.",
)
@json_option
def scrape(url: str, role: Role, side: DuetSide | None, via: Via, as_json: bool) -> None:
    """Read a live Codenames game from its link."""
    with notes.status("Reading the game…"):
        board = Reader(Settings.load()).board(url, role=role, side=side, via=via)
    if as_json:
        print_json(board)
        return
    warn(board.warnings)
    grid = Table(show_header=False, show_lines=True)
    for _ in range(_ROW):
        grid.add_column(justify="center", overflow="fold")
    for start in range(0, len(board.cards), _ROW):
        grid.add_row(*map(_cell, board.cards[start : start + _ROW]))
    out.print(grid, _standing(board))


def _cell(card: Card) -> Text:
    # Other players chose these words, so control characters must not reach the terminal.
    word = "".join(letter for letter in tidy(card.word) if letter.isprintable())
    cell = Text(word, "dim" if card.revealed else "bold")
    if card.color:
        cell.append("\n")
        cell.append(card.color + " ✓" * card.revealed, _STYLES.get(card.color, ""))
    return cell


def _standing(board: LiveBoard) -> str:
    if board.variant == "classic":
        return (
            f"{board.winner} has won.".capitalize() if board.over else f"It is {board.turn}'s turn."
        )
    if board.over:
        return "The game is won." if board.winner else "The game is lost."
    who = f"Side {board.turn.upper()} is guessing" if board.turn else "Either side may start"
    return f"{who}. Timer tokens left: {board.turns_left}."
