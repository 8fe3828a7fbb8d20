"""What to say when a library of an extra is missing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """Its message has the command that installs the extra."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Put this around the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        # Named in full, since play.py keeps Troia in an environment that isn't on the PATH.
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        command = f'{python} -m pip install "troia[{extra}]"'
        message = f"this needs {error.name}, from Troia's {extra} extra. Install it: {command}"
        raise MissingExtra(message, name=error.name) from None
