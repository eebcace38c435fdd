"""What a view may ask of the running app."""

from flask import Flask, current_app

from cluewise.engine import Engine
from cluewise.language.registry import languages
from cluewise.rooms.service import Rooms
from cluewise.settings import Settings
from cluewise.sites.reader import Reader


def install(app: Flask, chosen: Settings) -> None:
    installed = Engine(chosen.home)
    app.extensions["cluewise.settings"] = chosen
    app.extensions["cluewise.models"] = installed
    app.extensions["cluewise.reader"] = Reader(chosen)
    app.extensions["cluewise.rooms"] = Rooms(chosen, installed)
    app.context_processor(lambda: {"notices": installed.notices})
    app.add_template_global(languages, "languages")


def settings() -> Settings:
    found: Settings = current_app.extensions["cluewise.settings"]
    return found


def models() -> Engine:
    found: Engine = current_app.extensions["cluewise.models"]
    return found


def reader() -> Reader:
    found: Reader = current_app.extensions["cluewise.reader"]
    return found


def rooms() -> Rooms:
    found: Rooms = current_app.extensions["cluewise.rooms"]
    return found
