"""What `spread` needs of a set of workers, and what each of them does with a job."""

import pickle
import traceback
from collections.abc import Callable
from typing import Protocol

from troia.processes import Parent


class SpreadError(Exception):
    """The workers can't do the jobs. The message is one line for the user."""


class Pool(Protocol):
    """Workers that `perform` tasks."""

    @property
    def size(self) -> int:
        """How many tasks can run at once."""

    def prepare(self, task: bytes) -> list[bytes]:
        """Perform `task` once on each computer, and wait for the outcomes."""

    def submit(self, task: bytes) -> Callable[[], bytes]:
        """Queue `task`. Calling the answer waits for its outcome."""

    def close(self) -> None:
        """Give up whatever is left."""


def perform(task: bytes) -> bytes:
    """From a pickled (function, arguments) to a pickled (True, result) or (False, error)."""
    try:
        function, arguments = pickle.loads(task)
        return pickle.dumps((True, function(*arguments)))
    except Exception as error:  # noqa: BLE001 - `spread` raises it again
        error.add_note("In a worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((False, error))


if __name__ == "__main__":
    import sys

    parent = Parent()
    sys.path[:] = pickle.loads(parent.receive())
    while True:
        parent.send(perform(parent.receive()))
