"""Scans of files and folders: what is covered, ordinary files, caches, workers and faults."""

import os

import pytest

from tests.support.lint import project_rule
from uxhooks.base.errors import UsageError
from uxhooks.lint import lint
from uxhooks.lint.model import Span
from uxhooks.lint.options import LintOptions
from uxhooks.lint.rule import CHECKS, Check, Hit, replace
from uxhooks.lint.scan import lint_paths
from uxhooks.project import find_project

BAD = '<p>Café</p>\n<p>é <img src="map.png" width="4" height="3"></p>\n'


def files_of(report):
    return [finding.file for finding in report.findings]


@pytest.fixture(params=["repo", "folder"])
def place(request):
    return request.getfixturevalue(request.param)


def test_a_scan_covers_only_what_ships(place):
    shipped = [
        "app/build/page.html",
        "contest/latest.html",
        "pages/vendor/a.html",
        "src/a.html",
        "src/kept.tmp.html",
    ]
    unshipped = [
        *("tests/a.html", "src/a.stories.html", "src/a.test.html", "src/__snapshots__/a.html"),
        *("dist/a.html", ".next/a.html", "node_modules/x/a.html", "src/a.min.html"),
        *(
            "src/components/magicui/a.html",
            "private/a.html",
            "src/a.tmp.html",
            "public/libs/a.html",
        ),
    ]
    place.write(".gitignore", "/private\n")
    place.write("src/.gitignore", "*.tmp.html\n!kept.tmp.html\n")
    for name in shipped + unshipped:
        place.write(name, BAD)
    assert files_of(lint()) == shipped
    for name in unshipped:
        assert files_of(lint(name)) == [name]
    for folder in ("tests", "dist", "src/components/magicui", "private"):
        assert files_of(lint(folder)) == [f"{folder}/a.html"]
    assert files_of(lint("src/components")) == []


@pytest.mark.parametrize(
    "content",
    [
        BAD.encode("utf-8-sig"),
        BAD.encode("utf-16"),
        ("\ufeff" + BAD).encode("utf-16-be"),
        BAD.encode("utf-16") + b"\n",
        (BAD + "<p>“a”</p>").encode() + b"\xe9\0",
        BAD.encode() + "<p>日本語</p>".encode("shift-jis"),
        BAD.replace("\n", "\r\n").encode(),
        BAD.replace("\n", "\r").encode(),
    ],
)
def test_a_file_gives_the_same_findings_however_it_was_saved(folder, content):
    folder.write("a.HTML", BAD)
    expected = lint("a.HTML").to_json()
    folder.write("a.HTML", content)
    assert lint().to_json() == expected
    assert [(f["line"], f["column"]) for f in expected["findings"]] == [(2, 6)]


def test_windows_1252_gives_the_same_positions(folder):
    folder.write("a.html", BAD.encode("cp1252"))
    assert [(f["line"], f["column"]) for f in lint().to_json()["findings"]] == [(2, 6)]


def test_what_cannot_be_linted_is_listed_with_its_reason(folder, tmp_path):
    folder.write("binary.html", bytes(range(256)) * 8)
    folder.write("deep.html", "<div>\n" * 5000)
    folder.write("huge.css", "a{}\n" * 1_400_000)
    folder.write("packed.css", "a{color:red}" * 400)
    folder.write("grid.css", "/*! Grid v1.2.3 | MIT */\na { top: 0 }")
    os.mkfifo(folder.path / "pipe.html")
    (tmp_path / "secret").write_text(BAD)
    (folder.path / "outside.html").symlink_to(tmp_path / "secret")
    (folder.path / "stale.html").symlink_to("gone")
    report = lint([".", folder.write("notes.md", "Hi")])
    assert report.files_scanned == 0
    assert dict(report.skipped) == {
        "binary.html": "not text",
        "deep.html": "nested more than 256 levels deep",
        "grid.css": "a vendored library",
        "huge.css": "larger than 5 MB",
        "notes.md": "not a kind of file that uxhooks reads",
        "outside.html": "a link that leads outside the project",
        "packed.css": "minified",
        "pipe.html": "not a regular file",
        "stale.html": "cannot be read: No such file or directory",
    }


def test_bad_arguments(folder):
    with pytest.raises(UsageError, match="does not exist"):
        lint("nowhere")
    with pytest.raises(UsageError, match="Did you mean 'medium'"):
        lint(".", "meduim")


def test_another_project_is_linted_by_its_own_config(repo, make_repo):
    other = make_repo("other")
    other.write(".ux/config.toml", '[lint.rules]\nimage-name = "low"')
    page = other.write("a.html", BAD)
    (finding,) = lint(other.path).findings
    assert (finding.file, finding.severity) == (page.as_posix(), "low")


def test_a_long_line_is_cut_around_the_span(folder):
    folder.write("a.html", "<i></i>" * 999 + BAD.replace("\n", "") + "<i></i>" * 999)
    (finding,) = lint("a.html").findings
    assert len(finding.excerpt) < 170
    assert finding.excerpt[finding.mark_start : finding.mark_end] == BAD[BAD.index("<img") : -5]


class TestCache:
    @pytest.fixture
    def site(self, repo):
        repo.stage(project_rule("no-red", {"declaration": "color", "value": "red"}))
        repo.stage({"a.html": BAD, "a.css": "a{color:var(--ink)}", "app.css": ":root{--ink:red}"})
        return repo

    def test_warm_equals_cold(self, site):
        assert lint().results == lint().results
        assert files_of(lint()) == ["a.css", "a.html"]

    @pytest.mark.parametrize(
        "edit",
        [
            {"a.css": "a{color:tan}"},
            {"app.css": ":root{--ink:tan}"},
            {".ux/config.toml": '[lint.rules]\nno-red = "off"'},
            project_rule("no-red", {"declaration": "color", "value": "tan"}),
        ],
    )
    def test_content_theme_config_and_rules_are_in_the_key(self, site, edit):
        lint()
        site.stage(edit)
        assert files_of(lint()) == ["a.html"]

    @pytest.mark.parametrize(
        "damage", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b"red", b"tan")]
    )
    def test_damage_is_harmless(self, site, damage):
        cold = lint().results
        for file in (site.path / ".git/uxhooks/cache").iterdir():
            file.write_bytes(damage(file.read_bytes()))
        assert lint().results == cold


@pytest.mark.parametrize("python", [None, "false", "no-such-program"])
def test_workers_give_the_same_results_even_when_they_fail(folder, monkeypatch, python):
    for number in range(5):
        folder.write(f"{number}.html", BAD * (number + 1))
    expected = lint_paths(find_project(), [], LintOptions(use_cache=False)).results
    monkeypatch.setattr("uxhooks.lint.session.BYTES_PER_PROCESS", 1)
    monkeypatch.setattr("uxhooks.lint.engine.workers._HEAD_START", 0)
    monkeypatch.setattr("uxhooks.lint.engine.workers._core_count", lambda: 3)
    if python:
        monkeypatch.setattr("sys.executable", python)
    assert lint().results == expected


@pytest.fixture
def add_check():
    added = []

    def add(function):
        added.append(Check("button-name", "document", (), (), function))
        CHECKS.append(added[-1])

    yield add
    CHECKS[:] = [check for check in CHECKS if check not in added]


def test_a_crashing_rule_is_reported_while_the_others_run(folder, add_check):
    add_check(lambda document, context: 1 / 0)
    folder.write("a.html", BAD)
    for report in (lint(), lint()):
        assert files_of(report) == ["a.html"]
        assert "rule button-name crashed (ZeroDivisionError" in report.skipped[0].reason


def test_a_rule_that_hangs_is_stopped(folder, add_check, monkeypatch):
    monkeypatch.setattr("uxhooks.lint.engine.runner.FILE_SECONDS", 0.2)
    add_check(lambda document, context: (_ for _ in iter(int, 1) if _))
    folder.write("a.html", BAD)
    assert dict(lint().skipped) == {"a.html": "took more than 0.2 seconds"}


class TestFix:
    @staticmethod
    def replacing(old, new):
        def check(document, context):
            if (at := document.text.find(old)) >= 0:
                span = Span(document.file, at, at + len(old))
                yield Hit(span, "Old", replace(span, new, "Renew"))

        return check

    @staticmethod
    def fix():
        return lint_paths(find_project(), [], LintOptions(fix=True))

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    def test_it_keeps_the_encoding_line_ends_and_mode(self, folder, add_check, encoding):
        add_check(self.replacing("<hr/>", "<hr>\n"))
        file = folder.write("a.html", "<p>Café</p>\r\n<hr/><hr/>".encode(encoding))
        file.chmod(0o640)
        report = self.fix()
        assert (report.fixed, report.findings, self.fix().fixed) == (2, [], 0)
        assert file.read_bytes() == "<p>Café</p>\r\n<hr>\r\n<hr>\r\n".encode(encoding)
        assert file.stat().st_mode & 0o777 == 0o640

    def test_it_keeps_bytes_that_are_not_text(self, folder):
        css = b"/* \xe2\x80\x9c \xe9\0 \x93\xfa\x96\x7b \xf0\x9f */ a { height: 100vh }"
        file = folder.write("a.css", css)
        assert self.fix().fixed == 1
        fixed = file.read_bytes()
        assert b"dvh" in fixed
        assert fixed.partition(b"{ ")[0] == css.partition(b"{ ")[0]

    def test_edits_that_never_settle_change_nothing(self, folder, add_check):
        add_check(self.replacing("<hr>", "<hr><hr>"))
        folder.write("a.html", "<hr>")
        assert (self.fix().fixed, folder.read("a.html")) == (0, "<hr>")

    def test_a_named_folder_that_links_outside_is_refused(self, repo, make_repo):
        outside = make_repo("outside")
        outside.write("a.css", "a { height: 100vh }")
        (repo.path / "src").symlink_to(outside.path)
        assert "outside the project" in repo.ux("lint", "--fix", "src", status=2).stderr
        assert outside.read("a.css") == "a { height: 100vh }"


def test_formats_that_are_not_read_are_counted(repo):
    for name in ("a.html", "b.pug", "c.pug", "d.html.haml", "tests/e.pug", "notes.txt"):
        repo.write(name, "<p>Hi</p>")
    repo.git("add", "-A")
    assert repo.ux_json("lint", ".")["unread"] == {"Haml": 1, "Pug": 2}
    assert "Not read: 1 Haml file, 2 Pug files. Score" in repo.ux("lint", "--staged").stdout


def test_the_findings_do_not_depend_on_pythons_hash_seed(repo):
    headings = "".join(f"<h{level}>{{title}}</h{level}>" for level in range(1, 7))
    repo.write("Box.tsx", f"export default ({{ title }}) => <div>{headings}</div>")
    repo.write("Page.tsx", 'import Box from "./Box"\nexport default () => <Box />')
    runs = [repo.ux("lint", "--no-cache", env={"PYTHONHASHSEED": seed}).stdout for seed in "1234"]
    assert "<h1> in <Box>" in runs[0]
    assert len(set(runs)) == 1
