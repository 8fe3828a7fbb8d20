import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.server.clients import Table, case, served_here
from troia.server.database import MIGRATIONS, UnusableDatabase, open_database
from troia.server.schema import HEAD, metadata

STORED = Path(__file__).with_name("stored")
VERSIONS = [file.name[:4] for file in sorted(MIGRATIONS.glob("versions/*.py"))]


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/games.db"


def test_the_migrations_build_the_schema_on_a_durable_database(url):
    engine = open_database(url)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == HEAD
        assert compare_metadata(context, metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_a_current_database_opens_without_alembic(url):
    open_database(url).dispose()
    script = (
        "import sys; from troia.server.database import open_database; "
        "open_database(sys.argv[1]); sys.exit('alembic' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, url], check=True)


@pytest.mark.parametrize("version", VERSIONS)
def test_games_stored_under_each_schema_open_whole(tmp_path, url, version):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.executescript((STORED / f"{version}.sql").read_text(encoding="utf-8"))
    known = json.loads((STORED / f"{version}.json").read_text(encoding="utf-8"))
    with served_here(url, local=True) as api:
        assert api.get("/tables").json() == known["listing"]
        finished = Table(api, known["finished"], known["tokens"])
        assert finished.record()["moves"] == case().to_record()["moves"]
        assert finished.state("red")["rematch"] == known["running"]
        # Red's token is blue's at the rematch, where one of two digs has been taken back.
        running = Table(api, known["running"], {"blue": known["tokens"]["red"]})
        assert running.record()["moves"] == ["red play 1", "blue play 18", "blue dig 63"]
        assert running.post("take-back", "blue", id="undo").json() == {"revision": 5}
        assert running.post("take-back", "blue", id="new").json() == {"revision": 6}
        waiting = Table(api, known["waiting"], {})
        assert waiting.sit() == "red"
        assert waiting.when(lambda state: state["played"] == 1)["waiting"] == ["red"]


def test_a_later_releases_database_is_refused(tmp_path, url):
    open_database(url).dispose()
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="later Troia"):
        open_database(url)


def test_a_migration_that_fails_leaves_nothing_behind(tmp_path, url):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.execute("CREATE TABLE entries (other)")
        with pytest.raises(UnusableDatabase, match="entries already exists"):
            open_database(url)
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("entries",)]


@pytest.mark.parametrize("address", ["games.db", "sqlite:///{}/no/games.db", "sqlite:///{}/text"])
def test_an_unusable_database_gets_one_line(tmp_path, address):
    (tmp_path / "text").write_text("This is not a database. " * 50)
    with pytest.raises(UnusableDatabase, match=r"\A.*database.*\Z"):
        open_database(address.format(tmp_path))
