"""The values that Tailwind's utilities accept, for the families in which a wrong one is common.

A test holds this table against the class lists of both compilers.
"""

from typing import NamedTuple

from uxhooks.lint.reference import word_set


class Family(NamedTuple):
    """`theme` lists Tailwind 4's namespaces and Tailwind 3's sections, hyphenated.

    A word that ends in `*` is a prefix, and one that ends in `@3` or `@4` is in that version only.
    `numbers` are Tailwind 3's. Tailwind 4 takes any number wherever 3 takes some.
    """

    theme: str
    words: str = ""
    numbers: str = ""
    is_numeric: bool = False  # only a number is judged: `top-bar` was never meant as a utility


_COLORS = "color colors"
_LINES = "solid dashed dotted double"
_WIDTHS = "0 1 2 4 8"
_BORDERS = "0 2 4 8"
_TIMES = "0 75 100 150 200 300 500 700 1000"
_SPACING = """0 0.5 1 1.5 2 2.5 3 3.5 4 5 6 7 8 9 10 11 12 14 16 20 24 28 32 36 40 44 48 52 56 60 64
    72 80 96"""
_QUARTERS = "1/2 1/3 2/3 1/4 2/4 3/4"
_SIXTHS = f"{_QUARTERS} 1/5 2/5 3/5 4/5 1/6 2/6 3/6 4/6 5/6"
_TWELFTHS = " ".join([_SIXTHS, *(f"{count}/12" for count in range(1, 12))])
_TWELVE = " ".join(map(str, range(1, 13)))
OPACITIES = " ".join(map(str, range(0, 101, 5)))
_SIDES = ("", "x", "y", "s", "e", "t", "r", "b", "l")
_CORNERS = ("", "s", "e", "t", "r", "b", "l", "ss", "se", "ee", "es", "tl", "tr", "br", "bl")
_GRADIENTS = " ".join(f"gradient-to-{to}" for to in ("t", "tr", "r", "br", "b", "bl", "l", "tl"))


def _numeric(prefixes: str, theme: str, numbers: str) -> dict[str, Family]:
    return dict.fromkeys(prefixes.split(), Family(theme, numbers=numbers, is_numeric=True))


def _spaced(prefixes: str, theme: str, fractions: str = "") -> dict[str, Family]:
    return _numeric(prefixes, f"spacing {theme}", f"{_SPACING} {fractions}")


FAMILIES = {
    "bg": Family(
        f"{_COLORS} background-color background-image background-size background-position",
        f"""none auto cover contain fixed local scroll center top bottom left right left-top
        left-bottom right-top right-bottom top-left@4 top-right@4 bottom-left@4 bottom-right@4
        repeat repeat-* no-repeat clip-* origin-* blend-* {_GRADIENTS} linear-*@4 radial@4
        radial-*@4 conic@4 conic-*@4""",
    ),
    "text": Family(
        f"{_COLORS} text-color text font-size",
        "left center right justify start end ellipsis clip wrap nowrap balance pretty shadow-*@4",
    ),
    **{
        f"border-{side}".rstrip("-"): Family(
            f"{_COLORS} border-color border-width",
            "" if side else f"{_LINES} hidden none collapse separate spacing-* bs*@4 be@4 be-*@4",
            _BORDERS,
        )
        for side in _SIDES
    },
    "divide": Family(f"{_COLORS} divide-color border-color", f"{_LINES} none"),
    **dict.fromkeys(
        ("divide-x", "divide-y"), Family("divide-width border-width", "reverse", _BORDERS)
    ),
    "ring": Family(f"{_COLORS} ring-color ring-width", "inset", _WIDTHS),
    "ring-offset": Family(f"{_COLORS} ring-offset-color ring-offset-width", "", _WIDTHS),
    "outline": Family(
        f"{_COLORS} outline-color outline-width",
        "none dashed dotted double solid@4 hidden@4 offset-*",
        _WIDTHS,
    ),
    "shadow": Family(f"{_COLORS} shadow box-shadow box-shadow-color", "none initial@4"),
    "drop-shadow": Family(f"{_COLORS} drop-shadow drop-shadow-color", "none"),
    **dict.fromkeys(
        ("from", "via", "to"),
        Family(f"{_COLORS} background-color gradient-color-stops", "none@4"),
    ),
    "fill": Family(f"{_COLORS} fill", "none"),
    "stroke": Family(f"{_COLORS} stroke stroke-width", "none", "0 1 2"),
    "font": Family("font font-family font-weight", "stretch-*@4"),
    "tracking": Family("tracking letter-spacing"),
    "leading": Family("leading line-height spacing", "none px@4", "3 4 5 6 7 8 9 10"),
    **{
        f"rounded-{corner}".rstrip("-"): Family("radius border-radius", "none full")
        for corner in _CORNERS
    },
    "blur": Family("blur", "none"),
    "backdrop-blur": Family("blur backdrop-blur", "none"),
    "animate": Family("animate animation", "none"),
    "ease": Family("ease transition-timing-function", "linear initial@4"),
    "max-w": Family(
        "container max-width spacing",
        "none full min max fit px screen-* screen@4 dv*@4 lv*@4 sv*@4",
        _SPACING,
    ),
    "items": Family(
        "", "start end center baseline stretch baseline-last@4 center-safe@4 end-safe@4"
    ),
    "justify": Family(
        "",
        """normal start end center between around evenly stretch items-* self-* baseline@4
        center-safe@4 end-safe@4""",
    ),
    "whitespace": Family("", "normal nowrap pre pre-line pre-wrap break-spaces"),
    **_spaced(" ".join(f"p{side}" for side in _SIDES), "padding"),
    **_spaced(" ".join(f"m{side}" for side in _SIDES), "margin"),
    **_spaced("gap gap-x gap-y", "gap"),
    **_spaced("space-x space-y", "space"),
    **_spaced("inset inset-x inset-y top right bottom left", "inset", _QUARTERS),
    **_spaced("translate-x translate-y", "translate", _QUARTERS),
    **_spaced("w", "width container", _TWELFTHS),
    **_spaced("size", "size", _TWELFTHS),
    **_spaced("h", "height", _SIXTHS),
    **_spaced("min-w", "min-width container"),
    **_spaced("min-h", "min-height"),
    **_spaced("max-h", "max-height"),
    **_numeric("z", "z-index", "0 10 20 30 40 50"),
    **_numeric("duration", "transition-duration animation-duration", _TIMES),
    **_numeric("delay", "transition-delay animation-delay", _TIMES),
    **_numeric("scale scale-x scale-y", "scale", "0 50 75 90 95 100 105 110 125 150"),
    **_numeric("rotate", "rotate", "0 1 2 3 6 12 45 90 180"),
    **_numeric("opacity", "opacity", OPACITIES),
    **_numeric("grid-cols", "grid-template-columns", _TWELVE),
    **_numeric("col-span", "grid-column", _TWELVE),
    **_numeric("line-clamp", "line-clamp", "1 2 3 4 5 6"),
}

# `bg-opacity-50` and its like, which Tailwind 4 dropped for `bg-black/50`.
WITH_OPACITY = word_set("bg text border divide ring")

# Breakpoints that projects often use, and that neither version has.
EXTRA_BREAKPOINTS = word_set("xxs 2xs xs xxl 3xl 4xl")

# Classes of the other version or of habit, with the one that does the same.
RENAMED = {
    "text-md": "text-base",
    "font-regular": "font-normal",
    "items-middle": "items-center",
    "items-top": "items-start",
    "justify-left": "justify-start",
    "justify-right": "justify-end",
    "border-1": "border",
    "shadow-xs": "shadow-sm",
    "rounded-xs": "rounded-sm",
    "backdrop-blur-xs": "backdrop-blur-sm",
    "outline-hidden": "outline-none",
    **{name.replace("gradient", "bg-linear"): f"bg-{name}" for name in _GRADIENTS.split()},
}
