"""Matches between the bots: `python -m benchmarks.strength [A:B:PLAYERS ...]`.

One A plays against Bs in every other seat, and takes each seat in turn on each deal. A bot is a
name or name@effort; `greedy` is the simple policy that the curator plays out its games with.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import perf_counter, process_time

from troia import Game, Move, View, bots
from troia.bots import curator

MATCHES = [
    "curator:student:2",
    "professor@2000:greedy:2",
    "professor@2000:greedy:4",
    "professor@300:curator:2",
    "professor@1000:curator:4",
]


class Entrant:
    """A bot that notes its longest decision."""

    def __init__(self, spec: str, seed: int) -> None:
        name, _, effort = spec.partition("@")
        self.bot = None if name == "greedy" else bots.get(name, seed, int(effort or 0) or None)
        self.chance = Random(seed)
        self.longest = 0.0

    def choose(self, view: View) -> Move:
        start = process_time()
        move = self.bot.choose(view) if self.bot else curator.greedy(view, self.chance)
        self.longest = max(self.longest, process_time() - start)
        return move


def play_deal(own: str, other: str, players: int, deal: int) -> tuple[float, float, float]:
    """Over one deal's games: the share of wins, the mean lead, and the longest decision."""
    start, wins, leads, longest = Game.new(players, deal), [], [], 0.0
    for seat in start.colours:
        seats = {c: Entrant(own if c == seat else other, deal) for c in start.colours}
        game = bots.finish(start, seats)
        wins.append((seat in game.winners) / len(game.winners))
        leads.append(game.scores[seat] - fmean(p for c, p in game.scores.items() if c != seat))
        longest = max(longest, seats[seat].longest)
    return fmean(wins), fmean(leads), longest


def interval(samples: tuple[float, ...], scale: float = 1) -> str:
    """The mean and its 95% interval. A deal is one sample, since its games are related."""
    spread = 1.96 * stdev(samples) / len(samples) ** 0.5
    return f"{scale * fmean(samples):.1f} +- {scale * spread:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", default=MATCHES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers, initializer=bots.warm_up) as pool:
        for match in options.matches:
            own, other, players = match.split(":")
            start, deals = perf_counter(), range(options.games // int(players))
            results = pool.map(partial(play_deal, own, other, int(players)), deals)
            wins, leads, longest = zip(*results, strict=True)
            print(
                f"{match:30} wins {interval(wins, 100)}%, leads by {interval(leads)} points; "
                f"longest decision {max(longest):.2f} s; match {perf_counter() - start:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
