"""`troia replay`."""

import json
from typing import Annotated

import typer

from troia.cli.terminal import load, printable
from troia.core.game import Game


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records to check.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each.")] = False,
) -> None:
    """Check records, and say how each game stands."""
    failed = False
    for file in files:
        game = load(file)
        if game is None:
            failed = True
        else:
            print(_as_json(file, game) if as_json else _in_words(file, game), flush=True)
    raise typer.Exit(1 if failed else 0)


def _as_json(file: str, game: Game) -> str:
    return json.dumps(
        {
            "file": file,
            "over": game.is_over,
            "scores": game.scores,
            "winners": game.winners,
            "waiting": game.waiting,
        }
    )


def _in_words(file: str, game: Game) -> str:
    scores = ", ".join(f"{p.name} ({p.colour}) {p.score}" for p in game.board.players)
    if not game.is_over:
        state = f"round {game.board.round}, waiting for {' and '.join(game.waiting)}"
    elif len(game.winners) == 1:
        state = f"{game.winners[0]} wins"
    else:
        state = f"{' and '.join(game.winners)} share the win"
    return printable(f"{file}: {scores}; {state}")
