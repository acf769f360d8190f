"""Random histories in real Git, beside a model that knows each commit's true why.

Three authors keep making the same few small changes, for a new reason each time. The hooks' code
is called in process, after the Git command that would have run it.
"""

import os
import random
import shutil
import time
from pathlib import Path
from typing import NamedTuple

from uxhooks.decisions import Ledger, Scope
from uxhooks.git.process import run
from uxhooks.project import find_project
from uxhooks.trail.commits import stub_id
from uxhooks.trail.context import Trail, whole_range
from uxhooks.trail.identity.history import BranchHistory
from uxhooks.trail.query.views import commit_rows
from uxhooks.trail.record.rebase import parse_pairs
from uxhooks.workflows.recording import Recorder

STEPS = 6
AUTHORS = ("Ann", "Bob", "Cy")
SETTINGS = {"banner.conf": ("true", "false"), "timeout.conf": ("10", "30", "60")}
START = 1_900_000_000
# Git deletes a rebase's state after post-rewrite, so this keeps what the hook would have read.
_KEEP_STATE = '#!/bin/sh\n[ "$1" != rebase ] || exec cp -r .git/rebase-merge .git/kept\n'


class Truth(NamedTuple):
    """`whys` are true of a commit. Of those, hooks saw each step that brought `required` to it."""

    parent: str | None
    author: str = ""
    changes: dict = {}  # noqa: RUF012
    whys: frozenset = frozenset()
    required: frozenset = frozenset()


def make_template(path):
    path.mkdir()
    for name, values in SETTINGS.items():
        (path / name).write_text(f"value = {values[0]}\n")
    identity = ("-c", "user.name=Ann", "-c", "user.email=ann@example.com")
    for command in (
        ("init", "-q", "--template=", "-b", "main"),
        ("config", "maintenance.auto", "false"),
        ("add", "."),
        (*identity, "commit", "-qm", "Start"),
    ):
        assert run(["git", "-C", str(path), *command], dict(os.environ))[0] == 0
    hook = path.with_name("hooks") / "post-rewrite"
    hook.parent.mkdir()
    hook.write_text(_KEEP_STATE)
    hook.chmod(0o755)
    return path


class History:
    def __init__(self, template, path, seed):
        self.path = Path(shutil.copytree(template, path))
        self.hooks = template.with_name("hooks")
        self.random = random.Random(seed)
        self.project = find_project(str(path))
        self.branch, self.clock, self.log = "main", START, []
        self.author = self.random.choice(AUTHORS)
        self.tips = {"main": self.read_tip()}
        self.truth = {self.head: Truth(None)}
        self.was_undone = False  # Whether the last step was
        self.written = []  # Each setting that was changed: (file, content, author, branch)

    @property
    def head(self):
        return self.tips[self.branch]

    def read_tip(self):
        return (self.path / ".git/refs/heads" / self.branch).read_text().strip()

    def git(self, *args, may_fail=False, **variables):
        self.clock += 60
        for role in ("AUTHOR", "COMMITTER"):
            variables[f"GIT_{role}_NAME"] = self.author
            variables[f"GIT_{role}_EMAIL"] = f"{self.author}@example.com"
            if args[0] != "reset":  # Its reflog entry is compared with the times of files.
                variables[f"GIT_{role}_DATE"] = f"{self.clock} +0000"
        env = {**os.environ, "GIT_EDITOR": ":", **variables}
        status, _, errors = run(["git", "-C", str(self.path), *args], env)
        assert may_fail or status == 0, (errors, self.log)
        return status == 0

    def chain(self, sha):
        return [*self.chain(self.truth[sha].parent), sha] if sha else []

    def own(self, branch):
        """The commits of a branch that main lacks. On main, all but the first."""
        shared = self.chain(self.tips["main"])[: 1 if branch == "main" else None]
        return [sha for sha in self.chain(self.tips[branch]) if sha not in shared]

    def is_seen(self):
        return self.random.random() < 0.6

    def subject(self):
        return self.random.choice(["wip", "Update the settings", f"Change {self.clock}"])

    def note(self, action, seen=True):
        self.log.append(f"{action} by {self.author} on {self.branch}{'' if seen else ', unseen'}")

    def made(self, sha, parent, olds, seen, author=None):
        """Record that a commit was made from others."""
        parts = [self.truth[old] for old in olds]
        self.tips[self.branch] = sha
        self.truth[sha] = Truth(
            parent,
            author or parts[0].author,
            {name: text for part in parts for name, text in part.changes.items()},
            frozenset(why for part in parts for why in part.whys),
            frozenset(why for part in parts for why in part.required if seen),
        )
        mine = self.truth[sha]
        self.written += [(*each, mine.author, self.branch) for each in mine.changes.items()]

    def pick_change(self):
        """Mostly a change that was made before; else one that shares only its frame with others."""
        repeats = [(name, text) for name, text, *_ in self.written if name in SETTINGS]
        repeats = [(name, text) for name, text in repeats if (self.path / name).read_text() != text]
        if repeats and self.random.random() < 0.7:
            return self.random.choice(repeats)
        if self.random.random() < 0.7:
            name = self.random.choice(list(SETTINGS))
            texts = {f"value = {value}\n" for value in SETTINGS[name]}
            return name, self.random.choice(sorted(texts - {(self.path / name).read_text()}))
        rules = [f"  --size-{self.clock}-{n}: 1px;\n" for n in range(self.random.choice([1, 9]))]
        return f"{self.random.choice('ab')}.conf", f"card {{\n{''.join(rules)}}}\n"

    def commit(self):
        name, text = self.pick_change()
        self.author, seen = self.random.choice(AUTHORS), self.is_seen()
        # Unseen, a repeat of one's own change from another branch is the same commit in every
        # byte as a squash merge of it. docs/matching.md lists that limit.
        seen = seen or any(
            each[:3] == (name, text, self.author) and each[3] != self.branch
            for each in self.written
        )
        is_new = not (self.path / name).exists()
        (self.path / name).write_text(text)
        if is_new:
            self.git("add", name)
        self.git("commit", "-qam", self.subject())
        sha, whys = self.read_tip(), frozenset()
        if seen:
            Recorder(self.project).commit()
        if seen and self.random.random() < 0.85:
            whys = frozenset([f"why {len(self.log)}"])
            row = {"kind": "enrichment", "supersedes": stub_id(sha), "sha": sha, "why": min(whys)}
            Ledger(self.project, Scope.PROJECT).append(row)
        self.truth[sha] = Truth(self.head, self.author, {name: text}, whys, whys)
        self.tips[self.branch] = sha
        self.written.append((name, text, self.author, self.branch))
        self.note(f"commit {name} {text[:14]!r} {set(whys) or ''}", seen)

    def fork(self):
        self.branch = f"topic{len(self.log)}"
        self.git("switch", "-qc", self.branch, "main")
        self.tips[self.branch] = self.tips["main"]
        self.commit()

    def switch(self, branch):
        if branch != self.branch:
            self.git("switch", "-q", branch)
            self.branch = branch

    def commit_on_main(self):
        self.switch("main")
        self.commit()

    def discard(self):
        self.git("reset", "-q", "--hard", "HEAD~")
        self.tips[self.branch] = self.truth[self.head].parent
        self.note("discard")
        self.commit()
        self.log[-2:] = [", then ".join(self.log[-2:])]

    def amend(self):
        old, seen, flags = self.head, self.is_seen(), ["-m", self.subject()]
        changes = self.truth[old].changes
        if self.random.random() < 0.5:
            name = min(changes)
            changes = changes | {name: f"amended = {self.clock}\n"}
            (self.path / name).write_text(changes[name])
            flags = self.random.choice([flags, ["--no-edit"]])
        self.git("commit", "-qa", "--amend", "--allow-empty", *flags)
        self.made(self.read_tip(), self.truth[old].parent, [old], seen)
        self.truth[self.head] = self.truth[self.head]._replace(changes=changes)
        if seen:
            Recorder(self.project).commit()
        self.note(f"amend {flags[-1]}", seen)

    def recommit(self):
        olds, seen = self.own(self.branch)[-self.random.randint(1, 3) :], self.is_seen()
        parent = self.truth[olds[0]].parent
        if self.was_undone:
            time.sleep(1.05)  # The reflog counts in seconds, and a person is no quicker.
        self.git("reset", "-q", "--soft", parent)
        if not self.git("commit", "-qm", self.subject(), may_fail=True):
            self.git("reset", "-q", "--soft", olds[-1])
            return
        self.made(self.read_tip(), parent, olds, seen, self.author)
        if seen:
            Recorder(self.project).commit()
        self.note(f"recommit {len(olds)}", seen)

    def rebase(self):
        olds, seen = self.own(self.branch), self.is_seen()
        command = self.random.choice(["pick", "fixup"])
        plan = [f"pick {olds[0]}", *(f"{command} {old}" for old in olds[1:])]
        (self.path / ".git/plan").write_text("\n".join(plan) + "\n")
        options = ("-c", f"core.hooksPath={self.hooks}", "rebase", "-qif", "-Xtheirs", "main")
        if not self.git(*options, may_fail=True, GIT_SEQUENCE_EDITOR="cp .git/plan"):
            self.git("rebase", "--abort")
            return
        state = (self.path / ".git/kept").rename(self.path / ".git/rebase-merge")
        pairs = parse_pairs((state / "rewritten-list").read_text())
        parent = self.tips["main"]
        for new in dict.fromkeys(new for _, new in pairs):
            self.made(new, parent, [old for old, made in pairs if made == new], seen)
            parent = new
        if seen:
            Recorder(self.project).rebase(pairs)
        shutil.rmtree(state)
        self.note(f"rebase {command} {len(olds)}", seen)

    def cherry_pick(self):
        old, seen = self.random.choice(self.pickable()), self.is_seen()
        # A part of a squash whose change is here already is not in the copy, so its why may go.
        is_whole = not any(
            (self.path / name).exists() and (self.path / name).read_text() == text
            for name, text in self.truth[old].changes.items()
        )
        if not self.git("cherry-pick", "-Xtheirs", old, may_fail=True):
            self.git("cherry-pick", "--abort")
            return
        self.made(self.read_tip(), self.head, [old], seen and is_whole)
        if seen:
            Recorder(self.project).commit()
        self.note(f"cherry-pick {set(self.truth[old].whys)}", seen)

    def pickable(self):
        """Commits of other branches whose whys this one does not have yet."""
        here = {why for sha in self.chain(self.head) for why in self.truth[sha].whys}
        others = (sha for branch in self.tips for sha in self.own(branch))
        return [sha for sha in others if self.truth[sha].whys and not self.truth[sha].whys & here]

    def squash_merge(self):
        branch = self.random.choice(self.topics())
        olds, seen, names_parts = self.own(branch), self.is_seen(), self.random.random() < 0.3
        self.author = self.random.choice([self.truth[olds[-1]].author] * 3 + [*AUTHORS])
        self.switch("main")
        message = ["--no-edit"] if names_parts else ["-m", self.subject()]
        merged = self.git("merge", "-q", "--squash", branch, may_fail=True)
        if not (merged and self.git("commit", "-q", *message, may_fail=True)):
            self.git("reset", "-q", "--hard")
            return
        self.made(self.read_tip(), self.head, olds, names_parts, self.author)
        if seen:
            Recorder(self.project).commit()
        if self.random.random() < 0.7:
            self.git("branch", "-qD", branch)
            del self.tips[branch]
        self.note(f"squash-merge {branch} {message[-1]!r} kept={branch in self.tips}", seen)

    def topics(self):
        return [branch for branch in self.tips if branch != "main" and self.own(branch)]

    def play(self):
        """Steps that Git refuses, such as a merge with conflicts, are undone and do not count."""
        self.random.choice([self.fork, self.fork, self.commit])()
        while len(self.log) < STEPS:
            actions = [self.commit, self.commit, self.fork, self.commit_on_main]
            if self.own(self.branch):
                actions += [self.discard, self.discard, self.amend, self.recommit]
            actions += [self.rebase] * (self.branch in self.topics())
            actions += [self.cherry_pick] * bool(self.pickable())
            actions += [self.squash_merge] * 3 * bool(self.topics())
            done = len(self.log)
            self.random.choice(actions)()
            self.was_undone = len(self.log) == done
        return self

    def check(self):
        """The true whys shown, those misplaced, those lost, and those that no hook could follow."""
        found = {"shown": [], "misplaced": [], "lost": [], "pending": []}
        trail = Trail(self.project, Ledger(self.project, Scope.PROJECT))
        for branch in dict.fromkeys([self.branch, "main"]):
            for entry in BranchHistory(
                trail, whole_range(trail, branch, self.tips[branch])
            ).entries:
                truth = self.truth[entry.commit.sha]
                shown = {row["why"] for row in commit_rows(entry) if row["why"]}
                found["shown"] += shown & truth.whys
                found["misplaced"] += shown - truth.whys
                found["lost"] += truth.required - shown
                found["pending"] += truth.whys - truth.required - shown
        return found
