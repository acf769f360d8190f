"""A sandbox with real hooks. Reading and explaining run in process, which keeps tests quick."""

import sys

from tests.support.sandbox import Sandbox
from uxhooks.decisions import Ledger
from uxhooks.project import find_project
from uxhooks.trail.record.enrichment import Notes
from uxhooks.trail.report import build_report
from uxhooks.workflows import explaining

NO_HOOKS = ("-c", "core.hooksPath=/dev/null")
_HOOK = """#!/bin/sh
case {name}:$1 in post-commit:* | post-rewrite:amend)
    [ ! -d "${{GIT_DIR:-.git}}/rebase-merge" ] || exit 0
esac
exec "{python}" -P -m uxhooks.hook {name} "$@"
"""


def lines(name, count=12):
    return "".join(f"{name} line {number}\n" for number in range(count))


class Workspace(Sandbox):
    def start(self):
        self.commit("Start", {"base.txt": lines("base")})
        self.wire()
        self.git("switch", "-qc", "topic")
        return self

    def wire(self):
        for name in ("post-commit", "post-rewrite", "pre-push"):
            self.write(f".git/hooks/{name}", _HOOK.format(name=name, python=sys.executable)).chmod(
                0o755
            )
        return self

    def clone_of(self, remote, *flags):
        self.git("clone", "-q", *flags, f"file://{remote.path}", ".")
        return self.wire()

    def configure(self, text):
        self.write(".ux/config.toml", text)

    def change(self, name, why=None, files=None):
        """Commit `name`.txt under the subject "Add `name`", and explain it if a why is given."""
        sha = self.commit(f"Add {name}", files or {f"{name}.txt": lines(name)})
        if why:
            self.enrich(sha, why=why)
        return sha

    def unseen_commit(self, message, files):
        self.stage(files)
        self.git(*NO_HOOKS, "commit", "-m", message)
        return self.head()

    def advance_main(self, files):
        branch = self.git("branch", "--show-current")
        self.git("switch", "-q", "main")
        self.unseen_commit("Move on", files)
        self.git("switch", "-q", branch)

    def rebase(self, todo, *flags, hooks=True, **options):
        """Rebase onto main with these lines as the to-do list."""
        plan = self.write(".git/plan", "\n".join(todo) + "\n")
        env = {"GIT_SEQUENCE_EDITOR": f"cp '{plan}'", **options.pop("env", {})}
        self.git(*(() if hooks else NO_HOOKS), "rebase", "-i", *flags, "main", env=env, **options)

    def head(self, rev="HEAD"):
        return self.git("rev-parse", rev)

    def opened(self):
        project = find_project(str(self.path))
        return project, Ledger(project)

    def enrich(self, target, **notes):
        return explaining.enrich(*self.opened(), target, Notes(**notes))

    def report(self, branch=None, base=None):
        return build_report(*self.opened(), branch, base)

    def whys(self, branch=None):
        """Each commit's current subject, with its sorted whys."""
        log = self.git("log", "--format=%H %s", branch or "HEAD")
        subjects = dict(line.split(" ", 1) for line in log.splitlines())
        found = {}
        for row in self.report(branch)["rows"]:
            if row["sha"]:
                found.setdefault(subjects[row["sha"]], []).extend(filter(None, [row["why"]]))
        return {subject: sorted(whys) for subject, whys in found.items()}

    def dropped(self):
        return [row["why"] for row in self.report()["audit"]["dropped"]]
