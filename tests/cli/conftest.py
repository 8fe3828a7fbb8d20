import os
import subprocess
import sys

import pytest


@pytest.fixture
def troia(tmp_path):
    """Runs the command in an empty folder. No call may end in a traceback."""

    def run(*arguments, encoding="utf-8"):
        done = subprocess.run(
            [sys.executable, "-m", "troia", *arguments],
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": encoding},
            capture_output=True,
            encoding=encoding,
            timeout=120,
        )
        assert "Traceback" not in done.stderr
        return done

    return run
