"""Messages that report a figure or choose their wording get the facts right."""

import pytest

from tests.support.lint import findings
from tests.support.thresholds import characters, words

BUZZWORDS = "robust scalable intuitive seamless innovative effortless"
FONTS = "".join(f"p {{ font-family: {font} }}" for font in ("Lora", "Oswald", "Lato", "Cabin"))

MARKUP = [
    ("image-name", '<img src="a">', "<img> has no alt text"),
    ("image-name", '<div role="img"></div>', 'no name for its role="img"'),
    ("button-name", "<button><svg></svg></button>", "only an icon or image"),
    ("button-name", "<button></button>", "no text"),
    ("hidden-focusable", '<a href="/" aria-hidden="true">A</a>', 'but has aria-hidden="true"'),
    ("hidden-focusable", '<p aria-hidden="true"><a href="/">A</a></p>', "inside a <p>"),
    ("aria-attribute", '<p aria-lable="a">', "did you mean aria-label?"),
    ("aria-value", '<p aria-expanded="no">', 'true, false or undefined, not "no"'),
    ("aria-value", '<p aria-level="a">', "takes a whole number"),
    ("role-valid", '<p role="buton">', "did you mean button?"),
    ("lang-valid", '<html lang="en_GB">', 'write "en-GB"'),
    ("heading-skip", "<h2>A</h2><h4>B</h4>", "<h4> follows <h2>"),
    ("meta-refresh", '<meta http-equiv="refresh" content="30; url=/a">', "after 30 s"),
    (
        "viewport-zoom",
        '<meta name="viewport" content="maximum-scale=1, user-scalable=no">',
        "by maximum-scale=1 and user-scalable=no",
    ),
    ("tiny-target", '<button style="width: 12px; height: 20px">A</button>', "12×20 px"),
    ("buzzword-density", f"<p>{BUZZWORDS} and robust</p>", "7 buzzwords in 8 words"),
    ("buzzword-density", f"<p>{BUZZWORDS}</p>", '"seamless", "innovative"'),
    ("em-dash-density", "<p>you — go — far — now</p>", "3 em dashes"),
    ("oversized-headline", f'<h1 style="font-size: 6rem">{words(4)}</h1>', "96px"),
    ("long-measure", f'<p style="max-width: 1230px">{characters(200)}</p>', "150 characters"),
    ("builder-residue", '<script src="https://bolt.new/badge.js"></script>', "badge script"),
    ("builder-residue", '<img src="https://storage.bolt.army/a.png">', "Bolt's logo"),
]
STYLES = [
    # 4.478:1 is rounded down, so that a failing ratio never reads as 4.5.
    (
        "text-contrast",
        "a { color: #777; background: #fff; font-size: 1rem }",
        "#777777 on #ffffff is 4.47:1, under 4.5:1",
    ),
    ("tiny-text", "a { font-size: 0.6rem }", "9.6 px"),
    ("tight-leading", "p { font-size: 20px; line-height: 22px }", "line height of 1.1"),
    ("wide-tracking-body", "p { letter-spacing: 2px }", "0.12em"),
    ("crushed-tracking", "a { font-size: 50px; letter-spacing: -3px }", "by 0.06em"),
    ("slow-transition", "a { transition: color 0.2s, opacity 0.8s }", "800 ms"),
    ("too-many-fonts", FONTS, "4 typefaces in one file: Lora, Oswald, Lato, Cabin"),
    (
        "purple-blue-gradient",
        "a { background: linear-gradient(#3b82f6, #6366f1, #8b5cf6, #9333ea) }",
        "purple #9333ea and blue #3b82f6",
    ),
    ("rainbow-gradient", "a { background: linear-gradient(red, gold, green, blue) }", "through 4"),
    ("neon-glow", "a { box-shadow: 0 0 30px #22d3ee99 }", "30px glow in #22d3ee"),
    ("radial-spotlight", "a { background: radial-gradient(red, #00f0) }", "#ff0000"),
    (
        "grey-on-color",
        "a { color: #999; background: linear-gradient(#2563eb, #16a34a) }",
        "(#999999) on a coloured fill (#2563eb)",
    ),
]


@pytest.mark.parametrize(
    ("name", "rule", "source", "fact"),
    [*(("a.html", *case) for case in MARKUP), *(("a.css", *case) for case in STYLES)],
)
def test_the_message_states_the_fact(name, rule, source, fact):
    (found,) = findings(source, name, rule)
    assert fact in found.message
