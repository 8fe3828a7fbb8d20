"""Reviews of games: made in the workers a part at a time, and kept in the database."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import orjson
from sqlalchemy import Connection, delete, insert, select

from troia import review
from troia.core.game import Game
from troia.server import state
from troia.server.errors import Refused
from troia.server.replays import Replay
from troia.server.schema import reviews
from troia.server.transactions import Conflict, Transactions
from troia.server.workers import MOST_WORKERS, Workers

#: All reviews share one lane, so however many there are, they get one table's share of workers.
LANE = "reviews"
_log = logging.getLogger(__name__)


@dataclass
class _Work:
    stamp: str
    total: int
    results: list[dict[str, Any]] = field(default_factory=list)
    task: asyncio.Task[None] | None = None


class Reviews:
    """At most one review is under way for each table."""

    def __init__(self, transactions: Transactions, workers: Workers) -> None:
        self._transactions = transactions
        self._workers = workers
        self._running: dict[str, _Work] = {}
        #: An address has only so many parts in the lane, however many reviews it has asked for.
        self._places: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def progress(self, replay: Replay) -> dict[str, Any]:
        """How far the review is, with its findings once it is done."""
        stamp, total = _stamp(replay.game), review.parts(replay.game)
        if (work := self._running.get(replay.table)) and work.stamp == stamp:
            return {"status": "running", "done": len(work.results), "total": total}
        kept = select(reviews.c.body).filter_by(table_id=replay.table, stamp=stamp)
        if body := await self._transactions.run(lambda db: db.scalar(kept)):
            return {
                "status": "done",
                "done": total,
                "total": total,
                "review": orjson.Fragment(body),
            }
        return {"status": "none", "done": 0, "total": total}

    async def start(self, replay: Replay, address: str, pay: Callable[[], None]) -> dict[str, Any]:
        """Begin the review, unless it is kept or under way. `pay` may refuse."""
        if (await self.progress(replay))["status"] == "none":
            pay()
            self.cancel(replay.table)
            work = _Work(_stamp(replay.game), review.parts(replay.game))
            places = self._places.setdefault(address, asyncio.Semaphore(MOST_WORKERS))
            work.task = asyncio.create_task(self._make(replay.table, replay.game, work, places))
            self._running[replay.table] = work
        return await self.progress(replay)

    def cancel(self, table: str) -> None:
        """Drop the parts that have not begun."""
        if (work := self._running.pop(table, None)) and work.task:
            work.task.cancel()

    async def _make(self, table: str, game: Game, work: _Work, places: asyncio.Semaphore) -> None:
        # A record's `meta` can be large, and every part would carry it.
        record = {**game.to_record(), "meta": None}
        left = iter(range(work.total))

        async def do_parts() -> None:
            for part in left:
                async with places:
                    work.results.append(await self._workers.run(LANE, review.work, record, part))

        def keep(db: Connection) -> None:
            body = state.to_json(review.assemble(game, work.results))
            db.execute(delete(reviews).filter_by(table_id=table))
            db.execute(insert(reviews).values(table_id=table, stamp=work.stamp, body=body))

        try:
            async with asyncio.TaskGroup() as parts:
                for _ in range(MOST_WORKERS):
                    parts.create_task(do_parts())
            # The table was deleted meanwhile, or another process has kept the same review.
            with suppress(Conflict):
                await self._transactions.run(keep)
        except* Refused:
            _log.warning("A review failed, and can be asked for again")
        finally:
            if self._running.get(table) is work:
                del self._running[table]


def _stamp(game: Game) -> str:
    """What a kept review must match: a game can change, by undoing, and so can the method."""
    moves = "\n".join(map(str, game.moves))
    return f"{review.VERSION} {hashlib.sha256(moves.encode()).hexdigest()}"
