"""Applying fixes, and what reports say about fixes and related locations."""

import json
import os

import pytest

from tests.support.lint import with_every_fix
from uxhooks.base.validation import validate
from uxhooks.lint import lint
from uxhooks.lint.diagnostic import Edit, FileResult, Fix, Location
from uxhooks.lint.engine.locate import locate
from uxhooks.lint.fixes import MAX_REFUSALS, fix_text
from uxhooks.lint.fixes.edits import Patch
from uxhooks.lint.model import SourceFile, Span
from uxhooks.lint.rule import Hit, ProposedFix, replace
from uxhooks.lint.rulebook import Rule
from uxhooks.lint.session import Session

TEXTS = {"a": "0123456789", "b": "abc\r\n"}


def fix(*edits):
    made = (Edit(Location(file, start, end, 1, 1, 1, 1), new) for file, start, end, new in edits)
    return Fix("Change it", "safe", tuple(made))


def apply_fixes(texts, fixes):
    patch = Patch(texts)
    count = sum(map(patch.add, fixes))
    return patch.applied(), count


def test_one_fix_edits_several_files_with_their_own_line_ends():
    both = fix(("a", 8, 9, "x\n"), ("b", 0, 0, "y\n"), ("a", 1, 3, ""))
    assert apply_fixes(TEXTS, [both]) == ({"a": "034567x\n9", "b": "y\r\nabc\r\n"}, 1)


@pytest.mark.parametrize(
    "edit",
    [("a", 2, 5, "!"), ("a", 5, 8, "!"), ("a", 0, 9, "!"), ("a", 4, 4, "!"), ("c", 0, 0, "!")],
)
def test_a_fix_that_overlaps_or_leaves_the_given_files_is_skipped_whole(edit):
    fixes = [fix(("a", 4, 6, "_")), fix(("b", 0, 1, "A"), edit)]
    assert apply_fixes(TEXTS, fixes) == ({"a": "0123_6789", "b": TEXTS["b"]}, 1)


def test_the_same_insertion_is_made_once_and_a_no_op_is_not_counted():
    fixes = [fix(("a", 1, 1, "+")), fix(("a", 1, 1, "+")), fix(("a", 5, 6, "5"))]
    assert apply_fixes(TEXTS, fixes) == (TEXTS | {"a": "0+123456789"}, 1)


def test_each_location_is_in_the_file_of_its_node_and_survives_the_cache():
    page, theme = SourceFile("page.html", "<p>\n<b>"), SourceFile("theme.css", "\n\n  red")
    red = Span(theme, 4, 7)
    proposed = ProposedFix("Darken it", "unsafe", ((red, "maroon"),))
    hit = Hit(red, "Too pale", proposed, related=[(Span(page, 4, 7), "Used here")])
    rule = Rule._make([""] * len(Rule._fields))
    result = FileResult("page.html", findings=locate([(rule, hit)]))
    assert FileResult.from_lists(json.loads(json.dumps(result))) == result

    shown = result.findings[0].with_files("web/{}".format).to_json()
    in_theme = {"file": "web/theme.css", "line": 3, "column": 3, "end_line": 3, "end_column": 6}
    in_page = {"file": "web/page.html", "line": 2, "column": 1, "end_line": 2, "end_column": 4}
    assert shown.items() >= (in_theme | {"excerpt": "red", "fixable": False}).items()
    assert shown["related"] == [in_page | {"message": "Used here"}]
    assert shown["fixes"] == [
        {"title": "Darken it", "safety": "unsafe", "edits": [in_theme | {"replacement": "maroon"}]}
    ]


def test_a_program_can_apply_the_edits_in_a_json_report(repo):
    lines = ['<h1 id="t">Tide tables</h1>', '<nav title="é" aria-labeledby="t"></nav>']
    repo.write("a.html", "\n".join(lines))
    report = repo.ux_json("lint", status=1)
    validate(report, "lint-report", "report")
    ((offered,),) = [finding["fixes"] for finding in report["findings"]]
    assert (offered["title"], offered["safety"]) == ("Rename it to aria-labelledby", "safe")
    (edit,) = offered["edits"]
    line = lines[edit["line"] - 1]
    lines[1] = line[: edit["column"] - 1] + edit["replacement"] + line[edit["end_column"] - 1 :]
    repo.ux("lint", "--fix")
    assert repo.read(edit["file"]) == "\n".join(lines)


@pytest.mark.parametrize("command", ["lint --fix", "lint --staged --fix", "evolve a.html --write"])
@pytest.mark.parametrize(
    "text",
    ["“Café”".encode() + b" caf\xe9", "日本語の表示ソフト".encode("shift_jis"), b"cut \xe2\x80"],
    ids=["latin-1", "shift-jis", "truncated"],
)
def test_fixing_keeps_every_byte_that_it_does_not_edit(repo, command, text):
    page = b'<h1 id="t">%s</h1>\r\n<nav title="%s" aria-labeledby="t"></nav>\n<p>%s</p>'
    before = page % (text, text, text)
    file = repo.write("a.html", before)
    repo.git("add", "a.html")
    repo.ux(*command.split(), status=int("--staged" in command))  # the index still has the fault
    assert file.read_bytes() == before.replace(b"labeledby", b"labelledby")


def test_evolve_prints_valid_unicode_for_a_stray_byte(repo):
    repo.write("a.html", b'<nav aria-labeledby="t"></nav><img src="caf\xe9.png">')
    result = repo.ux_json("evolve", "a.html")
    assert "café.png" in result["diff"]
    assert "café.png" in result["remaining"][0]["excerpt"]


PAGE = '<html lang="en"><title>Rye</title><link rel="stylesheet" href="theme.css">\r\n{}</html>'
THEME = ":root { --soft: #999999 } p { color: var(--soft) } .night { background: #111 }"
UNSAFE = ("--fix", "--unsafe-fixes")


def test_a_diff_writes_nothing_and_git_can_apply_it(repo):
    css = "\ufeff.é { font-size: 9px }\r\n.b { height: 100vh }"
    file = repo.write("a.css", css.encode())
    assert "9px }\n+" not in repo.ux("lint", "--diff").stdout
    report = repo.ux_json("lint", "--diff", "--fix", "--unsafe-fixes")
    validate(report, "lint-report", "report")
    assert file.read_bytes() == css.encode()
    repo.write("fixes.patch", report["diff"].encode())
    repo.git("apply", "fixes.patch")
    patched = file.read_bytes()
    repo.write("a.css", css.encode())
    assert repo.ux_json("lint", *UNSAFE)["fixed"] == 2
    assert file.read_bytes() == patched != css.encode()
    assert "Add --diff" in repo.ux("lint", "--unsafe-fixes", status=2).stderr


def test_a_token_is_changed_only_if_it_is_linted_and_no_other_page_suffers():
    files = {"theme.css": THEME, "a.html": PAGE.format("<p>Rye</p>")}
    assert with_every_fix(files)[0]["theme.css"] == THEME.replace("#999999", "#757575")
    files["b.html"] = PAGE.format('<p class="night">Rye</p>')
    assert with_every_fix(files)[0] == files


@pytest.fixture
def checked(monkeypatch):
    """The paths of each check that a session is asked for."""
    calls, check = [], Session.check

    def counted(session, snapshot, paths, **options):
        calls.append(paths)
        return check(session, snapshot, paths, **options)

    monkeypatch.setattr(Session, "check", counted)
    return calls


def test_a_token_that_its_own_pages_refuse_costs_no_check_of_the_others(checked):
    both = PAGE.format('<p>Rye</p><p class="night">Rye</p>')
    others = {f"{n}.html": PAGE.format("<h1>Rye</h1>") for n in range(8)}
    files = {"theme.css": THEME, "a.html": both, **others}
    texts, before, _ = with_every_fix(files)
    assert [bool(each.fixes) for each in before.findings if each.file == "theme.css"] == [True]
    assert texts == files
    # Three scans, and the start of each of the two runs of fixes.
    assert sum(len(paths) == len(files) for paths in checked) == 5


def fix_letters(text, is_broken):
    """Each `a` can become a `b`, `c` or `d`. Returns the fixed text and the number of checks."""
    checks = []

    def check(text):
        checks.append(text)
        rule, file = Rule._make([""] * len(Rule._fields)), SourceFile("a", text)
        spans = [Span(file, at, at + 1) for at, letter in enumerate(text) if letter == "a"]
        hits = [(rule, Hit(at, "", *(replace(at, new, "") for new in "bcd"))) for at in spans]
        last_line = rule._replace(id="far"), Hit(Span(file, len(text) - 1, len(text)), "")
        return FileResult("a", findings=locate(hits + [last_line] * is_broken(text)))

    return fix_text("a", text, check), len(checks)


def test_a_culprit_that_nothing_points_to_is_searched_for_once():
    text, checks = fix_letters("a\n" * 64 + ".", lambda text: text[0] != "a")
    assert text == "a\n" + "b\n" * 63 + "."
    assert checks <= 20


def test_fixes_are_given_up_after_many_refusals_and_a_second_run_agrees():
    def is_broken(text):
        return not set(text[2:]) <= set("a\n.")

    text, checks = fix_letters("a\n" * 32 + ".", is_broken)
    assert text == "b\n" + "a\n" * 31 + "."
    assert checks <= 3 * MAX_REFUSALS
    assert fix_letters(text, is_broken) == (text, 1 + MAX_REFUSALS)


def test_files_that_were_not_named_are_not_edited(repo):
    repo.commit("Start", {"theme.css": THEME, "a.html": PAGE.format("<p>Rye</p>")})
    repo.ux("lint", "a.html", *UNSAFE, status=1)
    assert repo.read("theme.css") == THEME


def test_an_old_finding_keeps_its_look(repo):
    repo.commit("Start", {"a.css": ".a { font-size: 9px }\n"})
    repo.write("a.css", ".b { font-size: 8px }\n.a { font-size: 9px }\n")
    repo.ux("lint", "--since", "HEAD", *UNSAFE)
    assert repo.read("a.css") == ".b { font-size: 12px }\n.a { font-size: 9px }\n"


def test_an_interrupted_run_leaves_each_file_whole(repo, monkeypatch):
    old, new = ".a { font-size: 9px }", ".a { font-size: 12px }"
    repo.commit("Start", {"a.css": old, "b.css": old})
    replace = os.replace

    def interrupted(source, target):
        if target.endswith("b.css"):
            raise KeyboardInterrupt
        replace(source, target)

    monkeypatch.chdir(repo.path)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "replace", interrupted)
        lint(fix=True, unsafe_fixes=True)
    assert (repo.read("a.css"), repo.read("b.css")) == (new, old)
    assert not list(repo.path.glob(".*.tmp"))
    assert lint(fix=True, unsafe_fixes=True).fixed == 1
