"""Fixtures for every test: a private HOME, scratch repositories, a browser and Node tools."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.sandbox import CHECKOUT, Sandbox
from uxhooks.base import errors

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Whatever would tell uxhooks about the shell, hook, assistant or CI job that runs the tests.
_OUTER_PREFIXES = (
    *("GIT_", "PRE_COMMIT", "UXSKILL_", "XDG_", "GITHUB_", "GITLAB_", "CI_"),
    *("AI_AGENT", "CLAUDE", "CODEX_", "COPILOT_", "CURSOR_", "GEMINI_"),
)
_OUTER_NAMES = ("CI", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LOCALAPPDATA", "EDITOR", "VISUAL")
_GIT_CONFIG = """\
[user]
name = Test User
email = test@example.com
[init]
defaultBranch = main
[gc]
auto = 0
"""


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    path = tmp_path_factory.mktemp("home")
    (path / ".gitconfig").write_text(_GIT_CONFIG)
    for name in list(os.environ):
        if name.startswith(_OUTER_PREFIXES) or name in _OUTER_NAMES:
            monkeypatch.delenv(name)
    # Without bytecode, each of the thousands of commands would compile uxhooks again.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("HOME", str(path))
    monkeypatch.setenv("USERPROFILE", str(path))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_EDITOR", "true")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
    monkeypatch.setattr(errors, "_warned", set())
    return path


@pytest.fixture
def make_repo(tmp_path):
    def make(name="repo", *init_args):
        sandbox = Sandbox(tmp_path / name)
        sandbox.git("init", "-q", *init_args)
        return sandbox

    return make


@pytest.fixture
def repo(make_repo, monkeypatch):
    """An empty repository on `main`, which is also the current folder."""
    sandbox = make_repo()
    monkeypatch.chdir(sandbox.path)
    return sandbox


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A current folder outside Git."""
    sandbox = Sandbox(tmp_path / "folder")
    monkeypatch.chdir(sandbox.path)
    return sandbox


def _require(found, what):
    """Skip on a machine without an optional tool, but never in CI."""
    if not found:
        (pytest.fail if os.environ.get("UXHOOKS_TEST_ALL") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def node_modules():
    path = CHECKOUT / "tests" / "node" / "node_modules"
    _require(path.is_dir() and shutil.which("node"), "Node.js and `npm install` in tests/node")
    return path


@pytest.fixture
def neovim():
    program = shutil.which("nvim")
    _require(program, "Neovim on PATH")
    return program


@pytest.fixture(scope="module")
def browser():
    """Module scope, because Playwright's event loop must be gone before any asyncio test."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    _require(program, "Chromium on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield chromium
        chromium.close()
