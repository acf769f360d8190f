"""What a use of a Vue, Svelte or Astro component comes to."""

import pytest

from tests.support.composed import rendered


def vue(script, template, markup):
    page = f'<script setup>import MyX from "./X.vue"</script>\n<template>{markup}</template>'
    component = f'<script setup lang="ts">{script}</script>\n<template>{template}</template>'
    return rendered("Page.vue", page, {"X.vue": component})


@pytest.mark.parametrize(
    ("script", "template", "markup", "expected"),
    [
        ("", '<b class="a"><slot /></b>', '<MyX class="c" id="i">Hi</MyX>', "b.a.c[id=i]('Hi')"),
        ("", "<b />", '<my-x @click="go" />', "b[onclick=?]"),
        ("", "<b /><i />", '<MyX id="i" />', "b i"),
        ("", '<b v-if="a" /><i v-else />', '<MyX id="i" />', "b[id=i] i[id=i]"),
        (
            "defineOptions({ inheritAttrs: false })",
            '<p><b v-bind="$attrs" /></p>',
            '<MyX id="i" />',
            "p(b[id=i])",
        ),
        ("defineProps(['title'])", "<b>{{ title }}</b>", '<MyX title="A" />', "b('A')"),
        ("defineProps({ t: { default: 'A' } })", '<b v-text="t" />', "<MyX />", "b('A')"),
        (
            "defineProps<{ altText?: string }>()",
            '<img :alt="altText">',
            '<MyX alt-text="A" />',
            "img[alt=A]",
        ),
        ("defineProps<{ altText?: string }>()", '<img :alt="altText">', "<MyX />", "img"),
        (
            "const { t = 'A' } = defineProps<{ t?: string }>()",
            "<b>{{ t }}</b>",
            "<MyX />",
            "b('A')",
        ),
        (
            """interface P { as?: string }
            const props = withDefaults(defineProps<P>(), { as: 'h2' })""",
            '<component :is="props.as" />',
            "<MyX />",
            "h2",
        ),
        ("defineProps<Imported>()", "<b>{{ label }}</b>", "<MyX />", "b(?)"),
        (
            """const props = defineProps(['size']); const big = computed(() => props.size === 'lg')
            const look = computed(() => (big.value ? 'p-4' : 'p-1'))""",
            '<b class="a" :class="[look, { big }]" />',
            '<MyX size="lg" />',
            "b.a.p-4.big",
        ),
        (
            "defineProps(['k'])",
            """<p><i v-if="k === 'a'" /><u v-else-if="k" /><b v-else /></p>""",
            '<MyX k="b" />',
            "p(u)",
        ),
        ("defineProps(['lit'])", '<p><i v-if="lit" /></p>', '<MyX :lit="false" />', "p"),
        ("defineProps(['modelValue'])", "<b>{{ modelValue }}</b>", '<MyX v-model="t" />', "b(?)"),
        (
            "defineProps({ t: { default: '' } })",
            "<b>{{ t }}</b>",
            '<MyX v-bind="all" />',
            "b[...](?)",
        ),
        ("", "<b aria-hidden />", "<MyX />", "b[aria-hidden]"),
        ("const t = ref('')", "<b>{{ t }}</b>", "<MyX />", "b(?)"),
        ("", '<ul><li v-for="t in list">{{ t }}</li></ul>', "<MyX />", "ul(li*(?))"),
        ("", "<b><slot>None</slot></b>", "<MyX />", "b('None')"),
        (
            "",
            '<p><i><slot name="top" /></i><b><slot /></b></p>',
            '<MyX>One<template #top><template v-if="a"><u /></template>Top</template>Two</MyX>',
            "p(i(u 'Top') b('One' 'Two'))",
        ),
        ("", '<p><i v-if="$slots.top" /><b v-if="$slots.default" /></p>', "<MyX>A</MyX>", "p(b)"),
        ("", '<b><slot :name="chosen" /></b>', "<MyX />", "b(?)"),
        ("", "<b v-tooltip='t' />", "<MyX />", "b[...]"),
        (
            "defineProps(['field'])",
            '<input v-bind="field">',
            """<MyX :field="{ id: 'a' }" />""",
            "input[id=a]",
        ),
    ],
)
def test_vue(script, template, markup, expected):
    assert vue(script, template, markup) == expected


@pytest.mark.parametrize(("markup", "expected"), [('<X to="/" />', "a"), ("<X />", "button")])
def test_vue_computed_options(markup, expected):
    component = """<template><component :is="tag" /></template><script>export default {
      props: ["to"],
      computed: { isLink() { return !!this.to }, tag() { return this.isLink ? "a" : "button" } }
    }</script>"""
    page = f'<script setup>import X from "./X.vue"</script><template>{markup}</template>'
    assert rendered("Page.vue", page, {"X.vue": component}) == expected


@pytest.mark.parametrize(("comment", "expected"), [("", "b b"), ("// ", "MyX my-x")])
def test_a_vue_component_that_the_app_registers(comment, expected):
    files = {
        "src/main.ts": f'import X from "./X.vue";\n{comment}app.component("MyX", X);',
        "src/X.vue": "<template><b /></template>",
    }
    assert rendered("src/Page.vue", "<template><MyX /><my-x /></template>", files) == expected


def test_vue_options_and_a_slot_that_is_passed_on():
    files = {
        "Inner.vue": '<template><b><slot name="end" /></b></template>',
        "X.vue": """<template><Inner>
        <template v-slot:end>{{ t }}<slot /></template></Inner></template>
        <script>import Inner from "./Inner.vue"
        export default { props: { t: String } }</script>""",
    }
    page = (
        '<script setup>import X from "./X.vue"</script><template><X t="A" id="i">B</X></template>'
    )
    assert rendered("Page.vue", page, files) == "b[id=i]('A' 'B')"


@pytest.mark.parametrize(
    ("script", "template", "markup", "expected"),
    [
        (
            "export let t = 'A';",
            "<b {...$$restProps}>{t}<slot /></b>",
            '<X id="i">B</X>',
            "b[id=i]('A' 'B')",
        ),
        ("let c = ''; export { c as class };", '<b class="a {c}" />', '<X class="d" />', "b.a.d"),
        ("export let on = false; $: off = !on;", "<b class:on class:off />", "<X on />", "b.on"),
        (
            "",
            '<p><i><slot name="top" /></i><slot /></p>',
            '<X><u slot="top" />A</X>',
            "p(i(u[slot=top]) 'A')",
        ),
        (
            "",
            '<p><slot name="top">None</slot></p>',
            '<X><svelte:fragment slot="top">A</svelte:fragment></X>',
            "p('A')",
        ),
        (
            "let { href, children, ...rest } = $props();",
            """{#if href}<a {href} {...rest}>{@render children?.()}</a>
            {:else}<b {...rest}>{@render children?.()}</b>{/if}""",
            '<X href="/" id="i">Go</X>',
            "a[href=/ id=i]('Go')",
        ),
        ("let { children } = $props();", "<b>{@render children?.()}</b>", "<X />", "b"),
        (
            "let { top } = $props();",
            "<b>{@render top()}</b>",
            "<X>{#snippet top()}<i />{/snippet}</X>",
            "b(i)",
        ),
        (
            "let { n = 2 } = $props(); const tag = $derived(`h${n}`);",
            "<svelte:element this={tag} />",
            "<X />",
            "h2",
        ),
        ("", "{#snippet mark()}<i />{/snippet}<b>{@render mark()}</b>", "<X />", "b(i)"),
        ("let t = $state('');", "<b>{t}</b>", "<X />", "b(?)"),
        ("let t = '';", "<b on:click={() => (t = 'A')}>{t}</b>", "<X />", "b[onclick=?](?)"),
        ("export let t = '';", "<p>{#each list as t}<b>{t}</b>{/each}</p>", "<X />", "p(b*(?))"),
        ("export let t = '';", "<p>{#if a}{@const t = f()}<b>{t}</b>{/if}</p>", "<X />", "p(b(?))"),
        (
            "",
            '<input class="off"><style>.off { display: none }</style>',
            "<X />",
            "input.off[hidden=?]",
        ),
    ],
)
def test_svelte(script, template, markup, expected):
    page = f'<script>import X from "./X.svelte";</script>\n{markup}'
    files = {"X.svelte": f"<script>{script}</script>\n{template}"}
    assert rendered("Page.svelte", page, files) == expected


@pytest.mark.parametrize(
    ("script", "template", "markup", "expected"),
    [
        (
            "const { t = 'A', ...rest } = Astro.props;",
            "<b {...rest}>{t}<slot /></b>",
            '<X id="i">B</X>',
            "b[id=i]('A' 'B')",
        ),
        (
            "const { class: c, on } = Astro.props;",
            "<b class:list={['a', c, { on }]} />",
            '<X class="d" />',
            "b.a.d",
        ),
        (
            "const { as: Tag = 'p' } = Astro.props;",
            "<Tag><slot /></Tag>",
            '<X as="h2">A</X>',
            "h2('A')",
        ),
        ("const { t } = Astro.props;", "<p>{t && <b>{t}</b>}</p>", "<X />", "p"),
        ("const { t } = Astro.props;", "<p>{t ? (<b />) : (<i />)}</p>", "<X />", "p(i)"),
        ("const { t } = Astro.props;", "<p>{t ? <b /> : label}</p>", "<X />", "p(?)"),
        ("const { t } = Astro.props;", "<p>{t || <b />}</p>", '<X t="A" />', "p(? b)"),
        (
            "",
            "<p>{Astro.slots.has('top') && <i><slot name='top' /></i>}</p>",
            '<X><Fragment slot="top">A</Fragment></X>',
            "p(i('A'))",
        ),
        ("", "<ul>{list.map((t) => <li>{t}</li>)}</ul>", "<X />", "ul(li*(?))"),
        ("", "<b set:html={html} />", "<X />", "b(?)"),
    ],
)
def test_astro(script, template, markup, expected):
    page = f'---\nimport X from "./X.astro";\n---\n{markup}'
    assert rendered("page.astro", page, {"X.astro": f"---\n{script}\n---\n{template}"}) == expected


def test_astro_uses_a_react_component():
    page = '---\nimport { X } from "./x";\n---\n<X className="a" client:load>Go</X>'
    files = {"x.tsx": "export const X = (p) => <b className={p.className}>{p.children}</b>"}
    assert rendered("page.astro", page, files) == "b.a('Go')"


@pytest.mark.parametrize(
    ("options", "markup", "expected"),
    [
        ('render() { return h("b", [h("i")]); }', '<MyX id="a" />', "b[id=a](i)"),
        (
            'setup: (props, { slots }) => () => h("b", { class: "c" }, slots.default?.())',
            "<MyX>Hi</MyX>",
            "b.c('Hi')",
        ),
        (
            'props: ["label"], setup: (props) => () => h("b", {}, props.label)',
            '<MyX label="Hi" />',
            "b('Hi')",
        ),
        ('render() { return h("b", {}, this.$slots.default()); }', "<MyX />", "b(?)"),
    ],
)
def test_vue_render_function(options, markup, expected):
    page = f'<script setup>import MyX from "./X"</script>\n<template>{markup}</template>'
    imports = 'import { defineComponent, h } from "vue";'
    component = f"{imports} export default defineComponent({{ {options} }});"
    assert rendered("Page.vue", page, {"X.js": component}) == expected
