"""Both sides of each numeric limit in the quality rules."""

from tests.support.thresholds import as_test, characters, css, nested, threshold

PASSAGE = characters(200)
TIGHT = '<p style="«line-height: 1»">%s</p>'
LAZY = '<img src="a.jpg" «loading="lazy"» %s>'
HERO = f'<div class="hero">{LAZY}</div>'

test_running_text = as_test(
    css("tight-leading", "ratio", "p { «line-height: %s» }", [1.24, "1.24em"], [1.25, "1.25em"]),
    css("tight-leading", "pixels", "p { font-size: 16px; «line-height: %spx» }", [19.9], [20]),
    css("tight-leading", "text size", "p { font-size: %spx; «line-height: 1» }", [21.9], [22]),
    css(
        "tight-leading",
        "selectors of a reset",
        lambda n: ", ".join(["p", "ul", "ol", "dl", "pre"][:n]) + " { «line-height: 1» }",
        [4],
        [5],
    ),
    threshold("tight-leading", "characters", lambda n: TIGHT % characters(n), [100], [99]),
    threshold(
        "tight-leading",
        "longest run of text",
        lambda n: TIGHT % "<br>".join([characters(n)] * 3),
        [41],
        [40],
    ),
    threshold(
        "tight-leading",
        "inherited text size",
        f'<div style="font-size: %spx">{TIGHT % PASSAGE}</div>',
        [21.9],
        [22],
    ),
    threshold(
        "tight-leading",
        "wrappers under a display size",
        lambda n: f'<div style="font-size: 40px">{nested(n, TIGHT % PASSAGE)}</div>',
        [5],
        [4],
    ),
    css(
        "wide-tracking-body",
        "spacing",
        "p { «letter-spacing: %s» }",
        ["0.051em", "0.81px"],
        ["0.05em", "0.8px"],
    ),
    css("wide-tracking-body", "size", "p { font-size: %spx; «letter-spacing: 1px» }", [19], [20]),
    css("thin-body-weight", "weight", "p { «font-weight: %s» }", [200], [201, "normal"]),
    css("thin-body-weight", "small", "p { font-size: 14px; «font-weight: %s» }", [300], [301]),
    css("thin-body-weight", "size", "p { font-size: %spx; «font-weight: 300» }", [15.9], [16]),
    css("long-measure", "rule", "p { «max-width: %s» }", ["120ch", "960px"], ["119ch", "959px"]),
    css("long-measure", "size", "p { font-size: %spx; «max-width: 1200px» }", [20], [20.1]),
    threshold(
        "long-measure",
        "element",
        f'<p style="«max-width: %s»">{PASSAGE}</p>',
        ["121ch", "961px"],
        ["120ch", "960px"],
    ),
    threshold(
        "long-measure",
        "characters",
        lambda n: f'<p style="«max-width: 200ch»">{characters(n)}</p>',
        [180],
        [179],
    ),
)

test_sizing = as_test(
    css("fixed-text-height", "height", ".card p { «height: %spx» }", [16], [15.9]),
    threshold(
        "fixed-text-height",
        "characters",
        lambda n: f'<p style="«height: 48px»">{characters(n)}</p>',
        [60],
        [59],
    ),
    css("z-index-escalation", "layer", ".a { «z-index: %s» }", [9999, 10_000], [9998, -9999]),
    css("viewport-height-mobile", "height", ".a { «height: %svh»; top: 100vh }", [100], [99]),
    css("viewport-width-overflow", "width", ".a { «width: %svw»; left: 100vw }", [100], [99]),
    css(
        "slow-transition",
        "milliseconds",
        ".btn { «transition: color %sms» }",
        [501, 59_999],
        [500, 60_000],
    ),
)

test_lazy_hero_image = as_test(
    threshold("lazy-hero-image", "width", HERO % 'width="%s"', [200], [199]),
    threshold("lazy-hero-image", "CSS width", HERO % 'style="width: %spx"', [200], [1, 199]),
    threshold(
        "lazy-hero-image",
        "wrappers under the hero",
        lambda n: f'<div class="hero">{nested(n, LAZY % "")}</div>',
        [4],
        [5],
    ),
    threshold(
        "lazy-hero-image",
        "wrappers under a logo",
        lambda n: f'<div class="hero"><div class="logo">{nested(n, LAZY % "")}</div></div>',
        [2],
        [1],
    ),
    threshold(
        "lazy-hero-image",
        "other elements in the section",
        lambda n: f"<section><h1>Ferries</h1>{LAZY % ''}{'<hr>' * n}</section>",
        [57],
        [58],
    ),
)
