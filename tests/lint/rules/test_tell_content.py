"""Tells in a page's content: look-alikes first, then what fires and where."""

import pytest

from tests.support.lint import marked

CONTENT = {
    *("emoji-as-icon", "sparkle-icon", "stock-copy", "buzzword-density", "stock-persona"),
    *("invented-stats", "five-star-testimonial", "stock-photo-hotlink", "em-dash-density"),
    *("not-x-but-y", "made-with-love", "generic-cta"),
}
ICONS = 'import { Heart, Sparkles, Star } from "lucide-react";\n'
QUOTE = "<blockquote>It halved the time we spend on rotas.</blockquote>"


def view(markup, data=""):
    return f"{ICONS}{data}\nexport const View = (props) => <>{markup}</>;"


def reviews(*ratings):
    data = ", ".join(f"{{ rating: {rating} }}" for rating in ratings)
    stars = "<div id='s'>{[...Array(r.rating)].map(() => <Star />)}</div>"
    return view(f"{{all.map((r) => <figure>{stars}{QUOTE}</figure>)}}", f"const all = [{data}];")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", "<li>✓ Free returns</li><a href='/'>→ Next</a><button>🇳🇴 Norsk</button>"),
        ("a.html", "<p>We shipped it <span>🎉</span></p><pre>🚀 Deployed</pre>"),
        ("a.html", "<div>Rate this page <button>👍</button><button>👎</button></div>"),
        ("EmojiPicker.vue", "<template><li>🍎 Food</li><li>✨ Activity</li></template>"),
        ("a.html", '<p>Avoid phrases such as "unlock the power of".</p>'),
        ("a.html", "<p>Drag the heading to the next level of the outline.</p>"),
        ("a.html", "<p>The compiler will transform your code.</p>"),
        ("a.html", "<h2>Unlock</h2><p>the power of attorney form</p>"),
        ("a.html", "<p>Enter your full name, e.g. Jane Doe</p>"),
        ("a.tsx", view('<Input placeholder="John Doe" defaultValue="Acme Inc" />')),
        ("mocks/users.ts", 'export const users = [{ name: "John Doe" }];'),
        ("a.html", '<p>Trusted by 10,000+ teams<sup><a href="#n">1</a></sup></p>'),
        ("a.html", "<select><option>1000+ users</option></select>"),
        ("a.tsx", view("<p>Trusted by {props.count} teams</p>")),
        ("a.tsx", reviews(5, 4, 5)),
        (
            "a.tsx",
            view(f"<div>{{[1, 2, 3, 4, 5].map(() => <button><Star /></button>)}}</div>{QUOTE}"),
        ),
        ("a.html", "<p>Кофе — это утро. Чай — это вечер. Вода — день. Сон — ночь.</p>"),
        ("a.html", "<p>You — Editor</p><p>Mon — Fri</p><td>—</td><td>—</td><p>— The Times</p>"),
        ("a.html", "<p>This is not a valid address. Check the spelling.</p>"),
        ("a.tsx", view("<p>Built with <a href='/astro'>Astro</a></p><Heart />")),
        ("a.html", "<h2>Get started</h2><h2>Learn more</h2>"),
        ("a.html", '<a href="/a">Get started</a><a href="/b">Get started with Vue</a>'),
    ],
)
def test_look_alikes_stay_quiet(name, source):
    assert marked(source, name, *CONTENT) == []


@pytest.mark.parametrize(
    ("name", "source", "rule", "span"),
    [
        ("a.html", "<div><div>🛡️</div><h3>Private</h3></div>", "emoji-as-icon", "🛡️"),
        ("a.html", "<h3>&#128640; Fast</h3>", "emoji-as-icon", "&#128640;"),
        ("a.vue", '<template><Feature icon="👩‍💻" /></template>', "emoji-as-icon", "👩‍💻"),
        ("a.svelte", "<span>✨ New</span>", "sparkle-icon", "✨"),
        (
            "a.tsx",
            view('<h1>Unlock the{" "}<span>power</span> of tea</h1>'),
            "stock-copy",
            'Unlock the{" "}<span>power',
        ),
        ("a.astro", '<Hero title="Say goodbye to spreadsheets" />', "stock-copy", "Say goodbye to"),
        (
            "a.html",
            "<button>Unlock your potential</button>",
            "generic-cta",
            "Unlock your potential",
        ),
        ("a.html", "<p>John Doe</p><p>Ask John Doe</p>", "stock-persona", "John Doe"),
        (
            "a.html",
            "<p>Join 5,000+ happy customers</p>",
            "invented-stats",
            "Join 5,000+ happy customers",
        ),
        ("a.tsx", reviews(5, 5, 5), "five-star-testimonial", "<div id='s'>"),
        (
            "a.html",
            f"<figure><p>⭐⭐⭐⭐⭐</p>{QUOTE}</figure>",
            "five-star-testimonial",
            "⭐⭐⭐⭐⭐",
        ),
        (
            "a.html",
            """<div class="flex bg-[url('https://images.pexels.com/1.jpg')]"></div>""",
            "stock-photo-hotlink",
            "bg-[url('https://images.pexels.com/1.jpg')]",
        ),
        (
            "a.njk",
            "<p>We don&rsquo;t just build sites. We build trust.</p>",
            "not-x-but-y",
            "We don&rsquo;t just build sites. We",
        ),
        ("a.tsx", view("<p>Made with <Heart /> in Oslo</p>"), "made-with-love", "Made with"),
        ("a.html", "<p>Built with <span>❤️</span> by Oda</p>", "made-with-love", "Built with"),
    ],
)
def test_one_cause_gives_one_finding_at_its_span(name, source, rule, span):
    assert marked(source, name, *CONTENT) == [(rule, span)]


def test_density_is_measured_against_the_length_of_the_copy():
    praise = "<p>A robust, scalable, intuitive and seamless queue.</p>"
    detail = "<p>Each message is written to disk before the sender gets its reply.</p>"
    assert marked(praise, "a.html", *CONTENT) == [("buzzword-density", "robust")]
    assert marked(praise + detail * 40, "a.html", *CONTENT) == []
