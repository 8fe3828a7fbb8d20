"""Reading and writing tables. Each call is one transaction, run off the event loop."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Coroutine, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from troia.server.rows import Changes, Entry, Header, Listed, Seat
from troia.server.schema import entries, seats, tables, tokens
from troia.server.transactions import Conflict, Transactions

_P = ParamSpec("_P")
_T = TypeVar("_T")

_APPEND = insert(entries)
_own = entries.alias()
_LAST_NUMBER = (
    select(func.max(_own.c.number)).where(_own.c.table_id == tables.c.id).scalar_subquery()
)


def _transaction(
    work: Callable[Concatenate["Store", Connection, _P], _T],
) -> Callable[Concatenate["Store", _P], Coroutine[Any, Any, _T]]:
    """Turn a method that takes a connection into one that is awaited without it."""

    def method(store: "Store", /, *args: _P.args, **kwargs: _P.kwargs) -> Coroutine[Any, Any, _T]:
        return store.transactions.run(lambda db: work(store, db, *args, **kwargs))

    return method


class Store:
    """The stored tables. Once a call that writes has returned, its rows are on disk."""

    def __init__(self, engine: Engine) -> None:
        self.transactions = Transactions(engine)

    @_transaction
    def check(self, db: Connection) -> None:
        """Refuse unless the tables can be read."""
        db.scalar(select(tables.c.size).limit(1))

    @_transaction
    def create(
        self, db: Connection, header: Header, start: Changes, rematch_of: str | None = None
    ) -> None:
        """Store a new table. A second rematch of one table is a Conflict."""
        now, started = time.time(), len(start.seats) == header.size
        more = {"rematch_of": rematch_of, "created": now, "started": started, "due": start.due}
        db.execute(insert(tables), {**header._asdict(), **more})
        if start.seats:
            db.execute(insert(seats), [{"table_id": header.id, **s._asdict()} for s in start.seats])
        if start.entries:
            rows = [{"table_id": header.id, "made": now, **e._asdict()} for e in start.entries]
            db.execute(_APPEND, rows)
        if rematch_of:
            _revise(db, tables.c.id == rematch_of)

    @_transaction
    def header(self, db: Connection, table: str) -> Header | None:
        """The table's fixed part, if there is such a table."""
        row = db.execute(select(*tables.c[Header._fields]).where(tables.c.id == table)).first()
        return None if row is None else Header(*row)

    @_transaction
    def changes(self, db: Connection, table: str, after: int) -> Changes | None:
        """What a reader who has `after` entries lacks, or None if the table is gone."""
        # Another process may write between these reads. In this order we can't see a version
        # without its change, a rematch without the last move, a move without its seat, or a move
        # with the time at which the move before it was due.
        version = db.scalar(select(tables.c.version).where(tables.c.id == table))
        rematch = db.scalar(select(tables.c.id).where(tables.c.rematch_of == table))
        later = db.execute(
            select(*entries.c[Entry._fields])
            .where(entries.c.table_id == table, entries.c.number > after)
            .order_by(entries.c.number)
        ).all()
        taken = db.execute(select(*seats.c[Seat._fields]).where(seats.c.table_id == table)).all()
        clock = db.execute(select(tables.c.due).where(tables.c.id == table)).first()
        if clock is None or version is None:
            return None
        made = [Entry(*row) for row in later]
        return Changes([Seat(*row) for row in taken], made, rematch, version, clock.due)

    @_transaction
    def marks(self, db: Connection, ids: Collection[str]) -> dict[str, tuple[int, int]]:
        """The version and the last entry's number of each of these tables that exists."""
        marked = select(tables.c.id, tables.c.version, _LAST_NUMBER).where(tables.c.id.in_(ids))
        return {table: (version, last or 0) for table, version, last in db.execute(marked).all()}

    @_transaction
    def append(self, db: Connection, /, table: str, entry: Entry, **more: float | None) -> None:
        """Add an entry, and set `more` of its table. A stored number or id is a Conflict."""
        db.execute(_APPEND, {"table_id": table, "made": time.time(), **entry._asdict()})
        if more:
            db.execute(update(tables).where(tables.c.id == table).values(more))

    @_transaction
    def reseat(
        self,
        db: Connection,
        /,
        table: str,
        version: int,
        colour: str,
        seat: Seat | None,
        token_hash: str | None = None,
        **start: float | None,
    ) -> None:
        """Fill, change or free a seat. A table that is no longer at `version` is a Conflict."""
        if not _revise(db, (tables.c.id == table) & (tables.c.version == version), **start):
            raise Conflict
        here = (seats.c.table_id == table) & (seats.c.colour == colour)
        people = db.scalars(select(seats.c.person).where(here)).all()
        db.execute(delete(seats).where(here))
        if seat is None:
            _forget(db, people)
            return
        db.execute(insert(seats), {"table_id": table, **seat._asdict()})
        if token_hash:
            db.execute(insert(tokens), {"hash": token_hash, "person": seat.person})

    @_transaction
    def add_tokens(self, db: Connection, people: Mapping[str, str]) -> None:
        """Store more tokens, given as {hash: person}."""
        for token_hash, person in people.items():
            db.execute(insert(tokens), {"hash": token_hash, "person": person})

    @_transaction
    def person_of(self, db: Connection, token_hash: str) -> str | None:
        """Whom a token proves."""
        person: str | None = db.scalar(select(tokens.c.person).where(tokens.c.hash == token_hash))
        return person

    @_transaction
    def overdue(self, db: Connection, most: int) -> list[str]:
        """The tables whose time for a decision has run out, the earliest first."""
        late = select(tables.c.id).where(tables.c.due <= time.time())
        return list(db.scalars(late.order_by(tables.c.due).limit(most)))

    @_transaction
    def give_grace(self, db: Connection, seconds: int) -> None:
        """Leave every running clock at least so long, or its whole limit if that is shorter."""
        limit = tables.c.time_limit
        earliest = time.time() + case((limit < seconds, limit), else_=seconds)
        _revise(db, tables.c.due.is_not(None) & (tables.c.due < earliest), due=earliest)

    @_transaction
    def listing(self, db: Connection, ids: Collection[str] | None = None) -> list[Listed]:
        """These tables, or every table, the last one played first."""
        following = tables.alias()
        updated = func.coalesce(entries.c.made, tables.c.created)
        is_last = (entries.c.table_id == tables.c.id) & (entries.c.number == _LAST_NUMBER)
        listed = (
            select(tables.c.id, tables.c.size, entries.c.standing, updated, following.c.id)
            .add_columns(tables.c.uploaded, tables.c.practice, tables.c.daily)
            .select_from(tables)
            .outerjoin(entries, is_last)
            .outerjoin(following, following.c.rematch_of == tables.c.id)
            .order_by(updated.desc())
        )
        seated = select(seats.c.table_id, *seats.c[Seat._fields])
        if ids is not None:
            listed = listed.where(tables.c.id.in_(ids))
            seated = seated.where(seats.c.table_id.in_(ids))
        rows = db.execute(listed).all()
        taken = defaultdict(list)
        for table, *seat in db.execute(seated):
            taken[table].append(Seat(*seat))
        return [Listed._make((*row, taken[row[0]])) for row in rows]

    @_transaction
    def delete(self, db: Connection, table: str) -> None:
        """Remove a table."""
        _remove(db, tables.c.id == table)

    @_transaction
    def clear_unstarted(self, db: Connection, made_before: float, most: int) -> int:
        """Remove some of the old tables that still have an open seat. Says how many."""
        # A process of the first schema fills seats without setting `started`.
        taken = select(func.count()).where(seats.c.table_id == tables.c.id).scalar_subquery()
        stale = ~tables.c.started & (tables.c.created < made_before) & (taken < tables.c.size)
        ids = db.scalars(select(tables.c.id).where(stale).limit(most)).all()
        _remove(db, tables.c.id.in_(ids) & ~tables.c.started)
        return len(ids)


def _revise(db: Connection, which: ColumnElement[bool], **values: object) -> int:
    """Raise the version of some tables, which makes every copy of them catch up."""
    revised = update(tables).where(which).values(version=tables.c.version + 1, **values)
    return db.execute(revised).rowcount


def _remove(db: Connection, which: ColumnElement[bool]) -> None:
    people = db.scalars(select(seats.c.person).join(tables).where(which)).all()
    db.execute(delete(tables).where(which))
    _forget(db, people)


def _forget(db: Connection, people: Collection[str | None]) -> None:
    """Remove the tokens of those who now have no seat anywhere."""
    seated = exists().where(seats.c.person == tokens.c.person)
    db.execute(delete(tokens).where(tokens.c.person.in_(people), ~seated))
