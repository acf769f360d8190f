"""A why follows its commit, once, and never lands on another."""

import pytest

from tests.trail.workspace import NO_HOOKS, Workspace, lines

with_and_without_hooks = pytest.mark.parametrize("hooks", [(), NO_HOOKS], ids=["seen", "unseen"])
BOTH = {"Add a": ["why a"], "Add b": ["why b"]}


@pytest.fixture
def pair(work):
    return work.change("a", "why a"), work.change("b", "why b")


def conflict_on_b(work):
    work.advance_main({"b.txt": "theirs\n"})


def resolve(work, *git_options):
    work.stage({"b.txt": "resolved\n"})
    work.git(*git_options, "rebase", "--continue")


@with_and_without_hooks
def test_amending_the_message_or_the_content(work, pair, hooks):
    work.stage({"b.txt": "other\n"})
    work.git(*hooks, "commit", "--amend", "--no-edit")
    assert work.whys() == BOTH
    if not hooks:
        work.git("commit", "--amend", "-m", "Reworded")
        assert work.whys() == {"Add a": ["why a"], "Reworded": ["why b"]}
    assert work.dropped() == []


def test_an_amend_is_one_line_and_shows_the_current_commit(work, pair):
    before = len(work.rows())
    work.git("commit", "--amend", "-m", "Reworded")
    assert len(work.rows()) == before + 1
    row = work.report()["rows"][-1]
    assert (row["decision"], row["sha"], row["evidence"]) == ("Reworded", work.head(), work.head())


def test_an_amend_without_a_reflog(work, pair):
    work.git("config", "core.logAllRefUpdates", "false")
    work.run("rm", "-r", ".git/logs")
    work.stage({"c.txt": "more\n"})
    work.git("commit", "--amend", "-m", "Reworded")
    assert work.whys() == {"Add a": ["why a"], "Reworded": ["why b"]}


def test_an_amended_trailer_replaces_the_why_and_an_unchanged_one_does_not(work):
    work.commit("Add a\n\nWhy: first", {"a.txt": "a\n"})
    work.git("commit", "--amend", "-m", "Add a\n\nWhy: second")
    assert work.whys() == {"Add a": ["second"]}
    work.enrich("HEAD", why="third")
    work.advance_main({"m.txt": "m\n"})
    work.git("rebase", "main")
    assert work.whys() == {"Add a": ["third"]}


@with_and_without_hooks
@pytest.mark.parametrize("backend", ["--merge", "--apply"])
def test_a_rebase_with_a_conflict(work, pair, backend, hooks):
    conflict_on_b(work)
    work.git(*hooks, "rebase", backend, "main", status=1)
    resolve(work, *hooks)
    assert work.whys() == BOTH
    assert work.dropped() == []


@pytest.mark.parametrize("backend", ["--merge", "--apply"])
def test_a_skipped_commit_does_not_pass_its_why_to_its_predecessor(work, pair, backend):
    conflict_on_b(work)
    work.git("rebase", backend, "main", status=1)
    work.git("rebase", "--skip")
    assert work.whys() == {"Add a": ["why a"]}
    assert work.dropped() == ["why b"]


def test_the_apply_back_end_records_its_branch(work, pair):
    work.git("branch", "backup")
    work.advance_main({"m.txt": "m\n"})
    work.git("rebase", "--apply", "main")
    assert [(row["kind"], row["branch"]) for row in work.rows()[-2:]] == [("rewrite", "topic")] * 2


def test_an_aborted_rebase_leaves_nothing(work, pair):
    conflict_on_b(work)
    before = work.rows()
    work.git("rebase", "main", status=1)
    work.git("rebase", "--abort")
    assert work.rows() == before
    assert work.whys() == BOTH


@pytest.mark.parametrize("hooks", [True, False], ids=["seen", "unseen"])
@pytest.mark.parametrize("command", ["squash", "fixup"])
def test_a_squash_keeps_every_why_through_later_rewrites(work, pair, command, hooks):
    work.git("branch", "backup")
    work.rebase([f"pick {pair[0]}", f"{command} {pair[1]}"], hooks=hooks)
    assert work.whys() == {"Add a": ["why a", "why b"]}
    work.stage({"c.txt": "c\n"})
    work.git("commit", "--amend", "-m", "All of it")
    assert work.whys() == {"All of it": ["why a", "why b"]}
    assert work.whys("backup") == BOTH


def test_squashed_trailers_are_not_repeated(work):
    first = work.commit("Add a\n\nWhy: why a", {"a.txt": "a\n"})
    second = work.commit("Add b\n\nWhy: why b", {"b.txt": "b\n"})
    work.rebase([f"pick {first}", f"squash {second}"])
    assert work.whys() == {"Add a": ["why a", "why b"]}


@pytest.mark.parametrize("hooks", [True, False], ids=["seen", "unseen"])
def test_reword_and_reorder(work, pair, hooks):
    editor = {"GIT_EDITOR": "echo Reworded >"}
    work.rebase([f"reword {pair[1]}", f"pick {pair[0]}"], env=editor, hooks=hooks)
    assert work.whys() == {"Reworded": ["why b"], "Add a": ["why a"]}


def test_a_commit_inserted_at_an_edit_stop_is_pending(work, pair):
    work.advance_main({"m.txt": "m\n"})
    work.rebase([f"edit {pair[0]}", f"pick {pair[1]}"])
    work.change("inserted")
    work.git("rebase", "--continue")
    assert work.whys() == {**BOTH, "Add inserted": []}


def test_a_dropped_commit_leaves_the_table_for_the_audit(work, pair):
    work.rebase([f"drop {pair[0]}", f"pick {pair[1]}"])
    assert work.whys() == {"Add b": ["why b"]}
    assert work.dropped() == ["why a"]


def test_pull_with_rebase(work, origin, pair):
    work.advance_main({"m.txt": "m\n"})
    work.git("push", "--no-verify", "origin", "main")
    work.git("pull", "--rebase", "origin", "main")
    assert work.whys() == BOTH


def test_a_cherry_pick_takes_the_why_and_a_new_one_leaves_the_original_alone(work, pair):
    work.git("switch", "-c", "release", "main")
    work.git("cherry-pick", pair[1])
    assert work.whys() == {"Add b": ["why b"]}
    work.enrich("HEAD", why="backported")
    assert work.whys() == {"Add b": ["backported"]}
    assert work.whys("topic") == BOTH


@pytest.mark.parametrize("extra", [{}, {"c.txt": "c\n"}], ids=["same", "with-more"])
def test_soft_reset_and_recommit(work, pair, extra):
    work.git("reset", "--soft", "main")
    work.commit("Together", extra)
    assert work.whys() == {"Together": ["why a", "why b"]}
    assert work.dropped() == []


def test_different_work_under_a_dropped_commits_subject_is_pending(work):
    work.change("a", "why red", {"base.txt": "red\n"})
    work.git("reset", "--hard", "main")
    work.change("a", files={"base.txt": "blue\n"})
    assert work.whys() == {"Add a": []}


@with_and_without_hooks
def test_a_squash_merge_with_the_branch_and_its_commits_gone(work, pair, hooks):
    work.ux("track-logic", "Keep it plain because it is read aloud")
    work.advance_main({"m.txt": "m\n"})
    work.git("merge", "--no-edit", "main")
    work.git("branch", "-m", "renamed")
    work.change("c", "why c", {"a.txt": lines("a", 3)})
    work.git("switch", "main")
    work.git("merge", "--squash", "renamed")
    work.git(*hooks, "commit", "-m", "Land it (#1)")
    work.git("branch", "-D", "renamed")
    work.git("reflog", "expire", "--expire=now", "--all")
    work.git("gc", "-q", "--prune=now")
    assert work.whys()["Land it (#1)"] == ["why a", "why b", "why c"]
    assert "it is read aloud" in [row["why"] for row in work.report()["rows"]]


def test_a_branch_rename_keeps_commits_and_decisions(work):
    work.ux("track-logic", "Use tabs because there are three views")
    work.change("a", "why a")
    work.git("branch", "-m", "renamed")
    assert {row["why"] for row in work.report()["rows"]} == {"why a", "there are three views"}


def test_a_reapplied_change_does_not_take_the_first_ones_why(work):
    first = work.change("a", "why a")
    work.git("revert", "--no-edit", first)
    work.commit("Try again", {"a.txt": lines("a")})
    work.advance_main({"m.txt": "m\n"})
    work.git(*NO_HOOKS, "rebase", "main")
    assert work.whys() == {"Add a": ["why a"], 'Revert "Add a"': [], "Try again": []}
    assert [row["result"] for row in work.report()["rows"] if row["why"]] == ["reverted"]


def test_the_same_change_on_a_sibling_branch_is_its_own(work):
    work.change("a", "why a")
    work.git("switch", "-c", "sibling", "main")
    work.commit("My own idea", {"a.txt": lines("a")})
    assert work.whys() == {"My own idea": []}


def test_two_possible_sources_leave_a_commit_pending(work):
    for name in ("one", "two"):
        work.git("switch", "-c", name, "main")
        work.enrich(work.commit(name, {"a.txt": "a\n"}), why=f"why {name}")
    work.git("switch", "main")
    work.commit("Land", {"a.txt": "a\n"})
    assert work.whys()["Land"] == []


def test_a_commit_amended_after_an_unseen_rebase(work, pair):
    work.advance_main({"m.txt": "m\n"})
    work.git(*NO_HOOKS, "rebase", "main")
    work.stage({"b.txt": "new\n"})
    work.git("commit", "--amend", "-m", "Reworded")
    assert work.whys() == {"Add a": ["why a"], "Reworded": ["why b"]}


def test_a_squash_of_a_matched_commit_and_an_enriched_one(work):
    work.change("a", "why a")
    work.git(*NO_HOOKS, "commit", "--amend", "-m", "Reworded")
    first, second = work.head(), work.change("b", "why b")
    work.rebase([f"pick {first}", f"fixup {second}"])
    assert work.whys() == {"Reworded": ["why a", "why b"]}


def test_a_recommit_of_what_an_unseen_rebase_left(work, pair):
    third = work.change("c", "why c")
    work.rebase([f"pick {third}", f"pick {pair[0]}"], hooks=False)
    work.git("reset", "--soft", "main")
    work.commit("Together")
    assert work.whys() == {"Together": ["why a", "why c"]}
    assert work.dropped() == ["why b"]


@pytest.mark.parametrize("kind", ["sha256", "index-v4", "worktree", "detached"])
def test_other_kinds_of_repository(make_repo, tmp_path, kind):
    flags = ["--object-format=sha256"] if kind == "sha256" else []
    work = Workspace(make_repo("other", *flags).path).start()
    if kind == "index-v4":
        work.git("update-index", "--index-version", "4")
    work.advance_main({"m.txt": "m\n"})
    if kind == "worktree":
        work.git("worktree", "add", "-b", "linked", tmp_path / "linked")
        work = Workspace(tmp_path / "linked")
    if kind == "detached":
        work.git("switch", "--detach")
    first, second = work.change("a", "why a"), work.change("b", "why b")
    plan = {"GIT_SEQUENCE_EDITOR": f"printf 'pick {first}\\nfixup {second}\\n' >"}
    work.git("rebase", "-i", "main", env=plan)
    assert work.whys() == {"Add a": ["why a", "why b"]}
    assert [row["why"] for row in work.ux_json("why", "b.txt:1")["rows"]] == ["why b"]
    assert work.ux_json("gc")["stubs"] == []


def test_namesakes_of_one_second_keep_their_whys_through_a_conflict_and_a_squash(work, monkeypatch):
    monkeypatch.setenv("GIT_AUTHOR_DATE", "2030-01-01T00:00:00Z")
    for name in "ab":
        work.enrich(work.commit("wip", {f"{name}.txt": lines(name)}), why=f"why {name}")
    work.advance_main({"a.txt": "theirs\n"})
    work.git(*NO_HOOKS, "rebase", "main", status=1)
    work.stage({"a.txt": "resolved\n"})
    work.git(*NO_HOOKS, "rebase", "--continue")
    work.git("commit", "--amend", "-m", "Reworded")
    work.rebase([f"pick {work.head('HEAD~1')}", f"fixup {work.head()}"])
    assert work.whys() == {"wip": ["why a", "why b"]}


@with_and_without_hooks
@pytest.mark.parametrize("content", ["other\n", None], ids=["same file", "empty"])
def test_a_namesake_with_a_pinned_date_takes_no_why(work, monkeypatch, hooks, content):
    monkeypatch.setenv("GIT_AUTHOR_DATE", "2020-01-01T00:00:00Z")
    work.enrich(work.commit("wip", content and {"a.txt": "first\n"}), why="why a")
    work.advance_main({"m.txt": "m\n"})
    work.git("switch", "-c", "other", "main")
    if content:
        work.stage({"a.txt": content})
    work.git(*hooks, "commit", "--allow-empty", "-m", "wip")
    assert not any(work.whys().values())


def test_a_recommit_that_reuses_the_message_and_date_keeps_its_why(work):
    then = dict.fromkeys(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"], "2020-01-01T00:00:00Z")
    work.enrich(work.commit("Add a", {"a.txt": "first\n"}, env=then), why="why a")
    work.git("reset", "--soft", "HEAD~1")
    work.stage({"a.txt": "second\n"})
    work.git("commit", "-C", "ORIG_HEAD")
    assert work.whys() == {"Add a": ["why a"]}


def test_a_revert_counts_only_where_it_is_or_once_it_has_landed(work):
    work.change("a", "why a")

    def results():
        return [row["result"] for row in work.report("topic")["rows"]]

    work.git("switch", "-c", "experiment")
    work.git("revert", "--no-edit", "HEAD")
    work.git("switch", "topic")
    assert results() == [None]
    assert [row["why"] for row in work.ux_json("why", "a.txt")["rows"]] == ["why a"]
    work.git("branch", "-f", "main", "experiment")
    assert results() == ["reverted"]
