"""The processes in which bots and hints think, so that the server never does.

A job is a module's function and its arguments, and is short: long work is many jobs. Jobs wait in
lanes, one for each table, and the lanes take turns.
"""

import asyncio
import logging
import pickle
import sys
from collections import OrderedDict, deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeVar

from troia import bots
from troia.mass_play import usable_cores
from troia.processes import HEADER_BYTES
from troia.server import worker
from troia.server.errors import Refused

#: Each worker holds its own copy of numba and the kernel.
MOST_WORKERS = 4
ATTEMPTS = 3
#: A worker that takes longer has hung. A slow, busy computer stays well within both.
JOB_SECONDS = 60
WARM_UP_SECONDS = 900

_log = logging.getLogger(__name__)
_T = TypeVar("_T")


class _Job(NamedTuple):
    message: bytes
    result: asyncio.Future[Any]


class _Failure(Exception):
    """A worker died, hung or raised an error."""


class _Worker:
    """One process, which is started when it is needed and again after a failure."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = worker.framed((warm_up, ()))
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        if self._process is None or self._process.returncode is not None:
            pipe = asyncio.subprocess.PIPE
            try:
                # -P keeps the current folder's files from being imported.
                self._process = await asyncio.create_subprocess_exec(
                    sys.executable, "-P", "-m", worker.__name__, stdin=pipe, stdout=pipe
                )
            except OSError as error:
                raise _Failure(f"it could not start: {error}") from None
            await self.call(self._warm_up, WARM_UP_SECONDS)

    async def call(self, message: bytes, seconds: float) -> Any:
        process = self._process
        assert process is not None
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            async with asyncio.timeout(seconds):
                process.stdin.write(message)
                size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
                succeeded, answer = pickle.loads(await process.stdout.readexactly(size))
        except TimeoutError:
            raise _Failure(f"it gave no answer in {seconds} s") from None
        except (EOFError, OSError):
            raise _Failure("it died") from None
        if not succeeded:
            raise _Failure(f"\n{answer}")
        return answer

    async def stop(self) -> None:
        if self._process is not None:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()
            self._process = None


class Workers:
    """One worker warms up alone, which may mean compiling. Others join it when jobs wait."""

    def __init__(
        self,
        size: int | None = None,
        warm_up: Callable[[], object] = bots.warm_up,
        job_seconds: float = JOB_SECONDS,
    ) -> None:
        #: "failing" lasts from a job that used up its attempts until the next that succeeds.
        self.status: Literal["warming_up", "ready", "failing"] = "warming_up"
        self._size = size or min(MOST_WORKERS, usable_cores())
        self._warm_up = warm_up
        self._job_seconds = job_seconds
        self._lanes: OrderedDict[str, deque[_Job]] = OrderedDict()
        self._news = asyncio.Event()
        self._serving: list[asyncio.Task[None]] = []
        self._idle = 0
        self._closed = False

    def start(self) -> None:
        """Have the first worker warm up in the background, unless it has."""
        if not self._serving and not self._closed:
            self._add_worker()

    async def run(self, lane: str, function: Callable[..., _T], *arguments: object) -> _T:
        """What the call gives in a worker. Cancelling this drops a job that hasn't begun."""
        result: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        job = _Job(worker.framed((function, arguments)), result)
        self._lanes.setdefault(lane, deque()).append(job)
        self._news.set()
        self.start()
        self._grow()
        return await result

    async def close(self) -> None:
        """End every worker, in mid-job too, and cancel the jobs."""
        self._closed = True
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._serving, return_exceptions=True)
        while job := self._next_job():
            job.result.cancel()

    def _grow(self) -> None:
        waiting = sum(map(len, self._lanes.values()))
        if self.status == "ready" and waiting > self._idle and len(self._serving) < self._size:
            self._add_worker()

    def _add_worker(self) -> None:
        self._idle += 1
        self._serving.append(asyncio.create_task(self._serve(_Worker(self._warm_up))))

    def _next_job(self) -> _Job | None:
        while self._lanes:
            lane, jobs = self._lanes.popitem(last=False)
            job = jobs.popleft()
            if jobs:
                self._lanes[lane] = jobs
            if not job.result.done():
                return job
        return None

    async def _serve(self, one: _Worker) -> None:
        job = None
        try:
            with suppress(Refused):
                await self._attempt(one, None)
            while True:
                while (job := self._next_job()) is None:
                    self._news.clear()
                    await self._news.wait()
                self._idle -= 1
                self._grow()
                await self._finish(one, job)
                self._idle += 1
        finally:
            if job is not None:
                job.result.cancel()
            await one.stop()

    async def _finish(self, one: _Worker, job: _Job) -> None:
        # Whoever asked may have given up meanwhile.
        with suppress(asyncio.InvalidStateError):
            try:
                job.result.set_result(await self._attempt(one, job.message))
            except Refused as refusal:
                job.result.set_exception(refusal)

    async def _attempt(self, one: _Worker, message: bytes | None) -> Any:
        """See that the worker is warm, and give it the message if there is one."""
        for _ in range(ATTEMPTS):
            try:
                await one.start()
                if self.status == "warming_up":
                    self.status = "ready"
                answer = await one.call(message, self._job_seconds) if message else None
            except _Failure as failure:
                _log.warning("A worker is being replaced: %s", failure)
                await one.stop()
            else:
                self.status = "ready"
                return answer
        self.status = "failing"
        raise Refused("thinking_failed")
