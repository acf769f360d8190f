"""The entry types in uxhooks.catalog.entries say what the JSON Schemas say."""

from types import UnionType
from typing import TypedDict, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from uxhooks import catalog
from uxhooks.base.resources import load_json
from uxhooks.catalog.entries import AntiPattern, ChartType, Typeface
from uxhooks.design.recommender import Recommendation

JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}
# A synthesis may add a brand's typeface, whose licence the catalogue does not know.
REQUIRED_ONLY_IN_DATA = {Typeface: {"license"}}


def differences(hint, schema, root, path=""):
    """The paths at which the type and the schema disagree."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].removeprefix("#/$defs/")]
    fields = schema.get("properties", {})
    if is_typeddict(hint):
        hints = get_type_hints(hint)
        required = hint.__required_keys__ | REQUIRED_ONLY_IN_DATA.get(hint, set())
        unshared = (hints.keys() ^ fields.keys()) | (required ^ set(schema["required"]))
        yield from (f"{path}.{name}" for name in unshared)
        for name in hints.keys() & fields.keys():
            yield from differences(hints[name], fields[name], root, f"{path}.{name}")
    elif get_origin(hint) is dict and fields:
        value = get_args(hint)[1]
        options = get_args(value) if isinstance(value, UnionType) else [value]
        for name, field in fields.items():
            if all(list(differences(option, field, root)) for option in options):
                yield f"{path}.{name}"
    elif get_origin(hint) is list and "items" in schema:
        yield from differences(get_args(hint)[0], schema["items"], root, f"{path}[]")
    else:
        allowed = schema.get("type") or [JSON_TYPES[type(value)] for value in schema["enum"]]
        options = get_args(hint) if isinstance(hint, UnionType) else [hint]
        if set(map(JSON_TYPES.get, options)) != (
            {allowed} if isinstance(allowed, str) else set(allowed)
        ):
            yield path


def compare(hint, manifest):
    root = load_json("schemas", f"{manifest}.schema.json")
    schema = root if manifest == "brands" else root["properties"]["entries"]["items"]
    return set(differences(hint, schema, root))


@pytest.mark.parametrize("name", [name for name in catalog.MANIFESTS if name != "anti-patterns"])
def test_each_manifests_type_matches_its_schema(name):
    [entry_type] = get_args(catalog.MANIFESTS[name].__orig_class__)

    assert compare(entry_type, name) == set()


def test_a_type_that_drifts_is_caught():
    hints = get_type_hints(ChartType) | {"extra": str, "name": int, "accessibility": list[bool]}
    del hints["use_when"]

    found = compare(TypedDict("Drifted", hints), "chart-types")

    assert found == {".extra", ".name", ".accessibility[]", ".use_when"}


def test_every_built_in_rule_has_the_fields_that_a_recommendation_quotes():
    for rule in catalog.ANTI_PATTERNS.entries:
        assert {key: type(rule[key]) for key in AntiPattern.__annotations__} == get_type_hints(
            AntiPattern
        )


def test_a_recommendation_has_the_fields_that_its_schema_requires():
    schema = load_json("schemas", "recommendation.schema.json")

    assert set(schema["required"]) <= Recommendation.__required_keys__
