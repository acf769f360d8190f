"""Briefs as people type them. briefs.tsv holds each with its expectations, model-labelled."""

from pathlib import Path

import pytest

from tests.support.briefs import facts_about, read_cases, unmet

CASES = read_cases(Path(__file__).with_name("briefs.tsv"))


@pytest.mark.parametrize(("sentence", "expected"), CASES, ids=range(2, len(CASES) + 2))
def test_a_brief_is_read_as_meant(sentence, expected):
    facts = facts_about(sentence)

    assert unmet(facts, expected) == [], (sentence, facts)
