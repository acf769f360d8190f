"""JSX, and what can be followed through a script without running it."""

import subprocess
import sys

import pytest

from tests.support.outline import classes, outline
from uxhooks.lint.parse import parse

DISHES = "const dishes = [{ name: 'Cod' }, { name: 'Plaice' }] as const;"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (DISHES + "<ul>{dishes.map((d) => <li>{d.name}</li>)}</ul>", "ul(li*2('Cod' 'Plaice'))"),
        (DISHES + "dishes.slice(1).map(({ name: n }) => <li>{n}</li>)", "li*('Cod' 'Plaice')"),
        (DISHES + "({ dishes }) => dishes.map((d) => <li>{d.name}</li>)", "li*(?)"),
        (
            DISHES + "<ul>{dishes.map((d) => { const n = d.name; return <li>{n}</li>; })}</ul>",
            "ul(li*2('Cod' 'Plaice'))",
        ),
        ("<p>{[...Array(5)].map(() => <i />)}</p>", "p(i*5)"),
        ("<p>{Array.from({ length: 4 }, () => <i />)}</p>", "p(i*4)"),
        ("const rows = []; rows.map((row) => <i>{row}</i>)", "i*(?)"),
        ("let name = 'a'; <p>{name}</p>", "p(?)"),
        ("const a = b, b = a; <p>{a}</p>", "p(?)"),
        ("const d = { name: 'a', ...rest }; <p>{d.name}</p>", "p(?)"),
        ("<p>{ok && 'a'}{null}{' '}{ok ? 'b' : other}</p>", "p('a' 'b' ?)"),
        (r"<p>{'caf\u00e9 \ud83d\udc1f'}</p>", "p('café 🐟')"),
        ("<p dangerouslySetInnerHTML={html} />", "p(?)"),
        ("<Card icon={<b />}>a</Card>", "Card('a')"),
        ("const A = () => (<div><img src='a' /><button>", "img"),
    ],
)
def test_tree(source, expected):
    assert outline("a.tsx", source) == expected


@pytest.mark.parametrize(
    ("expression", "expected", "has_unknown"),
    [
        ("cn('a', x && 'b', { c: x, 'd e': x }, [base])", "a b? c? d? e? z", False),
        ("`a ${x ? 'b' : 'c'} bg-${color}-500`", "a b? c?", True),
        ("`a${x ? ' b' : ''}`", "a b?", False),
        ("'a ' + base + ' b'", "a b z", False),
        ("['a', x && 'b'].filter(Boolean).join(' ')", "a b?", False),
        ("{ on: 'a', off: 'b' }[state]", "a? b?", False),
        ("{ on: 'a', ...more }[state]", "", True),
        ("clsx('a', props.className)", "a", True),
    ],
)
def test_classes(expression, expected, has_unknown):
    source = f"const base = 'z'; /* é🐟 */ <p className={{{expression}}} />"
    (element,) = parse("a.tsx", source).elements
    assert (classes(element), element.has_unknown_classes) == (expected, has_unknown)
    assert all(source[token.start : token.end] == token.name for token in element.classes)


def test_attributes_get_their_html_names_and_values():
    source = (
        "<label htmlFor='a' tabIndex={-1} aria-hidden hidden={false} id={undefined} onClick={f} />"
    )
    (label,) = parse("a.jsx", source).elements
    values = {name: attribute.value for name, attribute in label.attributes.items()}
    assert values == {"for": "a", "tabindex": "-1", "aria-hidden": "true", "onclick": None}


@pytest.mark.parametrize(
    ("source", "tag"),
    [
        ("import Picture from 'next/image'; <Picture />", "img"),
        ("import { Link } from 'react-router-dom'; <Link to='/' />", "a"),
        ("import { Link } from './Link'; <Link />", None),
        ("import { Link } from 'lucide-react'; <Link />", None),
        ("<motion.button />", "button"),
        ("const Go = styled.button`top: 0`; <Go />", "button"),
        ("const Go = styled.button.attrs({ title: 'a' })`top: 0`; <Go />", None),
        ("<IconButton />", "button"),
        ("<IconButton asChild />", None),
        ("<Select />", None),
    ],
)
def test_components(source, tag):
    (element,) = parse("a.tsx", source, {"IconButton": "button"}).elements
    assert (element.tag, element.is_native) == (tag, False)


@pytest.mark.parametrize(
    ("name", "source", "icons"),
    [
        ("a.tsx", "import { ArrowRight as Next } from 'lucide-react'; <Next />", ("arrow-right",)),
        (
            "a.tsx",
            "import { SparklesIcon } from '@heroicons/react/24/solid'; <SparklesIcon />",
            ("sparkles",),
        ),
        ("a.tsx", "import { FaRocket } from 'react-icons/fa'; <FaRocket />", ("rocket",)),
        (
            "a.tsx",
            "import { X, Zap } from 'lucide-react';"
            "[{ icon: X }, { icon: Zap }].map((f) => <f.icon />)",
            ("x", "zap"),
        ),
        (
            "a.vue",
            "<script>import { X } from 'lucide-vue-next'; const all = [{ icon: X }]</script>"
            '<component v-for="f in all" :is="f.icon" />',
            ("x",),
        ),
        ("a.html", '<i class="fa-solid fa-fw fa-rocket"></i>', ("rocket",)),
        ("a.vue", "<div i-ri:close-line />", ("close-line",)),
        ("a.tsx", "import { Star } from './Star'; <Star />", ()),
    ],
)
def test_icons(name, source, icons):
    assert parse(name, source).elements[0].icons == icons


def test_icons_kept_in_an_array_move_to_where_they_are_shown():
    source = """import { X, Zap } from 'lucide-react';
        const all = [{ icon: <X /> }, { icon: <Zap /> }];
        <ul>{all.map((item) => <li>{item.icon}</li>)}</ul>"""
    assert outline("a.tsx", source) == "ul(li*2(X Zap))"


def test_variants_and_unused_joins_become_class_lists():
    source = """const button = cva("a b", {
        variants: { size: { small: "c", large: ["d", "e"] } },
        compoundVariants: [{ size: "small", className: "f" }],
        defaultVariants: { size: "small" } });
        const used = cn("g"), loose = cn("h"); <p className={used} />"""
    assert [classes(found) for found in parse("a.tsx", source).class_lists] == [
        *("a b", "c", "d e", "f", "h")
    ]


@pytest.mark.parametrize(
    "source",
    [
        "export const metadata: Metadata = { title: { default: 'A b' },"
        "openGraph: { images: ['c'] } }",
        "route({ head: () => ({ meta: [{ title: 'A b' },"
        "{ property: 'og:image', content: 'c' }] }) })",
        "export function meta() { return [{ title: 'A b' },"
        "{ property: 'og:image', content: 'c' }] }",
    ],
)
def test_page_metadata(source):
    found = [(key, text.value) for key, text in parse("a.tsx", source).metadata]
    assert found == [("title", "A b"), ("og:image", "c")]


def test_data_that_no_markup_uses_is_kept_with_its_key():
    source = "export const a = [{ quote: 'Very good', id: 'x' }];\n// { quote: 'Not this' }\n"
    source += "f(); // { quote: 'Nor this' }"
    assert [(key, text.value) for key, text in parse("a.ts", source).strings] == [
        ("quote", "Very good")
    ]


def test_files_with_no_script_to_follow_never_load_tree_sitter():
    code = """
import sys
from uxhooks.lint.parse import parse
parse("a.ts", "export const add = (a: number) => a + 1")
parse("a.js", "list.innerHTML = ''; warn('<li> is missing')")
parse("a.vue", "<template><p :id='a'>{{ t('b') }}</p></template>")
sys.exit("tree_sitter" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
