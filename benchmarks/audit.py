"""Compare `uxhooks audit` with axe-core alone, on one page at 1280px in light, and with itself.

Usage: python benchmarks/audit.py FOLDER...

Each side is a fresh process that starts the same browser, so set UXHOOKS_BROWSER. axe-core alone
waits for an idle network, as its usual Playwright recipe does, ends animations so that it measures
no text that is still fading in, and runs its WCAG A and AA rules.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from statistics import median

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


def timed(*arguments: str, given: object = None) -> tuple[float, object]:
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, *arguments], input=json.dumps(given), capture_output=True, text=True
    )
    if not done.stdout:
        sys.exit(done.stderr)
    return time.monotonic() - started, json.loads(done.stdout)


def compare(folder: str) -> float:
    from uxhooks.audit.sites import open_sites

    with open_sites([folder]) as (site,):
        flags = ("--width", "1280", "--scheme", "light", "--json", "--no-log")
        our_time, report = timed("-P", "-m", "uxhooks", "audit", site.starts[0], *flags)
        again_time, again = timed("-P", "-m", "uxhooks", "audit", site.starts[0], *flags)
        our_time = (our_time + again_time) / 2
        ours = [
            (finding["axe_rule"], place["selector"].partition(" >>> ")[0])
            for finding in report["findings"]
            for place in finding["occurrences"]
        ]
        axe_time, nodes = timed("-c", AXE_ALONE, site.starts[0], given=ours)
    first, second = (
        {(each["rule_id"], each["selector"], each["fingerprint"]) for each in run["findings"]}
        for run in (report, again)
    )
    missed = [f"{rule} at {target}" for rule, target, is_reported in nodes if not is_reported]
    print(
        f"{folder}: {our_time:.1f} s against {axe_time:.1f} s; "
        f"{len(nodes) - len(missed)} of axe-core's {len(nodes)} nodes reported; "
        f"{len(first & second)} of {len(first | second)} findings in both runs",
        *(f"\n  missed: {each}" for each in missed),
        *(f"\n  in one run only: {each}" for each in first ^ second),
        flush=True,
    )
    return our_time / axe_time


if __name__ == "__main__":
    if len(sys.argv) < 2 or "UXHOOKS_BROWSER" not in os.environ:
        sys.exit(__doc__)
    ratios = [compare(folder) for folder in sys.argv[1:]]
    print(f"time over axe-core alone: median {median(ratios):.2f}, worst {max(ratios):.2f}")
