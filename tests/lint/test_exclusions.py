"""What a scan takes for a tool's output."""

import pytest

from uxhooks.lint.selection import is_scanned, is_shipped_ui, is_vendored_kit, machine_made


def test_built_pages_and_copied_kits_are_left_out():
    signed = b'<meta name="generator" content="Hugo 0.120">'
    assert machine_made("a.html", signed) == "generated"
    assert machine_made("a.html", b'<p>Generated using <a href="/">TypeDoc</a>') == "generated"
    assert machine_made("a.html", signed + b"{{ .Content }}") is None
    assert machine_made("a.html", b'<meta name="generator" content="v0.dev">') is None
    assert machine_made("a.html", b'<link href="../_app/immutable/a.css">') == "generated"
    assert not any(map(is_shipped_ui, ("_next/static/a.js", "old/_app/immutable/a.js")))
    assert is_vendored_kit("components/ai-elements/message.tsx")


@pytest.mark.parametrize(
    ("path", "content", "is_copy"),
    [
        ("css/kit-0.9.3.css", b"", True),
        ("css/app.22dbdba6917a.css", b"", True),
        ("css/app.rtl.css", b"", True),
        ("css/app-2024.css", b"", False),
        ("css/grid-deadface.css", b"", False),
        ("kit.css", b"/* Kit v2.1.0\n * MIT License */", True),
        ("kit.css", b"/*\n * # Kit - 2.1.0\n * Copyright The Kit Team */", True),
        ("own.css", b"/* @version 2.1.0\n * Copyright 2024.03.01 Ferry Ltd */", False),
        ("style.css", b"/* Theme: Ferry\nVersion: 2.1.0\nLicense: GPL */", False),
        ("a.css", b"/* Changed in v2.1.0 */", False),
    ],
)
def test_a_released_or_built_stylesheet_is_left_out(path, content, is_copy):
    assert (machine_made(path, content) is not None) == is_copy


@pytest.mark.parametrize(
    ("path", "is_own"),
    [
        ("src/components/ui/button.tsx", False),
        ("components/ui/alert-dialog/AlertDialogTitle.vue", False),
        ("src/lib/components/ui/card/card-title.svelte", False),
        ("src/components/ui/pricing-card.tsx", True),
        ("src/components/ui/Button.tsx", True),
        ("src/components/ui/button.module.css", True),
        ("src/components/ui/form/Signup.vue", True),
        ("src/components/ui/sidebar/sidebar-links.tsx", True),
        ("src/components/button.tsx", True),
        ("src/ui/notice.demo.vue", False),
        ("src/KitchenSink.tsx", False),
        ("app/kitchen-sink/page.tsx", False),
        ("templates/styleguide.html", False),
        ("assets/fontello/demo.html", False),
        ("exampleSite/layouts/index.html", False),
        ("codecs/webp/example.html", False),
        ("demos/tabs.html", False),
        ("app/demo/page.tsx", True),
        ("src/pages/book-demo.astro", True),
        ("demo.html", True),
    ],
)
def test_only_stock_files_and_demos_are_spared(path, is_own):
    assert is_scanned(path) is is_own
