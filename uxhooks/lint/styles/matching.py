"""Whether a selector or a media query holds for a page at rest: yes, no or maybe."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from uxhooks.color.parse import closing_paren, split_outside_brackets
from uxhooks.lint.reference import word_set
from uxhooks.lint.styles.values import pixels

# Ordered so that `min` is "and", `max` is "or" and `YES - x` is "not".
NO, MAYBE, YES = 0, 1, 2

# States that nothing is in when a page has just loaded.
INACTIVE_STATES = word_set(
    """hover focus focus-visible focus-within active visited target autofill user-invalid
    user-valid fullscreen popover-open modal"""
)
_OLD_PSEUDO_ELEMENTS = ("before", "after", "first-line", "first-letter")
_SELECTOR_LISTS = word_set("is where not global deep matches")
_PART = re.compile(r"\s*([>+~])\s*|(\s+)|\[([^\]]*)\]|(::?|[.#]|)((?:[\w-]|\\.)+)(\(?)|(.)", re.S)
_ATTRIBUTE = r"""\s*([\w:-]+)\s*(?:([~|^$*]?=)\s*["']?(.*?)["']?(?:\s+[is])?\s*)?"""
_MAX_LENGTH = 500
_MAX_NESTING = 4
_MAX_COMPOUNDS = 8

Specificity = tuple[int, int, int]


class Subject(Protocol):
    """An element as a selector sees it. A `tag` of None stands for any markup at all."""

    tag: str | None

    @property
    def parent(self) -> Subject | None: ...
    def has_class(self, name: str, scope: str) -> int: ...
    def attribute(self, name: str) -> tuple[int, str | None]: ...
    def siblings(self) -> tuple[Sequence[Subject], int] | None: ...

    def possible_siblings(self) -> Sequence[Subject] | None: ...


class Test(NamedTuple):
    kind: str  # "tag", ".", "[" or ":"
    name: str
    operator: str = ""
    value: str = ""
    selectors: tuple[Complex, ...] = ()


class Complex(NamedTuple):
    """A selector without commas. Each step is the combinator on its left, and its tests."""

    steps: tuple[tuple[str, tuple[Test, ...]], ...]
    specificity: Specificity
    pseudo_element: str
    outer_classes: frozenset[str]  # what the subject's ancestors must have between them

    @property
    def key(self) -> str:
        """What an element must have to be worth matching: ".class", "#id", "tag" or ""."""
        keys = [""]
        for test in self.steps[-1][1]:
            if test.kind == ".":
                return f".{test.name}"
            if test[:3] == ("[", "id", "="):
                keys.append(f"#{test.value}")
            elif test.kind == "tag":
                keys.append(test.name)
        return keys[-1]


@lru_cache(maxsize=4096)
def parse_complex(text: str, depth: int = 0) -> Complex:
    steps: list[tuple[str, list[Test]]] = [(" ", [])]
    weights: list[Specificity] = [(0, 0, 0)]
    pseudo_element, position, text = "", 0, re.sub(">>>|/deep/", " ", text).strip()
    while match := _PART.match(text, position, _MAX_LENGTH):
        combinator, space, attribute, mark, name, bracket, other = match.groups()
        position, tests, argument = match.end(), steps[-1][1], ""
        if bracket:
            end = closing_paren(text, position)
            argument, position = text[position:end], end + 1
        if combinator or space:
            steps.append((combinator or " ", []))
        elif attribute is not None:
            parts = re.fullmatch(_ATTRIBUTE, attribute)
            tests.append(
                Test("[", parts[1], parts[2] or "", parts[3] or "")
                if parts
                else Test(":", "unknown")
            )
            weights.append((0, 1, 0))
        elif other:
            tests += [] if other == "*" else [Test(":", "unknown")]
        elif mark == "::" or (mark == ":" and name in _OLD_PSEUDO_ELEMENTS):
            pseudo_element = name if name != "v-deep" else ""
        else:
            test, weight = _simple(mark, name.replace("\\", ""), argument, depth)
            tests.append(test)
            weights.append(weight)
    if len(text) > _MAX_LENGTH or len(steps) > _MAX_COMPOUNDS:
        steps = [(" ", [*steps[-1][1], Test(":", "unknown")])]
    ids, classes, tags = map(sum, zip(*weights, strict=True))
    frozen = tuple((combinator, tuple(tests)) for combinator, tests in steps)
    # Left of a sibling combinator, a test is not made if the siblings are unknown.
    first = max((at for at, (combinator, _) in enumerate(steps) if combinator in "+~"), default=0)
    outer = frozenset(
        test.name for _, tests in steps[first:-1] for test in tests if test.kind == "."
    )
    return Complex(frozen, (ids, classes, tags), pseudo_element, outer)


def _simple(mark: str, name: str, argument: str, depth: int) -> tuple[Test, Specificity]:
    if mark == ".":
        return Test(".", name), (0, 1, 0)
    if mark == "#":
        return Test("[", "id", "=", name), (1, 0, 0)
    name = name.lower()
    if not mark:
        return Test("tag", name), (0, 0, 1)
    if name == "root":
        return Test("tag", "html"), (0, 1, 0)
    if name in _SELECTOR_LISTS and argument.strip(", ") and depth < _MAX_NESTING:
        inner = tuple(parse_complex(s, depth + 1) for s in split_outside_brackets(argument, ","))
        weight = (0, 0, 0) if name == "where" else max(each.specificity for each in inner)
        return Test(":", name, selectors=inner), weight
    return Test(":", name, value=argument), (0, 1, 0)


def matches(selector: Complex, subject: Subject, scope: str = "") -> int:
    """`scope` is the path of the CSS module that the selector is written in, if it is."""
    reached: dict[Subject, int] = {subject: YES}  # what may match this step, and how surely
    for index in range(len(selector.steps) - 1, -1, -1):
        combinator, tests = selector.steps[index]
        following: dict[Subject, int] = {}
        for each, result in reached.items():
            for test in tests:
                if not (result := min(result, _passes(test, each, scope))):
                    break
            if not result:
                continue
            others = _reached_by(combinator, each) if index else [each]
            if others is None:
                others, result = each.possible_siblings(), min(result, MAYBE)
            if others is None:
                return MAYBE
            for other in others:
                following[other] = max(result, following.get(other, NO))
        if not (reached := following):
            return NO
    return max(reached.values())


def _reached_by(combinator: str, subject: Subject) -> Sequence[Subject] | None:
    """The elements on the left of a combinator, or None if they are unknown."""
    if combinator in "+~":
        if (known := subject.siblings()) is None:
            return None
        before = known[0][: known[1]]
        return before[-1:] if combinator == "+" else before
    found, outer = [], subject.parent
    while outer is not None:
        found.append(outer)
        outer = outer.parent if combinator == " " or outer.tag is None else None
    return found


def _passes(test: Test, subject: Subject, scope: str) -> int:
    kind, name = test.kind, test.name
    if kind == ".":
        return subject.has_class(name, scope)
    if kind == "tag":
        if subject.tag is None:
            return NO if name in ("html", "body") else MAYBE
        return YES * (subject.tag == name)
    if kind == "[":
        present, value = subject.attribute(name)
        if not present or not test.operator:
            return present
        return MAYBE if value is None else YES * _compare(value, test.operator, test.value)
    if test.selectors:
        inner_scope = "" if name == "global" else scope
        found = max(matches(each, subject, inner_scope) for each in test.selectors)
        return YES - found if name == "not" else found
    if name in INACTIVE_STATES or name == "host":
        return NO
    if name in ("link", "any-link"):
        return subject.attribute("href")[0]
    if name in ("disabled", "checked", "required", "open"):
        return subject.attribute(name)[0]
    return _is_in_position(test, subject)


def _compare(value: str, operator: str, wanted: str) -> bool:
    return {
        "=": value == wanted,
        "~=": wanted in value.split(),
        "|=": f"{value}-".startswith(f"{wanted}-"),
        "^=": value.startswith(wanted),
        "$=": value.endswith(wanted),
        "*=": wanted in value,
    }[operator]


def _is_in_position(test: Test, subject: Subject) -> int:
    """`:first-child`, `:nth-last-of-type(2n + 1)` and the like. Anything else may hold."""
    if (position := _position(test.name, test.value)) is None:
        return MAYBE
    if (known := subject.siblings()) is None:
        return MAYBE
    (siblings, index), (end, is_of_type, step, offset) = known, position
    before, after = index, len(siblings) - index - 1
    if is_of_type:
        tags = [each.tag for each in siblings]
        before, after = tags[:index].count(subject.tag), tags[index + 1 :].count(subject.tag)
    counted = before + after if end == "only" else after if "last" in end else before
    distance = counted + 1 - offset
    return YES * (distance % step == 0 and distance // step >= 0 if step else distance == 0)


@lru_cache(maxsize=256)
def _position(name: str, argument: str) -> tuple[str, bool, int, int] | None:
    """The end that it counts from, whether it counts one tag only, and A and B of `An + B`."""
    kind = re.fullmatch(r"(first|last|only|nth|nth-last)-(child|of-type)", name)
    formula = argument.replace(" ", "").replace("odd", "2n+1").replace("even", "2n") or "1"
    terms = re.fullmatch(r"(?:([-+]?)(\d{0,4})n)?([-+]?\d{1,4})?", formula)
    if not kind or not terms:
        return None
    step = int(terms[1] + (terms[2] or "1")) if "n" in formula else 0
    return kind[1], kind[2] == "of-type", step, int(terms[3] or 0)


@lru_cache(maxsize=1024)
def media_matches(query: str, width: int, is_dark: bool) -> int:
    """For a screen of that width and preferred scheme, with no other preference set."""
    best = NO
    for alternative in query.lower().split(","):
        terms = re.split(r"\s+and\s+", re.sub(r"^(?:only|not)\s+", "", alternative.strip()))
        found = min(_feature(term.strip("() "), width, is_dark) for term in terms)
        best = max(best, YES - found if alternative.strip().startswith("not") else found)
    return best


def _feature(term: str, width: int, is_dark: bool) -> int:
    name, _, value = (part.strip() for part in term.partition(":"))
    if name in ("screen", "all", "print"):
        return YES * (name != "print")
    if name == "prefers-color-scheme":
        return YES * (is_dark == (value == "dark"))
    if name == "scripting":
        return YES * (value == "enabled")
    if name.startswith("prefers-") or name in ("forced-colors", "inverted-colors"):
        return YES * (value in ("no-preference", "none"))
    if bound := re.fullmatch(r"(min-|max-|)width\s*([:<>]=?)\s*([\d.]+\w+)", term):
        limit = pixels(re.sub(r"(?<!r)em", "rem", bound[3]))
        if limit is not None:
            is_upper = bound[1] == "max-" or "<" in bound[2]
            is_equal = width == limit and bound[2] not in ("<", ">")
            return YES * (is_equal or (width < limit if is_upper else width > limit))
    return MAYBE
