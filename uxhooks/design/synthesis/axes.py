"""Seven numbers from 0 to 1 that describe a look, derived from a brief."""

from collections.abc import Iterator, Mapping
from math import dist

from uxhooks import catalog
from uxhooks.design.reading import Reading

Axes = dict[str, float]

# Each axis, and the words for its low and high ends.
ENDS = {
    "warmth": ("cool", "warm"),
    "contrast": ("soft", "high-contrast"),
    "density": ("spacious", "dense"),
    "geometry": ("square", "rounded"),
    "formality": ("casual", "formal"),
    "motion": ("still", "lively"),
    "type_personality": ("plain-spoken", "expressive"),
}
# Where a tone pulls the axes that it has a view on.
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
_WORKING: Axes = {"density": 0.9, "motion": 0.2, "type_personality": 0.15}
_UI_TYPES: dict[str, Axes] = {
    "dashboard": _WORKING,
    "admin": _WORKING,
    "web-app": {"density": 0.6, "type_personality": 0.3},
    "docs": {"density": 0.55, "motion": 0.1, "type_personality": 0.25},
    "form-service": {"density": 0.35, "contrast": 0.85, "motion": 0.1, "type_personality": 0.15},
    "mobile-app": {"geometry": 0.7, "density": 0.45},
    "portfolio": {"density": 0.15, "type_personality": 0.75},
    "blog": {"density": 0.3, "motion": 0.15, "type_personality": 0.65},
}
# The range to which a demand holds an axis, by its kind, its value and whether it is wanted.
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


def derive_axes(reading: Reading) -> Axes:
    """Each axis is the weighted mean of everything in the brief that bears on it."""
    pulls = list(_pulls(reading))

    def mean(axis: str) -> float:
        bearing = [(weight, pull[axis]) for weight, pull in pulls if axis in pull]
        return sum(weight * to for weight, to in bearing) / sum(weight for weight, _ in bearing)

    return within_demands({axis: mean(axis) for axis in ENDS}, reading)


def _pulls(reading: Reading) -> Iterator[tuple[float, Mapping[str, float]]]:
    yield 0.3, dict.fromkeys(ENDS, 0.5)
    if industry := reading.industry:
        for weight, style in zip((0.6, 0.25, 0.15), industry["styles"], strict=False):
            yield weight, catalog.get("styles", style)["axes"]
    yield 1.2, _UI_TYPES.get(reading.ui_type, {})
    for weight, tones in ((1.6, reading.tones), (0.4, reading.audience_tones)):
        for tone in tones:
            yield weight, _TONES.get(tone, {})
    for tone in reading.banned("tone"):
        yield 0.6, {axis: 1 - to for axis, to in _TONES.get(tone, {}).items()}
    for brand in reading.brands:
        yield 0.8 / len(reading.brands), brand["axes"]


def within_demands(axes: Axes, reading: Reading) -> Axes:
    held = dict(axes)
    for kind, value, wanted, _ in sorted(reading.demands, key=lambda demand: not demand.wanted):
        if bound := _BOUNDS.get((kind, value, wanted)):
            axis, least, most = bound
            held[axis] = min(max(held[axis], least), most)
    return {axis: round(value, 3) for axis, value in held.items()}


def gap(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    return dist([first[axis] for axis in ENDS], [second[axis] for axis in ENDS])


def describe(axes: Axes) -> str:
    """The three most marked axes in words, such as "Warm, rounded and casual"."""
    marked = sorted(ENDS, key=lambda axis: -abs(axes[axis] - 0.5))[:3]
    first, second, third = (ENDS[axis][axes[axis] >= 0.5] for axis in marked)
    return f"{first}, {second} and {third}".capitalize()


def between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share
