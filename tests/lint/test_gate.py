"""The pre-commit gate, through real commits."""

import json
import sys

import pytest

from uxhooks.base.validation import validate

GOOD = '<img src="map.png" alt="Map of the harbour">\n'
BAD = '<img src="map.png">\n'
OTHER_BAD = '<img src="pier.png">\n'


def wire(repo):
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexec uxhooks-hook pre-commit\n").chmod(0o755)
    return repo


@pytest.fixture
def gated(repo):
    return wire(repo)


def attempt(repo, *flags, status, **options):
    return repo.run("git", "commit", "-q", "-m", "Change", *flags, status=status, **options).stderr


def test_a_first_commit_is_refused_with_the_place_the_span_and_the_remedy(gated):
    gated.stage({"pages/über uns.html": f"<main>\n\t<p>Hi {BAD.strip()}</p>\n</main>\n"})
    heading, source, mark, fix, _, summary, _ = attempt(gated, status=1).splitlines()
    assert heading.startswith("pages/über uns.html:2:8: image-name [high] ")
    assert source == ' 2 | <p>Hi <img src="map.png"></p>'
    assert mark == "   |       ^^^^^^^^^^^^^^^^^^^"
    assert fix.startswith("   = fix: ")
    assert summary.startswith("uxhooks: 1 new finding in 1 file, 1 blocking. Score ")


def test_a_clean_commit_prints_one_line_and_leaves_no_trace_in_status(gated):
    gated.stage({"a.html": GOOD})
    assert attempt(gated, status=0) == "uxhooks: No new findings in 1 file. Score 100/100.\n"
    assert gated.git("status", "--porcelain") == ""


def test_plain_scripts_pass_in_silence_and_an_oversized_file_does_not(gated):
    gated.stage({"sum.ts": "export const sum = 1 + 2"})
    assert (attempt(gated, status=0), gated.rows()) == ("", [])
    gated.stage({"clip.ts": bytes(6 << 20)})
    assert attempt(gated, status=0).endswith("Skipped: clip.ts (larger than 5 MB).\n")


@pytest.mark.parametrize(
    "stray",
    ["“a” ".encode() + b"\xe9", "日本語の表".encode("shift-jis"), b"\0", bytes(5000), b"\x81\xf0"],
    ids=["latin-1", "shift-jis", "nul", "many nuls", "cut short"],
)
def test_no_stray_byte_gets_a_file_past_the_gate(gated, stray):
    markup = b'<p>%b<img src="map.png" /></p>' % stray
    files = {
        "a.html": markup,
        "b.html": stray + markup,
        "c.vue": b"<template>%b</template>" % markup,
        "d.tsx": b"// %b\nconst D = () => <p title='%b'><img src='a' /></p>" % (stray, stray),
        "e.html": BAD.encode("utf-16-le") + stray,
    }
    gated.stage(files)
    lines = attempt(gated, status=1).splitlines()
    assert [line.partition(":")[0] for line in lines if " image-name " in line] == list(files)


def test_a_run_that_read_nothing_has_no_clean_score(gated):
    gated.stage({"a.html": bytes(range(256)) * 8})
    output = attempt(gated, status=0)
    assert "a.html (not text)" in output
    assert "/100" not in output + gated.ux("lint").stdout
    assert gated.ux_json("lint")["score"] == 0
    assert {row.get("lint_score") for row in gated.rows()} == {None}


def test_a_refusal_says_why_a_waiver_did_not_count(gated):
    gated.stage({"a.html": f"<!-- uxhooks-ignore image-name -->\n{BAD}"})
    assert "unused-waiver" in attempt(gated, status=1)


def test_the_index_is_judged_and_not_the_work_tree(gated):
    gated.stage({"a.html": BAD})
    gated.write("a.html", GOOD)
    attempt(gated, status=1)
    gated.stage({"a.html": GOOD})
    gated.write("a.html", BAD)
    attempt(gated, status=0)


@pytest.mark.parametrize("flags", [["-a"], ["a.html"], ["--amend", "-a"], ["-i", "a.html"]])
def test_temporary_indexes(gated, flags):
    gated.commit("Start", {"a.html": GOOD})
    gated.write("a.html", BAD)
    assert "image-name" in attempt(gated, *flags, status=1)


def test_committing_one_path_ignores_what_else_is_staged(gated):
    gated.commit("Start", {"a.html": GOOD})
    gated.stage({"b.html": BAD})
    gated.write("a.html", GOOD * 2)
    attempt(gated, "a.html", status=0)


def test_old_findings_are_counted_in_one_line(gated):
    gated.commit("Legacy", {"a.html": BAD + OTHER_BAD}, "--no-verify")
    gated.stage({"a.html": "<p>Open daily</p>\n" + BAD + OTHER_BAD})
    (line,) = attempt(gated, status=0).splitlines()
    assert "2 old findings" in line


@pytest.mark.parametrize("init_args", [(), ("--object-format=sha256",)])
def test_a_linked_worktree(make_repo, init_args):
    main = wire(make_repo("main", *init_args))
    main.commit("Start", {"a.html": GOOD})
    main.git("worktree", "add", "-q", "linked")
    main.write("linked/a.html", BAD)
    assert "a.html:1:1" in attempt(main, "-a", status=1, cwd="linked")


def test_a_merge_is_blamed_only_for_what_no_parent_has(gated):
    gated.commit("Start", {"a.html": "<p>One</p>\n"})
    gated.git("switch", "-qc", "side")
    gated.commit("Theirs", {"a.html": BAD, "b.html": BAD}, "--no-verify")
    gated.git("switch", "-q", "main")
    gated.commit("Ours", {"a.html": OTHER_BAD}, "--no-verify")
    gated.git("merge", "side", status=1)
    gated.stage({"a.html": BAD + OTHER_BAD + '<img src="third.png">\n'})
    output = attempt(gated, status=1)
    assert "a.html:3:1" in output
    assert "1 blocking" in output
    gated.stage({"a.html": BAD + OTHER_BAD})
    attempt(gated, status=0)


def test_each_attempt_logs_a_row_and_saves_the_report(gated):
    base = gated.commit("Start", {"README": "Hi"})
    gated.stage({"a.html": BAD})
    attempt(gated, status=1)
    (row,) = gated.rows()
    validate(row, "ledger-row", "row")
    assert (row["command"], row["lint_mode"], row["lint_high"]) == ("lint", "staged", 1)
    assert (row["branch"], row["base_sha"]) == ("main", base)
    assert row["lint_blocked"] == {"image-name": 1}
    report = json.loads(gated.read(".ux/last-lint.json"))
    validate(report, "lint-report", "report")
    assert report["score"] == row["lint_score"]


def test_a_tracked_report_is_left_alone(gated):
    gated.commit("Start", {".ux/last-lint.json": "{}", "a.html": GOOD})
    assert gated.read(".ux/last-lint.json") == "{}"


def test_a_broken_config_stops_the_commit_with_one_line(gated):
    gated.stage({"a.html": GOOD, ".ux/config.toml": '[lint.rules]\nimage-nam = "off"\n'})
    assert attempt(gated, status=1) == (
        "uxhooks: .ux/config.toml: unknown rule 'image-nam'. Did you mean 'image-name'?\n"
    )


def test_our_own_fault_lets_a_commit_through_but_fails_elsewhere(repo):
    script = (
        "import sys, uxhooks.hook, uxhooks.lint.session as s;"
        "s.Session.check = lambda *args, **named: 1 / 0;"
        "sys.argv[1:] = ['pre-commit']; sys.exit(uxhooks.hook.main())"
    )
    repo.stage({"a.html": BAD})
    done = repo.run(sys.executable, "-c", script, env={"GIT_INDEX_FILE": ".git/index"})
    assert "this commit was not linted: internal error" in done.stderr
    repo.run(sys.executable, "-c", script, status=3)


HEAVY = {
    *("typer", "rich", "git", "jsonschema", "jinja2", "coloraide", "tomlkit", "dataclasses"),
    *("pathlib", "argparse", "sqlite3", "hashlib", "subprocess", "threading", "tempfile"),
}


def imported_by(repo, *args):
    command = (sys.executable, "-X", "importtime", "-m", *args)
    output = repo.run(*command, status=None).stderr
    return {line.rpartition("|")[2].strip() for line in output.splitlines()}


def test_the_hook_loads_only_what_it_needs(repo):
    repo.stage({"notes.md": "Hi", "User.php": "<?php class User {}", "user.ex": "def a, do: 1"})
    loaded = imported_by(repo, "uxhooks.hook", "pre-commit")
    assert not loaded & {*HEAVY, "typing", "uxhooks.lint.session"}
    repo.stage({"A.tsx": "export const A = () => <img src='a.png' />"})
    loaded = imported_by(repo, "uxhooks.hook", "pre-commit")
    assert "tree_sitter" in loaded
    assert not loaded & HEAVY
    assert not loaded & {"uxhooks.lint.parse.markup", "uxhooks.lint.rules.helpers.tokens"}


@pytest.mark.parametrize("hook", [["post-rewrite", "amend"], ["pre-push", "origin", "url"]])
def test_the_other_hooks_load_nothing_heavy(repo, hook):
    repo.commit("Add notes", {"notes.md": "Hi"})
    loaded = imported_by(repo, "uxhooks.hook", *hook)
    assert "uxhooks.project" in loaded
    assert not loaded & HEAVY


def test_a_warm_scan_loads_no_parser_and_no_rule(repo):
    repo.stage({"A.tsx": "export const A = () => <img src='a.png' />", "app.css": ":root{--a:red}"})
    script = "import sys, uxhooks.lint as l; l.lint('.'); print(*sys.modules)"
    engine = {"tree_sitter", "uxhooks.lint.parse.css", "uxhooks.lint.engine.runner"}
    assert engine <= set(repo.run(sys.executable, "-c", script).stdout.split())
    assert not engine & set(repo.run(sys.executable, "-c", script).stdout.split())


class TestThroughTheFramework:
    CONFIG = """\
repos:
  - repo: local
    hooks:
      - id: uxhooks-lint
        name: uxhooks
        entry: uxhooks-hook pre-commit
        language: system
        require_serial: true
        exclude: ^mail/
"""

    @pytest.fixture
    def legacy(self, repo):
        repo.commit("Legacy", {".pre-commit-config.yaml": self.CONFIG, "old.html": BAD})
        return repo

    def test_a_commit_is_judged_by_what_it_adds(self, legacy):
        legacy.run("pre-commit", "install")
        legacy.commit("Edit", {"old.html": BAD + GOOD, "mail/a.html": OTHER_BAD})
        legacy.stage({"old.html": BAD + OTHER_BAD})
        assert "old.html:2:1" in attempt(legacy, status=1)

    def test_all_files_reports_everything_that_ships(self, legacy):
        legacy.commit("Test", {"tests/a.html": BAD})
        legacy.stage({"old.html": BAD + GOOD})
        legacy.run("pre-commit", "run")
        output = legacy.run("pre-commit", "run", "--all-files", status=1).stdout
        assert "old.html:1:1" in output
        assert "tests/a.html" not in output

    def test_refs_are_compared_from_their_merge_base(self, legacy):
        legacy.git("switch", "-qc", "work")
        legacy.commit("Edit", {"old.html": BAD + GOOD})
        refs = ("pre-commit", "run", "--from-ref", "main", "--to-ref", "HEAD")
        legacy.run(*refs)
        legacy.commit("Break", {"old.html": BAD + OTHER_BAD})
        assert "old.html:2:1" in legacy.run(*refs, status=1).stdout


def test_nothing_staged_is_no_pass_in_ci(repo):
    repo.commit("Legacy", {"a.html": BAD})
    repo.ux("lint", "--staged")
    repo.ux("lint", "--staged", env={"CI": "true"}, status=1)
    repo.run("uxhooks-hook", "pre-commit", status=1)


def test_the_hook_takes_a_threshold_and_refuses_nonsense(repo):
    repo.stage({"a.html": BAD})
    repo.run("uxhooks-hook", "pre-commit", "--threshold=critical", "--no-log", "a.html")
    assert repo.rows() == []
    for flags in (["--treshold=low"], ["--threshold", "hi"], ["--min-score=-1"], ["--scope=all"]):
        assert (
            len(repo.run("uxhooks-hook", "pre-commit", *flags, status=2).stderr.splitlines()) == 1
        )
