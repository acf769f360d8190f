"""The system rules, their fixes, and evolve."""

import json

import pytest

from tests.support.lint import findings, fixed
from tests.support.systems import set_color
from uxhooks.lint.fixes.evolve import reason_to_stop
from uxhooks.project.bans import unenforced
from uxhooks.project.system import MASTER_NAME

MASTER = """---
direction: rtl
---
| Colour | Light | Dark |
| --- | --- | --- |
| surface | #ffffff | #1c1c1c |
| primary | #1f6f4a | #7fc9a0 |
| on-primary | #ffffff | #111111 |

| Space | Value |
| --- | --- |
| 2 | 8px |
| 4 | 16px |
| 9 | 96px |

| Radius | Value |
| --- | --- |
| md | 6px |

| Font | Family |
| --- | --- |
| body | Source Sans 3 |
"""
TOKENS = ":root { --color-primary: #1f6f4a; --color-surface: #fff; --space-4: 1rem; }"
SYSTEM = {MASTER_NAME: MASTER}
WITH_TOKENS = SYSTEM | {"tokens.css": TOKENS}
TAILWIND = SYSTEM | {"theme.css": '@import "tailwindcss"; @theme { --color-primary: #1f6f4a; }'}
SYSTEM_RULES = ("off-system-", "token-as-literal", "physical-direction", "forbidden-by-brief")


def drift(source, name="card.css", files=TAILWIND):
    found = findings(source, name, files=files)
    return [(each.rule_id, each.text) for each in found if each.rule_id.startswith(SYSTEM_RULES)]


def is_blocked(term, source):
    name = "card.tsx" if "<" in source else "card.css"
    files = TAILWIND | {MASTER_NAME: f"## Forbidden\n- {term}\n"}
    return bool(findings(source, name, "forbidden-by-brief", files))


@pytest.mark.parametrize(
    "css",
    [
        "a { color: currentColor; background: transparent; border: 1px solid #0002; }",
        "a { color: #fff; background: rgb(31 111 74 / 20%); box-shadow: 0 1px 2px #123456; }",
        "a { color: var(--x, #123456); padding: 1px 8px; margin: 0 auto 200px; gap: 1.3em; }",
        "a { border-radius: 50% 999px 0 6px; font-family: 'Source Sans 3 Variable', Lato; }",
        "a { left: 0; right: 0; } b { left: 50%; } [dir='ltr'] i { float: left; }",
        "@font-face { font-family: Lato; src: url(a.woff2); }",
    ],
)
def test_lookalikes_stay_quiet(css):
    assert drift(css) == []


def test_nothing_fires_without_a_system():
    assert drift("a { color: #123456; margin-left: 13px; }", files={}) == []


def test_no_token_is_named_that_could_not_stand_in():
    tables = "| Colour | Light |\n|-|-|\n| yellow | #ffc107 |\n\n"
    tables += "| Shadow | Value |\n|-|-|\n| raised | none |\n"
    css = "a { color: #212529; text-decoration: underline #f0b000; box-shadow: 0 4px 9px #0003 }"
    found = findings(css, "a.css", files={MASTER_NAME: tables})
    assert [each.message for each in found] == [
        "#212529 is not in the design system, and no token is near it",
        "#f0b000 is not in the design system; the nearest token is yellow (#ffc107)",
        "This shadow is not in the design system, which casts none",
    ]


@pytest.mark.parametrize(
    ("declaration", "token"),
    [
        ("background: #fff", "canvas"),
        ("color: #fff", ""),
        ("border-color: #ddd", "line"),
        ("color: #ddd", ""),
        ("border-radius: 8px", "radius-md"),
        ("border-radius: 8px * 2", ""),
    ],
)
def test_a_safe_fix_names_a_token_only_where_it_means_the_same(declaration, token):
    colors = "| canvas | #fff | #111 |\n| header-text | #fff | #ccc |\n| line | #ddd | #333 |\n"
    master = f"| Colour | Light | Dark |\n|-|-|-|\n{colors}\n"
    master += "| Radius | Value |\n|-|-|\n| md | 8px |\n"
    tokens = ":root { --canvas: #fff; --header-text: #fff; --line: #ddd; --radius-md: 8px }"
    expected = f"{declaration.partition(':')[0]}: var(--{token})" if token else declaration
    files = {MASTER_NAME: master, "tokens.css": tokens}
    assert fixed(f"a {{ {declaration} }}", "a.scss", files) == f"a {{ {expected} }}"


def test_each_finding_marks_the_value_and_names_the_nearest_token():
    css = "a { border: 1px solid #2a7a52; padding: 8px 15px; border-radius: 9px; font: 1em Lato; }"
    found = [each for each in findings(css, "a.css", files=SYSTEM) if "off-" in each.rule_id]
    assert [each.text for each in found] == ["#2a7a52", "15px", "9px", "font: 1em Lato"]
    for each, token in zip(found, ("primary", "space-4", "radius-md", "font-body"), strict=True):
        assert token in each.message


def test_classes_and_style_objects_are_held_to_it():
    source = """export const A = () => <p style={{ margin: 13 }}
        className="bg-primary p-5 text-rose-500 mt-[13px] rounded-2xl ml-2 rtl:mr-2" />"""
    assert drift(source, "a.tsx") == [
        ("off-system-spacing", "13"),
        ("off-system-color", "text-rose-500"),
        ("off-system-spacing", "13px"),
        ("off-system-radius", "rounded-2xl"),
        ("physical-direction", "ml-2"),
    ]


@pytest.mark.parametrize(
    ("files", "before", "after"),
    [
        (WITH_TOKENS, "color: RGB(31, 111, 74)", "color: var(--color-primary)"),
        (WITH_TOKENS, "padding: 16px 1rem 8px", "padding: var(--space-4) var(--space-4) 8px"),
        (WITH_TOKENS, "background: white", "background: var(--color-surface)"),
        (SYSTEM, "color: #1f6f4a", "color: var(--color-primary, #1f6f4a)"),
        (
            SYSTEM | {"theme.css": ":root { --primary: #1f6f4a }"},
            "fill: #1f6f4a",
            "fill: var(--primary)",
        ),
        # Each of these would change what is drawn.
        (WITH_TOKENS, "color: #fff", None),
        (WITH_TOKENS, "color: #7fc9a0", None),
        (WITH_TOKENS, "margin: -16px", None),
        (WITH_TOKENS, "color: darken(#1f6f4a, 10%)", None),
        (WITH_TOKENS, "color: mix(red, #1f6f4a)", None),
        (SYSTEM | {"tokens.css": ":root { --color-primary: red }"}, "color: #1f6f4a", None),
    ],
)
def test_fix_swaps_a_literal_for_the_token_that_it_equals(files, before, after):
    assert fixed(f"a {{ {before}; }}", "card.scss", files) == f"a {{ {after or before}; }}"


def test_fix_uses_the_tailwind_class_and_keeps_a_lone_page_working():
    source = 'export const A = () => <p className="hover:bg-[#1f6f4a]/50 text-[#1F6F4A]" />'
    assert "text-primary" in fixed(source, "a.tsx", TAILWIND)
    page = '<!doctype html><html lang="en"><title>A</title><p style="color: #1f6f4a">A</p></html>'
    assert "var(--color-primary, #1f6f4a)" in fixed(page, "a.html", WITH_TOKENS)


PURPLE = "a { background: linear-gradient(#9333ea, #db2777); }"
BLUE = "a { background: linear-gradient(#2563eb, #06b6d4); }"
SHADOW = "a { box-shadow: 0 4px 12px #0003; }"


@pytest.mark.parametrize(
    ("term", "blocked", "allowed"),
    [
        ("no purple gradients", PURPLE, BLUE),
        (
            "No purple gradients",
            '<p className="bg-linear-to-r from-violet-500 to-pink-500" />',
            "a { color: purple }",
        ),
        ("purple or blue gradients", BLUE, "a { color: #9333ea; }"),
        ("purple-to-blue gradients", "a { background: linear-gradient(#9333ea, #2563eb) }", PURPLE),
        ("gradient-free", BLUE, "a { background: linear-gradient(transparent, #000a); }"),
        ("gradient text", BLUE[:-1] + "background-clip: text }", BLUE),
        ("purple", '<p className="text-purple-600" />', '<p className="text-slate-600" />'),
        (
            "no glassmorphism",
            ".card { backdrop-filter: blur(12px) }",
            ".overlay { backdrop-filter: blur(4px) }",
        ),
        ("drop shadows", SHADOW, "a { box-shadow: 0 0 0 1px #0003; }"),
        ("neon", "a { box-shadow: 0 0 24px #22d3ee; }", SHADOW),
        ("rounded corners", "a { border-radius: 12px }", "img { border-radius: 50% }"),
        ("no animations", "a { animation: rise 1s }", "a { animation: spin 1s infinite }"),
        ("No Inter font", "a { font-family: Inter }", "a { font-family: Interstate, Inter }"),
        ("serif fonts", "a { font-family: Georgia, serif }", "a { font-family: sans-serif }"),
    ],
)
def test_a_ban_blocks_just_what_it_says(term, blocked, allowed):
    assert is_blocked(term, blocked)
    assert not is_blocked(term, allowed)


@pytest.mark.parametrize(
    "term", ["heavy shadows", "gradients on buttons", "too many gradients", "navy", "clutter"]
)
def test_a_ban_that_source_cannot_decide_is_advice(term):
    assert not is_blocked(term, BLUE + SHADOW)
    assert unenforced([term, "Inter", "no neon"]) == [term]


def test_a_real_commit_is_blocked_by_the_brief(saved):
    saved.ux("init")
    saved.git("add", "-A")
    saved.commit("Add the design system")
    saved.stage({"card.css": ".card { backdrop-filter: blur(12px); }\n"})
    refused = saved.run("git", "commit", "-m", "Add a card", status=1)
    assert "forbidden-by-brief" in refused.stdout + refused.stderr


def test_an_edited_colour_takes_effect_and_stale_tokens_are_named(saved):
    saved.ux("generate")
    saved.write("card.css", "a { color: #7a1fa2; }")

    def off_system():
        found = saved.ux_json("lint")["findings"]
        return [each["file"] for each in found if each["rule_id"] == "off-system-color"]

    assert off_system() == ["card.css"]
    set_color(saved, "primary", "#7a1fa2")
    assert off_system() == ["css/tokens.css"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_evolve_snaps_near_misses_and_keeps_the_files_form(repo, encoding):
    for path, text in WITH_TOKENS.items():
        repo.write(path, text)
    source = "/* é */\r\na { color: #20704b; padding: 15px 40px; fill: #c00000; }"
    file = repo.write("card.css", source.encode(encoding))
    shown = repo.ux_json("evolve", "card.css")
    assert file.read_bytes() == source.encode(encoding)
    assert "+a { color: var(--color-primary); padding: var(--space-4) 40px;" in shown["diff"]
    assert [each["rule_id"] for each in shown["remaining"]] == [
        "off-system-spacing",
        "off-system-color",
    ]
    repo.ux("evolve", ".", "--write")
    evolved = source.replace("#20704b", "var(--color-primary)").replace("15px", "var(--space-4)")
    assert file.read_bytes() == evolved.encode(encoding)
    assert repo.ux_json("evolve", ".", "--write")["changed"] == []
    assert [row["command"] for row in repo.rows()] == ["evolve"] * 3


def test_evolve_raises_the_score_by_as_much_as_lint_then_reports(repo):
    repo.write(MASTER_NAME, MASTER)
    repo.write("a.tsx", "export const A = () => <p style={{ color: '#20704b', gap: 15 }}>A</p>\n")
    result = repo.ux_json("evolve", "a.tsx", "--write")
    assert "gap: 16 " in repo.read("a.tsx")
    assert result["score_before"] < result["score"] == repo.ux_json("lint", "a.tsx")["score"]


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ([50, 90], "target"),
        ([50, 54], "plateau"),
        ([50, 55], None),
        ([10, 20, 30, 40, 50, 60], "rounds"),
    ],
)
def test_when_evolve_stops(scores, reason):
    assert reason_to_stop(scores) == reason


def test_a_declared_trait_is_no_tell_until_it_is_banned(repo):
    def rules_that_fire():
        report = json.loads(repo.ux("lint", "card.css", "--threshold", "critical", "--json").stdout)
        return {each["rule_id"] for each in report["findings"]}

    repo.write("card.css", ".card { backdrop-filter: blur(12px); background: #fff3; }")
    assert "glass-panel" in rules_that_fire()
    picked = repo.ux_json("recommend", "--must-have", "glassmorphism")
    repo.ux("persist", "save")
    assert "glass-panel" not in {rule["id"] for rule in picked["guardrails"]} | rules_that_fire()
    repo.write(MASTER_NAME, repo.read(MASTER_NAME) + "\n## Forbidden\n\n- no glass\n")
    assert {"glass-panel", "forbidden-by-brief"} <= rules_that_fire()


def test_a_colour_one_step_from_a_token_is_left_by_fix_and_snapped_by_evolve(repo):
    source = "a { color: #1f6f4b; }"
    assert fixed(source, "card.css", WITH_TOKENS) == source
    for path, text in (WITH_TOKENS | {"card.css": source}).items():
        repo.write(path, text)
    repo.ux("evolve", "card.css", "--write")
    assert repo.read("card.css") == "a { color: var(--color-primary); }"


def test_a_near_black_in_hsl_is_the_token_that_it_rounds_to():
    files = {MASTER_NAME: "| Colour | Light |\n| --- | --- |\n| ink | #020205 |\n"}
    assert drift(":root { --ink: 222.2 47.4% 1.2%; }", files=files) == []
