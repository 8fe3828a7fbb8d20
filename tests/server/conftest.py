import pytest

from tests.server.clients import client
from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def api(server):
    with client(server.url) as connected:
        yield connected
