"""The projects that `record.py` has a release work in. The tests read only what it left there."""

import json
import os
import shlex
import time

from tests.support.sandbox import Sandbox

NO_ALT = '<img src="team.png">\n'
ASSISTANTS = ("claude-code", "codex", "cursor", "gemini-cli", "copilot", "aider")
# The user's own files, which `init` or `install` edits or moves.
OWN_FILES = {
    "README.md": "# Bakery\n",
    "AGENTS.md": "# Notes\n\nRun the tests first.",
    ".mcp.json": '{"mcpServers": {"docs": {"command": "docs-server"}}}\n',
    ".codex/config.toml": '# Ours\nmodel = "small"\n',
    ".aider.conf.yml": "# Ours\ngit-commit-verify: false\nread: README.md\n",
}
OWN_HOOK = "#!/bin/sh\necho 'our own hook ran' >&2\n"
OWN_HOOK_PATHS = {
    "bakery": ".git/hooks/pre-commit",
    "hooks-path": ".githooks/pre-commit",
    "husky": ".husky/pre-commit",
}
DISCOVER = (
    "discover --project-type shop --audience locals --primary-goal orders --must-have none "
    "--forbidden gradients --brand none --stack html --region Ireland --success-metric sales"
)
_CONFIG = """\
[lint]
threshold = "high"
min_score = 10
exclude = ["emails/", "**/*.legacy.css"]

[lint.rules]
transition-all = "off"

[lint.components]
Avatar = "img"

[[lint.overrides]]
paths = ["admin/**"]
threshold = "critical"
rules = { say-sign-in = "low" }

[brand]
colors = ["#7c3aed"]
fonts = ["Inter"]

[gate]
mode = "block"

[tracking]"""
_RULE = {
    "id": "say-sign-in",
    "severity": "high",
    "why": "Every other screen says Sign in.",
    "fix": "Write Sign in.",
    "message": "The page says {match}",
    "match": {"text": "\\blog ?in\\b"},
}
_SET_CLOCK = """\
import os, time
real_time, real_gmtime = time.time, time.gmtime
offset = float(os.environ["CLOCK"]) - real_time()
time.time = lambda: real_time() + offset
time.gmtime = lambda seconds=None: real_gmtime(time.time() if seconds is None else seconds)
"""


class Backdated(Sandbox):
    """Runs commands two years ago, so that no answer about their data changes with its age."""

    clock = int(time.time()) - 2 * 365 * 24 * 3600

    def run(self, *command, env=None, **options):
        Backdated.clock += 60
        site = Sandbox(self.path.parent / "clock").write("sitecustomize.py", _SET_CLOCK).parent
        dates = dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{self.clock} +0000")
        clock = {"CLOCK": str(self.clock), "PYTHONPATH": str(site), **dates}
        return super().run(*command, env=clock | (env or {}), **options)


def build(name, folder):
    repo = Backdated(folder)
    repo.git("init", "-q")
    hook = OWN_HOOK_PATHS[name]
    repo.write(hook, OWN_HOOK).chmod(0o755)
    for file, content in OWN_FILES.items():
        repo.write(file, content)
    _commit_all(repo, "Start")
    if name != "bakery":
        repo.git("config", "core.hooksPath", os.path.dirname(hook))
    repo.ux("init")
    _commit_all(repo, "Add uxhooks because pages were shipping unchecked")
    if name == "bakery":
        for step in (_configure, _design, _learn, _work_on_a_branch, _share):
            step(repo)
    return repo


def _commit_all(repo, message):
    repo.git("add", "-A")
    return repo.commit(message)


def _page(name):
    return {f"{name}.html": f"<h1>{name.title()}</h1>\n<p>All about our {name}.</p>\n"}


def _configure(repo):
    repo.ux("install", *ASSISTANTS)
    tracking = repo.read(".ux/config.toml").partition("[tracking]")[2]
    repo.write(".ux/config.toml", _CONFIG + tracking)
    repo.write(".ux/rules/wording.json", json.dumps(_RULE, indent=2) + "\n")
    repo.ux("toggle-track-logic", "off", "spike")
    _commit_all(repo, "Configure uxhooks because the team agreed on these rules")


def _design(repo):
    repo.ux(*shlex.split(f"{DISCOVER} --industry bakery --tone warm"))
    repo.ux("recommend")
    repo.ux("persist", "save")
    repo.ux("persist", "save", "--page", "checkout")
    repo.ux("generate")
    (repo.path / ".ux/design-system/preview.html").unlink()  # large, and never read back
    _commit_all(repo, "Save the design system because every page must follow it")
    repo.commit("Add the menu because callers ask what we bake", _page("menu"))
    repo.ux("accept")
    repo.commit("Add a quiz because it might be shared", _page("quiz"))
    repo.ux("reject")
    repo.commit("Add a popup because few people subscribe", _page("popup"))
    repo.git("revert", "--no-edit", "HEAD")
    repo.ux("enrich", "--why", "people left the page")


def _learn(repo):
    def lesson(*args):
        repo.ux("lesson", *args)

    def promote(title, advice, *destination):
        lesson("add", title, "--lesson", advice, "--verified")
        lesson("promote", title, "--reason", "it came back", "--yes", "--to", *destination)

    promote("Name the action", "Start a label with a verb.", "docs/ui.md")
    promote("Keep the tab order", "Set no tabindex.", "severity", "--rule", "positive-tabindex",
            "--severity", "critical")  # fmt: skip
    promote("Drop the old helper", "Order the markup.", "rule", "--match", "attribute=data-order")
    lesson("add", "Show prices", "--lesson", "Put the price by the name.", "--evidence", "PR 12")
    lesson("add", "Show prices", "--evidence", "PR 19")
    lesson("add", "Cost first", "--lesson", "Never hide what it costs.", "--evidence", "PR 23")
    lesson("merge", "Show prices", "Cost first")
    lesson("add", "Use more colour", "--lesson", "Paint each section.")
    lesson("reject", "Use more colour", "--reason", "a matter of taste")
    lesson("export")
    _commit_all(repo, "Keep the lessons because they recurred")


def _work_on_a_branch(repo):
    repo.git("switch", "-c", "feature")
    repo.stage({"team.html": NO_ALT})
    repo.git("commit", "-m", "Add the team", status=1)
    waiver = "<!-- uxhooks-ignore image-name: the CMS adds the alt text -->\n"
    repo.commit("Add the team", {"team.html": waiver + NO_ALT})
    repo.ux("enrich", "--why", "faces earn trust", "--confidence", "low", "--phase", "about",
            "--evidence", "team.html:2", "--result", "open")  # fmt: skip
    repo.commit("Add hours\n\nWhy: most callers ask when we open\nConfidence: high", _page("hours"))
    repo.commit("Add opening hours", {"hours.html": "<h1>Open daily</h1>\n"}, "--amend")
    for name, why in (("cart", "people order ahead"), ("receipt", "a café needs proof")):
        repo.commit(f"Add the {name}", _page(name))
        repo.ux("enrich", "--why", why, "--confidence", "medium")
    repo.git("rebase", "-i", "HEAD~2", env={"GIT_SEQUENCE_EDITOR": "sed -i.old 2s/^pick/fixup/"})
    wrong = repo.ux_json("track-logic", "Chose tabs because there are three views")
    repo.ux("track-logic", "Chose a list because the views grew", "--supersedes", wrong["id"],
            "--evidence", "menu.html", "--confidence", "high")  # fmt: skip
    repo.commit("Fix a typo", {"README.md": "# The bakery\n"})
    repo.ux("enrich", "--skip")

    # No hook sees this squash, and its parts are gone: only the stored patch ids can match it.
    repo.git("switch", "-c", "delivery", "main")
    repo.commit("Add the map because the lane is hard to find", _page("map"))
    repo.commit("Add the vans because we now deliver", _page("vans"))
    repo.git("switch", "main")
    repo.git("merge", "--squash", "delivery")
    repo.git("-c", "core.hooksPath=/dev/null", "commit", "-m", "Delivery (#7)")
    repo.git("branch", "-D", "delivery")

    repo.git("switch", "feature")
    repo.git("rebase", "main")
    repo.commit("Add the jobs page", _page("jobs"))


def _share(repo):
    repo.git("clone", "--bare", ".", "../origin.git")
    repo.git("remote", "add", "origin", "../origin.git")
    repo.ux("sync")
    repo.git("clone", "../origin.git", "../teammate")
    teammate = Backdated(repo.path.parent / "teammate")
    teammate.ux("track-logic", "Kept the URLs because old links must work", "--scope", "project")
    teammate.ux("sync")
    repo.ux("sync")
