"""The plainest way to write each fault, with no theme in sight, beside its nearest look-alike."""

import pytest

from tests.support.marks import assert_fires, assert_quiet
from tests.support.thresholds import mark_first

BOX = '<div class="rounded-xl border bg-white p-6 shadow">%s</div>'
INNER_BOX = '«<div class="rounded-xl border bg-white p-6 shadow">»%s</div>'
TILE = '«<div class="size-12 rounded-xl bg-primary/10">»<svg></svg></div><h3>Fast</h3>'
GRID = '«<div class="grid grid-cols-3">»<h2>Why us</h2>%s</div>'
CARD = '<div><img src="/%s/a.svg" alt="" /><h3>Fast</h3><p>It loads at once.</p></div>'
HERO = '<section class="%s text-center">«<h1 class="text-4xl">»Ship</h1><p>Now.</p>%s</section>'
STRIPE = 'class="«border-l-4» border-blue-500 bg-blue-50 p-4"'
FIGURES = "".join(f"<div><b>{n}</b><i>Users</i></div>" for n in ("10K+", "99%", "24/7"))
NAMES = "«<span>»Globex</span><span>Initech</span><span>Hooli</span>"
BOUNCE = '<a href="#a" aria-label="%s" class="«animate-bounce»"><svg></svg></a>'
FACES = '«<div class="flex -space-x-2">»%s</div>' % ('<i class="size-8 rounded-full"></i>' * 3)

# rule, fires, quiet
MARKUP = [
    (
        "accent-word-headline",
        *(f'<h1>Go «<b class="text-{c}">»far</b></h1>' for c in ("primary", "x")),
    ),
    ("avatar-stack", f"{FACES}<p>Loved by makers</p>", f"{FACES}<p>Assigned</p>"),
    ("bouncing-arrow", BOUNCE % "Scroll down", BOUNCE % "New message"),
    ("builder-residue", "«<p>»Made with Bolt</p>", "<p>Powered by Bolt</p>"),
    ("centered-hero", *(HERO % (room, "<button>A</button>" * 2) for room in ("py-24", "py-4"))),
    (
        "eyebrow-everywhere",
        *(mark_first(f'«<p class="{c}">»A</p><h2>B</h2>', 3) for c in ("eyebrow", "lead")),
    ),
    (
        "five-star-testimonial",
        "<p>«★★★★★»“The best tool that I own.”</p>",
        "<p>★★★★★ 12 votes</p>",
    ),
    ("generic-cta", "<button>«Get Started»</button>", '<a href="/docs">Get started</a>'),
    (
        "glass-panel",
        '<div class="rounded-xl bg-card/50 p-6 «backdrop-blur-md»">A</div>',
        '<div class="absolute rounded-xl bg-card/50 p-6 backdrop-blur-md">A</div>',
    ),
    ("icon-tile", TILE, f"<dialog>{TILE}</dialog>"),
    ("icon-tile", TILE, f'<div class="border border-dashed">{TILE}</div>'),
    (
        "centered-hero",
        *(HERO % ("py-24", f"<{t}><a>A</a><button>B</button></{t}>") for t in ("div", "form")),
    ),
    ("lorem-ipsum", "<p>«Lorem ipsum text» here</p>", "<p>We never use <q>Lorem ipsum</q></p>"),
    ("most-popular-tier", "<b>«Most Popular»</b><p>$29</p>", "<b>Popular</b><p>$29</p>"),
    ("nested-cards", BOX % (INNER_BOX % "Rye"), BOX % (INNER_BOX % "<svg></svg>")),
    (
        "nested-cards",
        *(f'<div class="card">«<div class="{c}">»A</div></div>' for c in ("card", "a")),
    ),
    ("not-x-but-y", "<p>«Not a tool, but a teammate».</p>", "<p>Not a date. A date is needed.</p>"),
    (
        "numbered-sections",
        *(f"<{t}>«01 Plan»</{t}><{t}>02 Make</{t}><{t}>03 Ship</{t}>" for t in ("h2", "p")),
    ),
    ("placeholder-as-label", '<input «placeholder="Email"» />', '<input name="email" />'),
    ("placeholder-contact", "<p>Call «555-0123»</p>", "<p>Part 555-9012</p>"),
    (
        "pulsing-dot",
        '<div class="h-2 w-2 «animate-pulse» rounded-full"></div>',
        '<div class="h-2 w-3/4 animate-pulse rounded-full"></div>',
    ),
    (
        "reduced-motion",
        '<i class="«animate-bounce»"></i>',
        '<i class="motion-safe:animate-bounce" />',
    ),
    ("side-stripe-card", f"<div {STRIPE}>Rye</div>", f'<a href="/" {STRIPE}>Home</a>'),
    ("stat-strip", f"«<div>»{FIGURES}</div>", f"<div>{FIGURES.replace('b>', 'u>')}</div>"),
    ("stock-copy", "<h2>«Everything you need»</h2>", "<p>Pack everything you need.</p>"),
    ("stock-persona", "<p>«Sarah Chen», Product Manager</p>", "<p>Photo by Sarah Chen</p>"),
    ("text-logo-cloud", *(f"<div><p>{t}</p>{NAMES}</div>" for t in ("Trusted by", "Suppliers"))),
    ("three-card-grid", GRID % (CARD % "icons" * 3), GRID % (CARD % "products" * 3)),
    ("viewport-width-overflow", '<div class="«w-screen»">A</div>', '<div class="w-full">A</div>'),
]

STYLED = (
    'const a = "#8b5cf6", b = "%s";\n'
    "const A = styled.p`«background: linear-gradient(${a}, ${b})»;`;"
)
REVEAL = ".row .actions { opacity: 0 } .row:hover .actions%s { «opacity: 1» }"
SWITCH = '<template><button «role="switch"»>%s</button></template>'
POST = '{ title: "«Lorem ipsum dolor sit amet»" }'
PAGE = '<html lang="«%s»"><title>Ferries</title></html>'

# rule, file, fires, quiet
OTHERS = [
    ("purple-blue-gradient", "a.tsx", STYLED % "#3b82f6", STYLED % "#ec4899"),
    (
        "purple-blue-gradient",
        "a.svelte",
        '<p «style:background="linear-gradient(#8b5cf6, #3b82f6)"» />',
        '<p style:background="linear-gradient(#8b5cf6, {end})" />',
    ),
    (
        "entrance-everywhere",
        "a.css",
        *(mark_first(f".{name} {{ «animation: fadeIn 1s» }}", 4) for name in ("a", "fade-in")),
    ),
    (
        "focus-outline-removed",
        "a.css",
        "a { @apply «focus:outline-none»; }",
        "a { @apply focus:outline-none focus:ring-2; }",
    ),
    ("hover-only-action", "a.css", REVEAL % "", REVEAL % ", .row:focus-within .actions"),
    ("image-dimensions", "a.tsx", "«<img src='a' />»", "<Frame><img src='a' /></Frame>"),
    ("image-name", "a.html", "«<img src=a>»", "{% highlight html %}<img src=a>{% endhighlight %}"),
    ("lang-valid", "a.html", PAGE % "xyz", PAGE % "fil"),
    ("lorem-ipsum", "a.ts", f"const a = `a`, b = {POST};", f"const sample = `save({POST})`;"),
    ("long-measure", "a.css", "p { «max-width: 120ch» }", "p { max-width: 70ch }"),
    (
        "oversized-headline",
        "a.css",
        ".hero-title { «font-size: 7rem» }",
        ".icon { font-size: 7rem }",
    ),
    (
        "radial-spotlight",
        "a.css",
        *(
            f".{n} {{ «background: radial-gradient(#fff3, transparent)» }}"
            for n in ("hero", "knob")
        ),
    ),
    ("role-required-state", "a.vue", SWITCH % "Dark", SWITCH % "<slot />"),
    (
        "text-contrast",
        "a.css",
        ".or { «color: #aaa»; background: #ddd }",
        ".or { color: #aaa; background: #ddd; height: 1px }",
    ),
    (
        "tiny-target",
        "a.css",
        *(f"{s} {{ «width: 16px»; height: 16px }}" for s in (".close-btn", ".close-btn svg")),
    ),
]


def as_component(markup):
    return f"export const Page = () => <>{markup.replace('class=', 'className=')}</>;"


@pytest.mark.parametrize(("rule", "fault", "twin"), MARKUP)
def test_in_html_and_in_tsx(rule, fault, twin):
    assert_fires(rule, fault)
    assert_fires(rule, as_component(fault), "Page.tsx")
    assert_quiet(rule, twin)
    assert_quiet(rule, as_component(twin), "Page.tsx")


@pytest.mark.parametrize(("rule", "name", "fault", "twin"), OTHERS)
def test_in_other_sources(rule, name, fault, twin):
    assert_fires(rule, fault, name)
    assert_quiet(rule, twin, name)


@pytest.mark.parametrize(
    ("rule", "source", "excused"),
    [
        ("stock-photo-hotlink", '<img src="«https://images.unsplash.com/a»">', "demos/avatar.html"),
        ("unfilled-placeholder", "<p>«Your logo here»</p>", "sponsors.html"),
        ("gradient-text", '<p class="bg-linear-to-r from-black «bg-clip-text»">', "shimmer.html"),
    ],
)
def test_a_files_name_may_give_its_purpose(rule, source, excused):
    assert_fires(rule, source)
    assert_quiet(rule, source, excused)
