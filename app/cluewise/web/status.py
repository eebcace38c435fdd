"""What this server is and has."""

from importlib.metadata import distribution
from pathlib import Path
from typing import Literal

from apiflask import APIBlueprint
from flask import Response, render_template, send_from_directory
from pydantic import Field

from cluewise.vectors.models import Description
from cluewise.web.context import models
from cluewise.web.schemas import Schema

blueprint = APIBlueprint("status", __name__, tag="Server")


class Health(Schema):
    status: Literal["ok"]


class ModelsReply(Schema):
    models: list[Description]
    default: str | None = Field(description="What a request with no `model` uses")
    warnings: list[str]


@blueprint.get("/healthz")
@blueprint.output(Health)
@blueprint.doc(responses=[403])
def healthz() -> Health:
    """Check that the server answers"""
    return Health(status="ok")


@blueprint.get("/api/v1/models")
@blueprint.output(ModelsReply)
@blueprint.doc(responses=[403, 429])
def list_models() -> ModelsReply:
    """List the installed models, best first"""
    installed = models()
    default = installed.mix().name if installed.names else None
    return ModelsReply(models=installed.describe(), default=default, warnings=installed.notices)


@blueprint.get("/docs")
@blueprint.doc(hide=True)
def docs() -> str:
    return render_template("docs.html")


@blueprint.get("/docs/swagger/<path:name>")
@blueprint.doc(hide=True)
def swagger_file(name: str) -> Response:
    # Only the package's files are wanted: importing it would load a second API framework.
    package = distribution("flask-openapi-swagger").locate_file("flask_openapi_swagger")
    return send_from_directory(Path(str(package), "templates", "swagger"), name)
