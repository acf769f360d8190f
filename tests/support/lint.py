"""Lint a snippet in this process, as one file of a small project."""

import json
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from uxhooks.lint.diagnostic import Fix
from uxhooks.lint.fixes import fix_text
from uxhooks.lint.options import LintOptions
from uxhooks.lint.scan import scan
from uxhooks.lint.session import Session
from uxhooks.project import Project


class Found(NamedTuple):
    rule_id: str
    line: int
    column: int
    message: str
    text: str  # the marked span
    edit: Fix | None  # the safe fix
    severity: str


@contextmanager
def _checker(name, files):
    with tempfile.TemporaryDirectory() as root:
        for path, text in (files or {}).items():
            file = Path(root, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())
        session = Session(Project(str(Path(root).resolve())), use_cache=False)
        yield partial(session.check_text, name)


def findings(source, name="page.html", rule=None, files=None):
    """`files` are the project's other files, such as a theme or .ux/config.toml."""
    with _checker(name, {**(files or {}), name: source}) as check:
        result = check(source)
    assert not result.problems, result.problems
    return [
        Found(
            f.rule_id,
            f.line,
            f.column,
            f.message,
            source[f.start : f.end],
            next((fix for fix in f.fixes if fix.safety == "safe"), None),
            f.severity,
        )
        for f in result.findings
        if rule in (None, f.rule_id)
    ]


def marked(source, name, *rules, files=None):
    """What those rules find, each as (rule id, marked span). Empty when they stay quiet."""
    found = findings(source, name, files=files)
    return [(each.rule_id, each.text) for each in found if each.rule_id in rules]


def fired(source, name="page.html", files=None):
    return {found.rule_id for found in findings(source, name, files=files)}


def fixed(source, name="page.html", files=None):
    with _checker(name, {**(files or {}), name: source}) as check:
        return fix_text(name, source, check)


def with_every_fix(files):
    """The project's files after `--fix --unsafe-fixes`, and its reports before and after."""
    with tempfile.TemporaryDirectory() as root:
        for path, content in files.items():
            Path(root, path).parent.mkdir(parents=True, exist_ok=True)
            Path(root, path).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        session = Session(Project(root := str(Path(root).resolve())), use_cache=False)
        before = scan(session, [root])
        scan(session, [root], LintOptions(fix=True, unsafe_fixes=True))
        after = scan(session, [root], LintOptions(diff=True, unsafe_fixes=True))
        texts = {path: Path(root, path).read_bytes().decode(errors="replace") for path in files}
    assert not [each for each in (*before.skipped, *after.skipped) if "crashed" in each.reason]
    return texts, before, after


def project_rule(rule_id, match, **fields):
    """The file that gives a project one rule of its own."""
    rule = {"id": rule_id, "why": "It hurts.", "fix": "Do otherwise.", "match": match, **fields}
    return {f".ux/rules/{rule_id}.json": json.dumps(rule)}


def new_findings(report):
    return [(f["rule_id"], f["file"], f["line"]) for f in report.to_json()["findings"] if f["new"]]
