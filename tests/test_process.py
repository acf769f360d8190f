"""Both ways of starting a program give the same outcome, whatever the sizes."""

import os
import sys

import pytest

from uxhooks.base.errors import UsageError
from uxhooks.git import find_repo, process

ECHO = """\
import sys
while chunk := sys.stdin.buffer.read(5000):
    sys.stdout.buffer.write(chunk)
    sys.stderr.buffer.write(chunk.upper())
sys.exit(3)
"""


@pytest.fixture(params=["posix_spawn", "subprocess"])
def either_way(request, monkeypatch):
    monkeypatch.setattr(process, "_CAN_SPAWN", request.param == "posix_spawn")


@pytest.mark.parametrize("data", [b"", b"loaf\n", b"loaf\n" * 200_000], ids=len)
def test_no_full_pipe_stops_the_exchange(either_way, data):
    outcome = process.run([sys.executable, "-c", ECHO], dict(os.environ), data)
    assert outcome == (3, data, data.upper())


def test_a_program_may_leave_its_input_unread(either_way):
    outcome = process.run([sys.executable, "-c", "pass"], dict(os.environ), b"x" * 1_000_000)
    assert outcome == (0, b"", b"")


def test_a_missing_git_or_folder_is_named(repo, monkeypatch):
    with pytest.raises(FileNotFoundError, match="gone"):
        find_repo(str(repo.path / "gone"))
    monkeypatch.setenv("PATH", str(repo.path))
    with pytest.raises(UsageError, match="git is not on PATH"):
        find_repo(str(repo.path))


def test_one_git_serves_many_objects_and_skips_large_ones(repo, either_way):
    repo.commit("Add", {"large": bytes(3 << 20), "small": "one\n", "empty": ""})
    objects = find_repo(str(repo.path)).objects
    found = [objects.read(f"HEAD:{name}", 100) for name in ("large", "empty", "small", "absent")]
    assert [each.content for each in found[:3]] == [None, b"", b"one\n"]
    assert found[3] is None
    newer = repo.commit("Later")
    assert objects.read("HEAD").id == newer


def test_lint_outside_a_repository_needs_no_git(folder):
    folder.write("a.html", '<img src="a.png">')
    assert "image-name" in folder.ux("lint", status=1, env={"PATH": str(folder.path)}).stdout
