"""Count the findings that `lint --fix --unsafe-fixes` clears, on copies of real repositories.

    python benchmarks/fixes.py CHECKOUT...

It also checks that no file gains a finding of any rule, and that a second run changes nothing.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path

from uxhooks.lint import lint


def cpu_seconds():
    return sum(os.times()[:4])


def measure(checkout):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        ignore = shutil.ignore_patterns(".git", "node_modules")
        shutil.copytree(checkout, folder, symlinks=True, ignore=ignore, dirs_exist_ok=True)
        subprocess.run(["git", "init", "-q"], check=True)
        before, started = lint(), cpu_seconds()
        after = lint(fix=True, unsafe_fixes=True)
        seconds = cpu_seconds() - started
        is_settled = not lint(diff=True, unsafe_fixes=True).diff
    old, new = (Counter((f.file, f.rule_id) for f in each.findings) for each in (before, after))
    print(
        f"{checkout.name}: {old.total()} to {new.total()} findings, score {before.score} to "
        f"{after.score}, {(new - old).total()} added, {'' if is_settled else 'NOT '}settled, "
        f"{len(after.skipped)} skipped, {seconds:.1f} s of CPU",
        flush=True,
    )
    return [Counter(f.rule_id for f in each.findings) for each in (before, after)]


def main():
    runs = [measure(Path(each).resolve()) for each in sys.argv[1:]]
    before, after = (sum(side, Counter()) for side in zip(*runs, strict=True))
    print(f"Cleared {before.total() - after.total()} of {before.total()}")
    for rule_id, count in before.most_common():
        print(f"  {rule_id}: {count - after[rule_id]} of {count}")


if __name__ == "__main__":
    main()
