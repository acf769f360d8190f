"""The brand and industry manifests: shape, provenance, vocabulary and variety."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from coloraide import Color
from jsonschema import Draft202012Validator

ROOT = Path(__file__).parents[2]


def read(path):
    return json.loads((ROOT / path).read_text(encoding="utf-8"))


BRANDS = {path.stem: read(path) for path in sorted((ROOT / "data/brands").glob("*.json"))}
INDUSTRIES = read("data/industries.json")["entries"]
ENTRIES = [*BRANDS.values(), *INDUSTRIES]


def schema_errors(name, value):
    validator = Draft202012Validator(read(f"schemas/{name}.schema.json"))
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(value)]


def words(text):
    return tuple(re.findall(r"\w+", text.lower()))


def names(entry):
    return {words(name) for name in (entry["id"], entry["name"], *entry["aliases"])}


def test_the_manifests_are_complete():
    assert len(BRANDS) >= 110
    assert len(INDUSTRIES) >= 184


def test_industries_match_their_schema():
    assert schema_errors("industries", read("data/industries.json")) == []


def test_each_brand_matches_its_schema_and_file_name():
    for stem, brand in BRANDS.items():
        assert (brand["id"], schema_errors("brands", brand)) == (stem, [])


@pytest.mark.parametrize(
    "source",
    [
        {"source": "model recollection", "checked": True},
        {"source": "simple-icons", "checked": True},
    ],
)
def test_a_checked_fact_needs_a_package_and_version(source):
    brand = read("data/brands/stripe.json")
    brand["sources"]["colors.primary"] = source
    assert len(schema_errors("brands", brand)) == 1


def test_each_brand_fact_has_exactly_one_source():
    for brand in BRANDS.values():
        facts = {f"colors.{role}" for role in brand["colors"]}
        facts |= {"character", "type.open_alternative"}
        if brand["type"]["family"]:
            facts.add("type.family")
        assert set(brand["sources"]) == facts, brand["id"]


def test_brand_colours_can_be_seen_on_their_canvas():
    for brand in BRANDS.values():
        colors = brand["colors"]
        if "canvas" not in colors:
            continue
        canvas = Color(colors["canvas"])
        assert canvas.delta_e(colors["primary"], method="2000") > 5, brand["id"]
        if "ink" in colors:
            assert canvas.contrast(colors["ink"]) >= 4.5, brand["id"]


@pytest.mark.parametrize("entries", [BRANDS.values(), INDUSTRIES], ids=["brands", "industries"])
def test_no_name_or_alias_belongs_to_two_entries(entries):
    owners = Counter(name for entry in entries for name in names(entry))
    assert [name for name, count in owners.items() if count > 1] == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("bread shop", "bakery"),
        ("patisserie", "bakery"),
        ("finance", "fintech"),
        ("bank", "retail-banking"),
        ("health", "healthcare"),
        ("E-commerce", "ecommerce"),
        ("Real estate", "real-estate"),
        ("non-profit", "nonprofit"),
        ("law firm", "legal"),
        ("plumber", "home-services"),
        ("church", "religion"),
        ("dev tools", "developer-tools"),
    ],
)
def test_everyday_words_name_the_expected_industry(typed, expected):
    assert [entry["id"] for entry in INDUSTRIES if words(typed) in names(entry)] == [expected]


def test_every_exemplar_exists_and_every_brand_is_an_exemplar():
    assert {brand for entry in INDUSTRIES for brand in entry["brands"]} == set(BRANDS)


def test_no_industry_avoids_a_style_it_recommends():
    for entry in INDUSTRIES:
        assert not set(entry["styles"]) & set(entry["avoid_styles"]), entry["id"]


def test_every_style_mentioned_leads_somewhere_and_none_dominates():
    mentioned = {style for entry in ENTRIES for style in entry["styles"]}
    assert {style for entry in INDUSTRIES for style in entry["styles"][:2]} == mentioned
    first_choices = Counter(entry["styles"][0] for entry in INDUSTRIES)
    assert max(first_choices.values()) <= len(INDUSTRIES) * 0.05


def test_no_two_descriptions_share_most_of_their_words():
    vocabularies = [(entry["id"], set(words(entry["character"]))) for entry in ENTRIES]
    alike = [
        (first, second)
        for (first, a), (second, b) in combinations(vocabularies, 2)
        if len(a & b) / len(a | b) > 0.4
    ]
    assert alike == []


def test_descriptions_are_free_of_stock_marketing_copy():
    stock = re.compile(r"\u2014|seamless|sleek|cutting-edge|elevate|empower|world-class", re.I)
    assert [entry["id"] for entry in ENTRIES if stock.search(entry["character"])] == []
