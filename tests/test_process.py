"""Both ways of starting a program give the same outcome, whatever the sizes."""

import os
import sys

import pytest

from uxhooks.base.errors import UsageError
from uxhooks.git import find_repo
from uxhooks.git.process import PortableProcess, start_process

ECHO = """\
import sys
while chunk := sys.stdin.buffer.read(5000):
    sys.stdout.buffer.write(chunk)
    sys.stderr.buffer.write(chunk.upper())
sys.exit(3)
"""
STARTERS = pytest.mark.parametrize("start", [start_process, PortableProcess])


@STARTERS
@pytest.mark.parametrize("data", [b"", b"loaf\n", b"loaf\n" * 200_000], ids=len)
def test_no_full_pipe_stops_the_exchange(start, data):
    process = start([sys.executable, "-c", ECHO], dict(os.environ), data)
    assert process.finish() == (3, data, data.upper())


@STARTERS
def test_a_program_may_leave_its_input_unread(start):
    process = start([sys.executable, "-c", "pass"], dict(os.environ), b"x" * 1_000_000)
    assert process.finish() == (0, b"", b"")


def test_a_missing_git_or_folder_is_named(repo, monkeypatch):
    with pytest.raises(FileNotFoundError, match="gone"):
        find_repo(str(repo.path / "gone"))
    monkeypatch.setenv("PATH", str(repo.path))
    with pytest.raises(UsageError, match="git is not on PATH"):
        find_repo(str(repo.path))


def test_an_early_answer_serves_once(repo):
    git = find_repo(str(repo.path))
    git.ask_ahead("hash-object", "-t", "blob", "--stdin", input="a")
    answers = [git.run("hash-object", "-t", "blob", "--stdin", input=text) for text in "baa"]
    assert answers[0] != answers[1] == answers[2]
