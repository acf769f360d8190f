"""The cascade as a browser runs it, for one scheme and width: which declaration wins, if known."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.color.parse import closing_paren, split_outside_brackets
from uxhooks.lint.model import HOLE, MODE, Branch, Element, Span, Unknown
from uxhooks.lint.reference.markers import PORTAL
from uxhooks.lint.styles.cases import cases_of, with_twins
from uxhooks.lint.styles.loading import Loaded
from uxhooks.lint.styles.matching import MAYBE, NO, YES, matches, media_matches, parse_complex
from uxhooks.lint.styles.page_sheets import PageSheets
from uxhooks.lint.styles.paint_rules import LAYOUT_PROPERTIES, PAINT_PROPERTIES, PaintRule
from uxhooks.lint.styles.placement import Placement, takes_callers_styles
from uxhooks.lint.styles.schemes import Scheme
from uxhooks.lint.styles.values import SHORTHANDS, longhands
from uxhooks.lint.styles.variables import has_reference
from uxhooks.lint.styles.variants import may_style_descendants, variant_holds

if TYPE_CHECKING:
    from uxhooks.lint.themes.looks import Look
    from uxhooks.lint.themes.theme import LibraryTheme

WIDE, NARROW = 1280, 390
_COLOR_PROPERTIES = ("color", "background-color", "background-image", "opacity")
_MAX_DEPTH = 12
_MAX_SIBLINGS = 200
# HTML lets these tags be left out: the child of a parent is then put in one.
_IMPLIED = {
    "html": ("body", ("head", "body")),
    "table": ("tbody", ("caption", "colgroup", "thead", "tbody", "tfoot")),
}
_SPREADS = {"html": r"[{\[]|<[%?]", "svelte": r"\{\s*\.\.\.", "vue": r"v-bind[=.]|:\[|v-\S*colou?r"}
_MAX_LENGTH = 4000
_MAX_TURNS = 2000  # more than the classes of one element
_INLINE = (1 << 20,)

# Importance, layer, specificity, order.
_Rank = tuple[bool, tuple[int, ...], tuple[int, int, int], tuple[int, int, int]]
_Match = tuple[Loaded, int, str, PaintRule, int]  # a rule's order, its selector, and YES or MAYBE
_NO_RANK: _Rank = (False, (), (0, 0, 0), (0, 0, 0))


class Place(NamedTuple):
    """A span in a file whose text may not have been read. What a library decides has no path."""

    path: str
    start: int
    end: int

    @classmethod
    def of(cls, span: Span) -> Place:
        return cls(span.file.path, span.start, span.end)


class Declared(NamedTuple):
    rank: _Rank
    value: str
    place: Place
    certainty: int
    branch: Branch = ()


class Value(NamedTuple):
    """A winning declaration with its variables replaced."""

    text: str
    place: Place
    box: Box
    variables: tuple[tuple[str, Place], ...] = ()  # those that it went through, outermost first


class UnknownError(Exception):
    """The source does not determine the value. `cases` are conditions under which it might."""

    def __init__(self, cases: Sequence[Branch] = ()) -> None:
        self.cases = cases


class Cascade:
    """Elements under one set of sheets, in one place and one condition."""

    def __init__(
        self,
        sheets: PageSheets,
        place: Placement,
        scheme: Scheme,
        width: int = WIDE,
        case: Branch = (),
    ) -> None:
        self.sheets = sheets
        self.scheme = scheme
        self.width = width
        self.case = with_twins(case, sheets.conditions)
        if sheets.library:
            self.case[MODE] = sheets.library.mode(scheme.mode).is_dark
        self._boxes: dict[Element, Box] = {}
        self._host: Box | None = None
        self.is_assumed = place.is_assumed
        self._styled_as: dict[Element, Element] = {}
        for own, given in place.copies:
            self._styled_as[own] = copy(given)
            self._styled_as[own].children, self._styled_as[own].parent = own.children, None
        for host in reversed(place.hosts):
            self._boxes[host] = self._host = Box(self, host, self._host)

    def box(self, element: Element) -> Box:
        pending, current = [], element
        while (box := self._boxes.get(current)) is None:
            pending.append(current)
            if current.parent is None or current.tag == "html":
                box = None if current.tag == "html" else self._host
                break
            current = current.parent
        for each in reversed(pending):
            if box and PORTAL in each.attributes:
                box = next((outer for outer in box.lineage() if outer.tag == "body"), None)
            self._boxes[each] = box = Box(
                self, self._styled_as.get(each, each), self._parent_for(each, box)
            )
        return self._boxes[element]

    def _parent_for(self, element: Element, written: Box | None) -> Box | None:
        if written is None or written.tag not in _IMPLIED or element.tag is None:
            return written
        tag, direct = _IMPLIED[written.tag or ""]
        if element.tag in direct:
            return written
        own = [each for each in written.element.child_elements()[:9] if each.tag == tag == "body"]
        return (
            self.box(own[0]) if own else Box(self, Element(element.file, tag, tag, 0, 0), written)
        )

    def holds(self, branch: Branch) -> int:
        result = YES
        for choice, arm in branch:
            result = min(result, YES * (self.case[choice] == arm) if choice in self.case else MAYBE)
        return result


class Box:
    """An element, or its `::before` or `::after`, with the declarations that may apply to it."""

    def __init__(
        self, cascade: Cascade, element: Element, parent: Box | None, pseudo: str = ""
    ) -> None:
        self.cascade = cascade
        self.element = element
        self.parent = parent
        self.pseudo = pseudo
        self.tag = None if element.tag and "-" in element.tag else element.tag
        self.varies_with_width = False
        self.has_mixin = False
        self.layers: list[tuple[Box | None, Box]] | None = None  # kept here by backdrops.py
        self._has_layout = False  # most boxes are never asked, so utilities for it wait
        self._matched: list[_Match] | None = None
        self._is_known: bool | None = None
        self._declared: dict[str, list[Declared]] | None = None
        self._variables: dict[str, Value | None] = {}
        is_open = element.has_spread or element.has_unknown_classes
        self._is_assumed = cascade.is_assumed and is_open and takes_callers_styles(element)
        if self._is_assumed and element.part:
            self.tag = self.tag or "div"
        self._is_wrapper = self.tag is None and cascade.sheets.draws_nothing(element)
        is_bare = self.tag is None and not (self._is_wrapper or element.classes)
        self.is_assumed_empty = cascade.is_assumed and is_bare
        self._is_wrapper |= self.is_assumed_empty
        has_unknown_classes = (element.part or element).has_unknown_classes
        has_unknown_classes &= not self._is_assumed
        modules = cascade.sheets.module_classes(element) if has_unknown_classes else None
        self._module_classes = modules or set()
        self._tokens = element.classes
        if has_unknown_classes and modules is None and (found := cascade.sheets.modifiers(element)):
            self._tokens, has_unknown_classes = [*element.classes, *found], False
        self._any_class = not self._is_wrapper and (
            self.tag is None or (has_unknown_classes and modules is None)
        )
        self.classes: dict[str, int] = {}
        for token in self._tokens:
            holds = cascade.holds(token.branch) if token.branch else YES
            self.classes[token.name] = max(holds, self.classes.get(token.name, NO))
        self._attributes: dict[str, str | None] = {}
        if self.tag in ("html", "body"):
            # What a framework computes for the root is a font's class, or the theme's.
            self._any_class = False
            self._apply_scheme(cascade.scheme)
        if self._is_wrapper:
            self.tag = "template"
        self.look: Look | None = None
        self._outer_look: Look | None = (parent.look or parent._outer_look) if parent else None
        self._restyled: tuple[str, ...] = parent._restyled if parent else ()
        self._is_restyled = False
        if (library := cascade.sheets.library) and not pseudo:
            self._apply_library(library)

    def _apply_library(self, library: LibraryTheme) -> None:
        from uxhooks.lint.themes.looks import ANY_ELEMENT, Look

        element, cascade = self.element, self.cascade
        mode = library.mode(cascade.scheme.mode)
        if self.tag == "html" and (name := library.data.get("attribute")):
            self._attributes[name] = mode.name
        if element.part or element.classes or self.tag in ("html", "body"):
            looks = cascade.sheets.looks
            key = (element, self._outer_look, cascade.width, self._is_assumed)
            if (look := looks.get((mode.name, key))) is None:
                look = looks[mode.name, key] = Look(library, mode, *key)
            self.look = look
            self.varies_with_width |= look.varies_with_width
            for name, branch in look.classes.items():
                self.classes[name] = max(cascade.holds(branch), self.classes.get(name, NO))
            self._module_classes |= {(path, name or "root") for path, name in look.modules}
        names = (ANY_ELEMENT, self.tag, *(f".{name}" for name in self.classes))
        self._is_restyled = any(each in names for each in self._restyled)
        places = [place[:2] for place in library.setup["places"]]
        is_nested_theme = element.tag is None and "theme" in element.attributes
        is_nested_theme = is_nested_theme and (bool(places) or not _has_default_theme(element))
        if is_nested_theme and [element.file.path, element.start + 1] not in places:
            self._restyled += (ANY_ELEMENT,)
        self._restyled += tuple(self.look.restyles) if self.look else ()

    def _apply_scheme(self, scheme: Scheme) -> None:
        for name in self.cascade.sheets.switch_values:
            if self.classes.get(name) == MAYBE:  # each arm is a scheme
                del self.classes[name]
        for _, name, value in scheme.replaces:
            if name == "class":
                self.classes.pop(value, None)
            elif self.element.get(name) == value:
                self._attributes[name] = None
        if scheme.switch and scheme.switch[0] == self.tag:
            _, name, value = scheme.switch
            if name == "class":
                self.classes[value] = YES
            else:
                self._attributes[name] = value

    def lineage(self) -> Iterator[Box]:
        """This box and those around it, nearest first."""
        box: Box | None = self
        while box is not None:
            yield box
            box = box.parent

    def has_class(self, name: str, scope: str) -> int:
        if scope:
            found = YES * ((scope, name) in self._module_classes)
            is_owner = (
                self._any_class
                and self.tag is not None
                and self.element.file.path == self.cascade.sheets.path
            )
            return found or MAYBE * is_owner
        if found := self.classes.get(name, NO):
            return found
        return MAYBE * (self._any_class and name not in self.cascade.sheets.switch_values)

    def attribute(self, name: str) -> tuple[int, str | None]:
        if name in self._attributes:
            return YES * (self._attributes[name] is not None), self._attributes[name]
        if found := self.element.attributes.get(name):
            return (MAYBE if found.value is None else YES), found.value
        is_open = self.tag is None or self.element.has_spread
        return MAYBE * (is_open and name not in self.cascade.sheets.switch_attributes), None

    def siblings(self) -> tuple[Sequence[Box], int] | None:
        """The elements of its parent and its own index, unless a condition or loop varies them."""
        return self._siblings

    def possible_siblings(self) -> Sequence[Box] | None:
        """Every element that its parent may hold, unless something unknown may add more."""
        parent = self.element.parent
        if parent is None or not parent.tag or self.element.in_prop:
            return None
        if len(parent.children) > _MAX_SIBLINGS or self.element not in parent.children:
            return None
        elements = parent.child_elements()
        if any(isinstance(node, Unknown) for node in parent.children):
            return None
        return [*map(self.cascade.box, elements)] if all(e.tag for e in elements) else None

    @cached_property
    def _siblings(self) -> tuple[Sequence[Box], int] | None:
        boxes, parent = self.possible_siblings(), self.element.parent
        if not boxes or not parent:
            return None
        elements = parent.child_elements()
        is_fixed = all(each.repeat == 1 and each.branch == parent.branch for each in elements)
        return (boxes, elements.index(self.element)) if is_fixed else None

    @property
    def is_known(self) -> bool:
        """Whether nothing that we have not read can give it a colour."""
        if self._is_known is None:
            self._is_known = self._has_only_known_styles()
        return self._is_known

    def _has_only_known_styles(self) -> bool:
        element, sheets = self.element, self.cascade.sheets
        if self._is_wrapper or self._is_assumed:
            return True
        if self.tag is None or self._any_class or self._may_spread_styles():
            return False
        _ = self.declared
        if self.has_mixin or self._is_restyled:
            return False
        if (element.part or element).has_unknown_style and not self._is_style_known():
            return False
        if not (look := self.look):
            is_bare_portal = PORTAL in element.attributes
            return (is_bare_portal or not element.part) and all(map(self._knows, self.classes))
        is_plain = all(sheets.module_is_plain(*each) for each in look.modules)
        others = (name for name in self.classes if name not in look.classes)
        return look.is_known and is_plain and all(map(self._knows, others))

    def _knows(self, class_name: str) -> bool:
        """A library with utility classes, such as Vuetify, may define any."""
        sheets = self.cascade.sheets
        if sheets.knows_class(class_name):
            return True
        is_open = sheets.library and sheets.library.data["classes"]
        return not is_open and sheets.is_idle(class_name, self.cascade.is_assumed)

    def _is_style_known(self) -> bool:
        """A library's portal only positions what it holds."""
        element = self.element
        return PORTAL in element.attributes or self.cascade.sheets.has_styles_of(element)

    def _may_spread_styles(self) -> bool:
        """A directive such as `data-i18n` or `use:reveal` adds text or behaviour, and no colour."""
        element = self.element
        spread = element.has_spread and _SPREADS.get(element.file.path.rpartition(".")[2])
        if not spread:
            return element.has_spread
        return bool(re.search(spread, element.file.text[element.start : element.open_end]))

    @property
    def may_style_descendants(self) -> bool:
        return any(map(may_style_descendants, self.classes))

    def pseudo_element(self, name: str) -> Box:
        return Box(self.cascade, self.element, self.parent, name)

    def _candidates(self, name: str) -> Sequence[Declared]:
        if name in LAYOUT_PROPERTIES and not self._has_layout:
            self._has_layout, self._declared = True, None
        return self.declared.get(name, ())

    def winner(self, name: str) -> Declared | None:
        """Raises UnknownError if a declaration that may apply would give another value."""
        candidates = self._candidates(name)
        if not candidates:
            return None
        if len(candidates) == 1 and candidates[0].certainty == YES:
            return candidates[0]
        best = max((found for found in candidates if found.certainty == YES), default=None)
        for found in candidates:
            if best is None or (found.value != best.value and self._may_beat(found, best)):
                raise UnknownError(self._cases(found.branch, candidates))
        return best

    def _may_beat(self, found: Declared, best: Declared) -> bool:
        """Order decides nothing between two sheets whose order is unknown."""
        if found.rank >= best.rank:
            return True
        paths = {found.place.path, best.place.path}
        is_unordered = len(paths) == 2 and paths <= self.cascade.sheets.unordered
        return (
            is_unordered and found.rank[:3] == best.rank[:3] and found.rank[3][0] == best.rank[3][0]
        )

    def possible(self, *names: str) -> list[str]:
        """Each value that may win, as written."""
        values = []
        for name in names:
            for found in sorted(self._candidates(name), reverse=True):
                values.append(found.value)
                if found.certainty == YES:
                    break
        return values

    def value(self, name: str) -> Value | None:
        found = self.winner(name)
        return found and self._resolved(found, 0)

    def values(self, name: str) -> list[Value]:
        """Every value that it is given, whether or not that wins."""
        return [self._resolved(found, 0) for found in self._candidates(name)]

    def variable(self, name: str, depth: int = 0) -> Value | None:
        """A custom property, worked out on the element that declares it."""
        if name not in self._variables:
            owner, heirs = self, []
            while name not in owner._variables and name not in owner.declared and owner.parent:
                heirs.append(owner)
                owner = owner.parent
            if name not in owner._variables:
                found = owner.winner(name) or owner._of_library(name)
                owner._variables[name] = found and owner._resolved(found, depth + 1)
            for box in heirs:
                box._variables[name] = owner._variables[name]
        return self._variables[name]

    def _of_library(self, name: str) -> Declared | None:
        library = self.cascade.sheets.library
        leaf = library and library.mode(self.cascade.scheme.mode).variables.get(name)
        return Declared(_NO_RANK, leaf[0], Place(*leaf[1:]), YES) if leaf else None

    def _resolved(self, found: Declared, depth: int) -> Value:
        text = found.value
        if depth > _MAX_DEPTH or HOLE in text:
            raise UnknownError
        sheets, variables = self.cascade.sheets, []
        for _ in range(_MAX_DEPTH * 2):
            if (start := text.find("var(")) >= 0:
                end = closing_paren(text, start + 4)
                name, _, fallback = (part.strip() for part in text[start + 4 : end].partition(","))
                if inner := self.variable(name, depth):
                    variables += [(name, inner.place), *inner.variables]
                text = (
                    text[:start]
                    + (inner.text if inner else sheets.unset(name, fallback))
                    + text[end + 1 :]
                )
            elif has_reference(text):
                text = sheets.variables.resolve_certain(text)
            else:
                break
            if HOLE in text or len(text) > _MAX_LENGTH:
                break
        if HOLE in text or has_reference(text):
            raise UnknownError
        return Value(text, found.place, self, tuple(variables))

    def _cases(self, branch: Branch, candidates: Sequence[Declared]) -> list[Branch]:
        """The ways in which the open conditions on one property may turn out."""
        cascade, path = self.cascade, self.cascade.sheets.path
        of_rules = [] if branch else self._branches_of_rules()
        steps = (step for each in (branch, *of_rules) for step in each)
        choice = next((choice for choice, _ in steps if choice not in cascade.case), None)
        if choice is None:
            return []
        chosen = self.look.branches if self.look else []
        # A component's variants may never be used. Its caller's choices are offsets in that file.
        is_own = self.element.file.path == path or (choice > 0 and self.element.call is not None)
        if not is_own and not any(choice in dict(each) and by == path for each, by in chosen):
            return []
        every = [*(token.branch for token in self.element.classes), *of_rules]
        every += [found.branch for found in self.element.style]
        every += [each for each, _ in chosen]
        competing = (*(found.branch for found in candidates), *of_rules)
        rivals = (choice, *(each[0][0] for each in competing if each and cascade.holds(each)))
        return cases_of(rivals, filter(cascade.holds, every), cascade.case)

    def _branches_of_rules(self) -> list[Branch]:
        """A rule may apply because a class is there only sometimes, here or further out."""
        doubtful = " ".join(text for _, _, text, _, holds in self._matched or () if holds == MAYBE)
        names = set(re.findall(r"\.([\w-]+)", doubtful))
        return [
            token.branch
            for box in (self.lineage() if names else ())
            for token in box._tokens
            if token.branch and token.name in names
            if box is self or token.file.path == self.cascade.sheets.path
        ]

    @property
    def declared(self) -> dict[str, list[Declared]]:
        if self._declared is None:
            self._declared = {}
            if not self._is_wrapper:
                self._collect()
        return self._declared

    def _collect(self) -> None:
        element, cascade, sheets = self.element, self.cascade, self.cascade.sheets
        if self._matched is None:
            self._matched = list(self._matching_rules())
        for match in self._matched:
            self._add_rule(*match)
        if sheets.tailwind:
            for index, token in enumerate(element.classes):
                if self.pseudo and self.pseudo not in token.name:
                    continue
                if sheets.paint_utility(token.name, self._has_layout) and (
                    holds := cascade.holds(token.branch)
                ):
                    turn = index * element.merges_classes
                    self._add_utility(token.name, Place.of(token), holds, token.branch, None, turn)
        if self.look:
            self._add_look(self.look)
        for index, found in enumerate(() if self.pseudo else element.style):
            if holds := cascade.holds(found.branch):
                rank = (found.important, _INLINE, (0, 0, 0), (0, 0, index))
                self._add(
                    found.name, Declared(rank, found.value, Place.of(found), holds, found.branch)
                )

    def _add_look(self, look: Look) -> None:
        from uxhooks.lint.themes.looks import IMPORTANT, INLINE, STATE

        layer, tier = self.cascade.sheets.library_rank
        for index, (level, name, value, source, branch) in enumerate(look.declarations):
            if holds := self.cascade.holds(branch):
                order, weight = (tier, 1, index), (0, 1 + (level == STATE), 0)
                rank = (level == IMPORTANT, _INLINE if level == INLINE else layer, weight, order)
                self._add(name, Declared(rank, value, Place(*source), holds, branch))

    def _matching_rules(self) -> Iterator[_Match]:
        sheets = self.cascade.sheets
        keys = ["", self.tag or "", f"#{self.element.get('id')}"]
        keys += [f".{name}" for name in self.classes if name in sheets.keyed_classes]
        keys += [f".{name}" for _, name in self._module_classes]
        for key in dict.fromkeys(sheets.keys_with_local_variables if self.tag is None else keys):
            for sheet, order, text, rule in sheets.rules_for(key):
                selector = parse_complex(text)
                if selector.pseudo_element != self.pseudo:
                    continue
                scope = sheet.path * sheet.is_module
                if (
                    selector.outer_classes
                    and not scope
                    and self._lacks_around(selector.outer_classes)
                ):
                    continue
                if sheet.reaches(self.element, text) or self._is_root_used_in(sheet.path):
                    holds = YES if text == "*" else matches(selector, self, scope)
                    if holds:
                        yield sheet, order, text, rule, holds

    def _is_root_used_in(self, path: str) -> bool:
        """Vue gives a component's root its caller's scoped styles too."""
        element = self.element
        caller = element.call if element.call and element.call.name == element.name else None
        if element.parent is None and self.parent:
            caller = caller or self.parent.element
        return path.endswith(".vue") and caller is not None and caller.file.path == path

    def _lacks_around(self, classes: frozenset[str]) -> bool:
        """As in a browser, most descendant selectors are ruled out without a walk up the tree."""
        return self._outer_classes is not None and not classes <= self._outer_classes

    @cached_property
    def _outer_classes(self) -> set[str] | None:
        """None if an ancestor may have any class."""
        outer = list(self.lineage())[1:]
        if any(box._any_class for box in outer):
            return None
        return {name for box in outer for name in box.classes}

    def _add_rule(self, sheet: Loaded, order: int, text: str, rule: PaintRule, holds: int) -> None:
        selector, cascade = parse_complex(text), self.cascade
        is_matched = holds == YES
        holds = min(holds, MAYBE) if rule["is_conditional"] or self.tag is None else holds
        for query in (*sheet.media, *rule["media"]):
            holds = min(holds, media_matches(query, cascade.width, cascade.scheme.prefers_dark))
            if "width" in query and any(
                name.startswith(("--", "color", "background")) for name, *_ in rule["declarations"]
            ):
                self.varies_with_width = True
        if not holds:
            return
        self.has_mixin = self.has_mixin or (rule["has_unknown"] and is_matched)
        layer, tier = cascade.sheets.layer_rank(sheet, rule["layer"])
        ids, classes, tags = selector.specificity
        specificity = (ids, classes + (sheet.is_scoped and ":global" not in text), tags)
        for name, start, end in rule["classes"]:
            rank = (False, layer, specificity, (tier, order, -1))
            self.has_mixin = self.has_mixin or not cascade.sheets.knows_applied(name)
            self._add_utility(name, Place(sheet.path, start, end), holds, (), rank)
        for name, value, important, start, end in rule["declarations"]:
            # Among important declarations, the earlier layer wins.
            ranked = tuple(-each for each in layer) if important else layer
            rank = (important, ranked, specificity, (tier, order, start))
            self._add(name, Declared(rank, value, Place(sheet.path, start, end), holds))

    def _add_utility(
        self,
        name: str,
        place: Place,
        holds: int,
        branch: Branch,
        applied: _Rank | None,
        turn: int = 0,
    ) -> None:
        """`turn` decides between two classes that tie."""
        sheets = self.cascade.sheets
        for property_name, _, written, variant, _, important in sheets.paint_utility(
            name, self._has_layout
        ):
            certainty, weight, order = holds, 0, 0
            if variant or (self.pseudo and not applied):
                certainty, weight, order = variant_holds(variant, self, bool(applied))
                if order and property_name in _COLOR_PROPERTIES and order % 10_000:
                    self.varies_with_width = True
            if not certainty:
                continue
            if applied:
                _, layer, (ids, classes, tags), (tier, position, _) = applied
                rank = (
                    important,
                    layer,
                    (ids, classes + weight, tags),
                    (tier, position, order - 1),
                )
            else:
                layer, tier = sheets.utility_rank(bool(variant))
                rank = (important, layer, (0, 1 + weight, 0), (tier, 0, order * _MAX_TURNS + turn))
            self._add(property_name, Declared(rank, written, place, min(holds, certainty), branch))

    def _add(self, name: str, found: Declared) -> None:
        declared = self.declared
        if name == "background":
            pairs = [("background-image", found.value), ("background-color", found.value)]
        elif name == "all":
            pairs = [("color", found.value), ("background-color", found.value)]
        elif name in SHORTHANDS and name in PAINT_PROPERTIES:
            pairs = list(longhands(name, found.value))
            if name == "font":
                size = "inherit" if found.value == "inherit" else HOLE
                weight = "normal" if pairs else size
                pairs = list({"font-size": size, "font-weight": weight, **dict(pairs)}.items())
        else:
            declared.setdefault(name, []).append(found)
            return
        for longhand, value in pairs:
            declared.setdefault(longhand, []).append(found._replace(value=value))


def _has_default_theme(provider: Element) -> bool:
    """Whether its theme is `createTheme()`, as in MUI's page templates."""
    name = re.fullmatch(r"theme=\{(\w+)\}", provider.attributes["theme"].source)
    return bool(name and re.search(rf"const {name[1]} = createTheme\(\)", provider.file.text))


def with_scheme(text: str, is_dark: bool) -> str:
    """`text` with each `light-dark()` replaced by the argument that applies."""
    while call := re.search(r"light-dark\(", text):
        end = closing_paren(text, call.end())
        arguments = split_outside_brackets(text[call.end() : end], ",") or [""]
        text = text[: call.start()] + arguments[-is_dark] + text[end + 1 :]
    return text
