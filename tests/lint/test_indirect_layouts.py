"""What a full run would block after a change around the pages, the hook blocks at that change."""

import json

import pytest

from uxhooks.lint.scan import lint_paths
from uxhooks.project import find_project
from uxhooks.workflows.linting import lint_staged

SHEETS = {
    "src/day.css": "body, .paper { background: #fff }\n.ink { background: #222 }",
    "src/night.css": "body { background: #222 }",
}
PAGE = 'export default () => <main><p style={{ color: "#333" }}>Opening hours</p></main>'
TEMPLATE = '<main><p style="color: #333">Opening hours</p></main>'
HTML = '<!doctype html><html lang="en"><title>Tides</title><body><div id="root"></div>{}</body>'
ENTRY = 'import "./day.css"\nimport App from "./App"\nrender(<App />)'
NEXT = {"app/page.tsx": PAGE}
NUXT = {"pages/index.vue": f"<template>{TEMPLATE}</template>"}
NUXT_CONFIG = 'export default defineNuxtConfig({ css: ["~/src/day.css"] })'


def layout(body, imports=""):
    return f"""import "../src/day.css"
{imports}
export default function Layout({{ children }}) {{
  return <html lang="en"><body>{body}</body></html>
}}"""


# The framework, its other files, the file that changes, and the text that is replaced there.
CHANGES = {
    "an entry that a bundler adds": (
        "react",
        {"public/index.html": HTML.format(""), "src/App.tsx": PAGE},
        {"src/index.tsx": ENTRY},
        ("day", "night"),
    ),
    "an entry that the page names": (
        "react",
        {
            "index.html": HTML.format('<script type="module" src="/src/boot.tsx"></script>'),
            "src/App.tsx": PAGE,
        },
        {"src/boot.tsx": ENTRY},
        ("day", "night"),
    ),
    "Nuxt's stylesheets": (
        "nuxt",
        NUXT | {"app.vue": "<template><NuxtPage /></template>"},
        {"nuxt.config.ts": NUXT_CONFIG},
        ("day", "night"),
    ),
    "a Nuxt layout": (
        "nuxt",
        NUXT | {"nuxt.config.ts": NUXT_CONFIG},
        {"layouts/default.vue": '<template><div class="paper"><NuxtPage /></div></template>'},
        ("paper", "ink"),
    ),
    "a class of the project's own": (
        "next",
        NEXT,
        {"app/layout.tsx": layout('<div className="paper">{children}</div>')},
        ("paper", "ink"),
    ),
    "a moved outlet": (
        "next",
        NEXT,
        {"app/layout.tsx": layout('<div style={{ background: "#222" }}></div>{children}')},
        ("</div>{children}", "{children}</div>"),
    ),
    "a wrapper that a layout starts to use": (
        "next",
        NEXT | {"app/Shell.tsx": 'export default (p) => <div className="ink">{p.children}</div>'},
        {"app/layout.tsx": layout("<main>{children}</main>", 'import Shell from "./Shell"')},
        ("main>", "Shell>"),
    ),
    "a layout's wrapper": (
        "next",
        {
            "app/page.tsx": PAGE.replace("#333", "#ddd"),
            "app/layout.tsx": layout("<Shell>{children}</Shell>", 'import Shell from "./Shell"'),
        },
        {"app/Shell.tsx": 'export default (p) => <div className="ink">{p.children}</div>'},
        ("ink", "paper"),
    ),
}


def faint(report):
    return [finding.file for finding in report.blocking if finding.rule_id == "text-contrast"]


@pytest.mark.parametrize("name", CHANGES)
def test_the_hook_blocks_what_the_next_full_run_would(repo, name):
    framework, others, changed, replacement = CHANGES[name]
    manifest = {"package.json": json.dumps({"dependencies": {framework: "latest"}})}
    repo.commit("Before", manifest | SHEETS | others | changed)
    assert not faint(lint_paths(find_project(), []))
    repo.stage({path: text.replace(*replacement) for path, text in changed.items()})
    assert faint(lint_paths(find_project(), []))
    assert faint(lint_staged(find_project())) == [*changed]
