"""Seven numbers from 0 to 1 that describe a look, derived from a brief."""

from collections.abc import Iterator, Mapping

from uxhooks import catalog
from uxhooks.catalog.entries import Axes
from uxhooks.design.parsed_brief import ParsedBrief

# Each axis, and the words for its low and high ends.
AXIS_ENDS = {
    "warmth": ("cool", "warm"),
    "contrast": ("soft", "high-contrast"),
    "density": ("spacious", "dense"),
    "geometry": ("square", "rounded"),
    "formality": ("casual", "formal"),
    "motion": ("still", "lively"),
    "type_personality": ("plain-spoken", "expressive"),
}
# Each tone's target values, for the axes that it affects.
_TONES: dict[str, Axes] = {
    "calm": {"contrast": 0.2, "density": 0.2, "motion": 0.1, "geometry": 0.6},
    "warm": {"warmth": 0.95, "geometry": 0.6, "formality": 0.35},
    "friendly": {"warmth": 0.75, "geometry": 0.8, "formality": 0.2},
    "playful": {"geometry": 0.95, "formality": 0.05, "motion": 0.85, "type_personality": 0.85},
    "bold": {"contrast": 0.95, "type_personality": 0.75, "motion": 0.6},
    "energetic": {"contrast": 0.8, "motion": 0.95, "formality": 0.2, "warmth": 0.7},
    "serious": {"formality": 0.9, "motion": 0.1, "geometry": 0.15, "warmth": 0.3},
    "trustworthy": {"formality": 0.7, "motion": 0.2, "type_personality": 0.3},
    "professional": {"formality": 0.8, "warmth": 0.35, "type_personality": 0.25},
    "technical": {"warmth": 0.1, "density": 0.8, "geometry": 0.2, "type_personality": 0.25},
    "precise": {"warmth": 0.25, "density": 0.7, "geometry": 0.1, "contrast": 0.7},
    "minimal": {"density": 0.15, "motion": 0.15, "type_personality": 0.15},
    "elegant": {"density": 0.2, "formality": 0.8, "geometry": 0.15, "type_personality": 0.7},
    "luxurious": {"density": 0.05, "formality": 0.95, "geometry": 0.0, "type_personality": 0.8},
    "editorial": {"contrast": 0.75, "geometry": 0.05, "type_personality": 0.8},
    "natural": {"warmth": 0.75, "contrast": 0.35, "geometry": 0.6, "motion": 0.2},
    "handmade": {"warmth": 0.9, "formality": 0.15, "type_personality": 0.9},
    "nostalgic": {"warmth": 0.85, "contrast": 0.45, "type_personality": 0.85},
    "futuristic": {"warmth": 0.05, "contrast": 0.85, "motion": 0.75},
    "edgy": {"contrast": 1.0, "geometry": 0.0, "formality": 0.1, "type_personality": 0.9},
    "clinical": {"warmth": 0.1, "formality": 0.75, "motion": 0.1, "type_personality": 0.1},
    "authoritative": {"contrast": 0.8, "formality": 0.95, "geometry": 0.1, "motion": 0.1},
}
_DATA_VIEW: Axes = {"density": 0.9, "motion": 0.2, "type_personality": 0.15}
_UI_TYPES: dict[str, Axes] = {
    "dashboard": _DATA_VIEW,
    "admin": _DATA_VIEW,
    "web-app": {"density": 0.6, "type_personality": 0.3},
    "docs": {"density": 0.55, "motion": 0.1, "type_personality": 0.25},
    "form-service": {"density": 0.35, "contrast": 0.85, "motion": 0.1, "type_personality": 0.15},
    "mobile-app": {"geometry": 0.7, "density": 0.45},
    "portfolio": {"density": 0.15, "type_personality": 0.75},
    "blog": {"density": 0.3, "motion": 0.15, "type_personality": 0.65},
}
# The range that a constraint allows on an axis, by the constraint's kind, value and `wanted`.
_BOUNDS = {
    ("trait", "dense", True): ("density", 0.8, 1),
    ("trait", "dense", False): ("density", 0, 0.4),
    ("trait", "spacious", True): ("density", 0, 0.2),
    ("trait", "spacious", False): ("density", 0.5, 1),
    ("trait", "rounded", True): ("geometry", 0.75, 1),
    ("trait", "rounded", False): ("geometry", 0, 0.1),
    ("trait", "sharp", True): ("geometry", 0, 0.1),
    ("trait", "sharp", False): ("geometry", 0.5, 1),
    ("trait", "high-contrast", True): ("contrast", 0.9, 1),
    ("contrast", "aaa", True): ("contrast", 0.85, 1),
    ("trait", "heavy-motion", False): ("motion", 0, 0.35),
    ("motion", "reduced-motion", True): ("motion", 0, 0.2),
    ("motion", "animation", True): ("motion", 0.6, 1),
    ("motion", "animation", False): ("motion", 0, 0),
}


def derive_axes(parsed: ParsedBrief) -> Axes:
    """Each axis is the weighted mean of the targets that the brief sets for it."""
    targets = list(_targets(parsed))

    def mean(axis: str) -> float:
        relevant = [(weight, target[axis]) for weight, target in targets if axis in target]
        return sum(weight * to for weight, to in relevant) / sum(weight for weight, _ in relevant)

    return clamp_axes({axis: mean(axis) for axis in AXIS_ENDS}, parsed)


def _targets(parsed: ParsedBrief) -> Iterator[tuple[float, Mapping[str, float]]]:
    yield 0.3, dict.fromkeys(AXIS_ENDS, 0.5)
    if industry := parsed.industry:
        for weight, style in zip((0.6, 0.25, 0.15), industry["styles"], strict=False):
            yield weight, catalog.STYLES.get(style)["axes"]
    yield 1.2, _UI_TYPES.get(parsed.ui_type, {})
    for weight, tones in ((1.6, parsed.tones), (0.4, parsed.audience_tones)):
        for tone in tones:
            yield weight, _TONES.get(tone, {})
    for tone in parsed.banned("tone"):
        yield 0.6, {axis: 1 - to for axis, to in _TONES.get(tone, {}).items()}
    for temperature in parsed.wanted("temperature"):
        yield 1.6, {"warmth": float(temperature == "warm")}
    for brand in parsed.brands:
        yield 0.8 / len(parsed.brands), brand["axes"]


def clamp_axes(axes: Axes, parsed: ParsedBrief) -> Axes:
    clamped = dict(axes)
    for kind, value, wanted, _ in sorted(
        parsed.constraints, key=lambda constraint: not constraint.wanted
    ):
        if bound := _BOUNDS.get((kind, value, wanted)):
            axis, low, high = bound
            clamped[axis] = min(max(clamped[axis], low), high)
    return {axis: round(value, 3) for axis, value in clamped.items()}


def describe(axes: Axes) -> str:
    """The three most extreme axes in words, such as "Warm, rounded and casual"."""
    strongest = sorted(AXIS_ENDS, key=lambda axis: -abs(axes[axis] - 0.5))[:3]
    first, second, third = (AXIS_ENDS[axis][axes[axis] >= 0.5] for axis in strongest)
    return f"{first}, {second} and {third}".capitalize()


def interpolate(low: float, high: float, share: float) -> float:
    return low + (high - low) * share
