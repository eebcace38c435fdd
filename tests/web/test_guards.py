import json

import pytest

PARSE, BOARD = "/api/v1/boards/parse", {"text": "apple, moon"}


def code(reply):
    assert set(reply.json) == {"error"}
    assert reply.json["error"]["message"]
    return reply.status_code, reply.json["error"]["code"]


@pytest.mark.parametrize("origin", ["https://mine.test", "https://www.horsepaste.com"])
def test_allowed_origins_may_call_the_stateless_routes_only(client_with, origin):
    client, headers = client_with(ALLOW="HTTPS://Mine.test:443/page"), {"Origin": origin}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    for reply in (
        client.options(PARSE, headers=headers | asking),
        client.post(PARSE, json=BOARD, headers=headers),
        client.post(PARSE, json={}, headers=headers),
    ):
        assert reply.status_code in (200, 422)
        assert reply.headers["Access-Control-Allow-Origin"] == origin
    assert code(client.post("/api/v1/rooms", json={}, headers=headers)) == (403, "other_origin")


@pytest.mark.parametrize(
    "origin", ["null", "http://mine.test", "https://mine.test.other.test", "https://minextest", "["]
)
def test_other_origins_are_refused(client_with, origin):
    reply = client_with(ALLOW="https://mine.test").post(
        PARSE, json=BOARD, headers={"Origin": origin}
    )
    assert code(reply) == (403, "other_origin")
    assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize(
    ("environ", "host", "status"),
    [
        ({}, "localhost:5000", 200),
        ({}, "[::1]:5000", 200),
        ({}, "other.test", 403),
        ({}, "127.0.0.1.other.test", 403),
        ({"CLUEWISE_HOSTS": "Mine.test"}, "mine.test:8443", 200),
        ({"HOST": "0.0.0.0"}, "other.test", 200),
        ({"HOST": "0.0.0.0", "CLUEWISE_HOSTS": "mine.test"}, "other.test", 403),
    ],
)
def test_the_host_check(client_with, environ, host, status):
    assert client_with(**environ).get("/hello", headers={"Host": host}).status_code == status


def test_a_load_balancer_may_check_health_under_any_name(client_with):
    client = client_with(HOST="0.0.0.0", CLUEWISE_HOSTS="mine.test")
    assert client.get("/healthz", headers={"Host": "node-3.test"}).json == {"status": "ok"}


def test_a_route_that_changes_state_takes_only_json(bare_client):
    reply = bare_client.post("/api/v1/rooms", data="{}", content_type="text/plain")
    assert reply.status_code == 415
    assert bare_client.post(PARSE, data=json.dumps(BOARD)).status_code == 200


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", (400, "bad_request")),
        (b'{"text": ', (400, "bad_request")),
        (b"\xff\xfe\xfd", (400, "bad_request")),
        (b'{"text": ' + b"9" * 5000 + b"}", (400, "bad_request")),
        (b"[]", (422, "bad_input")),
        (b"null", (422, "bad_input")),
        (b'{"text": NaN}', (422, "bad_input")),
        (b'{"text": "\\ud800"}', (422, "bad_input")),
        (b'{"text": "a, b", "x": ' + b"[" * 25 + b"]" * 25 + b"}", (422, "bad_input")),
        (b"[" * 100_000, (422, "bad_input")),
        (b" " * 1_000_001, (413, "too_large")),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_gets_the_one_error_shape(bare_client, body, expected):
    assert code(bare_client.post(PARSE, data=body, content_type="application/json")) == expected


def test_a_wrong_address_or_method(bare_client):
    assert code(bare_client.get("/api/v1/nothing")) == (404, "not_found")
    reply = bare_client.get(PARSE)
    assert code(reply) == (405, "wrong_method")
    assert "POST" in reply.headers["Allow"]
    page = bare_client.get("/nothing", headers={"Accept": "text/html"})
    assert (page.status_code, page.mimetype) == (404, "text/html")


def test_an_unexpected_failure_is_logged_but_not_shown(bare_client, monkeypatch, caplog):
    monkeypatch.setattr("cluewise.web.api.boards.parse_board", lambda text: {}["private detail"])
    reply = bare_client.post(PARSE, json=BOARD)
    assert code(reply) == (500, "internal_error")
    assert "private detail" not in reply.text
    assert "private detail" in caplog.text


@pytest.mark.parametrize("path", ["/", "/docs", "/healthz", "/nothing", "/static/css/site.css"])
def test_every_reply_has_the_security_headers(bare_client, path):
    headers = bare_client.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
