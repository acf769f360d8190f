"""Scratch repositories, real files and large ledgers for the scenarios."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.speed.timing import Command, compare
from uxhooks.decisions.rows import for_mirror
from uxhooks.lint.selection import is_shipped_ui, is_vendored_kit, machine_made

UXHOOKS = str(Path(sys.executable).with_name("uxhooks"))
# Every tool reads these. Plain scripts are left out, because uxhooks passes over most unparsed.
_SHARED_SUFFIXES = (".tsx", ".jsx", ".vue", ".svelte", ".astro", ".html", ".css", ".scss")
_HEX_NAME = re.compile(r'"([0-9a-f]{16}|[0-9a-f]{32,64})"')


class Workspace:
    def __init__(
        self,
        folder: Path,
        checkouts: Path,
        peers: dict[str, str],
        runs: int,
        earlier: str | None = None,
    ) -> None:
        self.earlier = earlier  # the executable of another version of uxhooks
        self.folder = folder
        self.checkouts = checkouts
        self.peers = peers
        self.runs = runs
        (folder / ".gitconfig").write_text("[user]\nname = Bench\nemail = bench@example.com\n")
        self.env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}

    def run(self, cwd: Path, *argv: str, check: bool = True) -> None:
        subprocess.run(argv, cwd=cwd, env=self.env, check=check, capture_output=True)

    def compare(self, title: str, commands: list[Command]) -> None:
        compare(title, commands, self.runs, self.env)

    def new_repo(self, name: str, files: list[Path] | None = None, wired: bool = True) -> Path:
        repo = self.folder / name
        repo.mkdir()
        for file in files or []:
            copy = repo / file.relative_to(self.checkouts)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        self.run(repo, "git", "init", "-b", "main")
        self.run(repo, "git", "add", "-A")
        self.run(repo, "git", "commit", "--allow-empty", "-m", "Start")
        if wired:
            self.run(repo, UXHOOKS, "init")
        return repo

    def commit(self, repo: Path, name: str, text: str) -> None:
        (repo / name).write_text(text)
        self.run(repo, "git", "add", name)
        self.run(repo, "git", "commit", "-m", f"Add {name}")

    def real_files(self) -> list[Path]:
        """The UI files that uxhooks would lint, so that its exclusions give it no head start."""
        return [
            file
            for file in sorted(self.checkouts.rglob("*"))
            if file.suffix in _SHARED_SUFFIXES
            and file.is_file()
            and is_shipped_ui(name := file.relative_to(self.checkouts).as_posix())
            and not is_vendored_kit(name)
            and not machine_made(name, file.read_bytes())
        ]

    def grow_ledger(self, repo: Path, rows: int) -> None:
        """Repeat the ledger's real rows under new ids and commits, in the mirror as well."""
        ledger = repo / ".git" / "uxhooks" / "decisions.jsonl"
        pattern = ledger.read_text()
        names = sorted(set(_HEX_NAME.findall(pattern)))
        generator = random.Random(0)
        with (
            ledger.open("w") as own,
            (self.folder / ".uxskill/decisions.jsonl").open("a") as mirror,
        ):
            for repeat in range(rows // pattern.count("\n")):
                text = pattern.replace('"branch": "work"', f'"branch": "old-{repeat // 5}"')
                for name in names:
                    text = text.replace(name, generator.randbytes(len(name) // 2).hex())
                own.write(text)
                copies = (for_mirror(json.loads(line)) for line in text.splitlines())
                mirror.writelines(json.dumps(copy) + "\n" for copy in copies)
            own.write(pattern)
