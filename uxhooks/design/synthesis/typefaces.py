"""Chooses typefaces for a synthesis: by the type_personality axis, and to resemble a brand's."""

from uxhooks import catalog
from uxhooks.catalog.entries import Brand, Typeface, TypePair
from uxhooks.design.brief_parser import ParsedBrief
from uxhooks.design.scoring import Points, Scorer
from uxhooks.design.slots import TYPE_PAIR
from uxhooks.design.synthesis.palette import Anchor

# Where each category of display face sits on the type_personality axis.
_PERSONALITY = {
    "sans-serif": 0.3,
    "monospace": 0.5,
    "slab": 0.6,
    "serif": 0.68,
    "display": 0.9,
    "handwriting": 1.0,
}
_FALLBACK = {"serif": "Georgia, serif", "slab": "Georgia, serif", "monospace": "Menlo, monospace"}


def type_pair_points(pair: TypePair, scorer: Scorer, brand: Brand | None) -> Points:
    yield from scorer.type_pair(pair)
    face, wanted = pair["display"], scorer.style["axes"]["type_personality"]
    yield -6 * abs(_PERSONALITY[face["category"]] - wanted), ""
    if brand:
        yield 5.0 * (face["category"] == brand["type"]["category"]), "of the brand's kind"
        yield 9.0 * (face["family"] == brand["type"]["open_alternative"]), "like the brand's face"


def with_brand_face(pair: TypePair, anchor: Anchor, parsed: ParsedBrief) -> tuple[TypePair, str]:
    """In strict mode, use the open alternative to the brand's face. Also returns any warning."""
    if not (anchor.brand and anchor.strict):
        return pair, ""
    family, category = anchor.brand["type"]["open_alternative"], anchor.brand["type"]["category"]
    if family == pair["display"]["family"]:
        return pair, ""
    face, scripts = _face(family, category)
    body = face if category == "sans-serif" and len(face["weights"]) > 1 else pair["body"]
    branded: TypePair = pair | {
        "id": "synthesized",
        "name": " and ".join(dict.fromkeys((family, body["family"]))),
        "summary": f"{family} is an openly licensed face close to that of {anchor.brand['name']}.",
        "display": face,
        "body": body,
        "scripts": [script for script in pair["scripts"] if script in scripts],
    }
    for each in parsed.constraints:
        if not TYPE_PAIR.allows(branded, each):
            return pair, f'The brand\'s face, {family}, was not used: it fails "{each.term}".'
    return branded, ""


def _face(family: str, category: str) -> tuple[Typeface, list[str]]:
    """A face and its scripts. One outside the catalogue gets only Latin, regular and bold."""
    for pair in catalog.TYPE_PAIRS.entries:
        for face in (pair["display"], pair["body"]):
            if face["family"] == family:
                return face, pair["scripts"]
    fallback = _FALLBACK.get(category, "system-ui, sans-serif")
    face = Typeface(family=family, category=category, fallback=fallback, weights=[400, 700])
    return face, ["latin"]
