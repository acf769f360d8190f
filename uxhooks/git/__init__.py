"""Git access. `Repo` runs plumbing through subprocess, and is light enough for any hook."""

from uxhooks.git.repo import GitError, Repo, find_repo

__all__ = ["GitError", "Repo", "find_repo"]
