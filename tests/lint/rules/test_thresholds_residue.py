"""Both sides of each numeric limit in the residue rules."""

from tests.support.thresholds import as_test, nested, threshold

LATIN = ["mauris", "eget", "nibh", "congue"]
WORDMARK = "<span>«Your Company»</span>"

test_residue = as_test(
    threshold("lorem-ipsum", "Latin words", lambda n: f"<p>«{' '.join(LATIN[:n])}»</p>", [4], [3]),
    threshold(
        "lorem-ipsum",
        "wrappers under a skeleton",
        lambda n: f"<app-skeleton>{nested(n, '«Lorem ipsum dolor sit amet»')}</app-skeleton>",
        [4],
        [3],
    ),
    threshold(
        "placeholder-contact",
        "different addresses",
        lambda n: "".join(f"<p>«{name}@example.com»</p>" for name in "abcd"[:n]),
        [3],
        [4],
    ),
    threshold(
        "placeholder-contact",
        "wrappers under a label",
        lambda n: f"<label>{nested(n, '«a@example.com»')}</label>",
        [2],
        [1],
    ),
    threshold(
        "placeholder-contact",
        "characters after 'e.g.'",
        lambda n: f"<p>e.g.{'-' * (n - 1)} «a@example.com»</p>",
        [77],
        [76],
    ),
    threshold(
        "unfilled-placeholder",
        "wrappers under a logo",
        lambda n: f'<form><div class="logo">{nested(n, WORDMARK)}</div></form>',
        [1],
        [2],
    ),
    threshold(
        "unfilled-placeholder",
        "wrappers under a menu",
        lambda n: f"<menu>{nested(n, WORDMARK)}</menu>",
        [1],
        [0],
    ),
    threshold(
        "unfilled-placeholder",
        "characters before an explanation",
        lambda n: f"<p>«[Insert city]»{'-' * n}variable</p>",
        [73],
        [72],
    ),
    threshold(
        "builder-residue",
        "wrappers under the link",
        lambda n: f'«<a href="https://lovable.dev">»{nested(n, "Edit with <b>Lovable</b>")}</a>',
        [2],
        [3],
    ),
    threshold(
        "dead-link",
        "elements before a logo",
        lambda n: f'<a «href="#"»>{"<br>" * n}<img src="logo.svg"></a>',
        [8],
        [7],
    ),
)
