"""Residue: look-alikes that must stay quiet, then the same fault in each language."""

import pytest

from tests.support.lint import marked
from uxhooks.lint.rulebook import built_in_rules

RESIDUE = [rule.id for rule in built_in_rules().values() if rule.kind == "residue"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", "<!-- Lorem ipsum dolor sit amet --><h1>Lorem ipsum generator</h1>"),
        ("a.html", "<p>Never ship <em>lorem ipsum</em></p>"),
        ("a.html", '<p lang="la">Gallia est omnis divisa in partes tres, quarum unam incolunt</p>'),
        ("a.html", "<p>Your Company is now verified. Tell us about Your Company.</p>"),
        ("a.html", "<textarea>Lorem ipsum dolor sit amet</textarea>"),
        ("a.tsx", "const A = () => <Skeleton><p>Lorem ipsum dolor sit amet</p></Skeleton>;"),
        ("a.tsx", 'const A = () => <CodeBlock>{"<p>Lorem ipsum dolor</p>"}</CodeBlock>;'),
        ("db/seed.ts", 'export const posts = [{ body: "Lorem ipsum dolor sit amet" }];'),
        ("a.blade.php", "{{-- Lorem ipsum dolor sit amet --}}<p>{{ $body }}</p>"),
        ("a.tsx", 'const A = ({ u }) => <img src={u.photo ?? "https://placehold.co/40"} />;'),
        ("a.tsx", 'const A = ({ u }) => <img src={u ? u.photo : "/placeholder.svg"} />;'),
        ("a.tsx", 'const A = ({ u }) => u ? <img src={u} /> : <img src="/placeholder.svg" />;'),
        ("a.tsx", 'const A = ({ src = "/placeholder.svg" }) => <img src={src} />;'),
        ("a.tsx", 'const A = ({ u }) => <Photo src={u} fallbackSrc="https://placehold.co/40" />;'),
        (
            "a.vue",
            '<template><img v-if="u" :src="u"><img v-else src="/placeholder.png"></template>',
        ),
        ("a.njk", """<img src="{{ photo or '/placeholder.png' }}">"""),
        ("a.html", '<img src="/avatar-placeholder.png"><img src="https://notpicsum.photos/a.png">'),
        ("a.html", '<a href="https://picsum.photos">Picsum</a>'),
        ("a.css", ".empty { background: url(placeholder.svg); }"),
        (
            "a.html",
            '<img src="/lovable-uploads/logo.png"><a href="https://lovable.dev">Lovable</a>',
        ),
        ("a.html", '<meta name="generator" content="Astro v5"><title>Bolt cutters</title>'),
        ("a.html", '<a href="https://bolt.com">Powered by Bolt</a><h2>Built with v0</h2>'),
        ("a.html", '<a href="#"><img src="/logo.svg" alt="Home"></a>'),
        ("docs/examples/a.html", '<a href="#">John Doe</a><p>john@example.com</p>'),
        ("a.html", '<h2>Become a sponsor</h2><img src="a.png" alt="Your logo here">'),
        ("a.html", '<li><a href="#">Reports</a><ul><li>Daily</li></ul></li>'),
        ("styleguide.html", '<p>Lorem ipsum dolor sit amet</p><a href="#">A link</a>'),
        ("a.tsx", 'const A = ({ u }) => <p>{u.email ?? "user@example.com"}</p>;'),
        ("a.html", '<a href="/work/shop">Built with Webflow</a>'),
        ("a.tsx", 'import { motion } from "framer-motion";\nconst A = () => <p>v0 App</p>;'),
        ("a.html", '<h2>Your Company</h2><input aria-label="Name" placeholder="Your Company">'),
        ("a.html", '<a href="/settings/company">Your Company</a><th>Company Name</th>'),
        ("a.html", "<h2>Grow Your Business</h2><p>Drop your logo here</p><p>Press [Insert]</p>"),
        ("a.html", "<p>Type [Your Name] and we will replace it when the letter is sent.</p>"),
        ("a.html", "<p>Sign in at YourCompany.slack.com</p>"),
        ("a.tsx", 'const A = ({ name }) => <footer>© {name || "Your Company"}</footer>;'),
        ("a.tsx", "const A = ({ firm }) => <div><h2>Your Company</h2><p>{firm.name}</p></div>;"),
        ("a.ts", 'export const letters = [{ body: "Yours, [Your Name]" }];'),
        ("a.html", "<p>Call 020 7555 1234 or write to hello@examples.org</p>"),
        ("a.html", "<svg><title>Document</title></svg>"),
        ("a.html", '<a href="#" data-bs-toggle="dropdown">Menu</a>'),
        ("a.vue", '<template><a href="#" @click.prevent="open">Menu</a></template>'),
        ("a.svelte", '<a href="#" on:click|preventDefault={open}>Menu</a>'),
        ("a.tsx", 'const A = (p) => <><a href="#" {...p}>x</a><a href={p.to || "#"}>y</a></>;'),
    ],
)
def test_look_alikes_stay_quiet(name, source):
    assert marked(source, name, *RESIDUE) == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", "<p>Lorem ipsum dolor sit amet, consectetur adipiscing elit.</p>"),
        ("a.vue", '<template><base-card description="Lorem ipsum dolor sit amet" /></template>'),
        ("a.svelte", "{#if open}<p>Lorem ipsum dolor sit amet</p>{/if}"),
        ("a.astro", '---\nconst lead = "Lorem ipsum dolor sit amet";\n---\n<p>{lead}</p>'),
        ("a.blade.php", "@auth <p>Lorem ipsum dolor sit amet</p> @endauth"),
        ("a.njk", "{% block main %}<p>Lorem ipsum dolor sit amet</p>{% endblock %}"),
        (
            "a.jsx",
            'const A = () => [{ t: "Lorem ipsum dolor sit amet" }].map((x) => <p>{x.t}</p>);',
        ),
        ("a.astro", "<Team people={[{ bio: 'Lorem ipsum dolor sit amet' }]} />"),
        ("a.vue", """<template><Team :people="[{ bio: 'Lorem ipsum dolor sit amet' }]" />"""),
        ("a.svelte", '<script>const a = [{ bio: "Lorem ipsum dolor sit amet" }]</script><T {a} />'),
        ("data/team.ts", 'export const team = [{ bio: "Lorem ipsum dolor sit amet" }];'),
        ("layout.tsx", 'export const metadata = { description: "Lorem ipsum dolor sit amet" };'),
    ],
)
def test_copy_is_found_once_wherever_it_is_written(name, source):
    assert marked(source, name, *RESIDUE) == [("lorem-ipsum", "Lorem ipsum dolor sit amet")]


@pytest.mark.parametrize(
    ("name", "source", "rule", "span"),
    [
        (
            "a.html",
            "<p>Lorem\n   ipsum&nbsp;dolor</p>",
            "lorem-ipsum",
            "Lorem\n   ipsum&nbsp;dolor",
        ),
        ("a.html", "<p>Mauris eget nibh congue</p>", "lorem-ipsum", "Mauris eget nibh congue"),
        ("a.html", "<h2>Lorem ipsum</h2>", "lorem-ipsum", "Lorem ipsum"),
        ("a.html", '<img src="//picsum.photos/80">', "placeholder-image", "//picsum.photos/80"),
        (
            "a.css",
            ".hero { background: url('https://placehold.co/9') }",
            "placeholder-image",
            "background: url('https://placehold.co/9')",
        ),
        (
            "a.tsx",
            'const all = [{ image: "/placeholder.svg?height=9" }];\n'
            'const A = () => all.map((x) => <img src={x.image || "/placeholder.svg"} />);',
            "placeholder-image",
            "/placeholder.svg?height=9",
        ),
        ("a.vue", "<template><b>Built with Bolt.new</b></template>", "builder-residue", "<b>"),
        ("a.html", "<title>Lovable App</title>", "builder-residue", "Lovable App"),
        (
            "root.tsx",
            'export const Route = root({ head: () => ({ meta: [{ title: "Lovable App" }] }) });',
            "builder-residue",
            "Lovable App",
        ),
        (
            "a.html",
            '<a href="https://bolt.new/?rid=1"><img src="b.png" alt="Built with Bolt.new"></a>',
            "builder-residue",
            '<a href="https://bolt.new/?rid=1">',
        ),
        (
            "a.html",
            '<a href="https://lovable.dev/p/1"><span>Edit with</span> <b>Lovable</b></a>',
            "builder-residue",
            '<a href="https://lovable.dev/p/1">',
        ),
        (
            "a.tsx",
            "const A = () => <p>© {year} Your Name</p>;",
            "unfilled-placeholder",
            "Your Name",
        ),
        ("a.html", '<img src="a.svg" alt="Your Company">', "unfilled-placeholder", "Your Company"),
        ("a.html", '<a href="/">Your Brand</a>', "unfilled-placeholder", "Your Brand"),
        ("a.html", "<p>Your Company is a bakery.</p>", "unfilled-placeholder", "Your Company"),
        ("a.html", "<p>We use [Insert tool] daily</p>", "unfilled-placeholder", "[Insert tool]"),
        ("a.html", "<h1>Your headline here</h1>", "unfilled-placeholder", "Your headline here"),
        ("a.html", "<p>About [Company Name]</p>", "unfilled-placeholder", "[Company Name]"),
        (
            "a.html",
            '<a href="tel:+15551234567">Call</a>',
            "placeholder-contact",
            "tel:+15551234567",
        ),
        (
            "a.html",
            '<a href="mailto:a@example.com"><b>a@example.com</b></a>',
            "placeholder-contact",
            "a@example.com",
        ),
        (
            "a.tsx",
            'const all = [{ to: "/" }, { to: "#" }];\n'
            "const A = () => all.map((x) => <a href={x.to}>Go</a>);",
            "dead-link",
            "#",
        ),
    ],
)
def test_one_cause_gives_one_finding_at_its_span(name, source, rule, span):
    assert marked(source, name, *RESIDUE) == [(rule, span)]
