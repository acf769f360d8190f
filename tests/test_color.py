"""The hook path's colour module agrees with coloraide."""

import random

import coloraide
import pytest

from uxhooks.color import Color, contrast, distance, find_colors, parse_color
from uxhooks.color.names import NAMED_COLORS

SPACES = [
    *("srgb", "hsl", "hwb", "lab", "lch", "oklab", "oklch", "srgb-linear", "display-p3"),
    *("a98-rgb", "prophoto-rgb", "rec2020", "xyz-d50", "xyz-d65"),
]


def samples(count, seed=1):
    rng = random.Random(seed)
    return [
        coloraide.Color("srgb", [rng.uniform(0.05, 1) for _ in range(3)], rng.choice([1, 0.4]))
        for _ in range(count)
    ]


def channels(reference):
    return pytest.approx(reference.convert("srgb").clip()[:], abs=0.002)


@pytest.mark.parametrize("space", SPACES)
@pytest.mark.parametrize("percent", [False, True])
def test_every_space(space, percent):
    for reference in samples(25):
        text = reference.convert(space).to_string(percent=percent, precision=8)
        assert parse_color(text) == channels(reference), text


@pytest.mark.parametrize(
    "text",
    [
        *NAMED_COLORS,
        *("#AbC", "#abc8", "#A1B2C3", "#a1b2c380", "RGBA(1, 2, 3, .5)", "rgb(10% 20% 30% / 40%)"),
        *("hsl(.5turn 50% 50%)", "hsla(-120, 50%, 50%, 1)", "hsl(2rad 50 50)", "hwb(0 70% 70%)"),
        *("hsl(100grad 50% 50%)", "oklch(50% none none)", "oklch(0.7 0.35 150)", "rgb(300 -4 0)"),
    ],
)
def test_spellings(text):
    assert parse_color(text) == channels(coloraide.Color(text))


@pytest.mark.parametrize("space", ["srgb", "oklab"])
def test_color_mix(space):
    reference = coloraide.Color("red").mix("#0000ff80", 0.7, space=space)
    assert parse_color(f"color-mix(in {space}, red 30%, #0000ff80)") == channels(reference)


@pytest.mark.parametrize(
    "text",
    [
        "color-mix(in oklch, red 50%, transparent)",
        "rgb(from red r g b / 50%)",
        "rgba(#f00, 0.5)",
        "light-dark(#ff000080, blue)",
    ],
)
def test_derived_colours(text):
    assert parse_color(text).hex == "#ff000080"


@pytest.mark.parametrize(
    "text",
    [
        *("", "#12", "#12345g", "#12 34 ", "currentColor", "var(--x)", "rgb()", "rgb(1 2)"),
        *("rgb(1 2 3 4 5)", "rgb(nan 0 0)", "rgb(1e999 0 0)", "lab(1e200 0 0)", "hsl(var(--x))"),
        *("color()", "color(x 1 1 1)", "color-mix()", "color-mix(in srgb, red 0%, blue 0% x, 1)"),
        "color-mix(in srgb," * 500,
    ],
)
def test_not_colours(text):
    assert parse_color(text) is None


def test_measures():
    for first, second in zip(samples(50), samples(50, seed=2), strict=True):
        second.set("alpha", 1)
        ours, backdrop = Color(*first[:]), Color(*second[:])
        seen = coloraide.Color.layer([first, second], space="srgb")
        assert ours.over(backdrop) == channels(seen)
        assert contrast(ours, backdrop) == pytest.approx(seen.contrast(second), rel=1e-3)
        assert distance(ours, backdrop) == pytest.approx(
            first.delta_e(second, method="ok"), abs=1e-3
        )
        assert ours.oklch[:2] == pytest.approx(first.convert("oklch")[:2], abs=1e-3)
        assert ours.hex == first.to_string(hex=True)


def test_colours_within_a_value():
    value = "url(red.png), linear-gradient(red, rgb(0 0 255 / 50%) 9%, var(--tan), $navy, #FFF)"
    found = [(value[start:end], color.hex) for start, end, color in find_colors(value)]
    assert found == [("red", "#ff0000"), ("rgb(0 0 255 / 50%)", "#0000ff80"), ("#FFF", "#ffffff")]
