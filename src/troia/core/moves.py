"""A move, and its one line of text."""

from dataclasses import dataclass

from troia.core.cards import COLOURS
from troia.core.errors import MalformedMove, excerpt
from troia.core.pieces import VALUE

_LONGEST_NUMBER = 100


@dataclass(frozen=True, slots=True)
class Move:
    """One decision of one seat. `str(move)` is its text, and `Move.parse` reads it back."""

    colour: str
    #: "play", "dig", "examine", "stop" or "publish".
    kind: str
    #: The card of a "play".
    card: int | None = None
    #: The slot of a "dig" or an "examine".
    slot: int | None = None
    #: The pieces of a "publish", sorted.
    pieces: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.pieces != ():
            object.__setattr__(self, "pieces", tuple(sorted(self.pieces)))
        for piece in self.pieces:
            if piece not in VALUE:
                name = excerpt(piece)
                raise MalformedMove("unknown_piece", f"there is no piece '{name}'", piece=name)
        if not (
            self.colour in COLOURS
            and self.kind in ("play", "dig", "examine", "stop", "publish")
            and (self.card is not None) == (self.kind == "play")
            and (self.slot is not None) == (self.kind in ("dig", "examine"))
            and (not self.pieces or self.kind == "publish")
        ):
            raise _malformed(str(self))

    def __str__(self) -> str:
        numbers = [str(number) for number in (self.card, self.slot) if number is not None]
        return " ".join([self.colour, self.kind, *numbers, *self.pieces])

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move in any letter case, spacing and order of pieces."""
        match text.lower().split() if isinstance(text, str) else None:
            case [colour, "play", number] if _is_number(number):
                return cls(colour, "play", card=int(number))
            case [colour, "dig" | "examine" as kind, number] if _is_number(number):
                return cls(colour, kind, slot=int(number))
            case [colour, "stop"]:
                return cls(colour, "stop")
            case [colour, "publish", *pieces]:
                return cls(colour, "publish", pieces=tuple(pieces))
        raise _malformed(text)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER


def _malformed(text: object) -> MalformedMove:
    shown = excerpt(text)
    return MalformedMove(
        "malformed_move",
        f"'{shown}' is not a move; moves look like 'red play 17', 'red dig 63', "
        "'red examine 63', 'red stop' or 'red publish 2a2 2b2'",
        move=shown,
    )
