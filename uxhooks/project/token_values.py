"""Parse one token's value. An accepted value is safe to write into a stylesheet or a page."""

from __future__ import annotations

import re

from uxhooks.color import parse_color
from uxhooks.project.tokens import FULLY_ROUND_PX, ROOT_FONT_PX

_NUMBER = r"(?:\d{1,9}(?:\.\d+)?|\.\d+)"
_NAMED_EASINGS = {
    "linear": (0, 0, 1, 1),
    "ease": (0.25, 0.1, 0.25, 1),
    "ease-in": (0.42, 0, 1, 1),
    "ease-out": (0, 0, 0.58, 1),
    "ease-in-out": (0.42, 0, 0.58, 1),
}


class BadValueError(ValueError):
    def __init__(self, kind: str, remedy: str) -> None:
        super().__init__(kind, remedy)
        self.kind = kind
        self.remedy = remedy


def token_name(text: str) -> str:
    """A row may be named as its variable is: `--color-sea` is the colour `sea`."""
    name = re.sub(r"^--(?:color|font|text|space|radius)-", "", text.lower())
    name = re.sub(r"[\s_.]+", "-", name).strip("-$")
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", name):
        raise BadValueError("a token's name", "Use letters a to z, digits and hyphens.")
    return name


def color(text: str) -> str:
    if (parsed := parse_color(text.rstrip(";"))) is None:
        raise BadValueError("a colour", "Write it as CSS does, such as #1f6f4a.")
    return parsed.hex


def length(text: str) -> float:
    if not (found := re.fullmatch(rf"({_NUMBER}) ?(px|rem|)", text.lower().rstrip(";"))):
        raise BadValueError("a length", "Write px or rem, such as 12px or 0.75rem.")
    return min(float(found[1]) * (ROOT_FONT_PX if found[2] == "rem" else 1), FULLY_ROUND_PX)


def leading(text: str) -> float:
    if not re.fullmatch(_NUMBER, text) or not 0.5 <= float(text) <= 4:
        raise BadValueError("a line height", "Write a multiple of the size, such as 1.5.")
    return float(text)


def weights(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[1-9]\d\d(?:[,;/ ]+[1-9]\d\d)*", text):
        raise BadValueError("a font weight", "Write numbers, such as 400, 700.")
    return tuple(map(int, re.findall(r"\d+", text)))


def font_list(text: str) -> list[str]:
    """Each family as CSS spells it, in quotes unless it is one plain word."""
    names = [name.strip(" ;'\"“”‘’") for name in text.split(",")]
    if not all(re.fullmatch(r"[\w .+-]{1,80}", name) for name in names):
        raise BadValueError("a font family", "Write its name alone, such as Source Sans 3.")
    return [name if re.fullmatch(r"-?[A-Za-z][A-Za-z-]*", name) else f'"{name}"' for name in names]


def duration(text: str) -> int:
    if not (found := re.fullmatch(rf"({_NUMBER}) ?(ms|s|)", text.lower())):
        raise BadValueError("a duration", "Write ms or s, such as 200ms.")
    return round(float(found[1]) * (1000 if found[2] == "s" else 1))


def easing(text: str) -> tuple[float, ...]:
    if named := _NAMED_EASINGS.get(text.lower()):
        return named
    parts = text.lower().removeprefix("cubic-bezier").strip("() ").split(",")
    points = tuple(float(part) for part in parts if re.fullmatch(rf" ?-?{_NUMBER} ?", part))
    if len(parts) != 4 or len(points) != 4 or not all(0 <= x <= 1 for x in points[::2]):
        raise BadValueError("an easing", "Write ease-out, or cubic-bezier(0.2, 0, 0, 1).")
    return points


def shadow(text: str) -> str:
    is_balanced = text.count("(") == text.count(")")
    if not is_balanced or "url" in text.lower() or not re.fullmatch(r"[\w #%.,/()-]+", text):
        raise BadValueError("a shadow", "Write it as CSS does, such as 0 1px 2px #0003.")
    return text
