"""Presses Tab through the page, and finds the stops at which nothing on screen changes."""

from io import BytesIO

from PIL import Image, ImageChops

from uxhooks.audit.checks.layout import quote
from uxhooks.audit.model import Hit, Node
from uxhooks.audit.tab import Tab

MAX_PRESSES = 150
MAX_COMPARISONS = 25
_NOISE = 8  # of 255, in any channel


async def check_focus(tab: Tab, warnings: list[str]) -> list[Hit]:
    """Controls from one template are compared once. Run this last: focus may open menus."""
    hits: list[Hit] = []
    faults: dict[str, str | None] = {}
    wraps = 0
    for _ in range(MAX_PRESSES):
        await tab.page.keyboard.press("Tab")
        stop = await tab.call("inspectFocus")
        wraps += stop == "wrapped"  # once is not the end, if the page began with focus midway
        if stop == "end" or wraps > 1:
            return hits
        if isinstance(stop, str):
            continue
        if (signature := stop["signature"]) not in faults:
            if len(faults) == MAX_COMPARISONS:
                break
            faults[signature] = await _fault(tab, stop["area"])
        if fault := faults[signature]:
            node = Node.from_json(await tab.call("describeFocused"))
            name = f"<{node.tag}> {quote(node.text)}" if node.text else f"<{node.tag}>"
            hits.append(Hit("focus-not-visible", signature, f"Tab reaches {name}, {fault}", node))
    warnings.append("focus was checked on the first tab stops only")
    return hits


async def _fault(tab: Tab, area: tuple[int, int, int, int] | None) -> str | None:
    if area is None:
        return "which is off the screen"
    with_focus = await tab.screenshot()
    await tab.call("dropFocus")
    without = await tab.screenshot()
    await tab.call("restoreFocus")
    first, second = (
        Image.open(BytesIO(png)).crop(area).convert("RGB") for png in (with_focus, without)
    )
    change = max(ImageChops.difference(first, second).tobytes(), default=0)
    return None if change > _NOISE else "and nothing on the screen changes"
