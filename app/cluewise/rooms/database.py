"""Reaching the room database, SQLite or PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock

from cluewise.errors import Unavailable
from cluewise.settings import Settings

CONNECT_SECONDS = 5
# How long a write waits for SQLite's one writer.
BUSY_SECONDS = 15
# Any number that every worker agrees on: this one spells "cluewise".
MIGRATION_LOCK = 0x636C756577697365

# Every statement is a transaction by itself. Set on the engine, this costs nothing at each use.
_AUTOCOMMIT: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "pool_reset_on_return": None}
# All stay open. A spare one would be opened, and read the schema, for one poll of a burst.
_SQLITE_CONNECTIONS = 15

FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError)

# Alembic keeps the running migration in a global.
_migrating = threading.Lock()


def address(settings: Settings) -> sa.URL:
    """DATABASE_URL as SQLAlchemy wants it, or else a SQLite file in the home folder."""
    if settings.database_url is None:
        return sa.URL.create("sqlite", database=str(settings.home / "rooms.db"))
    try:
        url = sa.make_url(settings.database_url)
    except (sa.exc.ArgumentError, ValueError):
        raise _bad_address() from None
    if url.get_backend_name() in ("postgres", "postgresql") and "@" not in (url.host or ""):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise _bad_address()


def connect(url: sa.URL) -> sa.Engine:
    """An engine on up-to-date tables. Any number of workers may call this at once."""
    # Alembic would be a tenth of the server's start. It loads before the lock is taken, because
    # the other workers wait only seconds for that.
    from cluewise.rooms.upgrade import upgrade

    is_sqlite = url.drivername == "sqlite"
    engine = _sqlite(url) if is_sqlite else _postgres(url)
    with _migrating, (_sqlite_lock if is_sqlite else _postgres_lock)(engine) as connection:
        upgrade(connection)
    # Early SQLAlchemy 2.0 would reuse that connection without autocommit, and lose its writes.
    engine.dispose()
    return engine


def close(engine: sa.Engine) -> None:
    """Leave a SQLite file whole by itself, with nothing in its write-ahead log."""
    if engine.url.drivername == "sqlite" and Path(f"{engine.url.database}-wal").exists():
        with suppress(*FAILURES), engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    engine.dispose()


def check(settings: Settings) -> str:
    """Describe the database without its password, or raise Unavailable with the remedy."""
    url = address(settings)
    try:
        connect(url).dispose()
    except FAILURES as error:
        raise Unavailable(explain(url, error), code="no_database") from None
    return _describe(url)


def explain(url: sa.URL, error: Exception) -> str:
    """The cause of a failure, and the remedy."""
    # The driver's own words: SQLAlchemy's would quote the statement, and so the key.
    cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
    remedy = (
        "Check that the file is sound and can be written, or set DATABASE_URL."
        if url.drivername == "sqlite"
        else "Check DATABASE_URL, and that the server is running."
    )
    return f"The room database ({_describe(url)}) failed: {cause}. {remedy}"


def _sqlite(url: sa.URL) -> sa.Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    options = {"timeout": BUSY_SECONDS}
    return sa.create_engine(
        url, pool_size=_SQLITE_CONNECTIONS, max_overflow=0, connect_args=options, **_AUTOCOMMIT
    )


@contextmanager
def _sqlite_lock(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A transaction that no other worker runs beside."""
    whole = engine.execution_options(isolation_level="SERIALIZABLE")
    with FileLock(f"{engine.url.database}.lock"), whole.begin() as connection:
        # With a write-ahead log, polls never wait for a move.
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        # The driver would commit each CREATE by itself, and a crash could leave half of them.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _postgres(url: sa.URL) -> sa.Engine:
    from cluewise.rooms.postgres import Impatient

    # No prepared statements, which a pooler such as PgBouncer may not carry between transactions.
    options = {"connect_timeout": CONNECT_SECONDS, "prepare_threshold": None}
    engine = sa.create_engine(
        url, pool_pre_ping=True, pool_timeout=CONNECT_SECONDS, connect_args=options, **_AUTOCOMMIT
    )
    sa.event.listen(engine, "do_connect", lambda _, __, args, kw: Impatient.connect(*args, **kw))
    return engine


@contextmanager
def _postgres_lock(engine: sa.Engine) -> Iterator[sa.Connection]:
    with engine.execution_options(isolation_level="READ COMMITTED").begin() as connection:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        yield connection


def _describe(url: sa.URL) -> str:
    if url.drivername == "sqlite":
        return f"SQLite at {url.database}"
    port = f":{url.port}" if url.port else ""
    return f"PostgreSQL at {url.host or 'localhost'}{port}/{url.database or ''}"


def _bad_address() -> Unavailable:
    return Unavailable(
        "DATABASE_URL is not valid. Write it as postgresql://user:password@host:5432/name, with "
        "any @ in the password as %40, or leave it empty to use SQLite.",
        code="bad_setting",
        field="DATABASE_URL",
    )
