"""Starting the server, and getting its models ready first."""

import click
from flask import Flask

from cluewise.cli.prepare import prepare_apart
from cluewise.cli.terminal import warn
from cluewise.collector import lasting_objects
from cluewise.settings import Settings
from cluewise.web import serving
from cluewise.web.app import create_app
from cluewise.web.context import models
from cluewise.web.lan import opened_to_lan
from cluewise.web.logs import start_logging


@click.command()
@click.option("--lan", is_flag=True, help="Let your home network in, and show a QR code.")
def serve(lan: bool) -> None:
    """Serve the pages and the API on HOST and PORT."""
    settings = opened_to_lan(Settings.load()) if lan else Settings.load()
    # Before a first run, which takes minutes.
    serving.check_port(settings.host, settings.port)
    serving.run(ready_app(settings), settings)


@lasting_objects()
def ready_app(settings: Settings) -> Flask:
    """The app with every model and table loaded, so that no request waits for one."""
    start_logging(settings)
    prepare_apart(settings)
    serving.use_one_math_thread()
    app = create_app(settings)
    with app.app_context():
        models().warm_up()
        for space in models().spaces():
            # A phrase loads the companion's encoder, whose 120 MB the workers then share.
            space.vector("ice cream")
        warn(models().notices)
    return app
