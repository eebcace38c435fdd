"""Starting the server."""

import click
from flask import Flask

from cluewise.cli.prepare import child_command, is_prepared
from cluewise.cli.terminal import warn
from cluewise.collector import lasting_objects
from cluewise.settings import Settings
from cluewise.vectors.store import Store
from cluewise.web import serving
from cluewise.web.app import create_app
from cluewise.web.context import reopen_models
from cluewise.web.lan import opened_to_lan
from cluewise.web.logs import start_logging
from cluewise.web.preparation import Preparation

# Installed models are usually checked in a moment. If not, the port opens without them.
_SECONDS_FOR_TABLES = 15


@click.command()
@click.option("--lan", is_flag=True, help="Let your home network in, and show a QR code.")
def serve(lan: bool) -> None:
    """Serve the pages and the API on HOST and PORT."""
    settings = opened_to_lan(Settings.load()) if lan else Settings.load()
    serving.check_port(settings.host, settings.port)
    serving.run(ready_app(settings), settings)


@lasting_objects()
def ready_app(settings: Settings) -> Flask:
    """The app with its models loaded, or else with a child process that is getting them."""
    start_logging(settings)
    serving.settle_proxies()
    serving.share_one_heap()

    @lasting_objects()
    def load() -> None:
        notices = reopen_models(app).notices
        if preparation.has_ended:
            warn(notices)

    preparation = Preparation(load)
    store = Store(settings.home)
    if not is_prepared(store):
        preparation.start(*child_command(settings))
    serving.use_one_math_thread()
    app = create_app(settings)
    app.extensions["cluewise.preparation"] = preparation
    # For a server that has not taken this upon itself.
    app.before_request(lambda: preparation.follow(preparation.catch_up))
    preparation.wait(_SECONDS_FOR_TABLES if store.names() else 0)
    preparation.catch_up()
    return app
