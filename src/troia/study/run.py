"""Playing a study's games."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from random import Random
from typing import NamedTuple

from troia import bots
from troia.arena.spread import spread
from troia.bots.specs import Spec
from troia.core.game import Game
from troia.study.figures import Facts, Figures
from troia.study.plan import Plan, Setting


class _Job(NamedTuple):
    setting: Setting
    deal: int
    is_duel: bool


def run(
    plan: Plan,
    advance: Callable[[int], None],
    workers: int | None = None,
    scheduler: str | None = None,
) -> list[Figures]:
    """Each setting's figures. `advance` is told how many more games are over."""
    found = {setting: Figures(setting) for setting in plan.settings}
    compiled = plan.bot.compiled or plan.weaker.compiled
    results = spread(
        partial(_play, plan), _jobs(plan), workers=workers, scheduler=scheduler, compiled=compiled
    )
    with closing(results):
        for job, result in zip(_jobs(plan), results, strict=True):
            if isinstance(result, Facts):
                found[job.setting].add(result)
            else:
                found[job.setting].stronger_wins.add(*result)
            advance(job.setting.players if job.is_duel else 1)
    return list(found.values())


def _jobs(plan: Plan) -> Iterator[_Job]:
    for setting in plan.settings:
        yield from (_Job(setting, deal, False) for deal in range(plan.games))
        yield from (_Job(setting, deal, True) for deal in range(plan.duel_deals(setting)))


def _play(plan: Plan, job: _Job) -> Facts | list[float]:
    """A game between equals, or the stronger bot's share of the win from each seat."""
    # Every setting gets the same deals, so that a difference comes from the rules.
    chance = Random(f"{plan.seed} {job.deal}")
    start = job.setting.deal(chance)
    if not job.is_duel:
        return Facts.of(_finish(start, [plan.bot] * job.setting.players, chance))
    shares = []
    for seat in start.colours:
        game = _finish(
            start, [plan.bot if c == seat else plan.weaker for c in start.colours], chance
        )
        shares.append((seat in game.winners) / len(game.winners))
    return shares


def _finish(start: Game, specs: Sequence[Spec], chance: Random) -> Game:
    seated = [bots.get(spec.target, chance.getrandbits(64), spec.effort) for spec in specs]
    return bots.finish(start, dict(zip(start.colours, seated, strict=True)))
