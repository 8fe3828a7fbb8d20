"""The file from which a tournament resumes: a line for its settings, then a line a game."""

import errno
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from troia.arena.referee import Fault
from troia.arena.tournament import Result, Tournament
from troia.core.cards import COLOURS

FILE_NAME = "arena.jsonl"
FORMAT = "troia-arena"

_OPENING = json.dumps({"format": FORMAT})[:-1].encode()
#: Each setting, and what a person calls it.
_SETTINGS = {
    "troia": "Troia",
    "bots": "--bots",
    "players": "--players",
    "seed": "--seed",
    "rules": "--rule",
    "move_time": "--move-time",
}


class JournalError(Exception):
    """The folder can't be used for this run, and was left as it was."""


class Journal:
    """Held by one run at a time. The system frees it however that run ends."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._file = (folder / FILE_NAME).open("a+b")
        try:
            _lock(self._file)
            self._settings = self._read_settings()
        except BaseException:
            self.close()
            raise

    @property
    def seed(self) -> int | None:
        """That of the tournament that it holds, if any."""
        return self._settings.get("seed")

    def resume(self, tournament: Tournament, digests: Sequence[str]) -> Iterator[Result]:
        """The games played so far, in order. Read them all before adding any."""
        # Slow to load, and every command loads this module.
        from importlib.metadata import version

        settings = {
            "format": FORMAT,
            "troia": version("troia"),
            "bots": [spec.name for spec in tournament.specs],
            "players": tournament.players,
            "seed": tournament.seed,
            "rules": tournament.rules._asdict(),
            "move_time": tournament.move_seconds,
            "code": list(digests),
        }
        end, number = self._file.tell(), 0
        for line in self._file:
            if not line.endswith(b"\n"):
                break
            if not number:
                self._check(settings)
            end, number = end + len(line), number + 1
            yield _result(line, number, tournament.players)
        # This drops a half-written line, or the settings of a run that finished no game.
        self._file.truncate(end if number else 0)
        if not number:
            self._write(settings)

    def add(self, result: Result) -> None:
        """Keep the next game's result."""
        forfeit = {"forfeit": result.fault._asdict()} if result.fault else {}
        self._write({"game": result.game, "scores": result.scores, **forfeit})

    def close(self) -> None:
        """Let another run have it."""
        self._file.close()

    def _write(self, line: dict[str, Any]) -> None:
        self._file.write(json.dumps(line).encode() + b"\n")
        self._file.flush()

    def _read_settings(self) -> dict[str, Any]:
        self._file.seek(0)
        line = self._file.readline()
        if not line.endswith(b"\n") and _OPENING.startswith(line[: len(_OPENING)]):
            return {}
        try:
            settings: dict[str, Any] = json.loads(line)
            if settings["format"] == FORMAT and type(settings["seed"]) is int:
                return settings
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise JournalError(f"its {FILE_NAME} is not a tournament of Troia; choose another folder")

    def _check(self, settings: dict[str, Any]) -> None:
        for key, label in _SETTINGS.items():
            if (before := self._settings.get(key)) != settings[key]:
                raise JournalError(
                    f"its games were played with {label} {_shown(before)}, "
                    f"not {_shown(settings[key])}; choose another folder"
                )
        if (before := self._settings.get("code")) != settings["code"]:
            digests = zip(settings["bots"], settings["code"], strict=True)
            changed = next((name for name, new in digests if new not in str(before)), "a bot")
            raise JournalError(
                f"the code of {changed} has changed since its games were played; "
                "choose another folder"
            )


def _shown(setting: object) -> str:
    if isinstance(setting, dict):
        return ",".join(f"{rule}={str(value).lower()}" for rule, value in setting.items())
    return ",".join(map(str, setting)) if isinstance(setting, list) else str(setting)


def _result(line: bytes, number: int, players: int) -> Result:
    try:
        data = json.loads(line)
        scores = tuple(data["scores"])
        fault = Fault(**data["forfeit"]) if "forfeit" in data else None
        if (
            data["game"] == number
            and len(scores) == players
            and all(type(score) is int and 0 <= score < 1000 for score in scores)
            and (fault is None or fault.colour in COLOURS[:players])
        ):
            return Result(number, scores, fault)
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise JournalError(
        f"line {number + 1} of its {FILE_NAME} is damaged; "
        "delete from that line on to play those games again"
    )


def _lock(file: IO[bytes]) -> None:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            raise JournalError("another run is using this folder") from None
        raise
