"""Moves for the seats that bots hold.

A bot keeps nothing between decisions, so a table that is loaded in mid-turn simply goes on.
"""

import asyncio
import logging

from troia import bots
from troia.core.moves import Move
from troia.core.view import View
from troia.server.errors import Refused
from troia.server.table import Table

RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class BotSeats:
    """Runs one task for each table that waits for a bot."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        """See that the table's bots make whatever moves are theirs."""
        if table.id not in self._running and _next_bot(table):
            self._running[table.id] = asyncio.create_task(self._play(table))

    async def stop(self) -> None:
        """Leave the remaining moves for the next start."""
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _play(self, table: Table) -> None:
        try:
            while waiting := _next_bot(table):
                colour, level = waiting
                view = table.started_game().view(colour)
                move = await asyncio.to_thread(_think, level, view)
                try:
                    await table.play_for_bot(move, view)
                except Refused:
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception:  # noqa: BLE001 - nobody awaits this task
            _log.exception("A bot failed, and will try again when its table is next opened")
        finally:
            del self._running[table.id]


def _next_bot(table: Table) -> tuple[str, str] | None:
    if table.game is not None and not table.deleted:
        for colour in table.game.waiting:
            if level := table.seats[colour].bot:
                return colour, level
    return None


def _think(level: str, view: View) -> Move:
    return bots.get(level).choose(view)
