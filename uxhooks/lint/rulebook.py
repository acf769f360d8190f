"""The rules as data: built in, a project's own, and the severities that its config sets."""

import re
import warnings
from functools import cache
from typing import Any, NamedTuple

from uxhooks.base import globs
from uxhooks.base.errors import UsageError
from uxhooks.base.resources import load_json
from uxhooks.base.validation import did_you_mean, validate
from uxhooks.project import Config

OFF = "off"
_PATTERN_KEYS = ("class", "value", "text", "regex")


class Match(NamedTuple):
    """One alternative of a data rule; schemas/rule.schema.json explains the keys."""

    elements: tuple[str, ...]
    attributes: tuple[str, ...]
    without: tuple[str, ...]
    properties: tuple[str, ...]
    class_name: str
    value: str
    text: str
    regex: str

    @property
    def selects_elements(self) -> bool:
        narrowed_by_class = self.class_name and (self.text or self.properties)
        return bool(self.elements or self.attributes or self.without or narrowed_by_class)


class Rule(NamedTuple):
    id: str
    kind: str
    severity: str
    why: str
    fix: str
    refs: tuple[str, ...]
    message: str
    matches: tuple[Match, ...]
    examples: dict[str, Any]
    source: str  # the file of a project's rule; "" for a built-in one
    audit_only: bool = False
    paths: tuple[str, ...] = ()  # patterns that limit a project's rule to some files
    is_configured: bool = False  # the config sets its severity

    def severity_of(self, is_minor: bool) -> str:
        """A minor fault is at most medium, unless the config sets the rule's severity."""
        is_lowered = is_minor and self.severity == "high" and not self.is_configured
        return "medium" if is_lowered else self.severity

    def to_json(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in ("id", "kind", "severity", "why", "fix", "refs")}

    def example_files(self, which: str) -> list[tuple[str, str]]:
        """The "fires" or "quiet" examples, each as (file name, source)."""
        return [
            ("page.html", each) if isinstance(each, str) else (each["file"], each["source"])
            for each in as_list(self.examples.get(which))
        ]


def as_list(value: Any) -> list[Any]:
    """The format takes one item wherever it takes a list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def rule_from_json(entry: dict[str, Any], source: str = "") -> Rule:
    return Rule(
        entry["id"],
        entry.get("kind", "quality"),
        entry.get("severity", "medium"),
        entry["why"],
        entry["fix"],
        tuple(entry.get("refs", ())),
        entry.get("message", entry["why"]),
        tuple(map(_match_from_json, as_list(entry.get("match")))),
        entry.get("examples", {}),
        source,
        entry.get("audit_only", False),
        _with_default_of_all(as_list(entry.get("paths"))),
    )


def _with_default_of_all(patterns: list[str]) -> tuple[str, ...]:
    """A list that opens with an exception, such as `!ui/`, means every other file."""
    return ("*", *patterns) if patterns and patterns[0].startswith("!") else tuple(patterns)


def _match_from_json(match: dict[str, Any]) -> Match:
    def names(key: str) -> tuple[str, ...]:
        return tuple(n if n.startswith("--") else n.lower() for n in as_list(match.get(key)))

    return Match(
        tuple(as_list(match.get("element"))),
        names("attribute"),
        names("without"),
        names("declaration"),
        *(match.get(key, "") for key in _PATTERN_KEYS),
    )


@cache
def built_in_rules() -> dict[str, Rule]:
    entries = load_json("data", "anti-patterns.json")["rules"]
    return {entry["id"]: rule_from_json(entry) for entry in entries}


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


class Rulebook:
    """Every rule that a project knows, and which of them are on for a path."""

    def __init__(
        self,
        own: list[Rule],
        config: Config,
        has_system: bool,
        excused: frozenset[str] = frozenset(),
    ) -> None:
        self.own = own
        self.rules = built_in_rules() | {rule.id: rule for rule in own}
        self._config = config
        self._has_system = has_system
        self.excused = excused  # the tells that the design system declares as its own look
        self._by_overrides: dict[object, dict[str, Rule]] = {}
        for levels in (config.rules, *(each.get("rules", {}) for each in config.overrides)):
            for rule_id in levels:
                self.get(rule_id, ".ux/config.toml: ")

    def get(self, rule_id: str, where: str = "") -> Rule:
        if rule_id not in self.rules:
            remedy = did_you_mean(rule_id, self.rules) or "`uxhooks rules` lists them."
            raise UsageError(f"{where}unknown rule '{rule_id}'", remedy)
        return self.rules[rule_id]

    def severity(self, rule: Rule) -> str:
        """The rule's severity in this project, or "off"."""
        return self._config.rules.get(rule.id, rule.severity)

    def for_path(self, path: str) -> dict[str, Rule]:
        """The rules that are on, each with its severity there. Later overrides win."""
        overrides = self._config.overrides
        matching = tuple(
            i for i, each in enumerate(overrides) if globs.matches(path, each["paths"])
        )
        spared = tuple(r.id for r in self.own if r.paths and not globs.matches(path, r.paths))
        key = (matching, spared)
        if key not in self._by_overrides:
            levels = dict(self._config.rules)
            for at in matching:
                levels |= overrides[at].get("rules", {})
            levels |= dict.fromkeys(spared, OFF)
            self._by_overrides[key] = {
                rule.id: rule._replace(severity=levels[rule.id], is_configured=True)
                if rule.id in levels
                else rule
                for rule in self.rules.values()
                if levels.get(rule.id) != OFF and self._applies(rule)
            }
        return self._by_overrides[key]

    def _applies(self, rule: Rule) -> bool:
        if rule.id in self.excused:
            return False
        return rule.kind != "system" or self._has_system or bool(rule.source)
