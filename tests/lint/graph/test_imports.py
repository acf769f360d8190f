"""From a specifier to a file, from a name to its definition, and back to the importers."""

import json

import pytest

from uxhooks.lint.graph.exports import Definition, External
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import GitTree
from uxhooks.project import Project, find_project

PAGE = "src/pages/home.tsx"
BUTTON = "src/ui/button.tsx"


@pytest.fixture
def graph_of(tmp_path):
    def make(files):
        session = Session(Project(str(tmp_path)), use_cache=False)
        texts = {path: json.dumps(v) if isinstance(v, dict) else v for path, v in files.items()}
        return session.graph(session.work_tree.with_texts(texts))

    return make


def paths(**options):
    return {"compilerOptions": options}


COMMENTED = """{ // a comment, with "quotes"
  "include": ["src/**/*", "http://x"], /* another */
  "compilerOptions": { "paths": { "#/*": ["./missing/*", "./src/*",], }, },
}"""
UI_PACKAGE = {"name": "@acme/ui", "main": "dist/ui/button.js"}


@pytest.mark.parametrize(
    ("specifier", "configs"),
    [
        ("../ui/button", {}),
        ("../ui/button.js", {}),
        ("../ui/button.tsx?raw", {}),
        ("@/ui/button", {}),
        ("~/ui/button", {"package.json": "{ half written"}),
        ("#/ui/button", {"tsconfig.json": COMMENTED}),
        ("#/ui/button", {"tsconfig.json": "\ufeff" + COMMENTED.replace("\n", "\r")}),
        ("ui/button", {"jsconfig.json": paths(baseUrl="src")}),
        ("kit", {"tsconfig.json": paths(baseUrl="src", paths={"kit": ["ui/button.tsx"]})}),
        ("@/x/button", {"tsconfig.json": paths(paths={"@/*": ["no/*"], "@/x/*": ["src/ui/*"]})}),
        (
            "@ui/button",
            {
                "tsconfig.json": {"extends": ["@tsconfig/strictest", "./config/base"]},
                "config/base.json": {"extends": "../tsconfig.json"}
                | paths(paths={"@ui/*": ["../src/ui/*"]}),
            },
        ),
        (
            "@ui/button",
            {
                "tsconfig.json": {"extends": "@acme/config/base.json"},
                "config/package.json": {"name": "@acme/config"},
                "config/base.json": paths(paths={"@ui/*": ["${configDir}/src/ui/*"]}),
            },
        ),
        (
            "@ui/button",
            {
                "tsconfig.json": {"references": [{"path": "./tsconfig.app.json"}]},
                "tsconfig.app.json": paths(paths={"@ui/*": ["./src/ui/*"]}),
            },
        ),
        ("#/ui/button", {"components.json": {"aliases": {"ui": "#/ui"}}}),
        ("#ui/button", {"package.json": {"imports": {"#ui/*": {"import": "./src/ui/*.tsx"}}}}),
        (
            "@ui/button",
            {"vite.config.ts": 'x({ alias: { "@ui": resolve(__dirname, "src", "ui") } })'},
        ),
        ("ui/button", {"vite.config.js": "x({ alias: [{ find: 'ui', replacement: '/src/ui' }] })"}),
        (
            "$ui/button",
            {"svelte.config.js": "x({ kit: { alias: { $ui: 'src/ui' } } })"},
        ),
        (
            "src/ui/button",
            {"vite.config.ts": "x({ alias: [{ find: /^src(.+)/, replacement: 'src/$1' }] })"},
        ),
        ("@acme/ui", {"package.json": UI_PACKAGE}),
        ("@acme/ui/ui/button", {"package.json": UI_PACKAGE}),
        ("kit/cta", {"src/package.json": {"name": "kit", "exports": {"./cta": "./ui/button.tsx"}}}),
        ("kit/button", {"src/package.json": {"name": "kit", "exports": {"./*": "./ui/*.tsx"}}}),
    ],
)
def test_a_specifier_leads_to_its_file_and_back(graph_of, specifier, configs):
    graph = graph_of({PAGE: f'import A from "{specifier}"', BUTTON: ""} | configs)
    assert graph.resolve(PAGE, specifier) == BUTTON
    assert (graph.imports(PAGE), graph.importers(BUTTON)) == ([BUTTON], [PAGE])


@pytest.mark.parametrize(
    ("specifier", "configs"),
    [
        ("ui/button", {}),
        ("../ui/missing", {}),
        ("../../../src/ui/button", {}),
        ("@/ui/button", {"tsconfig.json": paths(paths={"@/*": ["./elsewhere/*"]})}),
        ("@/ui/button", {"src/pages/package.json": {}}),
        ("ui/button", {"vite.config.ts": "// alias: { ui: '/src/ui' }\n"}),
        ("ui/button", {"tsconfig.json": {"compilerOptions": {"paths": 3, "baseUrl": []}}}),
        ("ui/button", {"package.json": {"name": 1, "exports": [[2]], "imports": "x"}}),
        ("@acme/ui", {"package.json": UI_PACKAGE | {"dependencies": {"@acme/ui": "1"}}}),
    ],
)
def test_what_cannot_be_resolved_is_unknown(graph_of, specifier, configs):
    assert graph_of({BUTTON: ""} | configs).resolve(PAGE, specifier) is None


@pytest.mark.parametrize(
    ("importer", "text", "target"),
    [
        (
            "src/routes/+page.svelte",
            "<script>import A from '$lib/A.svelte'</script>",
            "src/lib/A.svelte",
        ),
        ("ui/forms/a.tsx", "import { A } from '..'", "ui/index.ts"),
        ("a.tsx", "import { A } from '.'", "index.ts"),
        ("a.tsx", "const A = lazy(() => import('./ui/'))", "ui/index.ts"),
        ("src/a.scss", '@use "base/colors" as c;', "src/base/_colors.scss"),
        ("src/a.css", "@import url(brand.css);", "src/brand.css"),
        ("src/a.css", '@import "@/styles/brand.css" layer(base);', "src/styles/brand.css"),
        ("web/index.html", '<link rel="stylesheet" href="/a.css?v=2">', "web/public/a.css"),
        ("index.html", '<script type="module" src="/src/main.ts"></script>', "src/main.ts"),
        ("src/main.ts", "import './look.css'", "src/look.css"),
    ],
)
def test_other_kinds_of_reference(graph_of, importer, text, target):
    unrelated = {"b.ts": f"// {text}\n", "a.test.tsx": text}
    graph = graph_of({importer: text, target: ""} | unrelated)
    assert (graph.imports(importer), graph.importers(target)) == ([target], [importer])


KIT = {
    "kit/card.tsx": """
        import * as Primitive from "@radix-ui/react-dialog"
        export function Card() {}
        const Title = () => null
        Card.Title = Title
        export const Group = Object.assign(Card, { Heading: Title })
        export const Dialog = Primitive.Root
        export const { Close: Dismiss } = Primitive
        export { Title as CardTitle }
        export default Card""",
    "kit/Tab.vue": "<template><a /></template>",
    "kit/anonymous.jsx": "export default () => <a />",
    "kit/index.ts": """
        export * from "./loop"
        export * from "./card"
        export * as Cards from "./card"
        export { default as Tab } from "./Tab.vue"
        export { Switch as Toggle } from "@mui/material"
        export type { Shape } from "./card"
        export { Echo } from "./loop" """,
    "kit/loop.ts": "export * from '.'\nexport { Echo } from '.'",
}
CARD, TITLE = Definition("kit/card.tsx", "Card"), Definition("kit/card.tsx", "Title")


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("import { Card as A } from './kit'", "A", CARD),
        ("import A from './kit/card'", "A", CARD),
        ("import { CardTitle } from './kit'", "card-title", TITLE),
        ("import * as Kit from './kit'", "Kit.Cards.Card.Title", TITLE),
        ("import { Group } from './kit'", "Group", CARD),
        ("import { Group } from './kit'", "Group.Heading", TITLE),
        ("import { Card } from './kit'", "Card.Other", CARD._replace(members=("Other",))),
        ("import { Tab } from './kit'", "Tab", Definition("kit/Tab.vue", "default")),
        ("import A from './kit/anonymous'", "A", Definition("kit/anonymous.jsx", "default")),
        ("import { Dialog } from './kit'", "Dialog", External("@radix-ui/react-dialog", "Root")),
        ("import { Dismiss } from './kit'", "Dismiss", External("@radix-ui/react-dialog", "Close")),
        ("import { Toggle } from './kit'", "Toggle", External("@mui/material", "Switch")),
        ("const A = React.lazy(() => import('./kit/card'))", "A", CARD),
        ("const A = dynamic(() => import('./kit').then((m) => m.CardTitle))", "A", TITLE),
        ("import { Echo } from './kit'", "Echo", None),
        ("import { Absent } from './kit'", "Absent", None),
        ("import A from './kit'", "A", None),
        ("import A from './gone'", "A", None),
        ("const A = B; const B = A.C", "A", None),
    ],
)
def test_a_name_leads_to_its_definition(graph_of, code, name, expected):
    assert graph_of(KIT | {"a.tsx": code}).definition("a.tsx", name) == expected


NUXT = {"nuxt.config.ts": "export default {}"}
UNPLUGIN = {"package.json": {"devDependencies": {"unplugin-vue-components": "1"}}}


@pytest.mark.parametrize(
    ("tag", "path", "configs"),
    [
        ("BaseFooButton", "components/base/foo/Button.vue", NUXT),
        ("base-button", "app/components/base/BaseButton.vue", NUXT),
        ("LazyUserCard", "components/user-card/index.client.vue", NUXT),
        (
            "Button",
            "components/base/Button.vue",
            {"nuxt.config.ts": "x({ components: [{ path: '~/components', pathPrefix: false }] })"},
        ),
        (
            "CardTitle",
            "components/ui/card/CardTitle.vue",
            {"nuxt.config.ts": "x({ modules: ['shadcn-nuxt'], shadcn: { prefix: '' } })"},
        ),
        ("Button", "src/components/base/Button.vue", UNPLUGIN),
        (
            "c-button",
            "src/ui/c-button.vue",
            UNPLUGIN
            | {"components.d.ts": "CButton: typeof import('./src/ui/c-button.vue')['default']"},
        ),
    ],
)
def test_auto_imported_components(graph_of, tag, path, configs):
    files = {"a.vue": f"<template><{tag} /></template>", path: ""}
    graph = graph_of(files | configs)
    assert graph.definition("a.vue", tag) == Definition(path, "default")
    assert graph.importers(path) == ["a.vue"]
    assert graph_of(files).importers(path) == []


def test_links_and_ignored_files_are_not_followed(repo, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "b.tsx").write_text("")
    repo.commit("Start", {"a.tsx": "", "moved/b.tsx": "", ".gitignore": "ignored.tsx"})
    repo.write("ignored.tsx", "")
    (repo.path / "moved/b.tsx").unlink()
    (repo.path / "moved").rmdir()
    (repo.path / "moved").symlink_to(outside)
    (repo.path / "link.tsx").symlink_to(outside / "b.tsx")
    session = Session(find_project())
    graph = session.graph(session.work_tree)
    for specifier in ("./link", "./moved/b", "./ignored", str(outside / "b.tsx")):
        assert graph.resolve("a.tsx", specifier) is None
    assert graph.text("link.tsx") is None


def test_importers_come_from_each_snapshot_whatever_is_cached(repo):
    pages = {f"p{number:02}.tsx": "import './a'" for number in range(20)}
    repo.commit("Start", pages | {"a.tsx": ""})
    repo.stage({"p00.tsx": ""})
    repo.write("p01.tsx", "")
    repo.write("untracked.tsx", "import './a'")
    project = find_project()
    session = Session(project)
    snapshots = (GitTree(project, "HEAD"), GitTree(project), session.work_tree)
    assert [session.graph(each).importers("a.tsx") for each in snapshots] == [
        [*pages],
        [*pages][1:],
        [*[*pages][2:], "untracked.tsx"],
    ]
