"""Measure the accessibility rules on the examples of the W3C ACT rules that they follow.

Usage: python benchmarks/act.py CHECKOUT_OF_act-rules/act-rules.github.io

An example counts only for its own rule. Examples with a script, and those not in HTML, are left
out; a fragment is wrapped in a document.
"""

from __future__ import annotations

import re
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


def main(checkout: Path) -> None:
    cases = list(examples(checkout))
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        wrong = [example for example in cases if fires(example) != example.should_fire]
    for example in wrong:
        verdict = "missed" if example.should_fire else "false alarm"
        print(f"{verdict}: {example.rule_id}, {example.title}")
    failed = sum(example.should_fire for example in cases)
    missed = sum(example.should_fire for example in wrong)
    print(f"rules: {len({example.rule_id for example in cases})}")
    print(f"failed examples caught: {failed - missed} of {failed} ({1 - missed / failed:.1%})")
    print(f"false alarms: {len(wrong) - missed} of {len(cases) - failed} other examples")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "_rules").is_dir():
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
