"""Words the faults that scripts/layout.js finds."""

from urllib.parse import urlsplit

from uxhooks.audit.model import Hit, Node
from uxhooks.audit.sites import origin_of
from uxhooks.audit.tab import Tab

_MAX_QUOTED = 40


def quote(text: str) -> str:
    return f'"{text[: _MAX_QUOTED - 1].rstrip()}…"' if len(text) > _MAX_QUOTED else f'"{text}"'


async def check_layout(tab: Tab) -> list[Hit]:
    faults, hits = await tab.call("findLayoutFaults"), []
    for found in faults["overflowing"]:
        node = Node.from_json(found["node"])
        message = f"The page scrolls sideways: <{node.tag}> sticks out by {found['by']}px"
        hits.append(Hit("horizontal-overflow", node.signature, message, node))
    for found in faults["clipped"]:
        node = Node.from_json(found["node"])
        message = f"{quote(node.text)} is cut off at the {found['side']}"
        hits.append(Hit("clipped-text", found["cause"], message, node))
    for found in faults["overlapping"]:
        node = Node.from_json(found["node"])
        message = f"{quote(node.text)} and {quote(found['other'])} are drawn over each other"
        hits.append(Hit("overlapping-text", found["cause"], message, node))
    for found in await tab.call("findBrokenImages", list(tab.broken)):
        # A host that this machine cannot reach may well answer visitors.
        if found["url"] not in tab.unreachable:
            name = _image_name(found["url"], tab.page.url)
            node = Node.from_json(found["node"])
            hits.append(Hit("broken-image", name, f"The image {name} did not load", node))
    return hits


def _image_name(url: str, page_url: str) -> str:
    """Without the query, which may hold a signature, or our own port."""
    if not (origin := origin_of(url)):
        return f"in a {url.partition(':')[0][:10]}: URL"
    return origin * (origin != origin_of(page_url)) + urlsplit(url).path
