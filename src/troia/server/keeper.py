"""What the server does unasked: it keeps time, follows other processes and clears old tables."""

import asyncio
import logging
import time
from contextlib import suppress

from troia.server.errors import Refused
from troia.server.lobby import Lobby
from troia.server.store import Store

TICK_SECONDS = 1
#: What is left of any decision's time after the server or its database was away.
GRACE_SECONDS = 60
#: A hosted table that still has an open seat so long after it was made is removed.
UNSTARTED_SECONDS = 7 * 24 * 3600
CLEARING_SECONDS = 3600
#: Tables in one query, so that moves get their turn at the database in between.
_BATCH = 250

_log = logging.getLogger(__name__)


class Keeper:
    """The database holds every deadline, so none depends on a socket or on this process."""

    def __init__(self, lobby: Lobby, store: Store, clears: bool) -> None:
        self._lobby = lobby
        self._store = store
        self._owes_grace = True
        self._next_clearing = 0.0 if clears else float("inf")

    async def run(self) -> None:
        """Do the rounds until cancelled."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self.tick()

    async def tick(self) -> None:
        """Do one round."""
        try:
            if self._owes_grace:
                await self._store.give_grace(GRACE_SECONDS)
                self._owes_grace = False
            await self._follow_others()
            for table_id in await self._store.overdue(_BATCH):
                await self._visit(table_id)
            if time.monotonic() >= self._next_clearing:
                cleared = await self._store.clear_unstarted(time.time() - UNSTARTED_SECONDS, _BATCH)
                if cleared < _BATCH:
                    self._next_clearing = time.monotonic() + CLEARING_SECONDS
        except Refused:
            # Nobody could move while the database was away.
            self._owes_grace = True

    async def _follow_others(self) -> None:
        watched = self._lobby.watched()
        for first in range(0, len(watched), _BATCH):
            batch = watched[first : first + _BATCH]
            marks = await self._store.marks([table.id for table in batch])
            for table in batch:
                version, last = marks.get(table.id, (table.version + 1, 0))
                if version > table.version or (table.game and last > table.revision):
                    await self._visit(table.id)

    async def _visit(self, table_id: str) -> None:
        try:
            with suppress(Refused):
                await (await self._lobby.find(table_id)).check_time()
        except Exception:  # noqa: BLE001 - one broken table must not stop the others' clocks
            _log.exception("A table could not be brought up to date")
