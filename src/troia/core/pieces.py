"""The six puzzles. A piece is its name: layer, column and row, as in `2b1`."""

from collections.abc import Iterable

# `#` is construction, `.` is earth, a blank is no piece. Oldest layer first.
PLANS = (
    (".#. ", "##. ", ".#. "),
    (" ## ", ".##.", "..#."),
    (".#..", "#.#.", " .# "),
    (".##.", "#..#", " ##."),
    ("#.#.", ".#..", "#.##"),
    (".##.", ".#..", "#..#"),
)
LAYERS = (1, 2, 3, 4, 5, 6)
EARTH, CONSTRUCTION = 1, 2

#: What each piece scores.
VALUE = {
    f"{layer}{'abcd'[column]}{row + 1}": CONSTRUCTION if plan[row][column] == "#" else EARTH
    for layer, plan in zip(LAYERS, PLANS, strict=True)
    for column in range(4)
    for row in range(3)
    if plan[row][column] != " "
}
#: All 64 pieces, sorted, so oldest layer first.
PIECES = tuple(VALUE)
LAYER = {piece: int(piece[0]) for piece in PIECES}


def _touch(one: str, other: str) -> bool:
    steps = abs(ord(one[1]) - ord(other[1])) + abs(ord(one[2]) - ord(other[2]))
    return one[0] == other[0] and steps == 1


#: The pieces that share an edge with each piece.
NEIGHBOURS = {piece: tuple(other for other in PIECES if _touch(piece, other)) for piece in PIECES}


def in_layer(pieces: Iterable[str], layer: int) -> tuple[str, ...]:
    """Those of `pieces` that belong to `layer`, in the order given."""
    return tuple([piece for piece in pieces if LAYER[piece] == layer])


def groups(pieces: Iterable[str]) -> list[tuple[str, ...]]:
    """Split `pieces` into the groups that are joined edge to edge, each sorted."""
    left = set(pieces)
    found = []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for piece in group:
            joined = left.intersection(NEIGHBOURS[piece])
            left -= joined
            group.extend(joined)
        found.append(tuple(sorted(group)))
    return found
