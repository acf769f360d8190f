"""Type, spacing, radius, shadow and motion scales, derived from a style's tokens."""

from collections.abc import Mapping, Sequence

from uxhooks.catalog.entries import FONT_ROLES, MotionPreset, TypePair
from uxhooks.project.tokens import FULLY_ROUND_PX, Font, Motion, TextStyle

_MAX_TEXT_PX = 68
_HEADINGS = (("h3", 1.3), ("h2", 1.2), ("h1", 1.15), ("display", 1.1))
# Stacked marks and dense glyphs need more room between lines than Latin does.
_EXTRA_LEADING = dict.fromkeys(("arabic", "devanagari", "bengali", "tamil", "thai"), 0.25)
_COMPACT_SCRIPTS = ("latin", "cyrillic", "greek", "hebrew")
_FINE_STEPS = (1, 2, 3, 4, 5, 6, 8, 12, 16)
_COARSE_STEPS = (0.5, 1, 1.5, 2, 3, 4, 6, 8, 12)
_SHADOWS = {
    "none": "none",
    "soft": "0 2px 8px #0000001f",
    "layered": "0 1px 2px #0000001f, 0 6px 20px #0000001a",
    "hard": "4px 4px 0 var(--color-ink)",
}


def fonts_of(pair: TypePair, heading_weight: int) -> dict[str, Font]:
    """Each role's font with only the weights in use, rounded to the nearest that it offers."""
    wanted = {"display": (heading_weight,), "body": (400, 600), "mono": (400,)}
    return {
        role: Font(
            pair[role]["family"],
            pair[role]["fallback"],
            tuple(sorted({_nearest(pair[role]["weights"], weight) for weight in wanted[role]})),
        )
        for role in FONT_ROLES
    }


def _nearest(weights: Sequence[int], wanted: int) -> int:
    return min(weights, key=lambda weight: (abs(weight - wanted), -weight))


def type_scale(
    base: float, ratio: float, fonts: Mapping[str, Font], script: str
) -> dict[str, TextStyle]:
    extra = 0 if script in _COMPACT_SCRIPTS else _EXTRA_LEADING.get(script, 0.15)
    ratio = min(max(ratio, 1.19), (_MAX_TEXT_PX / base) ** (1 / len(_HEADINGS)))
    regular, strong = fonts["body"].weights[0], fonts["body"].weights[-1]
    small = max(round(base * 0.85), 13)
    scale = {
        "small": TextStyle(small, round(1.5 + extra, 2), regular, "body"),
        "label": TextStyle(max(small, base - 2), round(1.4 + extra, 2), strong, "body"),
        "body": TextStyle(base, round(1.55 + extra, 2), regular, "body"),
    }
    for step, (name, leading) in enumerate(_HEADINGS, 1):
        size, weight = round(base * ratio**step), fonts["display"].weights[-1]
        scale[name] = TextStyle(size, round(leading + extra, 2), weight, "display")
    return scale


def spacing_scale(unit: float) -> dict[str, float]:
    steps = _FINE_STEPS if unit < 6 else _COARSE_STEPS
    return {str(number): unit * step for number, step in enumerate(steps, 1)}


def radius_scale(radius: float) -> dict[str, float]:
    scale: dict[str, float] = {"sm": radius // 2, "md": radius, "lg": round(radius * 1.5)}
    return scale | {"full": FULLY_ROUND_PX}


def border_scale(width: float) -> dict[str, float]:
    """A style may draw panels without an edge, but a field always needs one."""
    return {"panel": width, "control": min(max(width, 1), 3)}


def shadow_scale(kind: str) -> dict[str, str]:
    return {"raised": _SHADOWS[kind]}


def motion_scale(motion_axis: float, presets: Sequence[MotionPreset]) -> dict[str, Motion]:
    """`base` serves every hover and state change that has no preset of its own."""
    duration = 10 * round(11 + 14 * motion_axis) if presets else 0
    scale = {"base": Motion(duration, (0.2, 0, 0, 1), "Hover and state changes.", "No transition.")}
    for preset in presets:
        easing, reduced = tuple(preset["easing"]), preset["reduced_motion"]
        scale[preset["id"]] = Motion(preset["duration_ms"], easing, preset["summary"], reduced)
    return scale
