"""A colour as an sRGB screen shows it, and the measures taken on it."""

from __future__ import annotations

import math
from typing import NamedTuple

from uxhooks.color import spaces


class Oklch(NamedTuple):
    lightness: float  # 0 to 1
    chroma: float  # 0 for greys, about 0.3 for the most vivid colours
    hue: float  # degrees: red 29, yellow 110, green 142, cyan 195, blue 264, magenta 328


class Color(NamedTuple):
    """sRGB channels and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def clipped(cls, srgb: spaces.Triple, alpha: float = 1.0) -> Color:
        """Bring channels into range by clipping, as browsers do."""
        return cls(*map(spaces.clamp, (*srgb, alpha)))

    @property
    def hex(self) -> str:
        """`#rrggbb`, or `#rrggbbaa` when the colour is translucent."""
        digits = "".join(f"{int(channel * 255 + 0.5):02x}" for channel in self)
        return "#" + digits.removesuffix("ff")

    @property
    def opaque_hex(self) -> str:
        return self.with_alpha(1).hex

    @property
    def oklab(self) -> spaces.Triple:
        return spaces.to_oklab(self[:3])

    @property
    def oklch(self) -> Oklch:
        return Oklch(*spaces.to_polar(self.oklab))

    @property
    def luminance(self) -> float:
        """WCAG 2 relative luminance."""
        red, green, blue = spaces.to_linear(self[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def with_alpha(self, alpha: float) -> Color:
        return Color(*self[:3], alpha)

    def over(self, backdrop: Color) -> Color:
        """The colour seen when this one is painted on `backdrop`."""
        showing = backdrop.alpha * (1 - self.alpha)
        alpha = self.alpha + showing
        if not alpha:
            return self
        red, green, blue = (
            (self[i] * self.alpha + backdrop[i] * showing) / alpha for i in range(3)
        )
        return Color(red, green, blue, alpha)


def contrast(text: Color, background: Color) -> float:
    """The WCAG 2 ratio, 1 to 21. Translucent text is painted on the background first."""
    darker, lighter = sorted((text.over(background).luminance, background.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def distance(first: Color, second: Color) -> float:
    """Distance in OKLab, opacity aside: 0.02 is just noticeable, and black to white is 1."""
    return math.dist(first.oklab, second.oklab)
