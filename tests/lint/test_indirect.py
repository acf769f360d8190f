"""A change answers for what it breaks in other files, and for nothing that was broken before."""

from itertools import count

import pytest

from uxhooks.git import changes
from uxhooks.lint.baseline import check_change
from uxhooks.lint.scan import lint_paths
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import GitTree
from uxhooks.project import find_project
from uxhooks.workflows.linting import lint_edit, lint_since, lint_staged

THEME = """@import "tailwindcss";
:root {
  --radius: 4px;
  --paper: #ffffff;
  --quiet: #595959;
  --gap: 8px;
}
@theme inline {
  --color-paper: var(--paper);
  --color-quiet: var(--quiet);
}
"""
PALE = THEME.replace("#595959", "#cccccc")
NOTE = 'export default () => <p className="bg-paper"><b className="text-quiet">Low tide</b></p>\n'
APP = {
    "package.json": '{"dependencies": {"tailwindcss": "^4"}}',
    "src/main.tsx": 'import "./globals.css"\nimport "./A"\nimport "./B"\n',
    "src/globals.css": THEME,
    "src/A.tsx": NOTE,
    "src/B.tsx": NOTE,
}


def blocking(report):
    """Each blocking finding's rule and line, and the other files that it points at."""
    return [
        (f.rule_id, f"{f.file}:{f.line}", sorted({at.file for at, _ in f.related} - {f.file}))
        for f in report.blocking
    ]


def files_checked(repo, before, after):
    repo.commit("Before", before)
    repo.stage(after)
    counts = []
    session = Session(project := find_project(), progress=lambda done, total: counts.append(done))
    check_change(session, GitTree(project), changes.staged(project.repo))
    return len(counts)


def staged(repo, before, after):
    repo.commit("Before", before)
    repo.stage(after)
    return blocking(lint_staged(find_project()))


AT_THE_TOKEN = [("text-contrast", "src/globals.css:5", ["src/A.tsx", "src/B.tsx"])]


def test_a_token_is_judged_through_its_uses_in_every_kind_of_run(repo):
    among_others = PALE.replace("4px", "6px").replace("8px", "12px")
    assert staged(repo, APP, {"src/globals.css": among_others}) == AT_THE_TOKEN
    project = find_project()
    assert blocking(lint_since(project, "HEAD")) == AT_THE_TOKEN
    assert blocking(lint_edit(project, "src/globals.css")) == AT_THE_TOKEN
    assert len(lint_paths(project, []).blocking) == 2


def test_a_library_theme_is_judged_through_its_uses_and_an_old_pair_blocks_no_new_one(repo):
    button = """import Button from "@mui/material/Button"
export default () => <Button variant="contained">Save</Button>"""
    app = {
        "package.json": '{"dependencies": {"@mui/material": "^7"}}',
        "src/main.tsx": """import { ThemeProvider } from "@mui/material"
import { MAIN } from "./brand"
root.render(<ThemeProvider theme={{ palette: { primary: { main: MAIN } } }} />)""",
        "src/brand.ts": 'export const MAIN = "#114488"',
        "src/A.tsx": button,
    }
    pale = {"src/brand.ts": 'export const MAIN = "#4488ee"'}
    assert staged(repo, app, pale) == [("text-contrast", "src/brand.ts:1", ["src/A.tsx"])]
    assert staged(repo, pale, {"src/B.tsx": button}) == []


def test_dependants_are_read_from_the_index(repo):
    repo.commit("Before", APP)
    repo.stage({"src/globals.css": PALE})
    repo.write("src/A.tsx", "")
    repo.write("src/globals.css", THEME)
    repo.write("src/Untracked.tsx", NOTE)
    assert blocking(lint_staged(find_project())) == AT_THE_TOKEN


def test_old_faults_in_dependants_do_not_block(repo):
    before = APP | {"src/globals.css": PALE, "src/C.tsx": 'export const C = <img src="a.png" />'}
    assert staged(repo, before, {"src/globals.css": PALE.replace("4px", "6px")}) == []


def test_a_waiver_at_the_changed_line_covers_its_effects(repo):
    waived = PALE.replace("  --quiet:", "  /* uxhooks-ignore text-contrast: brand */\n  --quiet:")
    assert staged(repo, APP, {"src/globals.css": waived}) == []


def test_excluded_dependants_and_other_packages_are_not_judged(repo):
    app = {f"web/{path}": text for path, text in APP.items()}
    other = {f"admin/{path}": text for path, text in APP.items()}
    config = {".ux/config.toml": '[lint]\nexclude = ["web/src/B.tsx"]'}
    assert staged(repo, app | other | config, {"web/src/globals.css": PALE}) == [
        ("text-contrast", "web/src/globals.css:5", ["web/src/A.tsx"])
    ]


def test_a_tailwind_config_is_judged_through_its_classes(repo):
    config = "module.exports = { theme: { colors: {\n  paper: '#fff',\n  quiet: '#555',\n} } }\n"
    before = {"tailwind.config.js": config, "A.tsx": NOTE}
    assert staged(repo, before, {"tailwind.config.js": config.replace("#555", "#ccc")}) == [
        ("text-contrast", "tailwind.config.js:3", ["A.tsx"])
    ]


PAGE = """<!doctype html><html lang="en"><head><title>Tides</title>
<link rel="stylesheet" href="styles.css"></head>
<body><main><div class="card"><p class="note">Low tide</p></div></main></body></html>"""
SHEET = ".card { background: #fff }\n.other { margin: 0 }\n.note { color: #555 }\n"


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("#555", "#ccc", 3), ("#fff", "#444", 1), ("margin: 0", "top: 0", None)],
)
def test_a_rule_for_a_class_is_judged_through_its_pages(repo, old, new, line):
    before = {"index.html": PAGE, "styles.css": SHEET}
    found = staged(repo, before, {"styles.css": SHEET.replace(old, new)})
    assert found == ([("text-contrast", f"styles.css:{line}", ["index.html"])] if line else [])


PAIRS = """@import "tailwindcss";
:root {
  --background: #ffffff;
  --muted: #f5f5f5;
  --muted-foreground: #737373;
}
@theme inline {
  --color-background: var(--background);
  --color-muted: var(--muted);
  --color-muted-foreground: var(--muted-foreground);
}
"""
ON_MUTED = NOTE.replace("paper", "muted").replace("quiet", "muted-foreground")
FAULTY = APP | {
    ".ux/config.toml": '[lint.rules]\ntext-contrast = "high"\n',  # so that a near miss blocks
    "src/globals.css": PAIRS,
    "src/A.tsx": ON_MUTED,
    "src/B.tsx": ON_MUTED.replace("bg-muted", "bg-background"),
}


def test_a_token_with_an_old_fault_blocks_when_it_fails_in_more_places(repo):
    assert staged(repo, FAULTY, {"src/globals.css": PAIRS.replace("#737373", "#aaaaaa")}) == [
        ("text-contrast", "src/globals.css:5", ["src/B.tsx"])
    ]


@pytest.mark.parametrize(
    "after",
    [
        {"src/C.tsx": ON_MUTED},
        {"src/B.tsx": ON_MUTED},
        {"src/C.tsx": ON_MUTED, "src/globals.css": PAIRS + ":root { --gap: 0 }"},
        {"src/globals.css": PAIRS.replace("#737373", "#727272")},
    ],
)
def test_one_more_use_of_an_old_faulty_pair_blocks_nothing(repo, after):
    assert staged(repo, FAULTY, after) == []
    assert [each[:2] for each in blocking(lint_paths(find_project(), []))] == [
        ("text-contrast", "src/globals.css:5")
    ]


def test_a_layout_is_judged_through_the_pages_inside_it(repo):
    layout = """import "./globals.css"
export default function Layout({ children }) {
  return <html lang="en"><body className="bg-white">{children}</body></html>
}"""
    page = 'export default function Page() { return <p className="text-quiet">Low tide</p> }'
    before = {
        "package.json": '{"dependencies": {"next": "15", "tailwindcss": "^4"}}',
        "app/globals.css": THEME,
        "app/layout.tsx": layout,
        "app/tides/page.tsx": page,
    }
    found = staged(repo, before, {"app/layout.tsx": layout.replace("white", "black")})
    assert [(rule, line) for rule, line, _ in found] == [("text-contrast", "app/layout.tsx:3")]
    assert "app/tides/page.tsx" in found[0][2]


def test_a_merge_is_not_blamed_for_either_side(repo):
    repo.commit("Start", APP)
    repo.git("checkout", "-qb", "side")
    repo.commit("Pale", {"src/globals.css": PALE})
    repo.git("checkout", "-q", "-")
    repo.commit("Round", {"src/globals.css": THEME + "a { top: 0 }\n"})
    repo.git("merge", "--no-commit", "side")
    assert blocking(lint_staged(find_project())) == []


ICON_BUTTON = """export function Close({ onClick, ...props }) {
  const count = useCount()
  return (
    <button type="button" onClick={onClick} className="p-2" {...props}>
      <svg aria-hidden="true" />
    </button>
  )
}
"""
USER = "import { Close } from './kit'\nexport const Bar = () => <Close aria-label='Close' />\n"
KIT = {
    "kit/close.tsx": ICON_BUTTON,
    "kit/index.ts": "export * from './close'",
    "Bar.tsx": USER,
    "Wrapper.tsx": "import { Close } from './kit'\nexport default (props) => <Close {...props} />",
    "Far.tsx": "import Wrapper from './Wrapper'\nexport default () => <Wrapper title='Close' />",
}


def test_a_component_is_judged_through_its_callers_at_the_line_that_breaks_them(repo):
    before = ICON_BUTTON.replace('<svg aria-hidden="true" />', "{children}")
    before = before.replace("...props })", "children, ...props })")
    edited = before.replace(" {...props}", "").replace("useCount", "useTotal")
    callers = {
        "Bar.tsx": USER.replace(" />", "><svg /></Close>"),
        "Far.tsx": KIT["Far.tsx"].replace(" />", "><svg /></Wrapper>"),
        "kit/close.tsx": before,
    }
    assert staged(repo, KIT | callers, {"kit/close.tsx": edited}) == [
        ("button-name", "kit/close.tsx:4", ["Bar.tsx", "Far.tsx", "Wrapper.tsx"])
    ]


def test_a_fault_in_the_component_itself_is_one_finding(repo):
    nameless = ICON_BUTTON.replace(" {...props}", "")
    assert [each[:2] for each in staged(repo, KIT, {"kit/close.tsx": nameless})] == [
        ("button-name", "kit/close.tsx:4")
    ]
    assert staged(repo, {}, {"Another.tsx": USER}) == []


def test_an_edit_that_callers_cannot_see_checks_no_other_file(repo):
    edited = "// Closes it.\n" + ICON_BUTTON.replace("useCount", "useTotal")
    assert files_checked(repo, KIT, {"kit/close.tsx": edited}) == 1


@pytest.mark.parametrize(
    ("old", "new", "is_far_reaching"),
    [
        (".chip { @apply p-1 }", ".chip { @apply p-2 }", False),
        ("@utility chip { top: 0 }", "@utility chip { top: 1px }", False),
        (".chip { --size: 1px; top: 0 }", ".chip { --size: 1px; top: 1px }", False),
        ("body { @apply p-1 m-1 }", "body { @apply m-1 p-1 }", False),
        (".chip { --quiet: #111 }", ".chip { --quiet: #222 }", True),
        ("body { @apply p-1 }", "body { @apply p-2 }", True),
    ],
)
def test_a_style_edit_checks_the_package_only_if_any_file_may_notice(
    repo, old, new, is_far_reaching
):
    before, after = ({"src/globals.css": THEME + rule} for rule in (old, new))
    assert (files_checked(repo, APP | before, after) == 4) == is_far_reaching


@pytest.mark.parametrize(
    ("content", "added", "is_far_reaching"),
    [
        ("<Outlet />", "bg-white", True),
        ("<Outlet />", "hover:bg-white text-start", False),
        ("Tides", "bg-white", False),
    ],
)
def test_a_layout_edit_checks_the_package_only_if_pages_may_inherit_it(
    repo, content, added, is_far_reaching
):
    path, shell = "src/layout/Shell.tsx", 'export default () => <div className="{}">{}</div>'
    before, after = ({path: shell.format(classes, content)} for classes in ("", added))
    assert (files_checked(repo, APP | before, after) > 1) == is_far_reaching


@pytest.mark.parametrize(
    "rule", [".chip { @apply text-quiet }", "@utility chip { color: #595959 }"]
)
def test_an_applied_class_or_a_utility_is_judged_through_the_files_that_name_it(repo, rule):
    before = APP | {
        "src/globals.css": THEME + rule,
        "src/A.tsx": NOTE.replace("text-quiet", "chip"),
    }
    pale = rule.replace("text-quiet", "text-gray-300").replace("#595959", "#ccc")
    found = staged(repo, before, {"src/globals.css": THEME + pale})
    assert found == [("text-contrast", "src/globals.css:12", ["src/A.tsx"])]


def test_a_file_whose_effects_take_too_long_does_not_hang_the_commit(repo, monkeypatch):
    monkeypatch.setattr("uxhooks.lint.indirect.FILE_SECONDS", 0.05)
    monkeypatch.setattr(
        "uxhooks.lint.graph.dependants.reach_of", lambda *_: all(n for n in count(1))
    )
    after = {"src/A.tsx": 'export default () => <img src="a.png" />'}
    assert staged(repo, APP, after) == [("image-name", "src/A.tsx:1", [])]
