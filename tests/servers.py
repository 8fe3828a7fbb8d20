"""A real `troia` process for tests, on loopback and with a database of its own."""

import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

TROIA = [sys.executable, "-c", "from troia.cli import main; main()"]


class Server:
    """`with Server(tmp_path) as server` serves at `server.url`, which has no final slash.

    `kill()` and then `start()` bring it back on the same port, with the same games.
    A `port` of 0 is any free one, and None leaves the choice to `troia`.
    """

    def __init__(self, folder, port=0, command=TROIA):
        self.database = Path(folder) / "games.db"
        self.log = Path(folder) / "server.log"
        self.port = port
        self.command = command
        self.process = None
        self.url = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Return once the server is listening."""
        options = ["--no-browser", "--database", f"sqlite:///{self.database}"]
        if self.port is not None:
            options += ["--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.url = self.process.stdout.readline().strip().rstrip("/")
        if not self.url.startswith("http://"):
            self.kill()
            raise RuntimeError(f"troia did not start:\n{self.log.read_text()}")
        self.port = urlsplit(self.url).port
        return self

    def kill(self):
        """End the process as `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
