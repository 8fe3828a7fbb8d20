"""What every bot promises."""

import subprocess
import sys

import pytest

from tests.games import flat_game, positions
from troia import Game, View, bots


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_move_depends_only_on_the_seed_and_the_view(name):
    history = list(positions(Game.new(3, seed=4), name, seed=5, effort=100))
    for before, after in zip(history[::7], history[1::7], strict=False):
        view = View.from_json(before.view(after.moves[-1].colour).to_json())
        assert bots.get(name, seed=5, effort=100).choose(view) == after.moves[-1]


@pytest.mark.parametrize("name", bots.NAMES)
def test_another_seed_plays_another_game(name):
    game = Game.new(seed=4)
    one, other = (list(positions(game, name, seed=seed, effort=50))[-1] for seed in (2, 4))
    assert one.moves != other.moves


@pytest.mark.parametrize("name", bots.NAMES)
@pytest.mark.parametrize("seat", ["red", None])
def test_a_bot_with_no_move_to_make_says_so(name, seat):
    with pytest.raises(ValueError, match="no move to make"):
        bots.get(name).choose(flat_game("red play 17").view(seat))


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'dean'.*student"):
        bots.get("dean")


def test_playing_in_python_loads_only_the_standard_library():
    script = """
import sys
before = set(sys.modules)
from troia import Game, bots
bots.finish(Game.new(), {"red": bots.get("random"), "blue": bots.get("student")})
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["troia"]
