"""Whether a colour is vivid, and whether it is one of the project's own."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from uxhooks.color import Color, distance, parse_color
from uxhooks.lint.rule import Context

_SAME_COLOR = 0.025
_VIVID_CHROMA = 0.08


@lru_cache(maxsize=1024)
def is_vivid(color: Color) -> bool:
    return color.oklch.chroma >= _VIVID_CHROMA


def is_among(color: Color, spellings: Iterable[str], within: float = _SAME_COLOR) -> bool:
    others = filter(None, map(parse_color, spellings))
    return any(distance(color, other) <= within for other in others)


def is_brand(color: Color, context: Context) -> bool:
    return is_among(color, context.brand_colors)
