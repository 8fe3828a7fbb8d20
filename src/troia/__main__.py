"""`python -m troia` is the `troia` command."""

from troia.cli import main

if __name__ == "__main__":
    main()
