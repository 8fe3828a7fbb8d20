"""Between tables and saved games. A record's `meta.bots` says which seats bots hold."""

import json
from collections.abc import Container, Mapping
from dataclasses import replace

from troia.core.game import Game
from troia.server.rows import Entry, Seat
from troia.server.state import standing
from troia.server.tokens import new_id


def with_bots(game: Game, seats: Mapping[str, Seat]) -> Game:
    """The game with its bots named in its `meta`."""
    levels = {colour: seats[colour].bot for colour in game.colours if seats[colour].bot}
    if not levels:
        return game
    return replace(game, meta=json.dumps({**json.loads(game.meta or "{}"), "bots": levels}))


def seats_of(game: Game, offered: Container[str]) -> list[Seat]:
    """A saved game's seats. Any that names none of the `offered` bots is a person's."""
    levels = json.loads(game.meta or "{}").get("bots")
    if not isinstance(levels, dict):
        levels = {}
    return [
        Seat(colour, name, bot=level)
        if isinstance(level := levels.get(colour), str) and level in offered
        else Seat(colour, name, person=new_id())
        for colour, name in zip(game.colours, game.names, strict=True)
    ]


def entries_of(game: Game) -> list[Entry]:
    """A saved game's moves as entries."""
    entries, replayed = [], game.rewind(0)
    for number, move in enumerate(game.moves, start=1):
        replayed = replayed.play(move)
        entries.append(Entry(number, move.colour, None, str(move), standing(replayed)))
    return entries
