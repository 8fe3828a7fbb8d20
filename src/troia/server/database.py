"""Opening the database, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from troia.server.schema import HEAD

MIGRATIONS = Path(__file__).with_name("migrations")


class UnusableDatabase(Exception):
    """The database can't be opened. `str(error)` says why in one line, without its password."""


def open_database(address: str | None) -> Engine:
    """Open the database at an SQLAlchemy URL, or the user's own, with the current schema."""
    try:
        url = _default_url() if address is None else make_url(address)
        engine = _engine(url)
    except (ArgumentError, ValueError):
        raise UnusableDatabase("the database must be a URL such as sqlite:///games.db") from None
    except (ImportError, OSError) as error:
        raise UnusableDatabase(f"can't open the database: {error}") from None
    try:
        with engine.begin() as connection:
            if _version(connection) != HEAD:
                _migrate(connection)
    except (DBAPIError, UnusableDatabase) as error:
        engine.dispose()
        reason = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        place = url.database if url.get_backend_name() == "sqlite" else url.set(query={})
        raise UnusableDatabase(f"can't open the database {place}: {reason}") from None
    return engine


def _default_url() -> URL:
    folder = user_data_path("troia", appauthor=False, ensure_exists=True)
    return URL.create("sqlite", database=str(folder / "games.db"))


def _engine(url: URL) -> Engine:
    # Parameters hold deals and chosen cards, so they stay out of errors and logs.
    if url.get_backend_name() != "sqlite":
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    # SQLite has one writer at a time, so `Store` uses one connection, from one thread.
    engine = create_engine(
        url, hide_parameters=True, poolclass=StaticPool, connect_args={"check_same_thread": False}
    )
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(connection: Connection) -> None:
    # Imported here because Alembic is slow to load, and seldom needed.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    if connection.dialect.name == "sqlite":
        # The driver opens no transaction for schema changes, and a crash would leave half of one.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise UnusableDatabase("it was written by a later Troia, or by another program") from None
