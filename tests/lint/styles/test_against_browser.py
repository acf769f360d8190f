"""What we resolve is what Chromium computes, from plain CSS and from Tailwind's own compiler."""

import html
import random
import subprocess

import pytest

from uxhooks.color import distance, parse_color
from uxhooks.lint.styles.contrast import text_colors

THEME = """@import "tailwindcss";
:root { --brand: 262 83% 58%; }
@theme inline { --color-brand: hsl(var(--brand)); }
@theme { --text-huge: 5rem; --radius-card: 14px; --font-display: "Fraunces", serif; }
"""
CLASSES = """
bg-purple-500 bg-brand bg-brand/40 bg-[#123456] bg-black/[.15] text-slate-400 text-white/70
text-[color:hsl(var(--brand))] text-huge text-7xl text-sm/6 text-[13px] font-display font-black
font-[550] tracking-tighter -tracking-[0.1em] leading-none leading-7 uppercase text-center italic
p-4 px-2.5 -mt-2 ms-3 gap-x-6 w-12 size-3 h-px w-1/3 max-w-3xl min-h-screen h-dvh inset-x-0 z-50
-z-10 z-[999] rounded rounded-card rounded-t-xl rounded-[3px] border border-l-4 border-[3px]
border-t-red-500 blur-3xl blur-[80px] backdrop-blur-md opacity-35 scale-105 -translate-y-1 rotate-12
grid-cols-3 grid-cols-[1fr_2fr] hidden flex-col items-start absolute transition-all duration-300
ease-out animate-pulse bg-clip-text [mask-type:alpha] outline-2 outline-none truncate
""".split()  # noqa: SIM905
COMPILE = """
const fs = require("fs"), base = require.resolve("tailwindcss/index.css");
const loadStylesheet = async () => ({ base: "", content: fs.readFileSync(base, "utf8") });
require("tailwindcss").compile(process.argv[1], { loadStylesheet })
  .then((compiler) => console.log(compiler.build(process.argv.slice(2))));
"""
COMPUTED = "([id, name]) => getComputedStyle(document.getElementById(id)).getPropertyValue(name)"


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()


def test_utilities_match_tailwind_4(page, node_modules, style_of):
    command = ["node", "-e", COMPILE, "--", THEME, *CLASSES]
    css = subprocess.run(
        command, cwd=node_modules.parent, capture_output=True, text=True, check=True
    )
    body, checks = [], []
    for index, name in enumerate(CLASSES):
        ours = style_of(f'<p class="{name}">', files={"app.css": THEME}).declarations
        assert ours, name
        inline = html.escape("".join(f"{found.name}: {found.value};" for found in ours))
        body.append(f'<div><p id="a{index}" class="{name}"></p></div>')
        body.append(f'<div><p id="b{index}" style="{inline}"></p></div>')
        checks += [(name, index, found.name) for found in ours]
    page.set_content(f"<style>{css.stdout}</style>{''.join(body)}")
    for name, index, declared in checks:
        theirs, ours = (page.evaluate(COMPUTED, [f"{side}{index}", declared]) for side in "ab")
        if color := parse_color(theirs):
            assert parse_color(ours) == pytest.approx(color, abs=0.01), name
        else:
            assert ours == theirs, name


def random_page(rng):
    def selector():
        parts = rng.choices(
            ["div", "p", ".a", ".b", ".c", "div.a", ".a.b", "#n1"], k=rng.randint(1, 3)
        )
        return rng.choice([" ", " > "]).join(parts) + rng.choice(["", "", "", ":hover"])

    def declaration():
        value = rng.choice([f"#{rng.randrange(1 << 24):06x}", "var(--ink)", "inherit"])
        return f"color: {value}{rng.choice(['', '', '', ' !important'])}"

    rules = "".join(f"{selector()} {{ {declaration()} }}\n" for _ in range(14))
    markup = "text"
    for depth in range(4):
        tag, classes = "div" if depth else "p", " ".join(rng.sample("abc", rng.randint(0, 2)))
        inline = f' style="{declaration()}"' if rng.random() < 0.15 else ""
        markup = f'<{tag} id="n{depth}" class="{classes}"{inline}>{markup}</{tag}>'
    return f"<html><style>:root {{ --ink: teal }} {rules}</style><body>{markup}</body></html>"


def test_cascade_and_inheritance(page, resolve):
    rng, compared = random.Random(7), 0
    for _ in range(80):
        source = random_page(rng)
        styles = resolve(source)
        if colors := text_colors(styles, styles.document.elements[-1]):
            page.set_content(source + '<div style="position: fixed; inset: 0"></div>')
            theirs = parse_color(page.evaluate(COMPUTED, ["n0", "color"]))
            assert distance(colors.text, theirs) < 0.002, source
            compared += 1
    assert compared > 50
