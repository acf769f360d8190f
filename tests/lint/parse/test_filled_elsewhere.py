"""Elements whose name or content comes from somewhere other than their own tag."""

import pytest

from tests.support.lint import findings, fired

NAME_RULES = {"button-name", "heading-name", "image-name", "link-name", "placeholder-as-label"}
SIZE = 'width="4" height="4"'


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("A.svelte", f'<img src="/a.png"\n  // only when width > 600\n  alt="Deck" {SIZE} />'),
        ("A.svelte", f'<img src="/{{a}}.png" /* it\'s {{ > */ alt="Deck" {SIZE} />'),
        ("A.svelte", f'<img src="a //b /*.png" alt="Deck" {SIZE} /> // not a comment'),
        ("A.astro", f'<img src="/a.png" /* only when width > 600 */ alt="Deck" {SIZE}>'),
        ("A.astro", f'{{ok && <img src={{a}}\n  // it\'s > 600\n  alt="Deck" {SIZE}>}}'),
        ("A.vue", '<template><h2 .textContent="title"/></template>'),
        ("A.vue", '<template><h2 :text-content.prop="title"/></template>'),
        ("A.vue", '<template><h2 v-bind:innerText="title"/></template>'),
        ("A.vue", f'<template><img src="/a.png" .alt="title" {SIZE}></template>'),
        ("A.jsx", '<Trans i18nKey="k"><a href="/fares"></a></Trans>'),
        ("A.jsx", '<Trans i18nKey="k">See <b><a href="/fares" /></b></Trans>'),
        ("A.tsx", "function A() { const el = <a href={u} />; return <B render={el}>Fares</B> }"),
        ("A.tsx", "const el = ok ? <a href={u} /> : <button />; <B render={x ?? el}>Fares</B>"),
        ("A.tsx", "const tags = { a: <a href={u} /> }; <Trans components={tags} />"),
        ("A.tsx", "const el = <a href={u} />; <Trans components={{ el }} />"),
        ("A.tsx", "function A({ render = <button />, ...p }) { return useRender({ render, p }) }"),
        ("A.tsx", "const el = <a href={u} />; const A = (p) => cloneElement(el, p)"),
        ("A.tsx", "const A = (p) => React.cloneElement(<a href={u} />, p)"),
        ("A.tsx", '<input placeholder="Name" {...field} />'),
    ],
)
def test_what_may_be_named_elsewhere_is_quiet(name, source):
    assert not fired(source, name) & NAME_RULES


@pytest.mark.parametrize(
    ("name", "source", "rule"),
    [
        (
            "A.svelte",
            '<button\n  /* aria-label="Save" */\n  onclick={save}></button>',
            "button-name",
        ),
        ("A.svelte", '<button\n  // aria-label="Save"\n></button>', "button-name"),
        ("A.astro", '<button /* aria-label="Save" */></button>', "button-name"),
        ("A.vue", '<template><h2 .id="title"/></template>', "heading-name"),
        ("A.jsx", '<Card><a href="/fares"></a></Card>', "link-name"),
        ("A.tsx", "function A() { const el = <a href={u} />; return <p>{el}</p> }", "link-name"),
        ("A.tsx", '<input placeholder="Name" {...register("name")} />', "placeholder-as-label"),
        (
            "A.tsx",
            '<C render={({ field }) => <p><input placeholder="Name" {...field} /></p>} />',
            "placeholder-as-label",
        ),
        (
            "A.vue",
            '<template><input placeholder="Name" v-bind="componentField"></template>',
            "placeholder-as-label",
        ),
    ],
)
def test_the_near_miss_is_reported(name, source, rule):
    assert fired(source, name) & NAME_RULES == {rule}


@pytest.mark.parametrize("name", ["A.svelte", "A.astro"])
def test_a_waiver_inside_a_tag_applies(name):
    source = f'<img\n  // uxhooks-ignore image-name: a tracking pixel\n  src="/a.png" {SIZE} />'
    assert findings(source, name) == []
