"""Runs a hook as `python -m uxhooks.hook NAME`."""

from uxhooks.hook import main

if __name__ == "__main__":
    raise SystemExit(main())
