"""Cold recommendations: variety, constraints and honesty about what was not understood."""

import colorsys
import json
from functools import partial

import pytest

from uxhooks import catalog
from uxhooks.catalog import vocabulary
from uxhooks.catalog.entries import main_colors
from uxhooks.color.hues import color_of, hue_name
from uxhooks.design import Brief, guardrails, recommend
from uxhooks.design.brief_parser import industry_key, parse_brief, ui_type_key
from uxhooks.design.ranking import Ranking
from uxhooks.design.scoring import Scorer, style_points
from uxhooks.design.slots import PALETTE, STYLE, TYPE_PAIR

UNRELATED = [
    ("bakery", "landing page"),
    ("neobank", "mobile app"),
    ("law firm", "website"),
    ("hospital", "web app"),
    ("nightclub", "landing"),
    ("government", "form"),
    ("developer tools", "docs"),
    ("jewellery", "shop"),
    ("gym", "landing"),
    ("museum", "website"),
    ("logistics", "admin panel"),
    ("funeral home", "website"),
    ("crypto", "dashboard"),
    ("newspaper", "blog"),
    ("toys", "online store"),
    ("esports", "forum"),
]


def each_unrelated(**fields):
    for industry, project_type in UNRELATED:
        yield recommend(Brief(industry=industry, project_type=project_type, **fields))


def is_purple(hex_code):
    hue, _, saturation = colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(hex_code[1:])))
    return saturation > 0.25 and 250 <= hue * 360 <= 310


def test_unrelated_briefs_get_unlike_picks():
    results = list(each_unrelated())

    for key, least in (("style", 12), ("palette", 14), ("type_pair", 10)):
        assert len({result[key]["id"] for result in results}) >= least
    for result in results:
        assert result["warnings"] == []
        assert result["style"]["id"] not in result["industry"]["avoid_styles"]
        assert result["palette"]["id"] in result["style"]["palettes"]
        assert all("Runners-up" in line for line in result["rationale"][:-1])


def test_constraints_hold_for_every_brief():
    typed = {"must_have": ["Dark mode", "RTL", "No Inter"], "forbidden": "no purple gradients"}
    for result in each_unrelated(**typed):
        modes = result["palette"]["modes"]
        assert result["warnings"] == []
        assert "dark" in modes
        assert "arabic" in result["type_pair"]["scripts"]
        assert "gradients" not in result["style"]["traits"]
        assert not any(
            is_purple(modes[mode][role]) for mode in modes for role in ("primary", "accent")
        )


@pytest.mark.parametrize(
    ("fields", "script"),
    [
        ({"must_have": "RTL", "region": "Israel"}, "hebrew"),
        ({"region": "Saudi Arabia"}, "arabic"),
        ({"must_have": "Japanese language support"}, "japanese"),
        ({"audience": "Hindi speakers"}, "devanagari"),
        ({"must_have": "cyrillic"}, "cyrillic"),
    ],
)
def test_the_type_pair_covers_the_script(fields, script):
    assert script in recommend(Brief(industry="news", **fields))["type_pair"]["scripts"]


@pytest.mark.parametrize("key", ["style", "palette", "type_pair"])
def test_the_cold_pick_can_be_forbidden_by_id(key):
    cold = recommend(Brief(industry="bakery"))[key]["id"]

    assert recommend(Brief(industry="bakery", forbidden=[cold]))[key]["id"] != cold


def test_fonts_components_and_motion_can_be_banned_or_named():
    cold = recommend(Brief(industry="bakery"))
    font = cold["type_pair"]["body"]["family"]
    result = recommend(
        Brief(
            industry="bakery",
            must_have=["pricing table", "animation-free"],
            forbidden=[f"No {font.upper()}", "FAQ", "emoji"],
            reference_brands="IKEA",
        )
    )

    components = [entry["id"] for entry in result["components"]]
    assert font not in json.dumps(result["type_pair"])
    assert components[0] == "pricing-table"
    assert "faq" not in components
    assert result["motion"] == []
    assert result["brand_exemplars"][0]["id"] == "ikea"
    assert result["guardrails"][0]["id"] == "emoji-as-icon"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"must_have": "teleportation"}, '"teleportation" was not understood'),
        ({"forbidden": "wobbly gradients"}, "not understood: wobbly"),
        ({"must_have": "Arabic, Thai"}, '"Thai" cannot be met'),
        ({"must_have": "green", "forbidden": "green"}, '"green" cannot be met'),
        ({"industry": "bakrey"}, 'Read "bakrey" as "bakery"'),
        ({"forbidden": "dark patterns"}, '"dark patterns" was not understood'),
        ({"tone": "zesty"}, "zesty"),
        ({"reference_brands": "Strpe"}, 'Read "Strpe" as "stripe"'),
        ({"reference_brands": "Stripify"}, "Nearest: stripe"),
        ({"project_type": "hologram"}, "hologram"),
        ({"region": "Atlantis"}, "Atlantis"),
        ({"stack": "cobol"}, "cobol"),
    ],
)
def test_what_cannot_be_used_is_named(fields, named):
    [warning] = recommend(Brief(**fields))["warnings"]

    assert named in warning


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Bakeries", "bakery"),
        ("Café", "cafe"),
        ("E-Commerce", "ecommerce"),
        ("flower store", "florist"),
        ("massage therapist", "spa"),
        ("pet insurance", "insurance"),
        ("children's hospital", "healthcare"),
        ("a small bakery for dog owners", "bakery"),
    ],
)
def test_everyday_words_find_the_industry(typed, expected):
    assert industry_key(typed) == expected


def test_every_name_and_alias_finds_its_own_entry():
    for entry in catalog.INDUSTRIES.entries:
        names = [entry["id"], entry["name"], *entry["aliases"]]
        assert {name: industry_key(name) for name in names} == dict.fromkeys(names, entry["id"])
    assert [ui_type_key(name) for name in vocabulary.choices("ui_types")] == vocabulary.choices(
        "ui_types"
    )


def best_style(parsed):
    return Ranking(STYLE, parsed, partial(style_points, parsed=parsed)).picks[0]


def briefs_leading_to(style):
    """Briefs that name an industry, a project type and a tone, but never a catalogue entry."""
    for industry in catalog.INDUSTRIES.entries:
        if style["id"] in industry["styles"][:2]:
            for ui_type in style["ui_types"]:
                yield {"industry": industry["id"], "project_type": ui_type}


def is_reached(slot, entry, wishes):
    listing = slot.manifest.name.replace("-", "_")
    for style in (each for each in catalog.STYLES.entries if entry["id"] in each[listing]):
        for fields in briefs_leading_to(style):
            for tone in ([], *([tone] for tone in entry["tones"]), entry["tones"]):
                for must_have in ([], *([wish] for wish in wishes)):
                    parsed = parse_brief(Brief(**fields, tone=tone, must_have=must_have))
                    points = getattr(Scorer(parsed, best_style(parsed)), slot.key)
                    if Ranking(slot, parsed, points).picks == [entry]:
                        return True
    return False


def test_some_brief_reaches_each_style():
    unreached = [
        style["id"]
        for style in catalog.STYLES.entries
        if not any(
            best_style(parse_brief(Brief(**fields))) is style for fields in briefs_leading_to(style)
        )
    ]
    assert unreached == []


def test_some_brief_reaches_each_palette():
    def wishes(palette):
        return [hue_name(main_colors(palette)["primary"]), "dark mode"]

    palettes = catalog.PALETTES.entries
    assert [p["id"] for p in palettes if not is_reached(PALETTE, p, wishes(p))] == []


def test_some_brief_reaches_each_type_pair():
    def reached(pair):
        return is_reached(TYPE_PAIR, pair, [*pair["scripts"], pair["display"]["category"]])

    assert [pair["id"] for pair in catalog.TYPE_PAIRS.entries if not reached(pair)] == []


def test_every_guardrail_is_a_real_rule():
    named = {*guardrails._ALWAYS, *vocabulary.choices("rules")}.union(
        *guardrails._BY_UI_TYPE.values(), *guardrails._BY_TRAIT.values()
    )

    assert {name for name in named if not catalog.ANTI_PATTERNS.by_id.get(name)} == set()


def test_the_command_repeats_to_the_byte_and_logs_no_brief_text(repo):
    args = ("recommend", "--industry", "Patisserie", "--audience", "secret clients", "--json")
    first, second = (repo.ux(*args, env={"PYTHONHASHSEED": seed}).stdout for seed in "12")

    result = json.loads(first)
    assert first == second
    assert json.loads(repo.read(".ux/last-recommendation.json")) == result
    assert result == recommend(Brief(industry="Patisserie", audience="secret clients"))
    assert [(row["industry"], row["picked_style"]) for row in repo.rows()] == [
        ("bakery", result["style"]["id"])
    ] * 2
    assert "secret" not in repo.ledger_path.read_text()
    assert repo.git("status", "--porcelain") == ""


def test_kinds_of_colour_and_large_text_are_filters():
    for result in each_unrelated(must_have="large text", forbidden="bright colours, no beige"):
        colors = main_colors(result["palette"])
        red, _, blue = bytes.fromhex(colors["canvas"][1:])
        assert result["warnings"] == []
        assert result["style"]["tokens"]["base_font_px"] >= 18
        assert color_of(colors["primary"]).oklch.chroma < 0.16
        assert red - blue < 12 or red < 200


@pytest.mark.parametrize(
    ("typed", "tones", "banned"),
    [("no-nonsense", ["precise"], []), ("not corporate", [], ["professional"])],
)
def test_a_negation_inside_a_tones_name_is_no_ban(typed, tones, banned):
    parsed = parse_brief(Brief(tone=typed))
    assert (parsed.tones, parsed.banned("tone")) == (tones, banned)


def test_aaa_leaves_a_real_choice_of_palettes():
    palettes = [result["palette"] for result in each_unrelated(must_have="WCAG AAA contrast")]
    assert len({palette["id"] for palette in palettes}) >= 12
    assert sum(next(iter(palette["modes"])) == "light" for palette in palettes) >= 8
