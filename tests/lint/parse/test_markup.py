"""HTML and the template languages built on it."""

from pathlib import Path

import pytest

from tests.support.outline import classes, outline
from uxhooks.lint.model import HOLE, exclusive
from uxhooks.lint.parse import parse

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("A.HTML", "<UL><LI>a<LI>b</UL>", "ul(li('a') li('b'))"),
        ("a.html", "<p>a</b></p></div>", "p('a')"),
        ("a.html", "<div><button>", "div(button(?) ?)"),
        ("a.html", "---\ntitle: <b>\n---\n<p>a</p>", "p('a')"),
        ("a.html", '<b x-text="name"></b><b data-i18n="k"></b>', "b(?) b(?)"),
        ("a.html", "<p><?php echo '<b>'; ?><%= a > b %></p>", "p(? ?)"),
        ("a.html", "{% comment %}<b>{% endcomment %}<p>{% trans 'a' %}</p>", "p(?)"),
        ("a.html", "<title>{% block title %}{% endblock %}</title>", "title(?)"),
        ("a.html", "<h{{ level }} id=a>b</h{{ level }}><p>c</p>", "dynamic('b') p('c')"),
        ("a.html", "<{{ tag }} id=a>b</{{ tag }}><p>c</p>", "dynamic('b') p('c')"),
        ("a.gohtml", "{{/* <b> */}}{{ range .A }}<p>{{ . }}</p>{{ end }}<hr>", "p*(?) hr"),
        ("a.html", "{{#each a}}<p>{{{b}}}</p>{{/each}}{{!-- <b> --}}<hr>", "p*(?) hr"),
        ("a.vue", '<template><i v-for="n in 5" /></template>', "i*5"),
        ("a.vue", '<template><template v-for="a in b"><i /></template><b /></template>', "i* b"),
        ("a.vue", '<template lang="pug">p <b></template><i18n>{"a": "<b>"}</i18n>', ""),
        ("a.vue", "<template><Select /><IMG><my-card /></template>", "Select img my-card"),
        ("a.svelte", "{#each ['a', 'b'] as x}<p>{x}</p>{/each}", "p*2('a' 'b')"),
        ("a.svelte", "<script>let x = 'a'</script><p>{x}</p>", "p(?)"),
        ("a.svelte", "<script>const x = 'a'</script>{#each y as x}<p>{x}</p>{/each}", "p*(?)"),
        ("a.astro", "<a>{label || <b />}</a><a>{ok ? <b /> : label}</a>", "a(? b) a(b ?)"),
        ("a.astro", "<p is:raw>{a</p><p><Fragment set:html={b} /></p>", "p('{a') p(?)"),
    ],
)
def test_tree(name, source, expected):
    assert outline(name, source) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("menu.njk", "b(?) ? ul(li*(a(?))) ?"),
        ("menu.blade.php", "? ul(li*(?) li('Write to chef@shop.test')) x-button(?)"),
    ],
)
def test_languages_with_no_reference_parser(name, expected):
    assert outline(name, (SAMPLES / name).read_text(encoding="utf-8")) == expected


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.njk", '<p class="a {% if x %}b{% else %}c{% endif %} d-{{ y }}">', "a b? c?"),
        ("a.blade.php", "<p @class(['a', 'b c' => $x])>", "a b? c?"),
        ("a.blade.php", "<p {{ $attributes->merge(['class' => 'a b', 'id' => 'c']) }}>", "a b"),
        ("a.vue", """<p class="a" :class="[x ? 'b' : 'c', { d: y }]">""", "a b? c? d?"),
        ("a.svelte", """<p class="a {x ? 'b' : ''} c-{y}" class:d={y}>""", "a b? d?"),
        ("a.astro", '<p class:list={["a", { b: x }]}>', "a b?"),
    ],
)
def test_classes(name, source, expected):
    element = parse(name, source).elements[0]
    assert classes(element) == expected
    assert all(source[token.start : token.end] == token.name for token in element.classes)


@pytest.mark.parametrize(
    ("name", "source", "value"),
    [
        ("a.html", '<img ALT="a &amp; b">', "a & b"),
        ("a.html", '<img :alt="name">', None),
        ("a.html", '<img [attr.alt]="name">', None),
        ("a.njk", '<img alt="{{ t("a") }}">', None),
        ("a.njk", '<img {% if x %}alt="a"{% endif %}>', None),
        ("a.vue", """<img v-bind:alt="'a'">""", "a"),
        ("a.svelte", "<script>const alt = 'a'</script><img {alt}>", "a"),
        ("a.astro", "---\nconst b = 'c'\n---\n<img alt=`a ${b}`>", "a c"),
    ],
)
def test_attribute_values(name, source, value):
    image = parse(name, source).by_tag["img"][0]
    assert list(image.attributes) == ["alt"]
    assert image.get("alt") == value


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", '<img src="a'),
        ("a.njk", "<img {{ attributes }}>"),
        ("a.vue", '<img v-bind="rest">'),
        ("a.vue", '<img v-tooltip="a">'),
        ("a.svelte", "<img {...rest}>"),
    ],
)
def test_unknown_attributes(name, source):
    assert parse(name, source).elements[0].has_spread


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.njk", "{% if x %}<hr>{% elif y %}<br>{% endif %}<img>"),
        ("a.blade.php", "@if (f(')')) <hr> @else <br> @endif <img>"),
        ("a.vue", '<hr v-if="x"><br v-else><img>'),
        ("a.svelte", "{#if x}<hr>{:else}<br>{/if}<img>"),
        ("a.astro", "{x ? <hr> : <br>}<img>"),
        ("a.tsx", "<>{x ? <hr /> : <br />}<img /></>"),
    ],
)
def test_arms_of_a_condition_exclude_each_other(name, source):
    first, second, after = parse(name, source).elements
    assert exclusive(first.branch, second.branch)
    assert after.branch == ()


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", "<!-- uxhooks-ignore a: b -->"),
        ("a.njk", "{#- uxhooks-ignore a: b -#}"),
        ("a.gohtml", "{{- /* uxhooks-ignore a: b */ -}}"),
        ("a.blade.php", "{{-- uxhooks-ignore a: b --}}"),
        ("a.astro", "{/* uxhooks-ignore a: b */}"),
        ("a.vue", "<script>// uxhooks-ignore a: b\n</script>"),
        ("a.svelte", "<style>/* uxhooks-ignore a: b */</style>"),
        ("a.scss", "// uxhooks-ignore a: b\r\n"),
        ("a.tsx", "<p title='// uxhooks-no'>{/* uxhooks-ignore a: b */}</p>"),
    ],
)
def test_comments(name, source):
    assert [comment.text for comment in parse(name, source).comments] == ["uxhooks-ignore a: b"]


def test_a_match_in_decoded_text_maps_back_to_the_source():
    source = "<p>Fish &amp; chips &mdash; daily</p><pre><b>ls</b></pre>"
    prose, code = parse("a.html", source).texts
    start = prose.value.index("chips")
    assert source[slice(*prose.span(start, start + len("chips —")))] == "chips &mdash;"
    assert (prose.in_code, code.in_code) == (False, True)


def test_a_partly_known_value_keeps_its_known_part():
    (link,) = parse("a.njk", '<a href="/dish/{{ id }}/edit">').elements
    assert [text.value for text in link.attributes["href"].options] == [f"/dish/{HOLE}/edit"]
