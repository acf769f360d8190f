"""Operators, imports, comments and mutations, in every language that has scripts."""

import pytest

from tests.support.lint import findings
from tests.support.outline import classes, outline
from uxhooks.lint.model import Import
from uxhooks.lint.parse import parse

FILES = {
    "a.tsx": "{script}\n;<p>{{{code}}}</p>",
    "a.vue": "<script setup>\n{script}\n</script><template><p>{{{{ {code} }}}}</p></template>",
    "a.svelte": "<script>\n{script}\n</script><p>{{{code}}}</p>",
    "a.astro": "---\n{script}\n---\n<p>{{{code}}}</p>",
}
each_language = pytest.mark.parametrize("name", FILES)


def shown(name, script, code):
    return outline(name, FILES[name].format(script=script, code=code))


@each_language
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("label || busy && 'a'", "p('a' ?)"),
        ("label || busy && ready && 'a'", "p('a' ?)"),
        ("x && 'a' || y && 'b'", "p('a' 'b')"),
        ("(label || busy) && 'a'", "p('a')"),
        ("flags & 1 && 'a'", "p('a')"),
    ],
)
def test_and_binds_tighter_than_or(name, code, expected):
    assert shown(name, "", code) == expected


@pytest.mark.parametrize("name", ["a.tsx", "a.astro"])
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("label || busy && <b />", "p(? b)"),
        ("label || (busy && <b />)", "p(? b)"),
        ("ok ? label : busy && <b />", "p(? b)"),
        ("ok ? <i /> : label || busy && <b />", "p(i ? b)"),
        ("(label || busy) && <b />", "p(b)"),
        ("is({ a: 'b:c' }) && <b />", "p(b)"),
        ("label || busy ? <i /> : <b />", "p(i b)"),
    ],
)
def test_operators_around_markup(name, code, expected):
    assert shown(name, "", code) == expected


@each_language
def test_imports(name):
    script = """import A, { b, c as d, /* e, */ type F } from "one";
        // import A from "commented";
        /* import G from "commented" */
        const sample = `
        import A from "quoted"`;
        import type { H } from "types";
        import * as all from 'two'
        import "./side-effect.css";"""
    assert parse(name, FILES[name].format(script=script, code="a")).imports == {
        "A": Import("one", "default"),
        "b": Import("one", "b"),
        "d": Import("one", "c"),
        "all": Import("two", "*"),
    }


@pytest.mark.parametrize("name", ["a.vue", "a.svelte"])
def test_a_script_block_in_a_comment_is_ignored(name):
    document = parse(name, "<!-- <script>import A from 'a'</script> --><A />")
    assert document.imports == {}


LABELS = "const labels = { close: 'a', open: 'b', menu: { title: 'c' }, tabs: [{ name: 'd' }] };"


@each_language
@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("labels.close = t()", "labels.close"),
        ("labels['close'] ||= t()", "labels.close"),
        ("labels[key] = t()", "labels.menu.title"),
        ("delete labels.close", "labels.close"),
        ("[labels.close] = t()", "labels.close"),
        ("(labels as any).menu.title += t()", "labels.menu.title"),
        ("function load() { labels.close = t() }", "labels.close"),
        ("Object.assign(labels, t())", "labels.close"),
        ("Object.assign(labels, { close: t() })", "labels.close"),
        ("Object.assign(labels, { ...t() })", "labels.close"),
        ("await translate(labels)", "labels.close"),
        ("const same = labels; same.close = t()", "labels.close"),
        ("const { menu } = labels; menu.title = t()", "labels.menu.title"),
        ("const all = { labels }; all.labels.close = t()", "labels.close"),
        ("labels.tabs.forEach((tab) => { tab.name = t() })", "labels.tabs[0].name"),
        ("for (const tab of labels.tabs) tab.name = t()", "labels.tabs[0].name"),
        ("labels.tabs.filter(f).find(g).name = t()", "labels.tabs[0].name"),
    ],
)
def test_a_value_that_is_overwritten_is_unknown(name, change, code):
    assert "'" in shown(name, LABELS, code)
    assert shown(name, f"{LABELS} {change}", code) == "p(?)"


@each_language
@pytest.mark.parametrize(
    "use",
    [
        "labels.open = t()",
        "Object.assign(labels, { open: t() })",
        "other.labels.close = t()",
        "other[labels.close] = t()",
        "// labels.close = t()",
        "if (labels.close === 'a') console.log(labels)",
        "const copy = Object.assign({}, labels), keys = keysOf(labels)",
        "const copy = { ...labels }; copy.close = t()",
        "const pick = () => { select(labels); }",
    ],
)
def test_reading_an_object_leaves_it_known(name, use):
    assert shown(name, f"{LABELS} {use}", "labels.close") == "p('a')"


@pytest.mark.parametrize(
    ("name", "markup", "expected"),
    [
        ("a.vue", '<input v-model.trim="labels.close">{{ labels.close }}', "input ?"),
        ("a.vue", '<hr @click="labels.close = b">{{ labels.close }}', "hr ?"),
        ("a.vue", '<hr v-if="labels.close == b">{{ labels.close }}', "hr 'a'"),
        ("a.vue", '<hr v-for="t in labels.tabs" @click="labels.tabs.push(b)">', "hr*"),
        ("a.svelte", "<input bind:value={labels.close}>{labels.close}", "input ?"),
        (
            "a.svelte",
            "{#each labels.tabs as t}<input bind:value={t.name}>{t.name}{/each}",
            "input ?",
        ),
    ],
)
def test_writes_in_a_template(name, markup, expected):
    assert outline(name, f"<script>{LABELS}</script>{markup}") == expected


def test_an_array_that_grows_keeps_its_items_and_loses_its_count():
    source = "const all = ['a', 'b']; all.push(c); all.map((each) => <li>{each}</li>)"
    assert outline("a.tsx", source) == "li*('a' 'b' ?)"


def test_classes_and_styles_that_are_changed_are_incomplete():
    source = """const names = ['a'], style = { top: 0, color: 'red' };
        names.push(b); style.color = c;
        <p className={names.join(' ')} style={style} />"""
    (element,) = parse("a.tsx", source).elements
    assert (classes(element), element.has_unknown_classes) == ("a", True)
    assert ([found.name for found in element.style], element.has_unknown_style) == (["top"], True)


@pytest.mark.parametrize(
    ("rule", "faulty", "repair"),
    [
        (
            "button-name",
            "import { X } from 'lucide-react'; <button>{busy && <X />}</button>",
            ("busy", "label || busy"),
        ),
        (
            "image-name",
            "import Image from './own';\nimport Image from 'next/image';\n<Image src='/a.png' />",
            ("\nimport", "\n// import"),
        ),
        (
            "button-name",
            "const all = { close: '' }; <button aria-label={all.close}><svg /></button>",
            ("; <", "; all.close = t('close'); <"),
        ),
    ],
)
def test_no_false_alarm_reaches_the_rules(rule, faulty, repair):
    assert rule in [found.rule_id for found in findings(faulty, "A.tsx")]
    assert rule not in [found.rule_id for found in findings(faulty.replace(*repair), "A.tsx")]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.ts", "const url = '//keep'; // drop\n/* drop\r\ndrop */"),
        ("a.tsx", "<p>// keep {/* drop */}</p>; css`top: 0; /* drop */`"),
        ("a.scss", "a { top: url(//keep); } // drop"),
        ("a.html", "<!-- drop --><script>f('/* keep */') // drop\n</script>"),
        ("a.njk", "keep {# drop #}<!-- drop {# drop #} -->"),
        ("a.vue", "<script>keep() // drop\n</script><style>/* drop */</style>"),
        ("a.vue", """<p :id="'//keep' /* drop */" @click="f() // drop">{{ a /* drop */ }}</p>"""),
        ("a.svelte", "{#if keep /* drop */}<p id={a /* drop */}>{b // drop\n}</p>{/if}"),
        ("a.html", '<p style="background: url(//keep); /* drop */">'),
        ("a.astro", "---\n// drop\n---\nkeep {/* drop */}<script>// drop\n</script>"),
    ],
)
def test_code_is_the_text_without_comments(name, source):
    document = parse(name, source)
    assert (document.mentions("keep"), document.mentions("drop")) == (True, False)
    assert list(map(len, document.code.splitlines())) == list(map(len, source.splitlines()))
