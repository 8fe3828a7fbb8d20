"""PettingZoo steps a second, beside its own Connect Four: `python -m benchmarks.adapters`.

Every environment is what its `env()` returns, and runs the same loop: `agent_iter`, `last`, a
random action from the mask, `step`. Resets are timed too. Connect Four needs pygame, from the
dependency group `benchmarks`.
"""

import argparse
import sys
import time
from statistics import median
from typing import Any

from pettingzoo.classic import connect_four_v3

from troia.rl import pettingzoo

PEER = "connect_four_v3"


def rates(env: Any, least: int) -> tuple[float, float]:
    """Steps a second by CPU time and by the wall clock, in whole games, `least` steps or more."""
    steps, cpu, wall = 0, time.process_time(), time.perf_counter()
    while steps < least:
        env.reset()
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(env.action_space(agent).sample(observation["action_mask"]))
            steps += 1
    return steps / (time.process_time() - cpu), steps / (time.perf_counter() - wall)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--steps", type=int, default=5000, help="of each environment in a round")
    options = parser.parse_args()
    envs = {PEER: connect_four_v3.env()}
    envs |= {f"Troia, {players} players": pettingzoo.env(players) for players in (2, 3, 4)}
    for env in envs.values():
        env.reset(seed=1)
        for seed, agent in enumerate(env.agents):
            env.action_space(agent).seed(seed)
    # Every environment runs once in each round, so that all meet the same noise.
    rounds = [
        {name: rates(env, options.steps) for name, env in envs.items()}
        for _ in range(options.rounds)
    ]
    print(f"Steps a second, median of {options.rounds} rounds")
    print(f"{'':18}{'CPU time':>10}{'wall clock':>12}   times {PEER} by CPU time (least to most)")
    slowest = 1.0
    for name in envs:
        cpu, wall = (median(found[name][clock] for found in rounds) for clock in (0, 1))
        ratios = [found[name][0] / found[PEER][0] for found in rounds]
        print(f"{name:18}{cpu:10,.0f}{wall:12,.0f}   {median(ratios):.2f} ", end="")
        print(f"({min(ratios):.2f} to {max(ratios):.2f})")
        slowest = min(slowest, median(ratios))
    if slowest < 1:
        sys.exit(f"Troia is slower than {PEER}")


if __name__ == "__main__":
    main()
