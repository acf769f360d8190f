"""Spellings that must be read as their commoner twins are."""

import pytest

from tests.support.lint import fired

ICON = '<svg aria-hidden="true"></svg>'
LINK = '<a href="/fares" />'


@pytest.mark.parametrize(
    ("rule", "name", "source"),
    [
        ("link-name", "A.tsx", f'import {{ Trans as T }} from "react-i18next"; <T>{LINK}</T>'),
        ("link-name", "A.tsx", f"const A = () => createInterpolateElement(text, {{ a: {LINK} }})"),
        ("button-name", "A.vue", f'<template><button ^aria-label="a">{ICON}</button></template>'),
        ("button-name", "A.vue", f'<template><button .ariaLabel="a">{ICON}</button></template>'),
        (
            "button-name",
            "A.tsx",
            'import { Menu } from "@base-ui/react/menu";\n'
            "const A = ({ children }) => <Menu.Trigger render={children} />",
        ),
        ("hidden-focusable", "A.svelte", '<div bind:this={a} tabindex="0" aria-hidden="true" />'),
        ("field-name", "A.tsx", '<form><p>Map</p><input type="file" className={a.pick} /></form>'),
        (
            "text-contrast",
            "a.css",
            ":root { color-scheme: dark } .a { background: #111; color: light-dark(#222, #eee) }",
        ),
    ],
)
def test_it_stays_quiet(rule, name, source):
    assert rule not in fired(source, name)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", f"<button>{ICON}<dialog>Delete the row?</dialog></button>"),
        ("A.tsx", '<p><symbol id="go" /><button><svg><use xlinkHref="#go" /></svg></button></p>'),
    ],
)
def test_what_is_not_read_out_names_no_button(name, source):
    assert "button-name" in fired(source, name)
