"""The colours that a package's layouts put around their pages.

They tell which text is worth placing exactly, which takes parsing the files that show it.
"""

from __future__ import annotations

import posixpath
import re
from contextlib import suppress
from typing import TYPE_CHECKING, TypedDict

from uxhooks.lint.compose import compose
from uxhooks.lint.graph.inheritance import INHERITED
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.styles.layouts import LAYOUT_FILES, OUTLET_FILES
from uxhooks.lint.styles.outlets import Frame, outlets
from uxhooks.lint.styles.tailwind import Utilities
from uxhooks.lint.styles.variables import Variables

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.model import Element

MAX_LAYOUTS = 40  # of one package
_OUTLET = r"<(?:\w*Outlet|\w*Rout|router-view|NuxtPage|nuxt-page|slot|Component)|children|<html"


class PaintedOutlet(TypedDict):
    frames: list[Frame]  # innermost first, with only what may give a colour
    styled_by: list[str]  # the files whose stylesheets those may need
    layouts: list[str]  # the files that have such an outlet


def painted_outlets(graph: ProjectGraph, package: str) -> list[PaintedOutlet]:
    """Each different one. They are listed by the first layout that has them."""
    named = {*graph.matching(LAYOUT_FILES), *graph.matching(OUTLET_FILES)}
    paths = (path for path in sorted(named) if path.endswith(("sx", ".js", ".vue", ".svelte")))
    own = [p for p in paths if graph.resolver.package_folder(posixpath.dirname(p)) == package]
    found: dict[str, PaintedOutlet] = {}
    for path in own[:MAX_LAYOUTS]:
        for outlet in outlets_in(graph, path):
            first = found.setdefault(repr(outlet), {**outlet, "layouts": []})
            first["layouts"].append(path)
    return list(found.values())


def outlets_in(graph: ProjectGraph, path: str) -> list[PaintedOutlet]:
    def find() -> list[PaintedOutlet]:
        text, found = graph.text(path) or "", []
        with suppress(ParseLimitError):
            document = parse(path, text if re.search(_OUTLET, text) else "", None, graph.constant)
            compose(document, graph, {})
            utilities = Utilities(Variables(()))
            found = [_painted(graph, chain, utilities) for chain in outlets(document)]
        return [outlet for outlet in found if outlet["frames"]]

    return graph.stored(f"outlets:{path}", find)


def _is_utility(name: str, utilities: Utilities) -> bool:
    return bool(re.match(INHERITED, name)) or utilities[name] is not None


def _painted(graph: ProjectGraph, chain: list[Element], utilities: Utilities) -> PaintedOutlet:
    outlet = PaintedOutlet(frames=[], styled_by=[], layouts=[])
    for element in chain:
        if element.tag in (None, "html", "body"):
            continue
        names = [token.name for token in element.classes if not token.branch]
        # A no from the index of names would have every later run load it.
        plain = (name for name in names if re.fullmatch(r"[\w-]+", name))
        custom = (name for name in plain if not _is_utility(name, utilities))
        own = [name for name in custom if graph.may_define(f".{name}")]
        classes = [(name, 0, 0) for name in names if name in own or re.match(INHERITED, name)]
        colors = (each for each in element.style if re.match("color|background", each.name))
        style = [(each.name, each.value, 0, 0) for each in colors if not each.branch]
        if classes or style:
            outlet["frames"].append(Frame(tag="div", classes=classes, attributes={}, style=style))
            outlet["styled_by"] += [element.file.path] * bool(own)
    return outlet
