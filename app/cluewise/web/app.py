"""The application factory."""

from typing import Any

from apiflask import APIFlask
from flask import has_request_context
from flask.json.provider import DefaultJSONProvider

from cluewise.settings import Settings, assets
from cluewise.web import context, failures, guards, logs, rates, turns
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


class _StrictJSON(DefaultJSONProvider):
    """A reply that holds NaN fails, since that is no JSON. A test client may still send one."""

    sort_keys = False

    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return super().dumps(obj, **kwargs | {"allow_nan": not has_request_context()})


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
    app.json = _StrictJSON(app)
    context.install(app, settings)
    logs.install(app)
    failures.install(app)
    turns.install(app, settings)
    # A request meets these in order, the cheapest first.
    guards.install(app, settings)
    rates.count_requests(app, settings)
    app.before_request(guards.check_body)
    rates.count_scrapes(app, settings)
    for part in (*_API, *_PAGES):
        app.register_blueprint(part.blueprint)
    return app
