"""Both sides of each numeric limit in the accessibility rules."""

from tests.support.thresholds import as_test, css, threshold

GREY = '<p style="«color: %s»; background: #fff; font-size: 16px">Open daily</p>'
# 3.54:1, which is enough for large text only.
MID_GREY = '<p style="«color: #888»; background: #fff; %s">Open daily</p>'
VIEWPORT = '<meta name="viewport" content="width=device-width, «%s»">'
ROW = "<tr><td>Rye</td><td>4.20</td></tr>"

test_sizes = as_test(
    css("tiny-text", "size", ".terms { «font-size: %spx» }", [4, 10.9], [3.9, 11]),
    threshold("tiny-text", "class", '<p class="«%s»">Terms</p>', ["text-[10px]"], ["text-xs"]),
    threshold(
        "tiny-target",
        "width",
        '«<button style="width: %spx; height: 16px">»A</button>',
        [1.1, 23.9],
        [1, 24],
    ),
    css("tiny-target", "height", ".btn { «width: 16px»; height: %spx }", [1.1, 23.9], [1, 24]),
    css("tiny-target", "padding", ".btn { «width: 9px»; height: 9px; padding: %spx }", [0], [1]),
)

test_contrast = as_test(
    threshold("text-contrast", "4.5:1", GREY, ["#777"], ["#767676"]),
    threshold("text-contrast", "3:1", GREY.replace("16px", "24px"), ["#959595"], ["#949494"]),
    threshold("text-contrast", "hidden text", GREY, ["#fefefe"], ["#fff"]),
    threshold("text-contrast", "large", MID_GREY.replace("%s", "font-size: %spx"), [23.9], [24]),
    threshold(
        "text-contrast",
        "large bold",
        MID_GREY.replace("%s", "font-weight: bold; font-size: %spx"),
        [18.65],
        [18.66],
    ),
    threshold(
        "text-contrast",
        "weight",
        MID_GREY.replace("%s", "font-size: 20px; font-weight: %s"),
        [100, 600],
        [700],
    ),
    threshold(
        "text-contrast",
        "letters",
        '<p style="«color: #aaa»; background: #fff">%s</p>',
        ["Go"],
        ["G"],
    ),
    css(
        "text-contrast",
        "size in a stylesheet",
        ".a { «color: #888»; background: #fff; font-size: %spx }",
        [18.65],
        [18.66],
    ),
    css(
        "text-contrast",
        "unknown size",
        ".a { «color: %s»; background: #fff }",
        ["#959595"],
        ["#949494"],
    ),
    css(
        "text-contrast",
        "divider height",
        ".a { «color: #aaa»; background: #fff; height: %spx }",
        [0, 8],
        [0.5, 7.9],
    ),
    css(
        "text-contrast",
        "background alpha",
        ".a { «color: #aaa»; background: rgb(255 255 255 / %s) }",
        [1],
        [0.99],
    ),
    css(
        "text-contrast",
        "text alpha",
        ".a { «color: rgb(0 0 0 / %s)»; background: #fff }",
        [0.05],
        [0],
    ),
)

test_page = as_test(
    threshold("viewport-zoom", "maximum", VIEWPORT % "maximum-scale=%s", [0, 1.99], [-0.1, 2]),
    threshold("viewport-zoom", "scalable", VIEWPORT % "user-scalable=%s", [-0.9, 0.9], [-1, 1]),
    threshold(
        "meta-refresh",
        "seconds",
        '«<meta http-equiv="refresh" content="%s">»',
        [1, 72_000],
        [0, 72_001],
    ),
    threshold("positive-tabindex", "index", '<a href="/" «tabindex="%s"»>A</a>', [1, 10], [-1, 0]),
    threshold(
        "hidden-focusable",
        "tabindex",
        '<p aria-hidden="true">«<a href="/" tabindex="%s">»A</a></p>',
        [0],
        [-1],
    ),
)

test_structure = as_test(
    threshold("heading-skip", "level", "<h2>Bread</h2>«<h%s>»Rye</h%s>", [4, 6], [1, 3]),
    threshold("table-headers", "rows", lambda n: f"«<table>»{ROW * n}</table>", [2], [1]),
    threshold(
        "table-headers",
        "columns",
        lambda n: "«<table>»" + f"<tr>{'<td>Rye</td>' * n}</tr>" * 2 + "</table>",
        [2],
        [1],
    ),
    threshold(
        "fieldset-legend", "fields", lambda n: f"«<fieldset>»{'<input>' * n}</fieldset>", [2], [1]
    ),
    threshold(
        "label-target",
        "other children of the wrapper",
        lambda n: f'<div><label «for="a"»>A</label><input id="b">{"<hr>" * n}</div>',
        [14],
        [15],
    ),
    threshold(
        "autocomplete-valid",
        "sections",
        lambda n: f'<input autocomplete="«{"section-a " * n}email»">',
        [2],
        [0, 1],
    ),
)
