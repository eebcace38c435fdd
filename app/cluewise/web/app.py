"""The application factory."""

from apiflask import APIFlask

from cluewise.settings import Settings, assets
from cluewise.web import context, failures, guards, logs, rates
from cluewise.web.api import (
    boards,
    codenames,
    goatnames,
    photos,
    practice_games,
    practice_steps,
    rooms,
    solvers,
    status,
    words,
)
from cluewise.web.pages import bookmarklet, hunt, plain
from cluewise.web.pages import rooms as room_pages

_API = (
    codenames,
    boards,
    photos,
    solvers,
    practice_games,
    practice_steps,
    rooms,
    goatnames,
    words,
    status,
)
_PAGES = (plain, hunt, bookmarklet, room_pages)


def create_app(settings: Settings | None = None) -> APIFlask:
    """The whole product as a WSGI app, on the models that are installed now."""
    settings = settings or Settings.load()
    app = APIFlask(
        "cluewise",
        title="Cluewise",
        version="1",
        docs_path=None,
        static_folder=str(assets() / "static"),
        template_folder=str(assets() / "templates"),
    )
    app.config.update(OPENAPI_VERSION="3.1.0", SECRET_KEY=settings.secret_key())
    # The document is built once, so it would name whichever address its first reader used.
    app.config["AUTO_SERVERS"] = False
    app.config["SECURITY_SCHEMES"] = {"RoomToken": {"type": "http", "scheme": "bearer"}}
    app.json.sort_keys = False  # type: ignore[attr-defined]
    context.install(app, settings)
    logs.install(app)
    failures.install(app)
    guards.install(app, settings)
    for part in (*_API, *_PAGES):
        app.register_blueprint(part.blueprint)
    rates.install(app, settings)
    return app
