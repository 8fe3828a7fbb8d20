"""`troia view`."""

from typing import Annotated

import typer

from troia.cli.terminal import load_view


def view(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record.")],
    seat: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="Without it, a spectator's view.")
    ] = None,
) -> None:
    """Print what one seat knows after a record's last move, as JSON."""
    print(load_view(file, seat).to_json())
