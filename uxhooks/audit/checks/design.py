"""Runs the linter's rules for tells, residue and drift on the rendered page.

The page is written out as HTML with its computed styles inline, and linted like any file.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from html import escape
from typing import Any, NamedTuple

from uxhooks.audit.model import Hit, Node
from uxhooks.audit.tab import Tab
from uxhooks.base.escape import printable
from uxhooks.lint.diagnostic import CLUSTER_RULE, Finding
from uxhooks.lint.rulebook import Rulebook, built_in_rules
from uxhooks.lint.session import Session
from uxhooks.lint.settings import Settings
from uxhooks.project import Config, Project

_FILE = "page.html"
_KINDS = ("residue", "tell", "system")
_LEFT_OUT = (
    *("token-as-literal", "physical-direction"),  # a computed value hides how it was written
    *("inert-button", "fake-submit"),  # a snapshot has no event handlers
    CLUSTER_RULE,  # the report finds clusters, page by page
)
_DEAD_LINK = "dead-link"
_ATTRIBUTES = (
    r"href|src|alt|role|type|name|tabindex|property|content|aria-[a-z]+|data-(?:aos|lucide)"
)
_VOID = r"area|br|col|embed|hr|img|input|meta|source|track|wbr"
_MAX_VALUE = 1000


class Problem(NamedTuple):
    """A hit whose element is still only an index into the snapshot."""

    element: int
    rule_id: str
    cause: str
    message: str


class PageLinter:
    """`empty_folder` stands in for the project, whose stylesheets the browser has applied."""

    def __init__(self, settings: Settings, empty_folder: str) -> None:
        # Every rule runs. The report applies the config, where [audit.rules] may turn one back on.
        self._settings = copy(settings)
        self._settings.rulebook = Rulebook([], Config(), has_system=settings.system is not None)
        self._session = Session(Project(empty_folder), use_cache=False)
        self._rule_ids = {
            rule.id
            for rule in built_in_rules().values()
            if rule.kind in _KINDS and rule.id not in _LEFT_OUT
        }

    def check(self, snapshot: dict[str, Any], warnings: list[str]) -> list[Problem]:
        page = _Markup(snapshot)
        files = self._session.work_tree.with_texts({_FILE: page.text})
        (result,) = self._session.check(
            files, [_FILE], named=[_FILE], settings=self._settings, only=self._rule_ids
        )
        warnings += (f"tells and drift were not all checked: {why}" for why in result.problems)
        if snapshot["isPartial"]:
            warnings.append("tells and drift were checked on the first elements only")
        return [
            Problem(page.element_at(finding.start), finding.rule_id, _cause(finding), message)
            for finding in result.findings
            if finding.rule_id in self._rule_ids and not _is_relative_length(finding)
            for message in [finding.message.replace(" in one file", " on one page")]
        ]


async def locate_problems(tab: Tab, problems: list[Problem]) -> list[Hit]:
    if links := [problem.element for problem in problems if problem.rule_id == _DEAD_LINK]:
        await tab.note_click_listeners()
        handled = await tab.call("handledLinks", links)
        problems = [p for p in problems if p.rule_id != _DEAD_LINK or p.element not in handled]
    nodes = await tab.call("describeSnapshotted", [problem.element for problem in problems])
    return [
        Hit(problem.rule_id, problem.cause, problem.message, Node.from_json(node))
        for problem, node in zip(problems, nodes, strict=True)
        if node
    ]


def _cause(finding: Finding) -> str:
    """Drift is one cause for each value. A tell's sizes and counts vary with width and page."""
    if finding.kind == "system":
        return finding.message.partition(";")[0]
    return re.sub(r"(?<![#\w])\d[\d.]*", "", finding.message)


def _is_relative_length(finding: Finding) -> bool:
    """A fraction of a pixel comes from em or vw, which the linter does not call drift."""
    return finding.kind == "system" and bool(re.match(r"\d+\.\d+px", finding.message))


class _Markup:
    """A snapshot as HTML, and which element each part of that text belongs to."""

    def __init__(self, snapshot: dict[str, Any]) -> None:
        self._pseudo_rules: list[tuple[int, str]] = []
        body = snapshot["body"]
        parts = [(0, "<!doctype html><html><head>")]
        parts += (part for node in snapshot["head"] for part in self._element(node))
        parts += [(0, "</head>"), *(self._element(body) if body else ())]
        parts += [(0, "<style>"), *self._pseudo_rules, (0, "</style></html>")]
        self._owners = [index for index, _ in parts]
        self._starts = [0]
        for _, text in parts:
            self._starts.append(self._starts[-1] + len(text))
        self.text = printable("".join(text for _, text in parts))

    def element_at(self, offset: int) -> int:
        return self._owners[bisect_right(self._starts, offset) - 1]

    def _element(self, node: dict[str, Any]) -> Iterator[tuple[int, str]]:
        index, given = node["index"], node["attributes"]
        tag = node["tag"] if re.fullmatch(r"[a-z][a-z0-9]*", node["tag"]) else "div"
        attributes = {name: given[name] for name in given if re.fullmatch(_ATTRIBUTES, name)}
        # Rules read classes and ids alike for what an element is. In `class`, Tailwind's would
        # also be resolved, on top of the computed styles. Only icons need to keep theirs.
        names = [name for name in given.get("class", "").split() if ":" not in name]
        attributes["id"] = " ".join([*names, given.get("id", "")]).strip()
        if tag in ("svg", "i"):
            attributes["class"] = " ".join(n for n in names if re.match(r"lucide|fa|bi|ri-|ph", n))
        attributes["style"] = _declarations(node["style"])
        written = "".join(
            f' {name}="{escape(value)}"' for name, value in attributes.items() if value
        )
        if tag == "a":  # a hook such as data-toggle shows that a script looks after the link
            hooks = (name for name in given if re.fullmatch(r"[a-z]+[-:][a-z-]+", name))
            written += "".join(f" {name}" for name in hooks if not attributes.get(name))
        yield index, f"<{tag}{written}\n>"
        selector = "".join(f".{name}" for name in names if re.fullmatch(r"[a-zA-Z][\w-]*", name))
        for style in node["pseudos"]:
            self._pseudo_rules.append((index, f".x{selector}::before {{{_declarations(style)}}}\n"))
        for child in node["children"]:
            yield from [(index, _text(child))] if isinstance(child, str) else self._element(child)
        if not re.fullmatch(_VOID, tag):
            yield index, f"</{tag}>"


def _text(text: str) -> str:
    """A brace would make the page read as a template."""
    return escape(text, quote=False).replace("{", "&#123;")


def _declarations(style: dict[str, str]) -> str:
    # Computed URLs are absolute, and may be megabytes of data.
    values = {name: re.sub(r'url\("(?:[^"\\]|\\.)*"\)', _short_url, style[name]) for name in style}
    return ";".join(
        f"{name}:{value}"
        for name, value in values.items()
        if len(value) < _MAX_VALUE and not re.search(r"[<{}]", value)
    )


def _short_url(found: re.Match[str]) -> str:
    return found[0] if found[0].startswith('url("http') and len(found[0]) < 300 else "url(image)"
