"""What this server is and has."""

from typing import Literal

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.vectors.models import Description
from cluewise.web.api.schemas import Schema
from cluewise.web.context import installed, notices, preparing
from cluewise.web.preparation import Step

blueprint = APIBlueprint("status", __name__, tag="Server")


class Health(Schema):
    status: Literal["ok"]


class ModelsReply(Schema):
    models: list[Description]
    default: str | None = Field(description="What a request with no `model` uses")
    warnings: list[str]
    preparing: Step | None = Field(description="What a first run is doing, until it is over")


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
    models = installed()
    default = models.ensemble().name if models.names else None
    return ModelsReply(
        models=models.describe(), default=default, warnings=notices(), preparing=preparing()
    )
