"""The gate on a machine or a file that misbehaves: the commit is never lost, and never hangs."""

import json
import shutil

import pytest

from tests.support.wiring import CLEAN, SLOP, assert_gates_and_records, init, script, snapshot
from uxhooks.decisions.lock import locked

CROWDED = {
    "tags.html": ("<img>\n" * 800_000, "more than 100,000 tags and blocks"),
    "tags.tsx": ("const a = <p>\n" + "<b/>\n" * 900_000, "more than 100,000 tags and blocks"),
    "rules.css": ("a{top:0}\n" * 500_000, "more than 100,000 tags and blocks"),
    "items.css": (
        "a{" + "top:0;\n" * 700_000,
        "more than 500,000 lines, statements and list items",
    ),
}


def run_capped(repo, limits, command, **options):
    ulimits = "; ".join(f"ulimit {limit}" for limit in limits)
    return repo.run("sh", "-c", f"{ulimits}; exec {command}", **options)


def test_crowded_files_are_refused_under_a_cap_on_memory_and_time(repo):
    repo.stage({"a.html": SLOP} | {name: text for name, (text, _) in CROWDED.items()})
    done = run_capped(repo, ["-v 400000", "-t 10"], "uxhooks lint --staged --json", status=1)
    skipped = {each["file"]: each["reason"] for each in json.loads(done.stdout)["skipped"]}
    assert skipped == {name: reason for name, (_, reason) in CROWDED.items()}


def test_a_property_repeated_in_one_rule_is_not_quadratic(repo):
    repo.write("a.css", "a {\n" + "color: red;\n" * 20_000 + "}")
    done = run_capped(repo, ["-t 10"], "uxhooks lint --json")
    assert json.loads(done.stdout)["files_scanned"] == 1


@pytest.mark.parametrize(("page", "status"), [(CLEAN, 0), (SLOP, 1)])
def test_a_full_disk_changes_no_verdict(repo, page, status):
    repo.stage({"a.html": page})
    done = run_capped(repo, ["-f 0"], "uxhooks-hook pre-commit", status=status)
    assert "Free some disk space" in done.stderr


@pytest.mark.parametrize("damage", ["corrupt cache", "unwritable cache", "unwritable home"])
def test_real_commits_are_judged_all_the_same(repo, home, damage):
    init(repo)
    repo.commit("Start", {"a.html": CLEAN, "app.css": ":root { --ink: #111 }"})
    cache = repo.path / ".git/uxhooks/cache"
    if damage == "corrupt cache":
        for file in cache.iterdir():
            file.write_bytes(file.read_bytes()[:40] + b"\xff")
    else:  # A file where a folder should be stops root too, which a mode would not.
        folder = cache if damage == "unwritable cache" else home / ".uxskill"
        shutil.rmtree(folder)
        folder.touch()
    repo.stage({"b.html": SLOP})
    assert "b.html:1:1" in repo.run("git", "commit", "-m", "Add slop", status=1).stderr
    sha = repo.commit("Add a page", {"b.html": CLEAN})
    assert repo.rows()[-1]["sha"] == sha


def test_a_stuck_lock_does_not_hang_a_commit(repo):
    init(repo)
    with locked(f"{repo.ledger_path}.lock", 0):
        repo.stage({"a.html": CLEAN})
        assert "decisions.jsonl.lock" in repo.run("git", "commit", "-m", "Add a page").stderr


@pytest.mark.parametrize("link", [".ux", ".ux/last-lint.json", ".ux/decisions.jsonl"])
def test_a_cloned_link_does_not_lead_the_hooks_outside(repo, make_repo, link):
    outside = make_repo("outside")
    file = outside.write("mine", "mine\n")
    before = snapshot(outside.path)
    (repo.path / link).parent.mkdir(exist_ok=True)
    (repo.path / link).symlink_to(outside.path if link == ".ux" else file)
    repo.git("add", link)
    for hook in ("pre-commit", "post-commit"):
        script(repo, f".git/hooks/{hook}", f"exec uxhooks-hook {hook}")
    assert_gates_and_records(repo)
    assert snapshot(outside.path) == before
    assert repo.git("status", "--short") == ""
