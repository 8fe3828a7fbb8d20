"""Players' names."""

import unicodedata

from troia.core.errors import Refusal

NAME_LIMIT = 60


def check_name(name: object) -> str:
    """Return `name` if it is one short line of text, else refuse it."""
    if (
        not isinstance(name, str)
        or len(name) > NAME_LIMIT
        # Control characters, halves of surrogate pairs, and line breaks.
        or any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in name)
    ):
        raise Refusal(
            "bad_name",
            f"a name must be one line of text, of at most {NAME_LIMIT} characters",
            limit=NAME_LIMIT,
        )
    return name
