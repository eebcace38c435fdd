"""What a view may ask of the running app."""

from flask import current_app

from cluewise.settings import Settings
from cluewise.vectors.models import Models


def settings() -> Settings:
    found: Settings = current_app.extensions["cluewise.settings"]
    return found


def models() -> Models:
    found: Models = current_app.extensions["cluewise.models"]
    return found
