"""What the commands share: reading a record's file, and printing foreign text safely."""

import sys
from pathlib import Path

import typer

from troia.core.cards import COLOURS
from troia.core.errors import IllegalMove, InvalidRecord
from troia.core.game import Game
from troia.core.view import View
from troia.files import SIZE_LIMIT, read_record


def printable(text: str) -> str:
    """`text` on one line, with anything that could steer a terminal escaped."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def complain(subject: object, error: Exception) -> None:
    """Say on standard error, in one line, what is wrong with `subject`."""
    reason = error.strerror if isinstance(error, OSError) and error.strerror else error
    print(printable(f"{subject}: {reason}"), file=sys.stderr)


def load(file: str) -> Game | None:
    """The game in `file`, or None once its fault has been reported."""
    try:
        with Path(file).open("rb") as stream:
            return read_record(stream.read(SIZE_LIMIT + 1))
    except (OSError, InvalidRecord) as error:
        complain(file, error)
        return None


def load_view(file: str, seat: str | None) -> View:
    """What `--seat` knows at the end of `file`. A fault in either ends the command."""
    colour = None if seat is None else seat.strip().lower()
    if colour not in (None, *COLOURS):
        raise typer.BadParameter(f"choose from {', '.join(COLOURS)}", param_hint="--seat")
    game = load(file)
    if game is None:
        raise typer.Exit(1)
    try:
        return game.view(colour)
    except IllegalMove as error:
        complain(file, error)
        raise typer.Exit(1) from None
