"""Tells across a page and its stylesheet, in mapped markup, and beside their honest twins."""

from pathlib import Path

import pytest

from tests.support.lint import fired
from tests.support.marks import assert_fires, assert_quiet
from tests.support.thresholds import mark_first

HERE = Path(__file__).parent
PAGE, SHEET = ((HERE / f"landing.{kind}.txt").read_text("utf-8") for kind in ("html", "css"))
IN_MARKUP = {
    *("hero-pill", "centered-hero", "oversized-headline", "accent-word-headline", "avatar-stack"),
    *("stat-strip", "three-card-grid", "icon-tile", "eyebrow-everywhere", "numbered-sections"),
    *("text-logo-cloud", "hover-lift-everywhere", "entrance-everywhere"),
}
IN_STYLESHEET = {
    *("purple-blue-gradient", "default-indigo", "blurred-blob", "neon-glow", "glass-panel"),
    *("side-stripe-card", "default-display-font", "crushed-tracking", "floating-decoration"),
    *("pulsing-dot", "bouncing-arrow", "transition-all"),
}
TELLS = IN_MARKUP | IN_STYLESHEET


def test_each_tell_is_reported_in_the_file_that_causes_it():
    assert fired(PAGE, files={"css/style.css": SHEET}) & TELLS == IN_MARKUP
    assert fired(SHEET, "css/style.css") & TELLS == IN_STYLESHEET


def test_an_embedded_stylesheet_gives_the_same_tells():
    link = '<link rel="stylesheet" href="css/style.css">'
    assert fired(PAGE.replace(link, f"<style>{SHEET}</style>")) & TELLS == TELLS


def component(markup, prelude=""):
    return f"{prelude}\nexport const Page = ({{ items, busy }}) => <>{markup}</>;"


STATS = 'const stats = [{n: "2 000+", l: "Cars"}, {n: "15+", l: "Years"}, {n: "98%", l: "Back"}];'
STRIP = '«<div>»{stats.map((s) => <div><p className="%s md:p-2">{s.n}</p>{s.l}</div>)}</div>'
GRID = '«<div className="grid %s">»{items.map((item) => %s)}</div>'
CARD = "<div><item.icon /><h3>{item.title}</h3><p>{item.text}</p></div>"
DOT = '<span className="size-2 rounded-full bg-red-500 «animate-pulse»" />'
RISING = "<motion.p «initial={{ opacity: 0, y: 20 }}» animate={{ opacity: 1 }} %s>A</motion.p>"
GLASS = '<div className="rounded-xl border bg-white/40 «backdrop-blur-md»">A</div>'


@pytest.mark.parametrize(
    ("rule", "tell", "twin"),
    [
        ("three-card-grid", GRID % ("lg:grid-cols-3", CARD), GRID % ("lg:grid-cols-2", CARD)),
        (
            "three-card-grid",
            GRID % ("md:grid-cols-3", '<Feature icon={item.icon} title="A" description="B" />'),
            GRID % ("md:grid-cols-3", '<Panel icon={item.icon} title="A"><Chart /></Panel>'),
        ),
        (
            "stat-strip",
            STRIP % "text-4xl",
            STRIP % "text-sm",
        ),
        ("pulsing-dot", f"<p>{DOT} Live</p>", f"<p>{{busy && {DOT}}} Live</p>"),
        ("entrance-everywhere", mark_first(RISING % "", 4), RISING % "exit={{ opacity: 0 }}" * 4),
        (
            "entrance-everywhere",
            mark_first('<p className="«js-reveal»" />', 4),
            '<p className="fade" />' * 4,
        ),
        ("glass-panel", GLASS, f'<div className="fixed inset-0">{GLASS}</div>'),
        (
            "numbered-sections",
            "{items.map((item, i) => <div>«<span>»0{i + 1}</span><h3>{item.title}</h3></div>)}",
            "{items.map((item, i) => <div><span>0{i + 1}</span><p>{item.title}</p></div>)}",
        ),
        (
            "floating-decoration",
            '<motion.div className="absolute md:p-2" «animate={{ y: [0, -9, 0] }}» '
            "transition={{ repeat: Infinity }} />",
            '<motion.div className="absolute md:p-2" animate={{ y: [0, -9, 0] }} />',
        ),
    ],
)
def test_tell_and_twin(rule, tell, twin):
    assert_fires(rule, component(tell, STATS), "Page.tsx")
    assert_quiet(rule, component(twin, STATS), "Page.tsx")


def test_separate_components_are_not_neighbours():
    source = "const A = () => <Badge>New</Badge>;\nconst B = () => <h1>Your open orders</h1>;"
    assert "hero-pill" not in fired(source, "Page.tsx")


def test_declared_colours_and_fonts_are_not_tells():
    source = '<h1 style="font-family: Inter">A</h1><button class="bg-indigo-600">Save</button>'
    config = {".ux/config.toml": '[brand]\ncolors = ["#4f46e5"]\nfonts = ["Inter"]\n'}
    assert fired(source) & TELLS == {"default-indigo", "default-display-font"}
    assert fired(source, files=config) & TELLS == set()


def test_a_hover_lift_counts_each_element_however_it_is_written():
    sheet = "<style>.card:hover { «translate: 0 -4px» }</style>"
    by_rule, by_class = '<p class="card">A</p>', '<p class="«hover:-translate-y-1»">A</p>'
    assert_fires("hover-lift-everywhere", sheet + by_rule * 3)
    assert_fires("hover-lift-everywhere", mark_first(by_class, 3))
    assert_quiet("hover-lift-everywhere", sheet + by_rule * 2)
    assert_quiet("hover-lift-everywhere", by_class * 2)
