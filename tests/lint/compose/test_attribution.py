"""A caller's fault is reported at the use, and a component's once, in the component."""

import pytest

from tests.support.lint import findings, fired, fixed, project_rule
from uxhooks.lint.merging import merge_results
from uxhooks.lint.session import Session
from uxhooks.project import Project

ICON = '<svg aria-hidden="true" />'
KIT = f"""export const Button = (p) => <button onClick={{go}} {{...p}} />;
export const Close = ({{ label }}) => <button aria-label={{label}}>{ICON}</button>;
export const Photo = ({{ src, alt }}) => <p><img src="a" alt={{alt}} width="4" height="4" /></p>;
export const Broken = () => <button>{ICON}</button>;
export const Toolbar = () => <p><Close /></p>;
export const Search = () => <div><input type="search" /></div>;
export const Filter = ({{ hint }}) => <p>Filter <input placeholder={{hint}} /></p>;
export const Panel = ({{ label }}) => <p><Button>{ICON}</Button><Button>{{label}}</Button></p>;
"""
IMPORT = 'import { Button, Close, Photo, Broken, Toolbar, Search, Filter, Panel } from "./kit";\n'
OWN_FAULTS = {
    ("kit.tsx", 4, "button-name"),
    ("kit.tsx", 5, "button-name"),
    ("kit.tsx", 7, "placeholder-as-label"),
    ("kit.tsx", 8, "button-name"),
}


def page(markup):
    return f"{IMPORT}export const Page = (props) => <main>Hello {markup}</main>;"


@pytest.fixture
def lint(tmp_path):
    def run(files):
        session = Session(Project(str(tmp_path)), use_cache=False)
        snapshot = session.work_tree.with_texts(files)
        results = merge_results(session.check(snapshot, sorted(files)), session.settings())
        assert [result.problems for result in results if result.problems] == []
        return [finding for result in results for finding in result.findings]

    return run


def places(found):
    return sorted((f.file, f.line, f.rule_id) for f in found)


@pytest.mark.parametrize(
    ("markup", "rule", "span", "message"),
    [
        (f"<Button>{ICON}</Button>", "button-name", "<Button>", "<Button> shows only an icon"),
        ("<Close />", "button-name", "<Close />", "<Close> shows only an icon"),
        ('<Photo src="/a.png" />', "image-name", '<Photo src="/a.png" />', "<img> in <Photo> has"),
        ('<Photo src="/a.png" alt="photo" />', "vague-alt", "photo", 'The alt text "photo"'),
        ("<Panel />", "button-name", "<Panel />", "<Button> in <Panel> has no text"),
        ('<a href="/"><Close label="Shut" /></a>', "nested-interactive", None, "<Close> is a"),
    ],
)
def test_the_callers_fault_is_reported_at_the_use(markup, rule, span, message):
    (found,) = findings(page(markup), "page.tsx", files={"kit.tsx": KIT})
    assert found.rule_id == rule
    assert span in (None, found.text)
    assert found.message.startswith(message)


@pytest.mark.parametrize(
    "markup",
    [
        f'<Button aria-label="Save">{ICON}</Button>',
        "<Close label={props.label} />",
        "<Close {...props} />",
        "<Broken /><Broken />",
        "<Toolbar />",
        '<Filter hint="Name" />',
        '<Panel label="Save" />',
        "<label>Find <Search /></label>",
    ],
)
def test_using_a_component_adds_no_finding_for_its_own_faults(lint, markup):
    assert places(lint({"kit.tsx": KIT, "page.tsx": page(markup)})) == sorted(OWN_FAULTS)


def test_a_components_fault_lists_its_uses(lint):
    found = lint({"kit.tsx": KIT, "a.tsx": page("<Broken />"), "b.tsx": page("<Broken />")})
    (broken,) = (each for each in found if each.line == 4)
    assert [each.location.file for each in broken.related] == ["a.tsx", "b.tsx"]


def test_a_fault_that_only_a_use_shows_is_still_the_components(lint):
    found = lint({"kit.tsx": KIT, "page.tsx": page("<Search /><Search />")})
    assert places(found) == sorted({*OWN_FAULTS, ("kit.tsx", 6, "field-name")})


def test_a_waiver_applies_where_the_finding_is(lint):
    kit = KIT.replace("</button>;\nexport const T", "</button>; // WAIVER\nexport const T")
    files = {"kit.tsx": kit, "page.tsx": page("<Broken />\n{/* WAIVER */}\n<Close />")}
    waiver = "uxhooks-ignore button-name: a script names it"
    found = lint({path: text.replace("WAIVER", waiver) for path, text in files.items()})
    assert places(found) == sorted(OWN_FAULTS - {("kit.tsx", 4, "button-name")})


def test_a_component_of_the_same_file_is_reported_once():
    found = findings(
        KIT + "const Page = () => <p><Broken /><Broken /><Toolbar /></p>", "kit.tsx", "button-name"
    )
    assert [each.line for each in found] == [4, 5, 8]


TELLS = """<div className="bg-gradient-to-r from-purple-500 to-blue-500">
  <h1 className="bg-gradient-to-r from-pink-500 to-orange-500 bg-clip-text text-transparent">A</h1>
  <p>Unlock the power of seamless, cutting-edge rotas</p><p>Trusted by 10,000+ teams</p></div>"""


def test_a_components_tells_do_not_count_for_the_caller():
    hero = f"export const Hero = () => {TELLS}"
    assert "slop-cluster" in fired(hero, "hero.tsx")
    caller = 'import { Hero } from "./hero"; export const Page = () => <Hero />'
    assert fired(caller, "page.tsx", {"hero.tsx": hero}) == set()


def test_a_tell_is_judged_with_the_classes_of_both():
    files = {
        "t.tsx": "export const T = (p) => <h1 className={`bg-clip-text ${p.className}`}>A</h1>"
    }
    classes = "bg-gradient-to-r from-pink-500 to-orange-500 text-transparent"
    caller = f'import {{ T }} from "./t"; export const Page = () => <T className="{classes}" />'
    assert "gradient-text" not in fired(caller, "page.tsx")
    assert "gradient-text" in fired(caller, "page.tsx", files)


def test_a_fix_edits_the_callers_own_attribute():
    files = {"p.tsx": 'export const P = (p) => <img alt="" fetchPriority="high" {...p} />'}
    caller = 'import { P } from "./p"; const A = () => <P src="/a.png" loading="lazy" />'
    assert fixed(caller, "page.tsx", files) == caller.replace("lazy", "eager")


def test_a_project_rule_still_matches_a_use_by_its_name_and_props():
    rule = project_rule("needs-label", {"element": ["Close"], "without": ["label"]})
    source = page('<Close label="Shut" /><Close />')
    found = findings(source, "page.tsx", "needs-label", {**rule, "kit.tsx": KIT})
    assert [each.text for each in found] == ["<Close />"]


def test_an_id_that_two_uses_are_given_is_a_duplicate():
    source = page('<Button id="a">One</Button><Button id="a">Two</Button>')
    assert fired(source, "page.tsx", {"kit.tsx": KIT}) == {"duplicate-id"}


def test_a_nameless_root_in_vue_is_reported_once(lint):
    script = '<script setup>import More from "./More.vue"; import Btn from "./Btn.vue"</script>'
    files = {
        "More.vue": f"<template><button>{ICON}</button></template>",
        "Btn.vue": "<template><button><slot /></button></template>",
        "Page.vue": f"{script}\n<template><p><More />\n<Btn @click=a>{ICON}</Btn></p></template>",
    }
    assert places(lint(files)) == [("More.vue", 1, "button-name"), ("Page.vue", 3, "button-name")]


def test_a_variable_that_the_theme_lacks_is_reported_there_once(lint, tmp_path):
    (tmp_path / "package.json").write_text('{"dependencies": {"tailwindcss": "3.4.0"}}')
    config = 'module.exports = { theme: { extend: { borderRadius: { lg: "var(--radius)" } } } }'
    files = {
        "tailwind.config.js": config,
        "app.css": ":root { --gap: 1px }",
        "a.tsx": 'const B = (p) => <b {...p} />; const A = () => <B className="rounded-lg" />',
        "b.html": '<p class="rounded-lg">Fares</p>',
    }
    (found,) = lint(files)
    assert (found.file, found.rule_id) == ("tailwind.config.js", "unknown-variable")
    assert {each.location.file for each in found.related} == {"a.tsx", "b.html"}


def test_a_fake_submit_is_reported_in_the_script_that_the_page_links(lint):
    files = {
        "index.html": '<html lang="en"><title>Ferries</title><form></form><script src="a.js">'
        "</script></html>",
        "a.js": '\nform.addEventListener("submit", (e) => { e.preventDefault(); alert("Sent"); });',
    }
    assert places(lint(files)) == [("a.js", 2, "fake-submit")]


@pytest.mark.parametrize(
    ("inside", "severity"),
    [
        (f'<input aria-label="Find" /><button {{...clearProps}}>{ICON}</button>', "medium"),
        (f'<input aria-label="Find" /><button aria-label={{clearLabel}}>{ICON}</button>', "high"),
        (f"<button {{...clearProps}}>{ICON}</button>", "high"),
    ],
)
def test_one_of_several_controls_is_the_callers_only_if_a_prop_names_it(lint, inside, severity):
    finder = f"export default ({{ clearProps, clearLabel }}) => <p>Find {inside}</p>"
    use = 'import Finder from "./Finder"; export default () => <main>Tides <Finder /></main>'
    found = lint({"Finder.tsx": finder, "A.tsx": use})
    named = [(each.file, each.severity) for each in found if each.rule_id == "button-name"]
    assert named == [("A.tsx", severity)]


@pytest.mark.parametrize(
    ("props", "file"), [('hint="Port"', "Field.tsx"), ('error="Required"', "A.tsx"), ("", "A.tsx")]
)
def test_text_that_a_component_shows_beside_its_field_is_its_own_to_tie(lint, props, file):
    field = "export default ({ hint, error, ...rest }) => "
    field += "<div><input {...rest} />{hint && <p>{hint}</p>}<p>{error}</p></div>"
    use = f'import Field from "./Field"; export default () => <form><Field {props} /></form>'
    found = lint({"Field.tsx": field, "A.tsx": use})
    assert [each.file for each in found if each.rule_id == "field-name"] == [file]


def test_a_caller_that_leaves_out_the_label_is_at_fault_despite_a_hint(lint):
    field = "export default ({ hint, label }) => <b><input aria-label={label} /><p>{hint}</p></b>"
    use = 'import Field from "./Field"; export default () => <form><Field hint="Port" /></form>'
    found = lint({"Field.tsx": field, "A.tsx": use})
    assert [each.file for each in found if each.rule_id == "field-name"] == ["A.tsx"]


def test_a_stock_field_that_no_prop_names_is_noted_at_its_use(lint):
    slider = """import * as S from "@radix-ui/react-slider";
export const Slider = (props) => <S.Root {...props}><S.Track /><S.Thumb /></S.Root>;"""
    use = """import { Slider } from "./components/ui/slider";
export default () => <form><Slider value={[4]} /></form>"""
    found = lint({"components/ui/slider.tsx": slider, "A.tsx": use})
    named = [(each.file, each.severity) for each in found if each.rule_id == "field-name"]
    assert named == [("A.tsx", "medium")]


@pytest.mark.parametrize(
    ("script", "uses", "places"),
    [
        ("", '<Cross aria-label="Close" />', []),
        ("", '<Cross @click="a > b" :title="t" />', []),
        ("", '<Cross /><b title="Close" />', ["Close.vue"]),
        ("", '<Cross aria-label="Close" /><Cross />', ["Page.vue"]),
        ("defineProps(['title'])", '<Cross title="Close" />', ["Close.vue"]),
        ("defineOptions({ inheritAttrs: false })", '<Cross aria-label="Close" />', ["Close.vue"]),
    ],
)
def test_a_vue_root_is_named_by_what_falls_through(lint, script, uses, places):
    root = f'<template><button @click="go">{ICON}</button></template>'
    imports = '<script setup>import Cross from "./Close.vue"</script>'
    files = {
        "Close.vue": f"<script setup>{script}</script>{root}",
        "Page.vue": f"{imports}<template><p>{uses}</p></template>",
    }
    found = [each.file for each in lint(files) if each.rule_id == "button-name"]
    assert found == places


@pytest.mark.parametrize(
    ("code", "is_reported"), [("onMount(() => { label = load() })", False), ("", True)]
)
def test_a_svelte_prop_that_the_script_assigns_is_unknown(lint, code, is_reported):
    script = f'<script>export let label = "";\n{code}</script>'
    files = {
        "Act.svelte": script + "<button on:click={go}>{label}</button>",
        "Page.svelte": '<script>import Act from "./Act.svelte"</script><Act />',
    }
    assert any(each.rule_id == "button-name" for each in lint(files)) == is_reported


@pytest.mark.parametrize(("content", "is_reported"), [("'Close'", False), ("''", True)])
def test_words_that_a_utility_generates_are_a_name(lint, content, is_reported):
    markup = f'<button onclick="go()" class="after:content-[{content}]">{ICON}</button>'
    assert any(each.rule_id == "button-name" for each in lint({"a.html": markup})) == is_reported


@pytest.mark.parametrize(
    ("path", "source", "count"),
    [
        ("app/page.tsx", "export default () => <div><input /></div>", 1),
        ("app/Field.tsx", "export default () => <div><input /></div>", 0),
        ("app/page.tsx", "const Field = () => <div><input /></div>; export default () => <p />", 0),
        ("app/page.tsx", 'export default () => <div><Caption /><input id="port" /></div>', 0),
    ],
)
def test_no_caller_labels_a_routes_field(lint, path, source, count):
    assert sum(each.rule_id == "field-name" for each in lint({path: source})) == count


@pytest.mark.parametrize(("props", "at_fault"), [('label="Gap"', "kit.tsx"), ("", "panel.tsx")])
def test_a_dropped_label_is_not_blamed_on_the_file_that_gives_it(lint, props, at_fault):
    kit = """const Track = (p) => <div><input type="range" {...p} /></div>;
    export const Slider = ({ label, ...p }) => <div><b>{label}</b><Track {...p} /></div>;"""
    panel = (
        f'import {{ Slider }} from "./kit"; export const Panel = () => <p>A <Slider {props} /></p>'
    )
    app = 'import { Panel } from "./panel"; export const App = () => <main><Panel /></main>'
    found = lint({"kit.tsx": kit, "panel.tsx": panel, "app.tsx": app})
    assert {each.file for each in found if each.rule_id == "field-name"} == {at_fault}


def test_a_fault_in_a_slots_fallback_is_not_the_callers(lint):
    shelf = '<template><ul><slot name="row"><li><img src="a.png"></li></slot></ul></template>'
    script = '<script setup>import Shelf from "./Shelf.vue"</script>'
    found = lint({"Shelf.vue": shelf, "A.vue": f"{script}<template><p><Shelf /></p></template>"})
    assert {each.file for each in found if each.rule_id == "image-name"} == {"Shelf.vue"}
