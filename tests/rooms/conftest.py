"""Databases, a clock that tests can move, and a room as its players reach it."""

import os
import random
import uuid

import pytest
import sqlalchemy as sa

from cluewise.codenames.rules.classic import Classic
from cluewise.engine import Engine
from cluewise.rooms import database
from cluewise.rooms.hints import best_clue
from cluewise.rooms.service import Rooms
from cluewise.settings import Settings
from cluewise.web.app import create_app
from tests.rooms.table import RED_STARTS, Table
from tests.support.browser import start_browser


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def postgres_url():
    """A new database on the server that CLUEWISE_TEST_POSTGRES names, spelt as hosts spell it."""
    server = os.environ.get("CLUEWISE_TEST_POSTGRES")
    if not server:
        pytest.skip("no PostgreSQL: set CLUEWISE_TEST_POSTGRES")
    url, name = database.address(Settings(database_url=server)), f"rooms_{uuid.uuid4().hex}"
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(drivername="postgres", database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture
def database_url(request, tmp_path):
    """SQLite, unless the test is marked `on_both_databases`."""
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/rooms.db"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def models(tmp_path):
    """None is installed, unless a test module says otherwise."""
    return Engine(tmp_path)


@pytest.fixture
def rooms(database_url, tmp_path, models, clock):
    rooms = Rooms(Settings(home=tmp_path, database_url=database_url), models, clock)
    rooms.rng = random.Random(RED_STARTS)
    yield rooms
    rooms.store.close()


@pytest.fixture(scope="session")
def bare_app(tmp_path_factory):
    return create_app(Settings(home=tmp_path_factory.mktemp("bare")))


@pytest.fixture
def api(rooms, bare_app):
    bare_app.extensions["cluewise.rooms"] = rooms
    return bare_app.test_client()


@pytest.fixture
def classic(api):
    """A classic game that red starts, with all four seats taken."""
    return Table(api).fill()


@pytest.fixture
def duet(api):
    return Table(api, variant="duet").fill()


@pytest.fixture
def quick_bots(app, monkeypatch):
    """For pages: bots that do not pause, and the same deals every time."""
    # A first clue may have tables to build, which no page should be timed against.
    best_clue(app.extensions["cluewise.models"].listener(), Classic.dealt(random.Random(0)))
    monkeypatch.setattr("cluewise.rooms.room.BOT_PACE_SECONDS", 0)
    monkeypatch.setattr(app.extensions["cluewise.rooms"], "rng", random.Random(RED_STARTS))


@pytest.fixture(scope="module")
def friend():
    """A second browser."""
    driver = start_browser()
    driver.execute_cdp_cmd("Network.enable", {})
    yield driver
    driver.quit()
