"""Ids and tokens that can't be guessed."""

import hashlib
import re
import secrets

ID_PATTERN = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    """A name for a table or a person: 96 random bits."""
    return secrets.token_hex(12)


def new_token() -> str:
    """A secret of 192 random bits."""
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """What is stored of a token. It is random and long, so it needs no salt or slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
