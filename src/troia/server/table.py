"""One table in memory: a copy of what is stored, and the only way to change it.

Every change is checked, then stored, and only then applied and announced. If the database says
that another process was first, the table catches up and checks the change again.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from troia.core import record
from troia.core.aids import can_take_back
from troia.core.cards import COLOURS
from troia.core.errors import Refusal
from troia.core.game import Game
from troia.core.moves import Move
from troia.core.view import View
from troia.server import state
from troia.server.errors import Refused
from troia.server.store import Changes, Conflict, Entry, Header, Seat, Store
from troia.server.tokens import hashed, new_id, new_token
from troia.server.watcher import Watcher

TAKE_BACK = "take-back"
_T = TypeVar("_T")


class Table:
    """A deal, its seats and its entries. `on_change` is called after each change."""

    def __init__(
        self, store: Store, header: Header, stored: Changes, on_change: Callable[["Table"], None]
    ) -> None:
        self.id = header.id
        self.header = header
        self.seats: dict[str, Seat] = {}
        #: None until every seat is taken.
        self.game: Game | None = None
        self.revision = 0
        self.rematch: str | None = None
        self.deleted = False
        self._store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._colours_by_token: dict[str, str] = {}
        self._used_ids: dict[tuple[str, str | None], tuple[int, str]] = {}
        #: The game before each of the digs that end its moves.
        self._before_digs: list[Game] = []
        self._absorb(stored)

    def started_game(self) -> Game:
        """The game, or a refusal while a seat is open."""
        if self.game is None:
            raise Refused("not_started")
        return self.game

    def state(self, seat: str | None) -> dict[str, Any]:
        """All that `seat`, or a spectator, is told."""
        return {
            "table": self.id,
            "started": self.game is not None,
            "revision": self.revision,
            "seats": state.seating(self.header.size, self.seats.values()),
            "hints": self.header.hints,
            "rematch": self.rematch,
            **(state.before_start() if self.game is None else state.whole(self.game.view(seat))),
        }

    async def identify(self, token: str | None) -> str | None:
        """The colour that a token holds. No token, or the host's, makes a spectator."""
        if token is None or (token_hash := hashed(token)) == self.header.host_hash:
            return None
        if token_hash not in self._colours_by_token:
            colour = await self._store.colour_of(self.id, token_hash)
            if colour is None:
                raise Refused("bad_token")
            self._colours_by_token[token_hash] = colour
        return self._colours_by_token[token_hash]

    @contextmanager
    def watch(self, seat: str | None) -> Iterator[Watcher]:
        """The state as `seat` sees it, and then every change."""
        watcher = Watcher(seat, lambda: self._state_message(seat))
        self._watchers.add(watcher)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)

    async def refresh(self) -> None:
        """Take in whatever has been stored without this copy."""
        async with self._lock:
            await self._catch_up()

    async def sit(self, name: str | None) -> tuple[str, str]:
        """Take the first open seat. Gives its colour and token."""

        async def attempt() -> tuple[str, str]:
            free = [colour for colour in COLOURS[: self.header.size] if colour not in self.seats]
            if not free:
                raise Refused("table_full")
            seat, token = Seat(free[0], name or free[0].title(), person=new_id()), new_token()
            await self._store.sit(self.id, seat, hashed(token))
            self._absorb(Changes([*self.seats.values(), seat], []))
            return seat.colour, token

        return await self._change(attempt)

    async def play(self, move: Move, client_id: str, meant_for: int | None = None) -> int:
        """Make a person's move, unless its id shows that it was made. Gives its revision."""

        def outcome(game: Game) -> Game:
            if meant_for not in (None, game.board.round):
                raise Refused("wrong_round", meant=meant_for, round=game.board.round)
            return game.play(move)

        return await self._enter(move.colour, client_id, str(move), outcome)

    async def take_back(self, seat: str, client_id: str) -> int:
        """Undo the dig that `seat` has just made. Gives the take-back's revision."""

        def outcome(game: Game) -> Game:
            if not can_take_back(game.board, game.events, seat):
                raise Refused("cannot_take_back")
            return self._before_digs[-1]

        return await self._enter(seat, client_id, TAKE_BACK, outcome)

    async def play_for_bot(self, move: Move, seen: View) -> None:
        """Make the move that a bot chose from `seen`, unless that decision has been made since."""

        async def attempt() -> None:
            game = self.started_game()
            now = game.board
            if (now.round, now.turn) == (seen.round, seen.turn) and seen.seat in now.waiting:
                await self._append(move.colour, None, str(move), game.play(move))

        await self._change(attempt)

    async def delete(self) -> None:
        """Remove the table for good."""
        async with self._lock:
            await self._store.delete(self.id)
            self._vanish()

    async def _enter(
        self, seat: str, client_id: str, body: str, outcome: Callable[[Game], Game]
    ) -> int:
        async def attempt() -> int:
            if (seat, client_id) not in self._used_ids:
                await self._append(seat, client_id, body, outcome(self.started_game()))
            number, first_body = self._used_ids[seat, client_id]
            if first_body != body:
                raise Refused("id_reused")
            return number

        return await self._change(attempt)

    async def _change(self, attempt: Callable[[], Awaitable[_T]]) -> _T:
        async with self._lock:
            while True:
                try:
                    return await attempt()
                except Conflict:
                    if not await self._catch_up():
                        raise Refused("storage_failed") from None
                except Refusal as refusal:
                    # What this copy refuses may be right for the table as it is stored.
                    if refusal.code == "storage_failed" or not await self._catch_up():
                        raise

    async def _append(self, seat: str, client_id: str | None, body: str, after: Game) -> None:
        entry = Entry(self.revision + 1, seat, client_id, body, state.standing(after))
        await self._store.append(self.id, entry)
        self._apply(entry, after)
        self._on_change(self)

    async def _catch_up(self) -> bool:
        """Say whether anything was missing."""
        stored = await self._store.changes(self.id, self.revision)
        if stored is None:
            self._vanish()
            raise Refused("unknown_table")
        return self._absorb(stored)

    def _absorb(self, stored: Changes) -> bool:
        seats = {seat.colour: seat for seat in stored.seats}
        reseated, rematched = seats != self.seats, stored.rematch != self.rematch
        self.seats = seats
        if self.game is None and len(seats) == self.header.size:
            dealt = record.read(json.loads(self.header.deal))
            names = [seats[colour].name for colour in COLOURS[: len(seats)]]
            self.game = Game.from_deal(dealt.deal, dealt.rules, names, dealt.meta)
        if reseated:
            self._announce(self._state_message)
        for entry in stored.entries:
            undoes = entry.body == TAKE_BACK
            after = self._before_digs[-1] if undoes else self.started_game().play(entry.body)
            self._apply(entry, after)
        if rematched:
            self.rematch = stored.rematch
            self._announce(self._state_message)
        self._on_change(self)
        return reseated or rematched or bool(stored.entries)

    def _apply(self, entry: Entry, after: Game) -> None:
        before, self.game, self.revision = self.started_game(), after, entry.number
        if entry.client_id is not None:
            self._used_ids[entry.seat, entry.client_id] = entry.number, entry.body
        if entry.body == TAKE_BACK:
            self._before_digs.pop()
            self._announce(self._state_message)
            return
        self._before_digs = [*self._before_digs, before] if after.moves[-1].kind == "dig" else []
        self._announce(self._move_message)
        if after.is_over:
            # The whole history is public now.
            self._announce(self._state_message)

    def _vanish(self) -> None:
        self.deleted = True
        for watcher in self._watchers:
            watcher.end(Refused("unknown_table"))

    def _announce(self, message_for: Callable[[str | None], str]) -> None:
        messages = {seat: message_for(seat) for seat in {w.seat for w in self._watchers}}
        for watcher in self._watchers:
            watcher.send(messages[watcher.seat])

    def _state_message(self, seat: str | None) -> str:
        return state.to_json({"type": "state", **self.state(seat)})

    def _move_message(self, seat: str | None) -> str:
        shown = state.after_move(self.started_game().view(seat))
        return state.to_json({"type": "move", "revision": self.revision, **shown})
