"""An old fault stays old when an edit reveals, improves or copies it. A worse one is new."""

import pytest

from uxhooks.lint.scan import lint_paths
from uxhooks.project import find_project
from uxhooks.workflows.linting import lint_staged

TAILWIND = {
    "package.json": '{"dependencies": {"tailwindcss": "^4"}}',
    "src/main.tsx": 'import "./app.css"\nimport "./A"\n',
    "src/app.css": '@import "tailwindcss";',
}


def verdict(repo, before, after):
    """The rules of the serious findings, and whether the commit is refused."""
    repo.commit("Before", before)
    repo.stage(after)
    report = lint_staged(find_project())
    return {each.rule_id for each in report.findings if each.severity == "high"}, [
        each.rule_id for each in report.blocking
    ]


def note(outer, inner, more=""):
    text = f'<p className="{inner}">Low tide</p>{more}'
    return {"src/A.tsx": f'export default () => (\n<div className="{outer}">\n{text}\n</div>)\n'}


@pytest.mark.parametrize(
    ("old", "new", "blocks"),
    [
        pytest.param(
            note("bg-white text-gray-300", "text-sm"),
            note("bg-gray-50 p-4", "text-sm text-gray-400"),
            False,
            id="improved, at another cause",
        ),
        pytest.param(
            note("bg-white text-gray-400", "text-sm"),
            note("bg-gray-50 p-4", "text-sm text-gray-300"),
            True,
            id="made fainter",
        ),
        pytest.param(
            note("bg-white", "text-sm text-[#7e7e7e]"),
            note("bg-white", "text-sm text-[#818181]"),
            False,
            id="a near miss moves a little",
        ),
        pytest.param(
            note("bg-black", "text-sm text-gray-400"),
            note("bg-white", "text-sm text-gray-400"),
            True,
            id="its background changes",
        ),
        pytest.param(
            note("bg-white", "text-3xl text-red-500"),
            note("bg-white", "text-sm text-red-500"),
            True,
            id="no longer large",
        ),
        pytest.param(
            note("bg-white", "hidden text-sm text-red-500"),
            note("bg-white", "text-sm text-red-500"),
            True,
            id="no longer hidden",
        ),
        pytest.param(
            note("bg-white bg-[url(night.png)]", "text-sm text-gray-400"),
            note("bg-white", "text-sm text-gray-400"),
            True,
            id="its picture is removed",
        ),
        pytest.param(
            note("bg-white", "text-sm text-gray-400"),
            note("bg-white", "text-sm text-gray-400", '<p className="text-red-300">Low tide</p>'),
            True,
            id="the same words again",
        ),
    ],
)
def test_faint_text_is_new_only_if_it_was_better(repo, old, new, blocks):
    assert verdict(repo, TAILWIND | old, new) == ({"text-contrast"}, ["text-contrast"] * blocks)


PAGE = """<!doctype html><html lang="en"><head><title>Tides</title>
<link rel="stylesheet" href="a.css"></head>
<body><p class="note">Low tide</p></body></html>"""


@pytest.mark.parametrize(
    ("old", "ink", "new_ink", "blocks"),
    [
        pytest.param("p { font-size: var(--kit) }", "#888", "#888", False, id="size"),
        pytest.param("p { filter: var(--kit) }", "#999", "#999", False, id="colours"),
        pytest.param("p { filter: var(--kit) }", "#333", "#999", True, id="colours, edited"),
        pytest.param("p { filter: var(--kit) }", "#eee", "#eee", True, id="unreadable"),
        pytest.param(
            "p { background: url(a.jpg) }", "#999", "#999", True, id="it was on a picture"
        ),
        pytest.param("p { background: #000 }", "#999", "#999", True, id="it was known to pass"),
    ],
)
def test_an_edit_that_only_makes_faint_text_knowable_passes(repo, old, ink, new_ink, blocks):
    sheet = "{}\nbody {{ background: #fff }}\n.note {{ color: {} }}\n"
    before = {"index.html": PAGE, "a.css": sheet.format(old, ink)}
    _, blocking = verdict(repo, before, {"a.css": sheet.format("p { margin: 0 }", new_ink)})
    assert blocking == ["text-contrast"] * blocks


@pytest.mark.parametrize(("name", "blocks"), [("sky", False), ("mist", True)])
def test_a_rule_whose_variables_become_readable_stays_old(repo, name, blocks):
    after = f":root {{ --{name}: #6af }} code {{ background: #fff; color: var(--{name}) }}"
    before = "code { background: #fff; color: kit.$sky }"
    found = verdict(repo, {"a.scss": before}, {"a.scss": after})
    assert found == ({"text-contrast"}, ["text-contrast"] * blocks)


@pytest.mark.parametrize(
    ("old", "new", "blocks"), [("#0ac", "#0ac", 0), ("#0ac", "#0bd", 1), ("#cdf", "#cdf", 1)]
)
def test_a_rule_that_is_split_from_a_faint_one_stays_old(repo, old, new, blocks):
    rule = "{} {{ color: #fff; background: {} }}"
    before = {"cards.css": rule.format(".label, .tag", old)}
    after = {"cards.css": rule.format(".label", old), "tags.css": rule.format(".chip", new)}
    assert verdict(repo, before, after) == ({"text-contrast"}, ["text-contrast"] * blocks)


@pytest.mark.parametrize(("ink", "blocks"), [("#aaa", 0), ("#eee", 1)])
def test_faint_text_that_is_made_unreadable_is_new(repo, ink, blocks):
    rule = ".note {{ color: {}; background: #fff }}"
    found = verdict(repo, {"a.css": rule.format("#999")}, {"a.css": rule.format(ink)})
    assert found == ({"text-contrast"}, ["text-contrast"] * blocks)


@pytest.mark.parametrize(
    ("old", "blocks"),
    [
        ('<KitLink href="/"><svg /></KitLink>', 0),
        ('<KitLink href="/" text="Home"><svg /></KitLink>', 1),
        ('<KitLink href="/a"><svg /></KitLink>', 1),
        ('<HomeTile href="/"><svg /></HomeTile>', 1),
        ('<Link href="/"><svg /> Home</Link>', 1),
    ],
)
def test_a_control_whose_component_becomes_readable_stays_old(repo, old, blocks):
    page = """import Link from "next/link"; import {{ KitLink, HomeTile }} from "kit"
export default () => <nav>{}</nav>"""
    new = old.replace("KitLink", "Link") if "text" in old else '<Link href="/"><svg /></Link>'
    found = verdict(repo, {"A.tsx": page.format(old)}, {"A.tsx": page.format(new)})
    assert found == ({"link-name"}, ["link-name"] * blocks)


@pytest.mark.parametrize(
    ("old", "blocks"), [('v-tooltip="help"', 0), ('v-bind="$attrs"', 1), ('aria-label="Port"', 1)]
)
def test_a_field_that_only_loses_a_directive_stays_old(repo, old, blocks):
    page = '<template><form><p>Port</p><input name="port" {}></form></template>'
    found = verdict(repo, {"A.vue": page.format(old)}, {"A.vue": page.format("")})
    assert found == ({"field-name"}, ["field-name"] * blocks)


@pytest.mark.parametrize(("picture", "blocks"), [("map", 0), ("pier", 1)])
def test_a_fault_from_a_file_of_an_unread_format_stays_old(repo, picture, blocks):
    page = '<p>Ferries</p><img src="{}.png">'
    repo.commit("Before", {"index.unknown": page.format("map")})
    repo.git("rm", "-q", "index.unknown")
    repo.stage({"index.html": page.format(picture)})
    assert len(lint_staged(find_project()).blocking) == blocks


@pytest.mark.parametrize(("between", "blocks"), [("", 0), ("\n", 1)])
def test_a_compiled_stylesheet_is_blamed_for_nothing(repo, between, blocks):
    sheet = between.join(f".rule{number}{{top:0}}" for number in range(200)) + ".note{color:#333}"
    before = {"index.html": PAGE, "a.css": sheet}
    _, blocking = verdict(repo, before, {"a.css": sheet.replace("#333", "#aaa")})
    assert blocking == ["text-contrast"] * blocks


def test_one_more_use_of_a_component_that_drops_its_label_blocks_nothing(repo):
    picker = "export default ({ label }) => <form><h4>{label}</h4><select>{all}</select></form>"
    use = 'import Picker from "./Picker"; export default () => <Picker label="Port" />'
    assert verdict(repo, {"Picker.tsx": picker}, {"A.tsx": use})[1] == []


def test_a_script_whose_names_alias_one_another_is_judged_quickly(repo):
    steps = "".join(f"var n{at + 1} = n{at}.a; n{at + 1} = n{at}.b\n" for at in range(14))
    steps += "".join(f"n{at + 1} = n{at}.{key}\n" for at in range(14) for key in "cdef")
    script = f"export const n0 = {{}}\n{steps}n14.z = 1\n"
    assert verdict(repo, {"a.js": script}, {"a.js": script + "n0.y = 2"}) == (set(), [])


@pytest.mark.parametrize(("ink", "blocks"), [("#666", 0), ("#222", 1)])
def test_a_theme_whose_switch_becomes_visible_blocks_only_for_unreadable_text(repo, ink, blocks):
    sheet = f"body {{ background: #fff }} .dark body {{ background: #111; color: {ink} }}"
    toggle = '<script>document.documentElement.classList.toggle("dark")</script></body>'
    page = PAGE.replace('<link rel="stylesheet" href="a.css">', f"<style>{sheet}</style>")
    found = verdict(repo, {"index.html": page}, {"index.html": page.replace("</body>", toggle)})
    assert found == ({"text-contrast"}, ["text-contrast"] * blocks)


@pytest.mark.parametrize(("target", "blocks"), [("", 0), (' for="port"', 1)])
def test_a_restyled_field_that_never_had_a_label_stays_old(repo, target, blocks):
    old = f'<form>{{{{ a }}}}<label{target}>Port</label><div><input id="port"></div></form>'
    new = '<form>{{ a }}<label>Port</label><input id="port" class="wide"></form>'
    found = verdict(repo, {"a.twig": old}, {"a.twig": new})
    assert found == ({"field-name"}, ["field-name"] * blocks)


MENU = '<a{} class="menu" onclick="toggle()"><i class="fas fa-bars"></i>{}</a>'
WIRED = ' role="button" tabindex="0"'


@pytest.mark.parametrize(
    ("old", "new", "blocks"),
    [
        pytest.param(MENU.format("", ""), MENU.format(WIRED, ""), 0, id="given a role"),
        pytest.param(
            '<div onclick="toggle()"><svg></svg></div>',
            '<button type="button" onclick="toggle()"><svg></svg></button>',
            0,
            id="made a button",
        ),
        pytest.param(MENU.format("", "Menu"), MENU.format(WIRED, ""), 1, id="loses its text"),
        pytest.param(MENU.format(' title="Menu"', ""), MENU.format(WIRED, ""), 1, id="its title"),
        pytest.param(MENU.format(" hidden", ""), MENU.format(WIRED, ""), 1, id="was hidden"),
        pytest.param(
            MENU.format("", ""), MENU.format("", "") + MENU.format(WIRED, ""), 1, id="copy"
        ),
        pytest.param(
            '<div class="menu"><svg></svg></div>',
            '<button class="menu"><svg></svg></button>',
            1,
            id="was only a picture",
        ),
        pytest.param(
            '<button class="menu" disabled><svg></svg></button>',
            '<button class="menu"><svg></svg></button>',
            1,
            id="was minor",
        ),
    ],
)
def test_a_nameless_control_that_only_gains_its_role_stays_old(repo, old, new, blocks):
    page = "<nav><p>Tides</p>{}</nav>"
    found = verdict(repo, {"a.html": page.format(old)}, {"a.html": page.format(new)})
    assert found == ({"button-name"}, ["button-name"] * blocks)


@pytest.mark.parametrize(
    "old",
    [
        '<button className="a"><Caption /></button>',
        '<button className="a" {...(shared ?? {})}><svg /></button>',
        '<Tooltip title="Close"><button className="a"><svg /></button></Tooltip>',
        '<Button className="a" tooltip="Close"><svg /></Button>',
    ],
)
def test_a_control_that_loses_what_may_have_named_it_is_new(repo, old):
    page = 'import {{ Button, Caption, Tooltip }} from "kit"\nexport default () => <nav>{}</nav>'
    new = '<button className="a"><svg /></button>'
    found = verdict(repo, {"A.tsx": page.format(old)}, {"A.tsx": page.format(new)})
    assert found == ({"button-name"}, ["button-name"])


def test_a_minor_use_does_not_make_a_moved_themes_old_faults_new(repo):
    def main(module):
        return f"""import {{ createVuetify }} from "vuetify"
import {{ colors }} from "./{module}"
createApp(App).use(createVuetify({{ theme: {{ themes: {{ light: {{ colors }} }} }} }}))"""

    button = "<template><v-btn {}>Book now</v-btn></template>"
    before = {
        "package.json": '{"dependencies": {"vuetify": "^3"}}',
        "src/main.ts": main("colors"),
        "src/colors.ts": 'export const colors = { error: "#ff5252" }\n',
        "src/A.vue": button.format(""":color="late ? 'error' : 'black'" """),
        "src/B.vue": button.format('color="error"'),
    }
    repo.commit("Before", before)
    repo.git("mv", "src/colors.ts", "src/palette.ts")
    repo.stage({"src/main.ts": main("palette")})
    assert len(lint_paths(find_project(), []).blocking) == 1
    assert not lint_staged(find_project()).blocking


@pytest.mark.parametrize(
    ("name", "page", "binding"),
    [
        ("A.vue", "<template><form>{}</form></template>", 'v-model.number="form.{}"'),
        ("A.svelte", "<form>{}</form>", "bind:value={{form.{}}}"),
        ("A.tsx", "export default () => <form>{}</form>", "value={{String(form.{})}}"),
        ("a.component.html", "<form>{}</form>", '[(ngModel)]="form.{}"'),
    ],
)
@pytest.mark.parametrize(("state", "blocks"), [("port", 0), ("pier", 1)])
def test_a_field_that_keeps_its_binding_stays_old(repo, name, page, binding, state, blocks):
    old = f"<p>From</p><input {binding.format('port')} /><hr />"
    more = 'type="number" min="0" max="23" class="wide"'
    new = f"<h2>Leaving at</h2><div><input {more} {binding.format(state)} /></div>"
    found = verdict(repo, {name: page.format(old)}, {name: page.format(new)})
    assert found == ({"field-name"}, ["field-name"] * blocks)


@pytest.mark.parametrize(("icon", "blocks"), [("left", 0), ("right", 1)])
def test_a_button_that_is_rewritten_in_another_file_stays_old(repo, icon, blocks):
    button = '<p>Steer</p><button {}><i class="fa-{}"></i></button>'
    before = {"a.html": button.format('onclick="turn()"', "left")}
    after = {"a.html": "<p>Steer</p>", "b.html": button.format('class="pad wide"', icon)}
    assert verdict(repo, before, after) == ({"button-name"}, ["button-name"] * blocks)


def test_a_field_that_is_moved_to_where_it_can_be_judged_stays_old(repo):
    field, notes = '<input className="port" />\n', "".join(f"<p>Tide {n}</p>\n" for n in range(3))
    page = "const Port = () => <div>\n{}</div>\nconst Tides = () => <form>\n{}</form>\n"
    before, after = page.format(field, notes), page.format("", notes + field)
    assert verdict(repo, {"A.tsx": before}, {"A.tsx": after}) == ({"field-name"}, [])


@pytest.mark.parametrize(
    ("hiding", "blocks"),
    [("hidden={busy}", 0), ("aria-hidden={busy}", 0), ("hidden", 1), ('aria-hidden="true"', 1)],
)
def test_a_control_that_was_only_sometimes_hidden_stays_old(repo, hiding, blocks):
    page = "export default () => <nav {}><button onClick={{go}}><svg /></button></nav>"
    found = verdict(repo, {"A.jsx": page.format(hiding)}, {"A.jsx": page.format("")})
    assert found == ({"button-name"}, ["button-name"] * blocks)


@pytest.mark.parametrize(
    ("old", "size", "blocks"), [("#939393", 30, 0), ("#888", 30, 1), ("#939393", 12, 1)]
)
def test_a_rule_whose_palette_moves_a_little_stays_old(repo, old, size, blocks):
    sheet = "$mist: {}; .tag {{ color: #fff; background: $mist; font-size: {}px }}"
    before, after = sheet.format(old, 30), sheet.format("#979797", size)
    found = verdict(repo, {"a.scss": before}, {"a.scss": after})
    assert found == ({"text-contrast"}, ["text-contrast"] * blocks)
