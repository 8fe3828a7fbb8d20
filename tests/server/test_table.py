"""Tables without HTTP, on a real database."""

import asyncio
import gc
import json
import sqlite3
import weakref
from contextlib import closing

import pytest

from troia import Move
from troia.server.database import open_database
from troia.server.errors import Refused
from troia.server.lobby import IDLE_TABLES, Lobby
from troia.server.store import Store
from troia.server.watcher import BACKLOG_LIMIT
from troia.server.workers import Workers


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def lobbies(tmp_path):
    """Two lobbies on one database, as two processes have."""
    opened = [
        Lobby(Store(open_database(f"sqlite:///{tmp_path}/games.db")), Workers()) for _ in range(2)
    ]
    yield opened
    for lobby in opened:
        await lobby.close()


pytestmark = pytest.mark.anyio


async def started(lobby):
    table = await lobby.find((await lobby.create(["human", "human"], {}, hints=False))[0])
    await table.sit(None)
    await table.sit(None)
    return table


async def play(table, move, client_id=None):
    return await table.play(Move.parse(move), client_id or move)


async def test_two_copies_of_a_table_cannot_fork_it(lobbies):
    table_id, _ = await lobbies[0].create(["human", "human"], {}, hints=False)
    one, other = [await lobby.find(table_id) for lobby in lobbies]
    assert [(await copy.sit(None))[0] for copy in (one, other)] == ["red", "blue"]
    both = await asyncio.gather(play(one, "red play 17"), play(other, "blue play 2"))
    assert sorted(both) == [1, 2]
    assert await play(one, "red dig 63") == await play(other, "red dig 63") == 3
    await play(one, "red examine 63")
    with pytest.raises(Refused, match="only a dig"):
        await other.take_back("red", "undo")
    assert one.state("red") == other.state("red")


async def test_a_move_that_cannot_be_stored_is_neither_made_nor_announced(lobbies, tmp_path):
    table = await started(lobbies[0])
    with table.watch(None) as watcher, closing(sqlite3.connect(tmp_path / "games.db")) as db:
        await watcher.next()
        db.execute("ALTER TABLE entries RENAME TO away")
        with pytest.raises(Refused, match="try again"):
            await play(table, "red play 17")
        assert table.state(None)["played"] == 0
        db.execute("ALTER TABLE away RENAME TO entries")
        await play(table, "blue play 2")
        assert json.loads(await watcher.next())["event"]["colour"] == "blue"
        assert await play(table, "red play 17") == 2


async def test_a_reader_that_falls_behind_holds_nobody_up_and_gets_the_present(lobbies):
    table = await started(lobbies[0])
    await play(table, "red play 17")
    await play(table, "blue play 2")
    with table.watch("blue") as slow:
        for number in range(BACKLOG_LIMIT // 2 + 5):
            await play(table, "red dig 63", f"dig {number}")
            await table.take_back("red", f"undo {number}")
        assert json.loads(await slow.next())["revision"] == table.revision > BACKLOG_LIMIT
        await play(table, "red stop")
        assert json.loads(await slow.next())["event"]["kind"] == "stop"


async def test_idle_tables_leave_memory_and_watched_ones_stay(lobbies):
    lobby = lobbies[0]
    idle, watched = weakref.ref(await started(lobby)), await started(lobby)
    for _ in range(IDLE_TABLES):
        await lobby.create(["human", "human"], {}, hints=False)
    gc.collect()
    assert idle() is None
    assert await lobby.find(watched.id) is watched
