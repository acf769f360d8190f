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
from uxhooks.lint.model import HOLE, Element, StyleRule
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.reference.visual import UNREADABLE
from uxhooks.lint.rules.contrast import (
    failures_by_cause,
    is_exempt,
    is_minor_failure,
    judge_of,
    rule_colors,
)
from uxhooks.lint.rules.helpers.document import as_written
from uxhooks.lint.rules.helpers.labels import labels_by_target, possible_labels
from uxhooks.lint.rules.helpers.semantics import elements_by_id, is_unknown_component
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
_NAMING_ATTRIBUTE = r"\.\.\.\w|v-bind=|aria-label|i18n|l10n|\b(?:title|alt|placeholder)\]?="
_NAMING_PROP = r"label|title|alt|text|placeholder|tooltip|^id$"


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
            return finding.file == checked and _was_unknown(finding, old, new)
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
    """Whether the rule only spells anew the colours that could not be resolved before."""
    rules = [r for r in new.document.style_rules if r.start <= finding.start < r.block_end]
    rule = max(rules, key=lambda each: each.start, default=None)
    colors = rule and rule_colors(rule, new)
    if not rule or not colors or contrast(*colors) < UNREADABLE:
        return False
    names = _color_names(rule, new)
    return any(
        twin.selector == rule.selector
        and rule_colors(twin, old) is None
        and _color_names(twin, old) == names
        for twin in old.document.style_rules
    )


def _color_names(rule: StyleRule, context: Context) -> list[set[str]]:
    """The same for `$blue`, `colors.$blue` and `var(--blue)`."""
    style = context.styles.own(rule)
    written = (style.get("color"), style.get("background-color"))
    words = r"(?:var\(|\w+\.(?=\$))|([^\W_]+)"
    return [{*re.findall(words, each.written)} - {""} if each else set() for each in written]


def _was_unknown(finding: Finding, old: Context, new: Context) -> bool:
    """Whether a control without a name was there before, as or around an unreadable component."""
    here = [each for each in new.document.written_elements if each.start == finding.start]
    if not here or not finding.rule_id.endswith("-name"):
        return False
    if _lost_only_directives(here[0], old, new) or _had_no_label(here[0], old):
        return True
    markup = _markup(here[0])
    twins = [each for each in old.document.written_elements if _markup(each) == markup]
    if len(twins) < sum(_markup(each) == markup for each in new.document.written_elements):
        return False
    unknown = [as_written(each) for each in old.document.elements if is_unknown_component(each)]
    inside = [[use for use in unknown if each.start <= use.start < each.end] for each in twins]
    return all(uses and not any(map(_may_be_given_name, uses)) for uses in inside)


def _lost_only_directives(element: Element, old: Context, new: Context) -> bool:
    """Whether a directive, such as a tooltip's, was all that hid its lack of a name."""
    words = _tags_around(element)[0]
    twins, now = (
        [
            each
            for each in context.document.written_elements
            if each.name == element.name and words <= _tags_around(each)[0]
            if each.text().replace(HOLE, "").split() == element.text().replace(HOLE, "").split()
        ]
        for context in (old, new)
    )
    unknown = [each for each in twins if each.has_spread]
    if len(now) > len(twins) or len(unknown) <= sum(each.has_spread for each in now):
        return False
    return not any(
        re.search(_NAMING_ATTRIBUTE, each.file.text[each.start : each.open_end]) for each in unknown
    )


def _had_no_label(field: Element, old: Context) -> bool:
    """Whether the field with this id was spared only because another file might label it."""
    identifier, labels = field.get("id"), labels_by_target(old.document)
    twins = elements_by_id(old.document).get(identifier, []) if identifier else []
    if len(twins) != 1 or twins[0].tag != field.tag or field.tag not in FIELDS:
        return False
    twin = twins[0]
    if identifier in labels or None in labels or twin.has_spread:
        return False
    if re.search(_NAMING_ATTRIBUTE, twin.file.text[twin.start : twin.open_end]):
        return False
    is_wrapped = any(each.tag in ("label", None) for each in twin.ancestors())
    return not is_wrapped and possible_labels(twin, old.document) is None


def _markup(element: Element) -> tuple[str, list[str]]:
    """The same for `<inertia-link href="/">` and `<Link href="/">`."""
    names = re.findall(r"[A-Z]?[a-z\d]+|[A-Z]+", element.name)
    words = normalized_words(element.source)
    return "".join(names[-1:]).lower(), sorted(w for w in words if w != element.name.lower())


def _may_be_given_name(use: Element) -> bool:
    return use.has_spread or any(re.search(_NAMING_PROP, name) for name in use.attributes)
