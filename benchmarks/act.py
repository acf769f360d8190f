"""Measure the accessibility rules on the examples of the W3C ACT rules that they follow.

Usage: python benchmarks/act.py CHECKOUT_OF_act-rules/act-rules.github.io [--audit]

An example counts only for its own rule. Examples with a script, and those not in HTML, are left
out; a fragment is wrapped in a document. With --audit, the contrast examples go to `uxhooks audit`.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from uxhooks.base.resources import load_json
from uxhooks.lint import lint

EXAMPLE = re.compile(r"^#### ((\w+) Example \d+)\n(.*?)(?=^#|\Z)", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)
PAGE = '<!DOCTYPE html>\n<html lang="en">\n{}\n</html>\n'
BODY = "<head><title>Example</title></head>\n<body>\n{}</body>"


class Example(NamedTuple):
    rule_id: str
    title: str
    should_fire: bool
    html: str


def as_document(code: str) -> str:
    if "<html" in code:
        return code
    return PAGE.format(code if "<head>" in code else BODY.format(code))


def examples(checkout: Path) -> Iterator[Example]:
    for rule in load_json("data", "anti-patterns.json")["rules"]:
        for act_id in (ref.split()[1] for ref in rule["refs"] if ref.startswith("ACT ")):
            (page,) = (checkout / "_rules").glob(f"*{act_id}.md")
            for title, outcome, section in EXAMPLE.findall(page.read_text(encoding="utf-8")):
                blocks = CODE.findall(section)
                if [language for language, _ in blocks] == ["html"] and "<script" not in section:
                    yield Example(rule["id"], title, outcome == "Failed", as_document(blocks[0][1]))


def fires(example: Example) -> bool:
    Path("example.html").write_text(example.html, encoding="utf-8")
    return any(finding.rule_id == example.rule_id for finding in lint("example.html").findings)


def fire_in_audit(cases: list[Example], checkout: Path) -> list[bool]:
    shutil.copytree(checkout / "test-assets" / "contrast", "test-assets/contrast")
    names = [f"{number}.html" for number in range(len(cases))]
    for name, example in zip(names, cases, strict=True):
        Path(name).write_text(example.html, encoding="utf-8")
    flags = ("--width", "1280", "--scheme", "light", "--json", "--no-log")
    command = [sys.executable, "-m", "uxhooks", "audit", *names, *flags]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    contrast = (each for each in report["findings"] if each["rule_id"] == "text-contrast")
    reported = {place["url"] for finding in contrast for place in finding["occurrences"]}
    return [name in reported for name in names]


def main(checkout: Path, in_browser: bool) -> None:
    cases = [e for e in examples(checkout) if e.rule_id == "text-contrast" or not in_browser]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        fired = fire_in_audit(cases, checkout) if in_browser else list(map(fires, cases))
    wrong = [case for case, did in zip(cases, fired, strict=True) if did != case.should_fire]
    for example in wrong:
        verdict = "missed" if example.should_fire else "false alarm"
        print(f"{verdict}: {example.rule_id}, {example.title}")
    failed = sum(example.should_fire for example in cases)
    missed = sum(example.should_fire for example in wrong)
    print(f"rules: {len({example.rule_id for example in cases})}")
    print(f"failed examples caught: {failed - missed} of {failed} ({1 - missed / failed:.1%})")
    print(f"false alarms: {len(wrong) - missed} of {len(cases) - failed} other examples")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "_rules").is_dir():
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), "--audit" in sys.argv[2:])
