"""How many of a project's component uses the linter can see through."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.compose import compose
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.selection import is_scanned

if TYPE_CHECKING:
    from uxhooks.lint.session import Session

MAX_FILES = 300  # a larger project is sampled evenly
_COMPONENT_FILE = r"\.(?:[jt]sx|js|vue|svelte|astro)$"


class Coverage(NamedTuple):
    resolved: int
    unknown: Counter[str]  # by name, with the module that it is imported from
    is_sample: bool


def component_coverage(session: Session) -> Coverage:
    """A use is resolved when its markup, its tag or its icon is known."""
    settings, graph = session.settings(), session.graph(session.work_tree)
    paths = [p for p in graph.matching(_COMPONENT_FILE) if is_scanned(p, settings.config.exclude)]
    step = 1 + (len(paths) - 1) // MAX_FILES if paths else 1
    resolved, unknown = 0, Counter[str]()
    for path in paths[::step]:
        with suppress(ParseLimitError):
            document = parse(path, graph.text(path) or "", settings.components)
            uses = [each for each in document.elements if not each.is_native]
            compose(document, graph, settings.components, every_use=True)
            replaced = set(document.calls)
            for use in uses:
                if use.tag or use.icons or use in replaced:
                    resolved += 1
                else:
                    unknown[f"{use.name} from {use.module}" if use.module else use.name] += 1
    return Coverage(resolved, unknown, step > 1)
