import codecs
import json
import shutil
import tomllib

import pytest
from ruamel.yaml import YAML

from tests.support.wiring import install, snapshot
from uxhooks.base.validation import validate
from uxhooks.install.assistants.targets import all_targets

EVERY_TARGET = [target["id"] for target in all_targets()]
TEACHING = "Never invent the user's reason"
USERS_FILES = {
    "CLAUDE.md": codecs.BOM_UTF8 + "# Régles\r\n\r\nBe brief.".encode(),
    "AGENTS.md": "# Ours\n",
    ".mcp.json": '{\n\t"mcpServers": {\n\t\t"db": {"env": {"KEY": "s3cret"}}\n\t}\n}\n',
    ".claude/settings.json": '{"hooks": {"Stop": [{"hooks": [{"command": "x"}]}]}}',
    ".cursor/hooks.json": '{\r\n  "version": 1,\r\n  "hooks": {}\r\n}\r\n',
    ".vscode/mcp.json": '// team servers\n{\n  "servers": {},\n}\n'.encode("utf-16"),
    ".gemini/settings.json": "",
    ".codex/config.toml": '# mine\nmodel = "m"',
    ".aider.conf.yml": "read: NOTES.md  # ours\ngit-commit-verify: false\n",
    ".claude/skills/track-logic/SKILL.md": "My own skill\n",
}


def write_all(sandbox, files):
    for name, content in files.items():
        sandbox.write(name, content)


def actions(report):
    return {file["path"]: file["action"] for row in report["targets"] for file in row["files"]}


def test_the_data_fits_its_schema():
    validate(all_targets(), "assistants", "data/assistants.json")
    assert len(set(EVERY_TARGET)) == 18


def test_every_file_written_for_a_bare_project_parses(repo):
    written = actions(repo.ux_json("install", *EVERY_TARGET))
    for name in written:
        text = repo.read(name)
        assert str(repo.path.parent) not in text
        if name.endswith(".json"):
            assert "uxhooks" in str(json.loads(text))
        elif text.startswith("---\n"):
            assert isinstance(YAML().load(text.split("---\n")[1]), dict)
    server = {"command": "uxhooks", "args": ["mcp"]}
    assert tomllib.loads(repo.read(".codex/config.toml")) == {"mcp_servers": {"uxhooks": server}}
    assert json.loads(repo.read(".zed/settings.json")) == {"context_servers": {"uxhooks": server}}
    assert "alwaysApply: true" in repo.read(".cursor/rules/uxhooks.mdc")
    repo.ux("uninstall")
    assert snapshot(repo.path) == {}


def test_install_merges_is_idempotent_and_reverses_to_the_byte(repo):
    write_all(repo, USERS_FILES)
    (repo.path / ".kiro").mkdir()
    before = snapshot(repo.path)
    planned = repo.ux_json("install", *EVERY_TARGET, "--dry-run")
    assert snapshot(repo.path) == before
    assert actions(repo.ux_json("install", *EVERY_TARGET)) == actions(planned)

    claude = (repo.path / "CLAUDE.md").read_bytes()
    assert claude.startswith(USERS_FILES["CLAUDE.md"])
    assert b"\n" not in claude.replace(b"\r\n", b"")
    assert list(json.loads(repo.read(".mcp.json"))["mcpServers"]) == ["db", "uxhooks"]
    assert len(json.loads(repo.read(".claude/settings.json"))["hooks"]["Stop"]) == 2
    assert YAML().load(repo.read(".aider.conf.yml")) == {
        "read": ["NOTES.md", ".ux/uxhooks.md"],
        "git-commit-verify": True,
    }
    assert repo.read(".claude/skills/track-logic/SKILL.md") == "My own skill\n"

    again = actions(repo.ux_json("install", *EVERY_TARGET))
    assert set(again.values()) == {"unchanged", "skipped"}
    repo.ux("uninstall")
    assert snapshot(repo.path) == before


def test_uninstall_keeps_what_the_user_added_since(repo):
    install(repo, "claude-code", "codex")
    repo.write("AGENTS.md", "# Mine\n\n" + repo.read("AGENTS.md"))
    settings = json.loads(repo.read(".claude/settings.json"))
    repo.write(".claude/settings.json", json.dumps({**settings, "model": "m"}))
    repo.ux("uninstall")
    assert repo.read("AGENTS.md") == "# Mine\n"
    assert json.loads(repo.read(".claude/settings.json")) == {"model": "m"}


def test_uninstall_works_in_another_clone(repo):
    repo.write("AGENTS.md", "# Ours\n")
    before = snapshot(repo.path)
    install(repo, *EVERY_TARGET)
    shutil.rmtree(repo.path / ".git/uxhooks")
    repo.ux("uninstall")
    assert snapshot(repo.path) == before


@pytest.mark.parametrize(
    ("target", "users_file", "joined", "never"),
    [
        ("claude-code", "AGENTS.md", ".claude/rules/uxhooks.md", "CLAUDE.md"),
        ("copilot", "AGENTS.md", ".github/instructions/uxhooks.instructions.md",
         ".github/copilot-instructions.md"),
        ("zed", "CLAUDE.md", "CLAUDE.md", "AGENTS.md"),
        ("zed", ".cursorrules", ".cursorrules", ".rules"),
        ("roo-cline", ".roorules", ".roorules", ".roo/rules"),
        ("cline", ".clinerules", ".clinerules", ".clinerules/uxhooks.md"),
        ("jetbrains-ai", ".junie/guidelines.md", ".junie/guidelines.md", "AGENTS.md"),
        ("windsurf", ".devin/rules/a.md", ".devin/rules/uxhooks.md", ".windsurf/rules"),
    ],
)  # fmt: skip
def test_the_users_instructions_are_never_hidden(repo, target, users_file, joined, never):
    repo.write(users_file, "Mine\n")
    install(repo, target)
    assert TEACHING in repo.read(joined)
    assert repo.read(users_file).startswith("Mine\n")
    assert not (repo.path / never).exists()


def test_a_new_agents_md_points_to_the_file_that_it_outranks(repo):
    write_all(repo, {"CLAUDE.md": "Mine\n", ".zed/settings.json": "{}"})
    install(repo, "codex")
    assert repo.read("AGENTS.md").startswith("Read `CLAUDE.md`")


def test_gemini_gets_the_context_file_that_its_settings_name(repo):
    repo.write(".gemini/settings.json", '{"context": {"fileName": ["AGENTS.md"]}}')
    install(repo)
    assert TEACHING in repo.read("AGENTS.md")
    assert not (repo.path / "GEMINI.md").exists()


def test_a_linked_file_stays_a_link_and_gets_one_block(repo):
    repo.write("AGENTS.md", "Mine\n")
    (repo.path / "CLAUDE.md").symlink_to("AGENTS.md")
    install(repo, "claude-code", "codex")
    assert (repo.path / "CLAUDE.md").is_symlink()
    assert repo.read("AGENTS.md").count(TEACHING) == 1


def test_a_link_out_of_the_project_is_not_followed(repo, tmp_path):
    (tmp_path / "outside").mkdir()
    (repo.path / ".cursor").symlink_to(tmp_path / "outside")
    assert "outside the project" in repo.ux("install", "cursor", status=2).stderr
    assert snapshot(tmp_path / "outside") == {}


def test_an_unparsable_file_is_left_and_the_rest_is_installed(repo):
    repo.write(".mcp.json", '{\n  "mcpServers": {oops}\n}')
    [line] = repo.ux("install", "claude-code", status=2).stderr.splitlines()
    assert ".mcp.json" in line
    assert "line 2" in line
    assert repo.read(".mcp.json") == '{\n  "mcpServers": {oops}\n}'
    assert TEACHING in repo.read(".claude/rules/uxhooks.md")


def test_the_users_own_server_entry_is_kept(repo):
    mine = '{"mcpServers": {"uxhooks": {"command": "uv", "args": ["run", "uxhooks", "mcp"]}}}'
    repo.write(".mcp.json", mine)
    install(repo, "claude-code")
    repo.ux("uninstall")
    assert repo.read(".mcp.json") == mine


def test_detection_names_and_tools_without_files(folder):
    assert "claude-code" in folder.ux("install", status=2).stderr
    assert "cursor" in folder.ux("install", "curser", status=2).stderr
    assert TEACHING in folder.ux("install", "pieces", "tabby").stdout
    assert snapshot(folder.path) == {}
    write_all(folder, {".aider.chat.history.md": "", ".amazonq/rules/a.md": ""})
    assert [row["id"] for row in folder.ux_json("install")["targets"]] == ["aider", "amazon-q"]


# The files that each loads, as `make check-assistants` shows.
COPILOT_READS = (
    *("AGENTS.md", "CLAUDE.md", "GEMINI.md", ".claude/rules/uxhooks.md"),
    ".github/instructions/uxhooks.instructions.md",
)


def copies(repo):
    present = (name for name in COPILOT_READS if (repo.path / name).exists())
    return [name for name in present if TEACHING in repo.read(name)]


@pytest.mark.parametrize("one_by_one", [False, True])
def test_assistants_that_read_each_others_files_get_one_copy(repo, one_by_one):
    names = ("copilot", "gemini-cli", "claude-code", "codex")
    for name in names if one_by_one else ():
        install(repo, name)
    install(repo, *names)
    assert copies(repo) == ["AGENTS.md"]
    assert "AGENTS.md" in json.loads(repo.read(".gemini/settings.json"))["context"]["fileName"]
    assert set(actions(repo.ux_json("install")).values()) == {"unchanged"}
    repo.ux("uninstall")
    assert snapshot(repo.path) == {}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"CLAUDE.md": "Mine\n"}, ["AGENTS.md", "CLAUDE.md"]),
        ({"CLAUDE.md": "@AGENTS.md\n"}, ["AGENTS.md"]),
        (
            {".gemini/settings.json": '{"context": {"fileName": "GEMINI.md"}}'},
            ["AGENTS.md", "GEMINI.md"],
        ),
    ],
)
def test_one_that_would_not_read_agents_md_keeps_its_own_copy(repo, files, expected):
    write_all(repo, files)
    install(repo, "claude-code", "gemini-cli", "codex")
    assert copies(repo) == expected


@pytest.mark.parametrize(
    ("target", "users_file", "written", "never"),
    [
        ("windsurf", ".devin/hooks.json", ".devin/hooks.json", ".windsurf/hooks.json"),
        ("cline", ".clinerules", ".cline/hooks/PostToolUse", ".clinerules/hooks"),
        ("cline", ".clinerules/hooks/PreToolUse", ".clinerules/hooks/PostToolUse", ".cline/hooks"),
    ],
)
def test_hooks_go_where_they_are_read_and_replace_none(repo, target, users_file, written, never):
    mine = '{"hooks": {"pre_run_command": [{"command": "mine"}]}}'
    repo.write(users_file, mine)
    install(repo, target)
    assert f"uxhooks-hook agent {target} edit" in repo.read(written)
    assert "mine" in repo.read(users_file)
    assert not (repo.path / never).exists()
    shutil.rmtree(repo.path / ".git/uxhooks")
    repo.ux("uninstall")
    assert repo.read(users_file) == mine
