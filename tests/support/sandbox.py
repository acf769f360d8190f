"""A scratch folder or repository in which tests run Git and uxhooks as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


class Sandbox:
    def __init__(self, path):
        self.path = Path(path)
        self.path.mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def run(self, *command, status=0, input="", env=None, cwd="."):
        """Run a program, and assert its exit status unless `status` is None."""
        done = subprocess.run(
            [str(part) for part in command],
            cwd=self.path / cwd,
            env={**os.environ, **(env or {})},
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=600,
        )
        assert status in (None, done.returncode), (
            f"{command} exited {done.returncode}\n{done.stdout}\n{done.stderr}"
        )
        return done

    def git(self, *args, **options):
        return self.run("git", *args, **options).stdout.strip()

    def stage(self, files):
        for name, content in files.items():
            self.write(name, content)
        self.git("add", "--", *files)

    def commit(self, message, files=None, *flags, **options):
        """Stage the files, commit, and return the new commit's id."""
        if files:
            self.stage(files)
        self.git("commit", "--allow-empty", "-m", message, *flags, **options)
        return self.git("rev-parse", "HEAD")

    def ux(self, *args, **options):
        return self.run(sys.executable, "-P", "-m", "uxhooks", *args, **options)

    def ux_json(self, *args, **options):
        return json.loads(self.ux(*args, "--json", **options).stdout)

    @property
    def ledger_path(self):
        common_dir = self.git("rev-parse", "--git-common-dir")
        return self.path / common_dir / "uxhooks" / "decisions.jsonl"

    def rows(self):
        """The project ledger's rows, as stored."""
        return read_rows(self.ledger_path)


def mirror_path():
    return Path.home() / ".uxskill" / "decisions.jsonl"


def read_rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []
