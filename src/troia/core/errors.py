"""Refusals. Each has a code and parameters, so that the page can translate it."""

from typing import Any


class Refusal(ValueError):
    """Input that the game cannot accept. `str(error)` says why, in one line of English."""

    def __init__(self, code: str, message: str, /, **params: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.params = params

    def __str__(self) -> str:
        return self.message


class IllegalMove(Refusal):
    """A move that breaks a rule."""


class MalformedMove(IllegalMove):
    """Text that is not a move, or that names a piece that doesn't exist."""


class InvalidRecord(Refusal):
    """A record that is not a game of Troia."""


def excerpt(value: object) -> str:
    """Foreign input, made short and printable for a one-line message."""
    if isinstance(value, dict | list | tuple):
        return "{...}" if isinstance(value, dict) else "[...]"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = str(value)
    shown = "".join(char if char.isprintable() else " " for char in text[:60])
    return shown + "..." if len(text) > 60 else shown
