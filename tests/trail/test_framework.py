"""The trail through the real pre-commit framework alone, which passes hooks none of Git's input."""

import json

import pytest
from ruamel.yaml import YAML

from tests.support.sandbox import CHECKOUT
from tests.trail.workspace import Workspace

STAGES = ["post-commit", "post-rewrite", "pre-push"]
BOTH = {"Add a": ["why a"], "Add b": ["why b"]}


@pytest.fixture
def work(repo):
    """The published hooks, run from this environment in place of one built for them."""
    published = YAML(typ="safe").load(CHECKOUT / ".pre-commit-hooks.yaml")
    hooks = [hook | {"language": "system"} for hook in published if hook["stages"][0] in STAGES]
    config = {"default_install_hook_types": STAGES, "repos": [{"repo": "local", "hooks": hooks}]}
    work = Workspace(repo.path)
    work.commit("Start", {".pre-commit-config.yaml": json.dumps(config)})
    work.run("pre-commit", "install")
    work.git("switch", "-qc", "topic")
    return work


def test_whys_follow_both_back_ends_and_a_reordered_squash(work):
    work.change("a", "why a"), work.change("b", "why b")
    for backend in ("--merge", "--apply"):
        work.advance_main({f"main{backend}.txt": "m\n"})
        work.git("rebase", backend, "main")
        assert work.whys() == BOTH
    work.rebase([f"pick {work.head()}", f"fixup {work.head('HEAD~1')}"])
    assert work.whys() == {"Add b": ["why a", "why b"]}
    kinds = [row["kind"] for row in work.rows()]
    assert (kinds.count("commit"), kinds.count("rewrite")) == (2, 6)
    assert work.git("status", "--porcelain") == ""


def test_the_gate_judges_the_branch_that_is_pushed(work, origin):
    sha = work.change("a")
    work.git("switch", "main")
    assert f"uxhooks enrich {sha[:10]}" in work.git("push", "origin", "topic", status=1)
    work.enrich(sha, why="why a")
    work.git("push", "origin", "topic")
    work.git("push", "origin", ":topic")


def test_the_first_push_of_a_repository_is_gated(work, make_repo):
    work.git("remote", "add", "origin", make_repo("empty.git", "--bare").path)
    work.change("a")
    assert "1 commit needs a why" in work.git("push", "origin", "topic", status=1)
