"""unknown-class agrees with Tailwind's compilers, and is silent where it cannot read the theme."""

import json
import re
import subprocess

import pytest

from tests.support.lint import findings, marked
from uxhooks.lint.reference.tailwind_values import FAMILIES

# Prints the compiler's list of classes, and those of the given ones for which it writes no CSS.
COMPILERS = {
    3: """
const config = require("tailwindcss3/resolveConfig")({ content: [], ...eval(`(${theme})`) });
const context = require("tailwindcss3/lib/lib/setupContextUtils").createContext(config);
const { generateRules } = require("tailwindcss3/lib/lib/generateRules");
const silent = classes.filter((name) => !generateRules(new Set([name]), context).length);
console.log(JSON.stringify([context.getClassList(), silent]));""",
    4: """
const defaults = require("fs").readFileSync(require.resolve("tailwindcss/theme.css"), "utf8");
import("tailwindcss").then(async ({ __unstable__loadDesignSystem: load }) => {
  const system = await load(defaults + theme), css = system.candidatesToCss(classes);
  const silent = classes.filter((_, index) => !css[index]);
  console.log(JSON.stringify([system.getClassList().map(([name]) => name), silent]));
});""",
}
READ = 'const [theme, classes] = JSON.parse(require("fs").readFileSync(0, "utf8"));'
SECTIONS = """colors spacing backgroundColor backgroundImage backgroundSize backgroundPosition
textColor fontSize fontFamily fontWeight borderColor borderWidth borderRadius divideColor
divideWidth ringColor ringWidth ringOffsetColor ringOffsetWidth outlineColor outlineWidth boxShadow
boxShadowColor dropShadow gradientColorStops fill stroke strokeWidth letterSpacing lineHeight blur
backdropBlur animation transitionTimingFunction maxWidth padding margin gap space inset translate
width size height minWidth minHeight maxHeight zIndex transitionDuration transitionDelay scale
rotate opacity gridTemplateColumns gridColumn lineClamp"""
NAMESPACES = """color spacing background-color background-image text-color text font font-weight
border-color border-width radius divide-color ring-color outline-color shadow drop-shadow
text-shadow fill stroke tracking leading blur backdrop-blur animate ease container max-width"""
VALUES = """0 1 3 4.5 13 18 60 102 400 1/7 xs md 4xl 10xl primry brand brand-500 gray-250 mauve-500
white/8 white/10 sm/7 hidden none full screen px normal middle opacity-50 linear-to-r"""


def project(version, theme="", css=""):
    files = {"package.json": json.dumps({"devDependencies": {"tailwindcss": f"^{version}.1.0"}})}
    if version == 4:
        return files | {"app.css": f'@import "tailwindcss"; {css} {theme}'}
    config = f"module.exports = {theme or '{ content: [] }'}"
    return files | {"tailwind.config.js": config, "app.css": f"{css} @tailwind utilities;"}


def every_section(version):
    """A theme with a key of its own in each section, so that none stands in for another."""
    if version == 4:
        keys = (f"--{name}-k{n}: 1px;" for n, name in enumerate(NAMESPACES.split()))
        return f"@theme {{ {' '.join(keys)} --color-brand: red; }}"
    sections = {name: {str(2000 + n): "1px"} for n, name in enumerate(SECTIONS.split())}
    sections["colors"]["brand"] = "red"
    return json.dumps({"theme": {"extend": sections}})


def reported(classes, files):
    source = "".join(f'<i class="{name}"></i>' for name in classes)
    return {text for _, text in marked(source, "a.html", "unknown-class", files=files)}


@pytest.mark.parametrize("version", [3, 4])
def test_it_agrees_with_the_compiler(version, node_modules):
    theme = every_section(version)
    tried = [f"{prefix}-{value}" for prefix in FAMILIES for value in VALUES.split()]
    run = subprocess.run(
        ["node", "-e", READ + COMPILERS[version]],
        cwd=node_modules.parent,
        input=json.dumps([theme, tried]),
        capture_output=True,
        text=True,
        check=True,
    )
    listed, silent = json.loads(run.stdout)
    one_shade = [name for name in listed if not re.search(r"[a-z]-([1-46-9]00|9?50)$", name)]
    found = reported({*one_shade, *tried}, project(version, theme))
    assert found - set(silent) == set()
    assert {"bg-primry", "text-brand-500", "border-gray-250", "text-md", "font-primry"} <= found
    assert len(found) > 500


@pytest.mark.parametrize(
    "files",
    [
        project(3, '{ presets: [require("./brand")] }'),
        project(3, '{ plugins: [require("daisyui")] }'),
        project(3, "{ plugins: [({ matchUtilities }) => matchUtilities(mine)] }"),
        project(3, "{ theme: { extend: { colors: makeColors() } } }"),
        project(3, "{ theme: { extend: { colors: { ...makeColors() } } } }"),
        project(3, "{ theme: { extend: { colors: { sea: shades('#036') } } } }"),
        project(3, '{ prefix: "tw-" }'),
        project(3, css='@import "some-kit/kit.css";'),
        project(4, css='@plugin "daisyui";'),
        project(4, css="@utility bg-sea-* { color: blue }"),
        project(4) | {"parts/hero.scss": ".bg-sea { &-500 { color: blue } }"},
        project(4) | {"public/kit.min.css": ".bg-sea-500{color:blue}"},
        {"app.css": "@tailwind utilities;"},
        project(4) | {"app.css": "a { top: 0 }"},
    ],
)
def test_what_cannot_be_read_may_define_it(files):
    assert reported(["bg-sea-500"], files) == set()


def test_a_sheet_that_only_imports_tailwind_has_the_default_theme():
    assert reported(["bg-sky-500", "bg-sea-500"], project(4)) == {"bg-sea-500"}


def test_a_word_that_is_like_a_prefix_is_no_utility():
    files = project(4, css=".item-end { color: red }")
    assert reported(["item-title", "item-end", "order-2", "test-sm", "item"], files) == set()


def test_a_known_plugin_excuses_only_its_own_classes():
    files = project(3, '{ plugins: [require("tailwindcss-animate")] }')
    assert reported(["animate-in", "fill-mode-both", "animate-wiggle"], files) == {"animate-wiggle"}


def test_a_page_that_loads_tailwind_is_judged_by_its_inline_config():
    source = """<script src="https://cdn.tailwindcss.com"></script>
    <script>tailwind.config = { theme: { extend: { colors: { sea: "#036" } } } }</script>
    <p class="bg-sea text-sand">"""
    assert marked(source, "a.html", "unknown-class") == [("unknown-class", "text-sand")]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("hover:bg-primry/50", "bg-primary/50"),
        ("text-primary-500", "text-primary"),
        ("bg-grey-100", "bg-gray-100"),
        ("bg-gray-750", "bg-gray-800"),
        ("w-18", "w-20"),
        ("bg-white/8", "bg-white/10"),
        ("text-md", "text-base"),
        ("item-center", "items-center"),
        ("md:grid-col-3", "grid-cols-3"),
        ("roudned-lg", "rounded-lg"),
        ("boder-gray-200/50", "border-gray-200/50"),
        ("z-60", None),
        ("bg-sand", None),
    ],
)
def test_did_you_mean(written, meant):
    files = project(3, '{ theme: { extend: { colors: { primary: "#036" } } } }')
    (found,) = findings(f'<p class="{written}">', "a.html", "unknown-class", files)
    assert found.message.partition("; did you mean ")[2] == (f"{meant}?" if meant else "")
    assert found.edit is None  # never a safe fix
