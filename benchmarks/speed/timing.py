"""Runs commands in turn, and prints their median times, ratios and peak memory."""

import os
import resource
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Command:
    label: str
    argv: Sequence[str]
    cwd: Path
    statuses: Sequence[int] = (0,)
    prepare: Callable[[], object] = lambda: None
    most_runs: int = 1000
    seconds: list[float] = field(default_factory=list)
    cpu_seconds: list[float] = field(default_factory=list)


def compare(title: str, commands: list[Command], runs: int, env: dict[str, str]) -> None:
    """Ratios are the first command's time over each other's. Memory is sampled in a first run."""
    first_runs = [_first_run(command, env) for command in commands]
    for run in range(runs):
        for command in commands:
            if run < command.most_runs:
                command.prepare()
                started, used = time.perf_counter(), _children_cpu_seconds()
                _finish(command, _start(command, env))
                command.seconds.append(time.perf_counter() - started)
                command.cpu_seconds.append(_children_cpu_seconds() - used)
    first = statistics.median(commands[0].seconds)
    print(f"\n{title} (load {os.getloadavg()[0]:.1f})")
    for command, (seconds, peak) in zip(commands, first_runs, strict=True):
        median = statistics.median(command.seconds)
        ratio = "" if command is commands[0] else f"{first / median:6.2f}x"
        first_run = f"first run {seconds:.2f} s, {peak:.0f} MB"
        cpu = f"{statistics.median(command.cpu_seconds) * 1000:.0f} ms of CPU"
        print(f"  {command.label:22}{median * 1000:9.1f} ms {ratio:7}  ({cpu}; {first_run})")


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _start(command: Command, env: dict[str, str]) -> subprocess.Popen[bytes]:
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(
        command.argv, cwd=command.cwd, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere
    )


def _finish(command: Command, process: subprocess.Popen[bytes]) -> None:
    if process.wait() not in command.statuses:
        raise SystemExit(f"{command.label} exited {process.returncode}, so its time means nothing")


def _first_run(command: Command, env: dict[str, str]) -> tuple[float, float]:
    """Seconds, and the most megabytes that the process and its children held (0 without /proc)."""
    command.prepare()
    started = time.perf_counter()
    process = _start(command, env)
    peak = 0
    while process.poll() is None:
        peak = max(peak, _resident_kilobytes(process.pid))
        time.sleep(0.002)
    _finish(command, process)
    return time.perf_counter() - started, peak / 1024


def _resident_kilobytes(pid: int) -> int:
    try:
        status = Path(f"/proc/{pid}/status").read_text()
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0
    own = status.partition("VmRSS:")[2].split()
    children = " ".join(lists).split()
    return (int(own[0]) if own else 0) + sum(_resident_kilobytes(int(pid)) for pid in children)
