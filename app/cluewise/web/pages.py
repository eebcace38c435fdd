"""The home page and the Codenames assistant."""

from apiflask import APIBlueprint
from flask import render_template

blueprint = APIBlueprint("pages", __name__, enable_openapi=False)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html")


@blueprint.get("/codenames")
def assistant() -> str:
    return render_template("codenames/assistant.html")
