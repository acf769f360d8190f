"""Every rule is documented and implemented, and reports exactly the spans that its examples mark.

examples/KIND.toml has a table for each rule. A key is a file name, and its value lists sources to
lint under that name. `with` holds the project's other files. A source without marks stays quiet.

    [tiny-text]
    with."theme.css" = ':root { --small: 9px }'
    "a.css" = ['.terms { «font-size: var(--small)» }', '.terms { font-size: 12px }']
"""

import tomllib
from pathlib import Path

import pytest

from tests.support.lint import findings, fixed
from tests.support.marks import assert_findings, assert_quiet, unmarked
from uxhooks.base.resources import load_json
from uxhooks.base.validation import validate
from uxhooks.lint.diagnostic import CLUSTER_RULE, WAIVER_RULE
from uxhooks.lint.engine.dispatch import registered_checks
from uxhooks.lint.remedies import remedy_for
from uxhooks.lint.rulebook import built_in_rules, check_rule

ALL_RULES = load_json("data", "anti-patterns.json")["rules"]
RULES = [rule for rule in ALL_RULES if not rule.get("audit_only")]  # tests/audit has the rest
TABLES = {
    file.stem: tomllib.loads(file.read_text("utf-8"))
    for file in sorted(Path(__file__).with_name("examples").glob("*.toml"))
}


def examples_in(table):
    """Each as (marked source, file name, the project's other files)."""
    files = table.get("with")
    return [(source, name, files) for name in table if name != "with" for source in table[name]]


def documented(rule, which):
    """The examples that `uxhooks rules ID` and docs/rules.md show, in the same form."""
    shown = rule["examples"][which]
    return [
        (each, "page.html", None)
        if isinstance(each, str)
        else (each["source"], each["file"], each.get("with"))
        for each in (shown if isinstance(shown, list) else [shown])
    ]


@pytest.mark.parametrize("rule", ALL_RULES, ids=lambda rule: rule["id"])
def test_a_rule_is_complete(rule):
    validate(rule, "rule", rule["id"])
    assert {"kind", "severity", "refs"} <= rule.keys()
    assert rule["examples"]["fires"]
    assert rule["examples"]["quiet"]
    if "match" in rule:
        check_rule(rule, rule["id"])


def test_every_rule_has_code_or_a_match_and_all_code_has_a_rule():
    ids = [rule["id"] for rule in RULES]
    coded = {check.rule_id for check in registered_checks()} | {CLUSTER_RULE, WAIVER_RULE}
    assert len(ids) == len(set(ids))
    assert set(ids) == coded | {rule["id"] for rule in RULES if "match" in rule}


def test_exactly_the_design_system_rules_load_on_demand():
    kinds = {rule["id"]: rule["kind"] for rule in RULES}
    every, always = registered_checks(), registered_checks(has_system=False)
    assert always == [check for check in every if kinds[check.rule_id] != "system"]


def test_a_rules_examples_are_in_the_file_of_its_kind():
    tested = {(kind, rule_id) for kind, tables in TABLES.items() for rule_id in tables}
    assert tested == {(rule["kind"], rule["id"]) for rule in RULES}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["id"])
def test_the_documented_examples_are_true(rule):
    examples = examples_in(TABLES[rule["kind"]][rule["id"]])
    firing = [(unmarked(source), name) for source, name, _ in examples if "«" in source]
    for source, name, files in documented(rule, "fires"):
        assert (source, name) in firing, f"add it, marked, to examples/{rule['kind']}.toml"
        assert findings(source, name, rule["id"], files)
    for example in documented(rule, "quiet"):
        assert_quiet(rule["id"], *example)


@pytest.mark.parametrize("rule", ALL_RULES, ids=lambda rule: rule["id"])
def test_the_corrected_example_is_clean(rule):
    after = remedy_for(built_in_rules()[rule["id"]])["after"]
    before, name, files = documented(rule, "fires")[0]
    assert after != before
    assert findings(after, name, files=files) == []


@pytest.mark.parametrize(
    ("rule_id", "source", "name", "files"),
    [
        pytest.param(rule_id, *example, id=f"{rule_id}-{number}")
        for tables in TABLES.values()
        for rule_id, table in tables.items()
        for number, example in enumerate(examples_in(table))
    ],
)
def test_example(rule_id, source, name, files):
    assert_findings(rule_id, source, name, files)
    after_fixes = fixed(unmarked(source), name, files)
    assert not any(each.edit for each in findings(after_fixes, name, rule_id, files))
