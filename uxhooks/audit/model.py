"""What an audit is asked for, and what it sees on each page."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

WIDTHS = (390, 1280)
SCHEMES = ("light", "dark")
MIN_WIDTH, MAX_WIDTH = 200, 3840
STEP_SECONDS = 30


@dataclass(frozen=True)
class AuditOptions:
    """None means the config's value."""

    widths: tuple[int, ...] = WIDTHS
    schemes: tuple[str, ...] = SCHEMES
    crawl: int = 0
    baseline: str | None = None
    threshold: str | None = None
    min_score: int | None = None
    browser: str | None = None
    storage_state: str | None = None
    timeout: int | None = None
    screenshots: bool = False


class View(NamedTuple):
    """One page at one width, in one colour scheme. `url` is as reports show it."""

    url: str
    width: int
    scheme: str

    @property
    def height(self) -> int:
        return 844 if self.width < 768 else 800


class Box(NamedTuple):
    """CSS pixels from the top left of the page, or of a picture."""

    x: float
    y: float
    width: float
    height: float


Area = tuple[int, int, int, int]  # left, top, right and bottom on the screen


class Node(NamedTuple):
    """An element, as `describe` in scripts/elements.js gives it."""

    selector: str
    signature: str  # the same for the elements that one template or component makes
    tag: str
    text: str
    attributes: dict[str, str]  # those that may identify it in the source
    twins: int  # the elements on the page with its class list, itself included
    box: Box | None  # None where a screenshot of the page does not show it
    waivers: list[int]  # indexes of the config's waivers whose selectors cover it

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Node":
        return cls(**fields)._replace(box=fields["box"] and Box(*fields["box"]))


class Hit(NamedTuple):
    """A fault at one element. Hits with the same rule and `cause` become one finding."""

    rule_id: str
    cause: str
    message: str
    node: Node
    axe_rule: str | None = None


@dataclass
class Visit:
    """What one view showed. With an `error`, the page was not judged."""

    view: View
    file: str | None = None  # the HTML file that was served for it
    hits: list[Hit] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    screenshot: bytes | None = None
    error: str | None = None


class PageError(Exception):
    """Why a page cannot be judged, as a line for its user."""
