"""The output schema of each tool, built on the published schemas where there is one."""

from functools import cache
from typing import Any

from uxhooks import catalog
from uxhooks.base.resources import load_json

Schema = dict[str, Any]

_MAX_DEPTH = 3


def _of(*types: str) -> Schema:
    return {"type": types[0] if len(types) == 1 else list(types)}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _object(*bases: Schema, **properties: Schema) -> Schema:
    inherited = {key: value for base in bases for key, value in base["properties"].items()}
    return {"type": "object", "properties": inherited | properties}


def _published(name: str, part: str = "#") -> Schema:
    return _outline({"$ref": part}, load_json("schemas", f"{name}.schema.json"), _MAX_DEPTH)


def _outline(schema: Schema, root: Schema, depth: int) -> Schema:
    """Keys, types and descriptions only. A client fails a whole call over any other constraint."""
    while "$ref" in schema:
        target = root
        for key in schema["$ref"].split("/")[1:]:
            target = target[key]
        schema = target | {key: value for key, value in schema.items() if key != "$ref"}
    outline: Schema = {key: schema[key] for key in ("type", "description") if key in schema}
    if "items" in schema:
        outline["items"] = _outline(schema["items"], root, depth)
    if "properties" in schema and depth:
        outline["properties"] = {
            key: _outline(value, root, depth - 1) for key, value in schema["properties"].items()
        }
    return outline


_TEXT, _COUNT, _FLAG, _TABLE = map(_of, ("string", "integer", "boolean", "object"))
_TEXTS, _TABLES = _list(_TEXT), _list(_TABLE)
_NUMBER_OR_NULL = _of("number", "null")
_NEXT = _of("integer", "null") | {"description": "The `offset` of the next page, if there is one."}
_PAGE = _object(total=_COUNT, next_offset=_NEXT)
_WARNING = _TEXT | {"description": "Why nothing was stored."}


@cache
def output_schemas() -> dict[str, Schema]:
    return {
        "ux_lint": _object(_published("lint-report"), _PAGE, skipped_total=_COUNT),
        "ux_audit": _object(_published("audit-report"), _PAGE),
        "ux_lesson_add": _object(_published("lesson"), similar=_of("array")),
        **_trail_schemas(),
        **_design_schemas(),
        **_catalog_schemas(),
    }


def _trail_schemas() -> dict[str, Schema]:
    row = _published("trail-report", "#/$defs/row")
    found = _object(row, branch=_of("string", "null"), in_force=_FLAG, marks=_TEXTS)
    tallies = (
        *("by_command", "by_industry", "by_ui_type", "top_brands", "top_styles", "top_palettes"),
        *("commits", "blocking_rules", "confidence"),
    )
    return {
        "ux_show_logic": _object(_published("trail-report"), _PAGE),
        "ux_why": _object(
            _PAGE, path=_TEXT, line=_NUMBER_OR_NULL, rows=_list(row), history=_TABLES, notes=_TEXTS
        ),
        "ux_search": _object(query=_TEXT, rows=_list(found), has_more=_FLAG, next_offset=_NEXT),
        "ux_track_logic": _object(row, warning=_WARNING),
        "ux_enrich": _object(rows=_list(row), warning=_WARNING),
        # Stored rows may come from any version, so their columns are not promised.
        "ux_decisions_query": _object(rows=_TABLES, next_offset=_NEXT),
        "ux_decisions_stats": _object(
            **dict.fromkeys(("total_decisions", "wins", "trail_decisions"), _COUNT),
            **dict.fromkeys(("lint_score_median", "acceptance_rate"), _NUMBER_OR_NULL),
            **dict.fromkeys(tallies, _TABLE),
            buckets=_TABLES,
            lessons=_of("object", "null"),
        ),
    }


def _design_schemas() -> dict[str, Schema]:
    design = _object(
        _published("recommendation"),
        **dict.fromkeys(("industry", "learning"), _of("object", "null")),
        **dict.fromkeys(("guardrails", "understood"), _TABLES),
        **dict.fromkeys(("rationale", "warnings"), _TEXTS),
    )
    saved = _object(path=_TEXT, action=_TEXT, version=_COUNT, warnings=_TEXTS)
    return {
        "ux_recommend": design,
        "ux_synthesize": design,
        "ux_persist_save": _object(saved, packages=_list(saved)),
        "ux_persist_load": _object(
            **dict.fromkeys(("path", "text", "name", "project"), _TEXT),
            version=_COUNT,
            last_updated=_of("string", "null"),
            edited=_FLAG,
            system=_of("object", "null"),
            pages=_TEXTS,
        ),
    }


def _catalog_schemas() -> dict[str, Schema]:
    schemas = {"ux_stats": _object(**dict.fromkeys(catalog.MANIFESTS, _COUNT))}
    for name in catalog.MANIFESTS:
        whole_file = {"brands": "brands", "anti-patterns": "rule"}.get(name)
        entry = (
            _published(whole_file) if whole_file else _published(name, "#/properties/entries/items")
        )
        schemas[f"ux_{name.replace('-', '_')}"] = _object(_PAGE, entries=_list(entry))
    return schemas
