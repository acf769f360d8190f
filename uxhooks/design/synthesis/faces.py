"""Chooses typefaces for a synthesis: by the type_personality axis, and after a brand."""

from uxhooks import catalog
from uxhooks.catalog import Entry
from uxhooks.design import fit
from uxhooks.design.constraints import filter_for
from uxhooks.design.reading import Reading
from uxhooks.design.synthesis.palette import Anchor

# How much of a voice each kind of display face has, on the type_personality axis.
_PERSONALITY = {
    "sans-serif": 0.3,
    "monospace": 0.5,
    "slab": 0.6,
    "serif": 0.68,
    "display": 0.9,
    "handwriting": 1.0,
}
_GENERIC = {"serif": "Georgia, serif", "slab": "Georgia, serif", "monospace": "Menlo, monospace"}


def type_fit(pair: Entry, reading: Reading, style: Entry, brand: Entry | None) -> fit.Points:
    yield from fit.type_fit(pair, reading, style)
    face = pair["display"]
    yield -6 * abs(_PERSONALITY[face["category"]] - style["axes"]["type_personality"]), ""
    if brand:
        yield 5.0 * (face["category"] == brand["type"]["category"]), "of the brand's kind"
        yield 9.0 * (face["family"] == brand["type"]["open_alternative"]), "like the brand's face"


def with_brand_face(pair: Entry, anchor: Anchor, reading: Reading) -> tuple[Entry, list[str]]:
    """In strict mode, the open alternative to the brand's own face, if the brief allows it."""
    if not (anchor.brand and anchor.strict):
        return pair, []
    family, category = (anchor.brand["type"][key] for key in ("open_alternative", "category"))
    if not family or family == pair["display"]["family"]:
        return pair, []
    face, scripts = _face(family, category)
    body = face if category == "sans-serif" and len(face["weights"]) > 1 else pair["body"]
    branded = pair | {
        "id": "synthesized",
        "name": " and ".join(dict.fromkeys((family, body["family"]))),
        "summary": f"{family} is an openly licensed face close to that of {anchor.brand['name']}.",
        "display": face,
        "body": body,
        "scripts": [script for script in pair["scripts"] if script in scripts],
    }
    for demand in reading.demands:
        if (passes := filter_for("type-pairs", demand)) and not passes(branded, demand):
            return pair, [f'The brand\'s face, {family}, was not used: it fails "{demand.term}".']
    return branded, []


def _face(family: str, category: str) -> tuple[Entry, list[str]]:
    """A face and its scripts. Of one outside the catalogue, only the least is assumed."""
    for pair in catalog.entries("type-pairs"):
        for role in ("display", "body"):
            if pair[role]["family"] == family:
                return pair[role], pair["scripts"]
    fallback = _GENERIC.get(category, "system-ui, sans-serif")
    face = {"family": family, "category": category, "fallback": fallback, "weights": [400, 700]}
    return face, ["latin"]
