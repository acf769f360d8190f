"""The steps of action.yml, run in a clone made as actions/checkout makes it."""

import json
import os
import re
import sys

import pytest
from ruamel.yaml import YAML

from tests.support.sandbox import CHECKOUT, Sandbox
from tests.support.wiring import CLEAN, SLOP, init

ACTION = YAML(typ="safe").load(CHECKOUT / "action.yml")
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}
OPERATORS = {"&&": "and", "||": "or", "!cancelled()": "True"}


class Job(Sandbox):
    """A stand-in for GitHub's runner, with as much of its expressions as the action uses."""

    def __init__(self, path, origin, ref, event, inputs):
        super().__init__(path / "clone")
        self.temp, self.logs = Sandbox(path / "temp"), {}
        self.git("init", "-q")
        self.git("remote", "add", "origin", origin.path.as_uri())
        self.git("fetch", "--depth=1", "origin", ref)
        self.git("checkout", "--detach", "FETCH_HEAD")
        self.env = {"CI": "true", "GITHUB_REF": ref, "RUNNER_TEMP": str(self.temp.path)}
        self.env["GITHUB_ACTION_PATH"] = str(CHECKOUT)
        for name in ("GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"):
            self.env[name] = str(self.temp.write(name, ""))
        inputs = {name: spec["default"] for name, spec in ACTION["inputs"].items()} | inputs
        self.context = {f"inputs.{name}": value for name, value in inputs.items()}
        self.context |= {"github.event.repository.default_branch": "main", **event}
        self.context["steps.python.outputs.python-path"] = sys.executable
        self.context["steps.install.outcome"] = "success"

    def evaluate(self, text):
        def translate(match):
            return OPERATORS.get(match[0]) or repr(self.context.get(match[0], ""))

        expression = text.removeprefix("${{").removesuffix("}}")
        return eval(re.sub(r"&&|\|\||!cancelled\(\)|\w+\.[\w.-]+", translate, expression))

    def run_steps(self, names=("history", "lint", "trail", "audit")):
        """Return the exit status of each step that ran."""
        statuses = {}
        for name in names:
            step = STEPS[name]
            if not (self.evaluate(step["if"]) if "if" in step else not any(statuses.values())):
                continue
            env = self.env | {key: self.evaluate(value) for key, value in step["env"].items()}
            done = self.run("bash", "-eo", "pipefail", "-c", step["run"], env=env, status=None)
            statuses[name], self.logs[name] = done.returncode, done.stdout + done.stderr
            self.context[f"steps.{name}.outcome"] = "failure" if done.returncode else "success"
            for key, value in re.findall("(.*?)=(.*)", self.temp.read("GITHUB_OUTPUT")):
                self.context[f"steps.{name}.outputs.{key}"] = value
        return statuses


@pytest.fixture
def origin(repo, make_repo):
    """`repo` is the developer's clone, on a branch. main has an old fault."""
    origin = make_repo("origin.git", "--bare")
    repo.commit("Start", {"old.html": SLOP})
    init(repo)
    repo.commit("Add uxhooks because pages shipped unchecked", {".ux/config.toml": ""})
    repo.git("remote", "add", "origin", origin.path)
    repo.git("push", "origin", "main")
    repo.git("switch", "-c", "feature")
    return origin


@pytest.fixture
def start_job(origin, tmp_path_factory):
    return lambda ref, event, inputs: Job(
        tmp_path_factory.mktemp("job"), origin, ref, event, inputs
    )


@pytest.fixture
def pull_request(repo, start_job):
    def open_request(inputs=None, event=None):
        # GitHub checks out a merge of the branch into its base.
        merge = repo.git("commit-tree", "HEAD^{tree}", "-p", "main", "-p", "HEAD", "-m", "Merge")
        repo.git("push", "--no-verify", "origin", f"+{merge}:refs/pull/1/merge")
        event = {"github.base_ref": "main", **(event or {})}
        job = start_job("refs/pull/1/merge", event, inputs or {})
        job.env["GITHUB_HEAD_REF"] = "feature"
        return job

    return open_request


def test_a_pull_request_fails_both_gates_and_then_passes(repo, pull_request):
    repo.commit("Add the shop", {"shop.html": SLOP}, "--no-verify")
    job = pull_request({"sarif": "lint results.sarif"})
    assert job.run_steps() == {"history": 0, "lint": 1, "trail": 1}
    assert job.logs["lint"].startswith("::error file=shop.html,line=1,")
    assert "old.html" not in job.logs["lint"]
    assert len(json.loads(job.read("lint results.sarif"))["runs"][0]["results"]) == 1
    assert "Add the shop" in job.temp.read("GITHUB_STEP_SUMMARY")
    first, *_, last = job.logs["trail"].splitlines()
    assert last == f"::{first.removeprefix('::stop-commands::')}::"
    lenient = pull_request({"gate": "false", "threshold": "critical"})
    assert lenient.run_steps() == {"history": 0, "lint": 0, "trail": 0}

    repo.commit("Add the shop", {"shop.html": CLEAN}, "--amend")
    repo.ux("enrich", "--why", "people order ahead")
    repo.git("push", "origin", "feature")
    repo.ux("sync")
    job = pull_request()
    assert job.run_steps() == {"history": 0, "lint": 0, "trail": 0}
    assert "people order ahead" in job.temp.read("GITHUB_STEP_SUMMARY")


def test_reasons_are_fetched_from_a_fork(repo, make_repo, pull_request):
    fork = make_repo("fork.git", "--bare").path
    repo.commit("Add the hours", {"hours.txt": "9 to 5"})
    repo.ux("enrich", "--why", "callers ask")
    repo.git("remote", "add", "fork", fork)
    repo.git("push", "fork", "feature")
    repo.ux("sync", "fork")
    head = "github.event.pull_request.head.repo"
    job = pull_request(event={f"{head}.fork": True, f"{head}.clone_url": fork.as_uri()})
    assert job.run_steps()["trail"] == 0


def test_a_push_to_the_default_branch_is_judged_from_its_start(repo, start_job):
    event = {"github.event.before": repo.git("rev-parse", "HEAD")}
    repo.commit("Add the shop", {"shop.html": SLOP}, "--no-verify")
    repo.git("push", "--no-verify", "origin", "HEAD:main")
    job = start_job("refs/heads/main", event, {})
    assert job.run_steps() == {"history": 0, "lint": 1, "trail": 1}
    job = start_job("refs/heads/main", {"github.event.before": "0" * 40}, {})
    assert job.run_steps() == {"history": 0, "lint": 0, "trail": 0}


@pytest.mark.parametrize("name", ["base", "threshold", "audit"])
def test_an_input_is_never_run(pull_request, name):
    assert [step["id"] for step in STEPS.values() if "${{" in step.get("run", "")] == []
    job = pull_request({name: '--help"; touch ran; "$(touch ran)'})
    assert 2 in job.run_steps().values()
    assert not (job.path / "ran").exists()


@pytest.mark.usefixtures("browser")
def test_the_audit_option(repo, pull_request):
    repo.commit("Add the hours because callers ask", {"hours.txt": "9 to 5"})
    job = pull_request({"audit": "built site\n\n"})
    job.write(".git/info/exclude", "built site")
    job.write("built site/index.html", f"<!doctype html><title>Shop</title><main>{SLOP}</main>")
    assert job.run_steps() == {"history": 0, "lint": 0, "trail": 0, "audit": 1}
    assert "image" in job.logs["audit"]


@pytest.mark.skipif(not os.environ.get("UXHOOKS_TEST_ALL"), reason="downloads the dependencies")
def test_the_install_step_puts_only_uxhooks_on_path(pull_request):
    job = pull_request()
    assert job.run_steps(["install"]) == {"install": 0}
    folder = job.temp.read("GITHUB_PATH").strip()
    assert sorted(os.listdir(folder)) == ["uxhooks", "venv"]
    assert "image-name" in job.run(f"{folder}/uxhooks", "lint", status=1).stdout
