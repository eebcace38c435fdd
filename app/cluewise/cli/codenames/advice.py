"""`cluewise clue` and `cluewise guess`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.table import Table

from cluewise.cli.codenames.photo import is_picture, photographed
from cluewise.cli.terminal import (
    choice,
    json_option,
    language_option,
    model_option,
    notes,
    out,
    percent,
    plain_table,
    print_json,
    warn,
    with_reason,
)
from cluewise.codenames.board import DuetSide, Risk, Role, Team, Variant
from cluewise.codenames.guesser import rank_guesses
from cluewise.codenames.said import read_clue
from cluewise.codenames.spymaster.advice import give_clues
from cluewise.codenames.spymaster.clue import Clue, Strategy
from cluewise.engine import Engine
from cluewise.errors import BadInput
from cluewise.photos.reading import MOST_BYTES
from cluewise.settings import Settings
from cluewise.sites.reader import Reader
from cluewise.sites.source import Source, linked, pasted
from cluewise.text import decode, visible

_LARGEST_FILE = 1_000_000
_ORDER = "In order of the chance of winning: bolder when you are behind or short of turns."


board_argument = click.argument("board", default="-")
risk_option = click.option("--risk", type=choice(Risk), default="normal", show_default=True)
side_option = click.option("--side", type=choice(DuetSide), help="Your side in a live Duet game.")


@click.command()
@board_argument
@click.option(
    "--key",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A photo of the key card.",
)
@click.option(
    "--turn-key",
    type=click.IntRange(0, 3),
    default=0,
    help="Quarter turns clockwise that make the key lie as the board does.",
)
@click.option("--team", type=choice(Team), help="Default: the team to move, if the board tells.")
@click.option("--number", type=int, help="Give clues for just this many cards.")
@click.option("--target", "targets", multiple=True, help="A card to aim at. May be repeated.")
@click.option("--avoid", multiple=True, help="An earlier clue. May be repeated.")
@risk_option
@click.option("--strategy", type=choice(Strategy), default="listener", show_default=True)
@click.option("--variant", type=choice(Variant), help="Default: whichever the board shows.")
@click.option("--limit", type=click.IntRange(1, 100), default=10, show_default=True)
@side_option
@language_option
@model_option
@json_option
def clue(
    board: str,
    key: Path | None,
    turn_key: int,
    team: Team | None,
    variant: Variant | None,
    side: DuetSide | None,
    language: str | None,
    model: str | None,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Give clues for a Codenames board.

    BOARD is a photo, a screenshot, a file in any form that can be pasted, or a link to a live
    game. Without it, the board is read from standard input.
    """
    settings = Settings.load()
    listener = Engine(settings.home).listener(model)
    source = _source(_read(board, settings, "spymaster", side), key, turn_key)
    listener = listener.for_cards(source.cards, language)
    given = give_clues(
        listener,
        source.cards,
        team or source.to_move,
        variant=variant or source.variant,
        turns_left=source.turns_left,
        allow_offensive=settings.allow_offensive,
        **wishes,
    )
    warnings = source.warnings + given.warnings
    if as_json:
        print_json({**asdict(given), "model": listener.name, "warnings": warnings})
        return
    warn(warnings)
    out.print(_clue_table(given.clues))
    if wishes["strategy"] == "listener" and not wishes["targets"]:
        notes.print(_ORDER, style="dim", soft_wrap=True)


@click.command()
@board_argument
@click.option("--clue", "said", required=True, help="The clue and its number: 'ocean 2'.")
@click.option("--number", help="The number or 'unlimited', if --clue is only the word.")
@click.option("--earlier", multiple=True, help="An earlier clue and its number. May be repeated.")
@risk_option
@side_option
@language_option
@model_option
@json_option
def guess(
    board: str,
    said: str,
    number: str | None,
    earlier: tuple[str, ...],
    risk: Risk,
    side: DuetSide | None,
    language: str | None,
    model: str | None,
    as_json: bool,
) -> None:
    """Rank a Codenames board's hidden cards for a clue.

    BOARD is read as by `cluewise clue`.
    """
    settings = Settings.load()
    listener = Engine(settings.home).listener(model)
    source = _source(_read(board, settings, "guesser", side))
    listener = listener.for_cards(source.cards, language)
    texts = [f"{said} {number or ''}", *earlier]
    heard, *before = (read_clue(text, listener.language) for text in texts)
    ranked = rank_guesses(listener, source.cards, heard.clue, heard.number, before, risk=risk)
    warnings = source.warnings + ranked.warnings
    if as_json:
        print_json({**asdict(ranked), "model": listener.name, "warnings": warnings})
        return
    warn(warnings)
    table = plain_table("Card", "Picked first", "Meant", "Why")
    for card in ranked.guesses:
        odds = percent(card.probability), percent(card.p_meant)
        style = "bold" * (card.word in ranked.plan)
        table.add_row(visible(card.word), *odds, visible(card.reason or ""), style=style)
    out.print(table, visible(f"Guess {', then '.join(ranked.plan)}, and stop."))


def _source(board: bytes | Source, key: Path | None = None, turn_key: int = 0) -> Source:
    if isinstance(board, bytes) and not is_picture(board):
        board = pasted(decode(board[:_LARGEST_FILE]))
    return board if isinstance(board, Source) and not key else photographed(board, key, turn_key)


def _read(board: str, settings: Settings, role: Role, side: DuetSide | None) -> bytes | Source:
    if board == "-":
        if sys.stdin.isatty():
            notes.print("Paste the board, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with Path(board).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        # A link may come without its scheme: horsepaste.com/maple-harbor.
        host, slash, _ = board.partition("/")
        if not (slash and host.strip(".") and ("." in host or ":" in host)):
            raise BadInput(f"{board} cannot be read: {error.strerror}. Check the path.") from None
    return linked(Reader(settings).board(board, role=role, side=side))


def _clue_table(clues: list[Clue]) -> Table:
    table = plain_table("Clue", "For", "All found", "Assassin", "Beware of")
    for each in clues:
        dangers = (
            with_reason(f"{card.word} ({card.color or 'no colour'})", each.reasons.get(card.word))
            for card in each.dangers[:1]
        )
        table.add_row(
            f"{each.word} {each.number}",
            "\n".join(with_reason(card, each.reasons.get(card)) for card in each.targets),
            percent(each.p_all),
            percent(each.p_assassin),
            "".join(dangers),
        )
    return table
