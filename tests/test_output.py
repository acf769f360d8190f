"""What reaches a terminal or a pipe."""

import os
import subprocess
import sys

import pexpect
import pytest

UXHOOKS = [sys.executable, "-P", "-m", "uxhooks"]


@pytest.mark.parametrize("args", [["show-logic"], ["--help"], ["stats", "--html"]])
def test_no_color_means_no_escape_code(repo, args):
    repo.commit("Use tabs because they fit")

    def shown(**env):
        env = {**os.environ, "TERM": "xterm", **env}
        with pexpect.spawn(UXHOOKS[0], [*UXHOOKS[1:], *args], cwd=repo.path, env=env) as terminal:
            return terminal.read()

    assert b"\x1b" in shown()
    plain = shown(NO_COLOR="1")
    assert plain
    assert b"\x1b" not in plain


@pytest.mark.parametrize(
    "args",
    [
        ["recommend", "--industry", "fintech"],
        ["synthesize", "--industry", "fintech"],
        ["catalog", "tech-stacks", "html"],
        ["rules"],
        ["lesson", "list"],
    ],
    ids=lambda args: args[0],
)
def test_a_piped_table_has_no_trailing_spaces(repo, args):
    repo.ux("lesson", "add", "No blinking", "--lesson", "Keep text still.")
    lines = repo.ux(*args).stdout.splitlines()
    assert len(lines) > 1
    assert [line for line in lines if line.endswith(" ")] == []


@pytest.mark.parametrize("args", [["show-logic"], ["catalog", "palettes", "--json"]])
def test_a_closed_pipe_is_not_a_refusal(repo, args):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*UXHOOKS, *args], cwd=repo.path, stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_shell_completes_commands_and_flags(repo):
    def completed(line):
        script = f"""
            source <(_UXHOOKS_COMPLETE=source_bash uxhooks)
            COMP_WORDS=({line}) COMP_CWORD={line.count(" ")}
            _uxhooks_completion uxhooks && echo "${{COMPREPLY[@]}}"
        """
        return repo.run("bash", "-c", script).stdout.split()

    assert completed("uxhooks sho") == ["show-logic"]
    assert completed("uxhooks enrich --conf") == ["--confidence"]
    assert "--install-completion" in repo.ux("--help").stdout


def test_help_shows_no_python_types_for_options(repo):
    options = repo.ux("enrich", "--help", env={"NO_COLOR": "1"}).stdout.partition("Options:")[2]
    assert "--why TEXT" in options
    assert "<" not in options
