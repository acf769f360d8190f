"""Themes, variables, variants and origins."""

import pytest

from uxhooks.lint.model import HOLE, SourceFile
from uxhooks.lint.styles.tailwind_config import read_config
from uxhooks.lint.styles.theme import is_theme_file

TAILWIND_3 = {"package.json": '{"devDependencies": {"tailwindcss": "^3.4.0"}}'}
CONFIG = """
import colors from "tailwindcss/colors";
const sand = { DEFAULT: "#e0d0b0", dark: "#807050" };
export default {
  theme: { extend: {
    colors: { sand, accent: colors.teal, primary: "hsl(var(--primary) / <alpha-value>)", x: f() },
    fontSize: { hero: ["5rem", { lineHeight: "1.1" }] },
    fontFamily: { sans: ["Lora", ...defaults.sans] },
  } },
} satisfies Config;
"""
SHADCN = {
    "tailwind.config.ts": CONFIG,
    "src/index.css": ":root { --primary: 0 100% 50% } .dark { --primary: 240 100% 50% }",
}


@pytest.mark.parametrize(
    ("name", "variant", "expected", "origin"),
    [
        ("bg-sand", (), "#e0d0b0", "token"),
        ("bg-sand-dark", (), "#807050", "token"),
        ("bg-accent-500", (), "#14b8a6", "token"),
        ("bg-primary/50", (), "#ff000080", "token"),
        ("dark:bg-primary", ("dark",), "#0000ff", "token"),
        ("md:hover:!bg-blue-500", ("md", "hover"), "#3b82f6", "default"),
        ("bg-black bg-opacity-50", (), "#00000080", "default"),
        ("bg-[#abc]", (), "#aabbcc", "literal"),
        ("bg-[theme(colors.sand.dark)]", (), "#807050", "token"),
    ],
)
def test_tailwind_3_colours(style_of, name, variant, expected, origin):
    found = style_of(f'<p class="{name}">', files=SHADCN).get("background-color", variant)
    assert (found.color.hex, found.origin) == (expected, origin)


def test_config_type_scale(style_of):
    style = style_of('<p class="leading-8 text-hero font-sans bg-x">', files=SHADCN)
    assert [style.value(name) for name in ("font-size", "line-height")] == ["5rem", "2rem"]
    assert style.value("font-family").startswith("Lora")
    assert style.get("background-color").color is None


@pytest.mark.parametrize(
    "files",
    [
        {"tailwind.config.js": "module.exports = { theme: { colors: { ink: '#111' } } }"},
        {"app.css": "@theme { --color-*: initial; --color-ink: #111; }"},
    ],
)
def test_a_replaced_palette_has_no_defaults(style_of, files):
    style = style_of('<p class="bg-blue-500 text-ink">', files=files)
    assert (style.value("color"), style.unrecognised) == ("#111", ["bg-blue-500"])


@pytest.mark.parametrize(("css", "width"), [("@tailwind base;", 3), ('@import "tailwindcss";', 1)])
def test_the_default_ring(style_of, css, width):
    style = style_of('<p class="ring">', files={"app.css": css})
    assert style.get("--tw-ring-width").pixels == width


def test_prefix(style_of):
    files = {"tailwind.config.js": "module.exports = { prefix: 'tw-', theme: {} }"}
    style = style_of('<p class="p-4 md:tw-m-4">', files=files)
    assert [(found.name, found.variant) for found in style.declarations] == [("margin", ("md",))]


def test_config_in_a_page(style_of):
    source = """<script src="https://cdn.tailwindcss.com"></script>
    <script>tailwind.config = { theme: { extend: { colors: { ink: "#123456" } } } }</script>
    <p class="text-ink">"""
    assert style_of(source).value("color") == "#123456"


def test_the_nearest_package_wins(style_of):
    files = {"theme.css": ":root { --ink: red; --paper: white }"}
    for app, ink in (("shop", "green"), ("blog", "blue")):
        files |= {f"{app}/package.json": "{}", f"{app}/src/app.css": f":root {{ --ink: {ink} }}"}
    source = '<p style="color: var(--ink); background: var(--paper)">'
    style = style_of(source, "shop/src/Cart.svelte", files)
    assert (style.value("color"), style.value("background-color")) == ("green", "white")


def test_a_page_gets_only_the_sheets_that_it_links(style_of):
    files = {"a/style.css": ".x { color: red }", "b/style.css": ".x { color: blue }"}
    linked = '<html><link rel="stylesheet" href="style.css"><p class="x">'
    found = style_of(linked, "a/index.html", files).get("color")
    assert (found.value, found.external, linked[found.start : found.end]) == ("red", True, "x")
    assert "color" not in style_of('<html><p class="x">', "a/index.html", files)


@pytest.mark.parametrize(
    "classes", ["p-4 text-white bg-gradient rounded", "btn btn-primary text-gray-300 p-4"]
)
def test_bootstrap_is_not_read_as_tailwind(style_of, classes):
    assert style_of(f'<p class="{classes}">').declarations == []


@pytest.mark.parametrize(
    ("css", "variant"),
    [
        ("a:hover::before { color: red }", ("hover", "before")),
        ("a, a:hover { color: red }", ()),
        (".card:hover a { color: red }", ("group-hover",)),
        ("[data-theme='dark'] a { color: red }", ("dark",)),
        ("@media (min-width: 48em) { a { color: red } }", ("md",)),
        ("@media (prefers-reduced-motion: reduce) { a { color: red } }", ("motion-reduce",)),
        ("a:focus { @apply md:text-red-500; }", ("focus", "md")),
    ],
)
def test_css_conditions_use_the_same_words(resolve, css, variant):
    [(_, found)] = resolve(css, "a.css").declared("color")
    assert found.variant == variant


def test_inline_variables(style_of):
    assert style_of('<div style="--ink: red"><p style="color: var(--ink)">').value("color") == "red"
    two = '<p style="--ink: red"></p><p style="--ink: blue; color: var(--ink)">'
    assert style_of(two).value("color") == "blue"


def test_scss_variables(resolve):
    files = {"_variables.scss": "$ink: #f00 !default;"}
    styles = resolve("$soft: rgba(vars.$ink, 0.5); a { color: $soft }", "a.scss", files)
    assert styles.declared("color")[0][1].color.hex == "#ff000080"


def test_variables_that_never_end(resolve):
    doubling = "".join(f"--v{n}: var(--v{n + 1}) var(--v{n + 1});" for n in range(200))
    css = f"a {{ --a: var(--b); --b: var(--a); {doubling} color: var(--a); top: var(--v0) }}"
    found = [found for _, found in resolve(css, "a.css").declared("color", "top")]
    assert all("var(" in each.value and len(each.value) <= 4000 for each in found)


@pytest.mark.parametrize("text", ["", "[1]", "{", "export default {", '{"dependencies": 3}'])
def test_broken_theme_files_are_harmless(style_of, text):
    files = dict.fromkeys(("package.json", "tailwind.config.js", "app.css"), text)
    assert style_of('<p class="p-4">', files=files).value("padding") == "1rem"


def test_theme_paths():
    wanted = ["app/globals.css", "scss/_variables.scss", "css/landing.css", "web/package.json"]
    others = ["Card.module.css", "src/Card.css", "dist/app.css", "css/x.min.css", "app.tsx"]
    assert list(filter(is_theme_file, wanted + others)) == wanted


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<div class="bg-black"><p class="text-white/50">', ("#808080", "#000000")),
        ('<div class="bg-white text-black"><p class="opacity-50">', ("#808080", "#ffffff")),
        ('<p class="bg-white text-black hover:text-white dark:bg-black">', ("#000000", "#ffffff")),
        ('<p class="text-white">', None),
        ('<div class="bg-white"><Hero><p class="text-white">', None),
        ('<div class="bg-white"><div class="promo"><p class="text-white">', None),
        ('<div class="bg-white"><img class="absolute" /><p class="text-white">', None),
        ('<div class="bg-white"><p class="fixed text-white">', None),
        ('<p class="bg-white text-white md:bg-black">', ("#ffffff", "#000000")),
        ('<p class="bg-white bg-black text-white">', None),
        ('<p class="bg-white bg-[url(a.jpg)] text-white">', None),
        ('<p class="bg-white text-white {extra}">', None),
        ('<p class="bg-white text-[var(--unseen,#fff)]">', None),
    ],
)
def test_text_colours_only_when_certain(contrast_of, markup, expected):
    contrast, document = contrast_of(markup + "Hello", "A.svelte", TAILWIND_3)
    colors = contrast.colors(document.elements[-1])
    assert (colors and (colors.text.hex, colors.background.hex)) == expected


def test_named_exports_of_a_config_are_constants_and_not_the_config():
    source = """export const colors = { ink: "#123456" };
    export default { theme: { extend: { colors } } };
    export const version = 2;"""

    assert read_config(SourceFile("tailwind.config.js", source))["tokens"] == {
        "--color-ink": "#123456"
    }


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ("const ink = '#111', colors = { ink };", "#111"),
        ("var colors = { ink: '#111' };", "#111"),
        ("const hue = 20, colors = { ink: `hsl(${hue} 9% 9%)` };", "hsl(20 9% 9%)"),
        ("const all = { ink: '#111', ...rest }, colors = { ink: all.ink };", "#111"),
        ("const tw = require('tailwindcss/colors'), colors = { ink: tw.teal[500] };", "#14b8a6"),
        (
            "import { teal } from 'tailwindcss/colors'; const colors = { ink: teal['500'] };",
            "#14b8a6",
        ),
        ("// import tw from 'tailwindcss/colors'\nconst colors = { ink: tw.black };", HOLE),
        ("const colors = { ink: '#111' }; colors.ink = brand();", HOLE),
        ("const colors = { ink: '#111' }; Object.assign(colors, brand);", HOLE),
        ("let ink = '#111'; if (dark) ink = '#eee'; const colors = { ink };", HOLE),
        ("const colors = { ink: brand || dark && '#111' };", HOLE),
    ],
)
def test_values_in_a_config(setup, expected):
    source = f"""{setup}
        const config = {{ theme: {{ extend: {{ colors }} }}, plugins: [] }};
        config.plugins.push(forms);
        module.exports = withUploads(config);"""
    tokens = read_config(SourceFile("tailwind.config.js", source))["tokens"]
    assert tokens.get("--color-ink", HOLE) == expected


def test_a_commented_out_config_in_a_page_is_ignored(style_of):
    source = """<script src="https://cdn.tailwindcss.com"></script><script>
    // tailwind.config = { theme: { colors: { black: "#123456" } } }
    </script><p class="text-black">"""
    assert style_of(source).get("color").color.hex == "#000000"
