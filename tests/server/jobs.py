"""Jobs for real workers, which find this module through PYTHONPATH."""

import os
import signal
import time
from pathlib import Path


def no_warm_up():
    pass


def wait_for(path):
    Path(f"{path}.{os.getpid()}").touch()
    while not Path(path).exists():
        time.sleep(0.01)
    return os.getpid()


def fail_once(path, how):
    if not Path(path).exists():
        Path(path).write_text(str(os.getpid()))
        os.kill(os.getpid(), getattr(signal, how))
    return os.getpid()


def note(path, word):
    print("this must not reach the server as an answer", flush=True)
    with Path(path).open("a") as file:
        file.write(word)
