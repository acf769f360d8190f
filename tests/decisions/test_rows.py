"""The row type, the schema and the reader must agree on the columns."""

import ast
import inspect
import json

from tests.support.sandbox import CHECKOUT
from uxhooks.decisions import Scope, read_all, record, rows, stats

SCHEMA = json.loads((CHECKOUT / "schemas/ledger-row.schema.json").read_bytes())["properties"]


def test_the_row_type_has_the_schemas_columns():
    nodes = ast.walk(ast.parse(inspect.getsource(rows)))
    [row] = [node for node in nodes if isinstance(node, ast.ClassDef) and node.name == "Row"]
    fields = {node.target.id for node in row.body if isinstance(node, ast.AnnAssign)}
    assert fields - {"lesson_event"} == SCHEMA.keys()


def test_a_value_of_the_wrong_type_reads_as_null_in_every_column():
    for name, column in SCHEMA.items():
        wrong = "text" if "object" in column.get("type", ()) else {}
        if name != "_v":
            assert rows.from_line(json.dumps({name: wrong}).encode()) == {name: None}


def test_list_items_of_the_wrong_type_are_dropped():
    line = b'{"files": ["a.css", 7, null], "waivers": ["text", {"rule": "r"}]}'
    assert rows.from_line(line) == {"files": ["a.css"], "waivers": [{"rule": "r"}]}


def test_an_unknown_column_survives_folding_in_a_plain_dict(repo):
    first = record({"from_the_future": {"a": [1]}})
    record({"supersedes": first["id"], "user_accepted": True})
    [row] = read_all()
    assert (type(first), type(row), row["from_the_future"]) == (dict, dict, {"a": [1]})


def test_a_run_that_read_nothing_earns_no_win_in_any_scope(repo):
    for files_scanned in (0, 1):
        run = record({"kind": "lint", "lint_score": 100, "files_scanned": files_scanned})
        record({"supersedes": run["id"], "user_accepted": True})
        assert [stats(scope)["wins"] for scope in Scope] == [files_scanned] * 3
