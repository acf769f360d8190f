"""Both sides of each numeric limit in the design-system rules."""

from tests.support.thresholds import as_test, css


def master(text):
    return {".ux/design-system/MASTER.md": text}


def forbidding(what):
    return master(f"## Forbidden\n\n- no {what}\n")


GREY = master("| Colour | Light | Dark |\n| --- | --- | --- |\n| primary | #808080 | #808080 |\n")
SPACE = master("| Space | Value |\n| --- | --- |\n| 2 | 8px |\n| 4 | 16px |\n")
RADIUS = master("| Radius | Value |\n| --- | --- |\n| md | 6px |\n")
PADDING = ".a { padding: «%spx» }"

test_tokens = as_test(
    # One step of grey is 0.0034 in OKLab, and the tolerance is 0.004.
    css("off-system-color", "distance", ".a { color: «%s» }", ["#828282"], ["#818181"], GREY),
    css("token-as-literal", "distance", ".a { color: «%s» }", ["#818181"], ["#828282"], GREY),
    css("off-system-color", "alpha", ".a { color: «rgb(200 0 0 / %s)» }", [0.01], [0], GREY),
    css("off-system-spacing", "distance", PADDING, [7.73, 8.27], [7.75, 8.25], SPACE),
    css("off-system-spacing", "hairline", PADDING, [-2.1, 2.1], [-2, 2], SPACE),
    css("off-system-spacing", "beyond the scale", PADDING, [15], [17], SPACE),
    css("off-system-radius", "radius", ".a { border-radius: «%spx» }", [2.1, 98], [2, 99], RADIUS),
    css(
        "token-as-literal",
        "length",
        ":root { --space-2: 8px } " + PADDING,
        [8],
        [7.9, 8.1],
        SPACE,
    ),
    css(
        "physical-direction",
        "centring",
        ".a { «left: %s%» }",
        [49, 51],
        [50],
        master("---\ndirection: rtl\n---\n"),
    ),
)

test_bans = as_test(
    css(
        "forbidden-by-brief",
        "chroma",
        ".a { «color: oklch(0.6 %s 305)» }",
        [0.063],
        [0.057],
        forbidding("purple"),
    ),
    css(
        "forbidden-by-brief",
        "alpha",
        ".a { «color: rgb(147 51 234 / %s)» }",
        [0.1],
        [0.09],
        forbidding("purple"),
    ),
    css(
        "forbidden-by-brief",
        "chroma of a scrim",
        ".a { «background: linear-gradient(oklch(0.6 %s 305), transparent)» }",
        [0.063],
        [0.057],
        forbidding("gradients"),
    ),
    css(
        "forbidden-by-brief",
        "radius",
        ".a { «border-radius: %spx» }",
        [2.1, 98],
        [2, 99],
        forbidding("rounded corners"),
    ),
    css(
        "forbidden-by-brief",
        "blur",
        ".a { «backdrop-filter: blur(%spx)» }",
        [0.5],
        [0],
        forbidding("glassmorphism"),
    ),
    css(
        "forbidden-by-brief",
        "shadow",
        ".a { «box-shadow: %s 1px #000» }",
        ["1px 0 0", "0 1px 0", "0 0 1px"],
        ["0 0 0"],
        forbidding("shadows"),
    ),
)
