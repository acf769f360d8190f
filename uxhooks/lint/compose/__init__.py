"""Replace each use of a component with the elements that it renders. See docs/components.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES

if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.lint.compose.composer import Composer
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.model import Document


def compose(
    document: Document, graph: ProjectGraph, mapping: Mapping[str, str], every_use: bool = False
) -> Composer | None:
    """Rewrite the document in place. None, with nothing loaded, if it uses no component.

    `mapping` is `[lint.components]`, which wins over any summary. A large component that is given
    no markup stays unknown, unless `every_use` is set.
    """
    has_components = document.script is not None or document.language in FRAMEWORK_LANGUAGES
    if not has_components or all(element.icons for element in document.by_tag.get(None, ())):
        return None
    from uxhooks.lint.compose.composer import Composer

    composer = Composer(document, graph, mapping, every_use)
    composer.compose()
    return composer
