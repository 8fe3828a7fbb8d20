"""What each legal move does to a state. Faces and drawn cards are inputs, as in the core."""

from troia.core.rules import ACTIONS_PER_TURN
from troia.kernel.bits import count, highest, lowest
from troia.kernel.compiler import inline
from troia.kernel.layers import LAYER_OF, MASK, OUT_OF_REACH, largest, lots, value
from troia.kernel.state import CHOOSING, DEPTH_BITS, DIGGING, OVER, PUBLICATIONS, PUBLISHING, State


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
def _spend_action(s: State, slot: int) -> None:
    if s.by_piece:
        s.left -= 1 & ~(s.handled >> slot)
        s.handled |= 1 << slot
        if not s.left and not s.front[s.seat] & s.handled:
            next_turn(s)
    else:
        s.left -= 1
        if not s.left:
            next_turn(s)


@inline
def dig(s: State, slot: int) -> None:
    """Move a free slot in front of the tent."""
    # Subtract one from the depth of every slot that it covered, all at once and with no branch.
    borrow, covered = s.covers[slot], 0
    for bit in range(DEPTH_BITS):
        s.depth[bit] ^= borrow
        borrow &= s.depth[bit]
        covered |= s.depth[bit]
    s.buried ^= 1 << slot
    s.free = s.buried & ~covered
    s.front[s.seat] |= 1 << slot
    _spend_action(s, slot)


@inline
def examine(s: State, slot: int, piece: int) -> None:
    """Move a slot into the tent, where it turns out to be `piece`."""
    s.front[s.seat] ^= 1 << slot
    s.face_down ^= 1 << piece
    s.tent[s.seat] |= 1 << piece
    _spend_action(s, slot)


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
