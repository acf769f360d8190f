"""Both sides of each numeric limit in the tells of wording, claims and emoji."""

from tests.support.thresholds import as_test, characters, nested, threshold, tsx, words

BUZZWORDS = ["«robust»", "scalable", "intuitive", "seamless"]
DASHES = ["you «—» go", "we — go", "they — go", "all — go"]

test_wording = as_test(
    threshold(
        "stock-copy",
        "words around one phrase",
        lambda n: f"<p>«Say goodbye to» {words(n - 3)}</p>",
        [45],
        [46],
    ),
    threshold(
        "stock-copy",
        "phrases in long paragraphs",
        lambda n: f"<p>«Say goodbye to» {words(50)}</p>" * n,
        [2],
        [1],
    ),
    threshold(
        "stock-copy",
        "characters before a closing quote",
        lambda n: f"<p>“«Say goodbye to» {characters(n - 1)}”</p>",
        [24],
        [23],
    ),
    threshold(
        "buzzword-density",
        "different buzzwords",
        lambda n: f"<p>{' '.join(BUZZWORDS[:n])} scalable</p>",
        [4],
        [3],
    ),
    threshold(
        "buzzword-density",
        "words for four buzzwords",
        lambda n: f"<p>{' '.join(BUZZWORDS)} {words(n - 4)}</p>",
        [400],
        [401],
    ),
    threshold("em-dash-density", "dashes", lambda n: f"<p>{' '.join(DASHES[:n])}</p>", [3], [2]),
    threshold(
        "em-dash-density",
        "words for four dashes",
        lambda n: f"<p>{' '.join(DASHES)} {words(n - 12)}</p>",
        [160],
        [161],
    ),
    threshold("generic-cta", "links", lambda n: '<a href="/a">«Get started»</a>' * n, [2], [1]),
    threshold(
        "generic-cta",
        "wrappers under a button",
        lambda n: f"<button>{nested(n, '«Get started»')}</button>",
        [0],
        [1],
    ),
)

QUOTE = "<p>“It halved our time on rotas.”</p>"
STARS = "<b>«★★★★★»</b>"
STAR = '<i data-lucide="star"></i>'
BOAST = "«Trusted by 10,000+ teams»"
PEOPLE = ["Sarah Chen", "Emily Rodriguez"]

test_claims = as_test(
    threshold(
        "stock-persona",
        "common names",
        lambda n: "".join(f"<p>«{name}»</p>" for name in PEOPLE[:n]),
        [2],
        [1],
    ),
    threshold(
        "stock-persona",
        "characters after the name",
        lambda n: f"<p>«Sarah Chen», CEO {characters(n - 6)}</p>",
        [59],
        [60],
    ),
    threshold(
        "stock-persona",
        "wrappers under a quotation",
        lambda n: f"<blockquote>{nested(n, '«Sarah Chen»')}</blockquote>",
        [2],
        [3],
    ),
    threshold(
        "stock-persona",
        "wrappers under a label",
        lambda n: f"<label>{nested(n, '«John Doe»')}</label>",
        [2],
        [1],
    ),
    threshold(
        "stock-persona",
        "characters after 'e.g.'",
        lambda n: f"<p>e.g.{'-' * (n - 1)} «John Doe»</p>",
        [37],
        [36],
    ),
    threshold(
        "invented-stats",
        "wrappers under a link",
        lambda n: f'<a href="/proof">{nested(n, BOAST)}</a>',
        [2],
        [1],
    ),
    threshold(
        "invented-stats",
        "elements before a footnote",
        lambda n: f"<p>{BOAST}{'<img>' * n}<sup>1</sup></p>",
        [20],
        [19],
    ),
    threshold(
        "five-star-testimonial",
        "typed stars",
        lambda n: f"<div><b>«{'★' * n}»</b>{QUOTE}</div>",
        [5],
        [4, 6],
    ),
    threshold(
        "five-star-testimonial",
        "star icons",
        lambda n: f"<div>«<b>»{STAR * n}</b>{QUOTE}</div>",
        [5],
        [1, 4, 6],
    ),
    tsx(
        "five-star-testimonial",
        "typed stars in a loop",
        lambda n: f"<div><p>{{{list(range(n))}.map(() => <b>«★»</b>)}}</p>{QUOTE}</div>",
        [5],
        [4, 6],
    ),
    tsx(
        "five-star-testimonial",
        "star icons in a loop",
        lambda n: f"<div>«<b>»{{{list(range(n))}.map(() => {STAR})}}</b>{QUOTE}</div>",
        [5],
        [4, 6],
    ),
    threshold(
        "five-star-testimonial",
        "wrappers around the stars",
        lambda n: f"<div>{nested(n, STARS)}{QUOTE}</div>",
        [2],
        [3],
    ),
    threshold(
        "five-star-testimonial",
        "words nearer than the quotation",
        lambda n: f"<div><div>{STARS}<p>{words(n)}</p></div>{QUOTE}</div>",
        [4],
        [5],
    ),
    threshold(
        "five-star-testimonial",
        "words of unquoted praise",
        lambda n: f'<div class="testimonial">{STARS}<p>{words(n)}</p></div>',
        [8],
        [7],
    ),
)

test_glyphs = as_test(
    threshold("emoji-as-icon", "words", lambda n: f"<p>«🚀» {words(n)}</p>", [8], [9]),
    threshold(
        "emoji-as-icon",
        "wrappers around the emoji",
        lambda n: f"<div>{nested(n, '«🚀»')}<h3>Fast</h3></div>",
        [2],
        [3],
    ),
    threshold(
        "emoji-as-icon",
        "wrappers under a cell",
        lambda n: f"<td>{nested(n, '<b>«🚀»</b>Fast')}</td>",
        [2],
        [1],
    ),
    threshold(
        "sparkle-icon", "characters", lambda n: f"<p>«✨»{characters(n - 1)}</p>", [80], [81]
    ),
    threshold(
        "sparkle-icon",
        "wrappers under a button",
        lambda n: f"<button>{nested(n, '«✨»')}Generate</button>",
        [3],
        [2],
    ),
    threshold(
        "slop-cluster",
        "different tells",
        lambda n: (
            "".join(["<p>✨ New</p>", "<h3>🚀 Fast</h3>"][: n - 1]) + "«<marquee>»Sale</marquee>"
        ),
        [3],
        [2],
    ),
)
