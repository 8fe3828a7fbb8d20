"""The review of a game: its chances of winning, its decisions, and its luck.

The work comes in short, independent parts. Only `work` loads NumPy and the kernel.
"""

from collections.abc import Sequence
from typing import Any

from troia.core.game import Game
from troia.review.luck import luck

__all__ = ["VERSION", "assemble", "parts", "work"]

#: Raise it with any change to a review's shape or figures, or to the policy: kept ones go stale.
VERSION = 1
POSITIONS_PER_PART = 2
MOST_MISTAKES = 3


def parts(game: Game) -> int:
    """How many parts the review of `game` has."""
    return len(game.moves) // POSITIONS_PER_PART + 1


def work(record: dict[str, Any], part: int) -> dict[str, Any]:
    """One part, counted from 0, as JSON holds it. It is the same every time."""
    from troia.review.chances import chances, is_charted
    from troia.review.decisions import decision

    game = Game.from_record(record)
    if not 0 <= part < parts(game):
        raise ValueError(f"this review has the parts 0 to {parts(game) - 1}, not {part}")
    first = part * POSITIONS_PER_PART
    position, charted, judged = game.rewind(first), [], []
    for played in range(first, min(first + POSITIONS_PER_PART, len(game.moves) + 1)):
        to_come = game.moves[played:]
        if is_charted(position) or not to_come:
            charted.append({"played": played, "win": chances(position)})
        if to_come:
            if found := decision(position.view(to_come[0].colour), to_come):
                judged.append(found)
            position = position.play(to_come[0])
    return {"chances": charted, "decisions": judged}


def assemble(game: Game, results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The review, from the results of all its parts in any order."""
    if len(results) != parts(game):
        raise ValueError(f"this review has {parts(game)} parts, not {len(results)}")
    chances = sorted((c for part in results for c in part["chances"]), key=lambda c: c["played"])
    judged = sorted((d for part in results for d in part["decisions"]), key=lambda d: d["number"])
    flagged = sorted((d for d in judged if d["flagged"]), key=lambda d: -d["loss"])
    return {
        "chances": chances,
        "decisions": judged,
        "mistakes": {
            colour: [d["number"] for d in flagged if d["colour"] == colour][:MOST_MISTAKES]
            for colour in game.colours
        },
        "luck": {colour: round(points, 2) for colour, points in luck(game).items()},
    }
