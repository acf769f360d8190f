"""Snapshots, the session that checks them, and the results that it caches."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lint import project_rule
from uxhooks.git import changes
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import GitTree, WorkTree
from uxhooks.project import find_project

BAD = '<img src="map.png" width="4" height="3">\n'
GOOD = BAD.replace(">", ' alt="Map of the harbour">')
NO_RED = project_rule("no-red", {"declaration": "color", "value": "red"})
ENGINE = {"tree_sitter", "uxhooks.lint.parse.css", "uxhooks.lint.engine.runner"}


def fired(session, snapshot, path):
    [result] = session.check(snapshot, [path])
    assert not result.problems
    return [finding.rule_id for finding in result.findings]


def test_each_snapshot_has_its_own_version(repo):
    first = repo.commit("Start", {"src/a.html": "commit", "src/old/b.html": "gone"})
    repo.git("rm", "-q", "src/old/b.html")
    repo.stage({"src/a.html": "index", "src/deleted.html": ""})
    (repo.path / "src/deleted.html").unlink()
    repo.write("src/a.html", "disk")
    repo.write("src/untracked.html", "")
    project = find_project()
    index, disk = GitTree(project), WorkTree(project)
    editor = disk.with_texts({"src/a.html": "editor", "src/new/c.html": ""})
    head = index.before(changes.staged(project.repo)[0])
    snapshots = (GitTree(project, first), head, index, disk, editor)
    assert [(each.text("src/a.html"), each.matching("html$")) for each in snapshots] == [
        ("commit", ["src/a.html", "src/old/b.html"]),
        ("commit", ["src/a.html", "src/old/b.html"]),
        ("index", ["src/a.html", "src/deleted.html"]),
        ("disk", ["src/a.html", "src/untracked.html"]),
        ("editor", ["src/a.html", "src/new/c.html", "src/untracked.html"]),
    ]
    assert [each.exists("src/old/b.html") for each in snapshots] == [True] * 2 + [False] * 3


@pytest.mark.parametrize("init_args", [(), ("--object-format=sha256",)])
def test_a_content_id_is_the_blob_id_everywhere(make_repo, init_args):
    repo = make_repo("site", *init_args)
    repo.commit("Start", {"a.html": "é"})
    project = find_project(str(repo.path))
    disk = WorkTree(project)
    snapshots = (disk, GitTree(project), GitTree(project, "HEAD"), disk.with_texts({"a.html": "é"}))
    assert {each.content_id("a.html") for each in snapshots} == {repo.git("rev-parse", ":a.html")}


@pytest.mark.parametrize(
    ("edit", "holds"),
    [
        ({"other.ts": "edited"}, True),
        ({"probed.ts": "edited, but only its existence was asked"}, True),
        ({"read.ts": "edited"}, False),
        ({"missing.ts": "now here"}, False),
        ({"parts/b.vue": ""}, False),
    ],
)
def test_recorded_reads_hold_until_one_of_them_changes(repo, edit, holds):
    repo.stage(dict.fromkeys(("read.ts", "probed.ts", "other.ts", "parts/a.vue"), ""))
    session = Session(find_project())
    graph = session.graph(session.work_tree)
    graph.text("read.ts")
    graph.matching("^/parts/")
    assert [graph.exists(name) for name in ("probed.ts", "missing.ts")] == [True, False]
    repo.stage(edit)
    assert session.graph(GitTree(find_project())).holds(graph.files.answers) is holds


def test_a_session_follows_edits_new_themes_and_settings(repo):
    repo.stage(NO_RED | {"a.css": "a { color: var(--ink) }", "a.html": GOOD})
    session = Session(find_project())
    disk = session.work_tree

    def after(path, text, checked):
        repo.write(path, text) if text else (repo.path / path).unlink()
        session.invalidate([path])
        return fired(session, disk, checked)

    assert fired(session, disk, "a.html") == fired(session, disk, "a.css") == []
    assert fired(session, disk.with_texts({"a.html": BAD}), "a.html") == ["image-name"]
    assert fired(session, disk, "a.html") == []
    assert after("a.html", BAD, "a.html") == ["image-name"]
    assert after("globals.css", ":root { --ink: red }", "a.css") == ["no-red"]
    assert fired(session, disk.with_texts({"globals.css": ":root{--ink:tan}"}), "a.css") == []
    assert after("globals.css", None, "a.css") == []
    assert after(".ux/config.toml", '[lint.rules]\nimage-name = "off"', "a.html") == []


def test_sessions_share_nothing_and_work_outside_the_main_thread(make_repo):
    strict, lax = make_repo("strict"), make_repo("lax")
    strict.stage(NO_RED | {"a.css": "a { color: red }"})
    lax.stage({"a.css": "a { color: red }"})

    def check(repo):
        project = find_project(str(repo.path))
        return fired(Session(project, use_cache=False), GitTree(project), "a.css")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(check, [strict, lax])) == [["no-red"], []]


def test_a_generated_file_that_was_named_is_still_skipped_by_a_scan(repo):
    repo.write("a.html", f"<!-- @generated -->\n{BAD}")
    repo.ux("lint", "a.html", status=1)
    assert repo.ux_json("lint")["skipped"] == [{"file": "a.html", "reason": "generated"}]


class TestTheHookUsesTheCache:
    OLD = "export const A = () => <img src='a.png' />\n"
    NEW = OLD + "export const B = () => <p><img src='b.png' /></p>\n"

    @staticmethod
    def hook(repo):
        command = (sys.executable, "-X", "importtime", "-m", "uxhooks.hook", "pre-commit")
        done = repo.run(*command, status=1)
        modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
        return done.stdout, modules & ENGINE

    @pytest.fixture
    def site(self, repo):
        repo.commit("Start", {"A.tsx": self.OLD, "app.css": ":root { --ink: #111 }"})
        return repo

    def test_on_a_retry(self, site):
        site.stage({"A.tsx": self.NEW})
        output, loaded = self.hook(site)
        assert loaded == ENGINE
        assert self.hook(site) == (output, set())

    def test_after_lint(self, site):
        site.ux("lint", status=1)
        site.write("A.tsx", self.NEW)
        site.ux("lint", "A.tsx", status=1)
        site.git("add", "A.tsx")
        output, loaded = self.hook(site)
        assert (output.partition(" ")[0], loaded) == ("A.tsx:2:27:", set())

    def test_an_old_version_checked_for_some_rules_does_not_serve_a_full_run(self, site):
        both = "export const A = () => <p><img src='a.png' /><button /></p>\n"
        site.commit("Legacy", {"A.tsx": both})
        site.stage({"A.tsx": self.NEW})
        self.hook(site)
        site.write("A.tsx", both)
        assert "button-name" in site.ux("lint", status=1).stdout
