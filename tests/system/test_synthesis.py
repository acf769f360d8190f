"""synthesize: axes, modes, constraints, and contrast by construction."""

import pytest
from coloraide import Color
from hypothesis import given, settings
from hypothesis import strategies as st

from uxhooks import catalog
from uxhooks.base.validation import validate
from uxhooks.color.hues import hue_name, possible_hue_names
from uxhooks.design import Brief
from uxhooks.design.brief_parser import parse_brief
from uxhooks.design.synthesis.axes import AXIS_ENDS
from uxhooks.design.synthesis.palette import Anchor, anchor_for, build_schemes
from uxhooks.design.synthesis.synthesizer import synthesize
from uxhooks.design.system.roles import CONTRAST_PAIRS

HUES = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown"]
AXES = st.fixed_dictionaries({name: st.floats(0, 1) for name in AXIS_ENDS})
COLORS = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
NEUTRAL = dict.fromkeys(AXIS_ENDS, 0.5)


def made(brand=None, strict=False, primary=None, **brief):
    return synthesize(Brief(**brief, primary=primary), anchor_for(brand, strict))


def assert_readable(modes):
    for scheme in modes.values():
        for text, background, minimum in CONTRAST_PAIRS:
            assert Color(scheme[text]).contrast(scheme[background]) >= minimum, (
                text,
                background,
                scheme,
            )


@settings(max_examples=150, deadline=None, derandomize=True)
@given(AXES, st.none() | COLORS, st.lists(st.sampled_from(HUES), max_size=5))
def test_any_axes_colour_and_bans_give_aa_in_both_modes(axes, primary, bans):
    modes = build_schemes(axes, parse_brief(Brief(forbidden=bans)), Anchor(primary=primary))
    assert_readable(modes)
    if primary:
        assert modes["light"]["primary"] == primary
    else:
        used = [color for scheme in modes.values() for color in scheme.values()]
        assert all(possible_hue_names(color).isdisjoint(bans) for color in used)


@pytest.mark.parametrize("strict", [False, True])
def test_every_brand_gives_aa(strict):
    for brand in catalog.BRANDS.entries:
        assert_readable(build_schemes(brand["axes"], parse_brief(Brief()), Anchor(brand, strict)))


def test_no_industry_drifts_to_purple():
    for industry in catalog.INDUSTRIES.entries:
        modes = build_schemes(NEUTRAL, parse_brief(Brief(industry=industry["id"])), Anchor())
        colors = [scheme[role] for scheme in modes.values() for role in ("primary", "accent")]
        assert "purple" not in map(hue_name, colors), industry["id"]


def test_tones_move_the_axes_and_the_scales():
    playful, serious = (made(industry="bank", tone=tone) for tone in ("playful", "serious"))
    assert list(playful["axes"]) == list(AXIS_ENDS)
    assert playful["axes"]["formality"] < 0.4 < 0.7 < serious["axes"]["formality"]
    assert playful["style"]["tokens"]["radius_px"] > serious["style"]["tokens"]["radius_px"]
    assert playful == made(industry="bank", tone="playful")
    validate(playful, "recommendation", "synthesis")


def test_a_brand_anchor_is_seven_tenths_the_brands():
    own, anchored = made(industry="bakery"), made("stripe", industry="bakery")
    for name, theirs in catalog.BRANDS.get("stripe")["axes"].items():
        expected = 0.7 * theirs + 0.3 * own["axes"][name]
        assert anchored["axes"][name] == pytest.approx(expected, abs=0.001)
    assert (own["mode"], anchored["mode"]) == ("synthesis", "brand_anchor")


def test_strict_keeps_the_brands_colours_axes_and_face():
    brand, result = catalog.BRANDS.get("stripe"), made("Stripe", True, industry="bakery")
    light = result["palette"]["modes"]["light"]
    assert {role: light[role] for role in brand["colors"]} == brand["colors"]
    assert (result["mode"], result["axes"]) == ("strict_brand", brand["axes"])
    assert result["type_pair"]["display"]["family"] == brand["type"]["open_alternative"]


def test_a_black_brand_lends_the_hue_of_its_accent():
    assert hue_name(made("vercel")["palette"]["modes"]["light"]["primary"]) == "blue"


def test_bans_and_scripts_outweigh_the_brand():
    result = made("stripe", forbidden="purple", must_have="Arabic")
    assert hue_name(result["palette"]["modes"]["light"]["primary"]) != "purple"
    assert "arabic" in result["type_pair"]["scripts"]
    strict = made("stripe", True, forbidden="no Inter")
    assert strict["type_pair"]["display"]["family"] != "Inter"
    assert any("Inter" in warning for warning in strict["warnings"])


def test_aaa_is_solved_for():
    for scheme in made(industry="clinic", must_have="WCAG AAA")["palette"]["modes"].values():
        assert Color(scheme["muted"]).contrast(scheme["canvas"]) >= 7
        assert Color(scheme["on_primary"]).contrast(scheme["primary"]) >= 7


def test_it_stands_in_for_a_recommendation_and_logs_mode_and_axes(repo):
    result = repo.ux_json("synthesize", "--primary", "1F6F4A")
    [row] = repo.rows()
    assert (row["command"], row["mode"], row["axes"]) == ("synthesize", "synthesis", result["axes"])
    repo.ux("generate")
    assert "--color-primary: #1f6f4a;" in repo.read("css/tokens.css")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((), "uxhooks discover"),
        (("--strict",), "needs a brand"),
        (("--brand", "strpe"), "stripe"),
        (("--primary", "#12"), "not an opaque colour"),
    ],
)
def test_bad_input_is_named(repo, args, message):
    assert message in repo.ux("synthesize", *args, status=2).stderr
