"""`troia view`."""

from typing import Annotated

import typer

from troia.cli.terminal import complain, load
from troia.core.cards import COLOURS
from troia.core.errors import IllegalMove


def view(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record.")],
    seat: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="Without it, a spectator's view.")
    ] = None,
) -> None:
    """Print what one seat knows after a record's last move, as JSON."""
    colour = None if seat is None else seat.strip().lower()
    if colour not in (None, *COLOURS):
        raise typer.BadParameter(f"choose from {', '.join(COLOURS)}", param_hint="--seat")
    game = load(file)
    if game is None:
        raise typer.Exit(1)
    try:
        print(game.view(colour).to_json())
    except IllegalMove as error:
        complain(file, error)
        raise typer.Exit(1) from None
