"""One look-up tool for each part of the design catalogue."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from uxhooks import catalog
from uxhooks.mcp.arguments import Limit, Offset, Result, paged

_DESCRIPTIONS = {
    "styles": "Visual styles: when to use or skip each, with its tokens.",
    "palettes": "Colour palettes, as hex values by role in light and dark modes.",
    "type-pairs": "Display, body and mono fonts that go together, with the scripts they cover.",
    "components": "UI components: their anatomy, states and accessibility needs.",
    "industries": "Industries, with the tone, styles and hues that suit each.",
    "motion-presets": "Motion presets: easing, duration and the reduced-motion fallback.",
    "brands": "Real brands to learn from: their character, colours and type.",
    "landing-patterns": "Landing page structures, section by section, for each goal.",
}


def _tool_for(name: str) -> Callable[..., Result]:
    manifest = catalog.MANIFESTS[name]

    def look_up(
        id: Annotated[str | None, Field(description="One entry's id.")] = None,
        query: Annotated[str | None, Field(description="Words that an entry must hold.")] = None,
        limit: Limit = 10,
        offset: Offset = 0,
    ) -> Result:
        found = [manifest.get(id)] if id else manifest.search(query) if query else manifest.entries
        return paged({"entries": found}, "entries", limit, offset)

    look_up.__name__ = f"ux_{name.replace('-', '_')}"
    look_up.__doc__ = _DESCRIPTIONS[name]
    return look_up


READERS = tuple(map(_tool_for, _DESCRIPTIONS))
WRITERS = ()
