import sys

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.clients import Table, receive, refusal

only_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="limits a running process's files")
only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def next_move(live):
    while (message := receive(live))["type"] != "move":
        pass
    return message


def assert_counts_once_when_sent_again(table, live, move):
    assert table.state()["played"] == 0
    for _ in range(2):
        assert table.send(move, id="again").json() == {"revision": 1}
    assert next_move(live)["revision"] == 1
    assert table.state()["played"] == 1


def assert_keeps_secrets(server, table, *more):
    log = server.log.read_text()
    assert "database" in log
    assert "Traceback" not in log
    assert [secret for secret in (*table.tokens.values(), *more) if secret in log] == []


@only_postgres
@pytest.mark.parametrize("outage", ["stop", pytest.param("fill_disk", marks=only_linux)])
def test_a_move_is_refused_while_postgresql_is_out(server, api, postgres, outage):
    table = Table.new(api, "human", "human")
    move = table.state("red")["options"][0]
    with table.live("blue") as live:
        receive(live)
        getattr(postgres, outage)()
        try:
            assert refusal(table.send(move, id="again")) == (503, "storage_failed")
            postgres.stop(crash=True)
            assert api.get("/health").status_code == 503
        finally:
            postgres.stop(crash=True)
            postgres.start()
        assert api.get("/health").status_code == 200
        assert_counts_once_when_sent_again(table, live, move)
    assert_keeps_secrets(server, table, move, postgres.password)


@only_sqlite
@only_linux
def test_a_move_is_refused_while_the_disk_is_full(server, api):
    table = Table.new(api, "human", "human")
    move = table.state("red")["options"][0]
    process = psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    with table.live("blue") as live:
        receive(live)
        # There is room for the first page of the move, and a part of the second.
        room = server.database.with_name("games.db-wal").stat().st_size + 6000
        process.rlimit(psutil.RLIMIT_FSIZE, (room, roomy[1]))
        assert refusal(table.send(move, id="again")) == (503, "storage_failed")
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        assert_counts_once_when_sent_again(table, live, move)
    assert_keeps_secrets(server, table, move)
    server.kill()
    server.start()
    assert table.state()["played"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_closes_the_sockets_and_leaves_a_clean_log(server, api):
    table = Table.new(api, "human", "human")
    move = table.state("red")["options"][0]
    with table.live("red") as live:
        table.play(move)
        api.get(table.path, params={"token": table.tokens["red"]})
        assert refusal(table.post("moves", "blue", move=move, id="1")) == (403, "not_your_seat")
        server.process.terminate()
        assert server.process.wait(30) == 0
        with pytest.raises(ConnectionClosed) as closed:
            list(iter(lambda: receive(live), None))
    service_restart = 1012
    assert closed.value.rcvd.code == service_restart
    # SQLite folds this file into the database when it is closed in order.
    assert not server.database.with_name("games.db-wal").exists()
    log = server.log.read_text()
    assert [word for word in (*table.tokens.values(), move, "Traceback") if word in log] == []
    server.kill()
    server.start()
    assert table.state()["played"] == 1
