"""`troia simulate`."""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from troia import bots
from troia.cli.terminal import complain
from troia.core.cards import COLOURS
from troia.core.game import Game
from troia.files import write_record


def simulate(
    line_up: Annotated[
        str,
        typer.Option(
            "--bots",
            metavar="A,B[,C,D]",
            help=f"A bot for each seat, red first: {', '.join(bots.NAMES)}.",
        ),
    ],
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games.")] = 100,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats the same games.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save a record of each game here.")
    ] = None,
) -> None:
    """Play bots against each other."""
    names = _bot_names(line_up)
    chance = Random(seed)
    wins, points = Counter[str](), Counter[str]()
    with typer.progressbar(
        range(1, games + 1), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as numbers:
        for number in numbers:
            game = _play(names, chance)
            wins.update(game.winners)
            points.update(game.scores)
            if out is not None:
                _save(game, out / f"game-{number:0{max(4, len(str(games)))}}.json")
    print(f"{'seat':8}{'bot':10}{'wins':>8}{'mean score':>12}")
    for colour, name in zip(COLOURS, names, strict=False):
        print(f"{colour:8}{name:10}{wins[colour]:8}{points[colour] / games:12.1f}")


def _bot_names(line_up: str) -> list[str]:
    names = [name.strip().lower() for name in line_up.split(",")]
    if not 2 <= len(names) <= len(COLOURS):
        raise typer.BadParameter("name 2 to 4 bots, as in student,random", param_hint="--bots")
    try:
        for name in names:
            bots.get(name)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--bots") from None
    return names


def _play(names: list[str], chance: Random) -> Game:
    game = Game.new(len(names), seed=chance.getrandbits(64), names=names)
    seated = [bots.get(name, seed=chance.getrandbits(64)) for name in names]
    return bots.finish(game, dict(zip(game.colours, seated, strict=True)))


def _save(game: Game, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(write_record(game))
    except OSError as error:
        complain(error.filename or file, error)
        raise typer.Exit(1) from None
