"""Jobs for workers, and a way to see that processes have ended."""

import os
import sys
import time
from contextlib import suppress

import psutil


def slower_first(number):
    time.sleep(0.2 if number == 0 else 0)
    return number, os.getpid(), "numba" in sys.modules


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return mark.name


def hang(_):
    print(os.getpid(), flush=True)
    time.sleep(600)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True
