"""Rules of craft: look-alikes, the same fault in CSS and in classes, and the fixes."""

import pytest

from tests.support.lint import fired, fixed, marked

TAILWIND = {"app.css": '@import "tailwindcss";'}
SENTENCE = "The ferry leaves the north pier every hour from seven, and takes about forty minutes. "
PASSAGE = SENTENCE * 3


@pytest.mark.parametrize(
    ("rule", "name", "source"),
    [
        ("layout-animation", "a.css", ".dot { position: absolute; transition: left 0.2s; }"),
        ("layout-animation", "a.css", "@keyframes accordion-down { from { height: 0; } }"),
        ("layout-animation", "a.css", ".a { transition: border-width 0.2s, stroke-width 1s; }"),
        ("slow-transition", "a.html", '<img class="transition duration-700 hover:scale-105">'),
        ("slow-transition", "a.css", "input:-webkit-autofill { transition: color 5000s; }"),
        ("tight-leading", "a.css", "body { line-height: 1; } html { line-height: 1.15; }"),
        ("tight-leading", "a.html", f'<p class="text-4xl leading-none">{PASSAGE}</p>'),
        ("tight-leading", "a.html", '<p class="text-sm leading-none">Oda Berg</p>'),
        (
            "long-measure",
            "a.html",
            f'<div class="max-w-7xl grid grid-cols-2"><p>{PASSAGE}</p></div>',
        ),
        ("long-measure", "a.vue", f'<template><p class="text-sm">{PASSAGE}</p></template>'),
        ("justified-text", "a.css", ".text-justify { text-align: justify; }"),
        (
            "justified-text",
            "a.html",
            '<div class="hyphens-auto"><p class="text-justify">a</p></div>',
        ),
        ("caps-body", "a.css", ".eyebrow p { text-transform: uppercase; }"),
        ("thin-body-weight", "a.html", f'<p class="text-xl font-light">{PASSAGE}</p>'),
        ("viewport-height-mobile", "a.html", '<div class="min-h-screen lg:h-screen">a</div>'),
        ("viewport-height-mobile", "a.css", "@media (min-width: 1024px) { .a { height: 100vh; } }"),
        ("viewport-width-overflow", "a.html", '<div class="w-screen max-w-md">a</div>'),
        ("viewport-width-overflow", "a.css", "body { overflow-x: clip; } .a { width: 100vw; }"),
        ("fixed-text-height", "a.html", f'<p class="h-12 line-clamp-2">{PASSAGE}</p>'),
        ("fixed-text-height", "a.html", '<button class="h-10">Save</button>'),
        ("z-index-escalation", "a.scss", "$top: 99999; .a { z-index: $top; }"),
        ("image-dimensions", "a.html", '<img class="h-8 w-auto" src="a.png">'),
        (
            "image-dimensions",
            "a.html",
            '<p class="aspect-[4/3]"><img class="w-full" src="a.png"></p>',
        ),
        (
            "image-dimensions",
            "a.tsx",
            'const A = (p) => <img className="w-full" src="a" {...p} />;',
        ),
        ("image-dimensions", "a.blade.php", '<img class="cover" src="a.png">'),
        (
            "lazy-hero-image",
            "a.html",
            '<p class="hero"><img src="a"><img src="b" loading="lazy"></p>',
        ),
        ("font-display", "a.css", '@font-face { font-family: "Icons"; src: url(i.woff2); }'),
        ("font-display", "a.css", '@font-face { font-family: Fallback; src: local("Arial"); }'),
        ("blocking-css-import", "a.scss", '@import "tokens"; // @import url(//a.test/a.css);'),
        ("obsolete-markup", "a.html", '<table cellpadding="0" bgcolor="#fff"></table>'),
    ],
)
def test_look_alikes_stay_quiet(rule, name, source):
    assert marked(source, name, rule, files=TAILWIND) == []


@pytest.mark.parametrize(
    ("rule", "classes", "declaration"),
    [
        ("layout-animation", "transition-[width]", "transition: width 1s"),
        ("tight-leading", "leading-none", "line-height: 100%"),
        ("long-measure", "max-w-7xl", "max-width: 140ch"),
        ("justified-text", "text-justify", "text-align: justify"),
        ("caps-body", "uppercase", "text-transform: uppercase"),
        ("wide-tracking-body", "tracking-widest", "letter-spacing: 2px"),
        ("thin-body-weight", "font-thin", "font-weight: 100"),
        ("viewport-height-mobile", "h-screen", "height: 100vh"),
        ("viewport-width-overflow", "w-screen", "width: 100vw"),
        ("fixed-text-height", "h-24", "height: 6rem"),
        ("z-index-escalation", "z-[9999]", "z-index: 2147483647"),
    ],
)
def test_a_class_and_a_declaration_are_the_same_finding(rule, classes, declaration):
    paragraphs = f"<p>{PASSAGE}</p><p>{PASSAGE}</p>"
    by_class = f'const A = () => <div className="{classes}">{paragraphs}</div>;'
    by_style = f'<div style="{declaration}">{paragraphs}</div>'
    assert marked(by_class, "a.tsx", rule, files=TAILWIND) == [(rule, classes)]
    assert marked(by_style, "a.html", rule) == [(rule, declaration)]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.css", ".a {\n  height: 100vh;\n}", ".a {\n  height: 100vh;\n  height: 100dvh;\n}"),
        ("a.css", ".a { height: 100vh }", ".a { height: 100vh; height: 100dvh }"),
        (
            "a.css",
            "@font-face {\r\n\tsrc: url(a);\r\n\tfont-family: A;\r\n}",
            "@font-face {\r\n\tfont-display: swap;\r\n\tsrc: url(a);\r\n\tfont-family: A;\r\n}",
        ),
        (
            "a.html",
            '<link href="https://fonts.googleapis.com/css2?family=Lora:wght@400;700">',
            '<link href="https://fonts.googleapis.com/css2?family=Lora:wght@400;700&display=swap">',
        ),
        (
            "a.html",
            '<img alt="" fetchpriority="high" loading="lazy">',
            '<img alt="" fetchpriority="high" loading="eager">',
        ),
    ],
)
def test_fixes_keep_the_meaning(name, before, after):
    assert fixed(before, name) == after


def test_a_font_url_with_a_space_is_reported_but_not_edited():
    source = '<link href="https://fonts.googleapis.com/css2?family=Open Sans">'
    assert "font-display" in fired(source)
    assert fixed(source) == source


def test_a_style_object_is_not_given_a_second_key():
    source = 'const A = () => <main style={{ height: "100vh" }}>a</main>;'
    assert "viewport-height-mobile" in fired(source, "a.tsx")
    assert fixed(source, "a.tsx") == source
