"""CPU time and peak memory of one run of each command on a large ledger, beside another build."""

import os
import shutil
import subprocess
from pathlib import Path

from benchmarks.speed.workspace import UXHOOKS, Workspace


def compare_builds(space: Workspace, large: Path, empty: Path) -> None:
    builds = {"this build": UXHOOKS} | {k: v for k, v in space.programs.items() if k == "earlier"}
    for name, program in builds.items():
        print(f"\n{name}: CPU time with child processes, and the largest process")
        _measure(space, program, _copy(space, large, name), _copy(space, empty, name))


def _copy(space: Workspace, repo: Path, build: str) -> Path:
    copy = shutil.copytree(repo, space.folder / build / repo.name, symlinks=True)
    space.run(copy, "git", "clone", "--bare", ".", f"{copy}.git")
    space.run(copy, "git", "remote", "add", "origin", f"file://{copy}.git")
    return Path(copy)


def _measure(space: Workspace, program: str, large: Path, empty: Path) -> None:
    def run(label: str, repo: Path, *args: str) -> None:
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(
            [program, *args], cwd=repo, env=space.env, stdout=nowhere, stderr=nowhere
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
        failure = f"  exit {os.waitstatus_to_exitcode(status)}" if status else ""
        print(f"  {label:32}{seconds:6.2f} s {megabytes:5.0f} MB{failure}", flush=True)

    space.run(empty, program, "sync")
    shutil.rmtree(large / ".git/uxhooks/cache", ignore_errors=True)
    run("gate, no index", large, "gate")
    run("gate", large, "gate")
    for turn in ("first", "again"):
        run(f"recommend, {turn}", large, "recommend", "--industry", "bakery")
        run(f"stats, {turn}", large, "stats", "--decisions")
        run(f"search, {turn}", large, "search", "sells")
    run("why", large, "why", "page-1.html:1")
    run("gc", large, "gc", "--json")
    run("sync, first", large, "sync")
    run("sync, idle", large, "sync")
    run("sync, idle, empty ledger", empty, "sync")
    space.run(large, program, "track-logic", "One more because it is new")
    run("sync, one row to send", large, "sync")
    run("sync, everything to receive", empty, "sync", "--fetch-only", f"file://{large}.git")
