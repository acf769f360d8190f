"""What must hold across the whole catalogue."""

import re
from collections import Counter, defaultdict

import pytest

from uxhooks import catalog
from uxhooks.base.resources import load_json
from uxhooks.base.validation import validate

MIN_ENTRIES = {
    "industries": 184,
    "styles": 84,
    "palettes": 176,
    "type-pairs": 70,
    "components": 148,
    "motion-presets": 57,
    "landing-patterns": 40,
    "chart-types": 35,
    "tech-stacks": 25,
    "ux-guidelines": 112,
    "brands": 110,
}
REFERENCES = [
    ("industries", "styles", "styles"),
    ("industries", "avoid_styles", "styles"),
    ("industries", "brands", "brands"),
    ("styles", "palettes", "palettes"),
    ("styles", "type_pairs", "type-pairs"),
    ("styles", "motion", "motion-presets"),
    ("styles", "components", "components"),
    ("components", "styles", "styles"),
    ("landing-patterns", "components", "components"),
    ("ux-guidelines", "rules", "anti-patterns"),
    ("brands", "styles", "styles"),
]
PROSE_KEYS = ("summary", "character", "use_when", "skip_when", "principle", "apply", "goal")


@pytest.mark.parametrize(("manifest", "least"), MIN_ENTRIES.items())
def test_each_manifest_fits_its_schema(manifest, least):
    entries = catalog.MANIFESTS[manifest].entries
    files = entries if manifest == "brands" else [load_json("data", f"{manifest}.json")]
    for content in files:
        validate(content, manifest, manifest)

    assert len({entry["id"] for entry in entries}) == len(entries) >= least


@pytest.mark.parametrize(("manifest", "key", "target"), REFERENCES)
def test_no_reference_dangles(manifest, key, target):
    named = {name for entry in catalog.MANIFESTS[manifest].entries for name in entry[key]}

    assert named
    assert {name for name in named if name not in catalog.MANIFESTS[target].by_id} == set()


def test_no_two_texts_are_near_duplicates():
    texts = [
        (f"{entry['id']}.{key}", words)
        for manifest in MIN_ENTRIES
        for entry in catalog.MANIFESTS[manifest].entries
        for key in PROSE_KEYS
        if len(words := set(re.findall(r"\w+", str(entry.get(key, "")).lower()))) > 5
    ]
    earlier_with_word = defaultdict(list)
    too_close = []
    for at, (name, words) in enumerate(texts):
        shared = Counter(other for word in words for other in earlier_with_word[word])
        too_close += [
            (name, texts[other][0])
            for other, count in shared.items()
            if count / (len(words) + len(texts[other][1]) - count) > 0.6
        ]
        for word in words:
            earlier_with_word[word].append(at)

    assert len(texts) > 1000
    assert too_close == []


def test_the_command_lists_searches_and_shows(folder):
    assert folder.ux_json("catalog") == catalog.counts()
    assert folder.ux_json("catalog", "type_pairs") == catalog.TYPE_PAIRS.entries
    assert folder.ux_json("catalog", "industries", "--search", "Bakeries")[0]["id"] == "bakery"
    assert folder.ux_json("catalog", "industries", "patisserie")["id"] == "bakery"
    assert "ink on canvas" in folder.ux("catalog", "palettes", "sourdough").stdout


def test_swatches_are_drawn_only_in_colour(folder):
    forced = {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm-256color"}
    drawn = folder.ux("catalog", "palettes", env=forced).stdout
    plain = folder.ux("catalog", "palettes", env={**forced, "NO_COLOR": "1"}).stdout

    assert "\x1b[48;2;" in drawn
    assert "\x1b[48;" not in plain


@pytest.mark.parametrize(
    ("args", "remedy"), [(["palete"], "'palettes'"), (["brands", "strpe"], "'stripe'")]
)
def test_a_misspelt_name_gets_the_nearest(folder, args, remedy):
    assert remedy in folder.ux("catalog", *args, status=2).stderr
