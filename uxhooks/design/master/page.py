"""One page's brief: its parts, and room for what it does differently from MASTER.md."""

from uxhooks import catalog
from uxhooks.base.escape import for_markdown
from uxhooks.catalog import Entry
from uxhooks.catalog.words import stems
from uxhooks.design.master.render import bullets, document, note
from uxhooks.design.stamp import PLACEHOLDER
from uxhooks.project.tokens import DesignSystem, Note

_INTRO = "This page follows [the design system](../MASTER.md). Only what is its own belongs here."
_DEPARTURES = """\
None. Note each one here with its reason. The linter reads only MASTER.md, so a new token goes
there."""
_MOST_COMPONENTS = 6


def render_page_brief(name: str, system: DesignSystem) -> str:
    fields = {"project": system.project, "page": name, "checksum": PLACEHOLDER}
    components = [
        note(Note(entry["name"], " ".join((entry["summary"], *entry["accessibility"]))))
        for entry in _components_for(name)
    ]
    sections = {
        "Style": [note(system.style)],
        "Components": [bullets(components or map(note, system.components))],
        "Do": [bullets(map(for_markdown, system.do))],
        "Departures from the system": [_DEPARTURES],
    }
    return document(fields, name.replace("-", " ").capitalize(), _INTRO, sections)


def _components_for(page: str) -> list[Entry]:
    """Those that the page's name calls to mind, such as the pricing table for "pricing"."""
    wanted = set(stems(page)) - {"page"}

    def is_called(entry: Entry) -> bool:
        names = (entry["name"], *entry["aliases"], *entry["core_for"])
        return bool(wanted) and any(wanted <= set(stems(name)) for name in names)

    return list(filter(is_called, catalog.entries("components")))[:_MOST_COMPONENTS]
