"""What counts as evidence that one commit was made from another, when no hook saw it happen.

Each kind of evidence in docs/matching.md is tried beside the nearest case that must stay pending.
"""

import time

import pytest

from tests.trail.workspace import NO_HOOKS, lines

PENDING = []


def whys(work):
    """The whys that `show-logic` gives each commit of the current branch, oldest commit first."""
    rows = work.ux_json("show-logic")["rows"]
    return [
        sorted(row["why"] for row in rows if row["sha"] == sha and row["why"])
        for sha in work.git("rev-list", "--reverse", "HEAD").split()[1:]
    ]


def explained(work, name, files=None, **options):
    """Commit "Add `name`". Its why is in the ledger only, so no copy can read it from Git."""
    sha = work.commit(f"Add {name}", files or {f"{name}.txt": lines(name)}, **options)
    work.enrich(sha, why=f"why {name}")
    return sha


def start_again(work):
    work.git("reset", "--hard", "main")


# The same patch


@pytest.mark.parametrize(
    ("other_why", "expected"),
    [("why a", ["why a"]), (None, PENDING), ("another why", PENDING)],
    ids=["agree", "one is silent", "disagree"],
)
def test_two_possible_sources_count_only_if_their_whys_agree(work, other_why, expected):
    explained(work, "a")
    work.git("switch", "-c", "other", "main")
    twin = work.commit("My own idea", {"a.txt": lines("a")})
    if other_why:
        work.enrich(twin, why=other_why)
    work.git("switch", "main")
    work.unseen_commit("Land", {"a.txt": lines("a")})
    assert [set(each) for each in whys(work)] == [set(expected)]


@pytest.mark.parametrize("hooks", [(), NO_HOOKS], ids=["seen", "unseen"])
@pytest.mark.parametrize("branch", ["main", "later"])
def test_a_change_that_was_squash_merged_does_not_explain_its_repeat(work, hooks, branch):
    work.advance_main({"shop.conf": "banner=true\n"})
    work.git("merge", "main")
    work.enrich(work.commit("Set the banner", {"shop.conf": "banner=false\n"}), why="sale ended")
    work.git("switch", "main")
    work.git("merge", "--squash", "topic")
    work.git(*NO_HOOKS, "commit", "-m", "Land (#1)")
    work.git("branch", "-D", "topic")
    work.git("switch", "-C", branch)
    work.commit("Show the banner", {"shop.conf": "banner=true\n"})
    work.stage({"shop.conf": "banner=false\n"})
    work.git(*hooks, "commit", "-m", "Set the banner")
    assert work.whys()["Set the banner"] == PENDING
    assert work.whys("main")["Land (#1)"] == ["sale ended"]


@pytest.mark.parametrize(
    ("message", "hooks", "expected"),
    [
        ("Wait longer", (), PENDING),
        ("Wait longer", NO_HOOKS, PENDING),
        ("Add a", NO_HOOKS, PENDING),
        ("Add a (#7)", NO_HOOKS, ["why a"]),
        ("Land\n\n* Add a", NO_HOOKS, ["why a"]),
    ],
)
def test_another_authors_commit_takes_a_why_only_if_it_quotes_it(work, message, hooks, expected):
    explained(work, "a", {"a.conf": "timeout=30\n"})
    work.git("switch", "main")
    work.stage({"a.conf": "timeout=30\n"})
    work.git(*hooks, "commit", "-m", message, "--author", "Bob <bob@example.com>")
    assert whys(work) == [expected]


@pytest.mark.parametrize("hooks", [(), NO_HOOKS], ids=["seen", "unseen"])
@pytest.mark.parametrize("text", ["}\n", "a {\n}\n"], ids=["the same", "a line in common"])
def test_discarded_work_is_offered_and_taken_only_when_confirmed(work, hooks, text):
    explained(work, "a", {"a.txt": "}\n"})
    start_again(work)
    work.stage({"a.txt": text})
    work.git(*hooks, "commit", "-m", "Something else")
    assert whys(work) == [PENDING]
    if text == "}\n" or not hooks:
        offer = work.ux("enrich").stdout
        assert "because why a" in offer
        work.ux(*offer.splitlines()[-1].split()[1:])
        assert whys(work) == [["why a"]]


def test_two_commits_that_claim_one_source_both_stay_pending(work):
    explained(work, "a")
    start_again(work)
    work.commit("First try", {"a.txt": lines("a")})
    work.git("rm", "a.txt")
    work.commit("Remove it")
    work.commit("Second try", {"a.txt": lines("a")})
    assert whys(work) == [PENDING] * 3


def test_a_source_that_is_still_in_the_history_keeps_its_why_to_itself(work):
    explained(work, "a")
    work.git("branch", "-f", "main")
    work.git("rm", "a.txt")
    work.commit("Remove it")
    work.commit("Bring it back", {"a.txt": lines("a")})
    assert whys(work)[1:] == [PENDING] * 2


@pytest.mark.parametrize("parts", [["a"], ["a", "b"]], ids=["one commit", "two commits"])
def test_later_work_is_not_the_source_of_an_earlier_commit(work, parts):
    work.commit("Earlier", {f"{name}.txt": lines(name) for name in parts})
    work.git("switch", "-c", "later", "main")
    for name in parts:
        explained(work, name)
    work.git("switch", "topic")
    work.git("branch", "-D", "later")
    assert whys(work) == [PENDING]


def test_a_change_written_again_does_not_take_the_why_of_a_deleted_branch(work):
    explained(work, "a")
    work.git("switch", "-c", "second-try", "main")
    work.commit("Again", {"a.txt": lines("a")})
    assert whys(work) == [PENDING]
    work.git("branch", "-D", "topic")
    assert whys(work) == [PENDING]


def test_a_reworded_cherry_pick_from_a_live_branch_takes_the_why(work):
    sha = explained(work, "a")
    work.git("switch", "-c", "release", "main")
    work.git("cherry-pick", "--edit", sha, env={"GIT_EDITOR": "echo Backport >"})
    assert whys(work) == [["why a"]]


def test_a_revert_does_not_take_the_why_of_an_abandoned_removal(work):
    first = explained(work, "a")
    work.git("rm", "a.txt")
    work.enrich(work.commit("Remove a"), why="nobody reads it")
    work.git("reset", "--hard", first)
    explained(work, "b")
    work.git("revert", "--no-edit", first)
    assert whys(work) == [["why a"], ["why b"], PENDING]


# The sum of consecutive patches


@pytest.mark.parametrize(
    ("parts", "expected"),
    [("ab", ["why a", "why b"]), ("bc", ["why b", "why c"]), ("ac", PENDING)],
)
def test_a_squash_is_of_consecutive_commits(work, parts, expected):
    for name in "abc":
        explained(work, name)
    work.advance_main({"m.txt": "m\n"})
    start_again(work)
    work.unseen_commit("Together", {f"{name}.txt": lines(name) for name in parts})
    assert whys(work)[-1] == expected


@pytest.mark.parametrize(("count", "expected"), [(100, ["why part"]), (101, PENDING)])
def test_a_squash_has_up_to_a_hundred_parts(work, count, expected):
    # One rebase records them all, which is far quicker than a hook for each.
    header = "commit refs/heads/topic\ncommitter A <a@example.com> 1 +0000\ndata 4\npart\n"
    parts = [f"M 644 inline {number}.txt\ndata 2\nx\n\n" for number in range(count)]
    work.git("fast-import", input=f"{header}from {work.head()}\n" + header.join(parts))
    work.git("reset", "--hard")
    work.advance_main({"m.txt": "m\n"})
    work.git("rebase", "main")
    work.enrich("HEAD", why="why part")
    work.git("switch", "main")
    work.git("merge", "--squash", "topic")
    work.commit("Land")
    assert whys(work)[-1] == expected


def test_parts_from_two_branches_are_not_one_squash(work):
    explained(work, "a")
    work.git("switch", "-c", "other", "main")
    explained(work, "b")
    work.git("switch", "main")
    work.commit("Both", {"a.txt": lines("a"), "b.txt": lines("b")})
    assert whys(work) == [PENDING]


# The same author, date and subject


@pytest.mark.parametrize(
    ("file", "expected"), [("a.txt", ["why a"]), ("b.txt", PENDING)], ids=["shared", "none shared"]
)
def test_an_unseen_amend_needs_a_file_in_common(work, file, expected):
    explained(work, "a")
    work.git("rm", "a.txt")
    work.stage({file: "rewritten\n"})
    work.git(*NO_HOOKS, "commit", "--amend", "--no-edit")
    assert whys(work) == [expected]


def test_an_empty_commit_keeps_its_why_through_an_unseen_rebase(work):
    work.enrich(work.commit("Mark the release"), why="the tag needs a commit")
    work.advance_main({"m.txt": "m\n"})
    work.git(*NO_HOOKS, "rebase", "main")
    assert whys(work)[-1] == ["the tag needs a commit"]


def test_the_patch_tells_apart_commits_with_one_author_date_and_subject(work, monkeypatch):
    monkeypatch.setenv("GIT_AUTHOR_DATE", "2020-01-01T00:00:00Z")
    for count in (1, 2, 3):
        work.enrich(work.commit("wip", {"a.txt": lines("a", count)}), why=f"why {count}")
    work.advance_main({"m.txt": "m\n"})
    work.git(*NO_HOOKS, "rebase", "main")
    assert whys(work)[1:] == [["why 1"], ["why 2"], ["why 3"]]


# A reset, and the old lines


@pytest.mark.parametrize(
    ("subject", "kept", "total", "expected"),
    [
        ("Reworded", 12, 12, PENDING),
        ("Add a", 6, 11, ["why a"]),
        ("Add a", 6, 12, PENDING),
        ("Add a", 5, 12, PENDING),
    ],
)
def test_work_that_is_redone_needs_its_subject_and_most_of_its_lines(
    work, subject, kept, total, expected
):
    explained(work, "a", {"base.txt": lines("base") + lines("a", total)})
    start_again(work)
    work.commit(subject, {"base.txt": lines("base") + lines("a", kept) + "more\n"})
    assert whys(work) == [expected]


@pytest.mark.parametrize("files", [{"a.txt": "x\n"}, None], ids=["one line", "a deletion"])
@pytest.mark.parametrize(("mode", "expected"), [("--mixed", ["why"]), ("--hard", PENDING)])
def test_the_work_tree_tells_a_kept_change_from_one_made_again(work, files, mode, expected):
    def change():
        return work.stage(files) if files else work.git("rm", "base.txt")

    change()
    work.enrich(work.commit("First"), why="why")
    work.git("reset", mode, "HEAD~")
    if mode == "--hard":
        change()
    work.git("add", "-A")
    work.commit("Second")
    assert whys(work) == [expected]


def test_commits_that_are_reset_and_split_again_keep_their_own_whys(work):
    explained(work, "a")
    explained(work, "b")
    work.git("reset", "HEAD~2")
    for name in "ba":
        work.git("add", f"{name}.txt")
        work.commit(f"Now {name}")
    assert whys(work) == [["why b"], ["why a"]]


def test_commits_that_are_reset_one_by_one_keep_their_whys(work):
    for name in "ab":
        explained(work, name, {f"{name}.txt": "x\n"})
    for _ in "ab":
        work.git("reset", "--soft", "HEAD~")
    work.commit("Together")
    assert whys(work) == [["why a", "why b"]]


def test_a_recommit_keeps_its_why_after_a_stash_rewrote_its_file(work):
    explained(work, "a", {"a.txt": "x\n"})
    work.write("a.txt", "an experiment\n")
    work.git("stash")
    time.sleep(1.05)  # the reflog counts in seconds
    work.git("reset", "--soft", "main")
    work.commit("Again")
    assert whys(work) == [["why a"]]


def test_a_recommit_need_not_have_lines_that_were_added_and_then_removed(work):
    explained(work, "a")
    explained(work, "b", {"a.txt": lines("a", 3) + "b\n"})
    work.git("reset", "--soft", "main")
    work.commit("Together", {"c.txt": "c\n"})
    assert whys(work) == [["why a", "why b"]]


def test_a_recommit_without_the_last_commits_files_does_not_take_its_why(work):
    explained(work, "a")
    explained(work, "b", {"b.txt": "b\n"})
    start_again(work)
    work.commit("Add a", {"a.txt": lines("a") + "more\n"})
    assert whys(work) == [["why a"]]


@pytest.mark.parametrize("difference", ["parent", "branch"])
def test_the_old_lines_and_more_are_new_work_elsewhere(work, difference):
    explained(work, "a")
    if difference == "parent":
        start_again(work)
        work.commit("First", {"first.txt": "first\n"})
    else:
        work.git("switch", "-c", "other", "main")
    work.commit("Add a and more", {"a.txt": lines("a") + "more\n"})
    assert whys(work)[-1] == PENDING


def test_a_recommit_keeps_its_why_once_the_old_commit_is_pruned(work):
    explained(work, "a")
    work.git("reset", "--soft", "main")
    work.commit("Together", {"c.txt": "c\n"})
    work.git("reflog", "expire", "--expire=now", "--all")
    work.git("gc", "-q", "--prune=now")
    assert whys(work) == [["why a"]]
