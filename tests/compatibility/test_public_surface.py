"""A program written against a release keeps working: today's surface includes the recorded one."""

import pytest

from tests.compatibility import surface
from tests.compatibility.calls import COMMANDS
from tests.compatibility.snapshot import read_json
from tests.compatibility.surface import losses, subject
from tests.support.sandbox import CHECKOUT


@pytest.fixture
def recorded(release):
    return read_json(release / "surface.json")


def assert_kept(released, today):
    assert released
    assert list(losses(released, today)) == []


def test_commands_and_flags(recorded):
    assert_kept(recorded["commands"], surface.commands())


def test_hook_ids(recorded):
    assert_kept(recorded["hook_ids"], surface.hook_ids(CHECKOUT))


def test_rule_and_catalogue_ids_and_their_keys(recorded, bakery):
    assert_kept(recorded["ids"], surface.ids())


def test_python_names_signatures_and_results(recorded, bakery):
    assert_kept(recorded["python"], surface.python_api(bakery))


def test_mcp_tools_arguments_and_results(recorded, bakery):
    assert_kept(recorded["mcp"], surface.mcp_tools(bakery, recorded["mcp_calls"]))


@pytest.mark.parametrize("group", COMMANDS)
def test_exit_statuses_and_json_keys(recorded, bakery, group):
    released = recorded.get(f"run {group}") or pytest.skip("newer than this release")
    lines = [numbered.partition(" ")[2] for numbered in released]

    assert_kept(released, surface.run_commands(bakery, lines))


def test_a_fault_still_exits_3(folder):
    crash = "import sys, uxhooks; del uxhooks.__version__; from uxhooks.cli import main; "
    folder.run("python", "-c", f"{crash}sys.exit(main())", "version", status=3)


def test_the_comparison_allows_additions_and_names_each_loss():
    def described(result, *requires):
        return {"call": subject(surface.json_keys(result), requires)}

    released = described({"rows": [{"line": 1, "why": None}]}, "path")

    assert_kept(released, described({"rows": [{"line": 2.5, "why": "", "new": 1}], "more": []}))
    assert list(losses(released, {})) == ["call is gone"]
    assert list(losses(released, described({"rows": [{"line": "1"}]}, "path", "limit"))) == [
        "call lost .rows[].line: number",
        "call lost .rows[].why",
        "call now needs limit",
    ]
