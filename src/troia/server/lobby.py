"""Making, finding and listing tables."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from troia.core.cards import COLOURS
from troia.core.game import Game
from troia.server import clock, saves, state
from troia.server.bot_seats import BotSeats
from troia.server.errors import Refused
from troia.server.own_bots import OwnBots
from troia.server.rows import Changes, Header, Seat
from troia.server.seating import HUMAN, bot_seat
from troia.server.store import Store
from troia.server.table import Table
from troia.server.tokens import ID_PATTERN, hashed, new_id, new_token
from troia.server.transactions import Conflict
from troia.server.workers import Workers

#: How many tables stay in memory although no socket, request or bot uses them.
IDLE_TABLES = 100


class Lobby:
    """All the tables. A table is loaded when it is asked for, and has one copy in memory."""

    def __init__(self, store: Store, workers: Workers, own: OwnBots) -> None:
        #: The bots that can take a seat.
        self.levels = own.levels
        self._store = store
        self._bots = BotSeats(workers, own)
        self._loaded: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()

    async def close(self) -> None:
        """Stop the bots and close the database."""
        await self._bots.stop()
        self._store.transactions.close()

    async def find(self, table_id: str) -> Table:
        """The table of that id, or a refusal."""
        table = self._loaded.get(table_id) or await self._load(table_id)
        if table is None or table.deleted:
            raise Refused("unknown_table")
        self._recent[table_id] = table
        self._recent.move_to_end(table_id)
        if len(self._recent) > IDLE_TABLES:
            self._recent.popitem(last=False)
        return table

    async def fresh(self, table_id: str) -> Table:
        """The same, with all that other processes have stored."""
        table = await self.find(table_id)
        await table.refresh()
        return table

    def watched(self) -> list[Table]:
        """The tables that a socket follows."""
        return [table for table in self._loaded.values() if table.audience.watchers]

    async def create(
        self,
        players: Sequence[str],
        rules: Mapping[str, Any],
        hints: bool,
        time_limit: int | None = None,
    ) -> tuple[str, str]:
        """Deal a table for "human"s and bots' levels. Gives its id and the host's token."""
        seats = [
            bot_seat(c, p, self.levels)
            for c, p in zip(COLOURS, players, strict=False)
            if p != HUMAN
        ]
        token = new_token()
        alone = players.count(HUMAN) == 1
        unplayed = Game.new(len(players), rules=rules)
        header = _header(unplayed, hashed(token), hints or alone, time_limit)
        return await self._add(header, Changes(seats, [])), token

    async def continue_record(self, game: Game, seat_people: bool) -> tuple[str, str]:
        """Make a table from a saved game. Gives its id and the host's token."""
        seats, token = saves.seats_of(game, self.levels), new_token()
        alone = sum(seat.bot is None for seat in seats) == 1
        header = _header(game, hashed(token), alone)._replace(uploaded=True)
        taken = [seat for seat in seats if seat.bot or seat_people or game.is_over]
        entries = await asyncio.to_thread(saves.entries_of, game)
        return await self._add(header, Changes(taken, entries)), token

    async def create_solo(self, game: Game, seats: Sequence[Seat], **kind: Any) -> Table:
        """Make a table for one person that goes on from `game`. `kind` is more of its header."""
        header = _header(game.rewind(0), hashed(new_token()), hints=True)._replace(**kind)
        entries = await asyncio.to_thread(saves.entries_of, game)
        return await self.find(await self._add(header, Changes(seats, entries)))

    async def rematch(self, table: Table) -> str:
        """The id of the one table at which a finished game's players meet, a colour further on."""
        if table.rematch is None:
            game, was = table.started_game(), table.header
            colours = game.colours
            moved = zip(colours, colours[1:] + colours[:1], strict=True)
            seats = [_recoloured(table.seats[old], new) for old, new in moved]
            unplayed = Game.new(len(seats), rules=game.rules)
            header = _header(unplayed, was.host_hash, was.hints, was.time_limit)
            with suppress(Conflict):
                await self._add(header, Changes(seats, []), rematch_of=table.id)
            await table.refresh()
        if table.rematch is None:
            # It was deleted as soon as it was made.
            raise Refused("unknown_table")
        return table.rematch

    async def new_tokens(self, table: Table) -> dict[str, str]:
        """One more token for each person's seat."""
        people = {c: p for c in COLOURS if c in table.seats and (p := table.seats[c].person)}
        tokens = {colour: new_token() for colour in people}
        await self._store.add_tokens({hashed(tokens[c]): person for c, person in people.items()})
        return tokens

    async def delete(self, table: Table) -> None:
        """Remove a table, and the link to it from the table whose rematch it was."""
        await table.delete()
        for earlier in [other for other in self._loaded.values() if other.rematch == table.id]:
            with suppress(Refused):
                await earlier.refresh()

    async def listing(self, ids: Sequence[str] | None = None) -> list[dict[str, Any]]:
        """How these tables stand, or every table, the last one played first."""
        known = None if ids is None else list(filter(ID_PATTERN.fullmatch, ids))
        return [state.summary(row) for row in await self._store.listing(known)]

    async def _add(self, header: Header, start: Changes, rematch_of: str | None = None) -> str:
        if len(start.seats) == header.size:
            start = start._replace(due=clock.first_due(header.time_limit, bool(rematch_of)))
        await self._store.create(header, start, rematch_of)
        # Loading it sets its bots going.
        return (await self.find(header.id)).id

    async def _load(self, table_id: str) -> Table | None:
        header = await self._store.header(table_id) if ID_PATTERN.fullmatch(table_id) else None
        stored = await self._store.changes(table_id, after=0) if header else None
        if header is None or stored is None:
            return None
        # Another request may have loaded it meanwhile.
        table = self._loaded.get(table_id) or Table(self._store, header, stored, self._bots.wake)
        self._loaded[table_id] = table
        return table


def _header(game: Game, host_hash: str, hints: bool, time_limit: int | None = None) -> Header:
    deal = json.dumps(game.to_record(), separators=(",", ":"))
    return Header(new_id(), deal, len(game.colours), host_hash, hints, time_limit=time_limit)


def _recoloured(seat: Seat, colour: str) -> Seat:
    # Someone who gave no name is called by their colour, and "Red" must not play blue.
    name = colour.title() if seat.name == seat.colour.title() else seat.name
    return seat._replace(colour=colour, name=name, away=seat.away and not seat.bot)
