"""Comments that switch a rule off: `uxhooks-ignore RULE: reason` and `uxhooks-ignore-file`."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator

from uxhooks.base.validation import did_you_mean
from uxhooks.lint.diagnostic import CLUSTER_RULE, Waiver
from uxhooks.lint.engine.locate import Lines
from uxhooks.lint.model import Comment, Document, SourceFile
from uxhooks.lint.parse import parse
from uxhooks.lint.rule import Hit

MARKER = "uxhooks-ignore"
EVERY_RULE = "*"
_SYNTAX = r"(?ms)^[\s*/!-]*uxhooks-ignore(-file)?(?![\w-])([^:]*):?(.*)"
_GAP = r"(?:\s*\})?\s*(?:(?://.*|/\*[\s\S]*?\*/|\{\s*/\*[\s\S]*?\*/\s*\})\s*)*"


class _Directive:
    """One rule named by one comment, and the span of source that it covers."""

    def __init__(self, rule: str, reason: str, comment: Comment, scope: tuple[int, int]) -> None:
        self.rule = rule
        self.reason = reason
        self.comment = comment
        self.start, self.end = scope
        self.used = False


class Waivers:
    """A document's waivers, which remember whether they were needed."""

    def __init__(self, document: Document) -> None:
        self._file = document.file
        self._others: dict[str, Waivers] = {}
        # Only the checks of other files can tell whether a module of constants needs its waivers.
        self._is_data = "export const" in document.text and not (
            document.elements or document.style_rules
        )
        self._malformed: list[Hit] = []
        self._by_rule: dict[str, list[_Directive]] = {}
        if MARKER in document.text:
            scopes = _Scopes(document)
            for comment in document.comments:
                if MARKER in comment.text:
                    self._read(comment, scopes)

    def _read(self, comment: Comment, scopes: _Scopes) -> None:
        if not (parts := re.search(_SYNTAX, comment.text)):
            return
        whole_file, rules = bool(parts[1]), parts[2].replace(",", " ").split()
        reason = " ".join(parts[3].split()).strip("*- ")
        if not reason or not (rules or whole_file):
            missing = "names no rule" if reason else "gives no reason"
            self._malformed.append(Hit(comment, f"This waiver {missing}, so it has no effect"))
            return
        for rule in rules or [EVERY_RULE]:
            scope = scopes.file if whole_file or rule == CLUSTER_RULE else scopes.near(comment)
            self._by_rule.setdefault(rule, []).append(_Directive(rule, reason, comment, scope))

    def waive(self, rule_id: str, hit: Hit) -> bool:
        """Whether a waiver covers the hit. A comment waives only what is in its own file."""
        if hit.file.path != self._file.path:
            return MARKER in hit.file.text and self._of_other(hit.file).waive(rule_id, hit)
        for directives in (self._by_rule.get(rule_id, ()), self._by_rule.get(EVERY_RULE, ())):
            for directive in directives:
                if directive.start <= hit.start <= directive.end:
                    directive.used = True
                    return True
        return False

    def _of_other(self, file: SourceFile) -> Waivers:
        if file.path not in self._others:
            self._others[file.path] = Waivers(parse(file.path, file.text))
        return self._others[file.path]

    def complaints(self, known: Collection[str], ran: Collection[str]) -> Iterator[Hit]:
        """Waivers that do nothing. One for a rule that did not run may still be needed."""
        yield from self._malformed
        for directive in self._directives():
            rule = directive.rule
            if rule != EVERY_RULE and rule not in known:
                hint = did_you_mean(rule, list(known))
                yield Hit(directive.comment, f"No rule is called {rule}. {hint}".strip())
            elif not directive.used and not self._is_data and (rule in ran or rule == EVERY_RULE):
                name = "Nothing" if rule == EVERY_RULE else f"No {rule} finding"
                yield Hit(directive.comment, f"{name} needs this waiver")

    def listed(self) -> tuple[Waiver, ...]:
        return tuple(Waiver(each.rule, self._file.path, each.reason) for each in self._directives())

    def _directives(self) -> Iterator[_Directive]:
        return (directive for directives in self._by_rule.values() for directive in directives)


class _Scopes:
    """Works out which span of source a waiver comment covers."""

    def __init__(self, document: Document) -> None:
        self.file = (0, len(document.text))
        self._text = document.text
        self._lines = Lines(document.text)
        self._comment_ends = {comment.start: comment.end for comment in document.comments}
        self._blocks = sorted(
            [
                (element.start, element.open_end, element.end)
                for element in document.written_elements
            ]
            + [(rule.start, rule.end, rule.block_end) for rule in document.style_rules]
        )
        self._declarations = {
            declaration.start: declaration.end
            for rule in document.style_rules
            for declaration in rule.declarations
        }

    def near(self, comment: Comment) -> tuple[int, int]:
        """Its own line if it follows code, else the next code and whatever opens there."""
        start, end = self._lines.bounds(comment.start)
        if self._text[start : comment.start].strip(" \t{"):
            return self._with_opening_tag(comment.start, start, end)
        start = self._next_code(comment.end)
        end = max(self._lines.bounds(start)[1], self._declarations.get(start, 0))
        index = bisect_left(self._blocks, (start,))
        if index < len(self._blocks) and self._blocks[index][0] <= end:
            end = max(end, self._blocks[index][2])
        return self._with_opening_tag(comment.start, start, end)

    def _with_opening_tag(self, offset: int, start: int, end: int) -> tuple[int, int]:
        """Widen to a tag of several lines that the comment is in, or whose last line it ends."""
        index = bisect_right(self._blocks, (offset,)) - 1
        if index >= 0 and self._blocks[index][1] > min(start, offset):
            return min(start, self._blocks[index][0]), max(end, self._blocks[index][1])
        return start, end

    def _next_code(self, offset: int) -> int:
        """Skip space, further comments and the braces that JSX puts around a comment."""
        gap = re.compile(_GAP)
        while (found := gap.match(self._text, offset)) and found.end() in self._comment_ends:
            offset = self._comment_ends[found.end()]
        return found.end() if found else offset
