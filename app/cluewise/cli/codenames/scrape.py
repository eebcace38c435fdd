"""`cluewise scrape`."""

import click

from cluewise.cli.codenames.grid import grid
from cluewise.cli.terminal import choice, json_option, notes, out, print_json, warn
from cluewise.codenames.board import DuetSide, Role
from cluewise.settings import Settings
from cluewise.sites.game import LiveBoard, Via
from cluewise.sites.reader import Reader


@click.command()
@click.argument("url")
@click.option(
    "--role",
    type=choice(Role),
    default="guesser",
    show_default=True,
    help="A guesser is shown no hidden colours.",
)
@click.option("--side", type=choice(DuetSide), help="Your side in Duet.")
@click.option(
    "--via",
    type=choice(Via),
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
    out.print(grid(board.cards), _standing(board))


def _standing(board: LiveBoard) -> str:
    if board.variant == "classic":
        return (
            f"{board.winner} has won.".capitalize() if board.over else f"It is {board.turn}'s turn."
        )
    if board.over:
        return "The game is won." if board.winner else "The game is lost."
    who = f"Side {board.turn.upper()} is guessing" if board.turn else "Either side may start"
    return f"{who}. Timer tokens left: {board.turns_left}."
