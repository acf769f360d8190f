"""The one tell that blocks by itself: the same finding in every syntax, and only when sure."""

import pytest

from tests.support.lint import marked
from tests.support.marks import assert_fires, assert_quiet

RULE = "purple-blue-gradient"
CLASSES = "bg-gradient-to-r from-purple-600 to-blue-500"
GRADIENT = "linear-gradient(90deg, #9333ea, #3b82f6)"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", f'<p style="«background: {GRADIENT}»">'),
        ("a.html", f'<style>.a {{ «background: {GRADIENT}» }}</style><p class="a"><p class="a">'),
        ("a.html", f'<p class="«{CLASSES}» hover:from-purple-700 dark:to-blue-400">'),
        ("a.html", '<p class="«bg-linear-45/oklch from-sky-500 via-indigo-500 to-violet-500/50»">'),
        ("a.html", '<p class="«bg-[linear-gradient(90deg,#9333ea,rgb(59_130_246))]»">'),
        ("a.css", "a { «background: -webkit-linear-gradient(left, BLUE, Purple)» }"),
        ("a.css", "a { «background: radial-gradient(hsl(270 80% 55%), oklch(0.6 0.2 255))» }"),
        ("a.css", f":root {{ --g: {GRADIENT} }} a {{ «background: var(--g)» }}"),
        ("a.css", f":root {{ «--g: {GRADIENT}» }}"),
        ("a.css", f"a {{ @apply «{CLASSES}»; }}"),
        ("a.scss", "$a: #9333ea; a { b { «background: linear-gradient($a, rgba(blue, .8))» } }"),
        ("a.tsx", f"const A = styled.div`«background: {GRADIENT}»;`"),
        ("a.tsx", f'const A = () => <p style={{{{ «backgroundImage: "{GRADIENT}"» }}}} />'),
        ("a.tsx", f'const a = cva("p-2", {{ variants: {{ tone: {{ loud: "«{CLASSES}»" }} }} }})'),
        ("a.tsx", 'const A = () => <Tile tint="«from-purple-600 to-blue-500»" />'),
        ("a.vue", f"<template><p :class=\"{{ '«{CLASSES}»': on }}\" /></template>"),
        ("a.svelte", f'<p class="«{CLASSES}» {{extra}}"></p>'),
        ("a.astro", f'---\n---\n<p class="«{CLASSES}»"></p>'),
        ("a.blade.php", f'@if ($a) <p class="«{CLASSES}»"></p> @endif'),
    ],
)
def test_fires_once(name, source):
    assert_fires(RULE, source, name)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", '<p class="bg-gradient-to-r from-blue-50 to-purple-50">'),
        ("a.html", '<p class="bg-gradient-to-r from-purple-500 to-pink-500">'),
        ("a.html", '<p class="bg-gradient-to-r from-purple-400 to-purple-900">'),
        ("a.html", '<p class="bg-gradient-to-r from-blue-500 to-indigo-600">'),
        ("a.html", '<p class="from-purple-600 to-blue-500">'),
        ("a.html", f'<!-- <p class="{CLASSES}"> --><code>{GRADIENT}</code>'),
        ("a.css", "a { background: linear-gradient(red, yellow, lime, blue, magenta) }"),
        ("a.css", "a { background: linear-gradient(var(--from), var(--to)) }"),
        ("a.css", "a { background: linear-gradient(purple, red), linear-gradient(blue, teal) }"),
        ("a.css", f"a {{ mask-image: {GRADIENT} }}"),
        (
            "a.tsx",
            "const A = ({ on }) => <p className={cn('bg-gradient-to-r', "
            "on ? 'from-purple-500 to-pink-500' : 'from-cyan-500 to-blue-500')} />",
        ),
    ],
)
def test_look_alikes_stay_quiet(name, source):
    assert marked(source, name, RULE) == []


def test_span_covers_the_gradient_classes():
    assert marked(f'<p class="p-4 {CLASSES} text-white">', "a.html", RULE) == [(RULE, CLASSES)]


def test_theme_decides():
    source = '<p class="«bg-linear-to-r from-primary to-accent»">'
    theme = "@theme { --color-primary: %s; --color-accent: #2563eb; }"
    assert_fires(RULE, source, files={"app.css": theme % "#7c3aed"})
    assert_quiet(RULE, source, files={"app.css": theme % "#0d9488"})


def test_brand_colours_are_not_a_tell():
    config = {".ux/config.toml": '[brand]\ncolors = ["#9333ea", "#3b82f6"]\n'}
    assert marked(f'<p class="{CLASSES}">', "a.html", RULE, files=config) == []
