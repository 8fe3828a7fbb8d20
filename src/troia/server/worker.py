"""A worker process: it calls what the server sends on standard input, one job at a time."""

import ctypes
import os
import pickle
import sys
import traceback
from typing import Any

from troia import processes

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def framed(message: object) -> bytes:
    """A job as it travels."""
    return processes.framed(pickle.dumps(message))


def main() -> None:
    """Answer each (function, arguments) with (True, result) or (False, traceback)."""
    _defer_to_the_server()
    processes.collect_seldom()
    server = processes.Parent()
    while True:
        server.send(pickle.dumps(_outcome(server.receive())))


def _defer_to_the_server() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _outcome(job: bytes) -> tuple[bool, Any]:
    try:
        function, arguments = pickle.loads(job)
        return True, function(*arguments)
    except Exception as error:  # noqa: BLE001 - the server logs it
        # An error's own message may quote a seat's secrets, unless a library is at fault.
        what = repr(error) if isinstance(error, ImportError | OSError) else type(error).__name__
        return False, "".join(traceback.format_tb(error.__traceback__)) + what


if __name__ == "__main__":
    main()
