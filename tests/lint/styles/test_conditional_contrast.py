"""Contrast where a condition, a table or a function chooses the colours. « and » mark findings."""

import pytest

VITE = {
    "package.json": '{"dependencies": {"tailwindcss": "^4.1.0"}}',
    "index.html": '<html><body><div id="root"></div><script type="module" src="/src/main.js">'
    "</script></body></html>",
    "src/main.js": 'import "./index.css";',
    "src/index.css": '@import "tailwindcss";',
}
BADGE = """import { cva } from "class-variance-authority";
const looks = cva("bg-white", { variants: { variant: { ok: "text-black", late: "%s" } } });
export const Badge = ({ variant, children }) => <b className={looks({ variant })}>{children}</b>;"""


def react(markup, above=""):
    code = f"{above}\nexport default function App({{ row }}) {{\n  return {markup};\n}}"
    return VITE | {"src/App.jsx": code}


def svelte(markup):
    return VITE | {"src/App.svelte": markup}


def vue(markup, script=""):
    return VITE | {"src/App.vue": f"<script setup>{script}</script><template>{markup}</template>"}


def switch(faint):
    return f"""function tone(status) {{
  switch (status) {{ case "late": return "{faint}"; default: return "text-black"; }}
}}"""


def assigning(statements):
    code = (
        f"export default function App() {{ {statements} return <p className={{color}}>Tide</p>; }}"
    )
    return VITE | {"src/App.jsx": code}


def scripted(css):
    return react("<p>Tide</p>") | {
        "src/index.css": ":root { --paper: #fff } p { background: var(--paper) } " + css,
        "src/theme.js": 'root.classList.toggle("dark"); root.style.setProperty("--paper", paper);',
    }


SOMETIMES = {
    "the first value of a variable that a script sets": scripted("p { «color: #ccc» }"),
    "a class that replaces another in a merge": react(
        '<p className={cn("text-black", row && "«text-gray-300»")}>Tide</p>'
    ),
    "a caller's class that replaces a component's": react(
        "<Tag className={tone(row)}>Tide</Tag>",
        'const Tag = (p) => <b className={cn("text-gray-900", p.className)}>{p.children}</b>;'
        + switch("«text-gray-300»"),
    ),
    "a modifier class": react("<p className={`tag tag--${row}`}>Tide</p>")
    | {"src/index.css": ".tag { color: #000 } .tag--late { «color: #ccc» } .tag--ok { top: 0 }"},
    "a modifier class in Svelte": svelte('<p class="tag-{kind}">Tide</p>')
    | {"src/index.css": ".tag-late { «color: #ccc» } .tag-ok { color: #000 }"},
    "a variable that a switch assigns": assigning(
        'let color; switch (a) { case 1: color = "«text-gray-300»"; break; default: color = ""; }'
    ),
    "a variable's first value": assigning('let color = "«text-gray-300»"; if (a) { color = ""; }'),
    "a reactive statement": svelte(
        '<script>$: tone = a ? "«text-gray-300»" : "";</script><p class={tone}>Tide</p>'
    ),
    "a Svelte constant": svelte(
        '{#if a}{@const tone = b ? "«text-gray-300»" : ""}<p class={tone}>Tide</p>{/if}'
    ),
    "a table in a component that takes classes": react(
        "<Tag kind={row} />", 'import { Tag } from "./Tag";'
    )
    | {
        "src/Tag.jsx": 'const INK = { a: "«text-gray-300»", b: "text-black" };\n'
        "export const Tag = ({ kind, className }) =>"
        "<b className={cn(INK[kind], className)}>Tide</b>;"
    },
    "the second class of a selector": react('<p className={`tab ${row ? "on" : ""}`}>Tide</p>')
    | {"src/index.css": ".tab { «color: #ccc» } .tab.on { color: #000 }"},
    "an ancestor's class": react('<p className={row ? "on" : ""}><b className="tag">Tide</b></p>')
    | {"src/index.css": ".tag { color: #000 } .on .tag { «color: #ccc» }"},
    "an imported function": react(
        "<p className={toneColor(row)}>Tide</p>", 'import { toneColor } from "./tones";'
    )
    | {"src/tones.js": "export " + switch("«text-gray-300»").replace("tone", "toneColor")},
    "a link's function": react(
        '<a className={({ isActive }) => (isActive ? "«text-gray-300»" : "text-black")}>Tide</a>'
    ),
    "a derived value": svelte(
        '<script>let tone = $derived(a ? "«text-gray-300»" : "");</script><p class={tone}>Tide</p>'
    ),
    "a function": react("<p className={tone(row)}>Tide</p>", switch("«text-gray-300»")),
    "a table": react(
        "<p className={TONES[row]}>Tide</p>",
        'const TONES = { a: "«text-gray-300»", b: "text-black" };',
    ),
    "a function's object": react(
        "<p className={look(row).ink}>Tide</p>",
        'const look = (r) => { if (r) return { ink: "«text-gray-300»" }; return { ink: "" }; };',
    ),
    "a variant from a table": react(
        "<Badge variant={KINDS[row]}>Tide</Badge>",
        'import { Badge } from "./Badge";\nconst KINDS = { a: "ok", b: "late" };',
    )
    | {"src/Badge.jsx": BADGE % "«text-gray-300»"},
    "classes that take turns": vue(
        """<p :class="{ '«text-gray-300»': a, 'text-black': b }">Tide</p>"""
    ),
    "a computed value": vue(
        '<p :class="tone">Tide</p>', 'const tone = computed(() => (a ? "«text-gray-300»" : ""));'
    ),
    "part of a Svelte class": svelte(
        """<p class="p-2 {a ? '«text-gray-300»' : 'text-black'}">Tide</p>"""
    ),
    "a rule's class": svelte("<p class:faint={a}>Tide</p><style>.faint { «color: #ccc» }</style>"),
    "every arm of a second condition": react(
        '<div className={a ? "bg-gray-50" : "bg-white"}>'
        '<p className={b ? "«text-gray-300»" : "text-black"}>Tide</p></div>'
    ),
    "the same condition twice": react(
        '<div className={on ? "bg-black" : "bg-white"}>'
        '<p className={!on ? "«text-gray-300»" : "text-white"}>Tide</p></div>'
    ),
}
QUIET = {
    "two rival classes that nothing merges": react(
        '<p className={`text-black ${row ? "text-gray-300" : ""}`}>Tide</p>'
    ),
    "a modifier beside an unknown class": react("<p className={`tag-${row} ${more}`}>Tide</p>")
    | {"src/index.css": ".tag-late { color: #ccc } .night { background: #000 }"},
    "a later scheme of a variable that a script sets": scripted(
        "p { color: #000 } .dark p { color: #ccc }"
    ),
    "an unknown icon that a component shows": react(
        '<Stat icon={row} ink="text-gray-300" />',
        "const Stat = ({ icon, ink }) => <span className={ink}>{icon}</span>;",
    ),
    "a size that may be large": react(
        '<p className={`text-blue-500 ${row ? "text-xs" : "text-3xl"}`}>Tide</p>'
    ),
    "a ref that is replaced": vue(
        '<p :class="ink">Tide</p>', 'const ink = ref("text-gray-300"); ink.value = saved;'
    ),
    "a first value that is always replaced": assigning('let color = "text-gray-300"; color = "";'),
    "a variable that is added to": assigning('let color = "text-gray-300"; if (a) color += b;'),
    "a reactive value that is assigned too": svelte(
        '<script>$: tone = "text-gray-300"; tone = b;</script><p class={tone}>Tide</p>'
    ),
    "a utility that a sheet defines": react('<p className="bg-night text-gray-300">Tide</p>')
    | {"src/parts/night.css": ".bg-night { background: #000 }"},
    "a utility that a plugin may add": react('<p className="bg-night text-gray-300">Tide</p>')
    | {"src/index.css": '@import "tailwindcss"; @plugin "night";'},
    "a function as an unknown component's child": react(
        '<Sheet>{(open) => <p className="text-gray-300">Tide</p>}</Sheet>'
    ),
    "state that is replaced": vue(
        '<p v-for="row in rows" :class="row.ink">Tide</p>',
        'const rows = ref([{ ink: "text-gray-300" }]); rows.value = fetched();',
    ),
    "a Svelte prop's default": svelte(
        '<script>export let rows = [{ ink: "text-gray-300" }];</script>'
        "{#each rows as row}<p class={row.ink}>Tide</p>{/each}"
    ),
    "a local part on a dark bar": VITE
    | {
        "src/App.jsx": 'export default function App() { const note = <p className="text-gray-300">'
        'Tide</p>; return <div className="bg-black">{note}</div>; }'
    },
    "an argument that rules the arm out": react(
        '<p className={tone("ok")}>Tide</p>', switch("text-gray-300")
    ),
    "an arm that is unknown": react(
        "<p className={tone(row)}>Tide</p>",
        'function tone(r) { if (r) return "text-gray-300"; return r.classes; }',
    ),
    "conditions that go together": react(
        '<div className={on ? "bg-black" : "bg-white"}>'
        '<p className={on ? "text-gray-300" : "text-gray-700"}>Tide</p></div>'
    ),
    "conditions that may go together": react(
        '<div className={row === 1 ? "bg-black" : "bg-white"}>'
        '<p className={row !== 1 ? "text-gray-700" : "text-gray-300"}>Tide</p></div>'
    ),
    "a Svelte class that is partly computed": svelte('<p class="text-gray-300 bg-{tone}">Tide</p>'),
    "a Svelte class from a variable": svelte('<p class="text-gray-300 {tone}">Tide</p>'),
    "a Svelte colour from a variable": svelte(
        '<p class="text-gray-300" style:color={ink}>Tide</p>'
    ),
    "a Vue spread": vue('<p class="text-gray-300" v-bind="more">Tide</p>'),
    "a class that another sheet defines": react('<p className="note text-gray-300">Tide</p>')
    | {"src/parts/other.css": ".note { background: #000 }"},
    "a layer behind raised text": react(
        '<div className="relative"><div className="absolute inset-0 z-10 bg-black" />'
        '<p className="relative z-20 text-gray-300">Tide</p></div>'
    ),
    "a sibling that may match": svelte(
        "<div>{#if a}<hr />{/if}<p class='text-gray-300'>Tide</p></div>"
        "<style>hr + p { background: #000 }</style>"
    ),
}
ALWAYS = {
    "text that is hidden only when empty": react(
        '<p className="empty:hidden «text-gray-300»">Tide</p>'
    ),
    "an unknown value that a component shows": react(
        '<Stat value={row} ink="«text-gray-300»" />',
        "const Stat = ({ value, ink }) => <span className={ink}>{value}</span>;",
    ),
    "a frosted bar": react(
        '<header className="sticky bg-white/95 supports-[backdrop-filter]:bg-white/60">'
        '<p className="«text-gray-300»">Tide</p></header>'
    ),
    "one of two small sizes": react(
        '<p className={`«text-blue-500» ${row ? "text-xs" : "text-sm"}`}>Tide</p>'
    ),
    "a link that nothing is seen to hold": VITE
    | {"src/Tab.jsx": 'export default () => <a className="bg-white «text-blue-500»">Tide</a>;'},
    "a ref that never changes": vue(
        '<p :class="ink">Tide</p>', 'const ink = ref("«text-gray-300»");'
    ),
    "a layout route's own text": react(
        "<Routes><Route element={<Shell />}><Route index element={<Home />} /></Route></Routes>",
        'import Shell from "./Shell";',
    )
    | {"src/Shell.jsx": 'export default () => <p className="«text-gray-300»">Tide<Outlet /></p>;'},
    "a utility that makes no CSS": react('<p className="text-md «text-gray-300»">Tide</p>')
    | {"src/index.css": '@import "tailwindcss"; p { margin: 0 }'},
    "a theme whose name a store holds": svelte(
        '<script>document.documentElement.setAttribute("data-theme", $theme);</script><p>Tide</p>'
    )
    | {
        "src/theme.js": 'export const theme = writable(saved ?? "dark");',
        "src/index.css": "p { background: #fff; color: #000 }[data-theme=dark] p { «color: #ccc» }",
    },
    "a function as a child": react(
        '<Formik>{(form) => <p className="«text-gray-300»">Tide</p>}</Formik>'
    ),
    "a class that only a CSS module has": react('<p className="note «text-gray-300»">Tide</p>')
    | {"src/parts/other.module.css": ".note { background: #000 }"},
    "classes that are pushed": react("<Note>Tide</Note>", 'import { Note } from "./Note";')
    | {
        "src/Note.jsx": "export function Note({ big, children }) { const all = ['bg-white'];"
        "if (big) { all.push('text-black'); } else { all.push('«text-gray-300»'); }"
        "return <p className={all.join(' ')}>{children}</p>; }"
    },
    "a look for when it is busy": react(
        '<div className={busy ? "opacity-50" : ""}><p className="«text-gray-300»">Tide</p></div>'
    ),
    "state that never changes": vue(
        '<p v-for="row in rows" :class="row.ink">Tide</p>',
        'const rows = ref([{ ink: "«text-gray-300»" }]);',
    ),
    "a Svelte variable that never changes": svelte(
        '<script>let rows = [{ ink: "«text-gray-300»" }];</script>'
        "{#each rows as row}<p class={row.ink}>Tide</p>{/each}"
    ),
    "a page that shows icons from an array": react(
        "<div>{rows.map((each) => <i>{each.icon}</i>)}"
        '<p className="«text-gray-300»">Tide</p></div>',
        'import { Zap } from "lucide-react";\nconst rows = [{ icon: <Zap /> }];',
    ),
    "a local part": VITE
    | {
        "src/App.jsx": 'export default function App() { const note = () => <p className="'
        '«text-gray-300»">Tide</p>; return <div>{note()}</div>; }'
    },
    "a field that is named like markup": react('<b className="«text-gray-300»">{row.action}</b>'),
    "a Svelte action and width": svelte(
        '<p use:reveal style:width={w} class="«text-gray-300»">Tide</p>'
    ),
    "a Vue directive": vue('<p v-reveal class="«text-gray-300»">Tide</p>'),
    "a class that nothing defines": react('<p className="note «text-gray-300»">Tide</p>'),
    "a dialog in front": react(
        '<div><p className="«text-gray-300»">Tide</p>'
        '<div className="absolute inset-0 z-50 bg-black" /></div>'
    ),
    "a bar with words of its own": react(
        '<div><p className="«text-gray-300»">Tide</p>'
        '<div className="fixed bottom-0 bg-white"><b>Next</b></div></div>'
    ),
    "no sibling that could match": svelte(
        "<div>{#if a}<br />{/if}<p class='«text-gray-300»'>Tide</p></div>"
        "<style>hr + p { background: #000 }</style>"
    ),
    "a short figure": react('<p className="«text-gray-300»">5+</p>'),
    "a component's CSS module": react(
        '<Panel><p className="«text-gray-700»">Tide</p></Panel>', 'import { Panel } from "./Panel";'
    )
    | {
        "src/Panel.jsx": 'import styles from "./Panel.module.css";\n'
        "export const Panel = ({ children }) => <div className={styles.panel}>{children}</div>;",
        "src/Panel.module.css": ".panel { background: #222 }",
    },
}


@pytest.mark.parametrize("name", SOMETIMES)
def test_one_faint_arm_is_reported_and_does_not_block(check, name):
    assert {finding.severity for finding in check(SOMETIMES[name])} == {"medium"}


@pytest.mark.parametrize("name", QUIET)
def test_what_may_be_readable_is_quiet(check, name):
    check(QUIET[name])


@pytest.mark.parametrize("name", ALWAYS)
def test_what_cannot_change_the_colours_hides_no_fault(check, name):
    assert {finding.severity for finding in check(ALWAYS[name])} == {"high"}


def routed(routes, ink):
    """Tides is faint on white if `ink` is pale, and in Shell if it is dark."""
    return VITE | {
        "src/App.jsx": 'import { RouterProvider } from "react-router-dom";\n'
        "export default function App() {\n  return <RouterProvider router={router} />;\n}",
        "src/routes.jsx": f'import Shell from "./Shell";\n{routes}',
        "src/Shell.jsx": 'import { Outlet } from "react-router-dom";\n'
        'export default () => <main className="bg-black"><Outlet /></main>;',
        "src/Tides.jsx": f'export default () => <p className="{ink}">Tide</p>;',
    }


IMPORTED = 'import Tides from "./Tides";\n'
LAZY = 'const Tides = lazy(() => import("./Tides"));\n'
GUARD = "const Guard = ({ children }) => {\n  return ok ? children : <Navigate to='/' />;\n};\n"


@pytest.mark.parametrize(
    ("routes", "ink"),
    [
        (IMPORTED + "export default [{ path: '/', element: <Tides /> }];", "«text-gray-300»"),
        (LAZY + "export default [{ path: '/', Component: Tides }];", "«text-gray-300»"),
        (
            IMPORTED + GUARD + "export default [{ path: '/', element: <Guard><Tides /></Guard> }];",
            "«text-gray-300»",
        ),
        (
            LAZY + "export default [{ element: <Shell />, "
            "children: [{ path: 'a', element: <Tides /> }] }];",
            "text-gray-300",
        ),
        (
            IMPORTED + "export default <Route element={<Shell />}>"
            "<Route path='a' element={<Tides />} /></Route>;",
            "text-gray-300",
        ),
        (
            IMPORTED + "export default [{ element: <Shell />, children: [] }, "
            "{ path: 'a', element: <Tides /> }];",
            "«text-gray-300»",
        ),
        (
            IMPORTED + "export default [{ path: '/', element: <Unknown><Tides /></Unknown> }];",
            "text-gray-300",
        ),
    ],
)
def test_a_page_is_judged_where_its_route_puts_it(check, routes, ink):
    check(routed(routes, ink))


@pytest.mark.parametrize(
    ("layout", "ink"), [("Shell", "text-gray-300"), ("Bare", "«text-gray-300»")]
)
def test_one_layout_route_does_not_count_for_another(check, layout, ink):
    app = f"""import {{ Outlet, Route, Routes }} from "react-router-dom";
import Bare from "./Bare";
import Shell from "./Shell";
import Tides from "./Tides";
export default () => <Routes>
  <Route element={{<{layout} />}}><Route path="a" element={{<Tides />}} /></Route>
  <Route element={{<Shell />}} /><Route element={{<Bare />}} />
</Routes>;"""
    bare = 'import { Outlet } from "react-router-dom"; export default () => <div><Outlet /></div>;'
    check(routed("", ink) | {"src/App.jsx": app, "src/Bare.jsx": bare})


def test_a_table_of_icons_names_nothing(check):
    toggle = """import { Moon, Sun } from "lucide-react";
export const Toggle = (props) => {
  const icon = { light: <Sun />, dark: <Moon /> }[useMode()];
  return <button {...props}>{icon}</button>;
};"""
    files = react("<nav>«<Toggle />»</nav>", 'import { Toggle } from "./Toggle";')
    check(files | {"src/Toggle.jsx": toggle}, "button-name")
