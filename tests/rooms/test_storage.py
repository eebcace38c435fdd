"""Races, crashes, expiry, migrations and the stored format."""

import json
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
import requests
import sqlalchemy as sa

from cluewise.bench.server import free_port, running_server
from cluewise.errors import Unavailable
from cluewise.rooms import database, store
from cluewise.rooms.formats import read_room
from cluewise.rooms.room import BOT_PACE_SECONDS
from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.rooms.table import Table, on_both_databases, refusal

DAY = 24 * 3600


class Remote:
    """A real server behind the few methods of Flask's test client that a Table uses."""

    def __init__(self, address):
        self.address = address

    def open(self, path, method, **options):
        reply = requests.request(method, self.address + path, timeout=60, **options)
        reply.json = reply.json() if reply.content else None
        return reply

    def post(self, path, json):
        return self.open(path, "POST", json=json)


def at_once(*jobs):
    together = threading.Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: (together.wait(), job())[1], jobs))


@on_both_databases
def test_of_racing_moves_exactly_one_applies(classic):
    version = classic.clue("red spymaster", number=0).json["version"]
    guesses = [
        lambda word=word: classic.move("red guesser", "guess", word=word, version=version)
        for word in classic.words("red")
    ]
    assert sorted(reply.status_code for reply in at_once(*guesses)) == [200] + [409] * 8
    assert len(classic.words("red")) == 8


@on_both_databases
def test_of_racing_players_one_gets_a_spymasters_seat_and_all_get_a_guessers(api):
    table = Table(api)
    replies = at_once(*[lambda: table.sit("red spymaster"), lambda: table.sit("red guesser")] * 5)
    assert sorted(reply.status_code for reply in replies[::2]) == [201] + [409] * 4
    assert [reply.status_code for reply in replies[1::2]] == [201] * 5
    assert len(table.look()["seats"]) == 6


@on_both_databases
def test_idle_rooms_expire_and_make_way(api, clock, monkeypatch):
    monkeypatch.setattr(store, "MOST_ROOMS", 2)
    idle, busy = Table(api), Table(api)
    clock.now += store.IDLE_DAYS * DAY - 1
    assert refusal(api.post("/api/v1/rooms", json={})) == (503, "too_many_rooms")
    busy.sit("red guesser")
    clock.now += 2
    assert api.post("/api/v1/rooms", json={}).status_code == 201
    assert refusal(idle.call(None, method="GET")) == (404, "no_room")
    assert len(busy.look()["seats"]) == 1


@on_both_databases
def test_a_week_of_use_expires_a_room_and_a_jump_of_the_clock_does_not(api, clock):
    table = Table(api)
    clock.now += 365 * DAY
    Table(api), Table(api)
    assert table.look()["phase"] == "clue"
    clock.now -= 365 * DAY
    for _ in range(store.IDLE_DAYS):
        assert table.look()["phase"] == "clue"
        clock.now += DAY
        Table(api)
    assert refusal(table.call(None, method="GET")) == (404, "no_room")


@on_both_databases
def test_workers_that_start_together_migrate_safely(database_url):
    code = (
        "from cluewise.rooms.database import Settings, check; print(flush=True); input();"
        f"check(Settings(database_url={database_url!r}))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    app = Path(database.__file__).parents[2]
    workers = [subprocess.Popen([sys.executable, "-c", code], cwd=app, **pipes) for _ in range(3)]
    for worker in workers:
        worker.stdout.readline()
    at_once(*(lambda worker=worker: worker.communicate(b"\n") for worker in workers))
    assert [worker.returncode for worker in workers] == [0, 0, 0]


@on_both_databases
def test_the_first_stored_format_opens(api, rooms, clock):
    """The fixture is a release 1 database, with tokens that are the seats' names."""
    engine = sa.create_engine(database.address(rooms.store.settings))
    with engine.begin() as connection:
        for statement in (Path(__file__).parent / "format-1.sql").read_text().split(";\n")[:-1]:
            connection.exec_driver_sql(statement)
    engine.dispose()

    def call(room_id, token, route="", **options):
        headers = {"Authorization": f"Bearer {token}"}
        return api.open(f"/api/v1/rooms/{room_id * 24}{route}", headers=headers, **options).json

    room = call("c", "Ann")
    assert (room["clue"]["word"], room["timer_seconds"]) == ("fruit", 300)
    assert [seat["marks"] for seat in room["seats"]] == [[], ["LEMON"], []]
    move = {"version": room["version"], "type": "guess", "word": "LEMON"}
    assert call("c", "Bob", "/moves", method="POST", json=move)["agents_left"]["red"] == 7
    assert (call("d", "Ann")["ending"], call("d", "Ann")["score"]["games"]) == ("assassin", 1)
    assert call("d", "Ann", "/review")["clues"][0]["meant"]["targets"] == ["APPLE"]


def test_the_second_stored_format_opens_whole():
    """The fixture is the second game of an evening, with an appeal waiting."""
    stored = (Path(__file__).parent / "format-2.json").read_text(encoding="utf-8")
    assert read_room(stored).model_dump(mode="json", exclude_unset=True) == json.loads(stored)
    with pytest.raises(Unavailable, match="newer Cluewise"):
        read_room(json.dumps(json.loads(stored) | {"format": 99}))


@on_both_databases
def test_a_database_from_a_newer_release_is_left_alone(database_url):
    settings = Settings(database_url=database_url)
    engine = database.connect(database.address(settings))
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE cluewise_version SET version_num = '999'")
    engine.dispose()
    with pytest.raises(Unavailable, match="newer Cluewise"):
        database.check(settings)


@on_both_databases
def test_a_migration_that_fails_leaves_nothing_and_later_statements_commit(
    database_url, monkeypatch
):
    def fail_halfway(connection):
        connection.exec_driver_sql("CREATE TABLE half (n INTEGER)")
        raise OSError

    url = database.address(Settings(database_url=database_url))
    with monkeypatch.context() as crash, pytest.raises(OSError):
        crash.setattr("cluewise.rooms.upgrade.upgrade", fail_halfway)
        database.connect(url)
    engine = database.connect(url)
    with engine.connect() as one, engine.connect() as other:
        one.exec_driver_sql("CREATE TABLE half (n INTEGER)")
        one.exec_driver_sql("INSERT INTO half VALUES (1)")
        assert other.exec_driver_sql("SELECT n FROM half").scalar() == 1
    engine.dispose()


def test_sqlite_needs_no_setting_up(tmp_path):
    home = tmp_path / "100% new"
    assert database.check(Settings(home=home)) == f"SQLite at {home / 'rooms.db'}"


def test_a_damaged_sqlite_file_is_reported_and_kept(tmp_path):
    (tmp_path / "rooms.db").write_text("not a database" * 100)
    with pytest.raises(Unavailable, match="not a database"):
        database.check(Settings(home=tmp_path))
    assert (tmp_path / "rooms.db").read_text() == "not a database" * 100


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "sqlite://",
        "mysql://ann:hunter2@127.0.0.1/rooms",
        "postgres://ann:hunter2@127.0.0.1:port/rooms",
        "postgres://ann:p@hunter2@127.0.0.1/rooms",
        "postgres://ann:hunter2@127.0.0.1:{closed}/rooms",
    ],
)
def test_a_bad_address_names_the_setting_and_not_the_password(url, tmp_path, caplog):
    settings = Settings(home=tmp_path, database_url=url.format(closed=free_port()))
    with pytest.raises(Unavailable, match="DATABASE_URL") as failure:
        database.check(settings)
    reply = create_app(settings).test_client().post("/api/v1/rooms", json={})
    assert reply.status_code == 503 and "DATABASE_URL" in reply.text
    assert "hunter2" not in failure.value.message + reply.text + caplog.text


def test_rooms_outlive_a_dropped_connection_to_postgresql(postgres_url, tmp_path):
    settings = Settings(home=tmp_path, database_url=postgres_url)
    table = Table(create_app(settings).test_client())
    engine = database.connect(database.address(settings))
    with engine.connect() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    engine.dispose()
    assert table.sit("red guesser").status_code == 201


def kill(server):
    master = psutil.Process(server.process.pid)
    for process in [master, *master.children(recursive=True)]:
        process.kill()


@on_both_databases
def test_two_servers_share_a_room_that_survives_kill_9_and_a_copy(database_url, new_home, tmp_path):
    environ = {
        "DATABASE_URL": database_url,
        "CLUEWISE_HOME": str(new_home("glove-test")),
        "WEB_CONCURRENCY": "1",
    }
    two_workers = environ | {"WEB_CONCURRENCY": "2"}
    with running_server(two_workers) as first, running_server(environ) as second:
        table = Table(Remote(first.address), variant="duet", bots=[{"team": "a"}])
        table.sit("b")
        watchers = [Remote(server.address) for server in (first, second)] * 3
        looks = [lambda w=w: w.open(f"/api/v1/rooms/{table.id}", "GET") for w in watchers]
        time.sleep(BOT_PACE_SECONDS)
        assert {reply.status_code for reply in at_once(*looks)} == {200}
        table.client = Remote(second.address)
        room = table.look()
        assert [entry["type"] for entry in room["log"]].count("clue") == 1

        word = room["cards"][0]["word"]
        assert table.guess("b", word).status_code == 200
        kill(second)
        table.client = Remote(first.address)
        assert [e["word"] for e in table.look("b")["log"] if e["type"] == "guess"] == [word]
        tables = [table, *at_once(*[lambda: Table(Remote(first.address))] * 4)]

    # After a clean stop, the one file has the rooms.
    if database_url.startswith("sqlite"):
        (tmp_path / "copy").mkdir()
        shutil.copy(tmp_path / "rooms.db", tmp_path / "copy")
        client = create_app(Settings(home=tmp_path / "copy")).test_client()
        assert {client.get(f"/api/v1/rooms/{table.id}").status_code for table in tables} == {200}
