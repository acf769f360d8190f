"""Whatever is edited, added or deleted, a cached run reports what an uncached one does."""

import json
import random

import pytest

from uxhooks.lint.session import Session
from uxhooks.project import Project, find_project


def theme(ink, paper="#ffffff"):
    return f":root {{ --ink: {ink}; --paper: {paper} }}\nbody {{ background: var(--paper) }}"


def alias(folder):
    return json.dumps({"compilerOptions": {"paths": {"#kit/*": [f"./{folder}/*"]}}})


def layout(body):
    return f"export default (p) => <html lang='en'><body {body}>{{p.children}}</body></html>"


NAMELESS = "export const Button = (props) => <button {...props} />"
NAMED = "export const Button = (props) => <button aria-label='Go' {...props} />"


def panel(lines, control):
    return f"export const Panel = (p) => <div>{'<p>Tide</p>' * lines}{control}</div>"


# The versions that each file may have. None deletes it.
VERSIONS = {
    "tsconfig.json": [alias("ui"), alias("other"), '{"extends": "./base.json"}', None],
    "base.json": [alias("ui"), alias("other"), None],
    "package.json": ['{"dependencies": {"nuxt": "3"}}', "{}", None],
    "ui/button.tsx": [NAMELESS, NAMED, "export { Button } from './index'", None],
    "ui/button.ts": [None, "export { Button } from '../other/button'"],
    "ui/index.ts": ["export * from './button'", "export * from '../other/button'", None],
    "other/button.tsx": [NAMED, NAMELESS, None],
    "ui/panel.tsx": [
        panel(lines, control)
        for lines in (1, 12, 13, 40)
        for control in ("<button title={p.hint} />", "<button>Go</button>")
    ],
    "app/report.tsx": [
        f"import {{ Panel }} from '../ui/panel'\nexport default () => <Panel {props} />"
        for props in ("rows={rows}", "size='wide'")
    ],
    "copy.ts": ["export const A = 'Lorem ipsum dolor sit amet'", "export const A = 'Tides'", None],
    "components/base/Action.vue": [
        "<template><button><slot /></button></template>",
        "<template><button title='Go'><slot /></button></template>",
        None,
    ],
    "app/look.css": [theme("#111"), theme("#ccc"), theme("#111", "#222"), "@import './b.css';"],
    "app/b.css": [theme("#ddd"), theme("#000"), None],
    "app/layout.tsx": [
        "import './look.css'\n" + layout(""),
        "import './look.css'\n" + layout("style={{ background: '#000' }}"),
        layout(""),
        None,
    ],
    "app/page.tsx": [
        f"import {{ Button }} from '{module}'\nimport {{ A }} from '../copy'\n"
        "export default () => <p style={{ color: 'var(--ink)' }}>{A}<Button><svg /></Button></p>"
        for module in ("#kit/button", "../ui")
    ],
    "home.vue": ["<template><BaseAction><svg /></BaseAction></template>"],
}


@pytest.mark.parametrize("seed", range(3))
def test_cached_results_equal_fresh_ones_after_random_edits(tmp_path, seed):
    chance, project = random.Random(seed), Project(str(tmp_path.resolve()))

    def save(path, text):
        file = tmp_path / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True) if text is None else file.write_text(text)

    def results(session):
        return session.check(session.work_tree, ["app/page.tsx", "app/report.tsx", "home.vue"])

    for path, versions in VERSIONS.items():
        save(path, versions[0])
    long_lived, outcomes = Session(project), set()
    for _ in range(60):
        path = chance.choice([*VERSIONS])
        save(path, chance.choice(VERSIONS[path]))
        long_lived.invalidate([path])
        fresh = results(Session(project, use_cache=False))
        assert results(Session(project)) == fresh, path
        assert results(long_lived) == fresh, path
        assert not any(result.problems for result in fresh)
        outcomes.add(tuple(finding.rule_id for result in fresh for finding in result.findings))
    assert len(outcomes) > 3


@pytest.mark.parametrize(
    ("props", "edited", "is_checked_again"),
    [
        ("rows={rows}", panel(13, "<button />"), False),
        ("rows={rows}", "import { Icon } from './icon'\n" + panel(12, "<Icon />"), False),
        ("rows={rows}", panel(1, "<button />"), True),
        ("rows={rows}", "export const Other = 1\n" + panel(12, "<button />"), True),
        ("size='wide'", panel(13, "<button />"), True),
    ],
)
def test_an_importer_is_checked_again_only_if_it_can_see_the_edit(
    tmp_path, props, edited, is_checked_again
):
    page = f"import {{ Panel }} from './panel'\nexport default () => <Panel {props} />"
    (tmp_path / "page.tsx").write_text(page)
    checks = []
    for text in (panel(12, "<hr />"), edited):
        (tmp_path / "panel.tsx").write_text(text)
        session = Session(Project(str(tmp_path.resolve())), progress=lambda *n: checks.append(n))
        session.check(session.work_tree, ["page.tsx"])
    assert len(checks) == 1 + is_checked_again


@pytest.mark.parametrize(
    ("rule", "use", "definition"),
    [
        ("broken-anchor", '<a href="#fares">Fares</a>', '<h2 id="fares">Fares</h2>'),
        ("unknown-variable", '<p style="gap: var(--gap)">Fares</p>', '<p style="--gap: 1px"></p>'),
        ("unknown-class", '<p class="text-lede">Fares</p>', "<style>.text-lede { top: 0 }</style>"),
    ],
)
def test_a_name_follows_its_definition_in_a_file_that_nothing_imports(repo, rule, use, definition):
    repo.stage(
        {
            "package.json": '{"dependencies": {"tailwindcss": "4.1.0"}}',
            "app.css": '@import "tailwindcss"; @theme { --color-sea: #036 }',
            "Use.svelte": use,
        }
    )
    reported = []
    for other in ("<hr>", definition, "<br>", definition):
        repo.stage({"parts/Other.svelte": other})
        session = Session(find_project())
        (result,) = session.check(session.work_tree, ["Use.svelte"])
        reported.append([finding.rule_id for finding in result.findings])
    assert reported == [[rule], [], [rule], []]
