"""The state of a game, in two parts: what everyone sees, and what one seat keeps to itself."""

from typing import Any, NamedTuple

from troia.core.scoring import Lot, Score


class Player(NamedTuple):
    """What everyone knows of a seat."""

    colour: str
    name: str
    #: The cards of its own colour that it still holds, lowest first.
    cards: tuple[int, ...]
    #: How many cards from the reserve it holds.
    reserve_cards: int = 0
    #: Whether it has chosen a card that is not yet revealed. That card still counts as held.
    has_chosen: bool = False
    #: The slots that it has dug and not yet examined.
    front: tuple[int, ...] = ()
    #: How many pieces of each layer its tent holds, oldest layer first.
    tent_layers: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    #: Its points: the sum of the three below.
    score: int = 0
    earth: int = 0
    construction: int = 0
    bonus: int = 0


class Turn(NamedTuple):
    """The turn that is being carried out."""

    colour: str
    card: int
    #: Actions left in a dig turn, or new pieces left under the "pieces" budget. 0 when publishing.
    actions_left: int
    #: The slots dug or examined in this turn.
    handled: tuple[int, ...] = ()


class Board(NamedTuple):
    """Everything public that changes during a game. `View` documents the fields."""

    round: int
    phase: str
    waiting: tuple[str, ...]
    order: tuple[tuple[str, int], ...]
    turn: Turn | None
    players: tuple[Player, ...]
    buried: tuple[int, ...]
    free: tuple[int, ...]
    placed: tuple[str, ...]
    reserve_left: int


class Secrets(NamedTuple):
    """What one seat alone knows."""

    #: Its cards, those from the reserve included, lowest first.
    hand: tuple[int, ...] = ()
    #: The pieces in its tent, sorted.
    tent: tuple[str, ...] = ()
    #: The card that it has chosen, until the reveal.
    chosen: int | None = None


class Event(NamedTuple):
    """One move as a seat saw it. A field is None where it doesn't apply or is a secret."""

    round: int
    colour: str
    #: The move's kind: "play", "dig", "examine", "stop" or "publish".
    kind: str
    #: Secret: the card chosen by a "play", or drawn after a "publish".
    card: int | None = None
    #: On the last "play" of a round: everyone's (colour, card), in turn order.
    order: tuple[tuple[str, int], ...] | None = None
    #: The slot dug or examined.
    slot: int | None = None
    #: Secret: the piece that an "examine" turned up.
    piece: str | None = None
    #: The pieces that a "publish" laid, what they scored, and whether a card was drawn.
    pieces: tuple[str, ...] | None = None
    score: Score | None = None
    drew: bool | None = None

    def public(self) -> "Event":
        """This move as the other seats saw it."""
        if self.card is None and self.piece is None:
            return self
        return Event(
            self.round,
            self.colour,
            self.kind,
            order=self.order,
            slot=self.slot,
            pieces=self.pieces,
            score=self.score,
            drew=self.drew,
        )

    def to_dict(self) -> dict[str, Any]:
        """The event as JSON holds it, without the fields that are None."""
        data = {name: value for name, value in self._asdict().items() if value is not None}
        if self.score is not None:
            data["score"] = self.score.to_dict()
        return data

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Event":
        """The inverse of `to_dict`, once every list has been made a tuple."""
        if "score" not in data:
            return cls(**data)
        lots = tuple(Lot(**lot) for lot in data["score"]["lots"])
        return cls(**{**data, "score": Score(**{**data["score"], "lots": lots})})
