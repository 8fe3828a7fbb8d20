"""`playouts`: many games from one view. NumPy and numba load only when it is called."""

import operator
import os
from random import SystemRandom
from typing import TYPE_CHECKING

from troia.core.view import View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

#: Games that a thread takes at a time: enough to hide the hand-over, few enough to share well.
BATCH = 2048


def playouts(
    view: View, games: int = 1000, seed: int | None = None, *, threads: int | None = None
) -> "NDArray[np.int16]":
    """Final scores, a row a game and a column a seat.

    Each game re-deals what `view` hides, and is finished by the `random` bot's policy in every
    seat. All cores are used unless `threads` is given; the result is the same either way.
    """
    if operator.index(games) < 0:
        raise ValueError(f"games must be 0 or more, not {games}")
    if threads is not None and threads < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    from concurrent.futures import ThreadPoolExecutor

    import numpy as np

    from troia.kernel.random_play import finish_at_random, with_room
    from troia.kernel.state import as_seed, from_view

    states, scores = from_view(view), np.empty((games, len(view.players)), np.int16)
    mixed = as_seed(SystemRandom().getrandbits(64) if seed is None else operator.index(seed))
    batches = iter(range(0, games, BATCH))

    def work() -> None:
        own = with_room(states)
        for first in batches:
            finish_at_random(own, mixed, first, scores[first : first + BATCH])

    helpers = min(threads or usable_cores(), -(-games // BATCH)) - 1
    with ThreadPoolExecutor(max(1, helpers)) as pool:
        jobs = [pool.submit(work) for _ in range(helpers)]
        try:
            work()
        finally:
            # After Ctrl+C, leave the other threads nothing more to do.
            for _ in batches:
                pass
    for job in jobs:
        job.result()
    return scores


def usable_cores() -> int:
    """How many cores this process may run on."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
