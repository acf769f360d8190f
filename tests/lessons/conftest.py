"""Fixtures for lessons: the commands in this process, real hooks, and a pair of clones."""

import json
from contextlib import chdir

import pytest

from tests.support.sandbox import Sandbox
from uxhooks.cli.app import run


@pytest.fixture
def lesson(capsys):
    """Run a `lesson` command in a sandbox without starting Python again, and return its JSON."""

    def command(sandbox, *args):
        capsys.readouterr()
        with chdir(sandbox.path):
            assert run(["lesson", *args, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return command


@pytest.fixture
def earned(repo, lesson):
    """The id of a lesson that is confident enough to promote."""
    added = lesson(repo, "add", "No blinking", "--lesson", "Keep text still.", "--verified")
    return added["id"]


@pytest.fixture
def hooked(repo):
    repo.ux("init")
    repo.git("add", "-A")
    repo.commit("Set up")
    return repo


@pytest.fixture
def clone(repo, make_repo, tmp_path):
    """Push the repository as it is now, and clone it."""

    def make():
        origin = make_repo("origin.git", "--bare")
        repo.git("remote", "add", "origin", origin.path)
        repo.git("add", "-A")
        repo.commit("Share")
        repo.git("push", "-q", "--no-verify", "origin", "main")
        repo.git("clone", "-q", origin.path, tmp_path / "clone")
        return Sandbox(tmp_path / "clone")

    return make
