"""Briefs as people type them. briefs.tsv holds each with its expectations, model-labelled."""

import csv
from pathlib import Path

import pytest

from uxhooks.catalog.entries import main_colors, main_mode
from uxhooks.color.hues import hue_name
from uxhooks.design import Brief, recommend
from uxhooks.design.brief_parser import parse_brief

with Path(__file__).with_name("briefs.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def facts_about(sentence):
    """What a result shows, by the names that the expectations use."""
    result, parsed = recommend(Brief(sentence=sentence)), parse_brief(Brief(sentence=sentence))
    colors, scripts = main_colors(result["palette"]), set(parsed.wanted("script")) - {"latin"}
    hues = {hue_name(colors[role]) for role in ("primary", "accent", "canvas")}
    return {
        "industry": [result["picks"]["industry"] or "none"],
        "type": [result["picks"]["ui_type"]],
        "tone": [*parsed.tones, *parsed.wanted("temperature")],
        "script": scripts & set(result["type_pair"]["scripts"]) if scripts else ["latin"],
        "theme": ["dark"] if parsed.theme == main_mode(result["palette"]) == "dark" else ["auto"],
        "hue": [hue_name(colors["primary"])],
        "shows": hues,
        "primary": [colors["primary"]],
        "accent": [colors["accent"]],
        "brand": [brand["id"] for brand in parsed.brands],
        "stack": [stack["id"] for stack in parsed.stacks],
        "pattern": [(result["landing_pattern"] or {}).get("id")],
        "has": [each.value for each in parsed.constraints if each.wanted],
        "not": [each.value for each in parsed.constraints if not each.wanted],
        "warns": " ".join(result["warnings"]),
    }


@pytest.mark.parametrize(("sentence", "expected"), CASES, ids=range(2, len(CASES) + 2))
def test_a_brief_is_read_as_meant(sentence, expected):
    facts = facts_about(sentence)

    def holds(name, values):
        if name == "lacks":
            return values not in facts["has"]
        return any(value in facts[name] for value in values.split("|"))

    failed = [each for each in expected.split() if not holds(*each.split("="))]
    assert failed == [], (sentence, facts)
