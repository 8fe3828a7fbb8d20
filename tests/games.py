"""Games for tests to start from."""

import json
from pathlib import Path

from troia import Game, bots
from troia.core.cards import RESERVE
from troia.core.deal import Deal, Slot
from troia.core.pieces import LAYER, PIECES
from troia.core.rules import Rules

ROOT = Path(__file__).parent.parent
#: Records of version 1 and their results, from a separate implementation. Never rewrite them.
CASES = ROOT / "tests" / "cases"


def case(name="two-players.json"):
    return json.loads((CASES / name).read_bytes())


def flat_game(*moves, players=2, **rules):
    """A game whose slots hold the pieces in order, all free but slot 0, which lies under 1."""
    mound = tuple(
        Slot(LAYER[piece], 0, 0, 0, (0,) if slot == 1 else ()) for slot, piece in enumerate(PIECES)
    )
    names = ["Red", "Blue", "Green", "Yellow"][:players]
    return play(Game.from_deal(Deal(mound, PIECES, RESERVE), Rules(**rules), names), *moves)


def play(game, *moves):
    """Each argument is one move, or several with commas between them."""
    for line in moves:
        for move in line.split(","):
            game = game.play(move)
    return game


def positions(game, *names, seed=0, effort=None):
    """`game`, and the game after each move of bots that play it to its end."""
    seats = {
        colour: bots.get(names[seat % len(names)], seed, effort)
        for seat, colour in enumerate(game.colours)
    }
    yield game
    while not game.is_over:
        # Seats choose their cards in varying order.
        colour = game.waiting[(seed + len(game.moves)) % len(game.waiting)]
        game = game.play(seats[colour].choose(game.view(colour)))
        yield game
