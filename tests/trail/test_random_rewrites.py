"""Random sequences of rewrites lose no why and misplace none.

Each change has a file of its own, so the files of a commit say which whys belong on it.
Set UXHOOKS_REWRITE_SEEDS to run more sequences.
"""

import os
import random

import pytest

from tests.trail.workspace import NO_HOOKS, lines

STEPS = 10
SEEDS = range(int(os.environ.get("UXHOOKS_REWRITE_SEEDS", 3)))


class Rewriter:
    def __init__(self, work, seed):
        self.work = work
        self.random = random.Random(seed)
        self.made = 0
        self.explained = set()
        self.log = []

    def commits(self):
        return self.work.git("rev-list", "--reverse", "main..HEAD").split()

    def names_in(self, sha):
        files = self.work.git("diff-tree", "-r", "--no-commit-id", "--name-only", sha).split()
        return {name.removesuffix(".txt") for name in files}

    def fresh(self, prefix):
        self.made += 1
        return f"{prefix}{self.made}"

    def step(self):
        rewrites = [self.amend, self.reword, self.rebase, self.interactive, self.recommit]
        rewrites += [self.cherry_pick, self.rename, self.conflict, self.add, self.add, self.tidy]
        action = self.random.choice(rewrites) if len(self.commits()) > 1 else self.add
        self.log.append(action.__name__)
        action()

    def maybe_unseen(self):
        unseen = self.random.random() < 0.4
        self.log[-1] += " unseen" * unseen
        return NO_HOOKS if unseen else ()

    def add(self):
        name = self.fresh("change")
        how = self.random.choice(["enrich", "enrich", "trailer", "pending"])
        subject = self.random.choice(["wip", f"Add {name}"])
        trailer = f"\n\nWhy: {name}" if how == "trailer" else ""
        self.work.commit(subject + trailer, {f"{name}.txt": lines(name)})
        if how == "enrich":
            self.work.enrich("HEAD", why=name)
        if how != "pending":
            self.explained.add(name)

    def amend(self):
        name = self.random.choice(sorted(self.names_in("HEAD")))
        self.work.stage({f"{name}.txt": lines(self.fresh("edit"))})
        self.work.git("commit", "--amend", "--no-edit")

    def reword(self):
        self.work.git(*self.maybe_unseen(), "commit", "--amend", "-m", self.fresh("Subject "))

    def rebase(self):
        self.work.advance_main({f"{self.fresh('main')}.txt": "m\n"})
        backend = self.random.choice(["--merge", "--apply"])
        self.work.git(*self.maybe_unseen(), "rebase", backend, "main")

    def interactive(self):
        commits, hooks = self.commits(), not self.maybe_unseen()
        self.random.shuffle(commits)
        # Without hooks, commits that are reordered and squashed at once leave no trace to follow.
        commands = ["pick", "pick", "drop", *(["squash", "fixup"] if hooks else [])]
        rest = [f"{self.random.choice(commands)} {sha}" for sha in commits[1:]]
        self.work.rebase([f"pick {commits[0]}", *rest], hooks=hooks)

    def recommit(self):
        count = self.random.randint(1, len(self.commits()))
        self.work.git("reset", "--soft", f"HEAD~{count}")
        self.work.git("commit", "-m", self.fresh("Together "))

    def cherry_pick(self):
        commits = self.commits()
        self.work.git("switch", "-c", self.fresh("branch"), "main")
        self.work.git("cherry-pick", *self.random.sample(commits, len(commits) - 1))

    def rename(self):
        self.work.git("branch", "-m", self.fresh("branch"))

    def conflict(self):
        name = self.random.choice(sorted(self.names_in(self.random.choice(self.commits()))))
        self.work.advance_main({f"{name}.txt": lines(self.fresh("theirs"))})
        hooks = self.maybe_unseen()
        self.work.git(*hooks, "rebase", "main", status=1)
        ending = self.random.choice(["--skip", "--continue"])
        self.work.stage({f"{name}.txt": lines(self.fresh("resolved"))})
        self.work.git(*hooks, "rebase", ending)

    def squash_merge(self):
        self.log.append("squash merge")
        branch = self.work.git("branch", "--show-current")
        self.work.git("switch", "main")
        self.work.git("merge", "--squash", branch)
        self.work.git(*self.maybe_unseen(), "commit", "-m", "Land it")
        self.work.git("branch", "-D", branch)

    def tidy(self):
        self.work.ux("gc", "--apply")

    def check(self, base="main"):
        shown = {sha: [] for sha in self.work.git("rev-list", f"{base}..HEAD").split()}
        for row in self.work.report(base=base)["rows"]:
            shown[row["sha"]] += row["why"].split("; ") if row["why"] else []
        expected = {sha: sorted(self.names_in(sha) & self.explained) for sha in shown}
        assert {sha: sorted(whys) for sha, whys in shown.items()} == expected, ", ".join(self.log)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_why_is_lost_or_misplaced(work, seed):
    rewriter = Rewriter(work, seed)
    for _ in range(3):
        rewriter.add()
    for _ in range(STEPS):
        rewriter.step()
        rewriter.check()
    rewriter.squash_merge()
    rewriter.check(base="HEAD~1")
