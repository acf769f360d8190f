"""The language server, through pygls's client."""

import pytest
from lsprotocol import types as lsp

ERROR, WARNING, HINT = (lsp.DiagnosticSeverity(level) for level in (1, 2, 4))
NAMELESS = '<img src="{}.png" width="4" height="4">'
OLD, NEW = NAMELESS.format("old"), NAMELESS.format("new")


def summary(diagnostics):
    return [(each.code, each.severity, each.range.start.line) for each in diagnostics]


def test_what_would_block_a_commit_is_an_error_and_old_findings_are_hints(repo, editor):
    repo.commit("Start", {"a.html": f"{OLD}\n"})

    assert summary(editor.open("a.html")) == [("image-name", HINT, 0)]
    typed = editor.type("a.html", f'{NEW}\n{OLD}\n<p style="font-size: 8px">Open daily at nine</p>')
    assert summary(typed) == [
        ("image-name", ERROR, 0),
        ("image-name", HINT, 1),
        ("tiny-text", WARNING, 2),
    ]
    assert repo.read("a.html") == f"{OLD}\n"

    editor.save("a.html")
    repo.commit("Add more", {"a.html": editor.text("a.html")})
    again = editor.type("a.html", editor.text("a.html") + "\n")
    assert {each.severity for each in again} == {HINT}
    assert repo.rows() == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_positions_count_utf16_units_and_only_the_protocols_line_ends(editor, line_end):
    (found,) = editor.open("a.html", f"<p>one\f\u2028two</p>{line_end}<p>𝒜é</p>{NEW}")

    assert found.range == lsp.Range(lsp.Position(1, 10), lsp.Position(1, 10 + len(NEW)))


def test_files_that_the_gate_leaves_out_show_nothing(repo, editor):
    repo.write(".gitignore", "scratch/\n")
    repo.write(".ux/config.toml", '[lint]\nexclude = ["legacy/"]\n')

    for name in ("scratch/a.html", "legacy/a.html", "tests/a.html", "notes.txt"):
        assert editor.open(name, NEW) == []
    assert len(editor.open("new/folder/a.html", NEW)) == 1
    editor.close("new/folder/a.html")
    editor.wait_until(lambda: not editor.codes("new/folder/a.html"))


def test_a_quick_fix_and_fix_all(editor):
    text = '<p id="a">😀</p><nav aria-labeledby="a"></nav>\n<nav aria-labeledby="a"></nav>\n'
    first, _ = editor.open("a.html", text)

    fix, _waive = editor.actions("a.html", first.range, [lsp.CodeActionKind.QuickFix])
    editor.apply(fix.edit)
    assert editor.text("a.html") == text.replace("labeled", "labelled", 1)

    editor.type("a.html", text)
    (fix_all,) = editor.actions("a.html", first.range, [lsp.CodeActionKind.SourceFixAll])
    editor.apply(fix_all.edit)
    assert editor.text("a.html") == text.replace("labeled", "labelled")
    assert editor.diagnostics("a.html") == []


IMG = '<img src="a.png" width="4" height="4" />'
TINY = "p { font-size: 8px; }"


@pytest.mark.parametrize(
    ("name", "before", "line", "comment"),
    [
        ("a.html", "<main>\n", f"  {IMG}\n</main>\n", "  <!-- uxhooks-ignore image-name: % -->\n"),
        ("a.html", "<style>\n", f"{TINY}\n</style>\n", "/* uxhooks-ignore tiny-text: % */\n"),
        (
            "A.tsx",
            "const A = () => (\n",
            f"  {IMG}\n);\n",
            "  /* uxhooks-ignore image-name: % */\n",
        ),
        (
            "A.tsx",
            "const A = () => <p>\n",
            f"\t{IMG}\n</p>;\n",
            "\t{/* uxhooks-ignore image-name: % */}\n",
        ),
    ],
)
def test_a_waiver_asks_for_its_reason_and_does_nothing_without(editor, name, before, line, comment):
    (found,) = editor.open(name, before + line)

    *_, waive = editor.actions(name, found.range, [lsp.CodeActionKind.QuickFix])
    editor.execute(waive.command)
    editor.wait_until(lambda: editor.cursor)

    assert editor.text(name) == before + comment.replace("%", "") + line
    assert editor.cursor == lsp.Position(1, comment.index("%"))
    assert [each.code for each in editor.diagnostics(name)] == ["unused-waiver", found.code]
    assert editor.type(name, before + comment.replace("%", "a legal notice") + line) == []


def test_hover_explains_the_rule_and_gives_the_why_of_a_line_that_has_moved(repo, editor):
    repo.commit("Start", {"a.html": "<h1>Ferries</h1>\n"})
    repo.ux("init")
    repo.commit("Show the fares", {"a.html": "<h1>Ferries</h1>\n<p>Fares from £4</p>\n"})
    repo.ux("enrich", "--why", "callers ask <b>first</b> about [price](x)", "--confidence", "high")
    repo.ux("enrich", "--constraint", "name the lowest fare")
    rows = repo.rows()
    editor.open("a.html", f"{NEW}\n{repo.read('a.html')}")

    assert editor.hover("a.html", 0, 3).startswith("**image-name**: ")
    assert "Why:" not in editor.hover("a.html", 0, 3)
    assert r"Why: callers ask &lt;b&gt;first&lt;/b&gt; about \[price\](x)" in editor.hover(
        "a.html", 2
    )
    assert "Constraint: name the lowest fare" in editor.hover("a.html", 2)
    assert editor.hover("a.html", 1) is None
    assert repo.rows() == rows


def test_open_files_are_checked_again_when_a_component_or_theme_changes(repo, editor):
    icon = "export const Icon = () => <svg role='img' aria-label='Close' />;\n"
    use = "import { Icon } from './Icon';\nconst A = () => <button onClick={f}><Icon /></button>;"
    page = '<html lang="en"><title>Fares</title><link rel="stylesheet" href="a.css"><p>Fares</p>'
    repo.commit("Start", {"Icon.tsx": icon, "A.tsx": use, "a.html": page, "a.css": "p{color:#222}"})
    assert editor.open("A.tsx") == editor.open("Icon.tsx") == []
    editor.open("a.html")

    def shown():
        return {
            code for name in ("A.tsx", "Icon.tsx", "a.html", "a.css") for code in editor.codes(name)
        }

    editor.type("Icon.tsx", "export const Icon = () => <svg aria-hidden />;\n")
    editor.wait_until(lambda: "button-name" in shown())
    editor.write_on_disk("a.css", "p{color:#ddd}")
    editor.wait_until(lambda: "text-contrast" in shown())
    editor.close("Icon.tsx")  # without saving
    editor.wait_until(lambda: "button-name" not in shown())


def test_saving_a_token_shows_what_it_breaks_in_files_that_are_not_open(repo, editor):
    page = '<html lang="en"><title>Fares</title><link rel="stylesheet" href="a.css"><p>Fares</p>'
    sheet = ":root {\n  --ink: #222;\n}\np { color: var(--ink); }\n"
    repo.commit("Start", {"a.html": page, "a.css": sheet})
    editor.open("a.css")

    editor.type("a.css", sheet.replace("#222", "#ccc"))
    editor.save("a.css")
    editor.wait_until(lambda: editor.codes("a.css"))

    (found,) = editor.diagnostics("a.css")
    assert summary([found]) == [("text-contrast", ERROR, 1)]
    assert editor.uri("a.html") in {each.location.uri for each in found.related_information}


def test_a_broken_config_is_a_diagnostic_until_it_is_corrected(editor):
    editor.open("a.html", NEW)

    editor.write_on_disk(".ux/config.toml", "[lint]\nthreshold = high\n")
    editor.wait_until(lambda: editor.codes(".ux/config.toml"))
    (problem,) = editor.shown[editor.uri(".ux/config.toml")].diagnostics
    assert (problem.severity, problem.range.start.line) == (ERROR, 1)
    assert "is not valid TOML" in problem.message
    assert editor.actions("a.html", problem.range) == []

    editor.open(".ux/config.toml", '[lint.rules]\nimage-name = "low"\n')
    assert summary(editor.type("a.html", NEW + "\n")) == [("image-name", WARNING, 0)]
    editor.wait_until(lambda: not editor.codes(".ux/config.toml"))


def test_a_folder_outside_git_is_checked_too(folder, editor):
    editor.sandbox = folder

    assert summary(editor.open("a.html", NEW)) == [("image-name", ERROR, 0)]
    assert editor.hover("a.html", 0).startswith("**image-name**")
