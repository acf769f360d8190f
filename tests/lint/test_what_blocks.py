"""Real faults that do little harm are reported without blocking, and samples say how to leave."""

import re

import pytest

from tests.support.lint import findings
from uxhooks.lint.scan import lint_paths
from uxhooks.project import find_project
from uxhooks.workflows.linting import lint_staged

PAIR = ".note {{ color: {}; background: #fff; font-size: 14px }}"
ICON = '<svg role="img"><path d="M0 0h8"/></svg>'
FORM = "<form><p>Port</p>{}</form>"
BIG = '<p style="color: {}; background: #fff; font-size: 48px">{}</p>'
FAINT = '<html><style>p {{ color: #aaa }}</style><p class="{}">search</p></html>'
AROUND = "<html><style>p {{ color: #aaa }}</style><body><{0}><p>Tides</p></{0}></body></html>"
SKELETON = '<template><h2><div class="{}"></div></h2></template>'
EMBED = '<html><style>p {{ color: #aaa }}</style><div class="{}"><div><div><p>View post</p></html>'
WASH = ".a {{ background: linear-gradient(rgb(147 51 234 / {0}), rgb(59 130 246 / {0})) }}"
BODY = "body { color: #222; background: #567 }"
FRAME = '<iframe src="/a" style="position: absolute; left: {}px"></iframe>'
REFRESH = '<html><meta http-equiv="refresh" content="{}; url=/a"></html>'
RULE = "{} {{ color: #fff; background: #0bd }}"
FAB = ".fab { width: 40px; height: 40px }"
PORTS = FORM.format('<select><option value="{}">Any port</option></select>')
GROUP = "<fieldset><legend>Port</legend><input>{}</fieldset>"
MUI = 'import {{ Select }} from "@mui/material"; export const A = () => <form><Select {} /></form>'
TELLS = """
.a { transition: all 1s }
.b { transition: top 1s cubic-bezier(0.3, 1.6, 0.6, 1) }
.c { box-shadow: 0 0 30px rgba(34, 211, 238, 0.6) }
"""
MOTION = TELLS.partition(".c")[0] + "".join(
    f".{name}:hover {{ transform: translateY(-4px) }}" for name in ("card", "tile", "plan", "post")
)


@pytest.mark.parametrize(
    ("rule", "name", "minor", "serious"),
    [
        ("text-contrast", "a.css", PAIR.format("#7f7f7f"), PAIR.format("#808080")),
        (
            "text-contrast",
            "a.html",
            '<p style="color: #7f7f7f; background: #fff">High water</p>',
            '<p style="color: #808080; background: #fff">High water</p>',
        ),
        (
            "text-contrast",
            "a.css",
            PAIR.format("#aaa") + ".note p { color: #111 }",
            PAIR.format("#aaa") + ".note .icon { color: #111 }",
        ),
        ("text-contrast", "a.html", BIG.format("#999", "Tides"), BIG.format("#aaa", "Tides")),
        ("text-contrast", "a.html", BIG.format("#ddd", "01"), BIG.format("#ddd", "98")),
        ("text-contrast", "a.html", FAINT.format("material-icons"), FAINT.format("material")),
        ("text-contrast", "a.html", FAINT.format("site-logo"), FAINT.format("logo-caption")),
        ("text-contrast", "a.html", FAINT.format("avatar"), FAINT.format("avatar-caption")),
        ("text-contrast", "a.html", AROUND.format("noscript"), AROUND.format("div")),
        ("text-contrast", "a.css", RULE.format(".ace_gutter"), RULE.format(".aces")),
        ("text-contrast", "a.html", FAINT.format("btn-twitter"), FAINT.format("btn-buy")),
        ("text-contrast", "a.css", RULE.format(".share-twitter"), RULE.format(".share")),
        ("text-contrast", "a.css", RULE.format(".chroma .gi"), RULE.format(".highlight")),
        ("text-contrast", "a.css", FAB + RULE.format(".fab.on"), FAB + RULE.format(".fab-label")),
        ("text-contrast", "a.html", EMBED.format("instagram-media"), EMBED.format("quote")),
        ("purple-blue-gradient", "a.css", WASH.format(0.24), WASH.format(0.3)),
        ("text-contrast", "a.css", BODY + "main { background: #fff }", BODY),
        ("link-name", "a.twig", '<a href="#a" class="anchor"></a>', '<a href="/a"></a>'),
        ("iframe-name", "a.html", FRAME.format(-9999), FRAME.format(-8)),
        ("html-lang", "a.html", REFRESH.format(0), REFRESH.format(30)),
        ("html-lang", "a.twig", *(REFRESH.format(n).replace("/a", "{{ to }}") for n in (0, 30))),
        ("heading-name", "a.html", "<h2></h2>", '<h2><img src="a.png" alt=""></h2>'),
        ("heading-name", "a.vue", SKELETON.format("h-4 w-8"), SKELETON.format("logo")),
        ("image-name", "a.html", '<img src="" class="zoomed">', '<img src="a" class="zoomed">'),
        ("image-name", "a.html", '<img class="zoomed">', "<img>"),
        ("field-name", "a.html", PORTS.format(""), PORTS.format("all")),
        ("field-name", "a.html", GROUP.format(""), GROUP.format('<input title="Pier">')),
        ("field-name", "a.html", FORM.format('<input class="file-path">'), FORM.format("<input>")),
        ("button-name", "a.html", "<button disabled></button>", "<button></button>"),
        (
            "button-name",
            "A.tsx",
            "const B = (p) => <button {...p} />; const A = () => <B disabled><svg /></B>",
            "const B = (p) => <button {...p} />; const A = () => <B disabled={a}><svg /></B>",
        ),
        ("link-name", "a.html", '<a href="/" tabindex="-1"></a>', '<a href="/" tabindex="0"></a>'),
        ("field-name", "a.html", FORM.format("<input readonly>"), FORM.format("<input>")),
        ("field-name", "a.html", '<ul role="listbox"></ul>', '<ul role="listbox" tabindex="0">'),
        ("field-name", "A.tsx", MUI.format('aria-labelledby="a"'), MUI.format("")),
        ("svg-name", "a.html", f"<button>{ICON} Save</button>", f"<figure>{ICON}</figure>"),
        ("image-name", "a.html", '<p><i role="img"></i> Save</p>', '<p><img src="a"> Save</p>'),
        ("slop-cluster", "a.css", MOTION, TELLS),
        ("slop-cluster", "a.css", TELLS + ".z { top: 0 }" * 148, TELLS + ".z { top: 0 }" * 147),
    ],
)
def test_a_minor_fault_is_medium_unless_the_config_sets_a_severity(rule, name, minor, serious):
    def severities(source, files=None):
        return [each.severity for each in findings(source, name, rule, files)]

    assert (severities(minor), severities(serious)) == (["medium"], ["high"])
    assert severities(minor, {".ux/config.toml": f'[lint.rules]\n{rule} = "high"'}) == ["high"]


@pytest.mark.parametrize(
    ("path", "severity"),
    [
        ("public/404.html", "medium"),
        ("views/offline.html", "medium"),
        ("views/error.html", "medium"),
        ("views/errors/layout.html", "medium"),
        ("views/report-error.html", "high"),
        ("rooms/1404.html", "high"),
    ],
)
def test_the_shell_of_an_error_page_is_minor(path, severity):
    page = '<html><meta name="viewport" content="user-scalable=no"><p>Sorry</p></html>'
    found = {each.rule_id: each.severity for each in findings(page, path)}
    assert [found[rule] for rule in ("html-lang", "page-title", "viewport-zoom")] == [severity] * 3


@pytest.mark.parametrize(
    ("rule", "quiet", "fires"),
    [
        (
            "button-name",
            '<button data-i18n-key="close"></button>',
            '<button data-key="a"></button>',
        ),
        (
            "link-name",
            '<a href="/me"><span id="user"></span></a>',
            '<a href="/me"><span id="user" class="icon-user"></span></a>',
        ),
        (
            "link-name",
            '<a href="/a"><iframe src="/a"></iframe></a>',
            '<a href="/a"><img src="/a"></a>',
        ),
        ("heading-name", '<h3><a id="mirror"></a></h3>', "<h3><a></a></h3>"),
        (
            "field-name",
            '<div><input type="checkbox" id="a"><main><label for="a"></label></main></div>',
            '<div><input type="checkbox" id="a"><label for="a"></label></div>',
        ),
        (
            "hidden-focusable",
            '<div aria-hidden="true" data-popover><a href="/a">Tides</a></div>',
            '<div aria-hidden="true"><a href="/a">Tides</a></div>',
        ),
    ],
)
def test_what_a_script_or_another_fix_may_mend_is_not_reported(rule, quiet, fires):
    assert (len(findings(quiet, "a.twig", rule)), len(findings(fires, "a.twig", rule))) == (0, 1)


@pytest.mark.parametrize(("more", "count"), [("", 1), ("--accent-bg: #def", 0)])
def test_a_text_token_with_a_background_of_its_own_is_not_paired_with_its_base(more, count):
    theme = f":root {{ --accent: #07a; --accent-fg: #047; {more} }}"
    assert len(findings(theme, "a.css", "text-contrast")) == count


def test_a_label_for_a_missing_id_is_named_in_the_message():
    [found] = findings('<form><label for="port">Port</label><input></form>', rule="field-name")
    assert found.message.endswith('the label before it is for "port", which is not its id')


def test_a_label_around_a_field_is_named_ahead_of_the_one_before_it():
    row = '<label for="{0}">{0} <input name="{0}"></label>'
    found = findings(f"<form>{row.format('port')}{row.format('pier')}</form>", rule="field-name")
    assert [each.message.partition("; ")[2] for each in found] == [
        f'the label around it is for "{name}", which is not its id' for name in ("port", "pier")
    ]


@pytest.mark.parametrize(("use", "count"), [("color", 1), ("background", 0)])
def test_a_foreground_token_that_fills_panels_is_no_text_colour(use, count):
    rules = "".join(f".{name} {{ {use}: var(--foreground) }}" for name in "ab")
    theme = f":root {{ --foreground: #222; --background: #111 }} {rules}"
    assert len(findings(theme, "a.css", "text-contrast")) == count


@pytest.mark.parametrize(
    ("name", "severity"),
    [("A.tsx", "high"), ("site.config.tsx", "medium"), ("examples/A.tsx", "medium")],
)
def test_repeated_dummy_text_is_one_finding_and_minor_in_a_config(name, severity):
    source = "export default () => <div>" + "<p>Lorem ipsum dolor sit amet</p>" * 3 + "</div>"
    assert [each.severity for each in findings(source, name, "lorem-ipsum")] == [severity]


@pytest.mark.parametrize(("selector", "count"), [(".red", 0), ("p.red", 1)])
def test_the_order_of_sheets_that_are_only_assumed_decides_nothing(repo, selector, count):
    files = {
        "styles/app.css": ".red { background: #a24; color: #fff }",
        "styles/main.css": f"{selector} {{ color: #f43; font-size: 14px }}",
    }
    repo.commit("Add a part", files | {"part.hbs": '<div><p class="red">Low tide</p></div>'})
    assert len(lint_paths(find_project(), []).blocking) == count


@pytest.mark.parametrize(
    ("old", "new", "blocks"), [("#777", "#bbb", 1), ("#bbb", "#777", 0), ("#bbb", "#aaa", 0)]
)
def test_an_edit_that_makes_a_minor_fault_serious_blocks(repo, old, new, blocks):
    repo.commit("Add a note", {"a.css": PAIR.format(old)})
    repo.stage({"a.css": PAIR.format(new)})
    assert len(lint_staged(find_project()).blocking) == blocks


@pytest.mark.parametrize(
    ("again", "blocks"), [("", 0), (".b { color: #bbb; background: #fff }", 1)]
)
def test_an_old_pair_of_colours_stays_old_when_it_is_spelt_anew(repo, again, blocks):
    repo.commit("Add a note", {"a.scss": "$i: #bbb; $p: #fff; .a { background: $p; color: $i }"})
    note = ".a { background: var(--paper); color: var(--ink) }"
    repo.stage({"a.scss": f":root {{ --ink: #bbb; --paper: #fff }} {note} {again}"})
    report = lint_staged(find_project())
    assert (len(report.findings), len(report.blocking)) == (1 + blocks, blocks)


@pytest.mark.parametrize(("icon", "blocks"), [("key", 0), ("bin", 1)])
def test_a_button_that_is_rewritten_around_its_icon_stays_old(repo, icon, blocks):
    button = '<button onclick="{0}()" class="{0}-row"><svg {1}></svg></button>'
    repo.commit("Add a row", {"a.html": f"<p>{button.format('rekey', 'key')}</p>"})
    repo.stage({"a.html": f"<div>{button.format('renew', icon)}</div>"})
    assert len(lint_staged(find_project()).blocking) == blocks


@pytest.mark.parametrize(
    "path", ["docs/examples/a.html", "src/ButtonDemo.vue", "app/[id]/style_guide.html"]
)
def test_a_block_in_a_sample_gives_a_config_line_that_excludes_it(repo, path):
    image = '<template><img src="a.png"></template>' if "vue" in path else '<img src="a.png">'
    repo.commit("Add pages", {path: image, "src/democracy.html": '<img src="a.png">'})
    advice = {each.file: each.fix for each in lint_paths(find_project(), []).blocking}
    assert "exclude" not in advice["src/democracy.html"]
    line = re.search(r'exclude = \[".*"\]', advice[path])[0]
    repo.commit("Exclude the sample", {".ux/config.toml": f"[lint]\n{line}\n"})
    assert [each.file for each in lint_paths(find_project(), []).blocking] == ["src/democracy.html"]


LOW = ("transition-all", "ease-[cubic-bezier(0.3,1.6,0.6,1)]", "bg-indigo-600 text-white")
TOGETHER = '<a href="/a" class="{} {} {}">Pay</a>'.format(*LOW)
APART = "".join(f'<a href="/a" class="{each}">Pay</a>' for each in LOW)


@pytest.mark.parametrize(
    ("source", "clusters"),
    [
        (TOGETHER, 0),
        (APART, 1),
        (f"<section><h1>Invoices</h1>{APART}</section>", 0),
        (f"<section><h1>Invoices</h1></section><section>{APART}</section>", 1),
        (f"<div><h1>Invoices</h1><h2>Paying</h2>{APART}</div>", 1),
    ],
)
def test_low_tells_on_one_element_or_hero_count_once(source, clusters):
    rules = [each.rule_id for each in findings(source)]
    assert {"transition-all", "bounce-easing", "default-indigo"} <= set(rules)
    assert rules.count("slop-cluster") == clusters


@pytest.mark.parametrize(("between", "blocks"), [("", False), ("\n", True)])
def test_an_email_template_that_is_compiled_to_one_line_is_left_out(repo, between, blocks):
    doctype = '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN">'
    rows = ['<p style="margin: 0; padding: 0">Your ferry</p>'] * 50
    repo.commit("Add an e-mail", {"a.tmpl": between.join([doctype, *rows, '<img src="a.png">'])})
    assert bool(lint_paths(find_project(), []).blocking) == blocks


@pytest.mark.parametrize(
    ("content", "severity"),
    [
        ("<script>location.replace('/a' + location.hash)</script>", "medium"),
        ("<p>One moment</p><script>navigator.serviceWorker.register('sw.js')</script>", "medium"),
        ('<div id="app"></div><script>start()</script>', "high"),
        ('<script src="app.js"></script>', "high"),
        ("<script>document.body.innerHTML = page</script>", "high"),
        (f"<p>{'tide ' * 26}</p><script>count()</script>", "high"),
        (
            '<noscript><meta http-equiv="refresh" content="0; url=/a"></noscript><h1>Tides</h1>',
            "high",
        ),
    ],
)
def test_a_page_that_only_runs_a_script_is_minor(content, severity):
    found = findings(f"<html>{content}</html>", "a.html", "html-lang")
    assert [each.severity for each in found] == [severity]


@pytest.mark.parametrize(
    ("source", "code", "blocks"),
    [
        ("app.js", "document.title = name", 0),
        ("app.js", "show(document.title == name)", 1),
        ("__ASSETS__app.js", "", 0),
        ("https://example.org/widget.js", "", 1),
    ],
)
def test_a_title_that_a_script_may_set_does_not_block(repo, source, code, blocks):
    page = f'<html lang="en"><body><h1>Tides</h1><script src="{source}"></script></body></html>'
    repo.commit("Add a page", {"index.html": page, "app.js": code})
    found = lint_paths(find_project(), []).findings
    assert [each.blocking for each in found if each.rule_id == "page-title"] == [blocks]


@pytest.mark.parametrize(
    ("name", "block", "count"),
    [
        ("a.html", "{% filter force_escape %}IMG{% endfilter %}", 0),
        ("a.twig", "{% apply trim|e %}IMG{% endapply %}", 0),
        ("a.html", "{% filter lower %}IMG{% endfilter %}", 1),
        ("a.twig", "{% apply escape %}a{% endapply %}IMG", 1),
    ],
)
def test_markup_that_a_filter_escapes_is_a_sample(name, block, count):
    assert len(findings(block.replace("IMG", '<img src="a.png">'), name, "image-name")) == count


@pytest.mark.parametrize(
    ("token", "red", "fill", "severity"),
    [
        ("destructive", "hsl(0 100% 50%)", "#fff", "medium"),
        ("destructive", "hsl(0 84.2% 60.2%)", "#fff", "medium"),
        ("destructive", "oklch(0.577 0.245 27.325)", "#fde5e7", "medium"),
        ("destructive", "hsl(0 84.2% 60.2%)", "#ccc", "high"),
        ("destructive", "#f05050", "#fff", "high"),
        ("brand", "#ef4444", "#fff", "high"),
    ],
)
def test_a_kits_stock_red_is_minor(token, red, fill, severity):
    sheet = f":root {{ --{token}: {red} }} p {{ color: var(--{token}); background: {fill} }}"
    page = f"<html><style>{sheet}</style><p>No ferry today</p></html>"
    assert [each.severity for each in findings(page, "a.html", "text-contrast")] == [severity]


@pytest.mark.parametrize(
    ("library", "markup", "severity"),
    [
        ("@mantine/core", "<Pagination total={3} />", "medium"),
        ("@mantine/core", "<Burger />", "high"),
        ("@mui/material", "<MenuItem><Checkbox checked /> Ferries</MenuItem>", "medium"),
        ("@mui/material", "<Button>More <Popover open><Checkbox /></Popover></Button>", "high"),
        ("@mui/material", "<Box><Checkbox /> Ferries</Box>", "high"),
    ],
)
def test_a_nameless_detail_of_a_librarys_control_is_minor(library, markup, severity):
    names = ", ".join(re.findall(r"<(\w+)", markup))
    source = f'import {{ {names} }} from "{library}"; export default () => <form>{markup}</form>'
    found = [each for each in findings(source, "A.tsx") if each.rule_id.endswith("-name")]
    assert [each.severity for each in found] == [severity]


@pytest.mark.parametrize(
    ("path", "ink", "severities"),
    [
        ("public/422.html", "#f00", ["medium", "medium"]),
        ("fallback404.html", "#bbb", ["medium", "high"]),
        ("index.html", "#f00", ["high", "high"]),
    ],
)
def test_an_error_pages_refresh_and_readable_text_are_minor(path, ink, severities):
    text = f'<p style="color: {ink}; background: #fff">No such page</p>'
    page = f'<html><meta http-equiv="refresh" content="5">{text}</html>'
    found = {each.rule_id: each.severity for each in findings(page, path)}
    assert [found["meta-refresh"], found["text-contrast"]] == severities


@pytest.mark.parametrize(
    ("name", "page", "count"),
    [
        (
            "a.html",
            "<html><head><title></title><!--[if mso]><![endif]--></head><p>Hi</p></html>",
            0,
        ),
        ("a.php", "<html>\n<body><h2><?= $title ?></h2></body></html>", 0),
        ("a.php", "<html>\n<body><form><?= $fields ?></form></body></html>", 2),
        ("a.html", "<html>\n<body><h2>Tides</h2></body></html>", 2),
    ],
)
def test_an_email_is_known_without_its_path(name, page, count):
    assert (
        sum(each.rule_id in ("html-lang", "page-title") for each in findings(page, name)) == count
    )


@pytest.mark.parametrize(
    ("tag", "size", "severity"),
    [("noscript", 1, "medium"), ("noscript", 90, "high"), ("p", 1, "high")],
)
def test_a_tracking_pixel_is_minor(tag, size, severity):
    image = f'<{tag}><img src="/seen" width="{size}" height="{size}"></{tag}>'
    assert [each.severity for each in findings(image, "a.html")] == [severity]


@pytest.mark.parametrize(("attribute", "count"), [('list="ports"', 0), ("", 1)])
def test_a_field_with_suggestions_is_a_combobox_already(attribute, count):
    found = findings(f'<input role="combobox" aria-label="Port" {attribute}>', "a.html")
    assert sum(each.rule_id == "role-required-state" for each in found) == count


@pytest.mark.parametrize(("classes", "severity"), [("go", "medium"), ("white on-green", "high")])
def test_a_vendored_rules_own_pair_is_minor_where_it_is_used(classes, severity):
    sheet = """/*! Kit v1.2.3 */
    .go { color: #fff; background: #2b6 } .white { color: #fff } .on-green { background: #2b6 }"""
    page = f'<html><link rel="stylesheet" href="kit.css"><p class="{classes}">Sail</p></html>'
    found = findings(page, "a.html", "text-contrast", {"kit.css": sheet})
    assert [each.severity for each in found] == [severity]


@pytest.mark.parametrize(("key", "count"), [("sampleText", 0), ("description", 1)])
def test_dummy_text_may_be_a_tools_sample_input(key, count):
    source = (
        f'const cards = [{{ {key}: "Lorem ipsum dolor sit amet" }}]; export default () => <p />'
    )
    assert len(findings(source, "A.tsx", "lorem-ipsum")) == count


def test_a_theme_that_is_switched_to_true_is_named_after_its_attribute():
    page = """<html><style>:root { --ink: #222 }
    html[data-dark-mode="true"] { --ink: #bbb; --line: #ccc } p { color: var(--ink) }</style>
    <p>Tides</p>
    <script>if (late) root.setAttribute("data-dark-mode", "true")</script></html>"""
    [found] = findings(page, "a.html", "text-contrast")
    assert found.message.endswith("in the dark-mode theme")


@pytest.mark.parametrize(
    ("markup", "count"), [("<slot>{}</slot>", 0), ("<slot />{}", 1), ("<slot></slot>{}", 1)]
)
def test_a_slots_fallback_is_no_unfilled_blank(markup, count):
    source = f"<template><p>{markup.format('Your text goes here')}</p></template>"
    assert len(findings(source, "A.vue", "unfilled-placeholder")) == count


@pytest.mark.parametrize(("fill", "blocks"), [("bg-card", 0), ("bg-brand", 1)])
def test_one_more_use_of_a_themes_faint_text_on_its_surface_blocks_nothing(repo, fill, blocks):
    head = '<html lang="en"><title>Tides</title><link rel="stylesheet" href="theme.css">'
    text = f'<p style="color: var(--text-tertiary); background: var(--{fill})">Low tide</p>'
    theme = f":root {{ --text-tertiary: #aaa; --{fill}: #fff }}"
    repo.commit("Add a theme", {"theme.css": theme, "a.html": head + text})
    repo.stage({"b.html": head + text})
    assert len(lint_staged(find_project()).blocking) == blocks
