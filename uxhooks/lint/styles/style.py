"""Resolved styles: the one form in which rules see CSS, style objects and utility classes."""

from __future__ import annotations

from typing import Literal

from uxhooks.color import Color, parse_color
from uxhooks.lint.model import Branch, ClassToken, Declaration, Span
from uxhooks.lint.styles.values import pixels

# When a declaration applies, as Tailwind variants whatever the source: `.a:hover::before` inside
# `@media (min-width: 768px)` is ("md", "hover", "before"). Empty means always.
Variant = tuple[str, ...]

# Where a value comes from: written in place, named by the project (a variable or a theme key),
# or taken from Tailwind's own scales and palette.
Origin = Literal["literal", "token", "default"]

# A declaration with no place in a file yet: name, value, written, variant, origin, important.
Effect = tuple[str, str, str, Variant, Origin, bool]

BREAKPOINTS = {"xs": 480, "sm": 640, "md": 768, "lg": 1024, "xl": 1280, "2xl": 1536}
_WIDTH_OF_VARIANT: dict[Variant, int] = {(): 0, **{(k,): width for k, width in BREAKPOINTS.items()}}


class Resolved(Span):
    """One declaration as the browser would get it. Its span is that of its `cause`.

    `value` has its variables replaced where they are known; `written` still names them.
    An `external` one is declared in another file, and its span is the class or tag that it styles.
    """

    __slots__ = ("cause", "external", "important", "name", "origin", "value", "variant", "written")

    def __init__(self, effect: Effect, cause: Span, external: bool = False) -> None:
        self.name, self.value, self.written, self.variant, self.origin, self.important = effect
        self.cause = cause
        self.file = cause.file
        self.start = cause.start
        self.end = cause.end
        self.external = external

    @property
    def branch(self) -> Branch:
        return self.cause.branch if isinstance(self.cause, (ClassToken, Declaration)) else ()

    @property
    def color(self) -> Color | None:
        return parse_color(self.value)

    @property
    def pixels(self) -> float | None:
        return pixels(self.value)

    def is_on(self, state: str) -> bool:
        """Whether it depends on that state in any form: `group-focus-within` is on "focus"."""
        return any(state in word for word in self.variant)

    def derive(self, name: str, value: str) -> Resolved:
        effect = (name, value, self.written, self.variant, self.origin, self.important)
        return Resolved(effect, self.cause, self.external)

    def moved(self, variant: Variant, cause: Span, external: bool) -> Resolved:
        effect = (self.name, self.value, self.written, variant, self.origin, self.important)
        return Resolved(effect, cause, external)


class Style:
    """The declarations of an element, a style rule or a class list, weakest first.

    `declarations` holds each one once, as written. The look-ups also see the longhands that
    `background`, `border`, `outline`, `font` and `transition` set.
    """

    __slots__ = ("by_name", "declarations", "is_dynamic", "unrecognised")

    def __init__(self) -> None:
        self.declarations: list[Resolved] = []
        self.by_name: dict[str, list[Resolved]] = {}
        self.is_dynamic = False  # a spread, an expression or a mixin may add more
        self.unrecognised: list[str] = []  # classes that nothing we have read defines

    @property
    def complete(self) -> bool:
        return not (self.is_dynamic or self.unrecognised)

    @property
    def is_out_of_flow(self) -> bool:
        """Whether it may be positioned out of the normal flow."""
        return any(found.value in ("absolute", "fixed") for found in self.all("position"))

    def __contains__(self, name: str) -> bool:
        return name in self.by_name

    def all(self, *names: str) -> list[Resolved]:
        """Every declaration of these properties, under any variant or condition."""
        found: list[Resolved] = []
        for name in names:
            if name in self.by_name:
                found += self.by_name[name]
        return found

    def get(self, name: str, variant: Variant = ()) -> Resolved | None:
        """The winner among those that have exactly this variant and depend on no condition."""
        winner = None
        for found in self.by_name.get(name, ()):
            outranked = winner is not None and winner.important and not found.important
            if found.variant == variant and not outranked and not found.branch:
                winner = found
        return winner

    def value(self, name: str) -> str:
        """The value that always applies, or ""."""
        found = self.get(name) if name in self.by_name else None
        return found.value if found else ""

    def widest(self, name: str) -> Resolved | None:
        """What applies at rest on a wide screen, conditional classes included."""
        winner, widest = None, 0
        for found in self.by_name.get(name, ()):
            width = _WIDTH_OF_VARIANT.get(found.variant, -1)
            if width >= widest:
                winner, widest = found, width
        return winner

    def wide_value(self, name: str) -> str:
        found = self.widest(name) if name in self.by_name else None
        return found.value if found else ""

    def wide_pixels(self, name: str) -> float:
        """The length on a wide screen; 0 when it is absent or unknown."""
        return pixels(self.wide_value(name)) or 0.0
