"""A table's time limit. Choosing cards is one decision for all; in a turn, each action is one."""

import time

from troia.core.game import Game

SHORTEST_LIMIT = 5
LONGEST_LIMIT = 7 * 24 * 3600
#: Added to a rematch's first decision, since it starts before the others have joined.
JOINING_SECONDS = 120


def first_due(limit: int | None, rematch: bool = False) -> float | None:
    """When a decision that begins now is due."""
    return None if limit is None else time.time() + limit + rematch * JOINING_SECONDS


class Clock:
    """When the present decision is due, and whether it has passed to a bot."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self.due: float | None = None
        self.run_out = False

    def check(self) -> None:
        """Notice that the time has run out. `due` must be fresh from the store."""
        self.run_out = self.run_out or (self.due is not None and self.due <= time.time())

    def after(self, before: Game, after: Game) -> dict[str, float | None]:
        """The new `due` to store with a move, or nothing if it stays."""
        if self._limit is None or _still_choosing(before, after):
            return {}
        return {"due": None if after.is_over else first_due(self._limit)}

    def moved(self, before: Game, after: Game, by_bot: bool) -> None:
        """A bot that has moved in a person's turn finishes it. Any other decision is theirs."""
        if not _still_choosing(before, after):
            turn, next_turn = before.board.turn, after.board.turn
            self.run_out = bool(by_bot and turn and next_turn and turn.card == next_turn.card)


def _still_choosing(before: Game, after: Game) -> bool:
    return before.board.phase == after.board.phase == "cards"
