"""What a view may ask of the running app."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app

from cluewise.engine import Engine
from cluewise.errors import Busy
from cluewise.language.registry import languages
from cluewise.rooms.service import Rooms
from cluewise.settings import Settings
from cluewise.sites.reader import Reader
from cluewise.web import turns
from cluewise.web.preparation import Preparation, Step


def install(app: Flask, chosen: Settings) -> None:
    engine = Engine(chosen.home)
    app.extensions["cluewise.settings"] = chosen
    app.extensions["cluewise.models"] = engine
    app.extensions["cluewise.reader"] = Reader(chosen)
    app.extensions["cluewise.rooms"] = Rooms(chosen, engine, thinking=_thinking)
    app.context_processor(lambda: {"notices": notices(), "preparing": preparing()})
    app.add_template_global(languages, "languages")


def reopen_models(app: Flask) -> Engine:
    """Change to the models that are installed now, once they are ready for a request."""
    engine = Engine(app.extensions["cluewise.settings"].home)
    engine.warm_up()
    for space in engine.spaces():
        # A phrase loads the companion's encoder, whose 120 MB the workers then share.
        space.vectors(["ice cream"])
    app.extensions["cluewise.models"] = app.extensions["cluewise.rooms"].models = engine
    return engine


def settings() -> Settings:
    found: Settings = current_app.extensions["cluewise.settings"]
    return found


def models() -> Engine:
    """The models to think with. The request waits here for its turn."""
    turns.think()
    return installed()


def installed() -> Engine:
    """The models, only to say what they are."""
    found: Engine = current_app.extensions["cluewise.models"]
    return found


def preparing() -> Step | None:
    """What is being done about the models, until this process has the last of them."""
    preparation: Preparation | None = current_app.extensions.get("cluewise.preparation")
    return preparation.step if preparation else None


def still_preparing() -> Busy | None:
    step = preparing()
    message = f"The models are not ready yet ({step and step.task}). Try again in a moment."
    return Busy(message, code="preparing") if step and not installed().names else None


def notices() -> list[str]:
    return [] if preparing() else installed().notices


def reader() -> Reader:
    turns.call_a_site()
    found: Reader = current_app.extensions["cluewise.reader"]
    return found


def rooms() -> Rooms:
    found: Rooms = current_app.extensions["cluewise.rooms"]
    return found


@contextmanager
def _thinking() -> Iterator[None]:
    """A turn for a room's bot, help or review."""
    if not_yet := still_preparing():
        raise not_yet
    turns.think()
    try:
        yield
    finally:
        turns.leave()
