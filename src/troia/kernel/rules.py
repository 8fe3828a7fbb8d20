"""What each legal move does to a state. Faces and drawn cards are inputs, as in the core."""

from troia.core.rules import ACTIONS_PER_TURN
from troia.kernel.bits import count, highest, lowest
from troia.kernel.compiler import inline
from troia.kernel.depths import at_depth, lower
from troia.kernel.layers import LAYER_OF, MASK, OUT_OF_REACH, largest, lots, value
from troia.kernel.state import CHOOSING, DIGGING, OVER, PUBLICATIONS, PUBLISHING, State


@inline
def next_turn(s: State) -> None:
    """End a turn, as `stop` does. The next card's turn follows, or a new round."""
    if s.to_come:
        card = highest(s.to_come)
        s.to_come ^= 1 << card
        s.seat = s.owner[card]
        s.phase = PUBLISHING if PUBLICATIONS >> card & 1 else DIGGING
        s.left, s.handled = ACTIONS_PER_TURN, 0
    else:
        waiting = 0
        for seat in range(4):
            waiting |= (s.hand[seat] != 0) << seat
        s.phase, s.waiting, s.seat = CHOOSING, waiting, lowest(waiting)


@inline
def choose(s: State, seat: int, card: int) -> None:
    """Choose a card. It stays in the hand until the last seat's choice reveals them all."""
    s.chosen[seat], s.owner[card] = 1 << card, seat
    s.waiting &= ~(1 << seat)
    if s.waiting:
        s.seat = lowest(s.waiting)
        return
    for other in range(4):
        s.to_come |= s.chosen[other]
        s.hand[other] &= ~s.chosen[other]
        s.chosen[other] = 0
    next_turn(s)


@inline
def diggable(s: State) -> int:
    """The slots that the seat on turn may dig."""
    return s.free if s.left else 0


@inline
def examinable(s: State) -> int:
    """The slots that the seat on turn may examine."""
    return s.front[s.seat] if s.left else s.front[s.seat] & s.handled


@inline
def handle(s: State, slot: int, piece: int) -> bool:
    """Dig a free `slot`, or examine one that turns out to be `piece`. Both are masks of one bit.

    For a dig, `piece` is empty. Gives whether the turn goes on; if not, `next_turn` must follow.
    """
    lower(s.depth, s.covers[lowest(slot & s.free)])
    s.buried &= ~slot
    s.free = s.buried & at_depth(s.depth, 0)
    s.front[s.seat] ^= slot
    s.face_down ^= piece
    s.tent[s.seat] |= piece
    if s.by_piece:
        s.left -= count(slot & ~s.handled)
        s.handled |= slot
        return (s.left | s.front[s.seat] & s.handled) != 0
    s.left -= 1
    return s.left != 0


@inline
def bonus(s: State, pieces: int, layer: int) -> int:
    """The bonus that laying `pieces` would earn on one frame."""
    return count(lots(pieces, layer, s.bonus_from[layer]))


@inline
def bonus_from_after(s: State, pieces: int, layer: int) -> int:
    """The smallest lot that would earn the bonus on one frame, once `pieces` are laid."""
    return min(max(s.bonus_from[layer], largest(s.placed | pieces, layer) + 1), OUT_OF_REACH)


@inline
def publish(s: State, pieces: int, drawn: int) -> None:
    """Lay `pieces`, and take `drawn`: the mask of one card of the reserve, or of none."""
    points, rest = value(pieces), pieces
    while rest:
        layer = LAYER_OF[lowest(rest)]
        rest &= ~MASK[layer]
        points += bonus(s, pieces, layer)
        s.bonus_from[layer] = bonus_from_after(s, pieces, layer)
    s.score[s.seat] += points
    s.placed |= pieces
    s.tent[s.seat] ^= pieces
    s.reserve ^= drawn
    s.hand[s.seat] |= drawn
    s.publications -= 1
    if s.publications:
        next_turn(s)
    else:
        s.phase = OVER
