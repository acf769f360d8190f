"""Chooses a sample screen's kind, its blocks and its words, from the data in data/preview/."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from uxhooks import catalog
from uxhooks.base.resources import resource_path
from uxhooks.catalog.entries import LandingPattern
from uxhooks.design.export.preview.layout import Layout, layout_of
from uxhooks.project.tokens import DesignSystem

Sample = dict[str, Any]

_MAX_EXTRA_BLOCKS = 2
# Each project type's screen, and the blocks that it shows or stands in for. Others get "landing".
_SCREENS = {
    "ecommerce": ("shop", "cards product facts form"),
    "dashboard": ("dashboard", "chart table form slots"),
    "admin": ("admin", "chart table form slots facts"),
    "web-app": ("workspace", "chart table form slots steps cards product facts"),
    "blog": ("article", "story cards signup steps faq"),
    "docs": ("docs", "story code steps facts faq"),
    "form-service": ("form", "form steps facts prices"),
    "mobile-app": ("mobile", "cards prices schedule table chart slots product player"),
    "community": ("community", "faq schedule"),
}
# Their web apps are tools for work. In other sectors, a web app is for the customer.
_OFFICE_SECTORS = ("finance", "technology", "professional", "industry", "science", "public")
# What a project type shows when the brief names no industry that the catalogue knows.
_DEFAULT_INDUSTRIES = {"ecommerce": "ecommerce", "blog": "news", "form-service": "government"}
# A page needs only one of each group.
_ALTERNATIVES = ({"cards", "gallery", "prices", "plans"}, {"form", "slots", "give", "closing"})
# Screens that people work in, and the blocks that would be out of place there.
_TOOLS = ("dashboard", "admin", "workspace")
_FOR_VISITORS = ("story", "visit", "gallery", "plans", "give", "signup", "closing")
_ENDINGS = ("form", "slots", "visit", "signup", "closing")


class Section(NamedTuple):
    block: str  # a macro in templates/preview/blocks.html
    name: str  # of the landing pattern's section, or of the picked component
    purpose: str


class Screen(NamedTuple):
    kind: str  # a template in templates/preview/screens/
    layout: Layout
    sample: Sample
    sections: list[Section]

    @property
    def is_app(self) -> bool:
        return self.kind in (*_TOOLS, "home", "mobile")


@cache
def preview_data(name: str) -> dict[str, Any]:
    with open(resource_path("data", "preview", f"{name}.toml"), "rb") as file:
        return tomllib.load(file)


def screen_for(system: DesignSystem, language: str) -> Screen:
    ui_type = system.picks.get("ui_type", "")
    sample = _sample(system.picks.get("industry", ""), ui_type, language)
    kind, shown = _SCREENS.get(ui_type, ("landing", ""))
    if kind == "workspace" and sample["sector"] not in _OFFICE_SECTORS:
        kind = "home"
    sections = []
    if kind == "landing":
        patterns = catalog.LANDING_PATTERNS.by_id
        default = "selected-work" if ui_type == "portfolio" else sample["pattern"]
        sections = _pattern_sections(patterns.get(system.landing_pattern) or patterns[default])
    blocks = {*shown.split(), *(each.block for each in sections)}
    extra = _component_sections(system, blocks.union(_FOR_VISITORS if kind in _TOOLS else ()))
    sections += extra
    if extra and len(sections) > len(extra) and sections[-len(extra) - 1].block in _ENDINGS:
        sections.append(sections.pop(-len(extra) - 1))  # the page still ends on its request
    blocks.update(each.block for each in extra)
    if not blocks & {"cards", "schedule"} and sample["offers"][0][2]:
        sample["tiers"] = [offer[:3] for offer in sample["offers"]]  # not listed elsewhere
    return Screen(kind, layout_of(system), sample, sections)


def _pattern_sections(pattern: LandingPattern) -> list[Section]:
    blocks = preview_data("blocks")["patterns"][pattern["id"]].split()
    pairs = zip(blocks, pattern["sections"], strict=True)
    return [Section(block, section["name"], section["purpose"]) for block, section in pairs]


def _component_sections(system: DesignSystem, shown: set[str]) -> list[Section]:
    """Blocks for the first picked components that the screen does not show already."""
    block_of = {
        catalog.COMPONENTS.by_id[component]["name"]: block
        for block, components in preview_data("blocks")["components"].items()
        for component in components
    }
    sections = []
    for name, summary in system.components:
        shown = shown.union(*(group for group in _ALTERNATIVES if group & shown))
        if (block := block_of.get(name)) and block not in shown:
            shown.add(block)
            sections.append(Section(block, name, summary))
    return sorted(sections[:_MAX_EXTRA_BLOCKS], key=lambda each: each.block in _ENDINGS)


def _sample(industry_id: str, ui_type: str, language: str) -> Sample:
    samples, words = preview_data("samples"), preview_data("words")
    industries = catalog.INDUSTRIES.by_id
    fallback = "portfolio" if ui_type == "portfolio" else _DEFAULT_INDUSTRIES.get(ui_type, "saas")
    industry = industries.get(industry_id) or industries[fallback]
    trade: Sample = next((t for t in samples["trades"] if industry["id"] in t["industries"]), {})
    sector_name = trade.get("like", industry["sector"])
    sector = samples["sectors"][sector_name]
    sample: Sample = {"picture": "", "rows": [], "lang": "en", **words["en"], **sector, **trade}
    is_side_shop = ui_type == "ecommerce" and sector_name != "commerce"
    if is_side_shop:  # a winery's shop sells its wine, and takes no bookings
        sample |= {key: samples["sectors"]["commerce"][key] for key in ("action", "nav", "facts")}
    sample["sector"] = sector_name
    sample["is_software"] = sample["picture"] == "app"
    sample["resource"] = sample["records"].lower().replace(" ", "-")
    sample["opening_lang"] = "en"
    translation = words.get(language, {}) if language != "en" else {}
    if "sectors" in translation:
        trade_name = trade["industries"][0] if trade else ""
        if trade_name in translation["sectors"]:
            sample |= _translated(sector | trade, translation, trade_name)
        else:  # the sector's words go with the sector's pictures
            sample |= _translated(sector, translation, sector_name)
        if is_side_shop:
            sample["action"] = translation["sectors"]["commerce"][1]
        sample["lang"] = language
    if translation:
        sample |= translation | {"opening_lang": language}
    sample["rows"] = sample["rows"] or [
        [name, price or "–"] for name, _, price, _ in (sample["items"] * 2)[:6]
    ]
    sample["offers"] = sample.pop("items")  # in a template, `.items` is the dictionary's method
    return sample


def _translated(sector: Sample, translation: Sample, sector_name: str) -> Sample:
    headline, action, offer, records, *names = translation["sectors"][sector_name]
    items = [
        [name, "", price.replace("Free", translation["free"]), drawing]
        for name, (_, _, price, drawing) in zip(names, sector["items"], strict=True)
    ]
    words = {"headline": headline, "action": action, "offer": offer, "records": records}
    return words | {"items": items, "rows": [], "picture": sector.get("picture", "")}
