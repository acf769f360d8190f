"""The places that uxhooks uses outside a project."""

import os


def mirror_path() -> str:
    """The ledger that all of a user's projects share."""
    return os.path.join(os.path.expanduser("~"), ".uxskill", "decisions.jsonl")


def user_cache_dir() -> str:
    """Disposable files that belong to no repository."""
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return os.path.join(base or os.path.join(os.path.expanduser("~"), ".cache"), "uxhooks")
