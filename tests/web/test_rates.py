import shutil
import subprocess

import pytest

from cluewise.bench.server import free_port
from cluewise.errors import BadInput, Unavailable
from cluewise.settings import Settings
from cluewise.web import rates


@pytest.fixture(autouse=True)
def small_allowances(monkeypatch):
    monkeypatch.setattr(rates, "USUAL", "3/minute")
    monkeypatch.setattr(rates, "SCRAPES", "2/minute")


@pytest.fixture
def redis(tmp_path):
    """The address of a new Redis server."""
    if not shutil.which("redis-server"):
        pytest.skip("no Redis: install redis-server")
    port = str(free_port())
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        assert any("Ready to accept" in line for line in process.stdout)
        yield f"redis://127.0.0.1:{port}"
        process.terminate()


def statuses(client, times, path="/hello", forwarded=None):
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    return [client.get(path, headers=headers).status_code for _ in range(times)]


@pytest.mark.parametrize(
    ("environ", "last"),
    [
        ({}, 200),
        ({"HOST": "0.0.0.0"}, 429),
        ({"CLUEWISE_PROXIES": "1"}, 429),
        ({"CLUEWISE_RATE_LIMIT": "on"}, 429),
        ({"HOST": "0.0.0.0", "CLUEWISE_RATE_LIMIT": "OFF"}, 200),
    ],
)
def test_limits_apply_when_other_machines_can_call(client_with, environ, last):
    assert statuses(client_with(**environ), 4) == [200, 200, 200, last]


def test_a_refusal_says_when_to_come_back_and_spares_other_routes(client_with):
    client = client_with(CLUEWISE_RATE_LIMIT="on")
    statuses(client, 3)
    reply = client.get("/hello")
    assert reply.json["error"]["code"] == "too_many_requests"
    assert 0 < int(reply.headers["Retry-After"]) <= 61
    assert statuses(client, 1, "/api/v1/models") == [200]
    assert statuses(client, 5, "/healthz") == [200] * 5


def test_behind_a_proxy_each_client_is_the_one_that_the_proxy_saw(client_with):
    client = client_with(CLUEWISE_PROXIES="1")
    statuses(client, 3, forwarded="192.0.2.1")
    assert statuses(client, 1, forwarded="192.0.2.2") == [200]
    for same in ("192.0.2.9, 192.0.2.1", "192.0.2.1:4711", "::ffff:192.0.2.1"):
        assert statuses(client, 1, forwarded=same) == [429]
    statuses(client, 3, forwarded="2001:db8::1")
    assert statuses(client, 1, forwarded="2001:db8::2") == [429]


def test_with_no_proxy_the_header_is_not_believed(client_with):
    client = client_with(HOST="0.0.0.0")
    statuses(client, 3, forwarded="192.0.2.1")
    assert statuses(client, 1, forwarded="192.0.2.2") == [429]


def test_new_rooms_have_an_allowance_of_their_own(client_with):
    client = client_with(CLUEWISE_RATE_LIMIT="on")
    opened = [client.post("/api/v1/rooms", json={}).status_code for _ in range(11)]
    assert opened == [201] * 10 + [429]


def test_links_on_every_route_share_the_allowance_for_scraping(client_with, horsepaste):
    client = client_with(
        CLUEWISE_RATE_LIMIT="on", CLUEWISE_SITES=f"horsepaste={horsepaste.address}"
    )
    link = {"url": horsepaste.link, "clue": "sea"}
    asked = [
        ("v1/boards/scrape", link),
        ("v1/codenames/legality", link),
        ("cluegiver/horsepaste", {"horsepaste": horsepaste.link}),
        ("v1/codenames/legality", {"text": "apple, moon", "clue": "sea"}),
    ]
    replies = [client.post(f"/api/{route}", json=body).status_code for route, body in asked]
    assert replies == [200, 200, 429, 200]


def test_servers_with_one_store_share_the_count(client_with, redis):
    environ = {"CLUEWISE_RATE_LIMIT": "on", "CLUEWISE_RATE_LIMIT_STORE": redis}
    assert "shared" in rates.check(Settings.load(environ))
    assert statuses(client_with(**environ), 2) + statuses(client_with(**environ), 2) == [
        200,
        200,
        200,
        429,
    ]


def test_while_the_store_is_down_each_server_counts_alone(client_with):
    environ = {
        "CLUEWISE_RATE_LIMIT": "on",
        "CLUEWISE_RATE_LIMIT_STORE": f"redis://127.0.0.1:{free_port()}",
    }
    assert statuses(client_with(**environ), 4) == [200, 200, 200, 429]
    with pytest.raises(Unavailable, match="CLUEWISE_RATE_LIMIT_STORE"):
        rates.check(Settings.load(environ))


def test_a_bad_store_is_named(client_with):
    with pytest.raises(BadInput, match="CLUEWISE_RATE_LIMIT_STORE"):
        client_with(CLUEWISE_RATE_LIMIT="on", CLUEWISE_RATE_LIMIT_STORE="somewhere")
