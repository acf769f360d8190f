"""Accessibility rules: the look-alikes that must stay quiet, then what must be found."""

import pytest

from tests.support.lint import findings, fixed, marked

ICON = 'import { X } from "lucide-react";\n'
FAINT = 'style="color: #888; background: #fff"'


def page(body="<p>Open</p>", head="<title>Shop</title>", lang="en"):
    return f'<!doctype html><html lang="{lang}"><head>{head}</head><body>{body}</body></html>'


@pytest.mark.parametrize(
    ("rule", "name", "source"),
    [
        ("image-name", "a.tsx", "<img src={a} alt={b} />"),
        ("image-name", "a.tsx", "<Image src='a' />"),
        ("image-name", "a.html", '<noscript><img src="a" style="display:none"></noscript>'),
        ("image-name", "a.html", '<img src="a" role="presentation">'),
        ("image-name", "a.html", '<pre><img src="a"></pre>'),
        ("image-name", "a.html", '<img id="lightbox">'),
        ("button-name", "a.tsx", '<button><CloseIcon label="Close" /></button>'),
        (
            "button-name",
            "a.tsx",
            ICON + "<button><X /><span className='sr-only'>Close</span></button>",
        ),
        ("button-name", "a.tsx", ICON + "<button><X aria-label='Close' /></button>"),
        ("button-name", "a.tsx", ICON + "<Tooltip title='Close'><button><X /></button></Tooltip>"),
        ("button-name", "a.tsx", "<Menu render={<button />}>Open</Menu>"),
        ("button-name", "a.vue", "<template><button><slot /></button></template>"),
        ("button-name", "a.blade.php", "<button>@icon('close')</button>"),
        ("button-name", "a.html", '<button aria-labelledby="in-the-parent"></button>'),
        ("button-name", "a.html", '<input type="submit">'),
        ("button-name", "a.html", "<div><button>"),
        ("image-name", "a.tsx", "import { ImageResponse } from 'next/og'; <img src={a} />"),
        ("button-name", "a.vue", "<template><button><icon name='close' /></button></template>"),
        ("heading-name", "a.html", "<h2>{{ block }}</h2><h2>{{ end }}</h2>"),
        ("html-lang", "a.tsx", "<Helmet><html className='dark' /></Helmet>"),
        ("link-name", "a.html", "<a href=/>Home</a>"),
        ("link-name", "a.html", '<a name="top"></a>'),
        ("link-name", "a.html", '<a href="/"><svg><title>Home</title></svg></a>'),
        ("link-name", "a.tsx", "<Trans components={[<a href='/terms' />]} />"),
        ("field-name", "a.tsx", "<form><Label htmlFor='a'>A</Label><input id='a' /></form>"),
        ("field-name", "a.tsx", "<form><FormControl><input /></FormControl></form>"),
        ("field-name", "a.tsx", "<form><input {...bind('a')} /></form>"),
        ("field-name", "a.tsx", "<form><input type='file' className='hidden' /></form>"),
        ("field-name", "a.tsx", "<form><input type={kind} /></form>"),
        ("field-name", "a.njk", "<form>{{ label('a') }}<input id='a'></form>"),
        ("field-name", "a.vue", "<template><span><input v-model='a'></span></template>"),
        ("heading-name", "a.html", page('<h2 id="name"></h2><script src="a.js"></script>')),
        ("html-lang", "a.tsx", "<html lang={locale}></html>"),
        ("html-lang", "a.njk", "<html {{ attributes }}></html>"),
        ("lang-valid", "a.html", page(lang="%paraglide.lang%")),
        ("lang-valid", "a.html", page(lang="fil")),
        ("page-title", "a.tsx", "<html lang='en'><body>{children}</body></html>"),
        ("page-title", "a.html", page(head="%sveltekit.head%")),
        ("page-title", "a.astro", page(head="<Seo />")),
        (
            "hidden-focusable",
            "a.html",
            '<div class="modal" aria-hidden="true"><button>A</button></div>',
        ),
        ("hidden-focusable", "a.html", '<div aria-hidden="true" inert><button>A</button></div>'),
        ("hidden-focusable", "a.tsx", "<div aria-hidden={!open}><button>A</button></div>"),
        ("aria-attribute", "a.tsx", "<Chart aria-series='a' />"),
        ("aria-value", "a.tsx", "<a aria-current={here ? 'page' : undefined} aria-level={2} />"),
        ("aria-value", "a.njk", '<a aria-expanded="{{ open }}"></a>'),
        ("role-required-state", "a.html", '<input role="combobox" aria-expanded="false">'),
        ("text-contrast", "a.html", f"<h1 {FAINT}>Open daily</h1>"),
        ("text-contrast", "a.html", page(f"<button disabled {FAINT}>Save</button>")),
        ("text-contrast", "a.css", ".a:disabled { color: #ccc; background: #fff }"),
        ("focus-outline-removed", "a.css", "a:focus:not(:focus-visible) { outline: none }"),
        ("focus-outline-removed", "a.css", ".dialog:focus { outline: none }"),
        (
            "focus-outline-removed",
            "a.html",
            '<button class="px-2 outline-none focus:ring-2">A</button>',
        ),
        ("click-without-keyboard", "a.tsx", "<div className='fixed' onClick={close} />"),
        (
            "click-without-keyboard",
            "a.tsx",
            "<div role='button' tabIndex={0} onClick={a} onKeyDown={a}>A</div>",
        ),
        ("heading-skip", "a.tsx", "const A = () => <h1>A</h1>, B = () => <h3>B</h3>"),
        ("heading-skip", "a.tsx", "<main><h1>A</h1><Intro /><h3>B</h3></main>"),
        ("duplicate-id", "a.tsx", "<p>{a && <b id='x' />}{!a && <i id='x' />}</p>"),
        (
            "nested-interactive",
            "a.njk",
            '{% if a %}<a href="/a">{% else %}<a href="/b">{% endif %}A</a>',
        ),
        (
            "table-headers",
            "a.tsx",
            "<table><Head /><tr><td /><td /></tr><tr><td /><td /></tr></table>",
        ),
        ("vague-link-text", "a.html", '<p>Rye is back. <a href="/rye">Read more</a></p>'),
        ("reduced-motion", "a.html", '<i class="size-4 rounded-full animate-spin"></i>'),
    ],
)
def test_look_alikes_stay_quiet(rule, name, source):
    assert marked(source, name, rule) == []


@pytest.mark.parametrize(
    ("rule", "name", "source", "span"),
    [
        ("image-name", "a.html", '<IMG SRC="a" alt=" ">', '<IMG SRC="a" alt=" ">'),
        (
            "image-name",
            "a.vue",
            '<template><NuxtImg :src="a" /></template>',
            '<NuxtImg :src="a" />',
        ),
        ("image-name", "a.svelte", "{#if a}<img {src}>{/if}", "<img {src}>"),
        (
            "image-name",
            "a.html",
            '<img src="a" class="hidden md:block">',
            '<img src="a" class="hidden md:block">',
        ),
        ("button-name", "a.tsx", ICON + "<button>{a ? <X /> : null}</button>", "<button>"),
        ("button-name", "a.html", '<button><b aria-hidden="true">×</b>&nbsp;</button>', "<button>"),
        ("link-name", "a.astro", '<a href={url}><img src="a" alt=""></a>', "<a href={url}>"),
        ("field-name", "a.tsx", "<div><label>Size</label><select /></div>", "<select />"),
        ("field-name", "a.html", page('<label for="b">A</label><input id="a">'), '<input id="a">'),
        (
            "field-name",
            "a.html",
            page('<input aria-labelledby="gone">'),
            '<input aria-labelledby="gone">',
        ),
        ("html-lang", "a.html", "<!doctype html><title>A</title>", "<!doctype html>"),
        ("page-title", "a.html", page(head="<title> </title>"), "<title>"),
        ("hidden-focusable", "a.tsx", "<div aria-hidden><button>A</button></div>", "<button>"),
        ("aria-attribute", "a.vue", '<p :aria-lable="a" />', "aria-lable"),
        (
            "aria-value",
            "a.tsx",
            "<a aria-current={a ? 'yes' : false} />",
            "aria-current={a ? 'yes' : false}",
        ),
        ("text-contrast", "a.html", f"<p {FAINT}>Open daily</p>", "color: #888"),
        ("duplicate-id", "a.tsx", "rows.map((row) => <li><b id='x' /></li>)", "id='x'"),
    ],
)
def test_one_cause_gives_one_finding_at_its_span(rule, name, source, span):
    assert marked(source, name, rule) == [(rule, span)]


def test_a_mapped_component_is_judged_as_its_element():
    config = {".ux/config.toml": '[lint.components]\nIconButton = "button"\n'}
    source = ICON + "<IconButton><X /></IconButton>"
    assert marked(source, "a.tsx", "button-name", files=config) == [("button-name", "<IconButton>")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (page(lang="pt_BR"), page(lang="pt-BR")),
        (page(lang="eng"), page(lang="en")),
        (page(lang="english"), page(lang="english")),
        ('<nav aria-labeledby="a">A</nav>', '<nav aria-labelledby="a">A</nav>'),
        (
            '<meta name="viewport" content="maximum-scale=1, width=480, user-scalable=no">',
            '<meta name="viewport" content="width=480">',
        ),
        ('<img src="a.png" width="1" height="1">', '<img src="a.png" width="1" height="1">'),
    ],
)
def test_fixes_keep_the_meaning(before, after):
    assert fixed(before) == after


def test_an_icon_that_cannot_be_read_may_name_itself_so_it_does_not_block():
    (found,) = findings("<button><CloseIcon /></button>", "a.tsx", "button-name")
    assert found.severity == "medium"
