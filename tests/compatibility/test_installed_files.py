"""The shims and assistant files that a release installed run today's code, and can be removed."""

import json

import pytest

from tests.compatibility.projects import NO_ALT, OWN_FILES, OWN_HOOK, OWN_HOOK_PATHS

# The file, its three events, and the keys under which that assistant reads the replies.
_NESTED = ("hookSpecificOutput", "additionalContext")
AGENT_HOOKS = {
    ".claude/settings.json": ("SessionStart", "PostToolUse", "Stop", _NESTED, "reason"),
    ".codex/hooks.json": ("SessionStart", "PostToolUse", "Stop", _NESTED, "reason"),
    ".gemini/settings.json": ("SessionStart", "AfterTool", "AfterAgent", _NESTED, "reason"),
    ".cursor/hooks.json": (
        *("sessionStart", "postToolUse", "stop"),
        *(("additional_context",), "followup_message"),
    ),
    ".github/hooks/uxhooks.json": (
        *("sessionStart", "postToolUse", "agentStop"),
        *(("additionalContext",), "reason"),
    ),
}


@pytest.mark.parametrize("name", OWN_HOOK_PATHS)
def test_old_shims_lint_record_relink_and_gate(open_project, make_repo, name):
    repo, remote = open_project(name), make_repo("empty.git", "--bare").path
    repo.git("switch", "-c", "shop", "main")
    repo.stage({"shop.html": NO_ALT})
    assert "image-name" in repo.run("git", "commit", "-m", "Add the shop", status=1).stderr

    repo.stage({"shop.html": "<h1>Shop</h1>\n"})
    assert "our own hook ran" in repo.run("git", "commit", "-m", "Add the shop").stderr
    sha = repo.git("rev-parse", "HEAD")
    assert repo.rows()[-1]["sha"] == sha
    assert f"uxhooks enrich {sha[:7]}" in repo.run("git", "push", remote, "shop", status=1).stderr

    repo.ux("enrich", "--why", "people order ahead")
    # With a new subject and content, only post-rewrite can tell that this is the same commit.
    repo.commit("Take orders", {"shop.html": "<p>Orders</p>\n"}, "--amend")
    repo.git("push", remote, "shop")


@pytest.mark.parametrize("file", AGENT_HOOKS)
def test_old_assistant_hooks_answer(bakery, file):
    start, edit, stop, context_keys, stop_key = AGENT_HOOKS[file]
    payload = {"session_id": "one", "cwd": str(bakery.path), "tool_input": {"path": "hours.html"}}

    def reply(event, *keys):
        [entry] = json.loads(bakery.read(file))["hooks"][event]
        [entry] = entry.get("hooks", [entry])
        found = json.loads(
            bakery.run("sh", "-c", entry["command"], input=json.dumps(payload)).stdout
        )
        for key in keys:
            found = found[key]
        return found

    assert "farmers-market, sourdough" in reply(start, *context_keys)
    bakery.write("hours.html", bakery.read("hours.html") + NO_ALT)
    feedback = reply(edit, *context_keys)
    assert "image-name" in feedback
    assert "most callers ask when we open" in feedback
    assert "Add the jobs page" in reply(stop, stop_key)


@pytest.mark.parametrize("name", OWN_HOOK_PATHS)
def test_uninstall_restores_every_file_to_the_byte(open_project, name):
    repo = open_project(name)
    first_commit = repo.git("rev-list", "--max-parents=0", "HEAD")

    repo.ux("uninstall")

    changed = repo.git("diff", "--name-only", first_commit).splitlines()
    project_work = (".ux/", "css/", "docs/", "README.md")
    assert [n for n in changed if not n.startswith(project_work) and not n.endswith(".html")] == []
    assert repo.read("AGENTS.md") == OWN_FILES["AGENTS.md"]
    assert repo.read(OWN_HOOK_PATHS[name]) == OWN_HOOK
    repo.stage({"shop.html": NO_ALT})
    assert repo.run("git", "commit", "-m", "Add the shop").stderr == "our own hook ran\n"


def test_installing_again_takes_over_the_old_files(bakery):
    bakery.ux("init")
    bakery.ux("install", "claude-code", "codex")

    assert bakery.read("AGENTS.md").count("<!-- uxhooks:instructions") == 2
    assert len(json.loads(bakery.read(".claude/settings.json"))["hooks"]["Stop"]) == 1
    bakery.stage({"shop.html": NO_ALT})
    refused = bakery.run("git", "commit", "-m", "Add the shop", status=1).stderr
    assert (refused.count("our own hook ran"), refused.count("shop.html:1:")) == (1, 1)

    bakery.ux("uninstall")
    assert bakery.read(".codex/config.toml") == OWN_FILES[".codex/config.toml"]
    assert bakery.read(OWN_HOOK_PATHS["bakery"]) == OWN_HOOK


@pytest.mark.parametrize(("name", "check"), [("bakery", "assistants"), ("husky", "wiring")])
def test_doctor_names_what_is_out_of_date_until_its_remedy_is_run(open_project, name, check):
    def stale():
        return [
            each for each in repo.ux_json("doctor")["checks"] if "out of date" in each["detail"]
        ]

    repo = open_project(name)
    [found] = stale()
    assert found["name"] == check
    repo.ux(*found["remedy"].split("`")[1].split()[1:])
    assert stale() == []
