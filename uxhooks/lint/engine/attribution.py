"""Decide whose fault a hit in a composed tree is: the caller's, or the component's.

The test is the same for every rule. If the component, rendered alone with unknown props, has the
same hit, no caller could have avoided it.
"""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from uxhooks.lint.model import Attribute, Element, Span, Text
from uxhooks.lint.reference.aria import may_be_name
from uxhooks.lint.rule import Context, Hit
from uxhooks.lint.rules.helpers.semantics import is_control
from uxhooks.lint.selection import is_vendored_kit
from uxhooks.lint.styles.style import Resolved

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from uxhooks.lint.compose.composer import Composer
    from uxhooks.lint.compose.values import Use
    from uxhooks.lint.model import Document
    from uxhooks.lint.rulebook import Rule

    Find = Callable[[Context], Iterable[Hit]]
    Notes = list[tuple[Span, str]]
    # "either": one control of several, which a caller could name only by a catch-all prop.
    Owner = Literal["caller", "component", "either"]

# These know both causes of a fault, and so choose the place themselves.
PLACE_THEIR_OWN = {"text-contrast", "library-contrast", "unknown-variable"}
_ONLY_A_PROP = r"\s*\{+\s*(?:props\.)?(\w+)\s*\}+\s*</"
_NAMING_USE = r"""<([\w.-]+)(?:"[^"]*"|[^<>"])*?[\s:](aria-label\w*|title|alt|v-bind)="""
_NOT_CAPTIONS = {"value", "error", "unit", "prefix", "suffix", "icon"}


class Attribution:
    """The caller's fault is reported at the use, and the component's in the component."""

    def __init__(
        self, context: Context, composer: Composer | None, context_of: Callable[[Document], Context]
    ) -> None:
        self._context = context
        self._document = context.document
        self._composer = composer
        self._context_of = context_of
        self._alone: dict[tuple[object, ...], _Tree] = {}

    def hits(self, rule: Rule, find: Find) -> Iterator[Hit]:
        """What `find` gives for the linted file, each at the place of its cause."""
        file, constants = self._document.file, self._document.constants
        in_components: list[Hit] = []
        for hit in find(self._context):
            related = [pair for pair in hit.related if not pair[0].file.is_library]
            if constants and (use := constants.use_of(hit)):  # reported where it is written
                related.insert(0, (use, "It is used here"))
                yield Hit(hit.node, hit.message, related=related, is_minor=hit.is_minor)
            elif hit.node in self._document.roots and self._is_named_by_callers(rule, file.path):
                continue  # the check of a caller that gives no name reports it
            elif not self._document.calls or rule.id in PLACE_THEIR_OWN:
                yield hit
            elif (element := self._tree.element_of(hit)) and (call := element.call):
                if not self._may_be_callers(hit, element):
                    continue
                owner = self._owner(rule, find, element, call)
                if owner != "caller" and rule.id == "field-name" and self._is_stock(element):
                    owner = "either"  # a kit's stock file is spared, so nothing else would tell
                if owner in ("caller", "either"):
                    hit.is_minor |= owner == "either"
                    yield from self._at_caller(hit, element, call, related)
                elif owner == "component" and rule.kind == "defect":
                    in_components += self._at_definition(rule, hit, element, call)
            elif hit.file is file:
                yield _here(hit, related)
        # Last, because a component of this file has the same hit on its definition, with fixes.
        yield from in_components

    def _is_named_by_callers(self, rule: Rule, component: str) -> bool:
        """Whether some use of a Vue component has a name, which falls through to its root."""
        graph = self._context.graph
        if not (rule.id.endswith("-name") and component.endswith(".vue")):
            return False
        if re.search(r"inheritAttrs:\s*false", text := graph.text(component) or ""):
            return False
        code = " ".join(re.findall(r"<script[\s\S]*?</script", text)).lower()
        for path in graph.importers(component):
            for tag, name in re.findall(_NAMING_USE, graph.text(path) or ""):
                is_prop = re.search(rf"\b{name.replace('-', '')}\b", code)
                if not is_prop and (found := graph.definition(path, tag)) and found[0] == component:
                    return True
        return False

    @cached_property
    def _tree(self) -> _Tree:
        return _Tree(self._context, self._composer.rendered_by if self._composer else {})

    def _is_stock(self, element: Element) -> bool:
        uses = _in_project(self._tree.trail(element))
        return any(is_vendored_kit(use.opening.file.path) for use in uses[:1])

    def _may_be_callers(self, hit: Hit, element: Element) -> bool:
        """What a component has written is its own, unless the caller's styles join with it."""
        file = self._document.file
        if hit.node is element or hit.file is file:
            return True
        is_style = not isinstance(hit.node, Attribute)
        return is_style and any(each.file is file for each in _styles(element))

    def _owner(self, rule: Rule, find: Find, element: Element, call: Element) -> Owner | None:
        """A caller may put a label around a component's root, but not around a part of it.

        None if it can't be told, which leaves the hit to the component's own check.
        """
        among_text, is_tell = element.name != call.name, rule.kind == "tell"
        if not among_text and self._is_named_by_callers(rule, element.file.path):
            return "caller"
        among_text &= not all(use.opening.file.is_library for use in self._tree.trail(element))
        settings = [(name, found.value) for name, found in call.attributes.items() if is_tell]
        key = (call.name, self._tree.identity(element), among_text, *settings)
        if key not in self._alone and (composer := self._composer):
            document = composer.alone(call, element, keep_settings=is_tell, among_text=among_text)
            self._alone[key] = _Tree(self._context_of(document), composer.rendered_by)
        alone, identity = self._alone[key], self._tree.identity(element)
        if identity in alone.faulty(find):
            return "component"
        if not (_in_project(self._tree.trail(element)) and rule.id.endswith("-name")):
            return "caller"
        if any(map(may_be_name, call.attributes)) and (among_text or "label" in call.attributes):
            return "component"  # the caller gave it a name, which does not reach the part
        if among_text and rule.id == "field-name" and self._tree.shows_caption(call):
            return "component"  # it puts the caller's text beside the field, and does not tie them
        if not among_text:
            return "caller"
        if (twin := alone.find(identity)) is None:
            return None  # such as a slot's fallback, which unknown props hide
        if _takes_name(twin, uses := _in_project(alone.trail(twin))):
            return "caller"
        # Unknown props may hide a part's fault, which does not show that a caller could mend it.
        if not any(map(_takes_any_props, uses[:1])):
            return None
        return "either" if alone.has_other_controls(twin) else "caller"

    def _at_caller(self, hit: Hit, element: Element, call: Element, related: Notes) -> list[Hit]:
        if hit.file is self._document.file:  # an attribute of the use
            return [_here(hit, related)]
        if call.has_spread:  # unknown props may choose other markup
            return []
        uses = _in_project(self._tree.trail(element))
        message = _naming(hit, element, call.name)
        if uses and element.name != call.name:
            message = _naming(hit, element, f"{uses[0].name}> in <{call.name}")
        if uses and uses[0].end:
            related = [(uses[0].opening, f"<{call.name}> renders it here"), *related]
        return [_here(Hit(call, message, *hit.fixes, is_minor=hit.is_minor), related)]

    def _at_definition(self, rule: Rule, hit: Hit, element: Element, call: Element) -> list[Hit]:
        """The hit in the used component. One that lies deeper is for that component to report.

        A component that passes its props on can always be given a name.
        """
        uses = _in_project(self._tree.trail(element))
        if hit.node is not element or not uses or not uses[0].end:
            return []
        first, *deeper = uses
        if deeper and not (rule.id.endswith("-name") and all(use.passes_on for use in deeper)):
            return []
        if deeper and "label" in first.props.entries:
            return []  # the component that is given a label, and drops it, is at fault
        if deeper and any(choice < 0 for choice, _ in element.branch):
            return []  # it may be the markup for props that are never given
        message, related = _naming(hit, element, first.name), [(call, "It is used here")]
        return [Hit(first.opening, message, related=related, is_minor=hit.is_minor)]


class _Tree:
    """A composed document, and where its elements come from."""

    def __init__(self, context: Context, rendered_by: dict[Element, Use]) -> None:
        self._context = context
        self._rendered_by = rendered_by
        self._faulty: dict[Find, set[object]] = {}

    def element_of(self, hit: Hit) -> Element | None:
        """The element that the hit is on, or on whose attribute or component-written style."""
        node = hit.node.cause if isinstance(hit.node, Resolved) else hit.node
        return node if isinstance(node, Element) else self._owners.get(node)

    def trail(self, element: Element) -> list[Use]:
        return self._rendered_by[element].trail()

    def identity(self, element: Element) -> object:
        """The same for an element in any rendering of its component."""
        return tuple(use.place for use in self.trail(element))

    def faulty(self, find: Find) -> set[object]:
        if find not in self._faulty:
            elements = map(self.element_of, find(self._context))
            self._faulty[find] = {self.identity(each) for each in elements if each}
        return self._faulty[find]

    def find(self, identity: object) -> Element | None:
        rendered = filter(self._rendered_by.__contains__, self._context.document.elements)
        return next((each for each in rendered if self.identity(each) == identity), None)

    def shows_caption(self, call: Element) -> bool:
        """Whether the use gives text that a component with no label prints in an element."""
        given = call.attributes.keys() - _NOT_CAPTIONS
        for element in self._context.document.elements:
            if element.call is call and element in self._rendered_by and not is_control(element):
                for use in _in_project(self.trail(element)):
                    source = use.opening.file.text
                    shown = re.match(_ONLY_A_PROP, source[use.opening.end : use.end])
                    if shown and shown[1].lower() in given:
                        return "label" not in source.lower()
        return False

    def has_other_controls(self, part: Element) -> bool:
        """Whether the project's code puts another control in this tree."""
        rendered = filter(self._rendered_by.__contains__, self._context.document.elements)
        written = (_in_project(self.trail(each)) for each in (part, *filter(is_control, rendered)))
        return len({tuple(use.place for use in uses) for uses in written}) > 1

    @cached_property
    def _owners(self) -> dict[Span, Element]:
        document = self._context.document
        owners: dict[Span, Element] = {}
        for element in document.elements:
            if element.call:
                styles = (each for each in _styles(element) if each.file is not document.file)
                owners |= dict.fromkeys((*element.attributes.values(), *styles), element)
        return owners


def _styles(element: Element) -> tuple[Span, ...]:
    return (*element.classes, *element.style)


def _takes_any_props(use: Use) -> bool:
    return use.passes_on or any(
        re.search("^id$|placeholder|props$", key) for key in use.props.entries
    )


def _takes_name(part: Element, uses: list[Use]) -> bool:
    """Whether a prop is meant to name a part of a component, as its attribute, content or label."""
    keys = (key for use in uses[:1] for key in use.props.entries if key != "placeholder")
    if any(map(may_be_name, keys)):
        return True
    if any(outer.tag == "label" for outer in part.ancestors()):
        return True
    return any(
        node.tag is None or "alt" in node.attributes
        if isinstance(node, Element)
        else not isinstance(node, Text)
        for node in (part, *part.descendants())
    )


def _in_project(uses: list[Use]) -> list[Use]:
    return [use for use in uses if not use.opening.file.is_library]


def _here(hit: Hit, related: Notes) -> Hit:
    """A hit in the linted file. No fix may edit a component."""
    fixes = [fix for fix in hit.fixes if all(span.file is hit.file for span, _ in fix.edits)]
    return Hit(hit.node, hit.message, *fixes, related=related, is_minor=hit.is_minor)


def _naming(hit: Hit, element: Element, name: str) -> str:
    return hit.message.replace(f"<{element.name}>", f"<{name}>", 1)
