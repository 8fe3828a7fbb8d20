"""Taking, giving, leaving and taking back seats."""

import secrets
from collections.abc import Container

from troia.core.cards import COLOURS
from troia.core.errors import excerpt
from troia.server.errors import Refused
from troia.server.rows import Seat
from troia.server.table import Table
from troia.server.tokens import hashed, new_id, new_token

HUMAN = "human"


def bot_seat(colour: str, level: str, levels: Container[str]) -> Seat:
    """A seat for that bot, or a refusal if it isn't among `levels`."""
    if level not in levels:
        raise Refused("unknown_bot", bot=excerpt(level))
    return Seat(colour, level, bot=level)


async def sit(table: Table, name: str | None, by_lot: bool = False) -> tuple[str, str]:
    """Take the first open seat, or any one by lot. Gives its colour and token."""
    token = new_token()

    def decide() -> tuple[str, Seat]:
        free = _open_colours(table)
        colour = secrets.choice(free) if by_lot else free[0]
        return colour, Seat(colour, name or colour.title(), person=new_id())

    return await table.reseat(decide, hashed(token)), token


async def add_bot(table: Table, level: str, levels: Container[str]) -> str:
    """Give the first open seat to a bot. Gives its colour."""

    def decide() -> tuple[str, Seat]:
        colour = _open_colours(table)[0]
        return colour, bot_seat(colour, level, levels)

    return await table.reseat(decide)


async def leave(table: Table, person: str | None) -> str:
    """Free a person's seat or, once the game has started, have a bot stand in."""

    def decide() -> tuple[str, Seat | None]:
        seat = table.seat_of(person)
        return seat.colour, seat._replace(away=True) if table.game else None

    return await table.reseat(decide)


async def forfeit(table: Table, colour: str) -> None:
    """Have the stand-in take a bot's seat for the rest of the game."""
    await table.reseat(lambda: (colour, table.seats[colour]._replace(away=True)))


async def come_back(table: Table, person: str | None) -> str:
    """Take a seat back from the bot that stood in."""

    def decide() -> tuple[str, Seat]:
        table.started_game()
        seat = table.seat_of(person)
        return seat.colour, seat._replace(away=False)

    return await table.reseat(decide)


def _open_colours(table: Table) -> list[str]:
    if free := [colour for colour in COLOURS[: table.header.size] if colour not in table.seats]:
        return free
    raise Refused("table_full")
