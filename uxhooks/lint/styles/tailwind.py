"""Turn Tailwind 3 and 4 classes into declarations, without running Tailwind."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from uxhooks.color import parse_color
from uxhooks.color.parse import split_outside_brackets
from uxhooks.lint.model import Branch, ClassToken, Document, SourceFile, Styled, exclusive
from uxhooks.lint.reference import tailwind as names
from uxhooks.lint.styles.sheet import Sheet, empty_sheet
from uxhooks.lint.styles.style import Effect, Origin, Resolved, Style, Variant
from uxhooks.lint.styles.values import longhands, number, quantity
from uxhooks.lint.styles.variables import Variables, has_reference

GRADIENT_SHAPE = "--tw-gradient"
# `from-10%` and `to-[4px]` move a stop, and leave its colour alone.
_STOP_POSITION = r"(?:from|via|to)-(?:\d+%|[\[(](?:-?[\d.]|calc\(|length:|percentage:))"
_MAX_PREFIX_WORDS = 2  # as in `backdrop-blur`
_COLOR_NAMESPACES = {
    "color": "--text-color",
    "background-color": "--background-color",
    "border-color": "--border-color",
}
_NUMERIC: dict[str, Callable[[float], str]] = {
    "px": lambda amount: f"{amount:g}px",
    "ms": lambda amount: f"{amount:g}ms",
    "degrees": lambda amount: f"{amount:g}deg",
    "integer": lambda amount: f"{amount:.0f}",
    "ratio": lambda amount: f"{amount / 100:g}",
    "columns": lambda amount: f"repeat({amount:g}, minmax(0, 1fr))",
}
_HINTED_KINDS = {"color": "color", "image": "--background-image", "family-name": "--font"}


class Utility(NamedTuple):
    effects: tuple[Effect, ...]
    implied: tuple[Effect, ...] = ()  # what any other class overrides, like `text-lg`'s leading
    composes: bool = False  # it means something only beside others, like a gradient's stop


class _Value(NamedTuple):
    written: str
    origin: Origin


_Found = tuple[str, _Value]


@cache
def _keyword_classes() -> dict[str, list[_Found]]:
    table: dict[str, list[_Found]] = {}
    for name, entries in names.KEYWORDS.items():
        for entry in entries.split():
            class_name, _, value = entry.partition("=")
            found = _Value((value or class_name).replace("_", " "), "default")
            table.setdefault(class_name.replace("*", value), []).append((name, found))
    return table


class Utilities(dict[str, Utility | None]):
    """Class name to utility, or to None if it isn't one. Each is worked out once."""

    def __init__(self, variables: Variables) -> None:
        super().__init__()
        self.variables = variables

    def __missing__(self, class_name: str) -> Utility | None:
        self[class_name] = utility = self._read(class_name)
        return utility

    def _read(self, class_name: str) -> Utility | None:
        prefix = self.variables.tokens.get("prefix", "")
        if prefix not in class_name:
            return None
        *variant, base = split_outside_brackets(class_name.replace(prefix, "", 1), ":") or [""]
        important = "!" in (base[:1], base[-1:])
        base = base.strip("!")
        found, implied = self._declarations(base)
        if not found:
            is_inert = base.lstrip("-").partition("-")[0] in names.INERT
            return Utility(()) if is_inert or re.match(_STOP_POSITION, base) else None

        def effect(name: str, value: _Value) -> Effect:
            resolved = self.variables.resolve(value.written, "dark" in variant)
            return name, resolved, value.written, tuple(variant), value.origin, important

        effects = tuple(effect(*pair) for pair in found)
        implied += [
            (longhand, _Value(part, origin))
            for name, value, _, _, origin, _ in effects
            for longhand, part in longhands(name, value)
        ]
        composes = found[0][0].startswith((GRADIENT_SHAPE, "--tw-bg-", "--tw-text-"))
        return Utility(effects, tuple(effect(*pair) for pair in implied), composes)

    def _declarations(self, base: str) -> tuple[list[_Found], list[_Found]]:
        if base == "ring" and self.variables.tailwind == 4:
            base = "ring-1"  # it was 3px until then
        if keyword := _keyword_classes().get(base):
            return keyword, []
        if base.startswith("[") and ":" in base:
            name, _, inside = base[1:-1].partition(":")
            return [(name, _arbitrary(inside))], []
        if re.match(_STOP_POSITION, base):
            return [], []
        if shape := _gradient_shape(base):
            return [(GRADIENT_SHAPE, _Value(shape, "default"))], []
        for prefix, rest in _splits(base.removeprefix("-")):
            for kind, properties, template in self._candidates(prefix, rest):
                if value := self._value(kind, properties, rest):
                    written = _negated(value.written) if base[0] == "-" else value.written
                    value = _Value(template.format(written), value.origin)
                    found = [(name, value) for name in properties.split()]
                    return self._with_leading(found, rest) if kind == "--text" else (found, [])
        return [], []

    def _candidates(self, prefix: str, rest: str) -> list[tuple[str, str, str]]:
        """The ways to read `rest`. An arbitrary value picks one by its type hint or its syntax."""
        candidates = names.FUNCTIONAL.get(prefix, [])
        if len(candidates) < 2 or not rest.startswith(("[", "(")):
            return candidates
        hint = re.match(r".([a-z-]+):", rest)
        value = self.variables.resolve(_arbitrary(_without_modifier(rest)[0][1:-1]).written)
        kind = _HINTED_KINDS.get(hint[1], "") if hint else _infer_kind(value, prefix)
        others = [each for each in candidates if each[0] not in _HINTED_KINDS.values()]
        return [each for each in candidates if each[0] == kind] or others

    def _value(self, kind: str, properties: str, rest: str) -> _Value | None:
        key, modifier = _without_modifier(rest)
        if kind == "color":
            return self._color(key, modifier, properties)
        if key.startswith(("[", "(")):
            return _arbitrary(key[1:-1])
        if kind.startswith("--"):
            token = self._token(f"{kind}-{key}" if key else kind)
            # Plugins and unseen stylesheets define animations; rules can still match the name.
            return token or (_Value(key, "token") if kind == "--animate" and key else None)
        if kind == "space":
            return self._space(rest)
        if kind == "word":
            return _Value(key, "default")
        amount = 1.0 if kind == "px" and not key else number(key)
        return None if amount is None else _Value(_NUMERIC[kind](amount), "default")

    def _token(self, name: str) -> _Value | None:
        if own := self.variables.tokens.get(name):
            return _Value(own.replace("<alpha-value>", "1"), "token")
        if self.variables.is_overridden(name):
            return _Value(f"var({name})", "token")
        default = names.FIXED_TOKENS.get(name) or self.variables.default_token(name)
        return _Value(default, "default") if default else None

    def _color(self, key: str, opacity: str, name: str) -> _Value | None:
        if key.startswith(("[", "(")):
            value: _Value | None = _arbitrary(key[1:-1])
        elif key in names.COLOR_KEYWORDS:
            value = _Value(names.COLOR_KEYWORDS[key], "default")
        else:
            own = self.variables.tokens.get(f"{_COLOR_NAMESPACES.get(name)}-{key}")
            value = _Value(own, "token") if own else self._token(f"--color-{key}")
        if not value or not opacity:
            return value
        alpha = number(opacity[1:-1]) if opacity[0] == "[" else number(f"{opacity}%")
        return _Value(faded(value.written, alpha), value.origin)

    def _space(self, key: str) -> _Value | None:
        if own := self.variables.tokens.get(f"--spacing-{key}"):
            return _Value(own, "token")
        if key in names.SIZE_KEYWORDS:
            return _Value(names.SIZE_KEYWORDS[key], "default")
        if fraction := re.fullmatch(r"(\d{1,3})/([1-9]\d?)", key):
            return _Value(f"{int(fraction[1]) / int(fraction[2]) * 100:g}%", "default")
        steps, unit = number(key), self._token("--spacing")
        size = quantity(self.variables.resolve(unit.written)) if unit else None
        if steps is None or unit is None or size is None:
            return None
        return _Value(f"{steps * size[0]:g}{size[1]}", unit.origin)

    def _with_leading(self, found: list[_Found], rest: str) -> tuple[list[_Found], list[_Found]]:
        key, modifier = _without_modifier(rest)
        if modifier:
            return found + self._declarations(f"leading-{modifier}")[0], []
        leading = self._token(f"--text-{key}--line-height")
        return found, [("line-height", leading)] if leading else []


def faded(color: str, alpha: float | None) -> str:
    """`color` with its opacity multiplied by `alpha`, which is None when unknown."""
    if alpha is None:
        return f"color-mix(in srgb, {color} var(--opacity), transparent)"
    if known := parse_color(color):
        return known.with_alpha(known.alpha * min(max(alpha, 0.0), 1.0)).hex
    return f"color-mix(in srgb, {color} {alpha * 100:g}%, transparent)"


def _splits(base: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a class into prefix and rest, longest prefix first."""
    parts = base.split("-", _MAX_PREFIX_WORDS)
    for count in range(min(len(parts), _MAX_PREFIX_WORDS), 0, -1):
        yield "-".join(parts[:count]), "-".join(parts[count:])


def _without_modifier(rest: str) -> tuple[str, str]:
    parts = split_outside_brackets(rest, "/") if "/" in rest else []
    return (parts[0], parts[1]) if len(parts) == 2 else (rest, "")


def _arbitrary(inside: str) -> _Value:
    value = re.sub(r"^[a-z-]+:", "", inside)
    if value.startswith("--"):
        return _Value(f"var({value})", "token")
    value = value if "url(" in value else value.replace("_", " ")
    return _Value(value, "token" if has_reference(value) else "literal")


def _infer_kind(value: str, prefix: str) -> str:
    if "gradient(" in value or "url(" in value:
        return "--background-image"
    if prefix == "font":
        return "" if value.isdigit() else "--font"
    is_color = parse_color(value) or value.startswith(("var(", "hsl", "rgb", "okl", "color"))
    return "color" if is_color and (prefix != "shadow" or parse_color(value)) else ""


def _negated(value: str) -> str:
    return f"-{value}" if value[:1].isdigit() else f"calc({value} * -1)"


def _gradient_shape(base: str) -> str | None:
    """The start of the gradient function that a class such as `bg-linear-to-r` opens."""
    if not base.startswith(("bg-gradient-to", "bg-linear", "-bg-linear", "bg-radial", "bg-conic")):
        return None
    base = _without_modifier(base)[0]
    if sides := re.fullmatch(r"bg-(?:gradient|linear)-to-([trbl]{1,2})", base):
        return f"linear-gradient(to {' '.join(names.DIRECTIONS[side] for side in sides[1])}, "
    if angle := re.fullmatch(r"(-?)bg-linear-(\d+)", base):
        return f"linear-gradient({angle[1]}{angle[2]}deg, "
    if other := re.fullmatch(r"bg-(linear|radial|conic)(?:-\d+|-\[(.*)\])?", base):
        return f"{other[1]}-gradient(" + (f"{other[2].replace('_', ' ')}, " if other[2] else "")
    return None


_STOPS = ("--tw-gradient-from", "--tw-gradient-via", "--tw-gradient-to")
_OPACITIES = {"--tw-bg-opacity": "background-color", "--tw-text-opacity": "color"}
_MAX_CASES = 64


def compose(style: Style, is_fragment: bool) -> None:
    """Combine classes that only work together: a gradient's parts, a colour and its opacity.

    A fragment's other classes, such as the gradient's direction, are written elsewhere.
    """
    for opacity_name, name in _OPACITIES.items():
        opacities = {found.variant: found for found in style.all(opacity_name)}
        for color in style.all(name):
            if opacity := opacities.get(color.variant):
                alpha = None if opacity.branch else number(opacity.value)
                color.value = faded(color.value, alpha)
    cases = dict.fromkeys((stop.variant, stop.branch) for stop in style.all(*_STOPS))
    for variant, branch in list(cases)[:_MAX_CASES]:
        if gradient := _gradient(style, variant, branch, is_fragment):
            style.by_name.setdefault("background-image", []).append(gradient)


def _gradient(style: Style, variant: Variant, branch: Branch, is_fragment: bool) -> Resolved | None:
    first, middle, last = (_part(style, name, variant, branch) for name in _STOPS)
    shape = _part(style, GRADIENT_SHAPE, variant, branch) or next(
        (found for found in style.all(GRADIENT_SHAPE) if not exclusive(found.branch, branch)), None
    )
    image = style.get("background-image")
    if shape:
        template = shape.value + "var(--tw-gradient-stops))"
    elif image and "--tw-gradient-stops" in image.value:
        template = image.value
    elif is_fragment and first and last:
        template = "linear-gradient(var(--tw-gradient-stops))"
    else:
        return None
    stops = [stop for stop in (first, middle, last) if stop]
    values = [stop.value for stop in stops]
    values = [*([] if first else ["transparent"]), *values, *([] if last else ["transparent"])]
    value = template.replace("var(--tw-gradient-stops)", ", ".join(values))
    own = [stop for stop in stops if (stop.variant, stop.branch) == (variant, branch)] or stops
    cause = _covering([*own, shape] if shape and shape.variant == variant else own, branch)
    origin = "token" if all(stop.origin == "token" for stop in stops) else stops[0].origin
    return Resolved(("background-image", value, value, variant, origin, False), cause)


def _part(style: Style, name: str, variant: Variant, branch: Branch) -> Resolved | None:
    """The most specific declaration that holds under both the variant and the branch."""
    holding = [
        found
        for found in reversed(style.all(name))
        if set(found.variant) <= set(variant) and set(found.branch) <= set(branch)
    ]
    return max(holding, key=lambda found: len(found.variant) + len(found.branch), default=None)


def _covering(parts: list[Resolved], branch: Branch) -> ClassToken:
    """One span over the parts that alpha a line and a string with the first."""
    file, start, end = parts[0].file, parts[0].start, parts[0].end
    text = file.text
    for part in parts[1:]:
        between = text[end : part.start] or text[part.end : start]
        if part.file is file and not any(mark in between for mark in "\n'\"`{}"):
            start, end = min(start, part.start), max(end, part.end)
    return ClassToken(file, text[start:end], start, end, branch)


# `p-4`, `text-white` and `rounded` are Bootstrap's too, with other values. These are not.
_ONLY_TAILWIND = (
    r"(?:[a-z-]+:)+[a-z-]|[a-z-]+-\[|bg-(?:gradient|linear)-to-|(?:from|via|to)-[a-z]+-\d"
    r"|(?:items-center|justify-between|grid-cols-\d|space-[xy]-\d|max-w-\w+|(?:min-)?h-screen)$"
    r"|(?:text|rounded|blur)-\d?xl$|(?:backdrop-blur|tracking-|bg-clip-|transition-all|rounded-full)"
    r"|animate-(?:ping|pulse|bounce|spin)$|(?:font-(?:semi|extra)bold|leading-\w+|outline-none)$"
)
# Bootstrap themes have some of these, such as `text-gray-800`, so they count only in its absence.
_LIKELY = (
    r"(?:(?:bg|text|border|ring|shadow)-[a-z]+-(?:50|[1-9]00|950)(?:/\d+)?|(?:[wh]|size)-1?\d"
    r"|w-screen|font-(?:thin|extralight|light|medium|serif)|uppercase|text-justify|animate-[a-z-]+)$"
)
_BOOTSTRAP = (
    r"(?:btn-(?:primary|secondary|outline-\w+)|col-(?:sm|md|lg|xl)-\d+|d-(?:\w+-)?(?:flex|none)"
    r"|form-control|container-fluid|card-(?:body|header)|navbar-\w+|font-weight-\w+|fw-\w+)$"
)
_MARKS = {"tailwind": _ONLY_TAILWIND, "likely": _LIKELY, "bootstrap": _BOOTSTRAP}


def looks_like_tailwind(document: Document, nodes: Iterable[Styled]) -> bool:
    if any(rule.classes for rule in document.style_rules):
        return True
    marks = set()
    for node in nodes:
        marks.update([_mark(token.name) for token in node.classes])
        if "tailwind" in marks:
            return True
    return "likely" in marks and "bootstrap" not in marks and not document.mentions("bootstrap")


@lru_cache(maxsize=8192)
def _mark(name: str) -> str | None:
    return next((mark for mark, pattern in _MARKS.items() if re.match(pattern, name)), None)


def browser_build(document: Document) -> Sheet | None:
    """The theme of a page that loads Tailwind from a CDN, with its inline config."""
    sources = " ".join(script.get("src") or "" for script in document.by_tag.get("script", ()))
    if "tailwindcss" not in sources:
        return None
    sheet = empty_sheet()
    if document.mentions("tailwind.config") and (
        config := re.search(r"tailwind\.config\s*=", document.code)
    ):
        from uxhooks.lint.styles.tailwind_config import read_config

        script = document.code[config.start() :].partition("</script")[0]
        sheet = read_config(SourceFile(document.path, script))
    sheet["tailwind"] = 4 if "@tailwindcss/browser" in sources else 3
    return sheet
