"""Scratch repositories, a large app and large ledgers for the scenarios."""

import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

from benchmarks.speed.timing import Command, compare
from uxhooks.decisions.rows import for_mirror

UXHOOKS = str(Path(sys.executable).with_name("uxhooks"))
APP_FILES = 2000
FINDINGS = (0, 1)  # the exit statuses of a run that worked
_HEX_NAME = re.compile(r'"([0-9a-f]{16}|[0-9a-f]{32,64})"')


def git_hook(name: str) -> list[str]:
    """As Git starts it."""
    return ["env", "GIT_INDEX_FILE=.git/index", f".git/hooks/{name}"]


class Workspace:
    def __init__(self, folder: Path, checkout: Path, programs: dict[str, str], runs: int) -> None:
        self.folder = folder
        self.programs = programs  # the peers and the earlier release that were given
        self.cold_scan: Command | None = None
        self._checkout = checkout
        self._runs = runs
        config = "[user]\nname = Bench\nemail = bench@example.com\n[gc]\nauto = 0\n"
        (folder / ".gitconfig").write_text(config)
        self.env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}

    def run(self, cwd: Path, *argv: str, check: bool = True, input: str = "") -> None:
        subprocess.run(
            argv, cwd=cwd, env=self.env, check=check, capture_output=True, input=input.encode()
        )

    def compare(self, title: str, ours: list[Command], others: list[Command]) -> None:
        compare(title, ours, others, self._runs, self.env)

    def new_repo(self, name: str, program: str | None = UXHOOKS) -> Path:
        """With the folder's files, if it exists, and the hooks of that uxhooks."""
        repo = self.folder / name
        repo.mkdir(exist_ok=True)
        self.run(repo, "git", "init", "-b", "main")
        if program:
            self.run(repo, program, "init")
        self.run(repo, "git", "add", "-A")
        self.run(repo, "git", "-c", "core.hooksPath=none", "commit", "--allow-empty", "-m", "Start")
        return repo

    def clone(self, repo: Path, name: str, program: str) -> Path:
        shutil.copytree(repo, self.folder / name, ignore=shutil.ignore_patterns(".git", ".ux"))
        return self.new_repo(name, program)

    @cached_property
    def app(self) -> Path:
        return self.grown_app("app", APP_FILES)

    def warm_app(self) -> Path:
        self.run(self.app, "git", "reset", "--hard")
        self.run(self.app, UXHOOKS, "lint", check=False)
        return self.app

    def grown_app(self, name: str, files: int) -> Path:
        """The checkout, with `src/features` repeated until it has that many scripts."""
        repo = self.folder / name
        unwanted = shutil.ignore_patterns(".git", ".ux", "node_modules", "*.test.*")
        shutil.copytree(self._checkout, repo, ignore=unwanted)
        for number in itertools.count():
            if sum(1 for _ in repo.glob("src/**/*.ts*")) >= files:
                break
            copy = repo / "src/features" / f"copy{number}"
            shutil.copytree(self._checkout / "src/features", copy, ignore=unwanted)
            for file in copy.rglob("*.ts*"):
                file.write_text(file.read_text().replace("@/features/", f"@/features/{copy.name}/"))
        return self.new_repo(name)

    def commit(self, repo: Path, name: str, text: str) -> None:
        (repo / name).write_text(text)
        self.run(repo, "git", "add", name)
        self.run(repo, "git", "commit", "-m", f"Add {name}")

    def grow_ledger(self, repo: Path, rows: int) -> None:
        """Repeat the ledger's real rows under new ids and commits. The mirror gets as many."""
        ledger = repo / ".git" / "uxhooks" / "decisions.jsonl"
        pattern = ledger.read_text()
        names = sorted(set(_HEX_NAME.findall(pattern)))
        generator = random.Random(0)
        with (
            ledger.open("w") as own,
            (self.folder / ".uxskill/decisions.jsonl").open("w") as mirror,
        ):
            for repeat in range(rows // pattern.count("\n")):
                text = pattern.replace('"branch": "work"', f'"branch": "old-{repeat // 5}"')
                for name in names:
                    text = text.replace(name, generator.randbytes(len(name) // 2).hex())
                own.write(text)
                copies = (for_mirror(json.loads(line)) for line in text.splitlines())
                mirror.writelines(json.dumps(copy) + "\n" for copy in copies)
            own.write(pattern)
