"""Random four-player playouts in moves a second: `python benchmarks/playouts.py`.

The peer is OpenSpiel's hearts (the dependency group `benchmarks`), by both of its all-C++ routes.

A move of Troia is a line of its record: a card, a dig, an examination, a stop or a publication.
Faces and reserve cards are drawn in the timed part, but don't count as moves. A move of hearts
is any action applied, so each card that chance deals counts too.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import numpy as np
import pyspiel

from troia import Game, bots, playouts
from troia.kernel.random_play import finish_at_random, with_room
from troia.kernel.state import as_seed, from_view
from troia.mass_play import usable_cores

DEALS, GAMES_PER_DEAL = 4, 100_000
OPENINGS = [Game.new(4, seed) for seed in range(DEALS)]
HEARTS = pyspiel.load_game("hearts")
PEAK_MEMORY = """
import re, sys, troia
result = troia.playouts(troia.Game.new(4, 0).view("red"), int(sys.argv[1]), seed=1).nbytes
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024, result)
"""


def kernel_moves() -> int:
    """The moves that `kernel` makes: the same games again, by the function that counts them."""
    scores = np.empty((GAMES_PER_DEAL, 4), np.int16)
    starts = [with_room(from_view(game.view("red"))) for game in OPENINGS]
    return sum(finish_at_random(states, as_seed(1), 0, scores) for states in starts)


def kernel(moves: int, threads: int) -> int:
    """The public `playouts`, from a new game to its end."""
    for game in OPENINGS:
        playouts(game.view("red"), GAMES_PER_DEAL, seed=1, threads=threads)
    return moves


def core() -> int:
    """The `random` bot on the readable core."""
    seats = dict.fromkeys(OPENINGS[0].colours, bots.get("random", seed=1))
    return sum(len(bots.finish(game, seats).moves) for game in OPENINGS * 5)


def hearts_by_bots() -> int:
    """Whole games, the deal included, each in one call to C++ with its own random bots."""
    seats, moves = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)], 0
    for seed in range(5000):
        state = HEARTS.new_initial_state()
        pyspiel.evaluate_bots(state, seats, seed)
        moves += state.move_number()
    return moves


def hearts_by_rollouts() -> int:
    """The rollouts of OpenSpiel's own search, in one call. That can't start before the deal."""
    state: Any = HEARTS.new_initial_state()
    chance, rollouts = np.random.default_rng(1), 5000
    state.apply_action(1)  # Pass to the left, so that every game has 12 passes and 52 plays.
    while state.is_chance_node():
        state.apply_action(chance.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    root = pyspiel.MCTSBot(HEARTS, evaluator, 2.0, 2, 100, False, 1, False).mcts_search(state)
    return int(root.explore_count) * rollouts * (12 + 52)


def rate(run: Callable[[], int], clock: Callable[[], float]) -> float:
    """Moves a second."""
    start = clock()
    return run() / (clock() - start)


def report_speed(rounds: int) -> None:
    """Every engine runs once in each round, so that all meet the same noise."""
    moves = kernel_moves()
    one_core, both = partial(kernel, moves, 1), partial(kernel, moves, 2)
    engines: dict[str, Callable[[], int]] = {
        "Troia, kernel": one_core,
        "Troia, readable core": core,
        "OpenSpiel hearts, evaluate_bots": hearts_by_bots,
        "OpenSpiel hearts, RandomRolloutEvaluator": hearts_by_rollouts,
    }
    rates: dict[str, list[float]] = {name: [] for name in engines}
    gains = []
    for _ in range(rounds):
        for name, run in engines.items():
            rates[name].append(rate(run, time.thread_time))
        gains.append(rate(both, time.perf_counter) / rate(one_core, time.perf_counter))
    print(f"Moves a second of one core's time: median of {rounds} rounds (least to most)")
    for name, found in rates.items():
        print(f"  {name:42}{median(found):13,.0f}  ({min(found):,.0f} to {max(found):,.0f})")
    own, readable, *peers = map(median, rates.values())
    print(f"A playout has {moves / DEALS / GAMES_PER_DEAL:.0f} moves.")
    print(f"Kernel: {own / max(peers):.1f} times OpenSpiel's faster route, ", end="")
    print(f"{own / readable:,.0f} times the core")
    print(f"Two threads, by the wall clock, with {usable_cores()} cores: ", end="")
    print(f"{median(gains):.2f} times one ({min(gains):.2f} to {max(gains):.2f})")


def report_memory() -> None:
    """The peak of a fresh process, at two sizes."""
    for games in (300_000, 3_000_000):
        output = subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, str(games)])
        peak, result = (int(number) / 1e6 for number in output.split())
        print(f"{games:9,} playouts: {peak - result:.1f} MB at the peak, ", end="")
        print(f"besides {result:.1f} MB of scores")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    report_speed(parser.parse_args().rounds)
    if sys.platform == "linux":
        report_memory()


if __name__ == "__main__":
    main()
