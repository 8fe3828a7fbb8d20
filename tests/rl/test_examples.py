import subprocess
import sys

from examples.ismcts import Ismcts
from tests.games import ROOT, flat_game, play
from troia import Game, bots
from troia.files import read_record


def test_the_pettingzoo_loop_plays_a_game_and_saves_it(tmp_path):
    command = [sys.executable, ROOT / "examples" / "pettingzoo_loop.py", tmp_path / "game.json"]
    output = subprocess.check_output(command, text=True)
    game = read_record((tmp_path / "game.json").read_bytes())
    assert game.is_over
    for colour, score in game.scores.items():
        assert f"{colour}: {score} points" in output


def test_ismcts_plays_a_whole_game():
    seats = {"red": bots.get("random", seed=1), "blue": Ismcts(seed=1, effort=1)}
    game = bots.finish(Game.new(2, seed=1), seats)
    assert any(move.pieces for move in game.moves if move.colour == "blue")


def test_ismcts_repeats_with_a_seed_and_need_not_wait_for_its_rival():
    view = Game.new(2, seed=1).view("blue")
    moves = [Ismcts(seed, effort=3).choose(view) for seed in (1, 2, 3, 1, 2, 3)]
    assert moves[:3] == moves[3:]
    assert len(set(moves)) > 1
    assert set(moves) <= set(view.legal_moves())


def test_ismcts_finds_the_publication_that_wins():
    game = flat_game(
        "red play 17, blue play 2, red dig 3, red examine 3, red stop",
        "blue dig 2, blue examine 2, blue dig 4, blue examine 4, blue stop",
    )
    for red, blue in zip((64, 57, 56, 49, 48, 41), (63, 58, 55, 50, 47, 42), strict=True):
        game = play(game, f"red play {red}, blue play {blue}")
        while game.board.phase == "publish":
            game = game.play(f"{game.waiting[0]} publish")
    game = play(game, "red play 40, blue play 39, red publish 1b1")
    # Red has 2 points, and neither of blue's pieces beats that alone.
    assert str(Ismcts(seed=1, effort=50).choose(game.view("blue"))) == "blue publish 1a3 1b2"
