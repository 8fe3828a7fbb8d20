"""Sets up .venv for play.py and check.py, with nothing but the standard library.

This file must still load on an old Python, to find a newer one or say that it needs one.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

NO_PIP = """\
This Python comes without pip, so Troia's libraries can't be installed.
On Debian or Ubuntu, run: sudo apt install python3-venv
Without root, put uv on your PATH: https://docs.astral.sh/uv/
Then run this command again."""


def prepare(with_checks: bool) -> None:
    """Install Troia in .venv, and the tools that check it if asked, unless that is done."""
    _require_recent_python()
    project = (ROOT / "pyproject.toml").read_bytes()
    if not _succeeds(PYTHON, "-c", ""):
        _make_venv()
    # An installation is also lost when the checkout is moved, or the system's Python upgraded.
    version = subprocess.check_output([PYTHON, "-c", "import sys; print(sys.version_info[:2])"])
    wanted = hashlib.sha256(project + os.fsencode(ROOT) + version).hexdigest()
    stamp = VENV / ("troia-checks.stamp" if with_checks else "troia.stamp")
    unfinished = VENV / "troia-installing.stamp"
    if stamp.exists() and stamp.read_text() == wanted and not unfinished.exists():
        return
    print("Installing Troia's libraries in .venv. Later starts skip this.", file=sys.stderr)
    # An interrupted installer may have left half a package that looks whole.
    repair = unfinished.exists()
    unfinished.touch()
    try:
        troia = [".[all]", *_check_tools(project)] if with_checks else ["."]
        # Where Python keeps no bytecode of its own accord, every start would compile the libraries.
        options = ["--compile"] if os.environ.get("PYTHONDONTWRITEBYTECODE") else []
        # pip is for the command that Troia gives when an extra is missing.
        _install([*options, "-e", *troia, "pip"], repair)
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run the same command again to finish installing.")
    for done in {stamp, VENV / "troia.stamp"}:
        done.write_text(wanted)
    unfinished.unlink()


def hand_over(*command: str | Path) -> NoReturn:
    """Let `command` take this process's place, with its signals and its exit status."""
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue  # The child gets Ctrl+C too, and stops in its own time.


def _require_recent_python() -> None:
    if sys.version_info >= OLDEST_PYTHON:
        return
    for minor in range(20, OLDEST_PYTHON[1] - 1, -1):
        newer = shutil.which(f"python3.{minor}")
        if newer and _succeeds(newer, "-c", ""):
            hand_over(newer, *sys.argv)
    sys.exit(
        f"Troia needs Python 3.{OLDEST_PYTHON[1]} or later, and this is {sys.version.split()[0]}. "
        "Get one from https://www.python.org/downloads/"
    )


def _make_venv() -> None:
    # Without a Python that runs, what is in .venv is of no use to anybody.
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    except OSError as error:
        sys.exit(f"Can't create {VENV}: {error.strerror}. Move Troia to a folder of your own.")


def _check_tools(project: bytes) -> list[str]:
    import tomllib

    return list(tomllib.loads(project.decode())["dependency-groups"]["dev"])


def _install(requirements: list[str], repair: bool) -> None:
    """Try uv, which is several times faster, then pip, which follows more local settings."""
    uv = shutil.which("uv", path=PYTHON.parent) or shutil.which("uv")
    if uv and _install_with_uv(uv, requirements, repair):
        return
    pip = _find_pip()
    if pip is None:
        sys.exit("Installing failed; uv's message is above." if uv else NO_PIP)
    install = [*pip, "install", "--quiet", "--disable-pip-version-check"]
    if not uv and _succeeds(*install, "--only-binary=:all:", "uv"):
        uv = shutil.which("uv", path=PYTHON.parent)
        if uv and _install_with_uv(uv, requirements, repair):
            return
    again = ["--force-reinstall"] if repair else []
    if subprocess.call([*install, *again, *requirements], cwd=ROOT):
        sys.exit("Installing failed. It needs the internet once: connect, then run this again.")


def _install_with_uv(uv: str, requirements: list[str], repair: bool) -> bool:
    options = ["--quiet", "--python", str(PYTHON)]
    again = ["--reinstall"] if repair else []
    try:
        return not subprocess.call(
            [uv, "pip", "install", *options, *again, *requirements], cwd=ROOT
        )
    except OSError:
        return False


def _find_pip() -> list[str] | None:
    own = [str(PYTHON), "-m", "pip"]
    if _succeeds(*own, "--version") or (
        _succeeds(PYTHON, "-m", "ensurepip") and _succeeds(*own, "--version")
    ):
        return own
    # Debian packages ensurepip apart. The system's pip, if there is one, can fill .venv as well.
    system = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    return system if _succeeds(*system, "--version") else None


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False
