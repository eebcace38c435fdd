"""The application factory."""

from pathlib import Path

from apiflask import APIFlask

from cluewise.settings import Settings, checkout
from cluewise.vectors.models import Models
from cluewise.web import (
    bridge,
    codenames,
    failures,
    goatnames,
    guards,
    logs,
    pages,
    practice,
    rates,
    rooms,
    solvers,
    status,
)

_PARTS = (pages, codenames, solvers, practice, bridge, rooms, goatnames, status)


def create_app(settings: Settings | None = None) -> APIFlask:
    """The whole product as a WSGI app, on the models that are installed now."""
    settings = settings or Settings.load()
    # A wheel carries the pages inside the package; a checkout has them at its top.
    assets = checkout() or Path(__file__).parents[1]
    app = APIFlask(
        "cluewise",
        title="Cluewise",
        version="1",
        docs_path=None,
        static_folder=str(assets / "static"),
        template_folder=str(assets / "templates"),
    )
    app.config.update(OPENAPI_VERSION="3.1.0", SECRET_KEY=settings.secret_key())
    # The document is built once, so it would name whichever address its first reader used.
    app.config["AUTO_SERVERS"] = False
    app.json.sort_keys = False  # type: ignore[attr-defined]
    models = Models(settings.home)
    app.extensions.update({"cluewise.settings": settings, "cluewise.models": models})
    app.context_processor(lambda: {"notices": models.notices})
    logs.install(app)
    failures.install(app)
    guards.install(app, settings)
    for part in _PARTS:
        app.register_blueprint(part.blueprint)
    rates.install(app, settings)
    return app
