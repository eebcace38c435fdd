"""`cluewise model`: fetching, importing, listing and removing models."""

from pathlib import Path

import click
from rich.filesize import decimal
from rich.table import Table

from cluewise.cli.terminal import (
    json_option,
    out,
    plain_table,
    print_json,
    progress_bars,
    warn,
)
from cluewise.engine import Engine
from cluewise.errors import RemoteError
from cluewise.library import open_models
from cluewise.settings import Settings
from cluewise.vectors.catalogue import CATALOGUE, MAX_ROWS, WORD2VEC, catalogue_name
from cluewise.vectors.install.build import Built, fetch_model, import_model
from cluewise.vectors.models import Description
from cluewise.vectors.store import Store

_ROWS = click.IntRange(2, MAX_ROWS)
_RESTART = "If a server is running, restart it to see the change."


@click.group()
def model() -> None:
    """Fetch, import, list and remove word vectors."""


@model.command()
@click.argument("name")
@click.option("--rows", type=_ROWS, help="Words to keep. Default: 100,000; word2vec 200,000.")
@click.option("--from", "url", metavar="URL", help="Another address of the same archive.")
@click.option("--force", is_flag=True, help="Build it again even if it is installed and sound.")
@json_option
def fetch(name: str, rows: int | None, url: str | None, force: bool, as_json: bool) -> None:
    """Download and build a model that `cluewise model list` offers."""
    settings, name = Settings.load(), catalogue_name(name)
    store = Store(settings.home)
    with progress_bars() as progress:
        try:
            built = fetch_model(
                store,
                name,
                settings.hub,
                progress,
                rows=rows,
                url=url,
                force=force,
                token=settings.hub_token,
            )
        except RemoteError as error:
            mirror = "--from URL" if url or name == WORD2VEC else "HF_ENDPOINT"
            raise RemoteError(
                f"{error.message} Name a mirror with {mirror}, or add vectors that you have with "
                "`cluewise model import PATH`."
            ) from None
        Engine(settings.home).warm_up(progress)
    if as_json:
        print_json({"built": built})
    elif built:
        _print_built(built)
    else:
        out.print(f"{name} is already installed and sound. Give --force to build it again.")


@model.command("import")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--name", help="Replaces any model of this name. Default: from the file's name.")
@click.option("--rows", type=_ROWS, help="Words to keep. Default: 100,000.")
@json_option
def import_(path: Path, name: str | None, rows: int | None, as_json: bool) -> None:
    """Build a model from a file or folder of word vectors.

    \b
    The format is told from the contents:
      GloVe, word2vec, fastText (.vec) or Numberbatch text
      word2vec binary
      any of those inside a .zip, .gz, .bz2 or .xz
      gensim 3 or 4 KeyedVectors, saved or pickled
      X.npy, with its words in X.txt, one a line
      a spaCy model's folder
    """
    home = Settings.load().home
    with progress_bars() as progress:
        built = import_model(Store(home), path, name, progress, rows=rows)
        Engine(home).warm_up(progress)
    if as_json:
        print_json({"built": built})
    else:
        _print_built(built)


@model.command("list")
@json_option
def list_(as_json: bool) -> None:
    """Show the installed models, best first, and those that can be fetched."""
    models = open_models()
    installed = models.describe()
    available = {name: about for name, about in CATALOGUE.items() if name not in models.names}
    default = models.ensemble().name if installed else None
    if as_json:
        print_json(
            {
                "models": installed,
                "default": default,
                "available": list(available),
                "warnings": models.notices,
            }
        )
        return
    if installed:
        out.print(_installed_table(installed))
        out.print(f"\nIn {models.store.folder}. Games use {default}.\n", soft_wrap=True)
    offers = plain_table("Can be fetched", "")
    for name, about in available.items():
        offers.add_row(name, about)
    out.print(offers)
    warn(models.notices)


@model.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete an installed model. The file that it was imported from stays."""
    Store(Settings.load().home).remove(name)
    out.print(f"Removed {name}. {_RESTART}", soft_wrap=True)


def _print_built(built: Built) -> None:
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in built.skipped.items())
    lines = [
        f"Built {built.name} from {built.source}.",
        f"Kept {built.words:,} words of {built.dimensions} dimensions. "
        f"Rows skipped: {reasons or 'none'}.",
        *built.notes,
        _RESTART,
    ]
    out.print("\n".join(lines), soft_wrap=True)


def _installed_table(installed: list[Description]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column("Installed", no_wrap=True)
    for heading in ("Words", "Dimensions", "Size"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Source", overflow="fold")
    for one in installed:
        size = decimal(one.bytes)
        table.add_row(one.name, f"{one.words:,}", str(one.dimensions), size, one.source)
    return table
