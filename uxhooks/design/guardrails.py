"""Chooses the lint rules that matter most for one brief."""

from uxhooks import catalog
from uxhooks.catalog.entries import AntiPattern, Style
from uxhooks.design.parsed_brief import ParsedBrief
from uxhooks.project.system import excused_rules

_MARKETING = ("three-card-grid", "stock-copy", "invented-stats", "hero-pill", "image-name")
_DATA_VIEWS = ("table-headers", "button-name", "nested-cards", "tiny-text", "focus-outline-removed")
_LONG_TEXT = ("long-measure", "heading-skip", "tight-leading", "vague-link-text", "image-name")
_FORMS = ("field-name", "placeholder-as-label", "autocomplete-valid", "fieldset-legend")
_BY_UI_TYPE = {
    "landing": _MARKETING,
    "marketing-site": _MARKETING,
    "portfolio": ("image-name", "image-dimensions", "entrance-everywhere", "stock-copy"),
    "ecommerce": ("image-name", "five-star-testimonial", "lazy-hero-image", *_FORMS[:3]),
    "dashboard": _DATA_VIEWS,
    "admin": _DATA_VIEWS,
    "web-app": ("button-name", "field-name", "click-without-keyboard", "focus-outline-removed"),
    "mobile-app": ("tiny-target", "viewport-zoom", "viewport-height-mobile", "hover-only-action"),
    "docs": _LONG_TEXT,
    "blog": _LONG_TEXT,
    "form-service": _FORMS,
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


def guardrails_for(parsed: ParsedBrief, style: Style) -> list[AntiPattern]:
    """The rules that the brief asks for come first."""
    ids = [constraint.value for constraint in parsed.constraints if constraint.kind == "rule"]
    if not all(constraint.wanted for constraint in parsed.constraints):
        ids.append("forbidden-by-brief")
    if parsed.is_rtl:
        ids += ["physical-direction", "html-lang"]
    if parsed.wanted("motion") or parsed.banned("motion"):
        ids.append("reduced-motion")
    for trait in (*parsed.banned("trait"), *style["traits"]):
        ids += _BY_TRAIT.get(trait, ())
    ids += [*_BY_UI_TYPE[parsed.ui_type], *_ALWAYS]
    excused = excused_rules(style["traits"], tuple(parsed.brief.forbidden))
    rules = (catalog.ANTI_PATTERNS.by_id[id_] for id_ in dict.fromkeys(ids) if id_ not in excused)
    return [
        AntiPattern(id=r["id"], severity=r["severity"], why=r["why"], fix=r["fix"]) for r in rules
    ]
