"""Reading and writing tables. Each call is one transaction, run off the event loop."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, delete, exists, func, insert, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from troia.server.errors import Refused
from troia.server.schema import entries, seats, tables, tokens

_log = logging.getLogger(__name__)
_P = ParamSpec("_P")
_T = TypeVar("_T")


class Conflict(Exception):
    """Another writer got there first, or deleted the table. Nothing was stored."""


class Header(NamedTuple):
    """The part of a table that is fixed when it is made. schema.py describes the fields."""

    id: str
    deal: str
    size: int
    host_hash: str
    hints: bool
    uploaded: bool = False


class Seat(NamedTuple):
    """A seat that a bot or a person has taken."""

    colour: str
    name: str
    bot: str | None = None
    person: str | None = None


class Entry(NamedTuple):
    """A move or a take-back."""

    number: int
    seat: str
    client_id: str | None
    body: str
    standing: str


class Changes(NamedTuple):
    """A table's seats and rematch as they stand, and its entries after some number."""

    seats: Sequence[Seat]
    entries: Sequence[Entry]
    rematch: str | None = None


class Listed(NamedTuple):
    """A table in the list of tables. `standing` is None before its first entry."""

    id: str
    size: int
    standing: str | None
    updated: float
    seats: Sequence[Seat]


def _transaction(
    work: Callable[Concatenate["Store", Connection, _P], _T],
) -> Callable[Concatenate["Store", _P], Coroutine[Any, Any, _T]]:
    """Turn a method that takes a connection into one that is awaited without it."""

    async def method(store: "Store", /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        def run() -> _T:
            with store.engine.begin() as connection:
                return work(store, connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(store.thread, run)
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            _log.error("The database failed: %s", error.orig)
            raise Refused("storage_failed") from None

    return method


class Store:
    """The stored tables. Once a call that writes has returned, its rows are on disk."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    def close(self) -> None:
        """Finish what is being written, and let go of the database."""
        self.thread.shutdown()
        self.engine.dispose()

    @_transaction
    def create(
        self, db: Connection, header: Header, start: Changes, rematch_of: str | None = None
    ) -> None:
        """Store a new table. A second rematch of one table is a Conflict."""
        now = time.time()
        db.execute(insert(tables), {**header._asdict(), "rematch_of": rematch_of, "created": now})
        if start.seats:
            db.execute(insert(seats), [{"table_id": header.id, **s._asdict()} for s in start.seats])
        if start.entries:
            rows = [{"table_id": header.id, "made": now, **e._asdict()} for e in start.entries]
            db.execute(insert(entries), rows)

    @_transaction
    def header(self, db: Connection, table: str) -> Header | None:
        """The table's fixed part, if there is such a table."""
        row = db.execute(select(*tables.c[Header._fields]).where(tables.c.id == table)).first()
        return None if row is None else Header(*row)

    @_transaction
    def changes(self, db: Connection, table: str, after: int) -> Changes | None:
        """What a reader who has `after` entries lacks, or None if the table is gone."""
        # Read in the reverse of the order in which they are written, so that another process
        # can't make us see a rematch without the last move, or a move without its seat.
        rematch = db.scalar(select(tables.c.id).where(tables.c.rematch_of == table))
        later = db.execute(
            select(*entries.c[Entry._fields])
            .where(entries.c.table_id == table, entries.c.number > after)
            .order_by(entries.c.number)
        ).all()
        taken = db.execute(select(*seats.c[Seat._fields]).where(seats.c.table_id == table)).all()
        if not db.scalar(select(exists().where(tables.c.id == table))):
            return None
        return Changes([Seat(*row) for row in taken], [Entry(*row) for row in later], rematch)

    @_transaction
    def append(self, db: Connection, table: str, entry: Entry) -> None:
        """Add an entry. A number or a client's id that is already stored is a Conflict."""
        db.execute(insert(entries), {"table_id": table, "made": time.time(), **entry._asdict()})

    @_transaction
    def sit(self, db: Connection, table: str, seat: Seat, token_hash: str) -> None:
        """Give an open seat to a person. A seat that is taken is a Conflict."""
        db.execute(insert(seats), {"table_id": table, **seat._asdict()})
        db.execute(insert(tokens), {"hash": token_hash, "person": seat.person})

    @_transaction
    def add_tokens(self, db: Connection, people: Mapping[str, str]) -> None:
        """Store more tokens, given as {hash: person}."""
        for token_hash, person in people.items():
            db.execute(insert(tokens), {"hash": token_hash, "person": person})

    @_transaction
    def colour_of(self, db: Connection, table: str, token_hash: str) -> str | None:
        """The seat that a token holds at a table."""
        colour: str | None = db.scalar(
            select(seats.c.colour)
            .join(tokens, tokens.c.person == seats.c.person)
            .where(seats.c.table_id == table, tokens.c.hash == token_hash)
        )
        return colour

    @_transaction
    def listing(self, db: Connection) -> list[Listed]:
        """Every table, the last one played first."""
        own = entries.alias()
        last = select(func.max(own.c.number)).where(own.c.table_id == tables.c.id).scalar_subquery()
        updated = func.coalesce(entries.c.made, tables.c.created)
        rows = db.execute(
            select(tables.c.id, tables.c.size, entries.c.standing, updated)
            .select_from(tables)
            .outerjoin(entries, (entries.c.table_id == tables.c.id) & (entries.c.number == last))
            .order_by(updated.desc())
        ).all()
        taken = defaultdict(list)
        for table, *seat in db.execute(select(seats.c.table_id, *seats.c[Seat._fields])):
            taken[table].append(Seat(*seat))
        return [Listed._make((*row, taken[row.id])) for row in rows]

    @_transaction
    def delete(self, db: Connection, table: str) -> None:
        """Remove a table, and the tokens that are then good for no seat."""
        db.execute(delete(tables).where(tables.c.id == table))
        db.execute(delete(tokens).where(~exists().where(seats.c.person == tokens.c.person)))
