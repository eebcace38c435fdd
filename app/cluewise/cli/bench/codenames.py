"""`cluewise bench codenames`."""

from pathlib import Path
from typing import get_args

import click
from rich.table import Table

from cluewise.bench.codenames.gaps import Gaps
from cluewise.bench.codenames.languages import measure_translations, times_english
from cluewise.bench.codenames.people import People, PeoplesClues
from cluewise.bench.codenames.quality import Solo, measure_quality
from cluewise.bench.codenames.speed import ClueSpeed, measure_clue_speed
from cluewise.cli.bench.options import data_option
from cluewise.cli.terminal import (
    json_option,
    language_option,
    model_option,
    out,
    print_json,
    progress_bars,
    warn,
)
from cluewise.codenames.listener import Listener
from cluewise.codenames.spymaster.clue import Strategy
from cluewise.engine import Engine
from cluewise.settings import Settings


@click.command()
@data_option("only speed is measured")
@click.option("--games", type=click.IntRange(1, 10_000), default=300, show_default=True)
@click.option(
    "--strategy",
    "strategies",
    type=click.Choice(get_args(Strategy)),
    multiple=True,
    default=get_args(Strategy),
    help="May be repeated. Default: all.",
)
@click.option("--speed/--no-speed", default=True, help="Time clue requests on a new server.")
@language_option
@model_option
@json_option
def codenames(
    data: Path | None,
    games: int,
    strategies: tuple[Strategy, ...],
    speed: bool,
    language: str | None,
    model: str | None,
    as_json: bool,
) -> None:
    """Play solo games, replay people's turns, and time clue requests."""
    settings = Settings.load()
    engine = Engine(settings.home)
    listener = engine.listener(model)
    if not data:
        warn(["Give --data to measure the quality of play too."])
    if (spoken := listener.for_cards((), language)) is not listener:
        return _beside_english(spoken, listener, data, speed, as_json)
    with progress_bars() as progress:
        timing = measure_clue_speed(settings, listener, progress) if speed else None
        found = measure_quality(engine, model, data, strategies, games, progress) if data else None
    if as_json:
        print_json({"solo": [], "people": [], **(vars(found) if found else {}), "speed": timing})
        return
    if found:
        out.print(_solo_table(found.solo, games), _people_table(found.people))
        out.print(_clues_table(found.peoples_clues), _gaps_table(found.gaps))
    if timing:
        out.print(_speed_table(timing))


def _beside_english(
    listener: Listener, english: Listener, data: Path | None, speed: bool, as_json: bool
) -> None:
    found = measure_translations(listener, data) if data else None
    ratio = times_english(listener, english) if speed else None
    if as_json:
        print_json({"language": listener.language.code, "people": found, "times_english": ratio})
        return
    table = Table("Measure", "Result", title=f"{listener.language.name}, {listener.name}")
    if found:
        table.add_row(f"First guess, in {found.turns} held-out turns", f"{found.first_guess:.1%}")
        table.add_row("Calibration gap", f"{found.calibration_gap:.3f}")
        table.add_row("Clues in the dictionary", f"{found.covered:.1%}")
    if ratio:
        table.add_row("Time of a list of clues", f"{ratio} × English")
    out.print(table)


def _solo_table(results: list[Solo], games: int) -> Table:
    title = f"{games} solo games, {results[0].model}"
    heads = ("Guesser", "Strategy", "Lexicon", "Turns", "Lost", "Clean: said, real")
    table = Table(*heads, title=title)
    for row in results:
        figures = (f"{row.turns:.2f}", f"{row.lost:.1%}", f"{row.claimed:.0%}, {row.real:.0%}")
        table.add_row(row.partner, row.strategy, row.lexicon, *figures)
    return table


def _people_table(results: list[People]) -> Table:
    title = f"People's guesses in held-out games ({results[0].duet_turns} Duet turns)"
    heads = ("First Duet guess", "Gap", "Prescott overlap", "Clever: on top, touched")
    table = Table("Model", "Lexicon", *heads, title=title)
    for row in results:
        first, overlap = f"{row.duet_first_guess:.1%}", f"{row.prescott_overlap:.1%}"
        clever = f"{row.clever_on_top.value:.0%}, {row.clever_touched.value:.0%}"
        table.add_row(row.model, row.lexicon, first, f"{row.calibration_gap:.3f}", overlap, clever)
    return table


def _clues_table(results: list[PeoplesClues]) -> Table:
    table = Table("Lexicon", "Duet", "Prescott", title="A person's clue is among our ten")
    for row in results:
        table.add_row(row.lexicon, f"{row.duet:.1%}", f"{row.prescott:.1%}")
    return table


def _gaps_table(gaps: Gaps) -> Table:
    table = Table("Of", "On cards with no entry", title="With half of the entries hidden")
    table.add_row("People's first Duet guesses", f"{gaps.peoples_first_guesses:.1%}")
    table.add_row("Our first guesses", f"{gaps.our_first_guesses:.1%}")
    table.add_row("Our chances of a first guess", f"{gaps.our_chances:.1%}")
    table.add_row("A team's cards on new boards", f"{gaps.own_cards:.1%}")
    table.add_row("The targets of our best clues", f"{gaps.our_targets:.1%}")
    return table


def _speed_table(speed: ClueSpeed) -> Table:
    table = Table("Work", "Median", "Ratio", title="25 cards, new boards, a new server")
    table.add_row("A whole clue request", f"{speed.request_ms} ms", f"in {speed.worker_mb} MB")
    table.add_row("The first on cards that no deck has", f"{speed.custom_board_ms} ms", "")
    table.add_row(
        f"goatnames' searches of {speed.peer_vectors}",
        f"{speed.goatnames_ms} ms",
        f"{speed.times_faster_than_goatnames} × a request",
    )
    table.add_row(
        "Cards × clue words",
        f"{speed.product_ms} ms",
        f"a request is {speed.times_one_product} ×",
    )
    return table
