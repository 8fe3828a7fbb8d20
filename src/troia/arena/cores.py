"""A pool of worker processes on this computer."""

import pickle
import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from queue import SimpleQueue
from threading import Lock, Thread

from troia.arena import pool
from troia.arena.pool import SpreadError
from troia.processes import Child, Died

#: A task that has been the end of so many workers would be the end of any.
ATTEMPTS = 3


class Cores:
    """Each worker has a thread here, which starts it when needed and again after its death."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._tasks: SimpleQueue[tuple[bytes, Future[bytes]] | None] = SimpleQueue()
        self._workers: dict[int, Child] = {}
        self._changing = Lock()
        self._closed = False
        for place in range(size):
            Thread(target=self._serve, args=(place,), daemon=True).start()

    def prepare(self, task: bytes) -> list[bytes]:
        return [self.submit(task)()]

    def submit(self, task: bytes) -> Callable[[], bytes]:
        outcome = Future[bytes]()
        self._tasks.put((task, outcome))
        return partial(_awaited, outcome)

    def close(self) -> None:
        with self._changing:
            self._closed = True
            for worker in self._workers.values():
                worker.close()
        for _ in range(self.size):
            self._tasks.put(None)

    def _serve(self, place: int) -> None:
        for task, outcome in iter(self._tasks.get, None):
            try:
                outcome.set_result(self._perform(place, task))
            except SpreadError as error:
                outcome.set_exception(error)

    def _perform(self, place: int, task: bytes) -> bytes:
        for _ in range(ATTEMPTS):
            try:
                worker = self._worker(place)
                worker.send(task)
                return worker.receive()
            except Died as death:
                last = str(death)
                with self._changing:
                    self._workers.pop(place, None)
        raise SpreadError(f"{ATTEMPTS} workers died over the same job; the last {last}")

    def _worker(self, place: int) -> Child:
        with self._changing:
            if self._closed:
                raise SpreadError("the workers were closed")
            if place not in self._workers:
                self._workers[place] = Child(pool.__name__)
                self._workers[place].send(pickle.dumps(sys.path))
            return self._workers[place]


def _awaited(outcome: Future[bytes]) -> bytes:
    # In short waits, since on Windows Ctrl+C can't interrupt one.
    while not outcome.done():
        wait([outcome], timeout=0.5)
    return outcome.result()
