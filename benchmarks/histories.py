"""Plays random histories, and counts the whys that were misplaced or lost.

TMPDIR=/dev/shm python -m benchmarks.histories --count 10000
"""

import argparse
import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from tests.trail.histories import STEPS, History, make_template


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--cpu-minutes", type=float, default=float("inf"), help="stop after these")
    options = parser.parse_args()
    totals: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HOME=folder, GIT_CONFIG_NOSYSTEM="1")
        template, path = make_template(Path(folder, "template")), Path(folder, "history")
        for played, seed in enumerate(range(options.first, options.first + options.count), 1):
            history = History(template, path, seed).play()
            found = history.check()
            totals.update({outcome: len(whys) for outcome, whys in found.items()})
            if found["misplaced"] or found["lost"]:
                print(f"seed {seed}: {found}", *history.log, sep="\n  ", flush=True)
            shutil.rmtree(path)
            seconds = sum(os.times()[:4])
            is_last = played == options.count or seconds > options.cpu_minutes * 60
            if is_last or played % 100 == 0:
                summary = f"{played} histories of {STEPS} steps, {seconds:.0f} CPU s"
                print(f"{summary}: {dict(totals)}", flush=True)
            if is_last:
                break
    return int(bool(totals["misplaced"] or totals["lost"]))


if __name__ == "__main__":
    raise SystemExit(main())
