"""A worker process: it calls what the server sends on standard input, one job at a time."""

import ctypes
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

#: Each message is its length in this many bytes, and then a pickle.
HEADER_BYTES = 4
_NICENESS = 10
_PR_SET_PDEATHSIG = 1
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def framed(message: object) -> bytes:
    """A message as it travels, in either direction."""
    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_BYTES) + body


def main() -> None:
    """Answer each (function, arguments) with (True, result) or (False, traceback)."""
    _defer_to_the_server()
    # Whatever a job prints goes to the log, and not among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), jobs), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            answers.write(framed(_outcome(jobs.get())))
            answers.flush()
    os._exit(0)


def _defer_to_the_server() -> None:
    # Ctrl+C reaches the whole terminal, and it is for the server to end its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
    if sys.platform == "linux":
        # This ends even a worker that is too stuck to notice the end of its input.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _listen(server: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    while header := server.read(HEADER_BYTES):
        jobs.put(server.read(int.from_bytes(header)))
    # However the server ended, its end of the pipe is closed. Don't finish the job.
    os._exit(0)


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
