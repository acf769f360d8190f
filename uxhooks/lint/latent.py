"""Faults that were there before a change, though the old version has no finding to pair with.

A check is silent both on what passes and on what it can't know, and it reports faint text at a
cause that an edit may move. So the two versions of the element or rule are compared here. That
parses both again, and is done only for a finding that would otherwise refuse the commit.
"""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from uxhooks.color import contrast
from uxhooks.lint.causes import ChangedFile
from uxhooks.lint.engine.locate import normalized_words
from uxhooks.lint.model import Element, StyleRule
from uxhooks.lint.pairing import Occurrence, Pairing
from uxhooks.lint.reference.aria import may_be_name
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.reference.visual import UNREADABLE
from uxhooks.lint.rules.contrast import (
    failures_by_cause,
    is_exempt,
    is_minor_failure,
    judge_of,
    rule_colors,
)
from uxhooks.lint.rules.helpers.document import as_written, elements_in, self_and_ancestors
from uxhooks.lint.rules.helpers.labels import labels_by_target, possible_labels
from uxhooks.lint.rules.helpers.semantics import (
    is_control,
    is_not_displayed,
    is_unknown_component,
    may_be_hidden,
)
from uxhooks.lint.styles.contrast import LARGE_TEXT, NORMAL_TEXT
from uxhooks.lint.styles.contrast_causes import opening_tag
from uxhooks.lint.styles.painting import is_hidden
from uxhooks.lint.styles.text_size import is_surely_large

if TYPE_CHECKING:
    from uxhooks.git.changes import Change
    from uxhooks.lint.diagnostic import Finding, Location
    from uxhooks.lint.rule import Context
    from uxhooks.lint.session import Session
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.snapshot import Snapshot
    from uxhooks.lint.styles.computed import Box
    from uxhooks.lint.styles.contrast import Failure

_KEPT_FILES = 4
_SAME_RATIO = 0.25  # a palette's new release moves its colours by about this much
_SPREAD = r"\.\.\.|v-bind=|i18n|l10n|\{[{%]|<[%?]"  # or a translation, or a template's tag


class LatentFaults:
    """One snapshot's changes against one parent."""

    def __init__(
        self, session: Session, settings: Settings, snapshot: Snapshot, changes: list[Change]
    ) -> None:
        old = snapshot.before(changes)
        self._changes = {change.path: change for change in changes}
        self._file = cache(lambda path: ChangedFile(self._changes[path], old, snapshot))
        self._new = lru_cache(_KEPT_FILES)(lambda path: session.context(snapshot, path, settings))
        self._old = lru_cache(_KEPT_FILES)(lambda path: session.context(old, path, settings))

    def includes(self, checked: str, finding: Finding) -> bool:
        """Whether the fault that the check of that file found was there before, and no milder."""
        with suppress(Exception):  # a check reports a crash, and the finding stays new
            return self._includes(checked, finding)
        return False

    def _includes(self, checked: str, finding: Finding) -> bool:
        change = self._changes.get(checked)
        if change and not change.old_blob:
            return False
        old, new = self._old(change.old_path if change else checked), self._new(checked)
        if finding.rule_id != "text-contrast":
            return finding.file == checked and _was_nameless(finding, old, new)
        texts = _faint_texts(finding, new)
        if not texts:
            return finding.file == checked and _rule_was_as_faint(finding, old, new)
        texts = [each for each in texts if not is_minor_failure(*each)] or texts
        places: list[Finding | Location] = [finding, *(at for at, _ in finding.related)]
        is_edited = any(
            at.file in self._changes and self._file(at.file).touches(at) for at in places
        )
        return all(_text_was_as_faint(*each, old, new, is_edited) for each in texts)


def _faint_texts(finding: Finding, context: Context) -> list[tuple[Element, Failure]]:
    spot = (finding.file, finding.start, finding.end)
    causes = failures_by_cause(context).items()
    return next((uses for at, uses in causes if spot in (at, opening_tag(uses[0][0]))), [])


def _text_was_as_faint(
    element: Element, failure: Failure, old: Context, new: Context, is_edited: bool
) -> bool:
    """Elements are recognised by their text. Of several with one text, no more may fail now."""
    wording = _wording(element)
    twins = [each for each in old.document.elements if _wording(each) == wording]
    if len(twins) < sum(_wording(each) == wording for each in new.document.elements):
        return False
    failing = {
        each
        for uses in failures_by_cause(new).values()
        for each, other in uses
        if other.scheme == failure.scheme and _wording(each) == wording
    }
    earlier = sum(_was_as_faint(twin, element, failure, old, is_edited) for twin in twins)
    return earlier >= len(failing)


def _was_as_faint(
    twin: Element, element: Element, failure: Failure, old: Context, is_edited: bool
) -> bool:
    judge = judge_of(old)
    if judge is None or is_exempt(twin, failure, old):
        return False
    # Whether a theme is ever switched on is often unknown, and an edit may only make that plain.
    pair = failure.paint.text.hex, failure.paint.background.hex
    for other in judge.schemes if failure.paint.ratio >= UNREADABLE else ():
        paints = [] if judge.is_used(other) else judge.known_paints(twin, other)
        if paints and all((each.text.hex, each.background.hex) == pair for each in paints):
            return True
    scheme = next((each for each in judge.schemes if each.name == failure.scheme.name), None)
    if scheme is None or not judge.is_used(scheme):
        return False
    ratio = failure.paint.ratio
    limit = min(ratio + _SAME_RATIO, NORMAL_TEXT)
    if paints := judge.known_paints(twin, scheme):
        return all(each.ratio < limit and _may_fail(each.ratio, each.boxes[0]) for each in paints)
    if any(
        each.scheme == scheme and each.is_certain and not each.may_not_occur
        for each in judge.failures(twin)
        if each.paint.ratio < limit
    ):
        return True  # under every class that it may have
    # Its colours were unknown. The change made them knowable if it edited none of them.
    depth = len(failure.paint.boxes)
    is_same = not is_edited and _tags_around(twin)[:depth] == _tags_around(element)[:depth]
    boxes = islice(judge.cascade(scheme).box(twin).lineage(), depth)
    images = (value for box in boxes for value in box.possible("background-image"))
    was_on_image = any(re.search(r"url\(|gradient\(", value) for value in images)
    return is_same and not was_on_image and ratio >= UNREADABLE


def _may_fail(ratio: float, box: Box) -> bool:
    return not (ratio >= LARGE_TEXT and is_surely_large(box)) and not is_hidden(box)


def _wording(element: Element) -> tuple[str, ...]:
    nodes = (node for node in element.children if not isinstance(node, Element))
    return tuple(word for node in nodes for word in normalized_words(node.source))


def _tags_around(element: Element) -> list[Counter[str]]:
    tags = (element, *element.ancestors())
    return [Counter(normalized_words(each.file.text[each.start : each.open_end])) for each in tags]


def _rule_was_as_faint(finding: Finding, old: Context, new: Context) -> bool:
    """Whether the rule was as faint and is unedited, or spells anew what could not be resolved."""
    rules = [r for r in new.document.style_rules if r.start <= finding.start < r.block_end]
    rule = max(rules, key=lambda each: each.start, default=None)
    colors = rule and rule_colors(rule, new)
    if not rule or not colors or contrast(*colors) < UNREADABLE:
        return False
    names, limit = _color_names(rule, new), contrast(*colors) + _SAME_RATIO
    return any(
        contrast(*before) < limit and _block_words(twin) == _block_words(rule)
        if (before := rule_colors(twin, old))
        else _color_names(twin, old) == names
        for twin in old.document.style_rules
        if twin.selector == rule.selector
    )


def _block_words(rule: StyleRule) -> list[str]:
    return normalized_words(rule.file.text[rule.end : rule.block_end])


def _color_names(rule: StyleRule, context: Context) -> list[set[str]]:
    """The same for `$blue`, `colors.$blue` and `var(--blue)`."""
    style = context.styles.own(rule)
    written = (style.get("color"), style.get("background-color"))
    words = r"(?:var\(|\w+\.(?=\$))|([^\W_]+)"
    return [{*re.findall(words, each.written)} - {""} if each else set() for each in written]


def _was_nameless(finding: Finding, old: Context, new: Context) -> bool:
    """Whether the control was there before, unjudged, and has lost nothing that could name it."""
    twin = _earlier_element(finding, old, new)
    if twin is None:
        return False
    written, now = _written_in(twin, old), _written_in(_element_at(finding, new), new)
    parts = [each for each in old.document.elements if as_written(each) in written] or written
    control = next(filter(_may_need_name, parts), None)
    if control is None or _was_always_hidden(control, old):
        return False
    if any(map(_may_give_name, (*written, control, *elements_in(control)))):
        return False
    labels = possible_labels(control, old.document)
    if labels or _may_be_labelled(control, old):
        return False
    unknown = {_kind(as_written(each)) for each in parts if is_unknown_component(each)}
    if not unknown <= {*map(_kind, now)}:
        return False  # it may have rendered a name
    was_unknown = bool(unknown) or labels is None or any(each.has_spread for each in parts)
    was_unknown = was_unknown or may_be_hidden(control, old)
    return was_unknown or ("onclick" in control.attributes and not is_control(control))


def _was_always_hidden(control: Element, old: Context) -> bool:
    """What a condition hides is shown the rest of the time."""
    return any(
        each.get("aria-hidden") == "true"
        or each.get("inert") is not None
        or each.in_code
        or is_not_displayed(each, old)
        for each in self_and_ancestors(control)
    )


def _earlier_element(finding: Finding, old: Context, new: Context) -> Element | None:
    """Elements are paired as findings are. All take part, so that a copy is left without a twin."""
    now, before = (
        {
            Occurrence(finding._replace(start=each.start, end=each.open_end), each.file.text): each
            for each in context.document.written_elements
            if each.tag is None or _may_need_name(each)
        }
        for context in (new, old)
    )
    pairing = Pairing([*now], [*before])
    pairing.within_a_file()
    twins = {now[each].start: before[twin] for each, twin in pairing.pairs}
    return twins.get(finding.start)


def _element_at(finding: Finding, context: Context) -> Element:
    return next(each for each in context.document.written_elements if each.start == finding.start)


def _written_in(element: Element, context: Context) -> list[Element]:
    elements = context.document.written_elements
    return [each for each in elements if element.start <= each.start < element.end]


def _may_give_name(element: Element) -> bool:
    """Whether it has text, or an attribute that may be a name. A directive is not taken for one."""
    if element.tag not in (*FIELDS, "option") and any(
        not isinstance(node, Element) for node in element.children
    ):
        return True
    tag = element.file.text[element.start : element.open_end]
    is_spread = element.has_spread and bool(re.search(_SPREAD, tag))
    return is_spread or any(map(may_be_name, element.attributes))


def _may_be_labelled(element: Element, context: Context) -> bool:
    """Whether its own file may label it, in a way that could not be followed."""
    labels, parent = labels_by_target(context.document), element.parent
    targets = {element.get("id"), None} if element.get("id") else labels.keys()
    if "id" in element.attributes and not labels.keys().isdisjoint(targets):
        return True
    if element.tag in FIELDS:
        return any(each.tag in ("label", None) for each in element.ancestors())
    return bool(parent and parent.tag is None and any(map(may_be_name, parent.attributes)))


def _may_need_name(element: Element) -> bool:
    is_operated = is_control(element) or "onclick" in element.attributes
    return is_operated or is_unknown_component(element) or element.tag in ("img", "iframe")


def _kind(element: Element) -> str:
    """The same for `<inertia-link>` and `<Link>`."""
    return "".join(re.findall(r"[A-Z]?[a-z\d]+|[A-Z]+", element.name)[-1:]).lower()
