"""CSS colours for the hook path: parsing, OKLCH, WCAG contrast and perceptual distance."""

from uxhooks.color.model import Color, Oklch, contrast, distance
from uxhooks.color.parse import find_colors, parse_color

__all__ = ["Color", "Oklch", "contrast", "distance", "find_colors", "parse_color"]
