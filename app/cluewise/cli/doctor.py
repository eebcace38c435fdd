"""`cluewise doctor`."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import click
from rich.text import Text

from cluewise.cli.terminal import json_option, notes, out, plain_table, print_json
from cluewise.errors import CluewiseError, Unavailable
from cluewise.rooms import database
from cluewise.settings import Settings, dotenv_path
from cluewise.sites import browsers
from cluewise.sites.listed import addresses
from cluewise.vectors.models import Models
from cluewise.web import rates
from cluewise.web.serving import check_port

# A note is about something that Cluewise works without.
State = Literal["ok", "note", "fault"]
_STYLES = {"ok": "green", "note": "yellow", "fault": "bold red"}


@dataclass(frozen=True)
class Finding:
    part: str
    state: State
    detail: str


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the settings, models, browser and database.

    Each fault comes with a way to fix it.
    """
    with notes.status("Checking…"):
        findings = list(_examine())
    if as_json:
        print_json({"findings": findings})
    else:
        table = plain_table("", "", "")
        for finding in findings:
            table.add_row(finding.part, Text(finding.state, _STYLES[finding.state]), finding.detail)
        out.print(table)
    if any(finding.state == "fault" for finding in findings):
        raise SystemExit(1)


def _examine() -> Iterator[Finding]:
    try:
        settings = Settings.load()
    except CluewiseError as error:
        yield Finding("settings", "fault", error.message)
        return
    yield _tried("settings", _check_settings, settings)
    yield from _model_findings(Models(settings.home, thorough=True))
    yield _tried("browser", browsers.check, settings, "fault" if settings.chrome else "note")
    yield _tried("database", database.check, settings)
    yield _tried("rate limits", rates.check, settings)
    # The port may well be held by Cluewise itself.
    yield _tried("address", _check_address, settings, "note")


def _tried(
    part: str, check: Callable[[Settings], str], settings: Settings, failure: State = "fault"
) -> Finding:
    try:
        return Finding(part, "ok", check(settings))
    except CluewiseError as error:
        return Finding(part, failure, error.message)


def _check_settings(settings: Settings) -> str:
    addresses(settings)
    settings.secret_key()
    log = settings.log_file
    if log and not os.access(log if log.exists() else log.parent, os.W_OK):
        raise Unavailable(f"{log} cannot be written. Set CLUEWISE_LOG_FILE to another file.")
    return f"From {dotenv_path() or 'the environment'}; the home folder is {settings.home}"


def _check_address(settings: Settings) -> str:
    check_port(settings.host, settings.port)
    return f"Port {settings.port} is free on {settings.host}"


def _model_findings(models: Models) -> Iterator[Finding]:
    for model in models.describe():
        size = f"{model.words:,} words, {model.dimensions} dimensions"
        yield Finding("models", "ok", f"{model.name}: {size}")
    for table in models.store.damaged_tables():
        fault = f"The table {table.name} of {table.parents[1].name} is damaged"
        yield Finding("tables", "fault", f"{fault}. Run `cluewise prepare`, and restart a server.")
    for notice in models.notices:
        is_fault = notice in models.damaged.values() or not models.names
        yield Finding("models", "fault" if is_fault else "note", notice)
