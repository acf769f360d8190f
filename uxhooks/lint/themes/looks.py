"""The declarations that a library gives an element: by its props, the theme, `sx` and classes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.compose.parts import ARMS, MODULE, OPEN, UNKNOWN_LEAF, Plain
from uxhooks.lint.model import HOLE, Branch, Element
from uxhooks.lint.parse.js.attributes import css_name, with_unit
from uxhooks.lint.reference.markers import ROOT_STYLES, STYLED
from uxhooks.lint.styles.matching import INACTIVE_STATES
from uxhooks.lint.styles.paint_rules import PAINT_PROPERTIES
from uxhooks.lint.themes.data import library_data
from uxhooks.lint.themes.palettes import Mode, at

if TYPE_CHECKING:
    from uxhooks.lint.themes.theme import LibraryTheme

ANY_ELEMENT = "*"
COMPONENT, STATE, INLINE, IMPORTANT = range(4)  # how strongly a declaration applies
_MAX_COMBINATIONS = 32
_BREAKPOINTS = {"base": 0, "xs": 0, "sm": 600, "md": 900, "lg": 1200, "xl": 1536}
_COLOR_KEY = r"(?i)(?:bg|background-?)?color|background(?:-?image)?|opacity|c|bg|class(?:name)?"
_COLOR_PROPERTIES = ("color", "background-color", "background")
_KEYWORDS = ("inherit", "transparent", "currentcolor", "unset", "none")
_OTHER_STATE = r"::|:(?:before|after)|(?i:disabled|focus|error|svg|icon)"
_NOWHERE = ("", 0, 0)

Source = tuple[str, int, int]  # a path and a span. What a library decides has no path.


class Given(NamedTuple):
    level: int
    name: str
    value: str
    source: Source
    branch: Branch


class Look:
    """One element, in one mode and at one width. `outer` is the look of the nearest part around."""

    def __init__(
        self,
        theme: LibraryTheme,
        mode: Mode,
        element: Element,
        outer: Look | None,
        width: int,
        ignore_spread: bool = False,
    ) -> None:
        self._ignore_spread = ignore_spread
        self._theme = theme
        self._mode = mode
        self._element = element
        self._outer = outer
        self._width = width
        self._props: dict[str, Plain] = {}
        self.names = element.part.names if element.part else []
        self.declarations: list[Given] = []
        self.classes: dict[str, Branch] = {}  # those that the library adds or defines
        self.modules: list[tuple[str, str]] = []  # a CSS module's path, and a class or "" for all
        self.restyles: list[str] = []  # the selectors of descendants to which it gives colours
        self.branches: list[tuple[Branch, str]] = []  # each with the file that chooses it
        self.varies_with_width = False
        part = element.part
        self.is_known = not part or (part.library == theme.library and bool(part.names))
        if element.tag in ("html", "body"):
            self._apply_part(element.tag)
            self._apply_baseline(element.tag)
        elif part and self.is_known:
            for name in (*self.names, "*"):
                self._apply_part(name)
            for name in self.names:
                self._apply_overrides(name)
                self._apply_settings(name)
            self._apply_props()
        for token in element.classes if theme.data["classes"] else ():
            self._add_class(token.name, (token.file.path, token.start, token.end), token.branch)

    def _prop(self, name: str) -> Plain:
        if name not in self._props:
            self._props[name] = self._find_prop(name)
        return self._props[name]

    def _find_prop(self, name: str) -> Plain:
        """From the element, else the theme's defaults, else the library's."""
        if name == "version":
            return [self._theme.version, *_NOWHERE]
        if name == "dark":
            return [str(self._mode.is_dark).lower(), *_NOWHERE]
        if not (part := self._element.part):
            return ["true", *_NOWHERE] if name in self._theme.setup["flags"] else None
        if (found := part.get(name, self._ignore_spread)) is not None:
            return _on_or_off(name, found) if name in ("active", "selected", "error") else found
        parts, names = self._theme.data["parts"], self.names[::-1]
        key, components = self._theme.data["defaults"], self._mode.components
        outer = self._outer if self._theme.data["nests"] else None
        while outer:
            for around, own in product(outer.names, names):
                found = at(components, around, own, name)
                if found := found or _leaf(parts.get(around, {}).get(f"> {own}", {}).get(name)):
                    return found
            outer = outer._outer
        for own in (self._element.name, *names):
            if "." not in own and (found := at(components, *key.format(own).split("."), name)):
                # A theme's default is the same choice for every use, so no use is to blame.
                return [found[0], *_NOWHERE] if isinstance(found, list) else found
        for own in names:
            if (text := parts.get(own, {}).get("defaults", {}).get(name)) is not None:
                return self._default(name, text, part.origin)
        return None

    def _default(self, name: str, text: str, origin: tuple[str, int]) -> Plain:
        if text == "sometimes":
            return _on_or_off(name, [HOLE, *origin, origin[1]])
        return self._mode.props.get(name) if text == "theme" else _leaf(text)

    def _arms(self, value: Plain, branch: Branch = ()) -> Iterator[tuple[Branch, Plain]]:
        """Each value that it may have at this width."""
        if isinstance(value, dict) and ARMS in value:
            for when, arm in value[ARMS]:
                for inner, found in self._arms(arm, (*branch, *map(tuple, when))):
                    self.branches.append((inner, found[1] if isinstance(found, list) else ""))
                    yield inner, found
        elif isinstance(value, dict) and value and value.keys() <= _BREAKPOINTS.keys():
            self.varies_with_width = True
            starts = _BREAKPOINTS | ({"xs": 576} if self._theme.library == "mantine" else {})
            reached = [key for key in starts if key in value and starts[key] <= self._width]
            yield from self._arms(value[reached[-1]] if reached else None, branch)
        else:
            yield branch, value

    def _settings(self, names: tuple[str, ...]) -> Iterator[tuple[Branch, dict[str, Plain]]]:
        """Each combination of values that the props may have together."""
        every = product(*(list(self._arms(self._prop(name))) for name in names))
        for count, arms in enumerate(islice(every, _MAX_COMBINATIONS + 1)):
            self.is_known &= count < _MAX_COMBINATIONS
            branch = tuple(dict.fromkeys(step for when, _ in arms for step in when))
            if len(dict(branch)) == len(branch):
                values = (UNKNOWN_LEAF if isinstance(each, dict) else each for _, each in arms)
                yield branch, dict(zip(names, values, strict=True))

    def _apply_part(self, part: str) -> None:
        for terms, names, rule in _rules(self._theme.library, part):
            if terms and terms[0].isalnum() and self._prop(terms[0]) is None:
                continue
            for branch, props in self._settings(names):
                holds = [_holds(term, props) for term in terms]
                if False in holds:
                    continue
                texts = {name: (leaf or [""])[0] for name, leaf in props.items()}
                # The caller chose the colour with a prop that is for just that, or by its shade.
                chosen = (
                    leaf
                    for name, leaf in props.items()
                    if leaf and f"{{{name}}}" in str(rule)
                    if name in terms[:1] or (name == "color" and re.search(r"[\d#]", leaf[0]))
                )
                source = tuple(next(chosen, UNKNOWN_LEAF)[1:])
                level = INLINE if part == "*" else STATE if "selected" in terms else COMPONENT
                self._apply_rule(rule, None if None in holds else texts, level, source, branch)

    def _apply_rule(
        self,
        rule: dict[str, str],
        props: dict[str, str] | None,
        level: int,
        source: Source,
        branch: Branch,
    ) -> None:
        """`props` is None if it is not known whether the rule applies."""
        for name, template in rule.items():
            text = HOLE if props is None or template == "?" else template.format_map(props)
            if name == "restyles":
                self.restyles.append(template or ANY_ELEMENT)
            elif name == "class" and HOLE in text:
                self.is_known = False
            elif name == "class":
                for each in text.split():
                    self._add_class(each, source, branch, is_generated=True)
            else:
                self._add(level, name, text, source, branch)

    def _add_class(
        self, name: str, source: Source, branch: Branch, is_generated: bool = False
    ) -> None:
        if is_generated:
            self.classes[name] = branch
        if found := self._theme_class(name, is_generated):
            rule, color = found
            self.classes[name] = branch
            self._apply_rule(rule, {"color": color}, IMPORTANT, source, branch)

    def _theme_class(self, name: str, is_generated: bool) -> tuple[dict[str, str], str] | None:
        data = self._theme.data
        for pattern, rule in data["classes"].items():
            if match := re.fullmatch(pattern, name):
                color = match.groupdict().get("color", "")
                is_color = is_generated or data["prefix"] + color in self._mode.variables
                return (rule, color) if is_color or not color else None
        return None

    def _add(self, level: int, name: str, text: str, source: Source, branch: Branch) -> None:
        variables = self._mode.variables
        if name == "typography":
            for key in ("fontSize", "fontWeight", "color"):
                if (variable := f"--mui-typography-{text}-{key}") in variables:
                    self._add(level, css_name(key), f"var({variable})", _NOWHERE, branch)
                elif key == "fontSize":
                    self._add(
                        level, "font-size", "inherit" if text == "inherit" else HOLE, source, branch
                    )
            return
        *tokens, text = text.split(" | ")
        is_name = re.fullmatch(r"[A-Za-z][\w.-]*", text) and text.lower() not in _KEYWORDS
        is_token = name in _COLOR_PROPERTIES or name == "font-size"
        prefix = self._theme.data["prefix" if name in _COLOR_PROPERTIES else "size_prefix"]
        for token in (*tokens, *[text] * bool(is_name)) if is_token else ():
            if (variable := prefix + token.replace(".", "-")) in variables:
                text = self._theme.data["token"].format(variable)
                break
        if re.fullmatch(r"[\d.]+", text):
            text = with_unit(name, text)
        self.declarations.append(Given(level, name, text, source, branch))

    def _apply_baseline(self, tag: str) -> None:
        """The rules that a theme adds to MUI's `CssBaseline`."""
        rules = at(self._mode.components, "MuiCssBaseline", "styleOverrides")
        if isinstance(rules, dict) and self._prop("baseline"):
            for selector, styles in rules.items():
                if tag in re.split(r"\s*,\s*", selector):
                    self._apply_styles(styles, is_theme=True)
                elif tag == "body" and re.search(r"#root|^\?$", selector):
                    self.is_known &= not _mentions_color({selector: styles})

    def _apply_overrides(self, part: str) -> None:
        """The styles that the theme adds to a component, and the classes by which CSS names it."""
        component, _, slot = part.partition(".")
        data = self._theme.data
        if component[0].islower() or not data["class"]:
            return
        slots = [slot] if slot else self._root_slots()
        self.classes |= {data["class"].format(component, each): () for each in slots}
        given = at(self._mode.components, data["defaults"].format(component).partition(".")[0])
        variants = None
        for option, value in given.items() if isinstance(given, dict) else [(OPEN, given)]:
            if option == "defaultProps" and isinstance(value, dict):
                for name, each in value.items():
                    self._apply_option(name, each, slot)
            elif option == "styleOverrides" and isinstance(value, dict):
                for name, styles in value.items():
                    if name in slots or name == OPEN:
                        self._apply_styles(styles, is_theme=True)
                    elif HOLE in "".join(slots) or (name in data["inner_slots"] and not slot):
                        self.is_known &= not _mentions_color(styles)
            elif option == "variants" and not slot:
                variants = value
            elif option in ("classNames", "styles") and self._theme.library == "mantine":
                self._apply_option(option, value, slot)
            else:
                self.is_known &= not _mentions_color(value)
        self._apply_variants(variants, (), is_theme=True)

    def _root_slots(self) -> list[str]:
        """The keys of `styleOverrides` that apply, such as `contained` and `containedPrimary`."""
        slots = ["root"]
        for branch, props in self._settings(("variant", "color", "size")):
            variant, color, size = ((leaf or [""])[0] for leaf in props.values())
            color, size = color[:1].upper() + color[1:], size.capitalize()
            named = [variant, variant + color, f"color{color}", f"size{size}"]
            slots += [HOLE] if branch else named
        return slots

    def _apply_settings(self, part: str) -> None:
        """Vuetify's Sass variables, such as `$card-color`, replace a component's own styles."""
        stem = css_name(part).removeprefix("-v-").replace("btn", "button")
        for name in ("color", "background", "opacity", "font-size"):
            if leaf := self._theme.setup["settings"].get(f"{stem}-{name}"):
                self._add(COMPONENT, name, leaf[0], _NOWHERE, ())

    def _apply_props(self) -> None:
        part = self._element.part
        assert part
        for name in part.given():
            if re.fullmatch(self._theme.data["styling_props"], name):
                self._apply_option(name, part.get(name), "")
        self._apply_styles(part.get(STYLED))
        if self._theme.library == "mui":
            self._apply_styles(part.get("sx", self._ignore_spread))
            if styles := part.get(ROOT_STYLES, ignore_spread=True):
                self._apply_from_root(styles)

    def _apply_from_root(self, styles: Plain, branch: Branch = ()) -> None:
        """The `sx` of a component's root reaches a part through its class: `& .MuiDrawer-paper`."""
        for when, arm in self._arms(styles, branch):
            self.is_known &= not isinstance(arm, list) or arm[0] != HOLE
            for key, value in arm.items() if isinstance(arm, dict) else ():
                own = re.fullmatch(r"(?:&\s*>?\s*)?\.([\w-]+)", key)
                if key.isdecimal() or key == OPEN:
                    self._apply_from_root(value, when)
                elif own and own[1] in self.classes:
                    self._apply_styles(value, when)
                elif isinstance(value, dict) and _mentions_color(value):
                    self.is_known &= ARMS in value or not re.search(r"(?i)paper|^@|^var", key)
                    self._apply_nested(key, value)

    def _apply_option(self, name: str, value: Plain, slot: str) -> None:
        """A prop that styles a component's inner parts, such as `slotProps` or `classNames`."""
        if not re.fullmatch(self._theme.data["styling_props"], name.lower()):
            return
        if name.lower() in ("classnames", "classes"):
            is_root = isinstance(value, dict) and value.keys() == {"root"}
            found = value["root"] if is_root else value
            if isinstance(found, list) and found[0].startswith(MODULE) and not slot:
                _, path, member = found[0].split(" ", 2)
                self.modules.append((path, member))
            else:
                self.is_known &= not value
        elif name == "styles" and isinstance(value, dict) and "root" in value and not slot:
            self._apply_styles(value["root"], level=INLINE)
            self.is_known &= not _mentions_color(value | {"root": None})
        else:
            self.is_known &= not _mentions_color(value)

    def _apply_styles(
        self, styles: Plain, branch: Branch = (), is_theme: bool = False, level: int = COMPONENT
    ) -> None:
        """An `sx` object, or a list of them."""
        for when, arm in self._arms(styles, branch):
            if isinstance(arm, list):
                self.is_known &= arm[0] in ("true", "false", "")
            variants, stronger = None, []
            for key, value in arm.items() if isinstance(arm, dict) else ():
                name = "background-color" if key == "bgcolor" else css_name(key)
                if key.isdecimal() or key in (OPEN, f"@mode {self._mode.name}", "&", "&&"):
                    self._apply_styles(value, when, is_theme)
                elif key == "variants":
                    variants = value
                elif name in PAINT_PROPERTIES or name == "typography" or name.startswith("--"):
                    for inner, leaf in self._arms(value, when):
                        leaf = UNKNOWN_LEAF if isinstance(leaf, dict) else leaf
                        if leaf and leaf[0] != "false":
                            is_token = is_theme and leaf[0].startswith("var(")
                            source = _NOWHERE if is_token else tuple(leaf[1:])
                            self._add(level, name, leaf[0], source, inner)
                elif (states := self._states_with(key)) is not None:
                    stronger += [(value, when + state) for state in states]
                elif isinstance(value, dict) and not key.startswith("@mode"):
                    self._apply_nested(key, value)
            for value, state in stronger:
                self._apply_styles(value, state, is_theme, STATE)
            self._apply_variants(variants, when, is_theme)

    def _states_with(self, selector: str) -> list[Branch] | None:
        """When it has the class of a selector such as `&.Mui-selected`. None if that is unknown."""
        if (wanted := self._theme.data.get("states", {}).get(selector)) is None:
            return None
        name = wanted.partition("=")[0]
        found = [(when, _holds(wanted, props)) for when, props in self._settings((name,))]
        return None if any(on is None for _, on in found) else [when for when, on in found if on]

    def _apply_variants(self, variants: Plain, branch: Branch, is_theme: bool) -> None:
        """MUI's `[{ props, style }]`: each style applies if the element has those props."""
        for each in variants.values() if isinstance(variants, dict) else filter(None, [variants]):
            if not isinstance(each, dict) or not {"props", "style"} <= each.keys():
                self.is_known &= not _mentions_color(variants)
                continue
            wanted, style = each["props"], each["style"]
            if not isinstance(wanted, dict) or not _is_flat(wanted):
                self.is_known &= not _mentions_color(style)
                continue
            for when, props in self._settings(tuple(wanted)):
                matches = [self._has_value(props[name], wanted[name][0]) for name in wanted]
                if all(matches):
                    self._apply_styles(style, branch + when, is_theme)
                elif False not in matches:
                    self.is_known &= not _mentions_color(style)

    def _has_value(self, prop: Plain, wanted: str) -> bool | None:
        """None if unknown. A prop that is not given may have a default that the data leaves out."""
        if prop is None:
            return False if wanted == "true" or self.names == ["styled"] else None
        return None if HOLE in prop[0] + wanted else bool(prop[0] == wanted)

    def _apply_nested(self, selector: str, styles: Plain) -> None:
        """Colours under a selector or a query make unknown whatever they may reach."""
        for each in map(str.strip, selector.split(",")) if _mentions_color(styles) else ():
            states = set(re.findall(r":([\w-]+)", each))
            if states & INACTIVE_STATES or re.search(_OTHER_STATE, each) or "keyframes" in each:
                continue
            if re.fullmatch(r"&[.:\[]\S*|:\S*|@.*", each):
                self.is_known &= self._states_with(each) == []
            else:
                last = re.search(r"(?:^|[\s>&])(\.[\w-]+|[a-z]\w*)$", each)
                self.restyles.append(last[1] if last else ANY_ELEMENT)


def _on_or_off(name: str, flag: Plain) -> Plain:
    """Each link of a menu is the active one at some time. A form starts with no errors."""
    if not isinstance(flag, list) or flag[0] != HOLE or not flag[1]:
        return flag
    if name == "error":
        return None
    arms = enumerate(("true", "false"))
    return {ARMS: [[[(flag[2], arm)], [text, *flag[1:]]] for arm, text in arms]}


def _is_flat(props: dict[str, Plain]) -> bool:
    return not {ARMS, OPEN} & props.keys() and all(isinstance(v, list) for v in props.values())


def _leaf(text: str | None) -> Plain:
    return None if text is None else [text, *_NOWHERE]


@cache
def _rules(library: str, part: str) -> list[tuple[list[str], tuple[str, ...], dict[str, str]]]:
    """A part's rules, each with the terms of its condition and the props that it reads."""
    rules = []
    for condition, rule in library_data(library)["parts"].get(part, {}).items():
        if condition != "defaults" and not condition.startswith(">"):
            names = re.findall(r"(?:^| )!?(\w+)", condition) + re.findall(r"\{(\w+)\}", str(rule))
            rules.append((condition.split(), tuple(dict.fromkeys(names)), rule))
    return rules


def _holds(term: str, props: dict[str, Plain]) -> bool | None:
    """`name=a|b`, or a bare `name` for one that is set. `!` negates either. None if unknown."""
    name, _, wanted = term.lstrip("!").partition("=")
    text = (props[name] or [""])[0]
    if HOLE in text:
        return None
    return (text in wanted.split("|") if wanted else text not in ("", "false")) != (term[0] == "!")


def _mentions_color(value: Plain) -> bool:
    """Whether an object sets a colour at any depth, or may."""
    if not isinstance(value, dict):
        return bool(value) and value[0] == HOLE
    if ARMS in value:
        return any(_mentions_color(arm) for _, arm in value[ARMS])
    return any(
        re.fullmatch(_COLOR_KEY, key)
        or ((isinstance(each, dict) or key in (OPEN, "sx", "style")) and _mentions_color(each))
        for key, each in value.items()
    )
