"""An audit as one HTML file, with each finding outlined in a screenshot."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from PIL import Image

from uxhooks import __version__
from uxhooks.audit.formats.text import extent
from uxhooks.audit.model import Box, View, Visit
from uxhooks.audit.report import AuditFinding, AuditReport, Occurrence
from uxhooks.base.escape import for_terminal
from uxhooks.base.pages import render_page
from uxhooks.base.wording import count

_QUOTE_OR_COLOR = re.compile(r'("[^"]*"|#[0-9a-f]{6}(?:[0-9a-f]{2})?\b)')
_MAX_CLOSE_UPS = 150
_MAX_MARKS = 8  # for one finding in one screenshot
_CLOSE_UP_WIDTH, _CLOSE_UP_RATIO = 440, 2
_MARGIN = 20  # around an element in its close-up
_GAP = 4  # between an element and its outline


class Mark(NamedTuple):
    """The outline of one element, in percent of its picture, and the findings at it."""

    numbers: list[int]
    box: Box


class Picture(NamedTuple):
    view: View
    source: str  # a data: URL
    size: tuple[int, int]
    marks: list[Mark]
    screen_edge: float | None  # in percent, if the picture reaches past it


class NumberedFinding(NamedTuple):
    number: int
    finding: AuditFinding
    extent: str
    shown: Occurrence
    close_up: Picture | None


def render_html(report: AuditReport) -> str:
    shots = _Screenshots(report)
    entries = [shots.entry(number, each) for number, each in enumerate(report.findings, 1)]
    groups = {
        "Blocking": [each for each in entries if each.finding.blocking],
        "Not blocking": [e for e in entries if e.finding.new and not e.finding.blocking],
        "Already in the baseline": [each for each in entries if not each.finding.new],
    }
    pages: dict[str, list[Picture]] = defaultdict(list)
    for visit in sorted(report.visits, key=lambda visit: visit.view.scheme, reverse=True):
        if picture := shots.whole_page(visit):
            pages[visit.view.url].append(picture)
    by_rule: dict[str, list[NumberedFinding]] = defaultdict(list)
    for entry in entries:
        by_rule[entry.finding.rule.id].append(entry)
    return render_page(
        "audit.html",
        report=report,
        verdict=_verdict(report),
        groups={name: group for name, group in groups.items() if group},
        by_rule=by_rule,
        failures=[(visit.view.url, visit.error) for visit in report.failed],
        pages=pages,
        looks=list(dict.fromkeys((each.view.width, each.view.scheme) for each in report.visits)),
        scores={each.view: report.score_of(each) for each in report.visits if not each.error},
        count=count,
        split_message=_QUOTE_OR_COLOR.split,
        visible=for_terminal,
        version=__version__,
    )


def _verdict(report: AuditReport) -> str:
    if blocking := len(report.blocking):
        return f"{count(blocking, 'finding')} to fix before this passes"
    if report.failed:
        return f"{count(len(report.failed), 'page')} could not be judged"
    if report.misses_min_score:
        return f"The score is under the minimum of {report.policy.min_score}"
    new = len(report.new_findings)
    return f"Passes, with {count(new, 'finding')} to consider" if new else "Passes"


class _Screenshots:
    def __init__(self, report: AuditReport) -> None:
        self._report = report
        self._pngs = {each.view: each.screenshot for each in report.visits if each.screenshot}
        self._shown: set[tuple[str, int, bytes]] = set()
        # A decoded page takes tens of megabytes.
        self._image = lru_cache(4)(lambda view: Image.open(BytesIO(self._pngs[view])))

    def entry(self, number: int, finding: AuditFinding) -> NumberedFinding:
        """The close-up is of the first element that a screenshot shows."""
        where = extent(finding, self._report)
        for shown in finding.occurrences if number <= _MAX_CLOSE_UPS else ():
            view, box = shown.view, shown.node.box
            if box and view in self._pngs and _within(box, Box(0, 0, *self._image(view).size)):
                width, height = self._image(view).size
                fits_screen = box.x + box.width <= view.width
                area = _area_around(box, view.width if fits_screen else width, height)
                marks = _marks([(number, finding)], view, area)
                return NumberedFinding(
                    number, finding, where, shown, self._picture(view, area, marks, 85)
                )
        return NumberedFinding(number, finding, where, finding.occurrences[0], None)

    def whole_page(self, visit: Visit) -> Picture | None:
        """None if it repeats another, as a page with no dark scheme does."""
        view = visit.view
        if not visit.screenshot or (key := (view.url, view.width, visit.screenshot)) in self._shown:
            return None
        self._shown.add(key)
        area = Box(0, 0, *self._image(view).size)
        return self._picture(
            view, area, _marks(enumerate(self._report.findings, 1), view, area), 60
        )

    def _picture(self, view: View, area: Box, marks: list[Mark], quality: int) -> Picture:
        part = self._image(view).crop((area.x, area.y, area.x + area.width, area.y + area.height))
        encoded = BytesIO()
        part.convert("RGB").save(encoded, "WEBP", quality=quality, method=1)
        source = f"data:image/webp;base64,{base64.b64encode(encoded.getvalue()).decode()}"
        edge = round(100 * max(0, view.width - area.x) / area.width, 3)
        return Picture(view, source, part.size, marks, edge if edge < 100 else None)


def _marks(findings: Iterable[tuple[int, AuditFinding]], view: View, area: Box) -> list[Mark]:
    """The worst comes last, so that it is drawn on top."""
    numbers: dict[Box, list[int]] = defaultdict(list)
    for number, finding in findings:
        boxes = (node.box for at, node in finding.occurrences if at == view and node.box)
        parts = filter(None, (_within(_grown(box, _GAP), area) for box in dict.fromkeys(boxes)))
        for part in islice(parts, _MAX_MARKS):
            numbers[part].append(number)
    return [Mark(numbers[box], _as_percent(box, area)) for box in reversed(numbers)]


def _area_around(box: Box, page_width: int, page_height: int) -> Box:
    """The element with its surroundings. Of a tall one, the top."""
    width = min(page_width, max(_CLOSE_UP_WIDTH, round(box.width) + 2 * _MARGIN))
    height = min(page_height, width // _CLOSE_UP_RATIO)
    left = box.x + (box.width - width) / 2
    top = box.y - max(_MARGIN, (height - box.height) / 2)
    left, top = min(max(left, 0), page_width - width), min(max(top, 0), page_height - height)
    return Box(round(left), round(top), width, height)


def _grown(box: Box, by: int) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)


def _within(box: Box, area: Box) -> Box | None:
    left, top = max(box.x, area.x), max(box.y, area.y)
    width = min(box.x + box.width, area.x + area.width) - left
    height = min(box.y + box.height, area.y + area.height) - top
    return Box(left, top, width, height) if width > 0 and height > 0 else None


def _as_percent(box: Box, area: Box) -> Box:
    across, down = 100 / area.width, 100 / area.height
    sides = (
        (box.x - area.x) * across,
        (box.y - area.y) * down,
        box.width * across,
        box.height * down,
    )
    return Box(*(round(side, 3) for side in sides))
