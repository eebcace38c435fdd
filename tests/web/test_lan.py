"""`cluewise serve --lan`. No test listens beyond loopback: the app is called directly."""

import io
import socket
from types import SimpleNamespace

import pytest
import segno
from click.testing import CliRunner

from cluewise.cli.groups import cluewise
from cluewise.web import serving
from cluewise.web.app import create_app

INTERFACES = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "en0": "10.0.0.7", "wan": "8.8.4.4"}


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command up to where it would listen. Gives what it said, and a client."""
    started = []

    def run(app, settings):
        started.append(app)
        serving.announce(settings.host, settings.port, settings)

    def start(*options, interfaces=INTERFACES):
        found = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
        result = CliRunner().invoke(cluewise, ["serve", *options])
        assert result.exit_code == 0, result.output
        return result.stdout, started[0].test_client()

    monkeypatch.setenv("CLUEWISE_HOME", str(tmp_path))
    monkeypatch.setattr(serving, "check_port", lambda host, port: None)
    monkeypatch.setattr(serving, "run", run)
    monkeypatch.setattr("cluewise.cli.serve.ready_app", create_app)
    return start


def open_room(client, host, origin=None):
    headers = {"Host": host, "Origin": origin or f"http://{host}"}
    return client.post("/api/v1/rooms", json={}, headers=headers)


def test_it_prints_the_likeliest_address_and_its_code(serve):
    said, _ = serve("--lan")
    code = io.StringIO()
    segno.make_qr("http://10.0.0.7:5000").terminal(code, compact=True, border=2)
    assert code.getvalue() in said
    assert said.endswith("open http://10.0.0.7:5000 or http://192.168.0.1:5000\n")


def test_it_says_when_there_is_no_network(serve):
    assert "on no home network" in serve("--lan", interfaces={"lo": "127.0.0.1"})[0]


@pytest.mark.parametrize("host", ["10.0.0.7:5000", "laptop.local:5000", "[fd00::7]:5000"])
def test_a_phone_gets_in(serve, host):
    assert open_room(serve("--lan")[1], host).status_code == 201


def test_without_the_flag_nothing_changes(serve):
    said, client = serve()
    assert "10.0.0.7" not in said
    assert open_room(client, "10.0.0.7:5000").status_code == 403


def test_other_sites_are_still_kept_out(serve):
    _, client = serve("--lan")
    assert open_room(client, "other.test:5000").json["error"]["code"] == "unknown_host"
    foreign = open_room(client, "10.0.0.7:5000", "http://other.test")
    assert foreign.json["error"]["code"] == "other_origin"


def test_a_room_opened_on_this_machine_has_a_link_for_phones(serve):
    _, client = serve("--lan")
    path = f"/rooms/{open_room(client, 'localhost:5000').json['id']}"
    page = client.get(path, base_url="http://localhost:5000").text
    assert f'value="http://10.0.0.7:5000{path}"' in page
