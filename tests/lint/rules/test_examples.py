"""Every rule is documented, implemented, and true to its own examples."""

import pytest

from tests.support.lint import findings, fixed
from uxhooks.base.resources import load_json
from uxhooks.base.validation import validate
from uxhooks.lint.engine.dispatch import registered_checks
from uxhooks.lint.findings import CLUSTER_RULE, WAIVER_RULE
from uxhooks.lint.project_rules import check_rule
from uxhooks.lint.rulebook import as_list

RULES = load_json("data", "anti-patterns.json")["rules"]


def examples(which):
    for rule in RULES:
        for number, example in enumerate(as_list(rule.get("examples", {}).get(which))):
            if isinstance(example, str):
                example = {"file": "page.html", "source": example}
            yield pytest.param(rule["id"], example, id=f"{rule['id']}-{number}")


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["id"])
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


def test_a_rules_code_is_in_the_folder_of_its_kind():
    kinds = {rule["id"]: rule["kind"] for rule in RULES}
    for check in registered_checks():
        assert check.function.__module__.split(".")[-2] == kinds[check.rule_id]


@pytest.mark.parametrize(("rule_id", "example"), list(examples("fires")))
def test_fires(rule_id, example):
    source, name, files = example["source"], example["file"], example.get("with")
    found = findings(source, name, rule_id, files)
    assert found
    assert all(each.text.strip() and each.message for each in found)
    if any(each.edit for each in found):
        assert not any(
            each.edit for each in findings(fixed(source, name, files), name, None, files)
        )


@pytest.mark.parametrize(("rule_id", "example"), list(examples("quiet")))
def test_stays_quiet(rule_id, example):
    assert findings(example["source"], example["file"], rule_id, example.get("with")) == []
