"""`make check-tools`: the newest Git, gh and actionlint."""

import json
import os
import re
import socketserver
import threading
from http.server import BaseHTTPRequestHandler

import pytest
from ruamel.yaml import YAML

from tests.support.sandbox import CHECKOUT, Sandbox
from tests.support.wiring import assert_gates_and_records, init

PRE_COMMIT = """\
repos:
- repo: local
  hooks:
  - {id: theirs, name: theirs, language: system, entry: sh -c 'echo ran >> .git/log'}
"""
OUR_HOOK = "  - {id: uxhooks-lint, name: lint, language: system, entry: uxhooks-hook pre-commit}\n"


@pytest.fixture(autouse=True)
def newest(home, tools, monkeypatch):
    monkeypatch.setenv("PATH", str(tools / "conda" / "bin"), prepend=os.pathsep)


def assert_each_commit_is_linted_once(repo):
    repo.ux("doctor")
    assert_gates_and_records(repo)
    assert [row["command"] for row in repo.rows()].count("lint") == 2


@pytest.mark.parametrize("prek_first", [True, False])
@pytest.mark.parametrize("config", [PRE_COMMIT, PRE_COMMIT + OUR_HOOK], ids=["theirs", "both"])
def test_prek_in_gits_config(repo, config, prek_first):
    repo.commit("Add hooks", {".pre-commit-config.yaml": config})
    if prek_first:
        repo.run("prek", "install")
    init(repo)
    repo.run("prek", "install")
    assert "prek" in repo.git("hook", "list", "pre-commit")
    assert_each_commit_is_linted_once(repo)
    assert repo.read(".git/log") == "ran\n" * 2


def test_manager_pre_commit_does_not_join_prek_with_a_second_framework(repo):
    repo.commit("Add hooks", {".pre-commit-config.yaml": PRE_COMMIT})
    repo.run("prek", "install")
    repo.ux("init", "--manager", "pre-commit")
    repo.git("add", ".pre-commit-config.yaml")
    assert_each_commit_is_linted_once(repo)
    assert repo.read(".git/log") == "ran\n" * 2


@pytest.mark.parametrize("enabled", ["true", "false"])
def test_your_own_hook_in_gits_config(repo, enabled):
    repo.commit("Start")
    for key, value in ("event", "pre-commit"), ("command", "uxhooks-hook pre-commit"):
        repo.git("config", f"hook.mine.{key}", value)
    repo.git("config", "hook.mine.enabled", enabled)
    init(repo)
    assert_each_commit_is_linted_once(repo)


def test_actionlint_passes_the_action_and_the_manuals_workflows(repo):
    repo.write("action.yml", (CHECKOUT / "action.yml").read_text())
    manual = (CHECKOUT / "docs" / "ci.md").read_text()
    [workflow] = re.findall(r"```yaml\n(name: .*?)```", manual, re.S)
    repo.write(".github/workflows/manual.yml", re.sub(r"OWNER/uxhooks@\S+", "./", workflow))
    # actionlint reads only the inputs of an action, so give it the steps as a reusable workflow.
    action = YAML().load(CHECKOUT / "action.yml")
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": action["runs"]["steps"]}
    job["outputs"] = {name: output["value"] for name, output in action["outputs"].items()}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    YAML().dump(steps, repo.path / ".github/workflows/steps.yml")
    repo.run("actionlint")


class GitHub(BaseHTTPRequestHandler):
    """As much of the GraphQL API as `gh pr` needs. Request 7 is from branch 123 of a fork."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        variables, data = request.get("variables") or {}, {}
        if "updatePullRequest" in request["query"]:
            self.server.edits.append(variables["input"])
        elif re.search("query PullRequest(ByNumber|ForBranch|List)", request["query"]):
            number = variables.get("pr_number", 7)
            pull = {"id": f"PR_{number}", "number": number, "state": "OPEN", "body": "Their words."}
            pull |= {"url": f"https://github.com/team/shop/pull/{number}", "headRefName": "123"}
            pull |= {"isCrossRepository": True, "headRepositoryOwner": {"login": "me"}}
            pull |= {"headRefOid": self.server.head}
            data = {"repository": {"pullRequest": pull, "pullRequests": {"nodes": [pull]}}}
        body = json.dumps({"data": data}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("checked_out", ["123", "main"])
def test_gh_edits_the_pull_request_of_a_forks_numeric_branch(repo, home, checked_out):
    repo.commit("Start")
    repo.git("switch", "-c", "123")
    head = repo.commit("Add the hours because callers ask", {"hours.txt": "9 to 5"})
    repo.git("remote", "add", "upstream", "https://github.com/team/shop.git")
    repo.git("remote", "add", "origin", "https://github.com/me/shop.git")
    repo.git("config", "branch.123.remote", "origin")
    repo.git("config", "branch.123.merge", "refs/heads/123")
    repo.git("switch", checked_out)
    # gh sends every request to this socket.
    Sandbox(home).write(".config/gh/config.yml", f"version: 1\nhttp_unix_socket: {home}/api\n")
    with socketserver.ThreadingUnixStreamServer(f"{home}/api", GitHub) as server:
        server.edits, server.head = [], head
        threading.Thread(target=server.serve_forever, daemon=True).start()
        repo.ux("show-logic", "123", "--pr", env={"GH_TOKEN": "not-a-token"})
        server.shutdown()
    [edit] = server.edits
    assert (edit["pullRequestId"], "callers ask" in edit["body"]) == ("PR_7", True)
