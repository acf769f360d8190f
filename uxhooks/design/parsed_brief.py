"""A brief in catalogue terms."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from uxhooks.catalog.entries import Brand, Industry, TechStack
from uxhooks.design.brief import Brief
from uxhooks.design.colors import AA, AAA, ColorLimits

DEFAULT_UI_TYPE = "landing"
RTL_SCRIPTS = ("arabic", "hebrew", "thaana")


class Constraint(NamedTuple):
    """One thing that a brief requires or bans."""

    kind: str  # such as "hue" or "script", or a manifest's name where an entry is named
    value: str
    wanted: bool
    term: str  # the user's own words


class Understood(TypedDict):
    text: str  # a phrase as typed
    field: str  # a field of the brief, or "script", "accent" or "topic"
    value: str


@dataclass
class ParsedBrief:
    brief: Brief
    industry: Industry | None = None
    ui_type: str = DEFAULT_UI_TYPE
    # The industry and ui_type under which decisions are logged and wins are counted.
    bucket: tuple[str | None, str] = (None, DEFAULT_UI_TYPE)
    goal: str = ""
    tones: list[str] = field(default_factory=list)
    audience_tones: list[str] = field(default_factory=list)
    brands: list[Brand] = field(default_factory=list)
    resembles_brands: bool = False  # "like Linear but…" starts from that brand's look
    describes_colors: bool = False  # in free words, which seldom imply a dark page
    stacks: list[TechStack] = field(default_factory=list)
    primary: str | None = None  # these two are hex codes, to be used exactly
    accent: str | None = None
    named_colors: list[str] = field(default_factory=list)  # hex codes for words such as "navy"
    constraints: list[Constraint] = field(default_factory=list)
    understood: list[Understood] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def wanted(self, kind: str) -> list[str]:
        return [each.value for each in self.constraints if each.kind == kind and each.wanted]

    def banned(self, kind: str) -> list[str]:
        return [each.value for each in self.constraints if each.kind == kind and not each.wanted]

    def require(self, kind: str, value: str, term: str) -> None:
        self.constraints.append(Constraint(kind, value, True, term))

    def record(self, text: str, field: str, value: str) -> None:
        entry = Understood(text=text, field=field, value=value)
        if entry not in self.understood:
            self.understood.append(entry)

    @property
    def is_rtl(self) -> bool:
        return any(script in RTL_SCRIPTS for script in self.wanted("script"))

    @property
    def theme(self) -> str | None:
        """The mode that the brief wants to be seen first, if it says."""
        return next(iter(self.wanted("theme")), None)

    @property
    def color_limits(self) -> ColorLimits:
        return ColorLimits(AAA if "aaa" in self.wanted("contrast") else AA, self.banned("hue"))
