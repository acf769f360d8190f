"""What we resolve is what Chromium computes, from plain CSS and from Tailwind's own compiler."""

import html
import random
import subprocess

import pytest

from uxhooks.color import distance, parse_color
from uxhooks.lint.styles.schemes import Scheme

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
    """Rules in layers and media queries, with variables that elements and a theme redefine."""
    simple = "div p a .a .b .c div.a .a.b #n1 * [data-k] [data-k=x] :is(.a,#n2) :where(.b) :not(.c)"
    states = ["", "", "", "", ":hover", ":first-child", ":nth-child(2n)", ":last-of-type"]

    def selector():
        parts = rng.choices(simple.split(), k=rng.randint(1, 2))
        text = rng.choice([" ", " ", " > ", " + "]).join(parts) + rng.choice(states)
        return rng.choice(["", "", "", "", "", ".dark "]) + text

    def color():
        plain = f"#{rng.randrange(1 << 24):06x}"
        return rng.choice([plain, plain, f"{plain}80", f"light-dark({plain}, tan)"])

    def declaration():
        name = rng.choice(["color", "color", "background", "background-color", "--ink"])
        others = [] if name == "--ink" else ["var(--ink)", "var(--soft)", "var(--none, plum)"]
        value = rng.choice([color(), color(), *others, "inherit" if name == "color" else color()])
        return f"{name}: {value}{rng.choice(['', '', '', '', ' !important'])}"

    def rule():
        around = ["@layer one", "@layer two", "@layer two.inner", "@media (max-width: 600px)"]
        around += ["@media (prefers-color-scheme: dark)", "", "", ""]
        text, outer = f"{selector()} {{ {declaration()} }}", rng.choice(around)
        return f"{outer} {{ {text} }}" if outer else text

    markup = "text"
    for depth in range(4):
        tag = "div" if depth else rng.choice(["p", "a", "button"])
        extra = rng.choice(["", "", ' data-k="x"', ' data-k="y"', f' style="{declaration()}"'])
        classes = " ".join(rng.sample("abc", rng.randint(0, 2)))
        markup = f'<{tag} id="n{depth}" href="/" class="{classes}"{extra}>{markup}</{tag}>'
        markup = rng.choice(["", '<div class="b"></div>']) + markup
    scheme = rng.choice(["normal", "light dark", "dark"])
    return f"""<!doctype html><html class="{rng.choice(["", "dark"])}"><style>
    {rng.choice(["", "@layer two, one;"])}
    :root {{ --ink: teal; --soft: var(--ink); color-scheme: {scheme} }} .dark {{ --ink: gold }}
    {" ".join(rule() for _ in range(16))}</style><body>{markup}</body></html>"""


PAINTED = """() => {
  const text = document.getElementById("n0"), fills = [], probe = document.createElement("meta");
  for (let each = text; each; each = each.parentElement)
    fills.push(getComputedStyle(each).backgroundColor);
  const color = getComputedStyle(text).color;
  probe.style.setProperty("color", "Canvas", "important");
  document.head.append(probe);
  return [color, getComputedStyle(probe).color, ...fills.reverse()];
}"""


@pytest.mark.parametrize("prefers", ["light", "dark"])
def test_text_and_background_colours(page, contrast_of, prefers):
    rng, compared = random.Random(prefers), 0
    page.emulate_media(color_scheme=prefers)
    for _ in range(60):
        source = random_page(rng)
        contrast, document = contrast_of(source)
        scheme = Scheme(prefers_dark=prefers == "dark")
        if ours := contrast.colors(document.elements[-1], scheme):
            page.set_content(source)
            text, background, *fills = map(parse_color, page.evaluate(PAINTED))
            for fill in fills:
                background = fill.over(background)
            assert distance(ours.background, background) < 0.005, source
            assert distance(ours.text, text.over(background)) < 0.005, source
            compared += 1
    assert compared > 50
