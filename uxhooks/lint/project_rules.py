"""Load .ux/rules/*.json. A file holds one rule, a list of rules or {"rules": [...]}."""

from __future__ import annotations

import os
import re
import warnings
from typing import TYPE_CHECKING, Any

from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_json, resolve_inside
from uxhooks.base.validation import validate
from uxhooks.lint.cache import digest, read_cached, write_cached
from uxhooks.lint.rulebook import Rule, as_list, built_in_rules, rule_from_json

if TYPE_CHECKING:
    from uxhooks.project import Project

RULES_FOLDER = ".ux/rules"
_PATTERN_KEYS = ("class", "value", "text", "regex")


def load_project_rules(project: Project) -> list[Rule]:
    entries = _read_entries(project)
    if not entries:
        return []
    # jsonschema is too slow to import on every commit, so only changed rules are checked.
    key = digest(entries)
    if not read_cached(project, "rules", key):
        _check_all(entries)
        write_cached(project, "rules", key, True)
    return [rule_from_json(entry, source) for source, entry in entries]


def _read_entries(project: Project) -> list[tuple[str, Any]]:
    folder = os.path.join(project.root, RULES_FOLDER)
    entries = []
    for name in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
        if name.lower().endswith(".json") and not name.startswith("."):
            source = f"{RULES_FOLDER}/{name}"
            content = read_json(resolve_inside(project.root, source))
            if isinstance(content, dict) and "rules" in content:
                content = content["rules"]
            entries += [(source, entry) for entry in as_list(content)]
    return entries


def _check_all(entries: list[tuple[str, Any]]) -> None:
    taken = dict.fromkeys(built_in_rules(), "a built-in rule")
    for source, entry in entries:
        named = isinstance(entry, dict) and "id" in entry
        check_rule(entry, f"{source}: rule {entry['id']}" if named else source)
        if entry["id"] in taken:
            raise UsageError(
                f"{source}: the id {entry['id']} is taken by {taken[entry['id']]}",
                "Choose another id; [lint.rules] in .ux/config.toml changes a severity.",
            )
        taken[entry["id"]] = source


def check_rule(entry: Any, where: str) -> None:
    """Raise a UsageError unless the entry is a data rule that can run."""
    validate(entry, "rule", where)
    if "match" not in entry:
        raise UsageError(f"{where} has no 'match'", 'Add one, such as {"element": "marquee"}.')
    for match in as_list(entry["match"]):
        if problem := _contradiction(set(match)):
            raise UsageError(f"{where}: {problem}", "List separate matches to find either thing.")
        for key in _PATTERN_KEYS:
            _check_pattern(match.get(key, ""), f"{where}: {key}")


def _contradiction(keys: set[str]) -> str | None:
    if "regex" in keys and len(keys) > 1:
        return "'regex' cannot be combined with other keys"
    if {"text", "declaration"} <= keys:
        return "'text' cannot be combined with 'declaration'"
    if "value" in keys and not keys & {"attribute", "declaration"}:
        return "'value' needs 'attribute' or 'declaration'"
    return None


def _check_pattern(pattern: str, where: str) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise UsageError(
            f"{where} is not a valid regular expression: {error}",
            r"Escape a literal ( [ . * + or ? with a backslash, which JSON doubles: \\(",
        ) from error
