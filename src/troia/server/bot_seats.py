"""Moves for the seats that bots hold, and for people who are away or out of time.

A built-in bot keeps nothing between decisions, so a table that is loaded in mid-turn goes on.
"""

import asyncio
import logging

from troia import bots
from troia.bots.own import Forfeit
from troia.core.moves import Move
from troia.core.view import View
from troia.lesson import rival_move
from troia.server import seating
from troia.server.errors import Refused
from troia.server.jobs import think
from troia.server.own_bots import OwnBots
from troia.server.table import Table
from troia.server.workers import Workers

#: The pause after the database refused a move, and the longer one after the workers failed.
RETRY_SECONDS = 1
RETHINK_SECONDS = 15
_log = logging.getLogger(__name__)


class BotSeats:
    """Runs one task for each bot that is waited for, so that a quick one never waits its turn."""

    def __init__(self, workers: Workers, own: OwnBots) -> None:
        self._workers = workers
        self._own = own
        self._running: dict[tuple[str, str], asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        """See that the table's bots make whatever moves are theirs."""
        for colour in table.seats:
            if (table.id, colour) not in self._running and table.bot_to_move(colour):
                self._running[table.id, colour] = asyncio.create_task(self._play(table, colour))

    async def stop(self) -> None:
        """Leave the remaining moves for the next start."""
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
        self._own.close()

    async def _play(self, table: Table, colour: str) -> None:
        try:
            while level := table.bot_to_move(colour):
                try:
                    await self._move(table, level, table.started_game().view(colour))
                except Refused as refusal:
                    in_workers = refusal.code == "thinking_failed"
                    await asyncio.sleep(RETHINK_SECONDS if in_workers else RETRY_SECONDS)
        except Exception:  # noqa: BLE001 - nobody awaits this task
            _log.exception("A bot failed, and will try again when its table is next opened")
        finally:
            del self._running[table.id, colour]

    async def _move(self, table: Table, level: str, view: View) -> None:
        try:
            await table.play_for_bot(await self._choose(table, level, view), view)
        except Forfeit as forfeit:
            self._own.report(level, view, forfeit)
            await seating.forfeit(table, view.me.colour)

    async def _choose(self, table: Table, level: str, view: View) -> Move:
        if level not in bots.NAMES:
            return await self._own.choose(table.id, level, view)
        if table.header.lesson and table.seats[view.me.colour].bot and (move := rival_move(view)):
            return move
        if level in bots.COMPILED:
            # On a daily dig, the same moves meet the same answers.
            seed = int(day.replace("-", "")) if (day := table.header.daily) else None
            return await self._workers.run(table.id, think, level, view, seed)
        return await asyncio.to_thread(think, level, view)
