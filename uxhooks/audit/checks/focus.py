"""Presses Tab through the page, and finds the stops at which nothing on screen changes."""

from PIL import ImageChops

from uxhooks.audit.checks.layout import quote
from uxhooks.audit.model import Area, Hit, Node
from uxhooks.audit.tab import Tab

MAX_PRESSES = 150
MAX_COMPARISONS = 30
_NOISE = 8  # of 255, in any channel


async def check_focus(tab: Tab, warnings: list[str]) -> list[Hit]:
    """Controls from one template are compared once. Run this last: focus may open menus."""
    hits: list[Hit] = []
    faults: dict[str, str | None] = {}
    wraps = comparisons = 0
    await tab.call("returnToTop")
    for _ in range(MAX_PRESSES):
        await tab.page.keyboard.press("Tab")
        stop = await tab.call("inspectFocus")
        wraps += stop == "wrapped"  # once is not the end, if the page began with focus midway
        if stop == "end" or wraps > 1:
            return hits
        if isinstance(stop, str):
            continue
        if (kind := stop["kind"]) not in faults:
            comparisons += stop["area"] is not None
            if comparisons > MAX_COMPARISONS:
                break
            faults[kind] = await _fault(tab, stop["area"])
        if not (fault := faults[kind]) or await tab.call("wasWithdrawn"):
            await tab.call("passFocused")
        else:
            node = Node.from_json(await tab.call("describeFocused"))
            name = f"<{node.tag}> {quote(node.text)}" if node.text else f"<{node.tag}>"
            hits.append(
                Hit("focus-not-visible", stop["cause"], f"Tab reaches {name}, {fault}", node)
            )
    warnings.append("focus was checked on the first tab stops only")
    return hits


async def _fault(tab: Tab, area: Area | None) -> str | None:
    if area is None:
        return "which is off the screen"
    if await _differs(tab, area, is_patient=False):
        return None
    # A script may draw or remove an indicator late.
    if await tab.call("reactsToFocus") and await _differs(tab, area, is_patient=True):
        return None
    return "and nothing on the screen changes"


async def _differs(tab: Tab, area: Area, is_patient: bool) -> bool:
    with_focus = await tab.picture(area)
    await tab.call("dropFocus", is_patient)
    without = await tab.picture(area)
    await tab.call("restoreFocus")
    return max(ImageChops.difference(with_focus, without).tobytes(), default=0) > _NOISE
