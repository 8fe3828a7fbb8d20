"""One table in memory: a copy of what is stored, and the only way to change it.

Every change is checked, then stored, and only then applied and announced. If the database says
that another process was first, the table catches up and checks the change again.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from troia.core import record
from troia.core.aids import can_take_back
from troia.core.cards import COLOURS
from troia.core.errors import Refusal
from troia.core.game import Game
from troia.core.moves import Move
from troia.core.rules import Rules
from troia.core.view import View
from troia.server import clock, state
from troia.server.audience import Audience
from troia.server.errors import Refused
from troia.server.rows import Changes, Entry, Header, Seat
from troia.server.store import Store
from troia.server.tokens import hashed
from troia.server.transactions import Conflict
from troia.server.undo import Past
from troia.server.watcher import Watcher

TAKE_BACK, UNDO = "take-back", "undo"
#: The bot that moves for a person. It needs no worker, so it never keeps a table waiting.
STAND_IN = "student"
#: Take-backs end at this revision, or they could grow a game without bound.
REVISION_LIMIT = 5000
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
        self.version = 0
        self.rematch: str | None = None
        self.deleted = False
        self.audience = Audience()
        self._rules = Rules.from_dict(json.loads(header.deal)["rules"])
        self._clock = clock.Clock(header.time_limit)
        self._store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._people_by_token: dict[str, str] = {}
        self._used_ids: dict[tuple[str, str | None], tuple[int, str]] = {}
        #: The game before each of the digs that end its moves.
        self._before_digs: list[Game] = []
        self._past = Past()
        self._absorb(stored)

    def started_game(self) -> Game:
        """The game, or a refusal while a seat is open."""
        if self.game is None:
            raise Refused("not_started")
        return self.game

    @property
    def solo(self) -> bool:
        """Whether one person plays, against bots."""
        return sum(seat.bot is not None for seat in self.seats.values()) == self.header.size - 1

    def bot_to_move(self, colour: str) -> str | None:
        """The level of the bot that has to move for `colour` now, if any."""
        if self.game is None or self.deleted or colour not in self.game.waiting:
            return None
        seat = self.seats[colour]
        if seat.bot and not seat.away:
            return seat.bot
        return STAND_IN if seat.away or self._clock.run_out else None

    def state(self, seat: str | None) -> dict[str, Any]:
        """All that `seat`, or a spectator, is told."""
        return {
            "table": self.id,
            "seat": seat,
            "started": self.game is not None,
            "revision": self.revision,
            "seats": state.seating(self.header.size, self.seats.values()),
            "connected": self.audience.connected(),
            "rules": self._rules,
            "hints": self.header.hints,
            "uploaded": self.header.uploaded,
            "practice": self.header.practice,
            "lesson": self.header.lesson,
            "daily": self.header.daily,
            "can_undo": self.solo and seat is not None,
            "time_limit": self.header.time_limit,
            "time_left": self._time_left(),
            "rematch": self.rematch,
            **(state.before_start() if self.game is None else state.whole(self.game.view(seat))),
        }

    async def identify(self, token: str | None) -> Seat | None:
        """The seat that a token holds. No token, or the host's, makes a spectator.

        Until the game has started, the seat may be someone else's after any later `await`.
        """
        if token is None or (token_hash := hashed(token)) == self.header.host_hash:
            return None
        person = self._people_by_token.get(token_hash) or await self._store.person_of(token_hash)
        if person is None:
            raise Refused("bad_token")
        if self.game is None:
            await self.refresh()
        seat = self.seat_of(person)
        self._people_by_token[token_hash] = person
        return seat

    def seat_of(self, person: str | None) -> Seat:
        """That person's seat, or a refusal."""
        for seat in self.seats.values():
            if person and seat.person == person:
                return seat
        raise Refused("bad_token")

    def watch(self, seat: str | None) -> AbstractContextManager[Watcher]:
        """The state as `seat` sees it, and then every change."""
        return self.audience.joined(seat, self._state_message)

    async def refresh(self) -> None:
        """Take in whatever has been stored without this copy."""
        async with self._lock:
            await self._catch_up()

    async def check_time(self) -> None:
        """If the stored time has run out, have a bot move for those who are waited for."""
        await self.refresh()
        self._clock.check()
        self._on_change(self)

    async def reseat(
        self, decide: Callable[[], tuple[str, Seat | None]], token_hash: str | None = None
    ) -> str:
        """Store the (colour, seat) that `decide` gives; None frees it. Gives the colour."""

        async def attempt() -> str:
            colour, seat = decide()
            start: dict[str, float | None] = {}
            if self.game is None and seat and len(self.seats) + 1 == self.header.size:
                start = {"started": True, "due": clock.first_due(self.header.time_limit)}
            await self._store.reseat(self.id, self.version, colour, seat, token_hash, **start)
            if not start or not self.header.uploaded:
                seats = filter(None, {**self.seats, colour: seat}.values())
                due = start.get("due", self._clock.due)
                self._absorb(Changes(list(seats), [], self.rematch, self.version + 1, due))
            else:
                # The record's moves are waiting in the store.
                await self._catch_up()
            return colour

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
            if self.revision >= REVISION_LIMIT or not can_take_back(game.board, game.events, seat):
                raise Refused("cannot_take_back")
            return self._before_digs[-1]

        return await self._enter(seat, client_id, TAKE_BACK, outcome)

    async def undo(self, seat: str, client_id: str) -> int:
        """Go back to before the last choice of `seat`, who plays alone. Gives the revision."""

        def outcome(game: Game) -> Game:
            if not self.solo or self.revision >= REVISION_LIMIT:
                raise Refused("cannot_undo")
            return self._past.before_last_choice(game, seat)

        return await self._enter(seat, client_id, UNDO, outcome)

    async def play_for_bot(self, move: Move, seen: View) -> None:
        """Make the move that a bot chose from `seen`, if that decision is still the bot's."""

        async def attempt() -> None:
            game = self.started_game()
            same = (game.board.round, game.board.turn) == (seen.round, seen.turn)
            # Moves may have been undone, and others made, while the bot was thinking.
            same = same and game.view(move.colour).history[: len(seen.history)] == seen.history
            if same and self.bot_to_move(move.colour):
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
        by_bot = client_id is None and self.seats[seat].bot is None
        entry = Entry(self.revision + 1, seat, client_id, body, state.standing(after), by_bot)
        moved = self._clock.after(self.started_game(), after)
        more = {"practice": True} if body == UNDO else {}
        await self._store.append(self.id, entry, **moved, **more)
        self._clock.due = moved.get("due", self._clock.due)
        self._apply(entry, after)
        self._tell_of(entry)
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
        known = (self.seats, self.rematch, self.version)
        revised, revision = (seats, stored.rematch, stored.version) != known, self.revision
        for colour, seat in self.seats.items():
            if colour not in seats or seats[colour].person != seat.person:
                # Or the sockets of someone who left would get the next player's secrets.
                self.audience.dismiss("bad_token", colour)
        self.seats, self.rematch, self.version = seats, stored.rematch, stored.version
        self._clock.due = stored.due
        running = self.game is not None
        if not running and len(seats) == self.header.size:
            dealt = record.read(json.loads(self.header.deal))
            names = [seats[colour].name for colour in COLOURS[: len(seats)]]
            self.game = Game.from_deal(dealt.deal, dealt.rules, names, dealt.meta)
        for entry in stored.entries if self.game else ():
            self._apply(entry, self._after(entry))
            if running:
                self._tell_of(entry)
        if revised:
            self.audience.announce(self._state_message)
        self._on_change(self)
        return revised or self.revision > revision

    def _after(self, entry: Entry) -> Game:
        if entry.body == UNDO:
            return self._past.before_last_choice(self.started_game(), entry.seat)
        if entry.body == TAKE_BACK:
            return self._before_digs[-1]
        return self.started_game().play(entry.body)

    def _apply(self, entry: Entry, after: Game) -> None:
        before, self.game, self.revision = self.started_game(), after, entry.number
        self._clock.moved(before, after, entry.by_bot)
        if entry.client_id is not None:
            self._used_ids[entry.seat, entry.client_id] = entry.number, entry.body
        if self.solo:
            self._past.note(before, after)
        if entry.body == UNDO:
            self.header = self.header._replace(practice=True)
            self._before_digs = self._past.before_digs(after)
        elif entry.body == TAKE_BACK:
            self._before_digs.pop()
        elif after.moves[-1].kind == "dig":
            self._before_digs.append(before)
        else:
            self._before_digs.clear()

    def _tell_of(self, entry: Entry) -> None:
        if not self.audience.watchers:
            return
        game = self.started_game()
        backwards = entry.body in (TAKE_BACK, UNDO)
        if not backwards:
            head = {"type": "move", "revision": self.revision, "time_left": self._time_left()}
            if entry.by_bot:
                head["by_bot"] = True
            self.audience.announce(state.after_move(game, head))
        # At the end the whole history becomes public.
        if backwards or game.is_over:
            self.audience.announce(self._state_message)

    def _time_left(self) -> float | None:
        if self._clock.due is None or self.game is None:
            return None
        if all(self.seats[colour].bot or self.seats[colour].away for colour in self.game.waiting):
            return None
        return 0 if self._clock.run_out else max(0, round(self._clock.due - time.time(), 1))

    def _vanish(self) -> None:
        self.deleted = True
        self.audience.dismiss("unknown_table")

    def _state_message(self, seat: str | None) -> str:
        return state.to_json({"type": "state", **self.state(seat)})
