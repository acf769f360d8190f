"""What lies behind a page's text: each framework's layouts, and whatever else paints the page."""

import pytest

from tests.lint.styles.test_contrast import DARK_CLASS, FAINT, component, layout, next_app, page
from uxhooks.lint.session import Session

TAILWIND = '@import "tailwindcss";'
NEEDS = '{"dependencies": {"tailwindcss": "^4.1.0"}}'
NIGHT = component('<div className="bg-gray-900">{children}</div>', props="{ children }")
NIGHT_SLOT = '<div class="bg-gray-900"><slot /></div>'
MOUNT = '<div id="root"></div><script type="module" src="/src/main.tsx"></script>'


def vue(markup, script=""):
    return f"<script setup>{script}</script><template>{markup}</template>"


def jsx(markup, imports=""):
    return component(markup.replace("class=", "className="), imports)


def kit(files):
    return {
        "package.json": NEEDS,
        "src/app.html": page("", "<div>%sveltekit.body%</div>"),
        "src/app.css": TAILWIND,
        "src/routes/+layout.svelte": '<script>import "../app.css";</script><slot />',
        **files,
    }


def nuxt(files, head=""):
    return {
        "package.json": NEEDS,
        "nuxt.config.ts": f'export default defineNuxtConfig({{ css: ["~/site.css"], {head} }})',
        "site.css": TAILWIND,
        "app.vue": vue("<NuxtLayout><NuxtPage /></NuxtLayout>"),
        "layouts/default.vue": vue("<div><slot /></div>"),
        **files,
    }


def vite(files, around="<App />"):
    imports = 'import "./site.css";\nimport App from "./App";\nimport Night from "./Night";'
    return {
        "package.json": NEEDS,
        "index.html": page("", MOUNT),
        "src/main.tsx": f"{imports}\ncreateRoot(root).render({around});",
        "src/site.css": TAILWIND,
        "src/Night.tsx": NIGHT,
        **files,
    }


def route(component, code=""):
    return f'{code}\nexport const Route = createFileRoute("/")({{ component: {component} }});'


def tanstack(files, body="<body>"):
    shell = f"({{ children }}) => <html>{body}{{children}}</body></html>"
    root = f'import css from "../site.css?url";\nconst Shell = {shell};\n'
    root += "export const Route = createRootRoute({ shellComponent: Shell, component: Outlet });"
    return {
        "package.json": NEEDS,
        "src/site.css": TAILWIND,
        "src/routes/__root.tsx": root,
        **{path: text.replace("class=", "className=") for path, text in files.items()},
    }


NIGHT_OUTLET = '() => <main class="bg-gray-900"><Outlet /></main>'
ROUTES = jsx(
    '<Routes><Route element={<Layout />}><Route path="/" element={<Home />} /></Route></Routes>',
    'import { Routes, Route } from "react-router-dom";\n'
    'import Layout from "./Layout";\nimport Home from "./Home";',
)
OUTLET = 'import { Outlet } from "react-router-dom";'
# Each puts a paragraph on a dark background.
DARK_PLACES = {
    "a component in a layout": lambda text: next_app(
        {
            "app/layout.tsx": 'import Night from "./Night";\n'
            + layout("<body><Night>{children}</Night></body>"),
            "app/Night.tsx": NIGHT,
            "app/page.tsx": jsx(text),
        }
    ),
    "a class from another file": lambda text: next_app(
        {
            "app/layout.tsx": 'import { BODY } from "./classes";\n'
            + layout("<body><div className={BODY}>{children}</div></body>"),
            "app/classes.ts": 'export const BODY = "bg-gray-900";',
            "app/page.tsx": jsx(text),
        }
    ),
    "a template": lambda text: next_app({"app/template.tsx": NIGHT, "app/page.tsx": jsx(text)}),
    "a part of a page in a nested layout": lambda text: next_app(
        {
            "app/tides/layout.tsx": NIGHT,
            "app/tides/page.tsx": jsx("<Table />", 'import Table from "../../Table";'),
            "Table.tsx": jsx(f"<div>{text}{'<hr />' * 40}</div>"),
        }
    ),
    "a large component in a section": lambda text: next_app(
        {
            "app/page.tsx": jsx(
                '<div class="bg-gray-900 text-white"><Table /></div>',
                'import Table from "../Table";',
            ),
            "Table.tsx": jsx(f"<div>{text}{'<hr />' * 40}</div>"),
        }
    ),
    "a layout route": lambda text: vite(
        {
            "src/App.tsx": ROUTES,
            "src/Layout.tsx": jsx('<main class="bg-gray-900"><Outlet /></main>', OUTLET),
            "src/Home.tsx": jsx(text),
        }
    ),
    "a layout route with a stylesheet": lambda text: vite(
        {
            "src/App.tsx": ROUTES,
            "src/Layout.tsx": jsx(
                '<main class="night"><Outlet /></main>', f'{OUTLET}\nimport "./night.css";'
            ),
            "src/night.css": ".night { background: #111 }",
            "src/Home.tsx": jsx(text),
        }
    ),
    "a root route's shell": lambda text: tanstack(
        {"src/routes/index.tsx": route(f"() => {text}")}, '<body className="bg-gray-900">'
    ),
    "a route inside a file's route": lambda text: tanstack(
        {
            "src/routes/tides.tsx": route(NIGHT_OUTLET),
            "src/routes/tides.today.tsx": route("Today", f"const Today = () => {text};"),
        }
    ),
    "imported routes below one that draws nothing": lambda text: tanstack(
        {
            "src/routes/_app/route.tsx": route("Layout", 'import { Layout } from "../../Layout";'),
            "src/routes/_app/a/route.tsx": route("Outlet"),
            "src/routes/_app/a/index.tsx": route("Home", 'import Home from "../../../Home";'),
            "src/Layout.tsx": f"export const Layout = {NIGHT_OUTLET};",
            "src/Home.tsx": component(text),
        }
    ),
    "a router in the entry script": lambda text: vite(
        {
            "src/main.tsx": 'import "./site.css";\nimport Layout from "./Layout";\n'
            'import Home from "./Home";\n'
            "createBrowserRouter([{ element: <Layout />, "
            'children: [{ path: "/", element: <Home /> }] }]);',
            "src/Layout.tsx": jsx('<main class="bg-gray-900"><Outlet /></main>', OUTLET),
            "src/Home.tsx": jsx(text),
        }
    ),
    "a Svelte component in a layout": lambda text: kit(
        {
            "src/routes/tides/+layout.svelte": '<script>import Night from "$lib/Night.svelte";'
            "</script><Night><slot /></Night>",
            "src/lib/Night.svelte": NIGHT_SLOT,
            "src/routes/tides/+page.svelte": text,
        }
    ),
}
# In these, it is enough that pale text is not refused.
OTHER_DARK_PLACES = {
    "an entry script": lambda text: vite({"src/App.tsx": jsx(text)}, "<Night><App /></Night>"),
    "a parent page": lambda text: nuxt(
        {
            "pages/tides.vue": vue('<div class="bg-gray-900"><NuxtPage /></div>'),
            "pages/tides/today.vue": vue(text),
        }
    ),
    "a layout that the app names": lambda text: nuxt(
        {
            "app.vue": vue('<NuxtLayout name="night"><NuxtPage /></NuxtLayout>'),
            "layouts/night.vue": vue(NIGHT_SLOT),
            "pages/index.vue": vue(text),
        }
    ),
    "a layout that leaves the others": lambda text: kit(
        {"src/routes/a/+layout@.svelte": NIGHT_SLOT, "src/routes/a/+page.svelte": text}
    ),
    "a parallel route": lambda text: next_app({"app/@side/page.tsx": jsx(text)}),
    "a higher-order component": lambda text: next_app(
        {
            "app/page.tsx": jsx(text).replace("export default ", "")
            + "export default withNight(Part)"
        }
    ),
}
PALE, DARK = '<p class="text-gray-200">Tides</p>', '<p class="text-gray-800">Tides</p>'


@pytest.fixture
def severities(project_of):
    def severities(files):
        session = Session(project_of(files), use_cache=False)
        results = session.check(session.work_tree, sorted(files))
        found = (each for result in results for each in result.findings)
        return {each.severity for each in found if each.rule_id == "text-contrast"}

    return severities


@pytest.mark.parametrize("name", DARK_PLACES)
def test_dark_text_in_a_dark_place_fails(severities, name):
    assert severities(DARK_PLACES[name](DARK)) == {"high"}


@pytest.mark.parametrize("name", DARK_PLACES | OTHER_DARK_PLACES)
def test_pale_text_in_a_dark_place_passes(severities, name):
    assert not severities((DARK_PLACES | OTHER_DARK_PLACES)[name](PALE))


def test_a_page_outside_the_dark_layout_is_not_judged_in_it(severities):
    files = DARK_PLACES["a part of a page in a nested layout"](PALE)
    assert not severities(files | {"app/page.tsx": jsx(f"<b>{DARK}</b>")})
    assert severities(files | {"app/page.tsx": jsx(f"<b>{PALE}</b>")}) == {"high"}


@pytest.mark.parametrize("name", ["tides_.today", "tidesman", "index"])
def test_a_route_that_is_not_nested_is_on_the_page(severities, name):
    files = {"src/routes/tides.tsx": route(NIGHT_OUTLET)}
    for text, expected in ((DARK, set()), (PALE, {"high"})):
        page = {f"src/routes/{name}.tsx": route(f"() => {text}")}
        assert severities(tanstack(files | page)) == expected


def test_a_cached_result_follows_a_layouts_colour_and_no_other_edit(project_of, monkeypatch):
    project = project_of(DARK_PLACES["a layout route"]('<p class="text-gray-500">Tides</p>'))

    def findings_with(classes):
        with open(f"{project.root}/src/Layout.tsx", "w") as file:
            file.write(jsx(f'<main class="{classes}"><Outlet /></main>', OUTLET))
        session = Session(project)
        return session.check(session.work_tree, ["src/Home.tsx"])[0].findings

    assert not findings_with("bg-white")
    assert findings_with("bg-gray-300")
    assert not findings_with("bg-white")
    monkeypatch.delattr(Session, "_run")
    assert not findings_with("bg-white p-4")


def in_module(css, markup):
    files = {"src/App.tsx": jsx(markup, 'import s from "./a.module.css";'), "src/a.module.css": css}
    return vite(files)


def under_scoped(css, child, use="<Child />"):
    parent = vue(f'<div class="sea">{use}</div>', 'import Child from "./Child.vue"')
    files = {"src/App.vue": f"{parent}<style scoped>{css}</style>", "src/Child.vue": vue(child)}
    return vite(files)


def with_sheet(name, css):
    return vite(
        {
            "src/App.tsx": jsx(f'<div class="sea">{PALE}</div>', f'import "./{name}";'),
            f"src/{name}": css,
        }
    )


FILL = "{ background: #111 }"
FILLS = {
    "a composed class": (
        in_module(f".a {{ composes: b }} .b {FILL}", f"<b class={{s.a}}>{PALE}</b>"),
        False,
    ),
    "a class in camel case": (
        in_module(f".dark-sea {FILL}", f"<b class={{s.darkSea}}>{PALE}</b>"),
        False,
    ),
    "another class of the module": (
        in_module(f".dark-sea {FILL}", f"<b class={{s.sea}}>{PALE}</b>"),
        True,
    ),
    "a caller's rule for the root": (under_scoped(f"p {FILL}", PALE), False),
    "a caller's rule for the inside": (under_scoped(f"p {FILL}", f"<b>{PALE}</b>"), True),
    "a caller's deep rule": (under_scoped(f".sea >>> p {FILL}", f"<b>{PALE}</b>"), False),
    "a rule in a mixin": (with_sheet("a.scss", f"@mixin night {{ .sea {FILL} }}"), False),
    "a Less mixin's name": (with_sheet("a.less", f".sea() {FILL}"), True),
}


@pytest.mark.parametrize(("files", "is_faint"), FILLS.values(), ids=FILLS)
def test_which_rules_may_fill_the_text(severities, files, is_faint):
    assert severities(files) == ({"high"} if is_faint else set())


@pytest.mark.parametrize(
    ("code", "is_switched"),
    [
        ('<ThemeProvider attribute="class" />', True),
        ('<ThemeProvider attribute="data-theme" />', False),
        ('{/* <ThemeProvider attribute="class" /> */}', False),
        ('{root.classList.toggle("dark")}', True),
        ('{\n// root.classList.toggle("dark")\n}', False),
        ('{[root.classList.remove("dark"), root.classList.add("light")]}', False),
        ('{[root.classList.remove("dark"), root.classList.add(chosen)]}', True),
    ],
)
def test_only_live_code_for_its_class_switches_a_theme_on(severities, code, is_switched):
    text = '<p class="bg-white text-gray-800 dark:bg-gray-900">Tides</p>'
    files = {
        "app/globals.css": DARK_CLASS,
        "app/layout.tsx": layout(f"<body>{code}{{children}}</body>"),
        "app/page.tsx": jsx(text),
    }
    assert bool(severities(next_app(files))) == is_switched


def with_script(code):
    return page("p{color:#eee}", f"{FAINT}<script>{code}</script>")


PAINTED_PAGES = {
    "a page's script": {"index.html": with_script('document.body.style.background = "#111"')},
    "an effect": next_app(
        {"app/page.tsx": jsx(PALE) + 'document.body.classList.add("bg-gray-900");'}
    ),
    "Nuxt's config": nuxt(
        {"pages/index.vue": vue(PALE)}, 'app: { head: { bodyAttrs: { class: "bg-gray-900" } } }'
    ),
    "Helmet": vite(
        {"src/App.tsx": jsx(f'<><Helmet><body class="bg-gray-900" /></Helmet>{PALE}</>')}
    ),
    "another component's stylesheet": vite(
        {
            "src/App.tsx": jsx(PALE),
            "src/Night.tsx": f'import "./night.css";\n{NIGHT}',
            "src/night.css": "html, body { background: #111 }",
        }
    ),
}
PLAIN_PAGES = {
    "a script that stops scrolling": {
        "index.html": with_script('document.body.style.overflow = "hidden"')
    },
    "another page's script": {
        "index.html": with_script(""),
        "night.html": page("", '<script>document.body.style.background = "#111"</script>'),
    },
    "a stylesheet that nothing loads": vite(
        {"src/App.tsx": jsx(PALE), "src/night.css": "body { background: #111 }"}
    ),
    "a rule for a card's body": vite(
        {
            "src/App.tsx": jsx(PALE),
            "src/Night.tsx": f'import "./night.css";\n{NIGHT}',
            "src/night.css": ".card-body, tbody { background: #111 }",
        }
    ),
    "a background of its own": vite(
        {
            "src/App.tsx": jsx(f'<div class="bg-white">{PALE}</div>'),
            "src/night.ts": 'document.body.style.background = "#111";',
        }
    ),
}


@pytest.mark.parametrize("files", PAINTED_PAGES.values(), ids=PAINTED_PAGES)
def test_text_on_a_page_that_something_else_paints_does_not_block(severities, files):
    assert severities(files) == {"medium"}


@pytest.mark.parametrize("files", PLAIN_PAGES.values(), ids=PLAIN_PAGES)
def test_what_does_not_paint_the_page_excuses_nothing(severities, files):
    assert severities(files) == {"high"}


@pytest.mark.parametrize(
    ("tag", "value", "expected"),
    [("aside", "sidebar", "medium"), ("aside", "user.name", "high"), ("p", "note", "high")],
)
def test_a_region_may_be_given_markup_with_its_own_colours(severities, tag, value, expected):
    markup = f'<{tag} class="bg-gray-900">{{{value}}}</{tag}>'
    assert severities(next_app({"app/page.tsx": jsx(markup)})) == {expected}


@pytest.mark.parametrize(("other", "expected"), [("day", {"high"}), ("night", set())])
def test_markup_in_a_script_gets_the_sheets_that_all_its_pages_have(severities, other, expected):
    def loading(sheet):
        link = f'<link rel="stylesheet" href="{sheet}.css">'
        return page("", '<ul id="list"></ul><script src="list.js"></script>', link)

    files = {
        "index.html": loading("day"),
        "other.html": loading(other),
        "day.css": ".card { background: #fff } .note { color: #bbb }",
        "night.css": ".card { background: #111 } .note { color: #bbb }",
        "list.js": 'list.innerHTML = `<li class="card"><p class="note">High water</p></li>`;',
    }
    assert severities(files) == expected


NIGHT_BOX = '<div class="bg-gray-900 %s" />'
LAYOUTS = {
    "a box pulled down": (f"<div>{NIGHT_BOX % '-mb-48'}{PALE}</div>", ("-mb-48", "-mb-1")),
    "a box pulled up": (f"<div>{PALE}{NIGHT_BOX % '-mt-20'}</div>", ("-mt-20", "mt-20")),
    "moved text": (f'<div class="-translate-y-32">{PALE}</div>', ("-y-32", "-y-1")),
    "an offset": (f'<div class="relative -top-32">{PALE}</div>', ("relative ", "")),
    "one grid cell": (
        f"<div>{NIGHT_BOX % 'col-start-1 row-start-1'}"
        f'<b class="row-start-1 col-start-1">{PALE}</b></div>',
        ("col-start-1 row", "col-start-2 row"),
    ),
    "a card that fills on hover": (
        f'<div class="group hover:bg-black">'
        f'<b class="opacity-0 group-hover:opacity-100">{PALE}</b></div>',
        (" hover:bg-black", ""),
    ),
    "a clear dialog": (f'<dialog class="bg-transparent">{PALE}</dialog>', ("transparent", "white")),
    "an animated prop": (
        f'<div animate={{{{ background: "#111" }}}}>{PALE}</div>',
        ("background", "x"),
    ),
    "a class as an attribute": (f"<div bg-gray-900>{PALE}</div>", ("bg-gray-900", "flex")),
}


@pytest.mark.parametrize(("markup", "change"), LAYOUTS.values(), ids=LAYOUTS)
def test_text_that_may_lie_over_something_else_is_unknown(severities, markup, change):
    assert not severities(next_app({"app/page.tsx": jsx(markup)}))
    assert severities(next_app({"app/page.tsx": jsx(markup.replace(*change))})) == {"high"}
