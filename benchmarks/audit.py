"""Compare `uxhooks audit` with axe-core alone, on one page at 1280px in light, and with itself.

Each side is a fresh process that starts the same browser, with other hosts blocked, and the two
take turns. axe-core alone waits for an idle network, as its usual Playwright recipe does, ends
animations so that it measures no text that is still fading in, and runs its WCAG A and AA rules.
It needs Linux, to count the browser's CPU time.
"""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import shlex
import subprocess
import sys
import time
from contextlib import chdir, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from uxhooks.audit.sites import open_sites

PR_SET_CHILD_SUBREAPER = 36
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
AUDIT = ("-P", "-m", "uxhooks", "audit", "--width=1280", "--scheme=light", "--json", "--no-log")
AXE_ALONE = """
import json, os, sys
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
with sync_playwright() as playwright:
    program = os.environ["UXHOOKS_BROWSER"]
    browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(sys.argv[1], wait_until="networkidle")
    page.evaluate("document.getAnimations().forEach((a) => { try { a.finish() } catch {} })")
    found = Axe().run(page, options={"runOnly": tags, "resultTypes": ["violations"]}).response
    nodes = [(rule["id"], n["target"][0]) for rule in found["violations"] for n in rule["nodes"]]
    print(json.dumps(page.evaluate(
        '''([nodes, ours]) => nodes.map(([rule, target]) => [rule, target,
          ours.some(([id, at]) => id === rule && document.querySelector(target)?.matches(at))])''',
        [nodes, json.load(sys.stdin)],
    )))
    browser.close()
"""


class Run(NamedTuple):
    wall: float
    cpu: float
    output: Any


def timed(*arguments: str, given: object = None) -> Run:
    before, started = os.times(), time.monotonic()
    done = subprocess.run(
        [sys.executable, *arguments], input=json.dumps(given), capture_output=True, text=True
    )
    wall = time.monotonic() - started
    if not done.stdout:
        sys.exit(done.stderr)
    with suppress(ChildProcessError):  # the browser's processes count once they are waited for
        while True:
            os.wait()
    return Run(wall, sum(os.times()[2:4]) - sum(before[2:4]), json.loads(done.stdout))


def compare(folder: str, rounds: int) -> tuple[float, float]:
    """The audit's wall time and CPU time, over those of axe-core alone."""
    audits, axes = [], []
    with open_sites([folder]) as (site,):
        for _ in range(rounds):
            audits.append(timed(*AUDIT, site.starts[0]))
            if error := audits[-1].output["pages"][0]["error"]:
                sys.exit(f"{folder}: {error}")
            reported = [
                (finding["axe_rule"], place["selector"].partition(" >>> ")[0])
                for finding in audits[-1].output["findings"]
                for place in finding["occurrences"]
            ]
            axes.append(timed("-c", AXE_ALONE, site.starts[0], given=reported))
    found = [
        {
            (each["rule_id"], each["selector"], each["fingerprint"])
            for each in run.output["findings"]
        }
        for run in audits
    ]
    always, ever = set.intersection(*found), set.union(*found)
    nodes = {(rule, target) for run in axes for rule, target, _ in run.output}
    missed = {(rule, target) for run in axes for rule, target, is_ours in run.output if not is_ours}
    wall, axe_wall = (median(run.wall for run in runs) for runs in (audits, axes))
    cpu, axe_cpu = (median(run.cpu for run in runs) for runs in (audits, axes))
    print(
        f"{folder}: {wall:.1f} s against {axe_wall:.1f} s (CPU {cpu:.1f} against {axe_cpu:.1f}); "
        f"{len(nodes - missed)} of axe-core's {len(nodes)} nodes reported; "
        f"{len(always)} of {len(ever)} findings in every run",
        *(f"\n  missed: {rule} at {target}" for rule, target in sorted(missed)),
        *(f"\n  in some runs only: {each}" for each in sorted(ever - always)),
        flush=True,
    )
    return wall / axe_wall, cpu / axe_cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=os.path.abspath)
    parser.add_argument("--browser", default="chromium")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with TemporaryDirectory() as empty, chdir(empty):
        browser = Path(empty, "browser")
        browser.write_text(f'#!/bin/sh\nexec {shlex.join([options.browser, LOOPBACK_ONLY])} "$@"\n')
        browser.chmod(0o755)
        os.environ["UXHOOKS_BROWSER"] = str(browser)
        ratios = [compare(folder, options.rounds) for folder in options.folders]
    for name, each in zip(("wall", "CPU"), zip(*ratios, strict=True), strict=True):
        spread = f"from {min(each):.2f} to {max(each):.2f}"
        print(f"{name} time over axe-core alone: median {median(each):.2f}, {spread}")


if __name__ == "__main__":
    main()
