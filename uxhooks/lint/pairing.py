"""Recognises a finding in another version of the code, after moves, edits and reformatting."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.diagnostic import CLUSTER_RULE, Finding, reaches
from uxhooks.lint.engine.locate import MAX_SPAN, normalized_words, span_words
from uxhooks.lint.parse.languages import STYLE_LANGUAGES, language_of
from uxhooks.lint.reference.visual import UNREADABLE

if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Iterable

    from uxhooks.lint.snapshot import Snapshot

CONTROL_RULES = frozenset(("button-name", "link-name"))
_NEIGHBOUR_WORDS = 4
_NEIGHBOUR_REACH = 400
_SIMILAR = 0.6  # the share of its words that an edited span keeps
_MAX_COMPARISONS = 50  # for each finding, so that a huge rewrite stays linear
_BARE_TAGS = ("svg", "path", "span", "i")  # these tell no icon from another
_COLOR_PAIR = r"#\w+ on #\w+ is ([\d.]+):1"  # as text-contrast words it
_MUCH_FAINTER = 0.5
_PICTURE = r"(?<![\w-])([\w-]+)\.(?:png|jpe?g|gif|svg|webp|avif)\b"
_STATE = (
    r"(?:[vx]-model|wire:model)[\w.:]*|:(?:model-?)?value|\[?\(?ngModel\)?\]?"
    r"|\[?formControl(?:Name)?\]?|(?:bind:)?(?:value|checked)(?==\{)"
)
_TARGET = r"[:\[]?(?:src|href|to)\]?|(?:(?:[vx]-)?on:?|wire:|@|\()click[\w.|]*\)?"
_VALUE = r"""(["'])(?:\{\{.*?\}\}|<[%?].*?[%?]>|(?!\2).)*+|\{(?:[^{}]|\{[^{}]*\})*+\}"""
_PURPOSE = rf"(?is)\s(?:{_STATE}|{_TARGET})=({_VALUE})"
_ROLE = r"""(?i)\s(?:role|tabindex|type(?==.button))=\S+?(?=[\s>])"""
_IDENTIFYING = r"""(?i)(?<![\w-])(?:src|href|id|name)\s*=\s*["'{`\s]*([^\s"'`}>]+)"""


class Occurrence:
    """A finding with its surrounding source, by which another version of it is recognised."""

    def __init__(self, finding: Finding, text: str) -> None:
        self.finding = finding
        self._text = text
        self._source = text[finding.start : finding.end]
        self.words = span_words(text, finding.start, finding.end)

    @cached_property
    def before(self) -> tuple[str, ...]:
        start = self.finding.start
        nearby = normalized_words(self._text[max(0, start - _NEIGHBOUR_REACH) : start])
        return tuple(nearby[-_NEIGHBOUR_WORDS:])

    @cached_property
    def after(self) -> tuple[str, ...]:
        end = self.finding.end
        return tuple(normalized_words(self._text[end : end + _NEIGHBOUR_REACH])[:_NEIGHBOUR_WORDS])

    @cached_property
    def identity(self) -> frozenset[str]:
        """Two images that differ in `src` are two images, however alike the rest."""
        return frozenset(re.findall(_IDENTIFYING, self._source))

    @cached_property
    def purposes(self) -> frozenset[str]:
        """What it shows, opens or does: `form.port`, in `v-model="form.port"`."""
        values = (value for value, _ in re.findall(_PURPOSE, self._source[:MAX_SPAN]))
        return frozenset(" ".join(normalized_words(value)) for value in values) - {"", "#"}

    @cached_property
    def plain_words(self) -> list[str]:
        return normalized_words(re.sub(_IDENTIFYING, " ", self._source))

    @cached_property
    def tag(self) -> str:
        """Empty unless the span is an opening tag."""
        found = re.match(r"<([\w.-]+)", self._source)
        return found[1] if found else ""

    @cached_property
    def attributes(self) -> tuple[str, ...]:
        """The words of an opening tag, less its name and what only gives it a role."""
        return tuple(sorted(normalized_words(re.sub(_ROLE, " ", self._source))[1:]))

    @cached_property
    def picture(self) -> frozenset[str]:
        """The names of the image files in it, without their folders and formats."""
        return frozenset(re.findall(_PICTURE, self._source))

    @cached_property
    def content(self) -> tuple[str, ...]:
        """The words inside the element, if the span is the opening tag of a short one."""
        end, tag = self.finding.end, "" if self._source.endswith("/>") else self.tag
        close = self._text.find(f"</{tag}>", end, end + _NEIGHBOUR_REACH) if tag else -1
        words = normalized_words(self._text[end:close]) if close >= 0 else []
        return tuple(word for word in words if word not in _BARE_TAGS)

    @cached_property
    def colors(self) -> tuple[str, float] | None:
        """The pair of colours of a contrast finding, and their ratio."""
        is_contrast = self.finding.rule_id == "text-contrast"
        found = re.search(_COLOR_PAIR, self.finding.message) if is_contrast else None
        return (found[0], float(found[1])) if found else None

    def is_worse_than(self, old: Occurrence) -> bool:
        """Whether an edit made a minor fault serious, or faint text unreadable."""
        if not reaches(old.finding.severity, self.finding.severity):
            return True
        if self.colors and old.colors:
            return self.colors[1] < min(UNREADABLE, old.colors[1] - _MUCH_FAINTER)
        return False

    def is_in(self, words: str) -> bool:
        own = normalized_words(self._source)
        runs = ((*self.before, *own), (*own, *self.after))
        return any(len(run) > len(own) and " ".join(run) in words for run in runs)

    def resembles(self, other: Occurrence) -> bool:
        return _are_alike(self.words, other.words)


def occurrences(findings: Iterable[Finding], snapshot: Snapshot) -> list[Occurrence]:
    """A cluster is left out: it is new when one of its tells is."""
    text = cache(snapshot.text)
    return [Occurrence(each, text(each.file)) for each in findings if each.rule_id != CLUSTER_RULE]


class Pairing:
    """Pairs new findings with old ones, each old one once. `new` and `old` keep the unpaired."""

    def __init__(self, new: list[Occurrence], old: list[Occurrence]) -> None:
        self.new = new
        self.old = old
        self.pairs: list[tuple[Occurrence, Occurrence]] = []

    def within_a_file(self) -> None:
        # Neighbours first, so that of several identical findings the added one is left over.
        self._pair(lambda each: (each.words, each.before, each.after))
        self._pair(lambda each: (each.words, each.before))
        self._pair(lambda each: (each.words, each.after))
        self._pair(lambda each: each.words)
        self._pair(lambda each: each.tag, _has_same_purpose)  # however it is restyled
        self._pair(lambda each: (each.identity, each.before, each.after))  # edited in place
        self._pair(lambda each: each.identity, Occurrence.resembles)
        # A tag that was rewritten around the same content, such as the same icon.
        self._pair(lambda each: (each.identity, each.content), lambda new, _: bool(new.content))
        self._pair(lambda each: (each.attributes, each.before), lambda new, _: bool(new.tag))
        # Given another address or id where it stands. Only another picture makes it another.
        self._pair(lambda each: (each.picture, each.before, each.after), _is_same_tag)
        self._pair(lambda each: (each.picture, each.before), _is_alike_unnamed)
        self._pair(lambda each: (each.picture, each.after), _is_alike_unnamed)
        self._pair(lambda each: (each.picture, each.content), lambda new, _: bool(new.content))
        # The same two colours, however they are now spelt: `$blue` as `var(--blue)`.
        self._pair(lambda each: each.colors, lambda new, _: bool(new.colors))
        # A tell about a whole page points at one example, and an edit may change which.
        self._pair(lambda each: None, lambda new, _: _is_mild_tell(new.finding))

    def across_files(self) -> None:
        self._pair(lambda each: each.words)
        self._pair(lambda each: each.identity, Occurrence.resembles)
        self._pair(lambda each: (each.identity, each.content), lambda new, _: bool(new.content))
        self._pair(lambda each: each.tag, _has_same_purpose)
        self._pair(lambda each: each.colors, lambda new, _: bool(new.colors))

    def with_repeated_rules(self, old: Iterable[Occurrence]) -> None:
        """A style rule that repeats an old rule's colours is usually split or copied from it."""
        known = {each.colors for each in old if _is_rule_pair(each)}
        self.new = [each for each in self.new if not (_is_rule_pair(each) and each.colors in known)]

    def with_unread_files(self, texts: Iterable[str]) -> None:
        """A finding is old if such a file had its code, with the words on one side of it."""
        for text in texts if self.new else ():
            words = " ".join(normalized_words(text))
            self.new = [each for each in self.new if not each.is_in(words)]

    def _pair(
        self,
        key: Callable[[Occurrence], Hashable],
        accept: Callable[[Occurrence, Occurrence], bool] = lambda new, old: True,
    ) -> None:
        if not self.new or not self.old:
            return
        waiting: dict[Hashable, list[Occurrence]] = defaultdict(list)
        for old in reversed(self.old):
            waiting[_family(old.finding), key(old)].append(old)
        unpaired = []
        for new in self.new:
            candidates = waiting.get((_family(new.finding), key(new)), [])
            for back in range(1, min(len(candidates), _MAX_COMPARISONS) + 1):
                old = candidates[-back]
                if not new.is_worse_than(old) and accept(new, old):
                    self.pairs.append((new, candidates.pop(-back)))
                    break
            else:
                unpaired.append(new)
        self.new = unpaired
        self.old = [old for group in waiting.values() for old in reversed(group)]


def _family(finding: Finding) -> str:
    """A nameless button that becomes a link, or the reverse, is the same fault."""
    return "button-name" if finding.rule_id in CONTROL_RULES else finding.rule_id


def _has_same_purpose(new: Occurrence, old: Occurrence) -> bool:
    """A field is also known by its name or id."""
    is_same_field = new.finding.rule_id == "field-name" and new.identity & old.identity
    return new.picture == old.picture and bool(is_same_field or new.purposes & old.purposes)


def _is_same_tag(new: Occurrence, old: Occurrence) -> bool:
    return bool(new.tag) and new.tag == old.tag


def _is_alike_unnamed(new: Occurrence, old: Occurrence) -> bool:
    """Whether two tags are alike but for their addresses and ids."""
    return _is_same_tag(new, old) and _are_alike(new.plain_words, old.plain_words)


def _are_alike(first: Iterable[str], second: Iterable[str]) -> bool:
    mine, theirs = set(first), set(second)
    return len(mine & theirs) >= _SIMILAR * len(mine | theirs)


def _is_rule_pair(each: Occurrence) -> bool:
    """Whether a stylesheet sets both colours, readably if faintly, and no text is known for it."""
    is_in_sheet = language_of(each.finding.file) in STYLE_LANGUAGES and not each.finding.related
    return is_in_sheet and each.colors is not None and each.colors[1] >= UNREADABLE


def _is_mild_tell(finding: Finding) -> bool:
    return finding.kind == "tell" and not reaches(finding.severity, "high")
