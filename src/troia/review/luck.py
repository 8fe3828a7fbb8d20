"""What the faces that each player turned up were worth, against what could have been there."""

from statistics import fmean

from troia.core.cards import is_publication
from troia.core.game import Game
from troia.core.pieces import LAYER, NEIGHBOURS, PIECES, VALUE, in_layer
from troia.core.rules import PIECES_PER_PUBLICATION
from troia.core.scoring import largest_groups


def luck(game: Game) -> dict[str, float]:
    """Each colour's luck in points.

    A face is equally likely to be any of its layer that nobody has examined, whatever the players
    do. So each term, and with it the sum, averages zero.
    """
    points = dict.fromkeys(game.colours, 0.0)
    position, face_down = game.rewind(0), list(PIECES)
    for move, event in zip(game.moves, game.events, strict=True):
        if event.piece is not None:
            worth = _worth(position, move.colour, in_layer(face_down, LAYER[event.piece]))
            points[move.colour] += worth[event.piece] - fmean(worth.values())
            face_down.remove(event.piece)
        position = position.play(move)
    return points


def _worth(game: Game, colour: str, pieces: tuple[str, ...]) -> dict[str, int]:
    """For each piece of one layer: its value, and a point for each join to the tent."""
    hand, tent, _ = game.secrets[game.colours.index(colour)]
    if not any(map(is_publication, hand)):
        return dict.fromkeys(pieces, 0)
    in_place = largest_groups(game.board.placed)[LAYER[pieces[0]] - 1]
    joinable = set(tent) if in_place < PIECES_PER_PUBLICATION else set()
    return {piece: VALUE[piece] + len(joinable.intersection(NEIGHBOURS[piece])) for piece in pieces}
