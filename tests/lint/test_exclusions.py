"""What a scan takes for a tool's output."""

from uxhooks.lint.selection import is_shipped_ui, is_vendored_kit, machine_made


def test_built_pages_and_copied_kits_are_left_out():
    signed = b'<meta name="generator" content="Hugo 0.120">'
    assert machine_made("a.html", signed) == "generated"
    assert machine_made("a.html", b'<p>Generated using <a href="/">TypeDoc</a>') == "generated"
    assert machine_made("a.html", signed + b"{{ .Content }}") is None
    assert machine_made("a.html", b'<meta name="generator" content="v0.dev">') is None
    assert machine_made("a.html", b'<link href="../_app/immutable/a.css">') == "generated"
    assert not any(map(is_shipped_ui, ("_next/static/a.js", "old/_app/immutable/a.js")))
    assert is_vendored_kit("components/ai-elements/message.tsx")
