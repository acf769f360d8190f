"""Build a Style from classes, declarations and matching rules."""

from __future__ import annotations

import re
from collections.abc import Callable

from uxhooks.lint.model import (
    HOLE,
    ClassToken,
    Declaration,
    Element,
    SourceFile,
    Span,
    Styled,
    StyleRule,
)
from uxhooks.lint.styles.cascade import Match, RuleIndex
from uxhooks.lint.styles.selectors import rule_variant
from uxhooks.lint.styles.sheet import SharedRule
from uxhooks.lint.styles.sheet_sets import SheetSet
from uxhooks.lint.styles.style import Effect, Origin, Resolved, Style, Variant
from uxhooks.lint.styles.tailwind import compose
from uxhooks.lint.styles.values import SHORTHANDS, longhands
from uxhooks.lint.styles.variables import has_reference

_CLASS_SPECIFICITY = (0, 1, 0)
_PLAIN_VAR = r"var\((--[\w-]+)\)"
_MAX_VALUE_LENGTH = 1000
# Cached theme rules have no positions. A match gives them that of the class or tag they style.
_NO_FILE = SourceFile("", "")


class StyleBuilder:
    def __init__(self, sheet_set: SheetSet, tailwind: bool, defined: list[RuleIndex]) -> None:
        self._sheet_set = sheet_set
        self._tailwind = tailwind
        self._not_utilities = {name for index in defined for name in index.classes}

    def own(self, node: Styled) -> Style:
        style = Style()
        if isinstance(node, Element):
            unknown = node.has_unknown_classes or node.has_spread
            if node.classes:
                self._add_classes(style, node.classes, (), is_fragment=unknown or node.tag is None)
            if node.style:
                self._add_declarations(style, node.style, ())
            style.is_dynamic = unknown or node.has_unknown_style
        elif isinstance(node, StyleRule):
            variant = rule_variant(node)
            self._add_classes(style, node.classes, variant, is_fragment=False)
            self._add_declarations(style, node.declarations, variant)
            style.is_dynamic = node.has_unknown
        else:
            self._add_classes(style, node.classes, (), is_fragment=True)
        return style

    def cascaded(
        self, element: Element, own: Style, matches: list[Match], of: Callable[[StyleRule], Style]
    ) -> Style:
        """The element's own style among those of its rules. Utilities rank as one class."""
        matches.sort(key=lambda match: match.rank)
        style = Style()
        known = {match.through.name for match in matches if isinstance(match.through, ClassToken)}
        style.unrecognised = [name for name in own.unrecognised if name not in known]
        style.is_dynamic = own.is_dynamic
        inline = set(element.style)
        for match in matches:
            if match.rank[0] <= _CLASS_SPECIFICITY:
                self._add_match(style, match, of)
        _merge(style, own, lambda found: None if found.cause in inline else found)
        for match in matches:
            if match.rank[0] > _CLASS_SPECIFICITY:
                self._add_match(style, match, of)
        if inline:
            _merge(style, own, lambda found: found if found.cause in inline else None)
        return style

    def _add_match(self, style: Style, match: Match, of: Callable[[StyleRule], Style]) -> None:
        rule, through = match.rule, match.through
        if isinstance(rule, StyleRule):
            source, skip = of(rule), len(rule_variant(rule))
        else:
            source, skip = self._shared_style(rule), 0
        external = not isinstance(rule, StyleRule)
        condition = through.branch if isinstance(through, ClassToken) else ()

        def place(found: Resolved) -> Resolved:
            variant = (*match.variant, *found.variant[skip:])
            if not external and not condition and variant == found.variant:
                return found
            cause = through if external or condition else found.cause
            return found.moved(variant, cause, external)

        _merge(style, source, place)
        style.is_dynamic = style.is_dynamic or not source.complete

    def _shared_style(self, rule: SharedRule) -> Style:
        style = self._sheet_set.shared_styles.get(id(rule))
        if style is None:
            style = self._sheet_set.shared_styles[id(rule)] = Style()
            classes = [ClassToken(_NO_FILE, name, 0, 0) for name in rule["classes"]]
            self._add_classes(style, classes, (), is_fragment=False, is_applied=True)
            for name, value, important in rule["declarations"]:
                self._add(style, self._effect(name, value, (), important, {}), Span(_NO_FILE, 0, 0))
        return style

    def _add_classes(
        self,
        style: Style,
        tokens: list[ClassToken],
        outer: Variant,
        is_fragment: bool,
        is_applied: bool = False,
    ) -> None:
        if not tokens:
            return
        if not (self._tailwind or is_applied):
            style.unrecognised = [token.name for token in tokens]
            return
        # This loop runs for every class in a project, so it avoids function calls.
        utilities, by_name, composes = self._sheet_set.utilities, style.by_name, False
        for token in tokens:
            utility = utilities[token.name]
            if utility is None or token.name in self._not_utilities:
                style.unrecognised.append(token.name)
                continue
            effects, implied, is_part = utility
            for effect in effects:
                found = Resolved(effect, token)
                if outer:
                    found.variant = (*outer, *found.variant)
                style.declarations.append(found)
                by_name.setdefault(found.name, []).append(found)
            for effect in implied:
                found = Resolved(effect, token)
                found.variant = (*outer, *found.variant)
                by_name.setdefault(found.name, []).insert(0, found)
            composes = composes or is_part
        if composes:
            compose(style, is_fragment)

    def _add_declarations(
        self, style: Style, declarations: list[Declaration], variant: Variant
    ) -> None:
        local_variables = {
            found.name: found.value for found in declarations if found.name[:2] == "--"
        }
        for found in declarations:
            effect = self._effect(
                found.name, found.value, variant, found.important, local_variables
            )
            self._add(style, effect, found)

    def _effect(
        self,
        name: str,
        written: str,
        variant: Variant,
        important: bool,
        local_variables: dict[str, str],
    ) -> Effect:
        """`local_variables` are those of the same block, which win over the page's."""
        if not has_reference(written):
            origin: Origin = "token" if written == HOLE else "literal"
            return name, written, written, variant, origin, important
        value = written
        if local_variables and len(written) <= _MAX_VALUE_LENGTH:
            value = re.sub(
                _PLAIN_VAR,
                lambda var: local_variables.get(var[1], var[0])[:_MAX_VALUE_LENGTH],
                value,
            )
        value = self._sheet_set.variables.resolve(value, "dark" in variant)
        return name, value, written, variant, "token", important

    def _add(self, style: Style, effect: Effect, cause: Span) -> None:
        found = Resolved(effect, cause)
        style.declarations.append(found)
        style.by_name.setdefault(found.name, []).append(found)
        if found.name in SHORTHANDS:
            for name, value in longhands(found.name, found.value):
                style.by_name.setdefault(name, []).append(found.derive(name, value))


def _merge(style: Style, source: Style, place: Callable[[Resolved], Resolved | None]) -> None:
    """Add `source` on top of `style`, each declaration as `place` returns it."""
    written = set(source.declarations)
    for name, candidates in source.by_name.items():
        for found in candidates:
            if placed := place(found):
                style.by_name.setdefault(name, []).append(placed)
                if found in written:
                    style.declarations.append(placed)
