"""Chooses the lint rules that matter most for one brief."""

from uxhooks import catalog
from uxhooks.catalog import Entry
from uxhooks.design.reading import Reading
from uxhooks.project.system import excused_rules

_SELLING = ("three-card-grid", "stock-copy", "invented-stats", "hero-pill", "image-name")
_WORKING = ("table-headers", "button-name", "nested-cards", "tiny-text", "focus-outline-removed")
_READING = ("long-measure", "heading-skip", "tight-leading", "vague-link-text", "image-name")
_FILLING_IN = ("field-name", "placeholder-as-label", "autocomplete-valid", "fieldset-legend")
_BY_UI_TYPE = {
    "landing": _SELLING,
    "marketing-site": _SELLING,
    "portfolio": ("image-name", "image-dimensions", "entrance-everywhere", "stock-copy"),
    "ecommerce": ("image-name", "five-star-testimonial", "lazy-hero-image", *_FILLING_IN[:3]),
    "dashboard": _WORKING,
    "admin": _WORKING,
    "web-app": ("button-name", "field-name", "click-without-keyboard", "focus-outline-removed"),
    "mobile-app": ("tiny-target", "viewport-zoom", "viewport-height-mobile", "hover-only-action"),
    "docs": _READING,
    "blog": _READING,
    "form-service": _FILLING_IN,
    "community": ("button-name", "hover-only-action", "stock-persona", "emoji-as-icon"),
}
# The rules that catch a trait when it is banned, or overdone by a style that has it.
_BY_TRAIT = {
    "gradients": ("purple-blue-gradient", "gradient-text", "rainbow-gradient"),
    "glassmorphism": ("glass-panel",),
    "neon": ("neon-glow",),
    "heavy-motion": ("reduced-motion", "entrance-everywhere"),
    "photography": ("stock-photo-hotlink",),
    "dense": ("tiny-target",),
}
_ALWAYS = ("text-contrast", "purple-blue-gradient", "slop-cluster")


def guardrails_for(reading: Reading, style: Entry) -> list[dict[str, str]]:
    """What the brief itself asks for comes first."""
    ids = [demand.value for demand in reading.demands if demand.kind == "rule"]
    if not all(demand.wanted for demand in reading.demands):
        ids.append("forbidden-by-brief")
    if reading.is_rtl:
        ids += ["physical-direction", "html-lang"]
    if reading.wanted("motion") or reading.banned("motion"):
        ids.append("reduced-motion")
    for trait in (*reading.banned("trait"), *style["traits"]):
        ids += _BY_TRAIT.get(trait, ())
    ids += [*_BY_UI_TYPE[reading.ui_type], *_ALWAYS]
    excused = excused_rules(style["traits"], tuple(reading.brief.forbidden))
    ids = [name for name in ids if name not in excused]
    rules = filter(None, (catalog.find("anti-patterns", name) for name in dict.fromkeys(ids)))
    return [{key: rule[key] for key in ("id", "severity", "why", "fix")} for rule in rules]
