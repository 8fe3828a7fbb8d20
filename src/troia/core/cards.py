"""Colours and cards. A card is its number."""

COLOURS = ("red", "blue", "green", "yellow")
RESERVE = tuple(range(21, 37))

_DIG_CARDS = {
    "red": (17, 16, 9, 8, 1),
    "blue": (18, 15, 10, 7, 2),
    "green": (19, 14, 11, 6, 3),
    "yellow": (20, 13, 12, 5, 4),
}
_PUBLICATION_CARDS = {
    "red": (64, 57, 56, 49, 48, 41, 40),
    "blue": (63, 58, 55, 50, 47, 42, 39),
    "green": (62, 59, 54, 51, 46, 43, 38),
    "yellow": (61, 60, 53, 52, 45, 44, 37),
}
# Dig and publication cards kept, by number of players.
_KEPT = {2: (5, 7), 3: (4, 5), 4: (4, 4)}


def is_publication(card: int) -> bool:
    """Whether `card` publishes. Every other card digs."""
    return card > RESERVE[-1]


def starting_hand(colour: str, players: int, full_hands: bool) -> tuple[int, ...]:
    """The cards that `colour` starts with, lowest first."""
    digs, publications = _KEPT[2 if full_hands else players]
    return tuple(sorted(_DIG_CARDS[colour][:digs] + _PUBLICATION_CARDS[colour][:publications]))
