"""A record from and to bytes, however an editor has saved it."""

import codecs
import json
import re
from typing import Any

from troia.core.errors import InvalidRecord, excerpt
from troia.core.game import Game

#: The largest file, in bytes. A whole game takes about 10,000.
SIZE_LIMIT = 1_000_000
#: The most lists and objects inside one another. A record without `meta` needs 4.
DEPTH_LIMIT = 64

# Byte-order marks, blank space, and the end-of-file marks that some Windows programs add.
_PADDING = "\ufeff \t\r\n\x00\x1a"
# What editing by hand leaves in JSON. Strings are matched too, so that nothing in them is touched;
# one that is never closed matches as well, or each of its quotes would start the search again.
_STRING = r'("[^"\\]*(?:\\.[^"\\]*)*+"?)'
_COMMENT_OR_FENCE = re.compile(_STRING + r"|(?://|#)[^\r\n]*|```\w*")
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*[\]}])")


def read_record(data: bytes) -> Game:
    """Replay the record in `data`, or raise InvalidRecord."""
    if len(data) > SIZE_LIMIT:
        raise InvalidRecord("too_large", "the file is over 1 MB", limit=SIZE_LIMIT)
    record = _parse(_decode(data))
    _check_depth(record)
    return Game.from_record(record)


def write_record(game: Game) -> bytes:
    """The record of `game` in UTF-8, with a line for each slot and each move."""
    fields = []
    for key, value in game.to_record().items():
        if key in ("mound", "moves") and value:
            text = "[\n" + ",\n".join(f"  {_json(item)}" for item in value) + "\n]"
        else:
            text = _json(value)
        fields.append(f'"{key}": {text}')
    # `meta` may hold half a surrogate pair, which UTF-8 can't encode and JSON can escape.
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode(errors="backslashreplace")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            # An incremental decoder drops a last half character, so a cut file is called cut.
            return codecs.getincrementaldecoder(attempt)().decode(data)
        except UnicodeError:
            continue
    raise InvalidRecord("not_text", "not a Troia record: the file is not text")


def _parse(text: str) -> Any:
    text = text.lstrip("\ufeff").rstrip(_PADDING)
    if not text:
        raise InvalidRecord("empty_file", "the file is empty")
    for pattern in (_COMMENT_OR_FENCE, _LAST_COMMA):
        # Blanks keep the line and column of any other fault.
        text = pattern.sub(lambda found: found[1] or " " * len(found[0]), text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _bad_json(text, error) from None


def _bad_json(text: str, error: json.JSONDecodeError) -> InvalidRecord:
    if not text.lstrip().startswith("{"):
        return InvalidRecord("not_a_record", "not a Troia record: the file is not a JSON object")
    never_closed = "}" not in text[error.pos :] and error.msg != "Extra data"
    if never_closed or error.msg.startswith("Unterminated string"):
        return InvalidRecord("cut_short", "the file is cut short: it ends before the record does")
    return InvalidRecord(
        "bad_json",
        f"the JSON is broken at line {error.lineno}, column {error.colno}",
        line=error.lineno,
        column=error.colno,
    )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            name = excerpt(key)
            raise InvalidRecord("duplicate_key", f"the key '{name}' is given twice", key=name)
        found[key] = value
    return found


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise InvalidRecord("huge_number", "the file has a number too long to read") from None


def _check_depth(record: Any) -> None:
    level = [record]
    for _ in range(DEPTH_LIMIT):
        level = [
            item
            for value in level
            if isinstance(value, dict | list)
            for item in (value.values() if isinstance(value, dict) else value)
        ]
    if any(isinstance(value, dict | list) for value in level):
        raise _too_deep()


def _too_deep() -> InvalidRecord:
    return InvalidRecord(
        "too_deep", f"the file is nested more than {DEPTH_LIMIT} levels deep", limit=DEPTH_LIMIT
    )
