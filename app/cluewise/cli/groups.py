"""The command tree. A command's module is imported only when it is called, to start quickly."""

import importlib
import io
import sys
from typing import Any

import click

from cluewise.collector import lasting_objects
from cluewise.errors import CluewiseError
from cluewise.text import visible


class LazyGroup(click.Group):
    """A group whose commands are named as `module:attribute` within this package."""

    def __init__(self, name: str, places: dict[str, str], **options: Any) -> None:
        super().__init__(name, **options)
        self.places = places

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.places)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.places:
            return None
        module, attribute = self.places[cmd_name].split(":")
        with lasting_objects():
            imported = importlib.import_module(f"cluewise.cli.{module}")
        found: click.Command = getattr(imported, attribute)
        return found

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CluewiseError as error:
            message = self._option_for(ctx, error.field) + visible(error.message)
            raise click.ClickException(message) from None

    def _option_for(self, ctx: click.Context, field: str | None) -> str:
        """`--team: ` for a fault in the field `team`, if the command has such an option."""
        command = self.get_command(ctx, ctx.invoked_subcommand or "")
        options = (p for p in (command.params if command else ()) if isinstance(p, click.Option))
        return next((f"{option.opts[0]}: " for option in options if option.name == field), "")


def _tolerate_any_character() -> None:
    """Output that is not UTF-8, as in a redirect on Windows, gets `?` for what it cannot hold."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


play = LazyGroup(
    "play",
    {
        "codenames": "codenames.play:codenames",
        "contexto": "hunt.play:contexto",
        "semantle": "hunt.play:semantle",
    },
    help="Play a game in the terminal.",
)

bench = LazyGroup(
    "bench",
    {
        "codenames": "bench.codenames:codenames",
        "contexto": "bench.hunt:contexto",
        "semantle": "bench.hunt:semantle",
        "startup": "bench.startup:startup",
        "photos": "bench.photos:photos",
        "scrape": "bench.scrape:scrape",
        "rooms": "bench.rooms:rooms",
        "load": "bench.load:load",
    },
    help="Measure quality, speed and memory.",
)

cluewise = LazyGroup(
    "cluewise",
    {
        "serve": "serve:serve",
        "clue": "codenames.advice:clue",
        "guess": "codenames.advice:guess",
        "scrape": "codenames.scrape:scrape",
        "solve": "hunt.solve:solve",
        "play": "groups:play",
        "model": "model:model",
        "prepare": "prepare:prepare",
        "doctor": "doctor:doctor",
        "bench": "groups:bench",
    },
    help="A Codenames spymaster and guesser, and Contexto and Semantle solvers.",
    callback=_tolerate_any_character,
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(package_name="cluewise")(cluewise)
