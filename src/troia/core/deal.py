"""All the chance of a game: how the mound fell, and the order of the reserve."""

import math
from random import Random
from typing import NamedTuple

from troia.core.cards import RESERVE
from troia.core.pieces import LAYER, LAYERS, PIECES, in_layer

SIDE = 100
RADIUS = 280


class Slot(NamedTuple):
    """Where a piece fell. All of this is public; its face is not."""

    layer: int
    x: float
    y: float
    #: Degrees, from +x towards +y.
    angle: float
    #: The earlier slots that this one lies on.
    covers: tuple[int, ...]


class Deal(NamedTuple):
    """A game before its first move."""

    mound: tuple[Slot, ...]
    #: The piece in each slot.
    faces: tuple[str, ...]
    #: The reserve, with the first card to be drawn first.
    reserve: tuple[int, ...]


def shuffle(random: Random) -> Deal:
    """Heap the layers, oldest first, and shuffle the reserve."""
    faces: list[str] = []
    for layer in LAYERS:
        pieces = in_layer(PIECES, layer)
        faces += random.sample(pieces, len(pieces))
    mound: list[Slot] = []
    for piece in faces:
        distance = RADIUS * math.sqrt(random.random())
        bearing = random.random() * math.tau
        x, y = round(distance * math.cos(bearing)), round(distance * math.sin(bearing))
        slot = Slot(LAYER[piece], x, y, random.randrange(90), ())
        covers = tuple(index for index, earlier in enumerate(mound) if overlap(slot, earlier))
        mound.append(slot._replace(covers=covers))
    return Deal(tuple(mound), tuple(faces), tuple(random.sample(RESERVE, len(RESERVE))))


def overlap(one: Slot, other: Slot) -> bool:
    """Whether two squares share any area: they do unless one of their edges separates them."""
    dx, dy = other.x - one.x, other.y - one.y
    if dx * dx + dy * dy >= 2 * SIDE * SIDE:
        return False
    turn = math.radians(other.angle - one.angle)
    reach = SIDE / 2 * (1 + abs(math.cos(turn)) + abs(math.sin(turn)))
    for angle in (one.angle, other.angle):
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        if max(abs(dx * cos + dy * sin), abs(dy * cos - dx * sin)) >= reach - 1e-9:
            return False
    return True


def free_slots(mound: tuple[Slot, ...], buried: tuple[int, ...]) -> tuple[int, ...]:
    """The slots of `buried` that none of the others covers."""
    covered = set[int]().union(*[mound[slot].covers for slot in buried])
    return tuple([slot for slot in buried if slot not in covered])
