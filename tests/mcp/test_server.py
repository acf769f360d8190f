"""Every tool, through the SDK's own client over stdio."""

import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from jsonschema import Draft202012Validator
from mcp import Client, StdioServerParameters

from tests.support.wiring import CLEAN, SLOP, init
from uxhooks.design.brief import FIELDS

CATALOGUES = (
    *("styles", "palettes", "type_pairs", "components", "industries"),
    *("motion_presets", "anti_patterns", "brands", "landing_patterns"),
)
SNIPPETS = {
    SLOP: "snippet.html",
    "a:focus { outline: none; transition: all 1s }": "snippet.scss",
    'export const A = () => <img src={a} className="b" />': "snippet.tsx",
    '<template><img :src="a"></template>': "snippet.vue",
}


class Connection:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client
        self.tools = {tool.name: tool for tool in portal.call(client.list_tools).tools}

    def call(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        # The client checks the types. Keys are declared in uxhooks/mcp/results.py.
        assert (
            result.structured_content.keys() <= self.tools[tool].output_schema["properties"].keys()
        )
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error
        assert "internal error" not in result.content[0].text
        return result.content[0].text


@pytest.fixture
def server(repo):
    """Started in a subfolder, since paths must be from the root all the same."""
    repo.commit("Start", {"src/bad.html": SLOP, "src/good.html": CLEAN})
    command = StdioServerParameters(
        command="uxhooks", args=["mcp"], cwd=repo.path / "src", env=dict(os.environ)
    )
    with connect(command) as connection:
        yield connection


@contextmanager
def connect(command):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(command)) as client,
    ):
        yield Connection(portal, client)


def test_lint_agrees_with_the_command_line(repo, server):
    report = server.call("ux_lint", paths=["src"])
    assert [row["command"] for row in repo.rows()] == ["lint"]
    assert report.items() >= repo.ux_json("lint", "src", status=1).items()

    jsx = server.call("ux_lint", source='const A = () => <img src="a" />', filename="A.tsx")
    assert (jsx["exit_code"], jsx["findings"][0]["rule_id"]) == (1, "image-name")
    assert server.call("ux_lint", paths="src")["findings"] == report["findings"]
    for source, name in SNIPPETS.items():
        assert {each["file"] for each in server.call("ux_lint", source=source)["findings"]} == {
            name
        }
    page = server.call("ux_lint", source=SLOP * 5, limit=2)
    assert (len(page["findings"]), page["next_offset"]) == (2, 2)

    repo.write("a.css", ".a { font-size: 9px }")
    look = {"paths": "a.css", "unsafe_fixes": True}
    assert "+.a { font-size: 12px }" in server.call("ux_lint", diff=True, **look)["diff"]
    assert server.call("ux_lint", fix=True, **look)["fixed"] == 1
    assert repo.read("a.css") == ".a { font-size: 12px }"


def test_lint_tells_old_findings_from_new(repo, server):
    def verdict(**arguments):
        report = server.call("ux_lint", **arguments)
        return report["exit_code"], [(f["file"], f["new"]) for f in report["findings"]]

    repo.stage({"src/bad.html": SLOP + CLEAN})
    assert verdict(staged=True) == (0, [("src/bad.html", False)])
    repo.write("src/new.html", SLOP.replace("src=", 'id="other" src='))
    assert verdict(since="HEAD") == (1, [("src/new.html", True), ("src/bad.html", False)])
    assert "cannot be combined" in server.error("ux_lint", since="HEAD", staged=True)
    assert "no history" in server.error("ux_lint", source=SLOP, staged=True)


def test_a_root_without_ui_files_is_no_clean_pass(repo, server):
    repo.write("src/notes.txt", "")
    repo.git("rm", "-q", "src/bad.html", "src/good.html")
    report = server.call("ux_lint")
    assert report["score"] == 0
    assert report["warnings"] == [f"No UI file was read in {repo.path}"]


def test_the_schemas_say_what_is_taken_and_given(server):
    for tool in server.tools.values():
        Draft202012Validator.check_schema(tool.output_schema)
        assert tool.input_schema["additionalProperties"] is False
    finding = server.tools["ux_lint"].output_schema["properties"]["findings"]["items"]
    assert finding["properties"]["line"]["type"] == "integer"


def test_a_pasted_entry_serves_the_project_from_any_folder(repo):
    repo.write("bad.html", SLOP)
    [paste] = repo.ux_json("install", "cline")["targets"][0]["paste"]
    entry = json.loads(paste["text"])["mcpServers"]["uxhooks"]
    with connect(StdioServerParameters(**entry, cwd=Path.home(), env=dict(os.environ))) as server:
        assert [each["file"] for each in server.call("ux_lint")["findings"]][:1] == ["bad.html"]


def test_catalogues_are_filtered_and_paged(repo, server):
    for name in CATALOGUES:
        first = server.call(f"ux_{name}", limit=3)
        second = server.call(f"ux_{name}", limit=3, offset=first["next_offset"])
        assert len({entry["id"] for entry in first["entries"] + second["entries"]}) == 6
        entry = second["entries"][0]
        [alone] = server.call(f"ux_{name}", id=entry["id"])["entries"]
        assert alone.items() >= entry.items()
        assert server.call(f"ux_{name}", query="zzzzzz")["total"] == 0
    found = server.call("ux_styles", query="editorial", limit=100)
    assert found["entries"] == repo.ux_json("catalog", "styles", "--search", "editorial") != []
    assert {rule["kind"] for rule in server.call("ux_anti_patterns", kind="tell")["entries"]} == {
        "tell"
    }


def test_the_trail(repo, server):
    init(repo)
    repo.git("switch", "-c", "feature")
    sha = repo.commit("Chose a table", {"src/list.html": "<p>Prices</p>\n"})
    [row] = server.call("ux_enrich", why="people compare prices", confidence="High")["rows"]
    assert (row["sha"], row["confidence"]) == (sha, "high")
    logged = server.call("ux_track_logic", decision="kept it because it is fast", actor="codex")
    assert (logged["decision"], logged["why"], logged["actor"]) == (
        "kept it",
        "it is fast",
        "codex",
    )
    repo.commit("Tidy", {"notes.txt": "a"})
    assert server.call("ux_enrich", skip=True)["rows"][0]["state"] == "skipped"

    assert server.call("ux_show_logic")["rows"] == repo.ux_json("show-logic")["rows"]
    [reason] = server.call("ux_why", path="src/list.html", line=1)["rows"]
    assert reason["why"] == "people compare prices"
    [found] = server.call("ux_search", text="who compared a price?")["rows"]
    assert found == repo.ux_json("search", "price")["rows"][0]

    repo.commit("Sort\n\nCheapest sells.", {"notes.txt": "b"})
    notes = {"ruled_out": ["a wizard because it is slow"], "constraints": ["one page"]}
    [row] = server.call("ux_enrich", from_body=True, **notes)["rows"]
    assert row == row | notes | {"why": "Cheapest sells."}
    row = server.call("ux_track_logic", decision="Tabs", **notes)
    assert row == row | notes


def test_recommend_and_the_ledger(repo, server):
    result = server.call("ux_recommend", industry="fintech", tone=["calm"])
    server.call("ux_recommend", industry="bakery")
    [row] = server.call("ux_decisions_query", industry="fintech", command="recommend")["rows"]
    assert row["picked_style"] == result["style"]["id"]
    assert server.call("ux_decisions_query", limit=1)["next_offset"] == 1
    assert server.call("ux_decisions_query", limit=1, offset=1) == {
        "rows": [row],
        "next_offset": None,
    }
    assert server.call("ux_decisions_query", accepted_only=True)["rows"] == []
    assert server.call("ux_decisions_stats")["by_command"] == {"recommend": 2}
    assert result == repo.ux_json("recommend", "--industry", "fintech", "--tone", "calm")
    second = server.call("ux_recommend", industry="fintech", tone=["calm"], direction=2)
    assert second["style"]["id"] == result["directions"][1]["style"]
    assert "no direction 4" in server.error("ux_recommend", industry="fintech", direction=4)


def test_from_a_colour_to_a_saved_system(repo, server):
    for name in ("ux_recommend", "ux_synthesize"):
        assert server.tools[name].input_schema["properties"].keys() >= set(FIELDS)
    assert "MASTER.md" in server.error("ux_persist_load")
    sentence = "a calm website for a funeral home"
    assert server.call("ux_recommend", sentence=sentence, primary="#0e7c86") == repo.ux_json(
        "recommend", sentence, "--primary", "#0e7c86"
    )
    result = server.call("ux_synthesize", primary="#0b6e4f")
    assert result == repo.ux_json("synthesize", "--primary", "#0b6e4f")
    master = server.call("ux_persist_save")["path"]
    assert server.call("ux_persist_load")["text"] == repo.read(master)
    page = server.call("ux_persist_save", page="pricing")["path"]
    assert server.call("ux_persist_load", page="pricing")["text"] == repo.read(page)
    assert "../../escape" in server.error("ux_persist_save", page="../../escape")


def test_lessons_and_stats(repo, server):
    added = server.call("ux_lesson_add", title="Name images", lesson="Write alt.", evidence="a")
    assert server.call("ux_lesson_add", title="Name images")["count"] == 2
    assert [lesson["id"] for lesson in repo.ux_json("lesson", "list")] == [added["id"]]
    assert server.call("ux_stats") == repo.ux_json("stats")


def test_bad_input_names_the_cause_and_the_server_keeps_running(repo, server, tmp_path):
    outside = tmp_path / "outside.html"
    outside.write_text(SLOP)
    (repo.path / "link.html").symlink_to(outside)
    for path in ("../outside.html", str(outside), "link.html"):
        assert "outside the project" in server.error("ux_lint", paths=[path])
        assert "outside the project" in server.error("ux_why", path=path)
    assert "missing.html" in server.error("ux_lint", paths=["missing.html"])
    assert "paths" in server.error("ux_lint", path="src")
    assert server.error("ux_lint", threshold="huge") == (
        "ux_lint: threshold: Input should be 'low', 'medium', 'high' or 'critical'."
    )
    assert "limit" in server.error("ux_styles", limit=10_000)
    assert "nowhere" in server.error("ux_show_logic", branch="nowhere")
    assert "hgih" in server.error("ux_enrich", why="a", confidence="hgih")
    repo.write(".ux/config.toml", "[broken")
    assert ".ux/config.toml" in server.error("ux_lint", source=SLOP)
    assert server.call("ux_palettes")["entries"]


def test_without_the_sdk_one_line_says_how_to_get_it(folder):
    launch = "import sys; sys.modules['mcp'] = None; from uxhooks.cli import main; sys.exit(main())"
    [line] = folder.run(sys.executable, "-c", launch, "mcp", status=2).stderr.splitlines()
    assert "uxhooks[mcp]" in line


def test_a_row_that_was_not_kept_comes_with_a_warning(repo, monkeypatch, request):
    monkeypatch.setenv("UXSKILL_NO_LOG", "1")
    server = request.getfixturevalue("server")
    assert "nothing was" in server.call("ux_track_logic", decision="A because b")["warning"]
    assert "nothing was" in server.call("ux_enrich", why="b")["warning"]
    assert repo.rows() == []
