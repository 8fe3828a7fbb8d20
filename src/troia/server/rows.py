"""What the store reads and writes. schema.py describes the fields."""

from collections.abc import Sequence
from typing import NamedTuple


class Header(NamedTuple):
    """The part of a table that is fixed when it is made."""

    id: str
    deal: str
    size: int
    host_hash: str
    hints: bool
    uploaded: bool = False
    time_limit: int | None = None
    #: Undoing a move sets this later.
    practice: bool = False
    lesson: bool = False
    daily: str | None = None


class Seat(NamedTuple):
    """A seat that a bot or a person has taken."""

    colour: str
    name: str
    bot: str | None = None
    person: str | None = None
    away: bool = False


class Entry(NamedTuple):
    """A move, a take-back or an undoing."""

    number: int
    seat: str
    client_id: str | None
    body: str
    standing: str
    by_bot: bool = False


class Changes(NamedTuple):
    """A table as it stands, with its entries after some number."""

    seats: Sequence[Seat]
    entries: Sequence[Entry]
    rematch: str | None = None
    version: int = 0
    due: float | None = None


class Listed(NamedTuple):
    """A table in a list of tables. `standing` is None before its first entry."""

    id: str
    size: int
    standing: str | None
    updated: float
    rematch: str | None
    uploaded: bool
    practice: bool
    daily: str | None
    seats: Sequence[Seat]
