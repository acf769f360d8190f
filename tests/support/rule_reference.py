"""Generate docs/rules.md from data/anti-patterns.json: python -m tests.support.rule_reference"""

import re

from tests.support.sandbox import CHECKOUT
from uxhooks.lint.diagnostic import reaches
from uxhooks.lint.parse import language_of
from uxhooks.lint.remedies import remedy_for
from uxhooks.lint.rulebook import built_in_rules

PAGE = CHECKOUT / "docs" / "rules.md"
KINDS = {
    "residue": "Placeholders and other unfinished work.",
    "tell": "Overused design and copy. One lowers the score; three in a file block a commit.",
    "defect": "Accessibility faults, and broken layout that only a rendered page shows.",
    "quality": "Readability, performance and maintainability.",
    "system": "Drift from the project's design system. Silent until it has one.",
}
INTRODUCTION = """\
<!-- Generated from data/anti-patterns.json by `python -m tests.support.rule_reference`. -->

# Rules

There are {count} rules. Those in **bold** block by default. `uxhooks rules ID` explains
one at the terminal, and [Configuration](configuration.md) shows how to change a severity, waive a
finding or add a rule. The tests run every example on this page."""


def render():
    rules = built_in_rules().values()
    groups = {kind: [rule for rule in rules if rule.kind == kind] for kind in KINDS}
    index = [f"| {kind} | {', '.join(map(_link, group))} |" for kind, group in groups.items()]
    blocks = [
        INTRODUCTION.format(count=len(rules)),
        "\n".join(["| Kind | Rules |", "|---|---|", *index]),
    ]
    for kind, group in groups.items():
        blocks += [f"## {kind}", KINDS[kind], *(block for rule in group for block in _entry(rule))]
    return "\n\n".join(blocks) + "\n"


def _link(rule):
    link = f"[{rule.id}](#{rule.id})"
    return f"**{link}**" if reaches(rule.severity, "high") else link


def _entry(rule):
    yield f"### {rule.id}"
    where = ["In [`audit`](audit.md) only"] if rule.audit_only else []
    yield " · ".join([f"Severity: {rule.severity}", *where, *rule.refs])
    yield _prose(rule.why)
    yield f"**Instead:** {_prose(rule.fix)}"
    remedy = remedy_for(rule)
    if remedy["alternatives"]:
        yield "\n".join(f"- {_prose(each)}" for each in remedy["alternatives"])
    name = rule.example_files("fires")[0][0]
    for label, source in (("Before:", remedy["before"]), ("After:", remedy["after"])):
        fence = "````" if "```" in source else "```"
        yield f"{label}\n\n{fence}{language_of(name)}\n{source.strip()}\n{fence}"


def _prose(text):
    """Tags named outside backticks would otherwise be rendered."""
    return re.sub(
        r"`[^`]*`|[<*]", lambda found: found[0] if found[0][1:] else "\\" + found[0], text
    )


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
