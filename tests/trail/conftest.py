"""Repositories with the trail's hooks wired."""

import pytest

from tests.trail.workspace import Workspace


@pytest.fixture
def work(repo):
    """On `topic`, one untracked commit after `main` began."""
    return Workspace(repo.path).start()


@pytest.fixture
def origin(work, make_repo):
    """A bare remote that has `main`."""
    remote = make_repo("origin.git", "--bare")
    work.git("remote", "add", "origin", remote.path)
    work.git("push", "-q", "--no-verify", "origin", "main")
    return remote


@pytest.fixture
def one_second(monkeypatch):
    """Every commit has the same time, as a quick script's may, so equal commits have one SHA."""
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_DATE", "2030-01-01T00:00:00Z")
