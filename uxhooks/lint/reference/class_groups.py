"""Tailwind's utilities, grouped by the style that they set, for merging class lists."""

from uxhooks.lint.reference import word_set

_SIDES = ("x", "y", "s", "e", "t", "r", "b", "l")
_CORNERS = ("s", "e", "t", "r", "b", "l", "ss", "se", "ee", "es", "tl", "tr", "br", "bl")
_POSITIONS = """
    bottom center left right top left-bottom left-top right-bottom right-top bottom-left top-left
    bottom-right top-right
"""
_LINES = "solid dashed dotted double"

# group: (prefix, the words that may follow it)
_KEYWORDS = {
    "display": (
        "",
        """block inline-block inline flex inline-flex table inline-table table-caption table-cell
        table-row table-row-group flow-root grid inline-grid contents list-item hidden""",
    ),
    "position": ("", "static fixed absolute relative sticky"),
    "visibility": ("", "visible invisible collapse"),
    "sr-only": ("", "sr-only"),
    "not-sr-only": ("", "not-sr-only"),
    "truncate": ("", "truncate"),
    "isolation": ("", "isolate isolation-auto"),
    "font-style": ("", "italic not-italic"),
    "font-smoothing": ("", "antialiased subpixel-antialiased"),
    "decoration-line": ("", "underline overline line-through no-underline"),
    "text-transform": ("", "uppercase lowercase capitalize normal-case"),
    "text-overflow": ("", "text-ellipsis text-clip"),
    "text-align": ("text-", "left center right justify start end"),
    "text-wrap": ("text-", "wrap nowrap balance pretty"),
    "word-break": ("break-", "normal words all keep"),
    "box-sizing": ("box-", "border content"),
    "flex-direction": ("flex-", "row row-reverse col col-reverse"),
    "flex-wrap": ("flex-", "wrap wrap-reverse nowrap"),
    "align-content": ("content-", "normal center start end between around evenly stretch"),
    "object-fit": ("object-", "contain cover fill none scale-down"),
    "object-position": ("object-", _POSITIONS),
    "list-position": ("list-", "inside outside"),
    "table-layout": ("table-", "auto fixed"),
    "scroll-behavior": ("scroll-", "auto smooth"),
    "bg-attachment": ("bg-", "fixed local scroll"),
    "bg-position": ("bg-", _POSITIONS),
    "bg-repeat": ("bg-", "repeat no-repeat repeat-x repeat-y repeat-round repeat-space"),
    "bg-size": ("bg-", "auto cover contain"),
    "bg": ("bg-", "none radial conic"),
    "border-style": ("border-", f"{_LINES} hidden none"),
    "border-collapse": ("border-", "collapse separate"),
    "divide-style": ("divide-", f"{_LINES} hidden none"),
    "outline-style": ("outline-", f"{_LINES} hidden none"),
    "decoration-style": ("decoration-", f"{_LINES} wavy"),
    "ring-inset": ("ring-", "inset"),
    "transition-behavior": ("transition-", "normal discrete"),
    "animate": ("animate-", "none spin ping pulse bounce"),
}
KEYWORD_GROUPS = {
    prefix + word: group for group, (prefix, words) in _KEYWORDS.items() for word in words.split()
} | {
    f"bg-{kind}-to-{direction}": "bg"
    for kind in ("gradient", "linear")
    for direction in ("t", "tr", "r", "br", "b", "bl", "l", "tl")
}

_SPACING = """
    p m inset top right bottom left start end inset-x inset-y gap gap-x gap-y space-x space-y w h
    size min-w min-h max-w max-h basis translate translate-x translate-y indent scroll-m scroll-p
    z order opacity leading tracking duration delay ease scale scale-x scale-y rotate skew-x skew-y
    line-clamp underline-offset outline-offset aspect columns grid-cols grid-rows col-span row-span
    col-start col-end row-start row-end border-spacing brightness contrast saturate
"""
_ANY_VALUE = """
    items justify justify-items justify-self self place-items place-content place-self overflow
    overflow-x overflow-y overscroll whitespace cursor pointer-events select resize appearance align
    float clear origin fill accent caret placeholder grid-flow auto-cols auto-rows bg-clip bg-origin
    bg-blend mix-blend will-change hyphens field-sizing scheme
"""

# prefix: the kinds of value that it takes, in the order tried. Each kind is a group of its own.
PREFIXES = {
    **dict.fromkeys(_SPACING.split(), "scale"),
    **{f"{box}{side}": "scale" for box in "pm" for side in _SIDES},
    **dict.fromkeys(_ANY_VALUE.split(), "any"),
    **dict.fromkeys(("rounded", *(f"rounded-{corner}" for corner in _CORNERS)), "any"),
    **dict.fromkeys(("grow", "shrink", "transition", "blur", "backdrop-blur"), "any"),
    **dict.fromkeys(("border", *(f"border-{side}" for side in _SIDES)), "width any"),
    **dict.fromkeys(("ring", "ring-offset", "inset-ring", "outline", "decoration"), "width any"),
    **dict.fromkeys(("stroke", "divide-x", "divide-y", "divide"), "width any"),
    **dict.fromkeys(("shadow", "inset-shadow", "drop-shadow", "text-shadow"), "shadow any"),
    **dict.fromkeys(("from", "via", "to"), "percent any"),
    "bg": "image bg-size bg-position any",
    "content": "size",
    "flex": "scale",
    "font": "weight any",
    "list": "list-type",
    "text": "font-size any",
}

VALUE_KINDS = {
    **dict.fromkeys(word_set("px auto full screen min max fit dvh svh lvh dvw svw lvw"), "scale"),
    **dict.fromkeys(word_set("tight tighter snug relaxed loose wide wider widest prose"), "scale"),
    **dict.fromkeys(
        word_set("linear in out in-out square video first last subgrid initial"), "scale"
    ),
    **dict.fromkeys(word_set("thin extralight light medium semibold bold extrabold"), "weight"),
    **dict.fromkeys(("disc", "decimal"), "list-type"),
    "base": "font-size",
    "black": "weight",
    "none": "scale shadow size list-type",
    "normal": "scale weight",
}

# As in `text-[length:var(--size)]`.
LABELLED_KINDS = {
    "length": "width font-size bg-size",
    "size": "bg-size",
    "position": "bg-position",
    "image": "image",
    "url": "image",
    "number": "weight",
    "shadow": "shadow",
}


def _by_side(name: str, suffix: str = "") -> dict[str, str]:
    def sides(letters: str | tuple[str, ...]) -> str:
        return " ".join(f"{name}{letter}{suffix}" for letter in letters)

    whole = name.rstrip("-") + suffix
    return {whole: sides(_SIDES), sides("x"): sides("rlse"), sides("y"): sides("tb")}


# group: the other groups that it overrides
OVERRIDES = {
    **_by_side("p"),
    **_by_side("m"),
    **_by_side("border-"),
    **_by_side("border-", ":any"),
    "rounded": " ".join(f"rounded-{corner}" for corner in _CORNERS),
    "rounded-t": "rounded-tl rounded-tr",
    "rounded-r": "rounded-tr rounded-br",
    "rounded-b": "rounded-br rounded-bl",
    "rounded-l": "rounded-tl rounded-bl",
    "rounded-s": "rounded-ss rounded-es",
    "rounded-e": "rounded-se rounded-ee",
    "inset": "inset-x inset-y start end top right bottom left",
    "inset-x": "right left",
    "inset-y": "top bottom",
    "gap": "gap-x gap-y",
    "size": "w h",
    "flex": "basis grow shrink",
    "overflow": "overflow-x overflow-y",
    "translate": "translate-x translate-y",
    "line-clamp": "display overflow",
    "text": "leading",
    "truncate": "overflow overflow-x overflow-y text-overflow whitespace",
    "text-overflow": "truncate",
    "not-sr-only": "sr-only",
    "sr-only": " ".join(
        [
            "not-sr-only position size w h p m overflow overflow-x overflow-y whitespace",
            *(box + side for box in "pm" for side in _SIDES),
        ]
    ),
}

# Moving one of these past another variant changes what is styled.
ORDERED_VARIANTS = word_set("""
    * ** after backdrop before details-content file first-letter first-line marker placeholder
    selection
""")
