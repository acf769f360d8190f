"""Tailwind's utility names and the CSS that they stand for, in versions 3 and 4."""

from uxhooks.lint.reference import word_set

# Sections of a tailwind.config theme, and the Tailwind 4 namespaces that they match.
CONFIG_NAMESPACES = {
    "colors": "--color",
    "textColor": "--text-color",
    "backgroundColor": "--background-color",
    "borderColor": "--border-color",
    "backgroundImage": "--background-image",
    "backgroundSize": "--background-size",
    "fontFamily": "--font",
    "fontSize": "--text",
    "fontWeight": "--font-weight",
    "letterSpacing": "--tracking",
    "lineHeight": "--leading",
    "borderRadius": "--radius",
    "boxShadow": "--shadow",
    "dropShadow": "--drop-shadow",
    "spacing": "--spacing",
    "maxWidth": "--container",
    "blur": "--blur",
    "backdropBlur": "--blur",
    "animation": "--animate",
    "transitionTimingFunction": "--ease",
    "transitionDuration": "--duration",
    "zIndex": "--z-index",
}

# For each property, its fixed classes as `class=value`. A bare class is its own value, `*` after
# a prefix repeats the value, and `_` stands for a space.
KEYWORDS = {
    "display": "block inline inline-block flex inline-flex grid inline-grid table contents "
    "flow-root hidden=none",
    "position": "static fixed absolute relative sticky sr-only=absolute not-sr-only=static",
    "visibility": "visible invisible=hidden collapse",
    "flex-direction": "flex-row=row flex-col=column flex-row-reverse=row-reverse "
    "flex-col-reverse=column-reverse",
    "flex-wrap": "flex-*=wrap flex-*=nowrap",
    "align-items": "items-*=center items-*=baseline items-*=stretch items-start=flex-start "
    "items-end=flex-end",
    "justify-content": "justify-*=center justify-between=space-between justify-start=flex-start "
    "justify-end=flex-end justify-around=space-around justify-evenly=space-evenly",
    "place-items": "place-items-*=center",
    "float": "float-*=left float-*=right float-start=inline-start float-end=inline-end",
    "text-align": "text-*=left text-*=center text-*=right text-*=justify text-*=start text-*=end",
    "text-transform": "uppercase lowercase capitalize normal-case=none",
    "text-decoration-line": "underline line-through no-underline=none",
    "text-wrap": "text-*=balance text-*=pretty text-*=nowrap text-*=wrap",
    "text-overflow": "text-*=ellipsis text-*=clip truncate=ellipsis",
    "white-space": "whitespace-*=nowrap whitespace-*=normal whitespace-*=pre truncate=nowrap",
    "hyphens": "hyphens-*=auto hyphens-*=none",
    "font-style": "italic not-italic=normal",
    "line-height": "leading-none=1",
    "overflow": "overflow-*=hidden overflow-*=auto overflow-*=scroll overflow-*=clip "
    "overflow-*=visible truncate=hidden",
    "overflow-x": "overflow-x-*=hidden overflow-x-*=auto overflow-x-*=scroll overflow-x-*=clip",
    "overflow-y": "overflow-y-*=hidden overflow-y-*=auto overflow-y-*=scroll overflow-y-*=clip",
    "background-clip": "bg-clip-*=text bg-clip-padding=padding-box bg-clip-border=border-box",
    "background-image": "bg-*=none",
    "background-size": "bg-*=cover bg-*=contain",
    "border-style": "border-*=solid border-*=dashed border-*=dotted border-*=none",
    "outline-style": "outline=solid outline-*=none outline-hidden=none outline-*=dashed "
    "outline-*=dotted outline-*=solid outline-*=double",
    "box-shadow": "shadow-*=none",
    "cursor": "cursor-*=pointer cursor-*=default cursor-*=not-allowed",
    "pointer-events": "pointer-events-*=none pointer-events-*=auto",
    "aspect-ratio": "aspect-square=1_/_1 aspect-video=16_/_9",
    "animation": "animate-*=none",
    "transition-property": "transition-*=all transition-*=none transition-*=opacity "
    "transition-*=transform transition-shadow=box-shadow "
    "transition-colors=color,_background-color,_border-color "
    "transition=color,_background-color,_border-color,_opacity,_box-shadow,_transform,_filter",
    "transition-timing-function": "ease-*=linear",
    "width": "w-screen=100vw",
    "min-width": "min-w-screen=100vw",
    "max-width": "max-w-*=none max-w-screen=100vw container=96rem",
    "height": "h-screen=100vh",
    "min-height": "min-h-screen=100vh",
    "max-height": "max-h-screen=100vh",
    "clip": "sr-only=rect(0,_0,_0,_0) not-sr-only=auto",
    "--tw-ring-width": "ring=3px",
}

_SIDES = {"": "", "x": "-inline", "y": "-block", "s": "-inline-start", "e": "-inline-end"}
_SIDES |= {"t": "-top", "r": "-right", "b": "-bottom", "l": "-left"}
_CORNERS = {
    "": "",
    "t": "top-left top-right",
    "r": "top-right bottom-right",
    "b": "bottom-left bottom-right",
    "l": "top-left bottom-left",
    "s": "start-start end-start",
    "e": "start-end end-end",
    "tl": "top-left",
    "tr": "top-right",
    "br": "bottom-right",
    "bl": "bottom-left",
}

# For each prefix, the readings of what follows it, tried in order: (kind, properties, template).
# A kind is a theme namespace or one of the readers in `styles/tailwind/utilities.py`.
FUNCTIONAL: dict[str, list[tuple[str, str, str]]] = {
    "bg": [
        ("color", "background-color", "{}"),
        ("--background-image", "background-image", "{}"),
        ("--background-size", "background-size", "{}"),
    ],
    "bg-size": [("--background-size", "background-size", "{}")],
    "text": [("color", "color", "{}"), ("--text", "font-size", "{}")],
    "font": [("--font-weight", "font-weight", "{}"), ("--font", "font-family", "{}")],
    "leading": [("--leading", "line-height", "{}"), ("space", "line-height", "{}")],
    "tracking": [("--tracking", "letter-spacing", "{}")],
    "shadow": [("--shadow", "box-shadow", "{}"), ("color", "--tw-shadow-color", "{}")],
    "text-shadow": [("--text-shadow", "text-shadow", "{}")],
    "drop-shadow": [("--drop-shadow", "filter", "drop-shadow({})")],
    "blur": [("--blur", "filter", "blur({})")],
    "backdrop-blur": [("--blur", "backdrop-filter", "blur({})")],
    "ring": [("color", "--tw-ring-color", "{}"), ("px", "--tw-ring-width", "{}")],
    "outline": [("color", "outline-color", "{}"), ("px", "outline-width", "{}")],
    "outline-offset": [("px", "outline-offset", "{}")],
    "animate": [("--animate", "animation", "{}")],
    "ease": [("--ease", "transition-timing-function", "{}")],
    "duration": [("--duration", "transition-duration", "{}"), ("ms", "transition-duration", "{}")],
    "delay": [("ms", "transition-delay", "{}")],
    "transition": [("integer", "transition-property", "{}")],
    "z": [("--z-index", "z-index", "{}"), ("integer", "z-index", "{}")],
    "grid-cols": [("columns", "grid-template-columns", "{}")],
    "line-clamp": [("integer", "-webkit-line-clamp", "{}")],
    "opacity": [("ratio", "opacity", "{}")],
    "bg-opacity": [("ratio", "--tw-bg-opacity", "{}")],
    "text-opacity": [("ratio", "--tw-text-opacity", "{}")],
    "scale": [("ratio", "scale", "{}")],
    "rotate": [("degrees", "rotate", "{}")],
    "translate-x": [("space", "translate", "{} 0")],
    "translate-y": [("space", "translate", "0 {}")],
    "max-w": [("--container", "max-width", "{}"), ("space", "max-width", "{}")],
    "mix-blend": [("word", "mix-blend-mode", "{}")],
    **{name: [("color", f"--tw-gradient-{name}", "{}")] for name in ("from", "via", "to")},
    **{name: [("color", name, "{}")] for name in ("fill", "stroke")},
    **{name: [("color", f"{name}-color", "{}")] for name in ("accent", "caret")},
    **{
        prefix: [("space", properties, "{}")]
        for prefix, properties in {
            "w": "width",
            "h": "height",
            "size": "width height",
            "min-w": "min-width",
            "min-h": "min-height",
            "max-h": "max-height",
            "gap": "gap",
            "gap-x": "column-gap",
            "gap-y": "row-gap",
            "space-x": "--tw-space-x",
            "space-y": "--tw-space-y",
            "inset-x": "inset-inline",
            "inset-y": "inset-block",
            "start": "inset-inline-start",
            "end": "inset-inline-end",
            **{name: name for name in ("inset", "top", "right", "bottom", "left")},
            **{f"p{letter}": f"padding{side}" for letter, side in _SIDES.items()},
            **{f"m{letter}": f"margin{side}" for letter, side in _SIDES.items()},
        }.items()
    },
    **{
        f"border-{letter}".rstrip("-"): [
            ("color", f"border{side}-color", "{}"),
            ("px", f"border{side}-width", "{}"),
        ]
        for letter, side in _SIDES.items()
    },
    **{
        f"rounded-{letter}".rstrip("-"): [
            ("--radius", " ".join(f"border-{c}-radius" for c in corners.split()), "{}")
        ]
        for letter, corners in _CORNERS.items()
    },
    "rounded": [("--radius", "border-radius", "{}")],
}

COLOR_KEYWORDS = {"transparent": "transparent", "current": "currentColor", "inherit": "inherit"}
SIZE_KEYWORDS = {
    "px": "1px",
    "full": "100%",
    "auto": "auto",
    "fit": "fit-content",
    "min": "min-content",
    "max": "max-content",
    **{unit: f"100{unit}" for unit in ("dvh", "svh", "lvh", "dvw", "svw", "lvw")},
}
FIXED_TOKENS = {"--radius-full": "9999px", "--radius-none": "0px", "--blur-none": "0px"}
DIRECTIONS = {"t": "top", "r": "right", "b": "bottom", "l": "left"}

# First words of the utilities that no rule reads and that leave colours as they are.
INERT = word_set(
    """align antialiased appearance aspect auto basis box break clear col columns content cursor
    decoration delay divide duration flex grid group grow indent isolate items justify list object
    order origin overflow overscroll peer place placeholder resize ring rotate row scale scroll
    select self shrink skew snap space table tabular touch transform underline whitespace
    will"""
)
