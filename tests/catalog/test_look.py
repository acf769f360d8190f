"""Styles, palettes and type pairs: valid, readable, distinct and linked to each other."""

import re
from collections import Counter
from itertools import combinations

import pytest
from coloraide import Color

from uxhooks.base.resources import load_json
from uxhooks.base.validation import validate

MIN_ENTRIES = {"styles": 84, "palettes": 176, "type-pairs": 70}
MIN_PAIRS = {"arabic": 4, "hebrew": 3, "devanagari": 3, "thai": 2, "cjk": 6, "cyrillic": 20}
CJK = {"japanese", "korean", "chinese-simplified", "chinese-traditional"}
OVERUSED_FACES = {"Inter", "Roboto", "Poppins", "Montserrat", "Open Sans", "Space Grotesk", "Geist"}
# CIEDE2000, summed over canvas, primary and accent. About 2 is just noticeable in one colour.
MIN_PALETTE_DISTANCE = 12


def entries(manifest):
    return load_json("data", f"{manifest}.json")["entries"]


STYLES = entries("styles")
PALETTES = {palette["id"]: palette for palette in entries("palettes")}
PAIRS = entries("type-pairs")
MODES = [
    (palette_id, mode, roles)
    for palette_id, palette in PALETTES.items()
    for mode, roles in palette["modes"].items()
]


@pytest.mark.parametrize("manifest", MIN_ENTRIES)
def test_manifest_fits_its_schema(manifest):
    validate(load_json("data", f"{manifest}.json"), manifest, source=manifest)
    assert len(entries(manifest)) >= MIN_ENTRIES[manifest]


@pytest.mark.parametrize("manifest", MIN_ENTRIES)
@pytest.mark.parametrize("key", ["id", "name"])
def test_ids_and_names_are_unique(manifest, key):
    counts = Counter(entry[key] for entry in entries(manifest))
    assert [value for value, count in counts.items() if count > 1] == []


def test_no_advice_is_another_with_the_nouns_swapped():
    texts = [entry["summary"] for manifest in MIN_ENTRIES for entry in entries(manifest)]
    for style in STYLES:
        texts += [style["use_when"], style["skip_when"], *style["do"], *style["avoid"]]
    worded = [(text, set(re.findall(r"\w+", text.lower()))) for text in texts]
    alike = [
        (first, second)
        for (first, ours), (second, theirs) in combinations(worded, 2)
        if len(ours & theirs) > 0.6 * len(ours | theirs)
    ]
    assert alike == []


@pytest.mark.parametrize("background", ["canvas", "surface"])
@pytest.mark.parametrize("text", ["ink", "muted", "primary"])
def test_text_and_links_are_readable(text, background):
    assert unreadable(text, background) == []


def test_button_labels_are_readable():
    assert unreadable("on_primary", "primary") == []


def unreadable(text, background):
    return [
        (palette_id, mode)
        for palette_id, mode, roles in MODES
        if Color(roles[text]).contrast(roles[background]) < 4.5
    ]


def test_modes_are_as_light_or_dark_as_they_claim():
    for palette_id, mode, roles in MODES:
        is_dark = Color(roles["canvas"]).luminance() < Color(roles["ink"]).luminance()
        assert is_dark == (mode == "dark"), palette_id


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_no_two_palettes_look_alike(mode):
    swatches = {
        palette_id: [
            Color(roles[role]).convert("lab-d65") for role in ("canvas", "primary", "accent")
        ]
        for palette_id, name, roles in MODES
        if name == mode
    }
    alike = [(a, b) for a, b in combinations(swatches, 2) if look_alike(swatches[a], swatches[b])]
    assert alike == []


def look_alike(first, second):
    distance = 0
    for ours, theirs in zip(first, second, strict=True):
        distance += ours.delta_e(theirs, method="2000")
        if distance >= MIN_PALETTE_DISTANCE:
            return False
    return True


def test_no_palette_uses_vivid_indigo_or_violet():
    for palette_id, mode, roles in MODES:
        for role, value in roles.items():
            _, chroma, hue = Color(value).convert("oklch").coords()
            assert not (chroma > 0.12 and 265 < hue < 315), (palette_id, mode, role)


def test_enough_pairs_cover_each_script():
    counts = Counter(script for pair in PAIRS for script in pair["scripts"])
    for script, least in MIN_PAIRS.items():
        assert counts[script] >= least, script


def test_cjk_marks_exactly_the_chinese_japanese_and_korean_pairs():
    for pair in PAIRS:
        assert ("cjk" in pair["scripts"]) == bool(CJK & set(pair["scripts"])), pair["id"]


def test_no_display_face_is_an_overused_default():
    assert not OVERUSED_FACES & {pair["display"]["family"] for pair in PAIRS}


def test_faces_can_do_their_jobs():
    for pair in PAIRS:
        assert 400 in pair["body"]["weights"], pair["id"]
        assert pair["body"]["category"] not in {"display", "handwriting"}, pair["id"]
        assert pair["mono"]["fallback"].endswith(", monospace"), pair["id"]
        for role in ("display", "body"):
            assert re.search(r", (sans-serif|serif|cursive|monospace)$", pair[role]["fallback"])


def test_every_palette_is_a_first_or_second_choice():
    assert {name for style in STYLES for name in style["palettes"][:2]} == set(PALETTES)


def test_every_type_pair_is_listed_by_a_style():
    listed = {name for style in STYLES for name in style["type_pairs"]}
    assert listed == {pair["id"] for pair in PAIRS}


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style["id"])
def test_style_can_go_dark(style):
    modes = [list(PALETTES[name]["modes"]) for name in style["palettes"]]
    assert sum("dark" in offered for offered in modes) >= 2
    if "dark-first" in style["traits"]:
        assert modes[0][0] == "dark"


def test_traits_admit_what_the_tokens_do():
    """A brief that forbids shadows or round corners is filtered on traits alone."""
    for style in STYLES:
        traits, tokens = style["traits"], style["tokens"]
        assert ("shadows" in traits) == (tokens["shadow"] != "none"), style["id"]
        assert ("sharp" in traits) == (tokens["radius_px"] == 0), style["id"]
        assert ("rounded" in traits) == (tokens["radius_px"] >= 10), style["id"]
