"""Both sides of each numeric limit in the tells of cards, sections and rows of proof."""

from tests.support.thresholds import (
    as_test,
    characters,
    css,
    mark_first,
    nested,
    threshold,
    tsx,
    words,
)

ICON = "<svg></svg>"
CARD = f"<div>{ICON}<h3>Fast</h3><p>It loads at once.</p></div>"
TILE = f'«<div style="background: tan; border-radius: 8px; %s">»{ICON}</div>'
SIZED_TILE = TILE % "width: 48px"
STRIPE = ".%s { «border-left: %s solid red»; background: tan; padding: %s }"
BOX = '<div style="background: tan; box-shadow: 0 1px 2px #000; %s">'


def grid(cards, columns="repeat(3, 1fr)"):
    return f'«<div style="grid-template-columns: {columns}">»{cards}</div>'


def with_extra(markup):
    return CARD.replace("</div>", f"{markup}</div>")


def in_a_card(style):
    return f'<div class="card">«{BOX % style}»Rye</div></div>'


test_cards = as_test(
    threshold("three-card-grid", "cards", lambda n: grid(CARD * n), [3, 4], [2]),
    threshold("three-card-grid", "columns", grid(CARD * 3, "repeat(%s, 1fr)"), [3], [2, 4]),
    threshold(
        "three-card-grid",
        "1fr columns",
        lambda n: grid(CARD * 3, "1fr" + " 1fr" * (n - 1)),
        [3],
        [2, 4],
    ),
    threshold(
        "three-card-grid",
        "cards that auto-fit",
        lambda n: grid(CARD * n, "repeat(auto-fit, 20rem)"),
        [3, 6],
        [4, 5, 7],
    ),
    threshold(
        "three-card-grid",
        "cards in a flex row",
        lambda n: f'«<div style="display: flex">»{CARD * n}</div>',
        [3],
        [2, 4],
    ),
    threshold(
        "three-card-grid",
        "Bootstrap columns",
        f'«<div class="row">»{CARD * 3}</div>'.replace("<div>", '<div class="col-md-%s">'),
        [4],
        [3, 6],
    ),
    threshold(
        "three-card-grid", "extra nodes", lambda n: grid(with_extra("<hr>" * n) * 3), [74], [75]
    ),
    threshold(
        "three-card-grid",
        "data fields",
        lambda n: grid(with_extra("<b>{{ field }}</b>" * n) * 3),
        [4],
        [5],
        "a.njk",
    ),
    threshold(
        "three-card-grid",
        "blurb",
        grid(CARD.replace("It loads at once.", "%s") * 3),
        ["a b", "fast"],
        ["yes", "4000"],
    ),
    threshold("icon-tile", "width", TILE % "width: %spx" + "<h3>A</h3>", [32, 96], [31, 97]),
    threshold("icon-tile", "padding", TILE % "padding: %spx" + "<h3>A</h3>", [6, 24], [5, 25]),
    threshold(
        "icon-tile",
        "wrappers around the heading",
        lambda n: SIZED_TILE + nested(n, "<h3>A</h3>"),
        [2],
        [3],
    ),
    threshold(
        "icon-tile",
        "wrappers around the tile",
        lambda n: nested(n, SIZED_TILE) + "<h3>A</h3>",
        [2],
        [3],
    ),
    threshold(
        "icon-tile",
        "wrappers under a dialog",
        lambda n: f"<dialog>{nested(n, SIZED_TILE + '<h3>A</h3>')}</dialog>",
        [4],
        [3],
    ),
    threshold(
        "icon-tile",
        "glyphs in the icon",
        lambda n: SIZED_TILE.replace(ICON, "★" * n) + "<h3>A</h3>",
        [1, 7],
        [0, 8],
    ),
    css("side-stripe-card", "width", STRIPE % ("card", "%spx", 0), [3, 12], [2.9, 12.1]),
    css("side-stripe-card", "padding", STRIPE % ("a", "4px", "%spx"), [8], [7.9]),
    css(
        "side-stripe-card",
        "chroma",
        ".card { «border-left: 4px solid oklch(0.7 %s 150)» }",
        [0.082],
        [0, 0.078],
    ),
    threshold(
        "nested-cards",
        "radius",
        in_a_card("padding: 16px; border-radius: %s"),
        ["6px", "39px", "var(--unknown)"],
        ["5px", "40px"],
    ),
    threshold(
        "nested-cards", "padding", in_a_card("border-radius: 8px; padding: %spx"), [16], [15]
    ),
)

PILL = '«<p style="background: tan; border-radius: %spx; padding: %spx">»%s</p>'
NEWS = PILL % (20, 8, "New")
ACTION = '<a href="/a">Go</a>'
EYEBROW = '«<p class="eyebrow">»%s</p><h2>B</h2>'


def centred(size=48, after=ACTION * 2, outer="", depth=0):
    headline = f'«<h1 style="font-size: {size}px">»Ship</h1><p>Now.</p>{after}'
    return f"<div {outer}>{nested(depth, f'<div style=text-align:center>{headline}</div>')}</div>"


def numbered(count=3, after="<h2>A</h2>"):
    labels = ["«01»", "02", "03"][:count]
    return "".join(f"<section><span>{label}</span>{after}</section>" for label in labels)


test_sections = as_test(
    threshold("hero-pill", "headline", NEWS + '<h1 style="font-size: %spx">A</h1>', [30], [1, 29]),
    threshold(
        "hero-pill",
        "headline from data",
        NEWS + '<h1 style="font-size: %spx">{{ title }}</h1>',
        [48],
        [47],
        "a.njk",
    ),
    threshold("hero-pill", "radius", PILL % ("%s", 8, "New") + "<h1>A</h1>", [16], [15]),
    threshold("hero-pill", "padding", PILL % (20, "%s", "New") + "<h1>A</h1>", [1, 24], [0, 25]),
    threshold(
        "hero-pill",
        "characters",
        lambda n: PILL % (20, 8, characters(n)) + "<h1>A</h1>",
        [80],
        [81],
    ),
    threshold("centered-hero", "size", centred, [40], [39]),
    threshold("centered-hero", "size in a hero", centred("%s", outer="class=hero"), [32], [1, 31]),
    threshold("centered-hero", "padding", centred(32, outer="style=padding:%spx"), [80], [79]),
    threshold(
        "centered-hero",
        "wrappers under the hero",
        lambda n: centred(32, outer="class=hero", depth=n),
        [1],
        [2],
    ),
    threshold("centered-hero", "actions", lambda n: centred(after=ACTION * n), [2], [1]),
    threshold(
        "centered-hero",
        "siblings before the actions",
        lambda n: centred(after="<hr>" * n + nested(1, ACTION * 2)),
        [1],
        [2],
    ),
    threshold(
        "centered-hero",
        "elements before the actions",
        lambda n: centred(after=nested(1, "<hr>" * n + ACTION * 2)),
        [28],
        [29],
    ),
    threshold("eyebrow-everywhere", "headings", lambda n: mark_first(EYEBROW % "A", n), [3], [2]),
    threshold(
        "eyebrow-everywhere",
        "labels over four headings",
        lambda n: mark_first(EYEBROW % "A", n) + "<h2>B</h2>" * (4 - n),
        [3],
        [2],
    ),
    threshold("eyebrow-everywhere", "words", lambda n: mark_first(EYEBROW % words(n), 3), [6], [7]),
    threshold(
        "eyebrow-everywhere",
        "children",
        lambda n: mark_first(EYEBROW % ("<b>A</b>" * n), 3),
        [3],
        [4],
    ),
    threshold(
        "eyebrow-everywhere",
        "size of capitals",
        mark_first('«<p style="text-transform: uppercase; font-size: %spx">»A</p><h2>B</h2>', 3),
        [16],
        [17],
    ),
    threshold("numbered-sections", "sections", numbered, [3], [2]),
    threshold(
        "numbered-sections",
        "siblings before the heading",
        lambda n: numbered(after="<hr>" * n + "<h2>A</h2><p>B</p>"),
        [1],
        [2],
    ),
    threshold(
        "numbered-sections",
        "wrappers around the heading",
        lambda n: numbered(after=nested(n, "<h2>A</h2>") + "<p>B</p>"),
        [6],
        [7],
    ),
    tsx(
        "numbered-sections",
        "children of a counter",
        lambda n: f"all.map((x, i) => <div>«<b>»0{{i + 1}}{'<br />' * n}</b><h3>A</h3></div>)",
        [0],
        [1],
    ),
)

FACE = '<img style="border-radius: 50%; margin-left: -8px">'
NAME = "<span>Globex</span>"


def strip(figures=("10K+", "99%", "24/7"), size=24, label="<p>Users</p>", depth=0):
    numbers = (nested(depth, f'<p style="font-size: {size}px">{each}</p>') for each in figures)
    return "«<div>»" + "".join(f"<div>{number}{label}</div>" for number in numbers) + "</div>"


def stack(faces=3, claim="Trusted"):
    return f"<div>«<div>»{FACE * faces}</div><p>{claim}</p></div>"


def logos(names=NAME * 3, lead="Trusted by"):
    return f"<p>{lead}</p>«<div>»{names}</div>"


test_proof = as_test(
    threshold("stat-strip", "figures", lambda n: strip(["10K+"] * n), [3, 6], [2, 7]),
    threshold("stat-strip", "boasts", lambda n: strip(["10K+"] * n + ["17"] * (3 - n)), [2], [1]),
    threshold("stat-strip", "size", strip(size="%s"), [24], [23]),
    threshold("stat-strip", "labels", lambda n: strip(label="<p>Users</p>" * n), [1, 2], [0, 3]),
    threshold("stat-strip", "wrappers around a figure", lambda n: strip(depth=n), [2], [3]),
    threshold(
        "most-popular-tier",
        "characters",
        lambda n: f"<b>«{'Most popular'.ljust(n, '!')}»</b><p>$29</p>",
        [40],
        [41],
    ),
    threshold("avatar-stack", "faces", stack, [3], [2]),
    threshold(
        "avatar-stack",
        "characters beside it",
        lambda n: stack(claim="Trusted " + characters(n - 8)),
        [599],
        [600],
    ),
    threshold("text-logo-cloud", "names", lambda n: logos(NAME * n), [3], [2]),
    threshold(
        "text-logo-cloud",
        "words in a name",
        lambda n: logos(f"<span>{words(n)}</span>" * 3),
        [3],
        [4],
    ),
    threshold(
        "text-logo-cloud",
        "characters in the lead",
        lambda n: logos(lead="Trusted by " + characters(n - 11)),
        [160],
        [161],
    ),
)
