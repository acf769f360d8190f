"""Tailwind's own shades, in a project that may give them other values."""

import pytest

from tests.support.lint import findings

IMPORT = '@import "tailwindcss";'


def severities(version, files, ink="text-gray-300"):
    files = {"package.json": f'{{"dependencies": {{"tailwindcss": "^{version}.1.0"}}}}'} | files
    source = f'import "./app.css"; export default () => <p className="bg-white {ink}">Tides</p>'
    found = findings(source, "Page.tsx", "text-contrast", {"app.css": ""} | files)
    return [each.severity for each in found]


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("{}", "high"),
        ("{ theme: { extend: { colors: { sea: shades() }, fontFamily: { ...fonts } } } }", "high"),
        ("{ presets: [brand], theme: { extend: { colors: { gray: { 300: '#ccc' } } } } }", "high"),
        ("{ presets: [brand] }", "medium"),
        ("require('brand')", "medium"),
        ("{ ...brand }", "medium"),
        ("{ theme: brand }", "medium"),
        ("{ theme: { extend: { colors: brand } } }", "medium"),
        ("{ theme: { extend: { colors: { ...brand } } } }", "medium"),
        ("{ theme: { extend: { colors: { gray: brand.gray } } } }", "medium"),
    ],
)
def test_a_shade_that_the_config_may_redefine_does_not_block(config, expected):
    assert severities(3, {"tailwind.config.js": f"module.exports = {config}"}) == [expected]


def test_a_literal_colour_blocks_whatever_the_preset():
    files = {"tailwind.config.js": "module.exports = { presets: [brand] }"}
    assert severities(3, files, "text-[#ccc]") == ["high"]


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("", ["high"]),
        ('@config "./brand.js";', ["medium"]),
        ('@import "@harbour/theme.css";', ["medium"]),
        (":root { --color-gray-300: #222 }", []),
        (":root { --color-gray-300: #bbb }", ["high"]),
    ],
)
def test_tailwind_4s_shades_follow_their_variables(css, expected):
    assert severities(4, {"app.css": IMPORT + css}) == expected


def test_a_theme_that_the_entry_imports_reaches_files_with_no_known_layout():
    files = {
        "package.json": '{"dependencies": {"tailwindcss": "^4.1.0"}}',
        "styles/app.css": IMPORT + '@import "./tokens.tailwind.css";',
        "styles/tokens.tailwind.css": "@theme { --color-surface: #fff; --color-faint: #ccc }",
    }
    source = 'export default () => <p className="bg-surface text-faint">Tides</p>'
    assert findings(source, "Card.tsx", "text-contrast", files)
    assert not findings(source, "Card.tsx", "unknown-class", files)
