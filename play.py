"""Play Troia: `python play.py`. The first run installs it in .venv. Arguments go to `troia`."""

import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare(with_checks=False)
    # -P keeps files of the current folder from shadowing the libraries.
    bootstrap.hand_over(bootstrap.PYTHON, "-P", "-m", "troia", *sys.argv[1:])
