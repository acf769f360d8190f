"""What pages inherit from files that they do not import: layouts, app shells and entry scripts."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph

# These are wider than what `styles/layouts.py` follows, as a theme switch may be in any of them.
_NESTED_LAYOUT = r"(?:^|/)(?:\+?layout|template)\.\w+$"
_APP_SHELL = r"(?i)(?:^|/)(?:_?app|_document|_*root|main|index(?=\.html)|src/index)\.\w+$"
# Others are named like a layout, and have a place for the page.
_LAYOUT_NAME = r"(?i)layout|(?:^|/)(?:base|route)\.\w+$|/routes/"
_OUTLET = r"<(?:Outlet|RouterView|router-view|NuxtPage|nuxt-page|slot)\b|\bchildren\b"
# What such a file can pass down: colours, a colour scheme and stylesheets.
INHERITED = (
    r"(?<![\w:-])(?:(?!hover|focus)[\w-]+:)*"
    r"(?:bg|text(?!-(?:\d?x[sl]|sm|base|lg|left|center|right|start|end)\b))-[^\s\"'`]+"
    r"|\b(?:dark|light)\b|\w*[tT]heme\w*(?:=\S+)?|[^\s\"']+\.s?css\b|<(?:html|body)\b[^>]*"
    r"|(?:--[\w-]+|\bbackground[\w-]*|\bcolor[\w-]*)\s*:[^;,}\n]*"
)


def is_nested_layout(path: str) -> bool:
    """Whether it is around the pages of its own folder only."""
    return bool(re.search(_NESTED_LAYOUT, path))


def is_around_pages(graph: ProjectGraph, path: str) -> bool:
    """By its own name, or as a wrapper or an entry script that such a file uses."""
    if _is_layout(graph, path):
        return True
    text = graph.text(path) or ""
    if re.search(_OUTLET, text):
        return any(_is_layout(graph, each) for each in graph.importers(path))
    return "css" in text and any(each.endswith(".html") for each in graph.importers(path))


def inherited(graph: ProjectGraph, path: str) -> set[str]:
    """All that a file could pass down, wherever in it that stands."""
    return set(re.findall(INHERITED, graph.text(path) or ""))


def _is_layout(graph: ProjectGraph, path: str) -> bool:
    if is_nested_layout(path) or re.search(_APP_SHELL, path):
        return True
    return bool(re.search(_LAYOUT_NAME, path) and re.search(_OUTLET, graph.text(path) or ""))
