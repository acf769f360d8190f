"""A constant from another file is judged where it is used, and reported where it is written."""

import pytest

from uxhooks.lint.scan import lint_paths
from uxhooks.project import Project, find_project
from uxhooks.workflows.linting import lint_staged

LOREM = "Lorem ipsum dolor sit amet, consectetur adipiscing elit."
COPY = f"""// Words for the home page.
export const TAGLINE = "{LOREM}"
const inner = "{LOREM} Sed"
export const CARDS = [{{ body: inner }}] as const
export const LABELS = {{ close: "", open: "Open" }}
export const CHANGED = {{ close: "" }}
CHANGED.close = translate()
export const PALE = "bg-[#ffffff] text-[#cccccc]"
"""


def found(tmp_path, files):
    for path, text in ({"copy.ts": COPY, "all.ts": "export * from './copy'"} | files).items():
        (tmp_path / path).write_text(text)
    report = lint_paths(Project(str(tmp_path.resolve())), [])
    assert not report.skipped
    return [
        (f.rule_id, f"{f.file}:{f.line}", sorted({at.file for at, _ in f.related} - {f.file}))
        for f in report.findings
        if f.rule_id in ("lorem-ipsum", "button-name", "text-contrast")
    ]


def test_one_constant_in_four_frameworks_is_one_finding(tmp_path):
    imported = "import { TAGLINE } from './all'"
    files = {
        "a.tsx": f"{imported}\nexport default () => <p>{{TAGLINE}}</p>",
        "b.vue": f"<script setup>{imported}</script><template><p>{{{{ TAGLINE }}}}</p></template>",
        "c.svelte": f"<script>{imported}</script><p>{{TAGLINE}}</p>",
        "d.astro": f"---\n{imported}\n---\n<p>{{TAGLINE}}</p>",
    }
    assert found(tmp_path, files) == [("lorem-ipsum", "copy.ts:2", [*files])]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("<p>{copy.TAGLINE}</p>", [("lorem-ipsum", "copy.ts:2", ["a.tsx"])]),
        ("CARDS.map((card) => <p>{card.body}</p>)", [("lorem-ipsum", "copy.ts:3", ["a.tsx"])]),
        ("<Note text={TAGLINE} />", [("lorem-ipsum", "copy.ts:2", ["a.tsx"])]),
        ("<p className={PALE}>Low tide</p>", [("text-contrast", "copy.ts:8", ["a.tsx"])]),
        ("<button aria-label={LABELS.close}><svg /></button>", [("button-name", "a.tsx:4", [])]),
        ("<button aria-label={LABELS.open}><svg /></button>", []),
        ("<button aria-label={CHANGED.close}><svg /></button>", []),
        ("<button aria-label={LABELS.close}><svg /></button>; LABELS.close = t()", []),
        ("list.map((TAGLINE) => <p>{TAGLINE}</p>)", []),
    ],
)
def test_uses_of_imported_constants(tmp_path, code, expected):
    page = f"""import {{ CARDS, CHANGED, LABELS, PALE, TAGLINE }} from './all'
        import * as copy from './copy'
        const Note = ({{ text }}) => <p>{{text}}</p>
        export default () => {code}"""
    assert found(tmp_path, {"a.tsx": page}) == expected


def test_a_waiver_goes_beside_the_constant(tmp_path):
    waived = COPY.replace("// Words for the home page.", "// uxhooks-ignore lorem-ipsum: specimen")
    page = "import { TAGLINE } from './copy'\nexport default () => <p>{TAGLINE}</p>"
    assert found(tmp_path, {"a.tsx": page, "copy.ts": waived}) == []
    assert not lint_paths(Project(str(tmp_path.resolve())), []).findings


def test_a_changed_constant_blocks_and_another_use_of_an_old_one_does_not(repo):
    page = "import { TAGLINE } from './copy'\nexport default () => <p>{TAGLINE}</p>"
    repo.commit("Start", {"a.tsx": page, "copy.ts": COPY.replace(LOREM, "Ferries leave hourly.")})
    repo.stage({"copy.ts": COPY})
    assert [(f.file, f.line) for f in lint_staged(find_project()).new_findings] == [("copy.ts", 2)]
    repo.commit("Placeholder", {})
    repo.stage({"b.tsx": page, "copy.ts": f"export const YEAR = 2020\n{COPY}"})
    assert lint_staged(find_project()).new_findings == []
