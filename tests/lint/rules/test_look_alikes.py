"""Spellings that must be read as their commoner twins are."""

import pytest

from tests.support.lint import findings, fired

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
        ("field-name", "a.html", '<form><button>Open</button><input type="file" class="a"></form>'),
        ("link-name", "a.html", f'<a href="/fares"><button>{ICON}</button></a>'),
        ("lorem-ipsum", "a.html", '<div class="font-sample"><p>Lorem ipsum dolor</p></div>'),
        ("accent-word-headline", "a.html", '<h1>Users <b class="text-pink-500">/</b> New</h1>'),
        (
            "gradient-text",
            "a.css",
            ".rating-star { background: linear-gradient(red 60%, grey 0); background-clip: text }",
        ),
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


def test_a_part_that_props_could_replace_is_still_the_components_fault():
    size = """
import { NativeSelect, NumberInput } from "@mantine/core";
export const Size = ({ label, ...rest }) =>
  <NumberInput label={label} rightSection={<NativeSelect data={units} />} {...rest} />;"""
    source = 'import { Size } from "./Size"; export const A = () => <div><Size /></div>;'
    messages = [each.message for each in findings(source, "A.tsx", files={"Size.tsx": size})]
    assert not [message for message in messages if "<NativeSelect> in <Size>" in message]


@pytest.mark.parametrize(
    "part",
    [
        "<button aria-label={label}><svg /></button>",
        "<button><svg />{label}</button>",
        "<label>{label}<input /></label>",
        '{label && <label htmlFor="a">{label}</label>}<input id="a" />',
    ],
)
def test_a_part_that_a_prop_would_name_is_the_callers_fault(part):
    files = {"Row.tsx": f"export const Row = ({{ label }}) => <div>{part}</div>;"}
    source = 'import { Row } from "./Row"; export const A = () => <form><Row /></form>;'
    found = findings(source, "A.tsx", files=files)
    assert [each.text for each in found if each.rule_id.endswith("-name")] == ["<Row />"]


def test_markup_for_a_missing_prop_is_not_blamed_on_a_use_that_gives_it():
    source = """
const Go = ({ href, children, ...rest }) =>
  href ? <a href={href} {...rest}>{children}</a> : <a href={href} {...rest} />;
const List = ({ items }) => <p>{items.map((each) => <Go href={each.url}>{each.text}</Go>)}</p>;
export const A = ({ items }) => <List items={items} />;"""
    assert "link-name" not in fired(source, "A.tsx")


@pytest.mark.parametrize(
    ("rule", "markup", "vague"),
    [
        ("button-name", '<button aria-label="{}"></button>', "Button"),
        ("link-name", '<a href="/" aria-label="{}"></a>', "link"),
        ("field-name", '<input aria-label="{}">', "input field"),
        ("iframe-name", '<iframe src="/map" title="{}"></iframe>', "iframe"),
        ("most-popular-tier", "<div><span>{}</span><h3>Team</h3><p>$9/month</p></div>", "Top pick"),
    ],
)
def test_a_word_that_says_no_more_is_no_remedy(rule, markup, vague):
    assert rule in fired(markup.format(vague))
    assert rule not in fired(markup.format("Harbour map"))


@pytest.mark.parametrize(
    ("own", "given", "is_callers"), [("bg-white/10", "mb-8", False), ("", "bg-white/10", True)]
)
def test_a_components_own_tell_is_not_blamed_on_a_caller_who_adds_a_margin(own, given, is_callers):
    classes = f"`rounded-lg border backdrop-blur-md {own} ${{className}}`"
    card = f"export const Card = ({{ className }}) => <div className={{{classes}}} />"
    source = f'import {{ Card }} from "./Card"; const A = () => <Card className="{given}" />;'
    assert ("glass-panel" in fired(source, "A.tsx", {"Card.tsx": card})) == is_callers
