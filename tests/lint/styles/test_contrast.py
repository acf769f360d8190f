"""Contrast across files, schemes and layouts. « and » mark each finding, in whichever file."""

import pytest

from uxhooks.lint.session import Session

FAINT = "<p>High water at noon</p>"
TAILWIND_4 = {
    "package.json": '{"dependencies": {"tailwindcss": "^4.1.0"}}',
    "app/globals.css": '@import "tailwindcss";',
}
DARK_CLASS = '@import "tailwindcss"; @custom-variant dark (&:is(.dark *));'
TOGGLE = "export const flip = () => document.documentElement.classList.toggle('dark');"


def page(css, body=FAINT, head="", root=""):
    head = f"<head><title>Tides</title>{head}<style>{css}</style></head>"
    return f'<!doctype html><html lang="en"{root}>{head}<body>{body}</body></html>'


def component(markup, imports="", props=""):
    return f"{imports}\nexport default function Part({props}) {{\n  return {markup};\n}}\n"


def layout(body="<body>{children}</body>", root=""):
    return component(f"<html{root}>{body}</html>", 'import "./globals.css";', "{ children }")


def next_app(files):
    return {**TAILWIND_4, "app/layout.tsx": layout(), **files}


DARK = "body{background:#111}"
CARD = f'<div class="card">{FAINT}</div>'
LAYER = DARK + ".card{position:relative}p{%s}.card::before{content:'';position:absolute;%s}"
PAGES = {
    "dark only": page(":root{color-scheme:dark}body{background:#111;color:light-dark(#222,#eee)}"),
    "dark arm": page(":root{color-scheme:light dark}p{«color:light-dark(#222,#333)»}"),
    "dark arm never used": page("p{color:light-dark(#222,#333)}"),
    "dark canvas": page("p{«color:#333»}", head='<meta name="color-scheme" content="dark">'),
    "later layer": page("@layer a,b;@layer b{p{color:#111}}@layer a{body p{color:#eee}}"),
    "earlier layer": page("@layer b,a;@layer b{body p{color:#111}}@layer a{p{«color:#eee»}}"),
    "no layer": page("p{color:#111}@layer a{body p{color:#eee}}"),
    "reveal": page(DARK + "p{«color:#444»;opacity:0;transition:opacity 1s}p.seen{opacity:1}"),
    "fade in": page(DARK + "p{«color:#444»}.card{opacity:0;animation:in 1s forwards}", CARD),
    "blur in": page("p{«color:#ccc»}.card{opacity:0;filter:blur(8px);animation:in 1s}", CARD),
    "filtered": page("p{color:#ccc}.card{filter:invert(1)}", CARD),
    "no body tag": f"<html><style>{DARK}p{{color:#eee}}</style>{FAINT}</html>",
    "no tbody tag": page("tbody{background:#111}td{color:#eee}", "<table><tr><td>Noon</table>"),
    "a template": page("p{color:#eee}", f"<template>{FAINT}</template>"),
    "a sticky bar": page("nav{position:sticky;color:#eee}", f"<nav>{FAINT}</nav>"),
    "a long selector on a deep page": page(
        "b div div div div div div p{color:#eee}", "<div>" * 60 + FAINT
    ),
    "variables in a cycle": page(":root{--a:var(--b);--b:var(--a)}p{color:var(--a)}"),
    "a sheet for print": page(
        "p{color:#111}", FAINT + '<style media="print">p{color:#eee}</style>'
    ),
    "a sheet for screens": page("", FAINT + '<style media="screen">p{«color:#eee»}</style>'),
    "a sheet for no scripts": page("", FAINT + "<noscript><style>p{color:#eee}</style></noscript>"),
    "all unset": page("p{color:#eee}.card p{all:unset}", CARD),
    "all unset, then faint": page("button{all:unset;«color:#999»}", "<button>Book</button>"),
    "an animated colour": page("p{color:#eee;animation:in 1s both}@keyframes in{to{color:#111}}"),
    "an animated move": page("p{«color:#eee»;animation:in 1s both}@keyframes in{to{top:0}}"),
    "a filled border": page(".card{border-image:url(sea.jpg) fill 0}p{color:#eee}", CARD),
    "faded": page("p{color:#555}.card{«opacity:.5»}", CARD),
    "first of two themes": page(
        ":root{--bg:#111;«--fg:#444»}[data-theme=light]{--bg:#fff;--fg:#222}"
        "body{background:var(--bg)}p{color:var(--fg)}"
    ),
    "theme never set": page("[data-theme=sepia] p{color:#eee}"),
    "theme set by a script": page(
        "[data-theme=sepia] p{«color:#eee»}",
        FAINT + "<script>if (a) document.documentElement.dataset.theme = 'sepia'</script>",
    ),
    "theme written on the root": page(
        "p{color:#eee}.dark body{background:#111}", root=' class="dark"'
    ),
    "theme always set": page(
        "p{color:#eee}body.dark{background:#111}",
        FAINT + "<script>document.body.classList.add('dark')</script>",
    ),
    "system dark": page("p{«color:#333»}@media (prefers-color-scheme:dark){body{background:#111}}"),
    "narrow": page("@media (max-width:600px){p{«color:#ccc»}}"),
    "default link": page(
        "div{«background:#1c2430»;color:#fff}", '<div><a href="/">Ports</a></div>'
    ),
    "anchor": page("div{background:#1c2430;color:#fff}", '<div><a id="top">Ports</a></div>'),
    "default button": page("button{«color:#fff»}", "<button>Book</button>"),
    "rule on top": page(LAYER % ("«color:#444»", "inset:0;height:2px;background:#c90"), CARD),
    "glow": page(LAYER % ("«color:#333»", "inset:0;background:#c902"), CARD),
    "cover": page(LAYER % ("color:#444", "inset:0;background:#fff"), CARD),
    "photograph": page("p{color:#eee}img{position:absolute}", f"<div><img alt></div>{FAINT}"),
    "canvas as background": page(
        "body{background:#fff}p{color:#eee}canvas{position:fixed}", f"<canvas></canvas>{FAINT}"
    ),
    "fixed bar": page(
        "p{«color:#ccc»}b{position:fixed;z-index:9;background:red}", f"<b></b>{FAINT}"
    ),
    "local variable": page(":root{--c:#ccc}.card{--c:#111}p{color:var(--c)}", CARD),
    "unseen sheet": page("p{color:#eee}", head='<link rel="stylesheet" href="//cdn.test/ui.css">'),
    "missing sheet": page("p{color:#eee}", head='<link rel="stylesheet" href="built.css">'),
    "small root size": page("html{font-size:62.5%}p{font-size:2rem;«color:#888»}"),
}


@pytest.mark.parametrize("source", PAGES.values(), ids=PAGES)
def test_a_plain_page(check, source):
    check({"index.html": source})


def linking(href, body=FAINT):
    return page("", body, f'<link rel="stylesheet" href="{href}">')


def vite(files):
    return {
        "package.json": '{"dependencies": {"tailwindcss": "^3.4.0"}}',
        "index.html": page(
            "", '<div id="root"></div><script type="module" src="/src/main.ts"></script>'
        ),
        "src/main.ts": 'import "./harbour.css";',
        "src/harbour.css": "@tailwind base; @layer base { body { @apply bg-gray-900 text-white } }",
        **files,
    }


GREY = '<p className="text-gray-700">Tides</p>'
MARKED = '<p className="«text-gray-700»">Tides</p>'
TEMPLATE = MARKED.replace("className", "class")
BOTH = '<p className="bg-white dark:bg-gray-900 %s">Tides</p>'
NOTE = 'import Note from "../parts/Note";'
THEME = """@import "tailwindcss";
@theme inline { --color-primary: var(--primary);
  --color-primary-foreground: var(--primary-foreground);
  --color-muted-foreground: var(--muted-foreground); --color-background: var(--background) }
:root { --background: #fff; %s; --primary-foreground: #fff; %s }
@layer base { body { @apply bg-background } }"""
PROJECTS = {
    "imports of a linked sheet": {
        "index.html": linking("look/harbour.css?v=2"),
        "look/harbour.css": '@import url("quay.css") layer(base); body { background: #111 }',
        "look/quay.css": '@import "harbour.css"; body { background: #fff } p { «color: #444» }',
    },
    "a print sheet": {
        "index.html": page("", head='<link rel="stylesheet" media="print" href="paper.css">'),
        "paper.css": "p { color: #eee }",
    },
    "a sheet that is not linked": {"index.html": page(""), "style.css": "p { color: #eee }"},
    "sass modules": {
        "src/Tag.scss": '@use "inks" as *; .tag { «color: $pale»; background: #fff }',
        "src/_inks.scss": "$pale: #ddd;",
    },
    "generated tokens": next_app(
        {
            "app/globals.css": '@import "tailwindcss"; @import "../design/tokens.tailwind.css";',
            "design/tokens.tailwind.css": "@theme { --color-mist: #ddd; }",
            "app/page.tsx": component('<p className="«text-mist»">Tides</p>'),
        }
    ),
    "a CSS module": next_app(
        {
            "app/page.tsx": component(
                "<p className={css.note}>Tides</p>", 'import css from "./a.module.css";'
            ),
            "app/a.module.css": ".note { «color: #ddd» }",
        }
    ),
    "a CSS module's name is its own": next_app(
        {
            "app/page.tsx": component(
                '<p className="note">Tides</p>', 'import css from "./a.module.css";'
            ),
            "app/a.module.css": ".note { color: #ddd }",
        }
    ),
    "a text-less wrapper": {
        "Tab.svelte": '<div class="tab"><button class="ink"><svg></svg></button></div>'
        "<style>.tab { background: #fff; color: #f8f8f8 } .ink { color: #111 }</style>"
    },
    "a wrapper with a slot": {
        "Tab.svelte": '<div class="tab"><slot /></div>'
        "<style>.tab { background: #fff; «color: #f8f8f8» }</style>"
    },
    "nested layouts": next_app(
        {
            "app/night/layout.tsx": component(
                '<main className="bg-black">{children}</main>', "", "{ children }"
            ),
            "app/night/page.tsx": component(MARKED),
            "app/page.tsx": component(GREY),
        }
    ),
    "a layout that rescues": next_app(
        {
            "app/layout.tsx": layout('<body className="bg-black"><Sheet>{children}</Sheet></body>'),
            "app/page.tsx": component(GREY),
        }
    ),
    "an anonymous page": next_app(
        {
            "app/layout.tsx": layout('<body className="bg-black">{children}</body>'),
            "app/page.tsx": f"export default () => {MARKED};",
        }
    ),
    "a helper is not the page": next_app(
        {
            "app/page.tsx": 'export const Tip = () => <p className="text-gray-100">Tides</p>;'
            + component("<main />"),
        }
    ),
    "a page-painting library": next_app(
        {
            "package.json": '{"dependencies": {"tailwindcss": "4", "@mantine/core": "7"}}',
            "app/page.tsx": component('<p className="text-gray-100">Tides</p>'),
        }
    ),
    "Next's pages": {
        **TAILWIND_4,
        "pages/_app.tsx": component(
            '<div className="bg-black"><Component /></div>',
            'import "../app/globals.css";',
            "{ Component }",
        ),
        "pages/index.tsx": component(MARKED),
    },
    "SvelteKit": {
        **TAILWIND_4,
        "src/app.html": page("", '<div class="bg-black">%sveltekit.body%</div>'),
        "src/routes/+layout.svelte": '<script>import "../../app/globals.css";</script>'
        "{@render children()}",
        "src/routes/tides/+page.svelte": TEMPLATE,
    },
    "Nuxt": {
        **TAILWIND_4,
        "nuxt.config.ts": "export default defineNuxtConfig({ css: ['./app/globals.css'] })",
        "app.vue": "<template><NuxtLayout><NuxtPage /></NuxtLayout></template>",
        "layouts/default.vue": '<template><div class="bg-black"><slot /></div></template>',
        "pages/index.vue": f"<template>{TEMPLATE}</template>",
    },
    "Astro": {
        "package.json": "{}",
        "src/layouts/Base.astro": "<html><body><slot /></body></html>"
        "<style>body { background: #111 }</style>",
        "src/pages/index.astro": '---\nimport Base from "../layouts/Base.astro";\n---\n'
        f"<Base>{FAINT}</Base><style>p {{ «color: #444» }}</style>",
    },
    "React Router": vite(
        {
            "src/App.tsx": component(
                "<Routes><Route element={<Home />} /></Routes>", 'import Home from "./Home";'
            ),
            "src/Home.tsx": component(MARKED),
        }
    ),
    "Vue Router": vite(
        {
            "src/App.vue": "<template><main><RouterView /></main></template>",
            "src/router.ts": 'import Home from "./Home.vue"; export default [{ component: Home }];',
            "src/Home.vue": f"<template>{TEMPLATE}</template>",
        }
    ),
    "a component that nothing uses": vite(
        {"src/App.tsx": component("<main />"), "src/Note.tsx": component(GREY)}
    ),
    "a component only on a light card": vite(
        {
            "src/App.tsx": component(
                '<div className="bg-white"><Note /></div>', 'import Note from "./Note";'
            ),
            "src/Note.tsx": component(GREY),
        }
    ),
    "a caller's background": next_app(
        {
            "parts/Note.tsx": component(GREY),
            "app/page.tsx": component(
                '<main><Note /><div className="«bg-gray-900»"><Note /></div></main>', NOTE
            ),
        }
    ),
    "a caller's caller": next_app(
        {
            "parts/Note.tsx": component(GREY),
            "parts/Night.tsx": component('<div className="«bg-gray-900»"><Note /></div>', NOTE),
            "app/page.tsx": component("<Night />", 'import Night from "../parts/Night";'),
        }
    ),
    "a portal inherits from the body": next_app(
        {
            "app/page.tsx": component(
                '<div className="text-white"><Dialog.Portal><p className="«bg-gray-900»">Tides</p>'
                "</Dialog.Portal></div>",
                'import * as Dialog from "@radix-ui/react-dialog";',
            ),
            "app/globals.css": '@import "tailwindcss"; body { color: #000 }',
        }
    ),
    "a built sheet": {
        "index.html": linking("out.css", "«<p>»High water</p>"),
        "out.css": "p{color:#ccc}\n/*# sourceMappingURL=out.css.map */",
    },
    "a component's own fault": next_app(
        {
            "parts/Note.tsx": component('<p className="«text-gray-300»">Tides</p>'),
            "app/page.tsx": component("<main><Note /><Note /></main>", NOTE),
        }
    ),
    "a class that nothing defines, unlike a filter": next_app(
        {
            "app/page.tsx": component(
                '<main><p className="gone «text-gray-300»">Tides</p>'
                '<p className="text-gray-200 invert">Tides</p>'
                '<p className="text-gray-100 brightness-0">Tides</p></main>'
            )
        }
    ),
    "system dark mode": {
        **TAILWIND_4,
        "A.tsx": component(BOTH % "text-black «dark:text-gray-800»"),
    },
    "a forgotten dark colour": {**TAILWIND_4, "A.tsx": component(BOTH % "«text-gray-800»")},
    "dark mode never switched on": next_app(
        {
            "app/globals.css": DARK_CLASS,
            "app/page.tsx": component(BOTH % "text-gray-800"),
        }
    ),
    "dark mode with a switch": next_app(
        {
            "app/globals.css": DARK_CLASS,
            "lib/theme.ts": TOGGLE,
            "app/page.tsx": component(BOTH % "«text-gray-800»"),
        }
    ),
    "light mode never switched on": next_app(
        {
            "app/globals.css": DARK_CLASS,
            "app/layout.tsx": layout(
                '<body><ThemeProvider attribute="class" defaultTheme="dark">'
                "{children}</ThemeProvider></body>"
            ),
            "app/page.tsx": component(BOTH % "text-gray-100"),
        }
    ),
    "a class that the config asks for": {
        "tailwind.config.js": "module.exports = { darkMode: ['class'] }",
        "A.tsx": component(BOTH % "text-gray-800"),
    },
    "a mild pair that is not used": next_app(
        {
            "app/globals.css": THEME % ("--primary: #3b82f6", "--muted-foreground: #555"),
        }
    ),
    "an unreadable pair": next_app(
        {
            "app/globals.css": THEME % ("«--primary: #fd0»", "--muted-foreground: #555"),
        }
    ),
    "a pale token": next_app(
        {
            "app/globals.css": THEME % ("--primary: #123", "«--muted-foreground: #999»"),
            "app/page.tsx": component('<p className="text-muted-foreground">Tides</p>'),
        }
    ),
    "a token that is misused": next_app(
        {
            "app/globals.css": THEME % ("--primary: #123", "--muted-foreground: #555"),
            "app/page.tsx": component(
                '<p className="bg-primary «text-muted-foreground»">Tides</p>'
            ),
        }
    ),
    "arms of one condition": next_app(
        {
            "app/page.tsx": component(
                '<p className={on ? "bg-black text-white" : "«text-gray-200»"}>Tides</p>'
            ),
        }
    ),
    "a theme that the server chooses": next_app(
        {
            "app/globals.css": DARK_CLASS,
            "app/layout.tsx": layout(root=' className={isDark ? "dark" : ""}'),
            "app/page.tsx": component(BOTH % "«text-gray-300» «dark:text-gray-700»"),
        }
    ),
    "two conditions may agree": next_app(
        {
            "app/page.tsx": component(
                '<b className={on && "bg-black"}><p className={on && "text-gray-100"}>Tides</p></b>'
            ),
        }
    ),
}


@pytest.mark.parametrize("files", PROJECTS.values(), ids=PROJECTS)
def test_across_files(check, files):
    check(files)


@pytest.mark.parametrize("name", ["React Router", "Vue Router"])
def test_a_page_is_placed_when_it_is_checked_alone(check, name):
    check(PROJECTS[name], only=[path for path in PROJECTS[name] if "Home" in path])


def test_a_token_has_one_finding_with_its_uses(check):
    button = '<button className="bg-primary text-primary-foreground">{children}</button>'
    files = {
        "app/globals.css": THEME % ("«--primary: #3b82f6»", "--muted-foreground: #555"),
        "parts/Note.tsx": component(button, props="{ children }"),
        "app/page.tsx": component("<main>\n<Note>Book</Note>\n<Note>Pay</Note></main>", NOTE),
    }
    [finding] = check(next_app(files), only=["app/page.tsx"])
    uses = [each.location for each in finding.related if each.location.file == "app/page.tsx"]
    assert [use.line for use in uses] == [4, 5]


def test_the_message_names_the_scheme(check):
    [finding] = check({"index.html": PAGES["system dark"]})
    assert finding.message == "#333333 on #111111 is 1.49:1, under 4.5:1, in the dark theme"


def test_a_cached_result_follows_a_linked_sheet(project_of):
    project = project_of({"index.html": linking("quay.css"), "quay.css": '@import "ink.css";'})
    counts = []
    for color in ("#111", "#ccc", "#111"):
        with open(f"{project.root}/ink.css", "w") as file:
            file.write(f"p {{ color: {color} }}")
        session = Session(project)
        [result] = session.check(session.work_tree, ["index.html"])
        counts.append(sum(each.rule_id == "text-contrast" for each in result.findings))
    assert counts == [0, 1, 0]


@pytest.mark.parametrize(("css", "field"), [("display: none", "%s"), ("top: 0", "«%s»")])
def test_other_rules_see_a_linked_sheet_of_any_name(check, css, field):
    markup = linking("harbour.css", field % '<input type="checkbox" class="flip">')
    check({"index.html": markup, "harbour.css": f"input.flip {{ {css} }}"}, "field-name")


@pytest.mark.parametrize("position", ["from-[4px]", "from-10%", "to-[90%]", "via-[length:2rem]"])
def test_the_position_of_a_stop_is_not_its_colour(check, position):
    markup = f'<div className="«bg-linear-to-r from-purple-600 to-blue-500» {position}" />'
    check({**TAILWIND_4, "A.tsx": component(markup)}, "purple-blue-gradient")
