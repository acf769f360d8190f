"""Runs commands in turn, and prints their median wall and CPU times, ratios and peak memory."""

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
    """Its first run samples memory, and is timed only if `most_runs` allows no other."""

    label: str
    argv: Sequence[str]
    cwd: Path
    statuses: Sequence[int] = (0,)
    prepare: Callable[[], object] = lambda: None
    most_runs: int = 1000
    times: list[tuple[float, float]] = field(default_factory=list)  # wall and CPU seconds
    megabytes: float = 0

    @property
    def medians(self) -> list[float]:
        return [statistics.median(each) for each in zip(*self.times[1:] or self.times, strict=True)]

    def run(self, env: dict[str, str]) -> None:
        self.prepare()
        started, used, nowhere = time.perf_counter(), _children_cpu_seconds(), subprocess.DEVNULL
        with subprocess.Popen(
            self.argv, cwd=self.cwd, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere
        ) as process:
            while not self.times and process.poll() is None:
                self.megabytes = max(self.megabytes, resident_megabytes(process.pid))
                time.sleep(0.01)
        if process.returncode not in self.statuses:
            raise SystemExit(f"{self.label} exited {process.returncode}, so its time means nothing")
        self.times.append((time.perf_counter() - started, _children_cpu_seconds() - used))


def compare(
    title: str, ours: list[Command], others: list[Command], runs: int, env: dict[str, str]
) -> None:
    """Each of ours gets its ratios to each of the others. One that has run before is not rerun."""
    commands = [command for command in (*ours, *others) if not command.times]
    for run in range(1 + runs):
        for command in commands:
            if run < command.most_runs:
                command.run(env)
    print(f"\n{title} (load {os.getloadavg()[0]:.1f}; ratios are wall/CPU)")
    for command in (*ours, *others):
        wall, cpu = command.medians
        ratios = "".join(
            f"  {wall / other.medians[0]:.2f}/{cpu / other.medians[1]:.2f} x {other.label}"
            for other in (others if command in ours else ())
        )
        times = f"{wall * 1000:8.0f} ms{cpu * 1000:8.0f} ms CPU{command.megabytes:5.0f} MB"
        print(f"  {command.label:28}{times}{ratios}", flush=True)


def resident_megabytes(pid: int) -> float:
    """Of a process and its children together; 0 without /proc."""
    try:
        status = Path(f"/proc/{pid}/status").read_text()
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0
    own = status.partition("VmRSS:")[2].split()
    children = " ".join(lists).split()
    return (int(own[0]) / 1024 if own else 0) + sum(map(resident_megabytes, map(int, children)))


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
