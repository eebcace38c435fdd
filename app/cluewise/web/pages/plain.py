"""The pages that need nothing from the server but their templates."""

from importlib.metadata import distribution
from pathlib import Path

from apiflask import APIBlueprint
from flask import Response, render_template, send_from_directory

blueprint = APIBlueprint("pages", __name__, enable_openapi=False)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html")


@blueprint.get("/codenames")
def assistant() -> str:
    return render_template("codenames/assistant.html")


@blueprint.get("/<any(board, horsepaste):source>")
def goatnames(source: str) -> str:
    return render_template("goatnames.html", source=source)


@blueprint.get("/docs")
def docs() -> str:
    return render_template("docs.html")


@blueprint.get("/docs/swagger/<path:name>")
def swagger_file(name: str) -> Response:
    # Only the package's files are wanted: importing it would load a second API framework.
    package = distribution("flask-openapi-swagger").locate_file("flask_openapi_swagger")
    return send_from_directory(Path(str(package), "templates", "swagger"), name)
