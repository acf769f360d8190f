"""Briefs made only of catalogue terms keep the picks that the released version, 0c582ab, gave.

Each line of released_picks.jsonl holds a brief, drawn at random from the catalogue's terms, and
that version's picks: the style, palette and type pair, a hash of the longer lists, and the landing
pattern if it chose one. A new catalogue entry may rightly change a line; a code change should not.
"""

import json
from hashlib import sha256
from pathlib import Path

from uxhooks.design import Brief, recommend

CASES = Path(__file__).with_name("released_picks.jsonl").read_text().splitlines()


def picks_for(brief):
    result = recommend(Brief(**brief))
    single = [result[key]["id"] for key in ("style", "palette", "type_pair")]
    lists = [
        [each["id"] for each in result[key]] for key in ("motion", "components", "brand_exemplars")
    ]
    pattern = [result["landing_pattern"]["id"]] if result["landing_pattern"] else []
    return " ".join([*single, sha256(json.dumps(lists).encode()).hexdigest()[:6], *pattern])


def test_catalogue_terms_keep_their_picks():
    changed = [
        (brief, released, now)
        for brief, released in map(json.loads, CASES)
        if not f"{(now := picks_for(brief))} ".startswith(f"{released} ")
    ]

    assert len(CASES) == 300
    assert changed == []
