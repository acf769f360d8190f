"""Both sides of each numeric limit in the tells of colour, type and motion."""

from tests.support.thresholds import as_test, characters, css, mark_first, threshold, tsx, words


def gradient(*stops):
    return f".a {{ «background: linear-gradient({', '.join(stops)})» }}"


def hue(degrees, alpha=1):
    """A vivid colour that is inside sRGB at every hue."""
    return f"oklch(0.7 0.11 {degrees} / {alpha})"


RADIAL = ".a { «background: radial-gradient(%s)» }"
LINE = "linear-gradient(#eee %spx, transparent 0)"

test_gradients = as_test(
    css("purple-blue-gradient", "blue", gradient(hue("%s"), hue(320)), [206, 280], [204, 282]),
    css("purple-blue-gradient", "purple", gradient(hue(240), hue("%s")), [285, 331], [283, 333]),
    css("purple-blue-gradient", "hue shift", gradient(hue(278), hue("%s")), [291.6], [290.4]),
    css(
        "purple-blue-gradient",
        "a third hue",
        gradient(hue(240), hue(310), hue("%s")),
        [11, 206],
        [13, 204],
    ),
    css("purple-blue-gradient", "alpha", gradient(hue(240), hue(310, "%s")), [0.095], [0.09]),
    css(
        "purple-blue-gradient",
        "chroma",
        gradient(hue(240), "oklch(0.7 %s 310)"),
        [0.082],
        [0.078],
    ),
    css(
        "rainbow-gradient",
        "hues",
        lambda n: gradient(*map(hue, (30, 190, 300)[:n])),
        [3],
        [2],
    ),
    css("rainbow-gradient", "hue gap", gradient(hue(30), hue("%s"), hue(230)), [60.7], [59.3]),
    css("rainbow-gradient", "sweep", gradient(hue(30), hue(100), hue("%s")), [170.7], [169.3]),
    css("rainbow-gradient", "alpha", gradient(hue(30), hue(150), hue(270, "%s")), [0.2], [0.19]),
    css(
        "rainbow-gradient",
        "stops of a full circle",
        lambda n: gradient(*map(hue, (30, 90, 150, 210, 270, 330)[: n - 1]), hue(30)),
        [6],
        [7],
    ),
    css(
        "gradient-text",
        "text alpha",
        "a { background: linear-gradient(red, tan); «background-clip: text»; "
        "color: rgb(0 0 0 / %s) }",
        [0.99],
        [1],
    ),
    css("grid-backdrop", "line", f".a {{ «background: {LINE}, {LINE}» }}", [0.5, 2.9], [3]),
    css(
        "grid-backdrop",
        "directions",
        lambda n: f".a {{ «background: {', '.join([LINE % 1] * n)}» }}",
        [2],
        [1],
    ),
    css("radial-spotlight", "centre", RADIAL % f"{hue(150, '%s')}, transparent", [0.04], [0.03]),
    css("radial-spotlight", "edge", RADIAL % f"{hue(150)}, {hue(150, '%s')}", [0.01], [0.02]),
    css(
        "radial-spotlight",
        "width",
        ".a { «background: radial-gradient(red, transparent)»; width: %spx }",
        [120],
        [1, 119],
    ),
    css(
        "radial-spotlight",
        "luminance of a grey",
        ".hero { «background: radial-gradient(%s, transparent)» }",
        ["#e8e8e8"],
        ["#e7e7e7"],
    ),
)

SHADOW = ".a { «box-shadow: %s» }"
GLASS = ".a { «backdrop-filter: blur(8px)»; background: #fff8; %s }"
ON_BLUE = ".a { «color: %s»; background: #2563eb }"

test_surfaces = as_test(
    css("neon-glow", "centred blur", SHADOW % "0 0 %spx cyan", [8], [7.9]),
    css("neon-glow", "offset blur", SHADOW % "0 4px %spx cyan", [15], [14.9]),
    css("neon-glow", "offset", SHADOW % "-1px %spx 10px cyan", [-1, 1], [-1.1, 1.1]),
    css("neon-glow", "centred alpha", SHADOW % f"0 0 20px {hue(150, '%s')}", [0.195], [0.19]),
    css("neon-glow", "offset alpha", SHADOW % f"0 4px 20px {hue(150, '%s')}", [0.245], [0.24]),
    css("neon-glow", "lightness", SHADOW % "0 0 20px oklch(%s 0.12 280)", [0.445], [0.435]),
    css(
        "blurred-blob",
        "blur",
        ".a { «filter: blur(%spx)»; position: absolute; background: red }",
        [24],
        [23.9],
    ),
    css(
        "blurred-blob",
        "radius",
        ".a { «filter: blur(40px)»; background: red; border-radius: %s }",
        ["40px", "50%"],
        ["39px", "var(--unknown)"],
    ),
    css(
        "glass-panel",
        "blur",
        ".card { «backdrop-filter: blur(%spx)»; background: #fff8 }",
        [4],
        [3.9],
    ),
    css(
        "glass-panel",
        "alpha",
        ".card { «backdrop-filter: blur(8px)»; background: rgb(255 255 255 / %s) }",
        [0.01, 0.805],
        [0, 0.81],
    ),
    css(
        "glass-panel",
        "mix",
        ".card { «backdrop-filter: blur(8px)»; "
        "background-color: color-mix(in srgb, var(--unknown) %s%, transparent) }",
        [5, 80],
        [81],
    ),
    threshold(
        "glass-panel",
        "class",
        '<p class="border p-4 bg-card/%s «backdrop-blur-md»">A</p>',
        [5, 80],
        [81],
    ),
    css("glass-panel", "radius", GLASS % "padding: 16px; border-radius: %spx", [1, 39], [0, 40]),
    css(
        "glass-panel",
        "padding",
        GLASS % "border-radius: 8px; padding: %s",
        ["16px", "var(--unknown)"],
        ["15px"],
    ),
    css("glass-panel", "border", GLASS % "border: %spx solid", [1], [0]),
    css("default-indigo", "alpha", ":root { «--primary: rgb(99 102 241 / %s)» }", [0.9], [0.89]),
    css("default-indigo", "distance", ":root { «--primary: %s» }", ["#636af1"], ["#636bf1"]),
    css("grey-on-color", "lightness", ON_BLUE % "oklch(%s 0 0)", [0.425, 0.875], [0.415, 0.885]),
    css("grey-on-color", "chroma", ON_BLUE % "oklch(0.7 %s 260)", [0.043], [0.047]),
    css("grey-on-color", "text alpha", ON_BLUE % "rgb(150 150 150 / %s)", [0.91], [0.9]),
    css(
        "grey-on-color",
        "fill alpha",
        ".a { «color: #999»; background: rgb(37 99 235 / %s) }",
        [0.91],
        [0.9],
    ),
    css(
        "grey-on-color",
        "on a deep fill",
        ".a { «color: oklch(%s 0 0)»; background: navy }",
        [0.745],
        [0.755],
    ),
)

HEADLINE = '<h1 style="«font-size: %spx»; font-weight: %s">%s</h1>'
ACCENT = '«<span style="color: red">»%s</span>'
FONTS = ["Lobster", "Oswald", "Lora"]

test_type = as_test(
    threshold("oversized-headline", "bold", HEADLINE % ("%s", 700, words(4)), [72], [71.9]),
    threshold("oversized-headline", "regular", HEADLINE % ("%s", 400, words(4)), [88], [87.9]),
    threshold("oversized-headline", "weight", HEADLINE % (80, "%s", words(4)), [700, 900], [600]),
    threshold("oversized-headline", "three words", HEADLINE % ("%s", 700, words(3)), [96], [95.9]),
    threshold("oversized-headline", "words", lambda n: HEADLINE % (120, 700, words(n)), [3], [2]),
    css("oversized-headline", "rule", "h1 { «font-size: %spx» }", [96], [95.9]),
    css("crushed-tracking", "ems", "h1 { «letter-spacing: %sem» }", [-0.05], [-0.049, 0, 0.06]),
    css(
        "crushed-tracking", "pixels", "h1 { font-size: 40px; «letter-spacing: %spx» }", [-2], [-1.9]
    ),
    threshold(
        "accent-word-headline",
        "size",
        f'<h2 style="font-size: %spx">Go {ACCENT % "far"}</h2>',
        [30],
        [29.9],
    ),
    threshold(
        "accent-word-headline",
        "accented words",
        lambda n: f"<h1>We go {ACCENT % words(n)}</h1>",
        [1, 5],
        [0, 6],
    ),
    threshold(
        "accent-word-headline",
        "words in all",
        lambda n: f"<h1><b>{words(n - 1)}</b>{ACCENT % 'far'}</h1>",
        [2],
        [1],
    ),
    threshold(
        "accent-word-headline",
        "size for <em>",
        '<h1 style="font-size: %spx">Go «<em>»far</em></h1>',
        [48],
        [47.9],
    ),
    threshold(
        "accent-word-headline",
        "words in <em>",
        lambda n: f'<h1 style="font-size: 48px">We go «<em>»{words(n)}</em></h1>',
        [1, 2],
        [0, 3],
    ),
    css(
        "flat-type-scale",
        "h1",
        "p { font-size: 50px } h1 { «font-size: %spx» } h2 { font-size: 50px }",
        [62.9],
        [63],
    ),
    css(
        "flat-type-scale",
        "h2",
        "p { font-size: 50px } h1 { «font-size: 50px» } h2 { font-size: %spx }",
        [62.9],
        [63],
    ),
    threshold(
        "flat-type-scale",
        "default body size",
        '<html><h1 style="«font-size: %spx»">A</h1><h2 style="font-size: 9px">B</h2></html>',
        [20.1],
        [20.2],
    ),
    css(
        "too-many-fonts",
        "families",
        lambda n: (
            "".join(f"p {{ font-family: {font} }}" for font in FONTS[: n - 1])
            + "a { «font-family: Raleway» }"
        ),
        [4],
        [3],
    ),
    tsx(
        "default-display-font",
        "fonts loaded",
        lambda n: (
            f"import {{ {', '.join(['Inter', 'Lora'][:n])} }} from 'next/font/google';\n"
            "const font = «Inter»({}), Page = () => <p />;"
        ),
        [1],
        [2],
    ),
)

LIFT = '<p class="«hover:-translate-y-1»">A</p>'
FADE = '<p «data-aos="fade-up"»>A</p>'
DOT = '<i style="width: 8px; border-radius: 50%; «animation: pulse 1s infinite»"></i>'
SLIDE = ".a { «animation: slide %s linear infinite» } @keyframes slide { to { transform: %s } }"


def with_a_loop(markup, others, items):
    """`others` copies, then one more in a loop over that many items."""
    markup = markup.replace("class=", "className=")
    plain = markup.replace("«", "").replace("»", "")
    return f"<>{mark_first(markup, others)}{{{list(range(items))}.map(() => {plain})}}</>"


test_motion = as_test(
    threshold("hover-lift-everywhere", "places", lambda n: mark_first(LIFT, n), [3], [2]),
    tsx("hover-lift-everywhere", "items in a loop", lambda n: with_a_loop(LIFT, 1, n), [3], [2]),
    css(
        "hover-lift-everywhere",
        "scale",
        "a:hover { «scale: %s» } b:hover { scale: %s } i:hover { scale: %s }",
        [1.01],
        [0.99, 1.0],
    ),
    threshold("entrance-everywhere", "places", lambda n: mark_first(FADE, n), [4], [3]),
    tsx("entrance-everywhere", "items in a loop", lambda n: with_a_loop(FADE, 2, n), [3], [2]),
    tsx("entrance-everywhere", "places beside a loop", lambda n: with_a_loop(FADE, n, 9), [2], [1]),
    css(
        "bounce-easing",
        "start",
        "a { «transition: top 1s cubic-bezier(0, %s, 1, 1)» }",
        [-0.21],
        [-0.2],
    ),
    css(
        "bounce-easing",
        "end",
        "a { «transition: top 1s cubic-bezier(0, 0, 1, %s)» }",
        [1.21],
        [1.2],
    ),
    threshold("pulsing-dot", "size", DOT.replace("8px", "%spx"), [1, 16], [0, 16.1]),
    threshold("pulsing-dot", "radius", DOT.replace("50%", "%spx"), [4], [3.9]),
    threshold("pulsing-dot", "dots in a row", lambda n: f"<p>{DOT * n}</p>", [2, 4], [3]),
    threshold(
        "bouncing-arrow",
        "characters before 'scroll'",
        lambda n: f'<p style="«animation: bounce 1s infinite»">{characters(n)}scroll</p>',
        [34],
        [35],
    ),
    css("marquee", "milliseconds", SLIDE % ("%sms", "translateX(-50%)"), [8000], [7999]),
    css("marquee", "travel", SLIDE % ("9s", "translateX(%s%)"), [-33.3, -50, -100], [-10, 50]),
)
