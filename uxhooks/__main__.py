"""Runs the command line as `python -m uxhooks`."""

from uxhooks.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
