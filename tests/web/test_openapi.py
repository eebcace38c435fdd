"""Requests made from the OpenAPI document get only the replies that it lists."""

import os
import socket
import tempfile

import pytest
import schemathesis
from flask import Flask
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from cluewise.bench.loopback import serving
from cluewise.errors import BadInput
from cluewise.settings import Settings, is_loopback
from cluewise.sites.listed import find_game
from cluewise.web.app import create_app

EXAMPLES = int(os.environ.get("CLUEWISE_TEST_EXAMPLES", 20))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def local_app(horsepaste, new_home):
    """The app with a stand-in on loopback for each site that it could call."""
    contexto = Flask("contexto")
    contexto.get("/<path:path>")(lambda path: {"distance": 40, "lemma": path.rpartition("/")[2]})
    with serving(contexto) as address:
        sites = f"horsepaste={horsepaste.address},contexto={address}"
        yield create_app(Settings(home=new_home(), sites=sites))


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    look_up = socket.getaddrinfo

    def checked(host, *args, **kwargs):
        assert is_loopback(host), f"a request tried to reach {host}"
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", checked)
    monkeypatch.setattr("cluewise.sites.contexto.SECONDS_BETWEEN_CALLS", 0)


@pytest.fixture(scope="module")
def document(local_app):
    return schemathesis.openapi.from_wsgi("/openapi.json", local_app)


@pytest.fixture(scope="module")
def room(local_app):
    return local_app.test_client().post("/api/v1/rooms", json={}).json


def aim(case, link, room):
    """Turn links to any real site to the replica, and send most room requests to a real room."""
    for field in ("url", "horsepaste"):
        if isinstance(case.body, dict) and is_game_link(case.body.get(field)):
            case.body[field] = link
    if len(str((case.path_parameters or {}).get("room_id", ""))) % 3:
        case.path_parameters["room_id"] = room["id"]
        case.headers["Authorization"] = f"Bearer {room['host_token']}"


def is_game_link(url):
    try:
        return isinstance(url, str) and bool(find_game(Settings(), url))
    except BadInput:
        return False


def operations():
    """Read without a model, since the tests are collected before any is opened."""
    with tempfile.TemporaryDirectory() as home:
        paths = create_app(Settings(home=home)).spec["paths"]
    return [(path, method) for path in paths for method in paths[path]]


@pytest.mark.parametrize(("path", "method"), operations())
def test_every_reply_is_as_documented(document, path, method, horsepaste, room):
    operation = document[path][method]
    has_input = "{" in path or method != "get"
    modes = (
        list(schemathesis.GenerationMode) if has_input else [schemathesis.GenerationMode.POSITIVE]
    )

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]), st.booleans()
    )
    def check(case, with_board):
        aim(case, horsepaste.link, room)
        if with_board and isinstance(case.body, dict) and "/codenames/" in path:
            # Made-up boards are nearly all refused, which would leave the other fields untried.
            case.body |= {"url": horsepaste.link, "cards": None, "text": None, "model": None}
        case.call_and_validate(checks=CHECKS)

    check()


def test_every_example_in_the_document_works(client):
    document = client.get("/openapi.json").json
    tried = 0
    for path, methods in document["paths"].items():
        body = methods.get("post", {}).get("requestBody")
        name = body and body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        for example in document["components"]["schemas"].get(name, {}).get("examples", []):
            if "{" not in path:
                assert client.post(path, json=example).status_code in (200, 201), path
                tried += 1
    assert tried >= 7
