"""`uxhooks rules`."""

import textwrap
from typing import Annotated

import typer

from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import console, print_json, print_unpadded
from uxhooks.lint.remedies import remedy_for, with_remedy
from uxhooks.lint.rulebook import Rule
from uxhooks.lint.settings import Settings
from uxhooks.project import find_project

_TEXT_WIDTH = 88


def rules(
    rule_id: Annotated[
        str | None, typer.Argument(metavar="ID", help="A rule to explain.", show_default=False)
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the lint rules with this project's severities, or explain one."""
    rulebook = Settings(find_project()).rulebook
    chosen = [rulebook.get(rule_id)] if rule_id else rulebook.rules.values()
    in_force = [rule._replace(severity=rulebook.severity(rule)) for rule in chosen]
    if as_json:
        print_json([with_remedy(rule) if rule_id else rule.to_json() for rule in in_force])
    elif rule_id:
        print("\n\n".join(_explain(in_force[0])))
    else:
        _list(in_force)


def _list(listed: list[Rule]) -> None:
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for heading in ("Rule", "Kind", "Severity"):
        table.add_column(heading, no_wrap=True)
    table.add_column("Instead")
    for rule in listed:
        kind = f"{rule.kind} (audit)" if rule.audit_only else rule.kind
        table.add_row(rule.id, kind, rule.severity, for_terminal(rule.fix))
    print_unpadded(console(), table)
    print(f"\n{len(listed)} rules. `uxhooks rules ID` explains one.")


def _explain(rule: Rule) -> list[str]:
    where = "`uxhooks audit` only" if rule.audit_only else rule.source
    facts = ", ".join(filter(None, (rule.kind, rule.severity, where, *rule.refs)))
    sections = [for_terminal(f"{rule.id} ({facts})")]
    for label, text in (("Why", rule.why), ("Fix", rule.fix)):
        sections.append(textwrap.fill(f"{label}: {for_terminal(text)}", _TEXT_WIDTH))
    remedy = remedy_for(rule)
    for label, source in (("Before", remedy["before"]), ("After", remedy["after"])):
        if source:
            lines = [f"{label}:", *(f"    {line}" for line in source.strip().splitlines())]
            sections.append("\n".join(map(for_terminal, lines)))
    if remedy["alternatives"]:
        wrapper = textwrap.TextWrapper(_TEXT_WIDTH, initial_indent="  - ", subsequent_indent="    ")
        sections.append("\n".join(["Other layouts:", *map(wrapper.fill, remedy["alternatives"])]))
    return sections
