import itertools
import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from tests.arena import jobs
from tests.games import ROOT
from troia import bots
from troia.arena.spread import AHEAD, SpreadError, spread


def test_results_come_in_order_from_few_jobs_at_a_time_and_closing_ends_the_workers():
    endless = itertools.count()
    with closing(spread(jobs.slower_first, endless, workers=2)) as results:
        numbers, workers, compiled = zip(*itertools.islice(results, 20), strict=True)
    assert numbers == tuple(range(20))
    assert next(endless) <= 20 + 2 * AHEAD
    assert len(set(workers)) == 2
    assert all(map(jobs.ended, workers))
    assert not any(compiled)


def test_one_worker_compiles_before_any_job_begins(monkeypatch, tmp_path):
    # A second warm-up would find the folder made, and a job before the first would miss it.
    monkeypatch.setattr(bots, "warm_up", partial(os.mkdir, tmp_path / "kernel"))
    assert list(spread(os.listdir, [tmp_path] * 4, workers=2, compiled=True)) == [["kernel"]] * 4


def test_the_job_of_a_dead_worker_is_done_again(tmp_path):
    assert list(spread(jobs.die_once, [tmp_path, tmp_path / "a"], workers=1))[1:] == ["a"]


def test_a_job_that_ends_every_worker_is_given_up():
    with pytest.raises(SpreadError, match=r"3 workers died.*status 7"):
        list(spread(os._exit, [7], workers=1))


def test_the_error_of_a_job_is_raised():
    with pytest.raises(ValueError, match="seven"):
        list(spread(int, ["7", "seven"], workers=1))


def test_no_worker_outlives_a_killed_parent():
    script = """
from tests.arena.jobs import hang
from troia.arena.spread import spread
list(spread(hang, [0], workers=1))
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stderr=subprocess.PIPE) as run:
        worker = int(run.stderr.readline())
        run.kill()
    assert jobs.eventually(lambda: jobs.ended(worker))
